"""What the page asks next of a person who follows a deal, and the entries that answer it."""

from collections.abc import Iterable, Sequence
from dataclasses import field

from outplay import Move, View, inner
from outplay.bots.ranking import ranked
from outplay.evaluate.compiled import CompiledRules
from outplay.evaluate.plays import ParsedCards
from outplay.game.answer_phrases import asked_phrase, verb_phrase
from outplay.game.choosing import readings_of
from outplay.game.deal import Deal
from outplay.game.openings import values_to_draw
from outplay.kernel import codes
from outplay.kernel.deal import fields
from outplay.kernel.deal.deal_base import PASS_WORD
from outplay.kernel.deal.flow import Decision
from outplay.language import words
from outplay.language.rows import Verb
from outplay.messages import Message, Plural, Text, sentences, worded
from outplay.records.lines import hand_key
from outplay.records.standing import Standing
from outplay.records.unknown import NotSeenError

from ....words.cards import value_title
from ....words.decisions import action_with_names, card_named_by, request
from ... import bounds, replies
from ...bodies import body
from ..answer_fields import AnswerChoice
from ..cards import move_reply
from ..wording import heading
from .seat_record import is_kept_back, unseen_gift


@body
class AdviceOffer:
    entry: str
    label: str
    play: replies.Move | None = None
    card: str | None = None
    """The card that it gives, shows or discards."""


@body
class AdvicePrompt:
    text: str
    offers: list[AdviceOffer] = field(default_factory=list)
    """Whole entries. For the person's own turn, the best is first."""
    is_ranked: bool = False
    with_cards: list[AnswerChoice] = field(default_factory=list)
    """Entries that some cards complete. The text of the cards goes after the `value`."""
    is_from_the_hand: bool = False
    """Those cards are the person's own."""


def offer(deal: Deal, decision: Decision, seat: int, move: Move | str, names: Sequence[str]) -> AdviceOffer:
    """A turn, which may also be one that was taken."""
    game = deal.compiled_game
    card = card_named_by(game, decision, move)
    return AdviceOffer(
        entry=f"{seat}: {move}",
        label=heading(action_with_names(game, decision, move, names)),
        play=None if isinstance(move, str) else move_reply(move),
        card=None if card is None else game.rules.names.card(card),
    )


def _with_cards(seat: int, verb: Verb) -> AnswerChoice:
    return AnswerChoice(
        value=f"{seat}: " + ("" if verb is words.TO_PLAY else f"{verb.name} "),
        label=heading(verb_phrase(verb)),
    )


def own_turn(view: View, names: Sequence[str]) -> AdvicePrompt:
    deal, moves = inner.knowledge_of(view).deal, ranked(view)
    asked = list(request(view, "" if view.recipient is None else names[view.recipient]))
    shown = [
        *moves[: bounds.ADVISED_MOVES],
        *(move for move in moves[bounds.ADVISED_MOVES :] if move == PASS_WORD),
    ]
    return AdvicePrompt(
        text=worded(sentences(asked) if asked else Message("Your turn")),
        offers=[offer(deal, deal.decision, view.seat, move, names) for move in shown],
        is_ranked=len(shown) > 1,
        with_cards=[_with_cards(view.seat, deal.decision.verb)] if _takes_cards(deal.decision) else [],
        is_from_the_hand=True,
    )


def _takes_cards(decision: Decision) -> bool:
    return decision.verb.answer in (words.A_PLAY, words.A_CARD)


def turn_of_another(deal: Deal, seat: int, viewer: int, names: Sequence[str]) -> AdvicePrompt:
    """The deal has guessed cards, so nothing that is offered may go by the hand of that seat."""
    decision = deal.decision
    text = Message("{seat}: what was played?", seat=names[seat])
    if decision.verb is not words.TO_PLAY:
        text = Message(
            "{seat}: {question}?", seat=names[seat], question=asked_phrase(deal.compiled_game.rules, decision)
        )
    if deal.target() == viewer:
        text = Message("{seat} gave you a card. Which?", seat=names[seat])
    return AdvicePrompt(
        text=worded(text),
        offers=[offer(deal, decision, seat, word, names) for word in _words(deal)],
        with_cards=[_with_cards(seat, decision.verb)] if _takes_cards(decision) else [],
    )


def _words(deal: Deal) -> list[str]:
    decision = deal.decision
    if decision.verb is words.TO_PLAY:
        return [PASS_WORD] if deal.table() else []
    if decision.verb.answer is words.A_CARD:
        return [PASS_WORD] if decision.may_pass else []
    unknown = [deal.texts[codes.UNSEEN]] if decision.name and is_kept_back(decision) else []
    return [*map(str, deal.legal_actions()), *unknown]


