"""The language of a reply, and the page's own texts in the catalogue."""

import json
import re

import pytest
from outplay.tools import catalogues
from outplay.tools.playground.dispatch import dispatch

import outplay
from outplay import locales
from support.playground import Playground

CHINESE = re.compile("[\u4e00-\u9fff]")
COMPARISON = {"rules": "doudizhu", "hand": "34", "table": "5"}

COMMENT_OR_STRING = re.compile(
    r"""//.*|/\*[\s\S]*?\*/|(?<=[(=] |.[(=])/(?:\[(?:\\.|[^\]])*\]|\\.|[^/\n])+/"""
    r"""|("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`)"""
)
TAKES_A_SELECTOR = re.compile(r"(\$|closest|matches|querySelectorAll|matchMedia|Symbol)\($")
NOT_TRANSLATED = {"Tab", "Enter", "Escape", "${name} · Outplay", "Outplay"}
WORDS = re.compile(r"[A-Za-z]{2,}[,;:]? [A-Za-z\0]|\0 [A-Za-z]{2,}|^\W*[A-Z][a-z]+\b")


def english_in_script(path):
    """The strings that look like words for people, and that Babel did not find as templates."""
    source, templates = path.read_text(encoding="utf-8"), set()
    for _, found in catalogues.messages_in_script(path):
        templates |= {found} if isinstance(found, str) else set(found)
    for match in COMMENT_OR_STRING.finditer(source):
        before, text = source[: match.start()], (match[1] or "")[1:-1]
        is_a_template = text in templates and re.search(r"""\b(t\(|plural\((["'].*["'], )?)$""", before)
        is_code = (
            text in NOT_TRANSLATED
            or TAKES_A_SELECTOR.search(before)
            or re.match(r": t\(", source[match.end() :])
        )
        if not (is_a_template or is_code) and WORDS.search(re.sub(r"\$\{.*?\}", "\0", text)):
            yield text


def test_the_page_has_no_english_outside_a_message():
    """Each text of index.html is a message by itself."""
    assert [text for path in catalogues.page_scripts() for text in english_in_script(path)] == []
    for sheet in catalogues.PAGE_FOLDER.rglob("*.css"):
        assert not re.search(r"""content: *["'][^"']*[A-Za-z]""", sheet.read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    "source",
    [
        'h("p", {}, "no such seat")',
        'h("button", {}, "Undo")',
        "advise(`seat ${seat}`)",
        "advise(`${count} cards`)",
        't("Hint: {move}.", { move: t("Pass") })',
        'advise(t("Undo"), "Undo")',
    ],
)
def test_that_check_finds_each_kind_of_fault(source, tmp_path):
    (tmp_path / "a.js").write_text(source)
    assert len(list(english_in_script(tmp_path / "a.js"))) == 1


def test_every_phrase_of_codemirror_is_a_message():
    phrases = re.findall(
        r'\.phrase\("(.*?)"', (catalogues.PAGE_FOLDER / "libraries/codemirror.js").read_text("utf-8")
    )
    assert "Completions" in phrases
    assert set(phrases) <= set(ask("messages", {"wanted": ["zh"]})["texts"][""])


def ask(name, question=None, language=None):
    status, body = dispatch(name, json.dumps(question), language=language)
    assert status == 200, body
    return json.loads(body)


@pytest.mark.parametrize(
    ("wanted", "taken"),
    [([], "en"), (["fr", "zh-Hans-CN", "en"], "zh"), (["en-GB", "zh"], "en"), (["../zh"], "en")],
)
def test_the_page_gets_the_first_language_that_has_a_catalogue(wanted, taken):
    reply = ask("messages", {"wanted": wanted})
    assert (reply["language"], reply["texts"].get("", {}).get("Hint")) == (taken, {"zh": "提示"}.get(taken))


def test_a_new_catalogue_gives_the_page_a_language_with_its_own_plurals(tmp_path, monkeypatch):
    monkeypatch.setattr(locales, "FOLDER", str(tmp_path))
    catalogue = catalogues.read("pl")
    catalogue.add("Hint", "Podpowiedź", context="page")
    forms = ("{count:,} karta", "{count:,} karty", "{count:,} kart")
    catalogue.add(("{count:,} card", "{count:,} cards"), forms, context="page")
    catalogues.write("pl", catalogue)
    reply = ask("messages", {"wanted": ["pl"]})
    assert (reply["languages"], reply["texts"]) == (["en", "pl"], {"": {"Hint": "Podpowiedź"}})
    cards = reply["plurals"]["{count:,} card"]
    chosen = [cards["forms"][cards["by_count"][count]].split()[1] for count in (1, 2, 5, 12, 22, 101)]
    assert chosen == ["karta", "karty", "kart", "kart", "karty", "kart"]


