"""Each control of the form makes an edit that loads, that does what it says, and that can be taken back."""

import json
import random
import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise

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

GOOD_REASONS = (
    "There are not enough cards",
    "Every card must be playable",
    "The rules would not work with this: the deck has too few",
    "The rules would not work with this: this ruleset has no combinations",
)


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
        text = ask("form/edit", text=text, control=control, value=value[0] if value else None, **keywords)[
            "text"
        ]
    return text


def tried(text, control, value):
    """The reply, or None if the edit is refused for a good reason."""
    try:
        return ask("form/edit", text=text, control=control, value=value)
    except RefusedError as refusal:
        if str(refusal).startswith(GOOD_REASONS):
            return None
        print(text)
        raise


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
            {
                inner.compiled(r).patterns[inner.core_of(m)].core.length if is_run else len(m.cards)
                for m in samples(r, name)
            }
            for r in (before, after)
        )
        if name != "set" or game != "bao-huang":  # Its size includes any number of kickers.
            allowed = {
                n for n in old | new if (n >= int(value) if rest == ["least"] else n <= int(value or 999))
            }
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
        old, new = (
            inner.compiled(r).ruleset.score.formulas[key.split("/")[-2]].text for r in (before, after)
        )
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
            if not (reply := tried(text, key, value)):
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
        for at, (low, high) in enumerate(pairwise(keys)):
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


DOUDIZHU, LAIZI = "extends: doudizhu\n", "extends: doudizhu-laizi\n"


@pytest.mark.parametrize(
    ("game", "steps", "added"),
    [
        ("doudizhu", ["options/show-kitty=true"], "options:\n  show-kitty: true\n"),
        ("doudizhu", ["plays/bomb=false"], "combinations:\n  bomb: null\n"),
        ("doudizhu", ["plays/solo-chain/least=4"], "combinations:\n  solo-chain: {length: 4..12}\n"),
        ("doudizhu", ["plays/pair-chain/most="], "combinations:\n  pair-chain: {length: 3..}\n"),
        ("doudizhu", ["play/deal/each=16"], "play:\n  deal: {each: 16, aside: 3}\n"),
        ("doudizhu", ["title=老王家"], "title: 老王家\n"),
        ("doudizhu-laizi", ["options/wild=7"], "options:\n  wild: {default: 7, drawn: false}\n"),
        ("doudizhu-laizi", ["options/wild=7", "options/wild=9"], "options:\n  wild: {drawn: false}\n"),
        (
            "doudizhu-four-player",
            ["plays/plane-solos=true", "plays/plane-solos/most=6", "plays/plane-solos"],
            "",
        ),
        ("gan-deng-yan", ["plays/bomb/most=4"], "combinations:\n  bomb: {same: $smallest-bomb..4}\n"),
        ("poker-fart", ["points/K=20"], "play:\n  points: {K: 20}\n"),
        (
            "poker-fart",
            ["ladders/cannons/pure-510k=up"] * 2,
            "ladders:\n  cannons: {pure-510k: {above: four-cannon}}\n",
        ),
        ("doudizhu", ["ladders/bombs/nuke=join"], "ladders:\n  bombs: [[bomb, nuke]]\n"),
    ],
)
def test_an_edit_is_what_a_person_would_write(game, steps, added):
    assert edited(f"extends: {game}\n", *steps) == f"extends: {game}\n{added}"


@pytest.mark.parametrize("game", sampled_games())
def test_any_walk_through_the_form_loads_and_can_be_put_back(game, seeds):
    # A section that has neither entries nor comments goes with the last entry that is taken out of it.
    start = ask(f"rulesets/{game}")["variant"].replace("combinations:\n\n", "\n")
    for seed in seeds(2, quick=1):
        rng, text, form = random.Random(f"{game} {seed}"), start, ask("form", text=start)
        for _ in range(12):
            rungs = [play["key"] for ladder in form["ladders"] for rung in ladder["rungs"] for play in rung]
            control = rng.choice(list(controls(form).values()))
            key, value = control["key"], rng.choice(other_values(control) or [None])
            if rungs and rng.random() < 0.35:
                key, value = rng.choice(rungs), rng.choice(["up", "down", "up", "down", "join", "part"])
            print(key, value)
            if reply := tried(text, key, value):
                text, form = reply["text"], reply["form"]
        for _ in range(40):
            # A deal may have to give back cards in one place before it can take them in another.
            for key in rng.sample(sorted(changed(form)), len(changed(form)))[:1]:
                if reply := tried(text, key, None):
                    text, form = reply["text"], reply["form"]
        assert text == start


