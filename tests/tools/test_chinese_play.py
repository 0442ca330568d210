"""What a player reads in Chinese: verdicts, refusals, events, the terminal and the commands."""

import io
import json
import pickle
import random
import re
import shlex
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from outplay.tools.commands.arguments import build_parser
from outplay.tools.terminal.output import width_of

import outplay
from outplay import translate
from outplay.bots import GreedyBot
from outplay.locales.spacing import filled, spaced
from support.sampling import sampled_games

CARDS = re.compile("[2-9JQKA]+")
FILE_OR_FLAG = re.compile(r"[\w./-]+\.(yaml|txt)|--?[a-z][a-z-]*|outplay( [a-z]+)?", re.ASCII)


def english_in(text, *allowed):
    """The words in Latin letters, other than cards, files, flags and commands."""
    words = re.findall("[A-Za-z]{2,}", FILE_OR_FLAG.sub("", text))
    return {word for word in words if not CARDS.fullmatch(word)} - set(allowed)


def brand_of(name):
    """The Chinese titles of two games have the name of a site or a program in them."""
    return {"doudizhu-pagat": "Pagat", "doudizhu-openspiel": "OpenSpiel"}.get(name, "")


def refusal_of(game, move):
    with pytest.raises(outplay.OutplayError) as caught:
        game.play(move)
    return caught.value


@pytest.mark.parametrize(
    ("name", "play", "table", "said"),
    [
        ("doudizhu", "TT", "99", "10 10 管得上 99：都是对子，10 比 9 大"),
        ("doudizhu", "X", "Y", "小王管不上大王：都是单张，小王比大王小"),
        ("doudizhu", "3457", "4", "3457 不成牌型：加一张 6 就是顺子"),
        ("big-two", "3S", "3H", "♠3 管得上 ♥3：都是单张，黑桃比红桃大"),
        ("poker-fart", "333", "445566", "三炮管不上双龙：得用四炮或更大的"),
        ("tichu", "Dragon", "AS", "龙管得上 ♠A：都是单张，龙比 A 大"),
    ],
)
def test_a_verdict(name, play, table, said):
    verdict = outplay.load(name).explain(play, table)
    assert re.fullmatch(rf"{said}（[a-z-]+\.yaml:\d+）", translate(verdict, "zh"))
    assert translate(verdict, "en") == str(verdict)


def test_a_space_parts_chinese_only_from_latin_letters_and_cards():
    assert filled("{a} 管上 {b}", {"a": "大王", "b": "♠5"}) == "大王管上 ♠5"
    assert filled("{a}或{b}，叫{n}分", {"a": "3", "b": "小王", "n": 2}) == "3 或小王，叫2分"
    assert filled("{a} {b}{{}}", {"a": "许愿", "b": "龙"}) == "许愿 龙{}"
    assert spaced("“底分” 乘 倍数，再加3张♠5") == "“底分”乘倍数，再加 3 张 ♠5"


def test_moves_hands_and_cards():
    rules = outplay.load("doudizhu")
    assert [translate(rules.move(text), "zh") for text in ("3444", "XY")] == ["4443", "小王 大王"]
    assert translate(rules.move("3444"), "en") == "3444"
    assert translate(rules.hand("9TY"), "zh") == "9 10 大王"
    assert [translate(card, "zh") for card in rules.deck if card.rank == "T" and card.suit == "S"] == ["♠10"]
    assert translate(outplay.load("doudizhu", dialect="rlcard").move("BR"), "zh") == "BR"


