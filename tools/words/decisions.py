"""What the seat to move is asked for, in sentences, for the terminal and the playground."""

from collections.abc import Iterator, Sequence

from outplay import Game, Move, View, inner
from outplay.game.answer_phrases import action_phrase
from outplay.game.compiled_game import CompiledGame
from outplay.game.deal import Deal
from outplay.kernel import codes
from outplay.kernel.deal import fields
from outplay.kernel.deal.flow import Decision
from outplay.language import words
from outplay.messages import Message, Phrase, Text, seat_phrase, worded

_STEPS_THAT_ASK = (codes.DO_CHOOSE, codes.DO_PART_WITH, codes.DO_PICK)
_REQUESTS = {
    words.TO_SHOW: Message("Show a card: whoever else holds one is your secret partner."),
    words.TO_DISCARD: Message("Choose a card to discard."),
    words.TO_HAND_ON_THE_LEAD: Message("Choose the seat that leads."),
    words.TO_HAND_ON_THE_TRICK: Message("Choose the seat that gets the trick."),
    words.TO_TAKE_FROM: Message("Choose the seat whose shown cards you take."),
}


def is_hidden_from(game: Game, seat: int) -> bool:
    """Whether another seat is being asked in secret. The view of this seat then only supposes the answer."""
    return game.turn not in (None, seat) and inner.deal_of(game).decision.is_asked_in_secret


def turns_with_decisions(deal: Deal) -> list[tuple[int, Move | str, Decision]]:
    """The seat and the action of each turn, with what it answered."""
    decisions = (
        deal.compiled_game.flow.decisions[event.subject] for event in deal.log.read(codes.TURN_TAKEN)
    )
    return [(*turn, decision) for turn, decision in zip(deal.history(), decisions, strict=True)]


def answer_of(game: CompiledGame, decision: Decision, action: Move | str) -> int:
    """The number of an answer in words. For a play, that is the number of a pass."""
    texts = game.texts[game.flow.decisions.index(decision)]
    return next((answer for answer, text in texts.items() if text == action), codes.PASS)


def card_named_by(game: CompiledGame, decision: Decision, action: Move | str) -> int | None:
    """The card that an answer gives, shows or discards, if it is known."""
    answer = answer_of(game, decision, action)
    return answer if decision.verb.answer is words.A_CARD and answer >= 0 else None


def action_with_names(
    game: CompiledGame, decision: Decision, action: Move | str, names: Sequence[Text]
) -> Text:
    """As `action_phrase`, but an answer that picks a seat has its name."""
    seat = answer_of(game, decision, action)
    if decision.verb.answer is not words.A_SEAT or seat < 0:
        return action_phrase(game, action, decision)
    if decision.verb is words.TO_HAND_ON_THE_LEAD:
        return Message("Lead to {player}", player=names[seat])
    if decision.verb is words.TO_HAND_ON_THE_TRICK:
        return Message("Trick to {player}", player=names[seat])
    return Message("Take from {player}", player=names[seat])


def request(view: View, recipient: Text = "") -> Iterator[Text]:
    """For a view whose seat is to move. An ordinary turn and a bid need no words.

    `recipient` names the player who is to get a card, in place of the number of their seat.
    """
    decision = inner.knowledge_of(view).deal.decision
    if decision.name:
        yield _question(view, decision)
    elif decision.verb is words.TO_GIVE:
        yield Message(
            "Choose a card to give to {player}.", player=recipient or seat_phrase(view.recipient or 0, ())
        )
    elif decision.verb in _REQUESTS:
        yield _REQUESTS[decision.verb]
    elif decision.is_asked_in_secret:
        yield Message(
            "It is not your turn, but you may play now. A pass here is not seen, and does not bind you."
        )
    elif view.table and view.played_by == view.seat:
        yield Message("You may beat your own play, or pass to win the trick.")
    if decision.is_made_together:
        yield Message("All choose before anyone learns what the others chose.")
    yield from _notes(view)


def _question(view: View, decision: Decision) -> Phrase:
    question = inner.compiled(view).ruleset.glossary.title("variables", decision.name, decision.name)
    if decision.names_a_rank:
        return Message('Name a rank for "{question}".', question=question)
    if decision.values:
        return Message('Choose a number for "{question}".', question=question)
    return Message('Do you say "{question}"?', question=question)


def _notes(view: View) -> Iterator[Text]:
    """What the author has written of the trigger that asks, or else of its variable."""
    deal = inner.knowledge_of(view).deal
    game, number = deal.compiled_game, deal.state.number(fields.DECISION)
    triggers = zip(game.play.triggers if game.play else (), game.flow.triggers, strict=True)
    glossary = game.rules.ruleset.glossary
    notes = [
        glossary.note("triggers", trigger.name, " ".join(trigger.note.split()))
        for trigger, compiled in triggers
        if any(step.action in _STEPS_THAT_ASK and step.first == number for step in compiled.then)
    ]
    notes += [
        glossary.note("variables", variable.name, " ".join(variable.note.split()))
        for variable in game.variables
        if variable.name == deal.decision.name
    ]
    yield from [note for note in notes if worded(note)][:1]