def scores(text, hands, turns):
    game = loaded(text).position(hands)
    for turn in turns.split():
        game.play(turn)
    return list(game.scores)


def test_amounts_change_the_scores_of_real_deals():
    keys = {control["title"]: key for key, control in controls(ask("form", text=DOUDIZHU)).items()}
    spring, bombs = keys["Spring"], keys["Bombs"]
    assert scores(edited(DOUDIZHU, f"{spring}=5"), ["3", "4", "5"], "3") == [10, -5, -5]
    assert scores(edited(DOUDIZHU, f"{spring}=1", f"{bombs}=3"), ["3333", "4", "5"], "3333") == [6, -3, -3]
    assert scores(
        edited("extends: qi-gui-523\n", "options/players=2", "points/K=20"), ["KS", "4S"], "KS"
    ) == [20, 0]


def test_a_play_that_the_file_itself_mentions_goes_off_whole_and_comes_back():
    text = edited(LAIZI, "ladders/bombs/soft-bomb=up", "score/terms/bombs/0=3")
    off = edited(text, "plays/soft-bomb=false")
    assert "soft-bomb" not in {move.combination for move in loaded(off).readings("333 9")}
    form = ask("form", text=off, language="zh")
    assert "options/soft-bomb" not in controls(form)
    [play] = (play for play in form["plays"] if play["switch"]["value"] == "false")
    assert (play["switch"]["title"], [card["wild"] for card in play["example"][0]].count(True)) == ("软炸", 1)
    assert "soft" not in json.dumps(ask("sheet", text=off, language="zh")["sections"][-1])
    assert edited(off, "plays/soft-bomb=true") == text


@pytest.mark.parametrize(
    ("game", "play", "edit", "cards"),
    [
        ("poker-fart", "six-cannon", "ladders/cannons/pure-510k=join", "333333"),
        ("doudizhu-two-wilds", "mixed-bomb", "score/terms/bombs/0=3", "5599"),
    ],
)
def test_a_play_that_is_off_does_not_hinder_an_edit_that_must_name_it(game, play, edit, cards):
    text = edited(f"extends: {game}\n", f"plays/{play}=false", edit)
    assert play not in {move.combination for move in loaded(text).readings(cards)}
    assert edited(text, f"plays/{play}=true") == edited(f"extends: {game}\n", edit)


def test_examples_that_an_edit_makes_false_are_set_aside_until_they_hold():
    text = DOUDIZHU + "examples:\n  - {hand: 3456, is: nothing}  # short\n  - {hand: 3, beats: 4}\n"
    reply = ask("form/edit", text=text, control="plays/solo-chain/least", value="4")
    assert reply["remarks"] == ["1 example no longer holds, and is set aside until it does."]
    assert reply["text"].endswith("  # ✗ - {hand: 3456, is: nothing}  # short\n  - {hand: 3, beats: 4}\n")
    assert edited(reply["text"], "plays/solo-chain/least") == text
    copy = ask("rulesets/doudizhu-laizi")["text"]
    assert errors(edited(copy, "plays/soft-bomb=false", "options/wild=7", "plays/solo-chain=false")) == []