def test_one_process_answers_in_each_language_in_turn():
    for language, title, solo in [
        ("zh", "斗地主", "单张"),
        ("en", "Dou Dizhu", "solo"),
        ("zh", "斗地主", "单张"),
    ]:
        assert {"name": "doudizhu", "title": title, "players": 3} in ask("rulesets", None, language)[
            "rulesets"
        ]
        outline = ask("outline", {"rules": "doudizhu"}, language)
        assert (outline["title"], outline["legend"]["titles"]["solo"]) == (title, solo)
        assert ask("chart", {"rules": "doudizhu"}, language)["titles"]["solo"] == solo
        help_ = ask("schema", None, language)["properties"]["extends"]["description"]
        assert bool(CHINESE.search(help_)) == (language == "zh")


def test_names_stay_and_titles_stand_beside_them():
    game = {
        "rules": "doudizhu",
        "seed": next(s for s in range(20) if outplay.load("doudizhu").deal(s).turn == 0),
    }
    bidding = ask("play", game, "zh")
    assert {answer["move"]: answer["label"] for answer in bidding["prompt"]["answers"]} == {
        "pass": "不叫",
        **{f"bid {number}": f"叫{number}分" for number in (1, 2, 3)},
    }
    position = ask("game", game | {"turns": ["pass", "bid 3"]}, "zh")
    assert [(turn["move"], turn["label"]) for turn in position["history"]] == [
        ("pass", "不叫"),
        ("bid 3", "叫3分"),
    ]
    assert (position["seats"][1]["team"], position["seats"][1]["team_title"]) == ("landlord", "地主")
    assert position["facts"]["bid"] == "3"
    joker = position["legend"]["faces"]["Y"]
    assert (joker["rank"], joker["title"], joker["joker"], joker["red"]) == ("Y", "大王", True, True)
    [option] = [
        o for o in ask("outline", {"rules": "poker-fart"}, "zh")["options"] if o["name"] == "bad-points"
    ]
    assert (option["title"], option["values"], option["value_titles"][1]) == (
        "手里剩的分",
        ["lost", "given"],
        "给对方",
    )


@pytest.mark.parametrize("name", ["doudizhu-laizi", "tichu", "big-two", "dalmuti"])
def test_the_labels_that_the_page_types_into_a_field_read_back(name):
    rules = outplay.load(name)
    for text, face in ask("outline", {"rules": name}, "zh")["legend"]["faces"].items():
        assert rules.hand(face["label"]) == rules.hand(text)
    for link in ask("chart", {"rules": name}, "zh")["links"]:
        assert rules.move(link["hand_label"]) == rules.move(link["hand"])


@pytest.mark.parametrize(
    ("method", "path", "body", "headers"),
    [
        ("POST", "/api/compare", COMPARISON, {}),
        ("POST", "/api/compare", COMPARISON | {"hand": "0"}, {}),
        ("POST", "/api/compare", COMPARISON | {"z": 1}, {}),
        ("POST", "/api/compare", COMPARISON, {"Content-Type": "text/plain"}),
        ("PUT", "/api/file", {"text": "", "version": ""}, {}),
        ("GET", "/api/nothing", None, {}),
    ],
)
def test_only_the_query_chooses_the_language_of_a_reply(bare, method, path, body, headers):
    status, english = bare.request(method, path, body, headers | {"Accept-Language": "zh-CN"})
    chinese = bare.request(method, f"{path}?lang=zh", body, headers)
    [words] = {"reason", "error"} & set(english)
    assert english[words].isascii()
    assert CHINESE.search(chinese[1][words])
    assert (status, english.get("cause"), set(english)) == (
        chinese[0],
        chinese[1].get("cause"),
        set(chinese[1]),
    )


def test_an_unknown_language_is_refused(bare):
    refusal = {"error": 'the language may be en or zh, not "xx"', "cause": "bad-request"}
    assert bare.request("GET", "/api/rulesets?lang=xx") == (400, refusal)
    status, body = dispatch("rulesets", language="xx")
    assert (status, json.loads(body)) == (400, refusal)


def test_the_language_of_the_command_is_for_the_page_and_not_for_programs(bare, tmp_path):
    with Playground(tmp_path, "--lang", "zh") as playground:
        assert "试玩页" in playground.greeting
        assert (playground.get("settings"), bare.get("settings")) == ({"language": "zh"}, {"language": None})
        assert playground.ask("compare", **COMPARISON) == bare.ask("compare", **COMPARISON)
        assert playground.request("GET", "/api/nothing") == bare.request("GET", "/api/nothing")
