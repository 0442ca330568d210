import json
import re
from html.parser import HTMLParser

import pytest

import outplay

HOSTILE = "<script>alert(1)</script> | **b** [a](http://x.example) &amp; `c`"


def rows(markdown, heading):
    section = markdown.split(f"## {heading}")[1].split("\n## ")[0]
    return [re.split(r" \| ", line[2:-2]) for line in section.splitlines() if line.startswith("| ")][2:]


@pytest.mark.parametrize("name", outplay.bundled())
def test_every_combination_is_pictured_by_cards_that_are_one(run, name):
    rules = outplay.load(name)
    pictured = [" ".join(re.findall("`(.+?)★?`", row[1])) for row in rows(run("sheet", name)[1], "The plays")]
    assert [rules.move(cards).combination for cards in pictured] == [
        c.name for c in rules._compiled.ruleset.combinations
    ]


def test_the_words_come_from_the_data(run):
    sheet = run("sheet", "doudizhu")[1]
    plays = {row[0]: row[2:] for row in rows(sheet, "The plays")}
    assert plays["**Plane with solos** 飞机带单"] == [
        "2 to 5 ranks in a row, 3 cards of each. With 1 single card for each rank, of other ranks; at most 3 cards "
        "of one rank; never X and Y together; never so as to lengthen the run.",
        "By top card, at the same size.",
    ]
    assert [row[1] for row in rows(sheet, "Ladder: bombs")] == ["**Bomb** 炸弹", "**Nuke** 王炸"]
    beaten = dict(rows(sheet, "Who beats whom"))
    assert (beaten["**Solo** 单张"], beaten["**Nuke** 王炸"]) == ("A higher one; a bomb; a nuke.", "Nothing.")


def test_a_rule_for_some_plays_only_is_stated_and_marked(run, save):
    sheet = run(
        "sheet", save("{extends: landlords, beats: {a: {by: trio, over: {combination: solo, ranks: 2}}}}")
    )[1]
    assert "A solo of rank 2 is beaten by a trio." in sheet
    assert "a trio in the cases given above" in dict(rows(sheet, "Who beats whom"))["**Solo** 单张"]


def test_the_deck_the_deal_and_the_score(run, save):
    sheet = run("sheet", save("{extends: poker-fart, deck: {without: 5S}}"))[1]
    assert "106 cards: 2 of each rank in each suit, but no 5♠. The jokers are 2 of X and 2 of Y." in sheet
    assert "The holder of A♥ (of several, the first to be dealt one) leads." in sheet
    assert "5 counts 5, 10 counts 10 and K counts 10" in sheet
    assert rows(sheet, "The score")[-1] == ["**total**", "(points-taken + catch + bad-points) / 10"]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes |= {name for name, _ in attrs}

    def handle_data(self, data):
        self.text.append(data)


def test_text_from_a_ruleset_stays_text(run, save):
    text = json.dumps(HOSTILE)
    save(f"""
        title: {text}
        note: {text}
        deck: {{ranks: "<I> | `"}}
        combinations: {{one: {{same: 1, title: {text}, local-name: {text}, note: {text}}}}}
    """)
    html = run("sheet", "house.yaml", "--format", "html")[1]
    page = Page(html)
    assert page.text.count(HOSTILE) == 8
    assert "<I>" in page.text
    assert not page.tags & {"script", "link", "img", "i", "a"}
    assert not page.attributes & {"src", "href"}
    assert "url(" not in html

    markdown = run("sheet", "house.yaml")[1]
    escaped = r"\<script\>alert(1)\</script\> \| \*\*b\*\* \[a\](http\://x.example) \&amp; \`c\`"
    assert markdown.count(escaped) == 7
    assert [
        len(re.findall(r"(?<!\\)\|", line)) for line in markdown.splitlines() if line.startswith("| Ranks")
    ] == [3]
