"""Each control of the form makes an edit that loads, that does what it says, and that can be taken back."""

import json
import re
from collections import Counter
from dataclasses import replace
from textwrap import dedent

import pytest
from outplay.tools.analysis.deck_moves import DeckMoves
from outplay.tools.lint.run import lint
from outplay.tools.playground.dispatch import dispatch
from outplay.tools.playground.questions import AboutRules
from outplay.tools.playground.sources import UNSAVED, Home, rules_of

import outplay
from outplay import inner
from outplay.problems import Source
from support.sampling import sampled, sampled_games

DRAWN = "(drawn)"


class RefusedError(Exception):
    pass


def ask(name, home=UNSAVED, language="en", **question):
    status, body = dispatch(name, json.dumps(question), home, language)
    reply = json.loads(body)
    if reply.get("cause") == "refused-edit":
        raise RefusedError(reply["error"])
    assert status == 200, reply
    return reply


def edited(text, *steps, **keywords):
    """The text after some controls were used. A step is a key with a value or, to put it back, without one."""
    for control, *value in (step.split("=", 1) for step in steps):
        text = ask("form/edit", text=text, control=control, value=value[0] if value else None, **keywords)["text"]
    return text


def loaded(text):
    return rules_of(UNSAVED, AboutRules(text=text))


def controls(form):
    plays = [control for play in form["plays"] for control in (play["switch"], *play["lengths"])]
    amounts = [control for group in form["amounts"] for control in group["controls"]]
    return {control["key"]: control for control in (*form["options"], *plays, *amounts)}


def changed(form):
    ladders = {ladder["key"] for ladder in form["ladders"] if ladder["changed"]}
    return ladders | {key for key, c in controls(form).items() if c["usual"] not in (None, c["value"])}


def comments(text):
    return Counter(re.findall(r"(?<!\S)# (?!✗).*", text))


def errors(text):
    return [str(f.problem) for f in lint(Source("house.yaml", text)) if f.problem.level == "error"]


def samples(rules, combination):
    moves = DeckMoves(inner.compiled(rules)).samples.values()
    return [move for move in moves if move.combination == combination]


def other_values(control):
    """The next one, and for a length or a number the one before too."""
    if control["kind"] == "number":
        value = int(control["value"])
        return [str(n) for n in (value - 1, value + 1) if control["least"] <= n <= control["most"]]
    values = [choice["value"] for choice in control["choices"]]
    at = values.index(control["value"])
    if control["kind"] == "steps":
        return [values[index] for index in (at - 1, at + 1) if 0 <= index < len(values)]
    return [values[(at + 1) % len(values)]]


def check_effect(game, before, after, key, value):
    section, name, *rest = key.split("/")
    model = inner.compiled(after).ruleset
    if section == "options":
        expected = inner.compiled(outplay.load(game, **{name: value})).ruleset
        assert replace(model, name="", title="", note="") == replace(expected, name="", title="", note="")
        assert (after.options[name], name in model.drawn) == (value, False)
    elif section == "plays" and not rest:
        cards = str(samples(after if value == "true" else before, name)[0].cards)
        assert (name in {move.combination for move in after.readings(cards)}) == (value == "true")
    elif section == "plays":
        is_run = next(each.is_run for each in model.combinations if each.name == name)
        old, new = (
            {inner.compiled(r).patterns[inner.core_of(m)].core.length if is_run else len(m.cards) for m in samples(r, name)}
            for r in (before, after)
        )
        if name != "set" or game != "bao-huang":  # Its size includes any number of kickers.
            allowed = {n for n in old | new if (n >= int(value) if rest == ["least"] else n <= int(value or 999))}
            assert new == allowed
    elif section == "points":
        worths = {"".join(filter(None, model.deck.names(card))): worth for card, worth in model.play.points}
        assert worths.get(name.upper(), 0) == int(value)
    elif key == "play/players":
        assert model.play.players == int(value)
    elif key == "play/deal/each":
        assert set(model.play.shares) == {int(value) + len(model.play.own[0] if model.play.own else "")}
        assert model.play.cards_dealt == len(model.deck.cards())
    elif section == "score":
        old, new = (inner.compiled(r).ruleset.score.formulas[key.split("/")[-2]].text for r in (before, after))
        pairs = zip(re.split("([0-9]+)", old), re.split("([0-9]+)", new), strict=True)
        assert {now for was, now in pairs if was != now} == {value}
    else:
        assert model != inner.compiled(before).ruleset


def check_controls(game, text):
    form, before = ask("form", text=text), loaded(text)
    assert changed(form) == set()
    for key, control in controls(form).items():
        for value in other_values(control):
            print(key, value)
            try:
                reply = ask("form/edit", text=text, control=key, value=value)
            except RefusedError as refusal:
                # Only these have a reason to be refused.
                assert re.match("There are not enough cards|Every card must|.*too few of|.*no combinations", str(refusal))
                continue
            new = reply["text"]
            check_effect(game, before, loaded(new), key, value)
            assert controls(reply["form"])[key]["value"] == value
            assert key in changed(reply["form"])
            assert comments(new) == comments(text)
            assert edited(new, f"{key}={control['value']}" if value > control["value"] else key) == text


def check_ladders(text):
    for index, ladder in enumerate(ask("form", text=text)["ladders"]):
        keys = [[play["key"] for play in rung] for rung in ladder["rungs"]]
        for at, (low, high) in enumerate(zip(keys, keys[1:], strict=False)):
            print(low, high)
            reply = ask("form/edit", text=text, control=low[0], value="up")
            new, rules = reply["text"], loaded(reply["text"])
            shown = [[play["key"] for play in rung] for rung in reply["form"]["ladders"][index]["rungs"]]
            assert shown == [*keys[:at], high, low, *keys[at + 2 :]]
            assert changed(reply["form"]) == {ladder["key"]}
            compiled = inner.compiled(rules)
            deck_moves, rungs = DeckMoves(compiled), compiled.ruleset.ladders[index].rungs
            was = inner.compiled(loaded(text)).ruleset.ladders[index].rungs
            assert (rungs[at + 1], rungs[at]) == (was[at], was[at + 1])
            raised, lowered = (
                deck_moves.samples[deck_moves.smallest_first(compiled.relation.select(rung.selectors))[0]]
                for rung in was[at : at + 2]
            )
            assert rules.beats(raised, lowered)
            assert edited(text, f"{high[0]}=down") == new
            assert edited(new, f"{low[0]}=down" if at % 2 else ladder["key"]) == text
            joined = edited(text, f"{high[0]}=join")
            assert len(inner.compiled(loaded(joined)).ruleset.ladders[index].rungs) == len(keys) - 1
            assert edited(joined, f"{high[0]}=part") == text


@pytest.mark.parametrize("game", sampled_games())
def test_every_control_of_a_variant(game):
    text = ask(f"rulesets/{game}")["bare"]
    check_controls(game, text)
    check_ladders(text)


@pytest.mark.parametrize("game", sampled(outplay.bundled(), 15))
def test_every_control_of_a_copy(game):
    text = ask(f"rulesets/{game}")["text"]
    check_controls(game, text)
    check_ladders(text)
