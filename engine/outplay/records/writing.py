"""Writes a game or a match as a record. docs/records.md describes the format."""

from collections.abc import Collection, Iterator, Sequence

from outplay import limits
from outplay.document import files
from outplay.errors import LimitError
from outplay.evaluate.compiled import CompiledRules
from outplay.game.answers import texts_of
from outplay.game.compiled_game import CompiledGame, compiled_game_of
from outplay.game.deal import Deal, Shuffle, value_of
from outplay.game.match import MatchState
from outplay.game.openings import Dealt, Opening, Shuffled
from outplay.kernel.deal.events import Event
from outplay.kernel.values import cards_of, core_of
from outplay.messages import Message
from outplay.notation.conventions import bid_in, conventions, word_in
from outplay.records import physical
from outplay.records.carrying import rules_lines
from outplay.records.fingerprint import fingerprint_of
from outplay.records.lines import hand_key
from outplay.records.names import names_text, seat_text
from outplay.records.quoting import draws_text, in_quotes, value_text
from outplay.records.unordered_fingerprint import unordered_fingerprint_of


def format_of(deals: Sequence[Deal], carries_rules: bool) -> int:
    """The oldest format that can hold all that these deals use, so that an older Outplay reads what it can."""
    return (
        2 if carries_rules or physical.are_needed(deals) or any(deal.opening.names for deal in deals) else 1
    )


def deal_text(deal: Deal, folder: str, with_rules: bool) -> str:
    """The record of one deal. A ruleset file is named relative to `folder`, or carried `with_rules`."""
    opening = deal.opening
    lines = list(_heading([deal], deal.compiled_game, opening.drawn, folder, with_rules))
    if opening.kind != "deal":
        lines.append(f"start: {opening.kind}")
    if opening.seed is not None:
        lines.append(f"seed: {opening.seed}")
    deals, places, variables, _ = opening.carried
    if deals:
        lines += [f"deals-before: {deals}", f"previous-places: {' '.join(map(str, places))}"]
    by_name = {variable.name: variable for variable in deal.compiled_game.variables}
    for name, row in variables:
        value = value_of(deal.compiled_game.rules.without_dialect(), by_name[name], row)
        text = " ".join(map(str, row)) if isinstance(value, tuple) else str(value)
        lines.append("variable: " + value_text(f"{name}={text.lower() if isinstance(value, bool) else text}"))
    return _whole([*lines, *_shuffles(deal, physical.are_needed([deal]))])


def match_text(match: MatchState, folder: str, with_rules: bool) -> str:
    match.current()
    lines = [
        *_heading(match.deals, compiled_game_of(match.rules), match.rules.recipe.undrawn, folder, with_rules),
        "start: match",
    ]
    lines += [] if match.seed is None else [f"seed: {match.seed}"]
    lines += [f"deals: {match.length}"] if match.length else []
    with_ids = physical.are_needed(match.deals)
    return _whole([*lines, *(line for deal in match.deals for line in _shuffles(deal, with_ids))])


def _whole(lines: list[str]) -> str:
    """The text of a record. One that would be too large to read back is refused."""
    text = "\n".join(lines).rstrip() + "\n"
    if len(text.encode()) > limits.RECORD_BYTES:
        raise LimitError(
            Message(
                "this record would be larger than the limit of {limit:,} bytes", limit=limits.RECORD_BYTES
            )
        )
    return text


def _heading(
    deals: Sequence[Deal], compiled_game: CompiledGame, drawn: Collection[str], folder: str, with_rules: bool
) -> Iterator[str]:
    version = format_of(deals, _carries(compiled_game.rules, with_rules))
    yield f"format: {version}"
    yield from rules_and_options(compiled_game.rules, drawn, folder, with_rules)
    yield f"fingerprint: {(fingerprint_of if version == 1 else unordered_fingerprint_of)(compiled_game)}"
    if names := deals[0].opening.names:
        yield f"players: {names_text(names)}"


def _carries(rules: CompiledRules, with_rules: bool) -> bool:
    source = rules.recipe.sources[0]
    return bool(source.name) or (with_rules and not source.bundled)


