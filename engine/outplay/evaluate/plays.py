"""Parses whatever a caller passes for some cards, and checks it against the rules and the deck."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from outplay.caching import cached
from outplay.errors import ArgumentError, NotationError, TooManyCardsError
from outplay.evaluate.card_phrases import card_phrase
from outplay.evaluate.compiled import CompiledRules
from outplay.evaluate.declaring import UNKNOWN_CORE, UNSAID, Face, fits_declaration
from outplay.evaluate.half_steps import may_follow
from outplay.evaluate.physical import are_physical, physical_deck
from outplay.evaluate.readings import World
from outplay.kernel.codes import NO_SUIT
from outplay.kernel.core import card_of, rank_of, suit_of
from outplay.kernel.values import Hand, Move, cards_of, core_of, is_unsure, owner_of
from outplay.messages import Message, Quoted, listed
from outplay.notation.parser import Written, WrittenCard, parse


class ParsedCards(NamedTuple):
    """Cards, with whatever was declared about their reading. A pass has no cards."""

    cards: bytes
    text: str
    combination: str | None = None
    combination_column: int = 0
    body: tuple[Face, ...] = ()
    """The cards before the kickers, if those were marked off."""
    family: int | None = None
    """The reading of a `Move`."""
    bare_columns: tuple[tuple[int, int], ...] = ()
    """The rank and column of each card written without a suit."""
    with_suits: bytes = b""
    """The cards as they were written, where `cards` has dropped their suits."""
    values: tuple[Face, ...] = ()
    """What wild cards are said to stand for."""
    core: int | None = None
    """The core of a `Move` under rules with wild cards. It keeps the suits that those cards stand for."""
    ids: tuple[int, ...] = ()
    """Those of the physical cards, if such were given."""

    @property
    def says_more(self) -> bool:
        """Whether the text declares a reading."""
        return bool(self.combination or self.body or self.values)


def parse_play(rules: CompiledRules, value: object) -> ParsedCards:
    if isinstance(value, ParsedCards):
        return value
    if isinstance(value, list | tuple) and are_physical(value):
        deck = physical_deck(rules.base)
        ids = deck.ids_of(value)
        return parse_play(rules, rules.names.write(bytes(deck.numbers[n] for n in ids)))._replace(ids=ids)
    if isinstance(value, list | tuple):
        if not all(isinstance(card, str) for card in value):
            raise ArgumentError(
                Message('in a list, cards are given as text, such as ["3", "3"], or all as Card objects')
            )
        value = " ".join(value)
    if isinstance(value, str):
        return _reader(rules)(str(value))
    if not isinstance(value, Hand | Move):
        given = "None" if value is None else Message("a value of type {type}", type=type(value).__name__)
        raise ArgumentError(
            Message("cards are given as text, a list, a Hand or a Move, not as {given}", given=given)
        )
    if owner_of(value) != rules:
        other = owner_of(value)
        owner = other.ruleset.name if isinstance(other, CompiledRules) else Message("none")
        raise ArgumentError(
            Message(
                "{value} was made under other rules ({other}) than these ({these}); pass it as text",
                value=repr(value),
                other=owner,
                these=rules.ruleset.name,
            )
        )
    text = rules.names.write(cards_of(value))
    if not text:
        raise NotationError(Message("there are no cards here"), text, 1)
    names = rules.names.cards(cards_of(value))
    gap = 1 if " " in text else 0
    columns = [1 + sum(map(len, names[:index])) + gap * index for index in range(len(names))]
    bare = tuple(
        (rank_of(c), column)
        for c, column in zip(cards_of(value), columns, strict=True)
        if suit_of(c) == NO_SUIT
    )
    family = (
        rules.patterns[core_of(value)].family
        if isinstance(value, Move) and core_of(value) != UNKNOWN_CORE
        else None
    )
    core = (
        core_of(value) if isinstance(value, Move) and rules.ruleset.wilds and not is_unsure(value) else None
    )
    return ParsedCards(cards_of(value), text, family=family, bare_columns=bare, core=core)


def parse_hand(rules: CompiledRules, value: object) -> ParsedCards:
    """Cards that are held, not played."""
    play = parse_play(rules, value)
    if not play.cards:
        raise NotationError(Message("a pass is not a hand"), play.text, 1, Message("give the cards"))
    if play.combination_column:
        raise NotationError(
            Message("a hand has no reading"), play.text, play.combination_column, Message('leave out "as"')
        )
    return play._replace(combination=None, body=(), family=None, core=None, values=())


def cards_in_order(rules: CompiledRules, text: str) -> bytes:
    """The cards of a text that `parse_hand` has taken, in the order written and with their suits."""
    written = _written(rules, text)
    return bytes(_card(rules, text, mark) for mark in (*written.cards, *written.kickers))


@cached
def _reader(rules: CompiledRules) -> Callable[[str], ParsedCards]:
    return lru_cache(maxsize=4096)(partial(_read, rules))


def _written(rules: CompiledRules, text: str) -> Written:
    """What a text says in the plain notation or, only if it says nothing there, as table speech."""
    try:
        return parse(
            text, rules.names.spelling, [combination.name for combination in rules.ruleset.combinations]
        )
    except NotationError as error:
        refusal = error
    from outplay.evaluate.table_speech import vocabulary_of
    from outplay.notation.speech import parse_speech

    return parse_speech(text, vocabulary_of(rules.base), refusal)


def _read(rules: CompiledRules, text: str) -> ParsedCards:
    written = _written(rules, text)
    marks = (*written.cards, *written.kickers)
    cards = [_card(rules, text, mark) for mark in marks]
    used: Counter[int] = Counter()
    for mark, card in zip(marks, cards, strict=True):
        for counted in dict.fromkeys((card, card_of(rank_of(card)))):
            used[counted] += 1
            if used[counted] > rules.deck.supply[counted]:
                raise _too_many(rules, text, mark, counted)
    no_suits = 0 if rules.kinds.suited_ranks else NO_SUIT
    faces = [
        Face(rules.deck.card(*mark.value) | no_suits if mark.value else UNSAID, card | no_suits)
        for mark, card in zip(marks, cards, strict=True)
    ]
    return ParsedCards(
        cards=bytes(sorted(card | no_suits for card in cards)),
        text=text,
        with_suits=b"" if rules.kinds.suited_ranks else bytes(cards),
        combination=written.combination,
        combination_column=written.combination_column,
        body=tuple(faces[: len(written.cards)] if written.kickers else ()),
        bare_columns=tuple(
            (rank_of(c), mark.column) for mark, c in zip(marks, cards, strict=True) if not mark.suit
        ),
        values=tuple(face for face in faces if face.value != UNSAID),
    )


def _card(rules: CompiledRules, text: str, mark: WrittenCard) -> int:
    """The number of a written card. One that is marked as wild needs no suit if only one suit is wild."""
    card = rules.deck.card(mark.rank, mark.suit)
    if not mark.wild_column or rules.kinds.is_wild(card) or (mark.value and may_follow(rules, card)):
        return card
    if rules.ruleset.wilds is None:
        raise NotationError(Message("these rules have no wild cards"), text, mark.wild_column)
    wilds = sorted(rules.ruleset.wilds.cards)
    if len(meant := [wild for wild in wilds if wild | NO_SUIT == card]) == 1:
        return meant[0]
    names = [
        card_phrase(rules, wild) for wild in wilds if suit_of(wild) == NO_SUIT or wild | NO_SUIT not in wilds
    ]
    cause = Message("this card needs its suit to be wild") if meant else Message("this card is not wild")
    raise NotationError(
        cause, text, mark.wild_column, Message("the wild cards are {cards}", cards=listed(names))
    )


def _too_many(rules: CompiledRules, text: str, mark: WrittenCard, card: int) -> TooManyCardsError:
    name = card_phrase(rules, card)
    supply = rules.deck.supply[card]
    cause = (
        Message("one {card} too many: the deck has only {supply}", card=Quoted(name), supply=supply)
        if supply
        else Message("this deck has no {card}", card=name)
    )
    return TooManyCardsError(cause, text, mark.column)


def worlds_of(rules: CompiledRules, play: ParsedCards) -> list[World]:
    """Each different way that the play may read, preferred reading first, as far as it was declared."""
    if not play.cards:
        return [()]
    if play.values and rules.kinds.may_be_wild(play.cards):
        filled = rules.readings.worlds_with_suits(play.cards).items()
        worlds = [_declared(rules, play._replace(cards=cards), world) for world, cards in filled]
    else:
        worlds = [_declared(rules, play, world) for world in rules.readings.worlds(play.cards)]
    if play.combination or play.family is not None:
        # To name the combination is to say that the suits, if they were left out, are ones that make it.
        worlds = [world for world in worlds if world] or [()]
    return list(dict.fromkeys(worlds))


def _declared(rules: CompiledRules, play: ParsedCards, world: World) -> World:
    cores = list(world)
    if play.family is not None:
        cores = [core for core in cores if rules.patterns[core].family == play.family]
    if play.combination:
        cores = [core for core in cores if rules.patterns[core].combination.name == play.combination]
    if play.core is not None:
        cores = [core for core in cores if core == play.core]
    cores = [core for core in cores if fits_declaration(rules, core, play.cards, play.values, play.body)]
    if play.combination and not play.body:
        cores = [core for core in cores if not _has_kickers(rules, core)] or cores
    return tuple(cores)


def _has_kickers(rules: CompiledRules, core: int) -> bool:
    return bool(rules.patterns[core].combination.kickers and rules.patterns[core].core.free)
