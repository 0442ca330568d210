import pytest
from outplay.tools.lint.run import lint
from outplay.tools.lint.trial import Trial

import outplay
from outplay.document.assemble import read_layers
from outplay.document.files import open_source
from outplay.problems import Findings


@pytest.fixture
def found(save):
    """Each finding for a ruleset's text, as (place, level, code), with the findings themselves."""

    def found(text):
        findings = lint(save(text))
        return [(str(f.problem.place), f.problem.level, f.problem.code) for f in findings], findings

    return found


@pytest.mark.parametrize("name", outplay.bundled())
def test_bundled_rulesets_are_clean_under_every_check(name):
    assert Trial(read_layers(open_source(name), Findings()), {}, ()).whole
    assert lint(name) == []


@pytest.mark.parametrize(
    ("change", "level", "code", "words", "witnesses"),
    [
        ("combinations: {five: {same: 5}}", "warning", "impossible-combination", "there are at most 4", ()),
        ("combinations: {long: {same: 1, length: 13}}", "warning", "impossible-combination", "no 13 ranks", ()),
        ("combinations: {twins: {cards: X X}}", "warning", "impossible-combination", "takes 2 of X", ()),
        ("combinations: {suited: {same: 2, suits: same}}", "warning", "impossible-combination", "the suits", ()),
        ("combinations: {big: {same: 3, kickers: {count: 1, same: 5}}}", "warning", "impossible-combination",
         "the kickers", ()),
        ("combinations: {two: {same: 2, unless: pair}}", "warning", "impossible-combination", "excluded", ("33",)),
        ("combinations: {rocket: {any: 2, ranks: X Y}}", "warning", "duplicate-combination", '"nuke"', ("XY",)),
        ("combinations: {twos: {cards: 2 2}}", "warning", "ambiguous-reading", "a pair or twos", ("22",)),
        ("beats: {up: {by: trio, over: nuke}}", "error", "mutual-beat", "the rule bombs-win", ("XY", "333")),
        ("ladders: {odd: [{combination: solo, ranks: Y}, {combination: solo, ranks: X}]}", "error", "mutual-beat",
         "the ladder odd", ("X", "Y")),
        ("ladders: {a: [solo, pair], b: [pair, trio], c: [trio, solo]}", "warning", "cycle", "3 beats 333",
         ("3", "333", "44")),
        ("beats: {more: {by: nuke, over: solo}}", "warning", "idle-rule", "by the rule bombs-win", ("XY", "3")),
        ("beats: {never: {by: {combination: solo, ranks: X}, over: nuke}}", "warning", "idle-rule", "cannot hold", ()),
        ("ladders: {short: [solo]}", "warning", "unused-ladder", "fewer than two rungs", ()),
        ("orders: {suit: S H C D}", "warning", "unused-order", '"suit"', ()),
        ("options: {spare: {default: true}}", "warning", "unused-option", '"spare"', ()),
        ("examples: [{hand: 3456, is: solo-chain}]", "error", "failed-example", "takes 5 to 12 ranks", ("3456",)),
        ("examples: [{hand: 33, is: nothing}]", "error", "failed-example", "but it is a pair", ("33",)),
        ("examples: [{hand: 3, beats: 4}]", "error", "failed-example", "3 ranks below 4", ("3", "4")),
        ("examples: [{hand: XY, does-not-beat: 4}]", "error", "failed-example", "rule bombs-win", ("XY", "4")),
        ("examples: [{hand: 033, is: pair}]", "error", "bad-example", '"033", column 1', ()),
        ("examples: [{hand: 33, is: pair, with: {a: 1}}]", "error", "bad-example", "unknown option", ()),
        ("examples: [{hand: 33, is: piar}]", "error", "unknown-name", 'did you mean "pair"', ()),
        ("ladders: {bombs: [bomb]}", "note", "dropped-rung", "nuke can still be played", ()),
        ("beats: {a: {by: trio, over: [solo, {combination: pair-chain, size: 3}]}}", "warning", "empty-selection",
         "its plays have 6, 8", ()),
        ("deck: {without: 3}", "error", "deal-too-large", "takes 54 cards, and the deck has 50", ()),
        ("play: {deal: {each: 16}}", "warning", "cards-left-over", '"aside: 3"', ()),
        ("combinations: {solo: {ranks: 3..X}}", "error", "no-legal-move", "to lead from Y", ("Y",)),
        ("score: {terms: {share: 1}}", "error", "not-zero-sum", "declared zero-sum", ()),
        ("score: {terms: {spring: if plays(farmers) = 0 and declarer then 2 else 1}}", "error", "not-zero-sum",
         "declared zero-sum", ()),
        ("score: {terms: {stake: 1 / (bid - 1)}}", "error", "formula-fails", "divides by zero", ()),
        ("score: {total: 'min(result * share * stake * bombs * spring * anti-spring, 64)'}", "error", "not-zero-sum",
         "64", ()),
        ("play: {auction: null}", "warning", "always-zero", "without an auction, bid is 0", ()),
        ("score: {terms: {bombs: plays(bombs)}}", "error", "unknown-fact", "plays(all, bombs)", ()),
        ("score: {terms: {extra: 5}}", "warning", "unused-term", '"extra"', ()),
        ("score: {terms: {stake: bids}}", "error", "unknown-fact", 'did you mean "bid"?', ()),
        ("examples: [{hands: [33, 4, 5], turns: [33], scores: [2, -1, -1]}]", "error", "failed-example",
         "spring 2 2 2", ()),
        ("examples: [{hands: [33, 4, 5], turns: [3, 3], scores: [0]}]", "error", "failed-example", "turn 2", ()),
        ("examples: [{hands: [33, 4, 5], turns: [3], scores: [0]}]", "error", "failed-example", "not over", ()),
        ("examples: [{hands: [33, 4], turns: [33], scores: [0]}]", "error", "bad-example", "3 hands", ()),
        ("combinations: {nuke: null}", "note", "dropped-mention", "landlords.yaml:", ()),
    ],
)  # fmt: skip
def test_one_finding(found, change, level, code, words, witnesses):
    places, findings = found(f"extends: doudizhu\n{change}\n")
    assert places == [("house.yaml:2", level, code)]
    assert words in str(findings[0].problem)
    assert findings[0].witnesses == witnesses