def test_a_move_that_is_text():
    assert [translate(text, "zh") for text in ("pass", "bid 2", "call")] == ["不出", "叫2分", "叫地主"]
    tichu = outplay.load("tichu")
    said = [translate(text, "zh", rules=tichu) for text in ("wish T", "no wish", "give DRAGON")]
    assert said == ["许愿 10", "不许愿", "给龙"]
    assert translate("wish T", "en", rules=tichu) == "wish T"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((3, "zh"), "not a value of type int"),
        ((ValueError("no"), "zh"), "not a value of type ValueError"),
        (("pass", "fr"), 'the language may be en or zh, not "fr"'),
        (("pass", None), "a language is given by its code"),
        (("wish 8", "zh"), 'for any other answer give "rules"'),
    ],
)
def test_what_cannot_be_translated_is_refused(arguments, cause):
    with pytest.raises(outplay.ArgumentError, match=cause):
        translate(*arguments)


def test_text_that_is_no_answer_of_the_rules_is_refused(landlords):
    with pytest.raises(outplay.ArgumentError, match='"33" is no answer in landlords'):
        translate("33", "zh", rules=landlords)


def test_errors_and_events_keep_their_words_in_a_pickle():
    game = outplay.load("doudizhu").position(["3TY", "4", "5"])
    error = pickle.loads(pickle.dumps(refusal_of(game, "TX")))
    assert (translate(error, "zh"), str(error)) == (
        "0 号位手里没有 10 小王：缺小王",
        "seat 0 does not hold TX: it has no X",
    )
    game.play("Y")
    played = next(event for event in game.events(1) if event.kind == "play")
    for event in (played, pickle.loads(pickle.dumps(played))):
        assert (event, translate(event, "zh")) == (played, "0 号位出大王（单张）。")
    assert b"extends" not in pickle.dumps(game.events(1)[0])


def test_a_pass_in_the_auction_has_its_own_word():
    game = outplay.load("doudizhu").deal(seed=1)
    seat = game.turn
    game.play("pass")
    [passed] = [event for event in game.events(0) if event.kind == "pass"]
    assert [translate(passed, code) for code in ("zh", "en")] == [
        f"{seat} 号位：不叫",
        f"Seat {seat} says: pass",
    ]


def test_threads_do_not_share_a_language(landlords):
    move = landlords.move("XY")
    with ThreadPoolExecutor(4) as pool:
        said = list(pool.map(lambda code: translate(move, code), ["zh", "en"] * 200))
    assert said == ["小王 大王", "XY"] * 200


def test_a_rule_with_a_title_is_named_without_its_formula(house):
    rules = "extends: landlords\nplay: {forbid: {no-pairs: is(pair)}}\n"
    titled = rules + "translations: {zh: {forbid: {no-pairs: {title: 禁对, note: 对子都不能出。}}}}"
    said = [
        translate(refusal_of(house(text).position(["334", "5", "6"]), "33"), "zh") for text in (rules, titled)
    ]
    assert said[0].startswith("按“no-pairs”这条规则，33 不行：is(pair)（")
    assert said[1].startswith("按“禁对”这条规则，33 不行：对子都不能出。（")


@pytest.mark.parametrize("name", sampled_games())
def test_verdicts_refusals_and_events_have_no_english_and_every_move_reads_back(name):
    rules, chance = outplay.load(name), random.Random(1)
    match, said = rules.match(seed=1, deals=2), []
    while not match.is_over:
        game = match.game
        moves = game.legal_moves()
        for move in chance.sample(moves, min(3, len(moves))):
            said.append(typed := translate(move, "zh", rules=rules))
            by_move, by_text = game.copy(), game.copy()
            by_move.play(move)
            by_text.play(typed)
            assert by_text.history == by_move.history, typed
        hand = list(game.hands[game.turn])
        for size in (1, 2, chance.randint(3, 6)):
            said.append(translate(game.check(chance.sample(hand, min(size, len(hand))) or "pass"), "zh"))
        said += [
            translate(game.check(word), "zh") for word in ("pass", "bid 9", "call", "give 3", "大王" * 9)
        ]
        match.play(GreedyBot()(game.view(game.turn)))
    said += [translate(event, "zh") for seat in (0, None) for event in match.events(seat)]
    assert [line for line in said if english_in(re.sub('^["“].*?["”]', "", line))] == []


