"""The controls for the plain numbers of the deal, of the cards' points and of the match."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from outplay import limits
from outplay.document import numbers
from outplay.document.assemble import Document
from outplay.document.nodes import Node, Text, entries_of, words
from outplay.language.words import AT_DEALING
from outplay.messages import Message, Phrase
from outplay.model.decks import DeckReader
from outplay.model.play import PlayRules
from outplay.problems import Findings

from ..suggest.edits import Change
from ..suggest.written import value_of
from ..suggest.yaml_text import Path, at
from ..words.cards import cards_named
from .controls import Control, is_whole
from .edited_rules import EditedRules, node_at, removal, text_at

_DEAL = ("play", "deal")
_POINTS = ("play", "points")


def _plain(
    edited: EditedRules, path: Path, title: Phrase, values: range, absent: str = ""
) -> Iterator[Control]:
    """A control, if the rules have a number there and not an option. `absent` is what holds without the key."""
    value = at(edited.written.merged, path) or absent
    if not (isinstance(value, str) and is_whole(value)):
        return

    def changes_for(value: str) -> list[Change]:
        is_unsaid = not (
            node_at(edited.inherited, path) or edited.was_copied(path) or edited.deciding_option(path)
        )
        return [removal(*path) if value == absent and is_unsaid else edited.setting(path, value)]

    usual = text_at(edited.usual, path) or (absent if node_at(edited.usual, ("play",)) else "")
    yield Control(
        key="/".join(path),
        kind="number",
        title=title,
        value=value,
        usual=usual if is_whole(usual) else None,
        numbers=values,
        is_a_count=True,
        path=path,
        changes_for=changes_for,
    )


def player_controls(edited: EditedRules, play: PlayRules) -> Iterator[Control]:
    """Without an option for it, the number of players is free only where nothing else is said seat by seat."""
    if not play.teams and text_at(edited.document, (*_DEAL, "each")) is not None:
        for control in _plain(edited, ("play", "players"), Message("Players"), range(2, limits.PLAYERS + 1)):
            yield _with_the_rest_aside(edited, play, control, play.shares[0])


def deal_controls(edited: EditedRules, play: PlayRules) -> Iterator[Control]:
    cards = len(edited.rules.deck.cards())
    is_in_stages = any(trigger.at is AT_DEALING and "draw" in trigger.clauses for trigger in play.triggers)
    for key, title, least, times in (
        ("each", Message("Cards for each player"), 1, play.players),
        ("kitty", Message("Cards in the kitty"), 0, 1),
        ("stock", Message("Cards in the stock"), 0, 1),
    ):
        for control in () if is_in_stages else _plain(edited, (*_DEAL, key), title, range(least, cards + 1)):
            yield _with_the_rest_aside(edited, play, control, times)


def _with_the_rest_aside(edited: EditedRules, play: PlayRules, control: Control, cards_each: int) -> Control:
    """If the deal uses up the deck, it still does after the control has changed by one, which takes so many cards."""
    path, deal = (*_DEAL, "aside"), at(edited.written.merged, _DEAL)
    assert isinstance(deal, dict)
    adapts = {"rest", "all"} & set(map(str, deal.values())) or not is_whole(str(deal.get("aside", "0")))
    if adapts or play.cards_dealt != len(edited.rules.deck.cards()):
        return control

    def changes_for(value: str) -> list[Change]:
        aside = max(0, play.aside - (int(value) - int(control.value)) * cards_each)
        [rest] = _plain(edited, path, Message("Cards set aside"), range(0), "0")
        return [*control.changes_for(value), *(rest.changes_for(str(aside)) if aside != play.aside else ())]

    return replace(control, changes_for=changes_for)


def match_controls(edited: EditedRules, play: PlayRules) -> Iterator[Control]:
    match, counts = edited.ruleset.match, range(1, numbers.LARGEST + 1)
    absent = "" if match and match.ends else str(play.players)
    title = Message("Most deals in a match") if match and match.ends else Message("Deals in a match")
    yield from _plain(edited, ("match", "deals"), title, counts, absent)
    for exchange in match.exchanges if match else ():
        name = edited.ruleset.glossary.title("exchanges", exchange.name)
        title = Message("Cards exchanged: {exchange}", exchange=name)
        yield from _plain(
            edited,
            ("match", "exchanges", exchange.name, "cards"),
            title,
            range(1, min(play.shares) or 2),
            "1",
        )


def point_controls(edited: EditedRules) -> Iterator[Control]:
    """One for each rank, card or suit that `points` names."""
    entries, deck = _points(edited.document), node_at(edited.document, ("deck",))
    if not (entries and deck):
        return
    reader = DeckReader(edited.document, deck, Findings())
    for word, node in entries.items():
        cards = reader.card_choice(Text(value=word, place=node.key, key=node.key))
        value, usual = value_of(node), _points(edited.usual).get(word)
        if cards and isinstance(value, str) and is_whole(value):
            yield Control(
                key=f"points/{word}",
                kind="number",
                title=Message("Each {cards}", cards=cards_named(edited.rules, cards, "and")),
                value=value,
                usual=usual.value if isinstance(usual, Text) else "0" if edited.usual else None,
                numbers=range(-limits.AMOUNT, limits.AMOUNT + 1),
                changes_for=partial(_point_changes, edited, word),
            )


def _points(document: Document | None, apart_from: Node | None = None) -> dict[str, Node]:
    """For each word in the keys of `points`, the entry that has the last say."""
    entries = sorted(entries_of(node_at(document, _POINTS)).items(), key=lambda entry: entry[1].key.layer)
    return {
        word.value: node
        for key, node in entries
        for word in words(Text(value=key, place=node.key, key=node.key))
        if node is not apart_from and isinstance(word, Text)
    }


def _point_changes(edited: EditedRules, word: str, value: str) -> list[Change]:
    """A rank that shares its key with others gets a key of its own, which overrules that one."""
    path = (*_POINTS, word)
    if edited.has_own(path) and not (edited.was_copied(path) or edited.deciding_option(path)):
        others = _points(edited.document, node_at(edited.document, path)).get(word)
        otherwise = _points(edited.inherited).get(word) if not others or others.key.layer < 0 else others
        if isinstance(otherwise, Text) and otherwise.value == value:
            return [removal(*path)]
    return [Change((*edited.deciding_option(path), *path), value)]