@pytest.mark.parametrize(
    "change",
    [
        "like-on-like: higher-or-equal",
        "combinations: {twos: {cards: 2 2}}\nprefer: [twos]",
        "combinations: {twos: {cards: 2 2}}\nintended: {twos: {ambiguity: [pair, twos]}}",
        "ladders: {a: [solo, pair], b: [pair, trio], c: [trio, solo]}\nintended: {ring: {cycle: solo pair trio}}",
        "beats: {up: {by: trio, over: nuke}}\nintended: {up: {cycle: [trio, nuke]}}",
        "beats: {both: {by: {combination: pair, ranks: 3}, over: {combination: trio, ranks: 3..4}},"
        " ways: {by: {combination: trio, ranks: 3 A}, over: {combination: pair, ranks: 3 2}}}\n"
        "intended: {ring: {cycle: [pair, trio]}}",
    ],
)
def test_what_is_meant_or_cannot_happen_is_not_reported(found, change):
    assert found(f"extends: doudizhu\n{change}\n")[0] == []


def test_only_plays_that_one_deck_holds_together_conflict(found):
    rules = """
        deck: {{ranks: 3 4, copies: {}}}
        combinations: {{pair: {{same: 2, ranks: 3}}, trio: {{same: 3, ranks: 3}}}}
        beats: {{a: {{by: pair, over: trio}}, b: {{by: trio, over: pair}}}}
    """
    assert {code for _, _, code in found(rules.format(4))[0]} == {"idle-rule"}
    assert {code for _, _, code in found(rules.format(5))[0]} == {"mutual-beat"}


def test_an_intention_covers_only_its_own_combinations(found):
    places, _ = found("""
        extends: landlords
        ladders: {a: [solo, pair], b: [pair, trio], c: [trio, solo]}
        intended: {ring: {cycle: [solo, pair]}}
    """)
    assert [code for _, _, code in places] == ["cycle"]


def test_what_a_variant_causes_is_blamed_on_the_line_that_causes_it(found):
    places, findings = found("""
        extends: landlords
        title: No jokers
        combinations:
          pair: {local-name: 对}
        deck:
          suits: D C H S
          without: Y
        play: null
    """)
    assert places == [("house.yaml:7", "warning", "impossible-combination")]
    assert "inherited from landlords.yaml:" in str(findings[0].problem.message)


