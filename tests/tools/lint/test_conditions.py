"""Lint on wild cards, reversals, variables, filters, triggers and matches."""

import random

import pytest
from outplay.tools.lint.run import lint

import outplay

PARENT = """
    deck: {ranks: 3 4 5 6 7, suits: C H S, jokers: X}
    combinations: {single: {same: 1}, pair: {same: 2}, trio: {same: 3}}
    play: {players: 3, deal: {each: 5, aside: rest}, ends: one-left}
    score: {total: 3 - place}
"""
TURN = "variables: {up: {reverses: 3..7}}, play: {triggers: {turn: {if: is(pair), set: {up: not up}}}}"
SWAP = "{combination: single, ranks: %s}"


@pytest.fixture
def found(save, monkeypatch):
    monkeypatch.setattr(outplay.limits, "LINT_DEALS", 24)
    save(PARENT, "parent.yaml")
    return lambda change: lint(save(f"{{extends: parent.yaml, {change}}}"))


@pytest.mark.parametrize(
    ("change", "code", "words"),
    [
        ("variables: {n: {}}", "unused-variable", 'nothing reads the variable "n"'),
        ("variables: {n: {}}, play: {triggers: {t: {if: lead, set: {n: n + 1}}}}", "unused-variable", '"n"'),
        ("variables: {n: {}}, score: {total: n + place}", "unset-variable", 'nothing sets the variable "n"'),
        ("variables: {up: {reverses: 3..7}}", "unset-variable", '"up"'),
        ("play: {forbid: {a: pass}}", "never-applies", "never about a pass"),
        ("play: {forbid: {a: is(pair) and size = 3}}", "never-applies", '"a" under "forbid"'),
        ("play: {forbid: {a: is(pair) and holds(X)}}", "never-applies", "is never true"),
        ("play: {must: {a: pass and lead}}", "never-applies", '"a" under "must"'),
        ("play: {must: {a: last and not last}}", "never-applies", "is never true"),
        ("play: {out-of-turn: lead}", "never-applies", "a lead is always in turn"),
        ("play: {triggers: {a: {if: is(trio) and table-is(pair), then: skip}}}", "never-applies", 'trigger "a"'),
        ("play: {triggers: {a: {at: deal, if: in-hand(3) = 4, then: end-deal}}}", "never-applies", 'trigger "a"'),
        ("match: {first: place = 1}", "nobody-first", 'write "previous-place"'),
        ("match: {first: previous-place = players(all) + 1}", "nobody-first", "picks nobody"),
        ("match: {exchanges: {a: {from: previous-place = 4, to: previous-place = 1}}}", "idle-exchange", "a giver"),
        ("match: {exchanges: {a: {from: previous-place = 3, to: previous-place = 0}}}", "idle-exchange", "a taker"),
        ("match: {exchanges: {a: {from: previous-place = 2, to: previous-place < 3}}}", "idle-exchange", "in both"),
        ("combinations: {pair: {wilds: none}}", "idle-wilds", "no wild cards"),
        ("wilds: {cards: X}, combinations: {pair: {wilds: none}, trio: {wilds: none}}", "idle-wilds", "no combination"),
        ("combinations: {soft: {same: 4, wilds: needed}}", "impossible-combination", "there are no wild cards"),
        ("wilds: {cards: X}, combinations: {five: {same: 5}}", "impossible-combination", "at most 4, with the wild"),
        ("combinations: {two: {parts: [{same: 4}, {same: 2}]}}", "impossible-combination", "all of the parts"),
        ("combinations: {two: {parts: [{same: 3}, {same: 3}], only: answer}}", "unplayable-combination", "333444"),
        ("wilds: {cards: 3}, combinations: {low: {cards: 3 4}, any-two: {any: 2, unless: pair}}", None, None),
        ("wilds: {cards: 3}, combinations: {low: {cards: 3 4 5}, any-3: {any: 3, ranks: 3..5, unless: trio}}",
         "ambiguous-reading", "345 can be"),
        (f"{TURN}, beats: {{a: {{by: {SWAP % 7}, over: {SWAP % 6}}}}}", "mutual-beat", "(while up is on)"),
        (f"{TURN}, beats: {{a: {{by: pair, over: {SWAP % 3}}}, b: {{by: {SWAP % 7}, over: pair}}}}", "cycle",
         "(while up is on)"),
        # The deck has only three sevens, so this takes the joker.
        ("wilds: {cards: X}, combinations: {pair: {ranks: 7}, red: {cards: 7H 7S 6H}}, "
         "beats: {a: {by: pair, over: red}, b: {by: red, over: pair}}", "mutual-beat", "X=7"),
        ("variables: {n: {lasts: match}}, match: {set: {n: n + 1}, ends: 1 / (2 - n) > 1}", "formula-fails", '"ends"'),
        ("match: {first: 1 / (previous-place - 1)}", "formula-fails", '"first" divides by zero'),
        ("score: {total: 1 / (1 - deals)}, match: {deals: 2}", "formula-fails", '"total"'),
        ("play: {triggers: {a: {at: deal, if: 1 / bid, then: end-deal}}}", "formula-fails", '"a"'),
        ("wilds: {cards: X}, combinations: {four: {same: 4, wilds: needed}}", None, None),
        ("wilds: {cards: 3}, orders: {run: 3..7}, combinations: {run: {same: 1, length: 3}}", None, None),
        ("play: {triggers: {a: {at: deal, if: true, then: [go-out, end-deal]}}}, match: {deals: 9}", None, None),
        ("play: {must: {a: not pass}}", None, None),
        ("ladders: {sets: [[pair, trio]]}, play: {forbid: {a: is(sets) and last}}", None, None),
        ("score: {terms: {top: place = 1}}, match: {ends: top}", None, None),
        ("orders: {run: 3..7}, combinations: {two: {parts: [{same: 2, length: 2}, {same: 1}]}}", None, None),
        ("orders: {run: 3..7}, combinations: {trio: {kickers: {count: 2, consecutive: true}}}", None, None),
        ("orders: {suit: S H C}, play: {first: {holder: 3S}}", None, None),
        (f"{TURN}, beats: {{a: {{by: {SWAP % 7}, over: {SWAP % 6}}}}}, intended: {{a: {{cycle: single}}}}", None, None),
        ("options: {flag: {default: false}}, play: {forbid: {a: $flag and last}}", None, None),
    ],
)  # fmt: skip
def test_one_finding_or_none(found, change, code, words):
    findings = found(change)
    assert [finding.problem.code for finding in findings] == ([code] if code else [])
    assert all(words in str(finding.problem) for finding in findings)