@pytest.mark.parametrize("name", sampled_games())
def test_a_match_at_the_terminal_needs_no_english(name, run, save, monkeypatch, capsys):
    """The person makes mistakes, and then types back each hint just as it is shown."""
    shown, script = [], iter(["帮助", "大王大王大王大王大王", "出法", "悔棋"])

    def person(_):
        shown.append(capsys.readouterr().out)
        hint = re.search(r"^提示 1/\d+：(.*)$", shown[-1], re.MULTILINE)
        assert len(shown) < 600
        return hint[1] if hint else next(script, "提示")

    monkeypatch.setattr("builtins.input", person)
    monkeypatch.setattr("outplay.tools.terminal.session.SearchBot", lambda seed: GreedyBot())
    status, output, errors = run(
        "play", name, "--lang=zh", "--seed=2", "--match", "--deals=2", "--record=a.txt"
    )
    text = "".join([*shown, output, errors, run("referee", "a.txt", "--lang=zh")[1]])
    assert (status, text.count("不行："), text.count("整场结束")) == (0, 1, 2)
    assert [line for line in text.splitlines() if english_in(line, brand_of(name))] == []


@pytest.mark.parametrize("name", sampled_games())
def test_the_example_that_score_gives_in_chinese_scores_as_the_english_one(name, run):
    asked = {code: run("score", name, "--lang", code)[1] for code in ("zh", "en")}
    examples = [shlex.split(text[text.index("outplay score") :])[1:] for text in asked.values()]
    assert run(*examples[0], "--json", "--lang=zh") == run(*examples[1], "--json")
    assert (
        english_in((asked["zh"] + run(*examples[0], "--lang=zh")[1]).replace(name, ""), brand_of(name))
        == set()
    )
    assert json.loads(run("score", name, "--lang=zh", "--json")[1]) == json.loads(
        run("score", name, "--json")[1]
    )


class Terminal(io.StringIO):
    def isatty(self):
        return True


def test_score_asks_in_chinese_and_takes_titles(run, monkeypatch):
    """A bid of 2 is doubled by one bomb, and the landlord collects from both farmers."""
    facts = ["--declarer", "0", "--bid", "2", "--out", "0", "--plays", "2、2，2"]
    assert json.loads(run("score", "斗地主", *facts, "--plays", "炸弹类＝1", "--json")[1])["scores"] == [
        8,
        -4,
        -4,
    ]
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdin", Terminal("很多\n1\n"))
        patch.setattr(sys, "stdout", screen := Terminal())
        assert run("score", "斗地主", *facts, "--lang=zh")[0] == 0
    assert "一共出了几次“炸弹类”（如 " in screen.getvalue()
    assert "不是整数" in screen.getvalue()
    assert (
        "outplay score 斗地主 --out 0 --declarer 0 --bid 2 --plays 2 2 2 --plays 炸弹类=1\n"
        in screen.getvalue()
    )


@pytest.mark.parametrize(("seat", "bid"), [("1号位", "三分"), ("1 号位", "3分"), ("一号", "3 分")])
def test_score_takes_answers_in_words(seat, bid, run, monkeypatch):
    """The landlord wins a bid of 3 from each farmer, with no bomb and no spring."""
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdin", Terminal(f"{seat}\n{bid}\n{seat}\n两次 5手 二\n没有\n"))
        patch.setattr(sys, "stdout", screen := Terminal())
        assert run("score", "斗地主", "--lang=zh")[0] == 0
    assert "--declarer 1 --bid 3 --out 1 --plays 2 5 2 --plays 炸弹类=0\n" in screen.getvalue()
    assert screen.getvalue().splitlines()[-1].split()[1:4] == ["-3", "6", "-3"]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("eval 掼蛋 级牌", "点数有 3 4 5 6 7 8 9 10 J Q K A 2 小王 大王，花色有 ♦ ♣ ♥ ♠"),
        ("eval 掼蛋 1", "是不是想写 10 或 A？"),
        ("eval 斗地主 王", "小王或大王"),
        ("eval 斗地主 10到2", "3 4 5 6 7 8 9 10 J Q K A"),
        ("eval tichu z", "龙"),
        ("eval 掼蛋 33 --set 级牌=1", '选项 "级牌" 不能设成 "1"，可以设成：2、3、4、5、6、7、8、9、10、J'),
        ("beats 斗地主 3 44455", "得用更大的三带二，或者炸弹及以上的牌"),
    ],
)
def test_a_refusal_names_things_as_the_table_does(arguments, said, run):
    assert said in "".join(run(*arguments.split(), "--lang=zh")[1:])