def test_what_a_parent_causes_stays_the_parents(save, found):
    save("extends: landlords\ncombinations:\n  five: {same: 5}\nplay: null", "club.yaml")
    variant = "{extends: club.yaml, deck: {without: 3}, combinations: {five: {title: fiver}}}"
    assert found(variant)[0] == [("club.yaml:3", "warning", "impossible-combination")]
    assert found("{extends: club.yaml, deck: {copies: 2}}")[0] == []


def test_what_a_deletion_leaves_idle_is_only_a_note(found):
    places, _ = found(
        "{extends: poker-fart, combinations: {single-dragon: null, double-dragon: null, triple-run: null}}"
    )
    assert {level for _, level, _ in places} == {"note"}


def test_form_meaning_and_examples_are_reported_in_one_run(found):
    places, _ = found("""
        extends: landlords
        titel: Ours
        combinations:
          five: {same: 5}
          odd: {same: 3..1}
        beats:
          up: {by: trio, over: nuke}
          down: {by: odd, over: solos}
        examples:
          - {hand: 33, is: trio}
          - {hand: 3, is: odd}
    """)
    assert [(place[-2:].strip(":"), code) for place, _, code in places] == [
        ("2", "unknown-key"),
        ("4", "impossible-combination"),
        ("5", "backward-range"),
        ("7", "mutual-beat"),
        ("8", "unknown-name"),
        ("10", "failed-example"),
    ]


def test_each_value_of_an_option_is_tried(found):
    _, findings = found("""
        extends: landlords
        options:
          bomb-size: {default: 4, values: 3..5}
          odd: {default: false, when: {true: {ladders: {bombs: [bomb, rocket]}}}}
        combinations:
          bomb: {same: $bomb-size}
    """)
    assert [(f.problem.code, str(f.problem.message).rpartition(" (with ")[2]) for f in findings] == [
        ("unknown-name", "odd=true)"),
        ("duplicate-combination", "bomb-size=3)"),
        ("impossible-combination", "bomb-size=5)"),
    ]


def test_a_message_names_the_value_of_an_option_once(found):
    [finding] = found(
        "{extends: landlords, options: {n: {default: 4, values: [0, 4]}}, combinations: {bomb: {same: $n}}}"
    )[1]
    assert str(finding.problem.message).count("n=0") == 1


def test_an_example_with_a_misspelt_option_gets_a_suggestion(found):
    [finding] = found("{extends: doudizhu, examples: [{hand: 3, is: solo, with: {show-kity: true}}]}")[1]
    assert (str(finding.problem.message), str(finding.problem.remedy)) == (
        'unknown option "show-kity"',
        'did you mean "show-kitty"?',
    )


def test_a_formula_that_fails_is_said_to_fail_in_some_deals(found):
    [finding] = found("{extends: landlords, score: {terms: {share: 1 / cards}}}")[1]
    assert str(finding.problem.message) == 'in some deals "share" divides by zero'


def test_a_search_that_is_cut_short_says_so(found, monkeypatch):
    monkeypatch.setattr(outplay.limits, "SEARCH_STEPS", 5)
    assert ("house.yaml:1", "warning", "unfinished") in found(
        "{extends: landlords, combinations: {two: {same: 2}}}"
    )[0]


def test_a_deal_that_is_not_zero_sum_comes_with_its_record(found):
    [finding] = found("{extends: landlords, score: {terms: {share: 1}}}")[1]
    assert sum(outplay.replay(finding.record).scores) != 0


def test_remedies_add_to_what_the_parent_has(save, found):
    save("{extends: landlords, combinations: {twos: {cards: 2 2}}, prefer: [twos]}", "club.yaml")
    [finding] = found("{extends: club.yaml, combinations: {trio-solo: {kickers: {share-rank: true}}}}")[1]
    assert 'write "prefer: [twos, bomb]"' in str(finding.problem.remedy)
    [finding] = found(
        "{extends: landlords, beats: {up: {by: trio, over: nuke}}, intended: {up-circle: {cycle: solo}}}"
    )[1]
    assert '"up-circle-2: {cycle: [nuke, trio]}"' in str(finding.problem.remedy)
