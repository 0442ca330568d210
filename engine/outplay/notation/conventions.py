"""The spellings that hold in every game, read from `grammar/spellings.yaml`."""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

import yaml

from outplay import resources


class Conventions(NamedTuple):
    ranks: list[list[str]]
    suits: list[list[str]]
    leading_suits: dict[str, list[str]]
    suit_names: dict[str, str]
    pictures: dict[str, str]
    jokers: list[str]
    red: list[str]
    sets: dict[str, list[str]]
    passes: list[str]
    yeses: list[str]
    noes: list[str]
    bids: list[str]
    words: dict[str, list[str]]
    gaps: str
    slips: dict[str, list[str]]
    dialects: dict[str, dict[str, str]]


@cache
def conventions() -> Conventions:
    text = resources.read("grammar", "spellings.yaml")
    data = yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))

    def split(section: str) -> dict[str, list[str]]:
        return {key: words.split() for key, words in data[section].items()}

    return Conventions(
        ranks=[line.split() for line in data["ranks"]],
        suits=[line.split() for line in data["suits"]],
        leading_suits=split("leading-suits"),
        suit_names=data["suit-names"],
        pictures=data["pictures"],
        jokers=data["jokers"],
        red=data["red"],
        sets=split("sets"),
        passes=data["pass"],
        yeses=data["yes"],
        noes=data["no"],
        bids=data["bids"],
        words=split("words"),
        gaps=data["gaps"],
        slips=split("slips"),
        dialects=data["dialects"],
    )


_LONGEST_BID = 100
_INVISIBLE = dict.fromkeys(map(ord, "\ufe0e\ufe0f\ufeff\u200b"))


def fold(text: str) -> str:
    """The form that spellings are looked up in: upper case, normal width, no emoji selectors."""
    if text.isascii():
        return text.upper()
    return "".join(unicodedata.normalize("NFKC", c).upper() for c in text.translate(_INVISIBLE))


def yes_and_no() -> dict[str, bool]:
    """The answers to a question, each with its truth."""
    return dict.fromkeys(conventions().yeses, True) | dict.fromkeys(conventions().noes, False)


def is_gap(character: str) -> bool:
    return character.isspace() or character in conventions().gaps


def bid_in(text: str) -> int | None:
    """The number that a text bids, if it is a bid."""
    folded = "".join(fold(text[:_LONGEST_BID]).split())
    number = re.search("[0-9]{1,9}", folded)
    return int(number[0]) if number and folded.replace(number[0], "N", 1) in conventions().bids else None


def word_in(text: str) -> tuple[str, str] | None:
    """If a text starts with a word for a turn, such as "give": that word, and the rest."""
    text = text.strip()
    for word, spellings in conventions().words.items():
        for spelling in spellings:
            if fold(text[: len(spelling)]) == spelling:
                return word, text[len(spelling) :].strip()
    return None