@pytest.mark.parametrize("command", ["", *build_parser()[1]])
def test_the_help_is_chinese_and_fits_the_terminal(command, run, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    status, output, _ = run(*command.split(), "--help", "--lang=zh")
    typed = "en zh rlcard douzero random greedy search going text json github markdown html csv png svg pdf yaml txt"
    names = ("JSON", "Dask", "MiB", *typed.split(), *build_parser()[1])
    assert (status, output[:3], english_in(output, *names)) == (0, "用法：", set())
    assert "\0" not in output
    assert max(map(width_of, output.splitlines())) <= 80
    assert run(*command.split(), "--help")[1].startswith("usage: outplay")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("beats 斗地主", "缺少这些参数：手牌, 桌上的牌"),
        ("play --seat 甲", "参数 --seat：这里要填像 2 这样的数，不能填 '甲'"),
        ("play --seat", "参数 --seat：后面要跟一个值"),
        ("solve 斗地主 3 4 --by 甲", "参数 --by：不能是 '甲'（可以选 "),
        ("simulate 斗地主 --set-for 1", "参数 --set-for：后面要跟 2 个值"),
        ("simulate 斗地主 --workers 1 --scheduler x", "参数 --scheduler：不能和 --workers 一起用"),
    ],
)
def test_the_errors_of_argparse(arguments, said, run):
    status, _, errors = run(*arguments.split(), "--lang=zh")
    assert (status, f"：出错了：{said}" in errors) == (2, True)


def test_the_commands_about_hands(run):
    assert run("eval", "斗地主", "TTTX", "--lang=zh")[1] == "10 10 10 小王：三带一\n"
    assert run("moves", "斗地主", "TXY", "--over=A", "--lang=zh")[1] == "小王\n大王\n小王 大王\n"
    solved = run("solve", "斗地主", "3Y", "4", "--lang=zh")[1]
    assert solved == "是：0 号位能赢，第一步是大王\n打法：0 号位：大王、1 号位：不出、0 号位：3\n"
    assert re.search(r"^doudizhu +3 +简化斗地主 +斗地主$", run("list", "--lang=zh")[1], re.MULTILINE)


def test_what_programs_read_is_the_same_in_every_language(run, save):
    cases = save("XY 3\n3 4\n", "cases.txt")
    assert run("judge", "landlords", cases, "--lang=zh")[1] == "Yes\nYes\n"
    for arguments in (("beats", "tichu", "Dragon", "Phoenix"), ("eval", "doudizhu", "3TX"), ("list",)):
        assert run(*arguments, "--json", "--lang=zh") == run(*arguments, "--json")


def test_simulate_and_its_chart(run, save, monkeypatch):
    from matplotlib import font_manager, get_data_path

    arguments = ["simulate", "斗地主", "--games=4", "--workers=1", "--lang=zh"]
    own_fonts = [font for font in font_manager.fontManager.ttflist if font.fname.startswith(get_data_path())]
    monkeypatch.setattr(font_manager.fontManager, "ttflist", own_fonts)
    status, output, errors = run(*arguments, "--plot=chart.png")
    assert (status, english_in(output), "没有中文字体，所以图是英文的" in errors) == (0, {"greedy"}, True)
    assert run(*arguments, "--plot=chart.svg")[2] == ""
    with open("chart.svg", encoding="utf-8") as chart:
        assert "三带一" in chart.read()
