"""Every job is asked questions that have the right types and the wrong values. None may make it fail."""

import json
import random
from dataclasses import fields, is_dataclass
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

import pytest
from outplay.tools.playground.dispatch import JOBS, dispatch

from support.jobs import ask
from support.questions import kind_of_question, question_for

NUMBERS = [-(10**30), -1, 0, 1, 2, 3, 7, 8, 53, 255, 999, 2**31, 2**53 - 1, 10**18, 10**30]
TEXTS = [
    *("", " ", "\0", "\n", "\ud800", "\u202e", "🃏", "{x}", "%s", "?", "？ 3", "²", "٣", "一", "../x"),
    *("-", "none", "null", "true", "0", "1", "2", "3", "9", "-1", "1/3", "0.5", "9" * 30, "3 " * 2000),
    *("33", "3S", "X", "2*", "3 as solo", "pass", "bid 9", "give 3", "3 @0", "pass @1,2"),
    *("0: pass", "1: 3", "9: 3", "0: ", "1: give ?", "seen: ", "seen: 3", "hand 1: 3", "hand 9: 3"),
    *("drawn: =", "drawn: wild=3", "up", "title", "play/players", "ladders/bombs"),
]
PLAYS = "deck: {ranks: 3 4 5 6 7, copies: 4}\ncombinations: {one: {same: 1}}\n"
DEALS = [
    f"play: {{players: {players}, deal: {{each: {each}}}}}\n" for players, each in ((2, 1), (8, 2), (3, 9))
]
RULES = [
    *("", "[", "a: b", "extends: nothing", PLAYS, PLAYS + DEALS[0]),
    *(PLAYS + deal + "score: {total: place, zero-sum: false}" for deal in DEALS),
    PLAYS + DEALS[0] + "score: {total: 1 / (place - 1)}",
    "deck: {ranks: 3 4}\nscore: {total: 0}\n" + DEALS[0],
    "extends: doudizhu\nplay: null\nscore: null",
    *(f"extends: {game}" for game in ("doudizhu-laizi", "guandan", "president", "red-ten")),
]


def odd(annotation, sound, rng):
    """A value of this type. It is often the sound one with a single part changed."""
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        return odd(rng.choice([part for part in parts if part is not NoneType]), sound, rng)
    if origin is Annotated:
        return odd(parts[0], sound, rng)
    if origin is Literal:
        return rng.choice(parts)
    if is_dataclass(annotation):
        field, sound = rng.choice(fields(annotation)), sound or {}
        value = rng.choice(RULES) if field.name == "text" else odd(field.type, sound.get(field.name), rng)
        return sound | {field.name: value}
    if origin is dict:
        key = rng.choice([*(sound or ()), *(sound or ()), rng.choice(TEXTS)])
        changed = (sound or {}) | {key: odd(parts[1], (sound or {}).get(key), rng)}
        return rng.choice(
            [changed, changed, {other: value for other, value in changed.items() if other != key}]
        )
    if origin is list:
        items = sound or []
        at = rng.randint(0, len(items))
        item = odd(parts[0], next(iter(items[at:]), None), rng)
        changed = [*items[:at], item, *items[at + 1 :]]
        return rng.choice(
            [changed, changed, changed, items[:at], items[::-1], items * 2, [item] * rng.choice([9, 70])]
        )
    if annotation is str:
        text = rng.choice(TEXTS)
        return rng.choice([text, text, f"{sound or ''}{text}"])
    return rng.choice(NUMBERS if annotation is int else [False, True])


def sound_questions(name):
    """The usual one and, where a job can take one, a question about a match or a deal that is under way."""
    yield question_for(name)
    if "carry" in kind_of_question(name).__dataclass_fields__:
        game, ending = {"text": "extends: guandan"}, {"answers": {"out": ["1", "3"]}}
        game["carry"] = ask("score", **game, **ending)["match"]["carry"]
        if name.startswith("play"):
            game |= {"seed": 1, "match": True}
            game["seat"] = ask("play", **game)["turn"]
        yield game | {"score": ending, "play/readings": {"cards": [0]}}.get(name, {})
    if name == "advise":
        answers = {"hand": ["3 44 X"], "declarer": ["1"], "counts": ["0", "5", "2"], "table": ["3"]}
        yield {"text": "extends: doudizhu", "is_under_way": True, "answers": answers, "entries": ["0: 4"]}


def odd_questions(name, seed, count):
    rng = random.Random(f"{name} {seed}")
    for sound in sound_questions(name):
        assert not ask(name, **sound).get("fault")
        yield from (odd(kind_of_question(name), sound, rng) for _ in range(count))


@pytest.mark.parametrize("name", JOBS)
def test_an_odd_question_gets_a_reply_or_a_short_refusal(name, seeds):
    for seed in seeds(10, quick=1):
        for question in odd_questions(name, seed, 12):
            status, body = dispatch(name, json.dumps(question), language=["en", "zh"][seed % 2])
            assert status in (200, 400, 422), question
            assert status == 200 or 0 < len(json.loads(body.encode())["error"]) < 1000, question


@pytest.mark.thorough
@pytest.mark.parametrize("name", JOBS)
def test_the_server_refuses_just_what_a_browser_does(bare, name):
    for question in odd_questions(name, -1, 8):
        status, reply = bare.request("POST", f"/api/{name}", question)
        answer = dispatch(name, json.dumps(question))
        assert (status, reply.get("cause")) == (answer.status, json.loads(answer.body).get("cause")), question