def test_an_option_takes_along_the_changes_that_would_hide_it():
    text = edited(LAIZI, "options/long-bombs=true", "plays/long-bomb/least=6", "ladders/bombs/long-bomb=up")
    reply = ask("form/edit", text=text, control="options/long-bombs", value="false")
    assert reply["remarks"] == ['This option also decides "Long bomb", so your change there is undone.']
    assert reply["text"] == LAIZI
    listed = edited(LAIZI, "ladders/bombs/bomb=join", "options/long-bombs=true")
    assert loaded(listed).beats("3333 9* as long-bomb", "2222")
    by_hand = LAIZI + "score: {terms: {bombs: 1}}\n"
    reply = ask("form/edit", text=by_hand, control="options/every-bomb-doubles", value="true")
    assert reply["remarks"] == ["Your other changes come first, and may overrule a part of this option."]


def test_a_rung_keeps_its_place_while_its_play_is_off():
    steps = "plays/straight-flush=false", "ladders/bombs/four-jokers=join", "plays/straight-flush=true"
    rules = loaded(edited("extends: guandan\n", *steps))
    assert rules.beats("3S 4S 5S 6S 7S", "8S 8S 8H 8H 8D")
    assert rules.beats("8S 8S 8H 8H 8D 8D", "3S 4S 5S 6S 7S")


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ("play/deal/each=18", "not enough cards: the deal would take 57, and the deck has 54"),
        ("plays/solo=false", "a player left with a 3 could never go out"),
        ("play/deal/kitty=1e3", "whole number from 0 to 54"),
        ("play/deal/kitty=", "whole number from 0 to 54"),
        ("plays/solo-chain/least=13", '"13" cannot be chosen'),
        ("options/show-kitty=maybe", '"maybe" cannot be chosen'),
        ("ladders/bombs/bomb=sideways", '"sideways" cannot be chosen'),
        ("plays/lost=true", 'have no "plays/lost"'),
        ("title=a\nb", "a title of one line"),
    ],
)
def test_a_refusal_says_why(step, words):
    with pytest.raises(RefusedError, match=words):
        edited(DOUDIZHU, step)


@pytest.mark.parametrize("title", ["510", "null", "a: b # c", "“老王”家的 $规则", "{x}", "- x", "true", "🃏"])
def test_any_title_stays_text(title):
    assert ask("form", text=edited(DOUDIZHU, f"title={title}"))["title"]["value"] == title


def test_the_title_that_is_edited_is_the_one_that_is_shown():
    text = edited(ask("rulesets/doudizhu")["text"], "title=我家", language="zh")
    assert [ask("form", text=text, language=code)["title"]["value"] for code in ("zh", "en")] == [
        "我家",
        "Dou Dizhu",
    ]


IN_CHINESE = """\
# 我家的规则
extends: 打屁
options:
    手里剩的分: 给对方  # 老规矩
    binding-pass: yes
combinations: {单龙: {length: 4..12}, 三连对: {same: 2, length: 2}}
ladders:
    cannons:
        # 真的大
        pure-510k: {below: five-cannon}
play:
    points:
        5 9: 10
"""


def test_a_file_in_its_own_words_and_style_keeps_them():
    form = ask("form", text=IN_CHINESE, language="zh")
    assert form["based_on"] == "打屁"
    assert changed(form) == {
        *("options/bad-points", "options/binding-pass", "plays/single-dragon/least", "plays/三连对"),
        *("ladders/cannons", "points/5", "points/9"),
    }
    assert edited(IN_CHINESE, "plays/single-dragon/least=5") == IN_CHINESE.replace("4..12", "5..12")
    for there, back in [
        ("plays/single-dragon=false", "plays/single-dragon=true"),
        ("plays/三连对=false", "plays/三连对=true"),
        ("plays/三连对/most=3", "plays/三连对/most=2"),
        ("ladders/cannons/six-cannon=up", "ladders/cannons/six-cannon=down"),
        ("points/9=20", "points/9=10"),
    ]:
        assert edited(IN_CHINESE, there) != edited(IN_CHINESE, there, back) == IN_CHINESE
    assert "# 老规矩" in edited(IN_CHINESE, "options/bad-points")
    assert "手里剩的分" not in edited(IN_CHINESE, "options/bad-points")


