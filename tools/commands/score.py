"""The `score` command."""

import sys
from argparse import Namespace
from collections.abc import Iterable, Mapping
from contextlib import nullcontext

import outplay
from outplay import inner
from outplay.errors import phrase_of
from outplay.game.compiled_game import CompiledGame, compiled_game_of
from outplay.messages import (
    Capitalized,
    Joined,
    Local,
    Message,
    Phrase,
    Text,
    listed,
    printable,
    speaking,
    with_remedy,
    worded,
)
from outplay.messages.language import ENGLISH

from ..scoring.examples import example_deal, items_of
from ..scoring.needs import FactError, Need, needs_of
from ..scoring.reading import NO_ITEM, Given, items_in, read
from ..scoring.reckoning import reckon
from ..scoring.titles import is_called, item_phrase
from ..terminal import display
from ..terminal.output import aligned, labelled, say
from ..words.figures import as_number
from .arguments import FACTS
from .common import as_json, command_line, settings_from

Items = dict[Need, list[str]]


def score(args: Namespace) -> int:
    game = compiled_game_of(inner.compiled(outplay.load(args.rules, **settings_from(args.set))))
    needs = needs_of(game)
    items = _from_flags(args, game, needs)
    try:
        given = _read_all(game, items)
        if missing := [need for need in needs if need not in items]:
            if args.json or not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
                return _say_what_is_missing(args, game, missing, is_all=not items)
            items = _from_prompts(game, items, missing)
            given = _read_all(game, items)
            say("", Message("As one command: {command}", command=_command(args, game, items)), "")
        working, teams, _ = reckon(game, given)
    except FactError as error:
        raise outplay.ArgumentError(labelled(_flag(error.need), phrase_of(error))) from None
    if args.json:
        rows = {name: list(map(as_number, row)) for name, row in working.items()}
        print(as_json({"scores": rows["total"], "working": rows}))
    else:
        say(*display.table_of_terms(game, working, display.seats_in_teams(game, teams)))
    return 0


def _read_all(game: CompiledGame, items: Items) -> dict[Need, Given]:
    return {need: read(game, need, each) for need, each in items.items()}


def _flag(need: Need) -> Text:
    return Joined(" ", [f"--{need.kind}", need.title]) if need.name else f"--{need.kind}"


def _form(need: Need) -> Text:
    """The flag as it is typed, before its values."""
    return Joined("", [_flag(need), "=…"]) if need.name else _flag(need)


def _from_flags(args: Namespace, game: CompiledGame, needs: list[Need]) -> Items:
    by_name = {(need.kind, need.name): need for need in needs}
    items: Items = {}
    for kind, (values, _) in FACTS.items():
        for first, *rest in getattr(args, kind.replace("-", "_")):
            name, _, first = first.replace("＝", "=").rpartition("=") if "=" in values else ("", "", first)
            by_title = (need for need in needs if need.kind == kind and is_called(game, need, name))
            need = by_name.get((kind, name)) or next(by_title, None)
            if need is None:
                cause = Message(
                    "the score of {game} does not need {flag}",
                    game=Local(game.rules.ruleset.name, game.rules.ruleset.label),
                    flag=f"--{kind} {printable(name)}".rstrip(),
                )
                flags = listed(map(_form, needs))
                raise outplay.ArgumentError(with_remedy(cause, Message("it needs {flags}", flags=flags)))
            if need in items:
                raise outplay.ArgumentError(Message("{flag} is given twice", flag=_flag(need)))
            is_by_seat = need.form == "hands" and rest
            items[need] = [first, *rest] if is_by_seat else items_in(need, " ".join([first, *rest]))
    return items


def _command(args: Namespace, game: CompiledGame, items: Mapping[Need, list[str]]) -> str:
    words = ["outplay", "score", args.rules, *(word for pair in args.set for word in ("--set", pair))]
    for need, each in items.items():
        first, *rest = [worded(item_phrase(game, need, item)) for item in each or [""]]
        words += [f"--{need.kind}", f"{worded(need.title)}={first}" if need.name else first, *rest]
    return command_line(words)


def _how_seats_are_given(game: CompiledGame) -> Phrase:
    return Message(
        'The seats are 0 to {last}. For no seat or no cards, write "{none}".',
        last=game.players - 1,
        none=NO_ITEM,
    )


def _say_what_is_missing(args: Namespace, game: CompiledGame, missing: list[Need], is_all: bool) -> int:
    if not is_all:
        facts: list[Text] = [
            Message("{flag} ({about})", flag=_form(need), about=need.about) for need in missing
        ]
        raise outplay.ArgumentError(Message("the score also needs {facts}", facts=listed(facts)))
    played = example_deal(game)
    with speaking(ENGLISH) if args.json else nullcontext():
        example = _command(args, game, {need: items_of(played, need) for need in missing})
    if args.json:
        needs = [
            {"flag": f"--{need.kind}", "name": need.name or None, "about": need.about} for need in missing
        ]
        print(as_json({"needs": needs, "example": example}))
    else:
        rows = aligned([_form(need), need.about] for need in missing)
        say(
            Message(
                "To score a deal of {game}, give:",
                game=Local(game.rules.ruleset.title, game.rules.ruleset.label),
            ),
            *(Joined("", ["  ", row]) for row in rows),
            _how_seats_are_given(game),
            Message("For example: {command}", command=example),
        )
    return 2


def _from_prompts(game: CompiledGame, from_flags: Items, missing: list[Need]) -> Items:
    """All the facts. They fail to fit together only if the user has been told so and has kept every answer."""
    played, items = example_deal(game), dict(from_flags)
    say(_how_seats_are_given(game))
    for need in missing:
        example = _on_one_line(game, need, items_of(played, need))
        prompt = Message("{about} (such as {example}): ", about=Capitalized(need.about), example=example)
        while need not in items:
            if typed := _answer(game, need, prompt):
                items[need] = typed
    while True:
        try:
            reckon(game, _read_all(game, items))
            return items
        except outplay.ArgumentError as error:
            say(Capitalized(phrase_of(error)), Message("Change an answer, or press Enter to keep it."))
            at_fault = [error.need] if isinstance(error, FactError) and error.need in missing else []
        for need in dict.fromkeys([*at_fault, *missing]):
            answer = _on_one_line(game, need, items[need])
            prompt = Message("{about} (now {answer}): ", about=Capitalized(need.about), answer=answer)
            if (typed := _answer(game, need, prompt)) and typed != items[need]:
                items[need] = typed
                break
        else:
            return items


def _on_one_line(game: CompiledGame, need: Need, items: Iterable[str]) -> Phrase:
    return Joined(", " if need.form == "hands" else " ", (item_phrase(game, need, item) for item in items))


def _answer(game: CompiledGame, need: Need, prompt: Phrase) -> list[str]:
    """Asks until the answer can be read. An empty line has no items."""
    while True:
        try:
            typed = items_in(need, input(printable(worded(prompt))))
            if not any(typed):
                return []
            read(game, need, typed)
            return typed
        except FactError as error:
            say(Capitalized(phrase_of(error)))
        except (EOFError, UnicodeError):
            say("")
            raise outplay.ArgumentError(Message("no answer was given for {flag}", flag=_flag(need))) from None
