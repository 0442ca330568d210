"""What the person is asked for, and the ways to answer."""

from collections.abc import Iterator

from outplay import Game, Move, View, inner
from outplay.evaluate.card_phrases import rank_phrase
from outplay.game.answer_phrases import verb_phrase
from outplay.kernel import codes
from outplay.kernel.deal import fields
from outplay.language import words
from outplay.messages import Capitalized, Message, Plural, Text, sentences, worded

from ....words.decisions import answer_of, request
from ...bodies import body
from .seating import Seating
from .seen import answer_in_words, held_cards


@body
class WordAnswer:
    """A turn without cards."""

    move: str
    label: str
    value: str
    """Just the rank or the number, in an answer to a question that asks for one."""
    declines: bool
    """It is a pass, or a "no"."""


@body
class CardChoice:
    """Cards of the hand that are to be given, shown or discarded."""

    label: str
    cards: list[int]
    """Those that may go next."""
    most: int
    """How many may go at once."""


@body
class Prompt:
    request: str
    """What is asked. It is empty for an ordinary turn or a bid."""
    asks_for_a_play: bool
    can_play: bool
    """Some play is legal."""
    choice: CardChoice | None
    answers: list[WordAnswer]


def prompt_of(game: Game, view: View, seating: Seating) -> Prompt:
    """For a view whose seat is to move."""
    deal, legal = inner.knowledge_of(view).deal, view.legal_moves()
    asks_for_cards = deal.decision.verb.answer is words.A_CARD
    answers = [_answer(view, seating, move) for move in legal if isinstance(move, str)]
    choice = _card_choice(game, view) if asks_for_cards else None
    recipient = "" if view.recipient is None else seating.name(view.recipient)
    asked = sentences([*request(view, recipient), *_how_many(choice)])
    if exchange := _exchange(view):
        asked = Message("{exchange}: {request}", exchange=Capitalized(exchange), request=asked)
    return Prompt(
        request=worded(asked),
        asks_for_a_play=deal.decision.verb is words.TO_PLAY,
        can_play=any(isinstance(move, Move) for move in legal),
        choice=choice,
        answers=[answer for answer in answers if answer.declines or not asks_for_cards],
    )


def _answer(view: View, seating: Seating, move: str) -> WordAnswer:
    deal = inner.knowledge_of(view).deal
    decision, answer = deal.decision, answer_of(deal.compiled_game, deal.decision, move)
    value: Text = ""
    if decision.values and answer != codes.PASS:
        number = decision.values[answer]
        value = rank_phrase(inner.compiled(view), number - 1) if decision.names_a_rank else str(number)
    return WordAnswer(
        move=move,
        label=answer_in_words(view, seating, decision, move),
        value=worded(value),
        declines=answer == codes.PASS,
    )


def _card_choice(game: Game, view: View) -> CardChoice:
    deal = inner.knowledge_of(view).deal
    flow, held = deal.compiled_game.flow, held_cards(view)
    is_returned = deal.state.number(fields.DECISION) in [exchange.returning for exchange in flow.exchanges]
    may_go = {text: game.check([card]) for text, card in {str(card): card for card in held}.items()}
    return CardChoice(
        label=worded(Message("Give back") if is_returned else Capitalized(verb_phrase(deal.decision.verb))),
        cards=[card.id for card in held if may_go[str(card)]],
        most=max(1, min(deal.state.number(flow.queue_at + fields.TASK_TIMES), len(held))),
    )


def _how_many(choice: CardChoice | None) -> Iterator[Text]:
    if choice and choice.most > 1:
        yield Plural("There is {count} card to choose.", "There are {count} cards to choose.", choice.most)


def _exchange(view: View) -> Text:
    """The title of the exchange between deals that asks, if one does."""
    deal = inner.knowledge_of(view).deal
    game, decision = deal.compiled_game, deal.state.number(fields.DECISION)
    for exchange, compiled in zip(
        game.match.exchanges if game.match else (), game.flow.exchanges, strict=True
    ):
        if decision in (compiled.giving, compiled.returning, compiled.taking):
            return game.rules.ruleset.glossary.title("exchanges", exchange.name)
    return ""