def _is_offered(question: Decision, answer: int, is_before_play: bool) -> bool:
    if question.is_asked_in_secret:
        return answer >= 0
    return is_before_play and not question.values and answer != codes.UNSEEN


def out_of_order(standing: Standing, seat: int, names: Sequence[str]) -> AdvicePrompt | None:
    """What a seat may do that the page does not expect, since hidden cards decide whether it is asked."""
    deal, viewer, is_guessed = standing.deal, standing.seat, "turn" in standing.assumed
    game, is_before_play = deal.compiled_game, not any(deal.state.row(fields.PLAYS))
    has_secrets = any(decision.is_asked_in_secret for decision in game.flow.decisions)
    if not (
        standing.assumed or has_secrets or (is_before_play and (game.flow.triggers or game.flow.exchanges))
    ):
        return None
    offers = [
        offer(deal, decision, seat, text, names)
        for decision, texts in zip(game.flow.decisions, game.texts, strict=True)
        for answer, text in texts.items()
        if decision.name and _is_offered(decision, answer, is_before_play)
    ]
    verbs = [decision.verb for decision in game.flow.decisions if decision.verb.answer is words.A_CARD]
    verbs = [words.TO_PLAY, *dict.fromkeys(verbs if is_before_play or is_guessed else ())]
    gifts = [
        decision
        for decision in game.flow.decisions
        if decision.verb is words.TO_GIVE and is_kept_back(decision)
    ]
    if gifts and words.TO_GIVE in verbs and seat != viewer:
        offers.append(AdviceOffer(entry=unseen_gift(seat), label=worded(Message("Gave a card face down"))))
    if is_guessed and not deal.is_over():
        offers += [offer(deal, deal.decision, seat, word, names) for word in _words(deal)]
    with_cards = [_with_cards(seat, verb) for verb in verbs]
    if seat != viewer:
        with_cards.append(
            AnswerChoice(value=f"{hand_key(seat)}: ", label=worded(Message("Is known to have held")))
        )
    return AdvicePrompt(
        text=worded(Message("{seat}: what happened?", seat=names[seat])),
        offers=list({each.entry: each for each in offers}.values()),
        with_cards=with_cards,
        is_from_the_hand=seat == viewer,
    )


def cards_seen(cards: NotSeenError, viewer: int, names: Sequence[str]) -> AdvicePrompt:
    count, source, target = cards.count, cards.source - fields.HAND, cards.target - fields.HAND
    text: Text = Plural("Which card have you just seen?", "Which {count} cards have you just seen?", count)
    if cards.source == fields.KITTY:
        text = Plural("Which card is the kitty?", "Which {count} cards are the kitty?", count)
    elif target == viewer:
        text = Plural("Which card did you get?", "Which {count} cards did you get?", count)
    elif source >= 0:
        text = Plural(
            "{seat} showed a card. Which?", "{seat} showed {count} cards. Which?", count, seat=names[source]
        )
    return AdvicePrompt(
        text=worded(text), with_cards=[AnswerChoice(value="seen: ", label=worded(Message("Done")))]
    )


def option_drawn(rules: CompiledRules, options: Iterable[str], draws: dict[str, str]) -> AdvicePrompt:
    """Asks for the first of the options that have been shown."""
    name = min(
        (name for name in options if name not in draws),
        key=lambda name: not rules.ruleset.drawn[name].is_shown_at_once,
    )
    title = rules.ruleset.glossary.title("options", name)
    return AdvicePrompt(
        text=worded(Message('What was drawn for "{option}"?', option=title)),
        offers=[
            AdviceOffer(entry=f"drawn: {name}={value}", label=worded(value_title(rules, name, value)))
            for value in values_to_draw(rules, draws, name)
        ],
    )


def readings_of_the_last_play(deal: Deal, names: Sequence[str]) -> list[AdviceOffer]:
    """Each way in which its cards could be played, if there are several."""
    turns = deal.log.read(codes.TURN_TAKEN)
    number = max(number for number, turn in enumerate(turns) if turn.cards)
    before, turn = deal.copy().replay(deal.turns()[:number]), turns[number]
    rules = deal.compiled_game.rules.in_mode(before.state.number(fields.MODE))
    moves = [
        move
        for move in readings_of(rules, ParsedCards(turn.cards, ""))
        if before.refusal(inner.core_of(move), turn.cards) == codes.LEGAL
    ]
    return [offer(deal, before.decision, turn.seat, move, names) for move in moves] if len(moves) > 1 else []