def rules_and_options(
    rules: CompiledRules, drawn: Collection[str], folder: str, with_rules: bool
) -> Iterator[str]:
    """The lines of a heading that say which rules are played."""
    if _carries(rules, with_rules):
        yield from rules_lines(rules.recipe.sources)
    else:
        yield f"rules: {value_text(_name(rules, folder), is_path=True)}"
    for name, value in rules.options.items():
        if name not in drawn and name not in rules.recipe.unstated:
            yield "set: " + value_text(f"{name}={value}")


def _shuffles(deal: Deal, with_ids: bool) -> Iterator[str]:
    """Each dealing of the cards and its turns, in the default notation whatever the dialect of the rules."""
    compiled_game, opening = deal.compiled_game, deal.opening
    rules = compiled_game.rules.without_dialect()
    texts = [texts_of(rules, decision) for decision in compiled_game.flow.decisions]
    ids = physical.lines_of(deal) if with_ids else []
    for index, shuffle in enumerate(deal.shuffles()):
        dealt = shuffle.dealt if opening.kind == "deal" else _as_the_rules_see(rules, opening.deals[0])
        yield from ("", *_cards(rules, opening, dealt, is_first_dealt(deal, shuffle)))
        if opening.drawn and not index:
            yield f"drawn: {draws_text({name: rules.options[name] for name in opening.drawn})}"
        yield from ids[index] if ids else ()
        yield ""
        yield from (
            f"{seat_text(turn.seat, opening.names)}: {_turn_text(rules, turn, texts)}"
            for turn in shuffle.turns
        )


def _as_the_rules_see(rules: CompiledRules, dealt: Dealt | Shuffled) -> Dealt:
    assert isinstance(dealt, Dealt)
    piles = tuple(bytes(sorted(rules.kinds.faces(pile))) for pile in dealt.piles)
    return dealt._replace(piles=piles, stock=rules.kinds.faces(dealt.stock))


def _turn_text(rules: CompiledRules, turn: Event, texts: list[dict[int, str]]) -> str:
    """A play is also quoted if its cards spell a word, such as "BID1"."""
    if not turn.cards:
        return value_text(texts[turn.subject][turn.value])
    text = rules.write_move(turn.value, turn.cards)
    return in_quotes(_readable(text)) if word_in(text) or bid_in(text) is not None else _cards_text(text)


def _cards_text(text: str) -> str:
    return value_text(_readable(text))


def _readable(cards: str) -> str:
    """Written cards in a form that the notation reads back. A comma tells a card from the pass that it spells."""
    if len(cards) > limits.HAND_CHARACTERS:
        raise LimitError(
            Message(
                "a pile of cards in this record would be longer than the limit of {limit:,} characters; "
                "give the cards shorter names",
                limit=limits.HAND_CHARACTERS,
            )
        )
    return f"{cards}," if cards in conventions().passes else cards


def is_first_dealt(deal: Deal, shuffle: Shuffle) -> bool:
    """Whether a record says who is first. It does not where the match has a rule for that, and has chosen a seat."""
    match = deal.compiled_game.match
    return not (match and match.first and shuffle.is_first_chosen)


def _name(rules: CompiledRules, folder: str) -> str:
    if rules.ruleset.place.source.bundled:
        return files.name_in_a_record(rules.ruleset.place.source)
    return files.name_of_a_file(rules.recipe.path, folder)


def _cards(rules: CompiledRules, opening: Opening, dealt: Dealt, has_first: bool) -> Iterator[str]:
    *hands, kitty = dealt.piles
    yield from (
        f"{hand_key(seat_text(seat, opening.names))}: {_cards_text(rules.names.write(cards)) or '-'}"
        for seat, cards in enumerate(hands)
    )
    if kitty:
        yield f"kitty: {_cards_text(rules.names.write(kitty))}"
    for key, cards in (("stock", dealt.stock), ("aside", dealt.aside)):
        if cards:
            yield f"{key}: {_cards_text(' '.join(rules.names.cards(cards)))}"
    if has_first:
        yield f"first: {seat_text(dealt.first, opening.names)}"
    if opening.declarer:
        yield f"declarer: {seat_text(opening.declarer, opening.names)}"
    if opening.partner is not None:
        yield f"partner: {seat_text(opening.partner, opening.names)}"
    if opening.bid:
        yield f"bid: {opening.bid}"
    if opening.table:
        yield from (
            f"table: {_cards_text(rules.write_move(core_of(opening.table), cards_of(opening.table)))}",
            f"played-by: {seat_text(opening.played_by, opening.names)}",
        )
