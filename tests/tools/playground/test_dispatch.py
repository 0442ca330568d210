"""The jobs, run in this process with no server."""

import json
import re
import subprocess
import sys

import pytest
from outplay.tools.playground.dispatch import dispatch

import outplay
from outplay.messages import speaking
from support.bracketed import Bracketed

# It has no name of two letters in a row, so that any such word in a reply is the playground's own.
TINY = """
name: g
deck: {ranks: 3 4 5 6, copies: 2}
combinations: {s: {same: 1}, p: {same: 2}}
play: {players: 2, deal: {each: 4}, first: 0}
score: {total: 1}
"""
GAME = {"text": TINY, "seed": 1}


def ask(name, question):
    status, body = dispatch(name, json.dumps(question))
    return status, json.loads(body)


@pytest.mark.parametrize(
    ("name", "question"),
    [
        ("compare", {"rules": "doudizhu", "hand": "4", "table": "3"}),
        ("compare", {"rules": "doudizhu", "hand": "0", "table": "3"}),
        ("lint", {}),
    ],
)
def test_a_job_answers_as_its_route_does(bare, name, question):
    assert ask(name, question) == bare.request("POST", f"/api/{name}", question)


def test_the_bundled_games_need_no_question():
    catalogue, starts = ask("rulesets", None)[1], ask("rulesets/big-two", None)[1]
    assert {"name": "big-two", "title": "Big Two", "players": 4} in catalogue["rulesets"]
    assert sorted(name for family in catalogue["families"] for name in family["games"]) == sorted(
        outplay.bundled()
    )
    assert "extends: big-two" in starts["variant"]
    assert starts["bare"] == "format: 1\ntitle: Big Two at our table\nextends: big-two\n"


@pytest.mark.parametrize(
    ("name", "body", "status", "words"),
    [
        ("nothing", "{}", 404, 'no job \\"nothing\\"'),
        ("lint", '{"a": ', 400, "expecting value at character 7"),
        ("lint", "[]", 400, "the body: this is not the kind of value"),
        pytest.param("lint", "[" * 100_000, 400, "nested too deeply", id="deep"),
    ],
)
def test_an_unknown_job_or_a_body_that_is_no_json_is_refused(name, body, status, words):
    answer = dispatch(name, body)
    assert (answer.status, words in answer.body) == (status, True)


@pytest.mark.parametrize(
    ("name", "question", "error"),
    [
        ("lint", {"z": 1}, '"z": there is no such field'),
        ("play", {"text": TINY}, '"seed": this field is required'),
        ("play", GAME | {"seat": -1}, '"seat": this must be at least 0'),
        ("play", GAME | {"bots": 13}, '"bots": this must be at most 12'),
        ("play", GAME | {"cards": [0, 1000]}, '"cards.1": this must be less than 1000'),
        ("play", GAME | {"seat": True}, '"seat": this is not the kind of value that belongs here'),
        ("play", GAME | {"match": True, "carry": {}}, '"carry.played": this field is required'),
        ("piles", {"text": TINY, "texts": [""] * 65}, '"texts": this has more than the limit of 64 items'),
        ("lint", {"rules": "a" * 201}, '"rules": string should have at most 200 characters'),
        ("lint", {"text": "\ud800"}, '"text": this text is not valid Unicode'),
    ],
)
def test_a_question_is_held_to_its_types_and_bounds_with_or_without_the_server(bare, name, question, error):
    assert ask(name, question) == (400, {"error": error, "cause": "bad-request"})
    assert bare.request("POST", f"/api/{name}", question)[0] == 400


def test_a_fault_in_a_job_is_a_refusal_and_its_traceback_is_printed(monkeypatch, capsys):
    monkeypatch.setattr("outplay.tools.playground.jobs.outline.rules_of", lambda *_: 1 / 0)
    status, refusal = ask("outline", {"rules": "doudizhu"})
    assert (status, refusal["cause"]) == (500, "internal")
    assert "ZeroDivisionError" in capsys.readouterr().err


def test_the_jobs_import_neither_pydantic_nor_the_server_nor_the_pool():
    program = "from outplay.tools.playground.dispatch import JOBS, job; list(map(job, JOBS.values()))"
    program += "; import sys; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "outplay.tools.playground.jobs.solve" in modules
    assert not {"pydantic", "fastapi", "starlette", "uvicorn", "outplay.tools.pool"} & set(modules)


def strings(value):
    if isinstance(value, dict | list):
        return [
            text for part in (value.values() if isinstance(value, dict) else value) for text in strings(part)
        ]
    return [value] if isinstance(value, str) else []


@pytest.mark.parametrize(
    ("name", "question", "pick"),
    [
        ("evaluate", {"text": TINY, "hand": "34"}, lambda reply: reply["reason"]),
        ("compare", {"text": TINY, "hand": "3", "table": "4"}, lambda reply: reply["reason"]),
        ("lint", {"text": TINY + "z: 1"}, lambda reply: reply["problems"][0]["message"]),
        ("lint", {"text": "extends: ./z"}, lambda reply: reply["problems"][0]["remedy"]),
        ("sheet", {"text": TINY}, lambda reply: reply["sections"]),
        (
            "diff",
            {"rules": "doudizhu", "against": "landlords"},
            lambda reply: reply["sections"][0]["heading"],
        ),
        ("game/readings", GAME | {"cards": "35"}, lambda reply: reply["reason"]),
        ("game/hint", GAME | {"seat": 1}, lambda reply: reply["error"]),
        ("game", GAME | {"seat": 2}, lambda reply: reply["error"]),
        ("game", GAME | {"turns": ["7"]}, lambda reply: reply["error"].replace("turns[0]", "")),
        ("evaluate", {"text": TINY, "hand": "7"}, lambda reply: reply["error"]),
        ("evaluate", {"hand": "3"}, lambda reply: reply["error"]),
    ],
)
def test_what_people_read_is_in_their_language(name, question, pick):
    with speaking(Bracketed()):
        shown = " ".join(strings(pick(ask(name, question)[1])))
    assert "⟦" in shown
    assert set(re.findall("[A-Za-z]{2,}", shown)) <= {"total"}  # the name of the score's last term