def test_a_part_that_some_option_has_a_use_for_is_not_idle_in_a_variant_either(found, save):
    found("options: {flag: {default: false}}, play: {forbid: {a: $flag and last, b: $flag and pass}}")
    assert [f.subject for f in lint(save("extends: house.yaml", "child.yaml"))] == [("forbid", "b")]


def test_what_a_deletion_leaves_idle_is_a_note(save):
    findings = lint(save("{extends: daifugo, play: {triggers: {lock: null}}}"))
    assert [(f.problem.level, f.problem.code) for f in findings] == [("note", "unset-variable")]


def test_wild_cards_that_a_variant_takes_out_of_the_deck(found, save):
    found("wilds: {cards: X}")
    [finding] = lint(save("{extends: house.yaml, deck: {without: X}}", "child.yaml"))
    assert (finding.problem.code, str(finding.problem.place)) == ("idle-wilds", "child.yaml:1")


def test_every_value_that_a_deal_may_draw_is_tried_in_a_variant(found, save):
    found("options: {wild: {default: 3, values: 3 4, drawn: true}}, wilds: {cards: $wild}")
    change = "combinations: {four: {same: 4, ranks: 4}}"
    [finding] = lint(save(f"{{extends: house.yaml, {change}}}", "child.yaml"))
    assert (finding.problem.code, str(finding.problem.message)[-13:]) == (
        "impossible-combination",
        "(with wild=4)",
    )


def test_a_trigger_that_fails_comes_with_the_record_and_the_move(found):
    [finding] = found("play: {triggers: {a: {if: 1 / (size - 2), then: skip}}}")
    game, [move] = outplay.replay(finding.record), finding.witnesses
    assert game.rules.move(move).combination == "pair"
    with pytest.raises(outplay.RulesetError, match="divides by zero"):
        game.play(move)


def test_a_condition_that_was_met_in_a_game_is_never_called_idle(found, house):
    """Each random condition is kept in a variable, so games show which of them can hold."""
    rng = random.Random(1)
    words = [
        "lead",
        "last",
        "is(pair)",
        "table-is(pair)",
        "is(trio)",
        "size",
        "table-size",
        "holds(X)",
        "holds(3)",
    ]
    words += [
        "cards",
        "cards(next)",
        "place(all)",
        "same-rank",
        "in-hand(pair)",
        "players(opponents)",
        "2",
        "0",
    ]

    def condition(depth):
        if not depth:
            return rng.choice(words)
        sign = rng.choice(["and", "and", "and not", "=", ">", "-", "*", "or"])
        return f"({condition(depth - 1)} {sign} {condition(rng.randrange(depth))})"

    idle_in_all = met_in_all = 0
    for _ in range(8):
        names = [f"v{number}" for number in range(16)]
        triggers = [
            f'{name}: {{at: {rng.choice(["play", "play", "trick"])}, if: "{condition(2)}", set: {{{name}: true}}}}'
            for name in names
        ]
        variables = ", ".join(f"{name}: {{start: false}}" for name in names)
        findings = found(
            f"wilds: {{cards: X}}, variables: {{{variables}}}, play: {{triggers: {{{', '.join(triggers)}}}}}"
        )
        idle = {finding.subject[1] for finding in findings if finding.problem.code == "never-applies"}
        rules, met = outplay.load("house.yaml"), set()
        for seed in range(100):
            game = rules.deal(seed)
            while not game.is_over:
                game.play(rng.choice(game.legal_moves()))
            met |= {name for name, is_on in game.variables.items() if is_on}
        assert not idle & met
        idle_in_all, met_in_all = idle_in_all + len(idle), met_in_all + len(met)
    assert min(idle_in_all, met_in_all) > 15