OWN_GAME = """\
{deck: {ranks: 3 4 5 6 7 8, copies: 5}, orders: {run: 3..8},
 options: {speed: {default: slow, when: {fast: {combinations: {run: {length: 2..4}}}}},
           open: {default: no, when: {yes: {play: {deal: {show-kitty: true}}}}}},
 combinations: {one: {same: 1}, run: {same: 1, length: 3..}, three: {same: 3}, set: {same: 4..5}},
 ladders: {top: three set}, beats: {all: {by: top, over: others}},
 play: {players: 3, deal: {each: 10}}, score: {total: 'if won then 6 else -3'}}"""


def test_a_game_without_a_parent_is_edited_in_place():
    form = ask("form", text=OWN_GAME)
    assert (form["based_on"], changed(form)) == (None, set())
    for key, control in controls(form).items():
        for value in other_values(control):
            if reply := tried(OWN_GAME, key, value):
                text = reply["text"]
                assert controls(ask("form", text=text))[key]["value"] == value
                assert edited(text, f"{key}={control['value']}") == OWN_GAME, key
    assert edited(OWN_GAME, "ladders/top/three=up") == OWN_GAME.replace("three set", "set three")
    assert "default: yes" in edited(OWN_GAME, "options/open=true")
    fast = edited(OWN_GAME, "options/speed=fast")
    assert edited(fast, "plays/run/most=5") == fast.replace("2..4", "2..5")


def test_a_parent_on_disk_is_what_is_usual(tmp_path):
    parent, home = tmp_path / "club.yaml", Home(str(tmp_path / "ours.yaml"), "club.yaml")
    text, key = "extends: club.yaml\n", "plays/solo-chain/least"
    for least in "46":
        parent.write_text(f"title: Club\n{DOUDIZHU}combinations: {{solo-chain: {{length: {least}..12}}}}\n")
        form = ask("form", home, text=text)
        assert (form["based_on"], controls(form)[key]["usual"]) == ("Club", least)
        assert edited(text, f"{key}=5", f"{key}={least}", home=home) == text


@pytest.mark.parametrize(("game", "option"), [("doudizhu-laizi", "wild"), ("doudizhu-two-wilds", "sky")])
def test_a_drawn_option_can_be_fixed_at_any_rank(game, option):
    text, key = f"extends: {game}\n", f"options/{option}"
    control = controls(ask("form", text=text))[key]
    assert control["choices"][0] == {"value": control["value"], "title": "Drawn each deal"}

    def wild_ranks(text):
        games = [loaded(text).deal(seed) for seed in range(8)]
        for game in games:
            game.play("bid 3")
        return {game.view(0).variables.get(option, game.rules.options[option]) for game in games}

    assert len(wild_ranks(text)) > 1
    for rank in "95Q":
        fixed = edited(text, f"{key}={rank}")
        assert wild_ranks(fixed) == {rank}
        assert loaded(fixed).move(f"333{rank} as soft-bomb")
        [settings] = ask("diff", text=fixed)["sections"]
        assert settings["lines"] == [f"option {option}: {rank} (was drawn each deal)"]
        assert edited(fixed, f"{key}={control['value']}") == text


def test_the_rank_that_is_chosen_is_wild_at_the_table():
    for seed, rank in enumerate("9Q3"):
        table = ask("play", text=edited(LAIZI, f"options/wild={rank}"), seed=seed, seat=0)
        assert {card[0] for card, face in table["legend"]["faces"].items() if face["wild"]} == {rank}


def test_changes_sees_a_switch_and_takes_a_sample_of_very_many_plays():
    [settings] = ask("diff", text=edited(DOUDIZHU, "options/show-kitty=true"), quick=True)["sections"]
    assert "option show-kitty: true (was false)" in settings["lines"]
    exact = ask("diff", text=edited(DOUDIZHU, "plays/solo-chain/least=4"), quick=True)["sections"]
    assert exact == [{"heading": "Plays gained", "lines": ["solo-chain: 9 choices of ranks, such as 3456"]}]
    sections = ask("diff", text=edited(LAIZI, "plays/solo-chain/least=4"), quick=True)["sections"]
    assert (sections[0]["lines"], sections[-1]["heading"]) == (["solo-chain, such as 3456"], "From a sample")
