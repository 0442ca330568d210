"""Says why a turn is refused."""

from outplay.errors import IllegalMoveError
from outplay.evaluate import verdicts
from outplay.evaluate.card_phrases import card_phrase, move_phrase
from outplay.evaluate.compiled import CompiledRules
from outplay.evaluate.near_misses import why_not
from outplay.evaluate.phrases import part_title, with_article, with_formula
from outplay.evaluate.plays import ParsedCards, parse_play
from outplay.game.answer_phrases import action_phrase, asked_phrase, verb_phrase
from outplay.game.answers import after_its_word, answer_in
from outplay.game.choosing import readings_of
from outplay.game.deal import Deal
from outplay.kernel import codes
from outplay.kernel.deal import fields
from outplay.kernel.values import cards_of, core_of
from outplay.language import words
from outplay.language.rows import Verb
from outplay.messages import (
    Local,
    Message,
    Phrase,
    Printed,
    Quoted,
    Text,
    listed,
    printable,
    with_place,
    with_remedy,
)
from outplay.tables.cores import Pattern

_MOST_CHOICES_SHOWN = 6


def of_cards(deal: Deal, rules: CompiledRules, candidates: list[ParsedCards]) -> IllegalMoveError:
    """`rules` are in the deal's present mode."""
    readable = [(play, moves) for play in candidates if (moves := readings_of(rules, play))]
    if not readable:
        return IllegalMoveError(why_not(rules, candidates[0]).words, "no-combination")
    moves = [move for _, moves in readable for move in moves]
    for move in moves:
        if (refusal := deal.refusal(core_of(move), cards_of(move))) >= 0:
            return _by_a_rule(deal, refusal, move_phrase(move, is_laid_out=False))
    table = deal.table()
    for move in moves:
        if table is None or rules.relation.beats(core_of(move), core_of(table)):
            pattern = rules.patterns[core_of(move)]
            reason = _only_sometimes(move_phrase(move, is_laid_out=False), pattern, is_a_lead=table is None)
            place = pattern.combination.place
            return IllegalMoveError(with_place(reason, str(place)), "forbidden", place)
    verdict = verdicts.explain(rules, readable[0][0], parse_play(rules, table))
    return IllegalMoveError(
        verdicts.phrase_of_verdict(verdict), "does-not-beat", verdicts.place_of_verdict(verdict)
    )


def _only_sometimes(move: Text, pattern: Pattern, is_a_lead: bool) -> Phrase:
    play = with_article(pattern.combination)
    if pattern.size < pattern.full_size:
        play = Message("{play} that is short of kickers", play=play)
    if is_a_lead and not pattern.core.leads:
        return Message("{move} is {play}, which is played only as an answer", move=move, play=play)
    return Message("{move} is {play}, which is played only as a player's last cards", move=move, play=play)


def of_a_pass(deal: Deal) -> IllegalMoveError:
    if (refusal := deal.refusal(codes.PASS, b"")) >= 0:
        return _by_a_rule(deal, refusal, Message("a pass"))
    return IllegalMoveError(
        Message("{seat} has the lead, and must play", seat=deal.player(deal.seat)), "must-lead"
    )


def _by_a_rule(deal: Deal, refusal: int, move: Text) -> IllegalMoveError:
    play = deal.compiled_game.play
    assert play
    rule = play.out_of_turn if refusal == codes.NOT_ALLOWED else (*play.forbid, *play.must)[refusal]
    assert rule
    formula, cause = printable(rule.on_one_line), "forbidden"
    rules = deal.compiled_game.rules
    if refusal == codes.NOT_ALLOWED:
        full = Message(
            "{move} cannot be played out of turn, which takes {formula}", move=move, formula=formula
        )
        reason: Phrase = Local(full, Message("{move} cannot be played out of turn", move=move))
    elif refusal < len(play.forbid):
        places = {"move": move, "rule": part_title(rules, "forbid", rule.name)}
        short = Message("{move} is forbidden by the rule {rule}", **places)
        reason = with_formula(rules, "forbid", rule.name, _with(short, formula), short)
    else:
        cause, other = "must", deal.legal_actions()[0]
        short = Message(
            "{move} is refused, since a move such as {other} meets the rule {rule}",
            move=move,
            other=Printed(str(other), action_phrase(deal.compiled_game, other)),
            rule=part_title(rules, "must", rule.name),
        )
        reason = with_formula(rules, "must", rule.name, _with(short, formula), short)
    return IllegalMoveError(with_place(reason, str(rule.place)), cause, rule.place)


