"""The answers to decisions for a person to read. English has them as `answers.py` writes them."""

from outplay.caching import cached
from outplay.evaluate.card_phrases import card_phrase, move_phrase, rank_phrase
from outplay.evaluate.compiled import CompiledRules
from outplay.evaluate.phrases import part_title
from outplay.game.compiled_game import CompiledGame
from outplay.kernel import codes
from outplay.kernel.deal.deal_base import PASS_WORD
from outplay.kernel.deal.flow import Decision
from outplay.kernel.values import Move
from outplay.language import words
from outplay.language.rows import Verb
from outplay.messages import Local, MessageIn, Phrase, Printed, Text
from outplay.notation.conventions import bid_in

PASS = Local(PASS_WORD, MessageIn("turn", "pass"))

_CALL = MessageIn("turn", "call")
_PASSES = {words.TO_BID: MessageIn("bid", "pass"), words.TO_GRAB: MessageIn("bid", "pass")}
_VERBS = {
    words.TO_PLAY: MessageIn("turn", "play"),
    words.TO_BID: MessageIn("turn", "bid"),
    words.TO_GRAB: MessageIn("turn", "grab"),
    words.TO_GIVE: MessageIn("turn", "give"),
    words.TO_SHOW: MessageIn("turn", "show"),
    words.TO_DISCARD: MessageIn("turn", "discard"),
    words.TO_HAND_ON_THE_LEAD: MessageIn("turn", "lead to"),
    words.TO_HAND_ON_THE_TRICK: MessageIn("turn", "trick to"),
    words.TO_TAKE_FROM: MessageIn("turn", "take from"),
}


def verb_phrase(verb: Verb) -> Phrase:
    return Local(verb.name, _VERBS.get(verb, verb.stage))


def asked_phrase(rules: CompiledRules, decision: Decision) -> Phrase:
    """What a decision asks for: its question, or its verb."""
    return part_title(rules, "variables", decision.name) if decision.name else verb_phrase(decision.verb)


def action_phrase(game: CompiledGame, action: Move | str, decision: Decision | None = None) -> Text:
    """A play, or the text of any other answer. Without the decision that it answers, a pass is one in the play."""
    if isinstance(action, Move):
        return move_phrase(action)
    if action == PASS_WORD:
        return Local(action, _PASSES.get(decision.verb, PASS)) if decision else PASS
    return answer_phrase(game, action) or action


def answer_phrase(game: CompiledGame, text: str) -> Phrase | None:
    """None if no decision of the game has an answer that is written so."""
    found = _answers(game).get(text)
    return found and Printed(text, _local_answer(game.rules, *found))


def common_answer_phrase(text: str) -> Phrase | None:
    """A pass or a turn of an auction, which reads the same in every game. None for any other text."""
    if (number := bid_in(text)) is not None:
        return Local(text, _bid(number))
    grab = words.TO_GRAB
    return {PASS_WORD: PASS, grab.first_name: Local(text, _CALL), grab.name: verb_phrase(grab)}.get(text)


def _bid(number: int) -> Phrase:
    return MessageIn("turn", "bid {number}", number=number)


@cached
def _answers(game: CompiledGame) -> dict[str, tuple[Decision, int]]:
    decisions = zip(game.flow.decisions, game.texts, strict=True)
    return {text: (decision, answer) for decision, texts in decisions for answer, text in texts.items()}


def _local_answer(rules: CompiledRules, decision: Decision, answer: int) -> Phrase:
    verb = decision.verb
    if decision.name:
        return _local_answer_to_a_question(rules, decision, answer)
    if verb.first_name and answer == decision.low:
        return _CALL
    if verb.first_name or answer == codes.UNSEEN:
        return verb_phrase(verb)
    if verb is words.TO_BID:
        return _bid(answer)
    if verb is words.TO_HAND_ON_THE_LEAD:
        return MessageIn("turn", "lead to {seat}", seat=answer)
    if verb is words.TO_HAND_ON_THE_TRICK:
        return MessageIn("turn", "trick to {seat}", seat=answer)
    if verb is words.TO_TAKE_FROM:
        return MessageIn("turn", "take from {seat}", seat=answer)
    if verb is words.TO_GIVE:
        return MessageIn("turn", "give {card}", card=card_phrase(rules, answer))
    if verb is words.TO_SHOW:
        return MessageIn("turn", "show {card}", card=card_phrase(rules, answer))
    return MessageIn("turn", "discard {card}", card=card_phrase(rules, answer))


def _local_answer_to_a_question(rules: CompiledRules, decision: Decision, answer: int) -> Phrase:
    question = rules.ruleset.glossary.title("variables", decision.name, decision.name)
    if answer == codes.PASS:
        return MessageIn("turn", "no {question}", question=question)
    if answer == codes.UNSEEN:
        return MessageIn("turn", "{question} ?", question=question)
    if not decision.values:
        return question
    value = decision.values[answer]
    said = rank_phrase(rules, value - 1) if decision.names_a_rank else value
    return MessageIn("turn", "{question} {value}", question=question, value=said)