def _with(clause: Phrase, formula: str) -> Phrase:
    return Message("{clause}: {formula}", clause=clause, formula=formula)


def of_a_word(deal: Deal, said: Verb) -> IllegalMoveError:
    """For a turn that is no answer to the decision at hand, where either of the two is no play."""
    asked = deal.decision.verb
    if asked.answer is not words.A_PLAY:
        reason = Message(
            "this is {stage}, and {seat} may say {choices}",
            stage=asked.stage,
            seat=deal.player(deal.seat),
            choices=_choices(deal),
        )
        return IllegalMoveError(reason, asked.cause)
    if said.phase == "auction":
        has_one = deal.compiled_game.flow.highest_bid > 0
        reason = Message("the auction is over") if has_one else Message("this game has no auction")
    elif said.answer is words.A_CARD:
        reason = Message("there is no card to {verb} now", verb=verb_phrase(said))
    else:
        reason = Message("there is nothing to {verb} now", verb=verb_phrase(said))
    return IllegalMoveError(reason, said.cause)


def of_an_unasked_answer(deal: Deal, text: str) -> IllegalMoveError | None:
    """For a text that would answer some other decision of the game, at a turn to play."""
    rules = deal.compiled_game.rules
    for decision in deal.compiled_game.flow.decisions:
        is_its_word = decision.verb is not words.TO_PLAY and after_its_word(rules, decision, text) is not None
        if is_its_word or (decision.name and answer_in(rules, decision, text) is not None):
            reason = Message(
                "{seat} is asked for a play now, and not for {word}",
                seat=deal.player(deal.seat),
                word=Quoted(asked_phrase(deal.compiled_game.rules, decision)),
            )
            return IllegalMoveError(reason, decision.verb.cause)
    return None


def of_a_card(deal: Deal, card: int) -> IllegalMoveError:
    """For a card that the seat holds, but may not name in answer to the decision at hand."""
    game, decision = deal.compiled_game, deal.state.number(fields.DECISION)
    for exchange, compiled in zip(
        game.match.exchanges if game.match else (), game.flow.exchanges, strict=True
    ):
        if decision not in (compiled.giving, compiled.returning):
            continue
        name, rule = card_phrase(game.rules, card), part_title(game.rules, "exchanges", exchange.name)
        if decision == compiled.returning:
            cause = Message("{card} may not go back in the exchange {rule}", card=name, rule=rule)
        elif card in exchange.kept:
            cause = Message("{card} is never given in the exchange {rule}", card=name, rule=rule)
        else:
            cause = Message("the exchange {rule} takes a higher card than {card}", card=name, rule=rule)
        remedy = Message("{seat} may say {choices}", seat=deal.player(deal.seat), choices=_choices(deal))
        reason = with_remedy(with_place(cause, str(exchange.place)), remedy)
        return IllegalMoveError(reason, deal.decision.verb.cause, exchange.place)
    return of_a_word(deal, deal.decision.verb)


def _choices(deal: Deal) -> Text:
    game, actions = deal.compiled_game, deal.legal_actions()
    choices: list[Text] = [Quoted(action_phrase(game, action, deal.decision)) for action in actions]
    if len(choices) <= _MOST_CHOICES_SHOWN:
        return listed(choices, "or")
    if deal.decision.verb.answer is words.A_NUMBER:
        *numbers, last = choices if deal.decision.may_pass else [*choices, ""]
        span = Message("{low} up to {high}", low=numbers[0], high=numbers[-1])
        return listed([span, last], "or") if last else span
    shown = _MOST_CHOICES_SHOWN - 1
    return listed([*choices[:shown], Message("one of {count} others", count=len(choices) - shown)], "or")
