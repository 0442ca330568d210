import asyncio
import json
import os
from contextlib import closing

import pytest
from outplay.tools.playground import bounds, server
from outplay.tools.playground.guards import Guards

from support.playground import Playground

QUESTION = {"rules": "doudizhu", "hand": "3"}


def test_it_listens_on_this_machine_alone():
    with server.listen(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


@pytest.mark.parametrize("path", ["/", "/api/file", "/page/main.js"])
@pytest.mark.parametrize("host", ["other.test", "localhost.other.test", "127.0.0.1@other.test", ""])
def test_a_foreign_host_header_is_refused(bare, path, host):
    status, refusal = bare.request("GET", path, headers={"Host": host})
    assert (status, refusal["cause"]) == (403, "foreign-host")


@pytest.mark.parametrize("origin", ["http://other.test", "null", "http://127.0.0.1:1", "http://127.0.0.1"])
def test_a_foreign_origin_header_is_refused(bare, origin):
    status, refusal = bare.request("POST", "/api/evaluate", QUESTION, {"Origin": origin})
    assert (status, refusal["cause"]) == (403, "foreign-origin")


def test_its_own_page_may_ask_under_either_name(bare):
    for host in (f"localhost:{bare.port}", f"127.0.0.1:{bare.port}"):
        assert (
            bare.request("POST", "/api/evaluate", QUESTION, {"Host": host, "Origin": f"http://{host}"})[0]
            == 200
        )
    assert "default-src 'self'" in bare.headers["Content-Security-Policy"]


def test_what_a_form_can_send_is_refused(bare):
    status, refusal = bare.request("POST", "/api/evaluate", QUESTION, {"Content-Type": "text/plain"})
    assert (status, refusal["cause"]) == (415, "not-json")


@pytest.mark.parametrize("chunked", [False, True])
def test_a_large_body_is_refused(bare, chunked):
    body = b" " * (bounds.BODY_BYTES + 1)
    with closing(bare.connect()) as connection:
        connection.request(
            "POST", "/api/lint", iter([body]) if chunked else body, {"Content-Type": "application/json"}
        )
        response = connection.getresponse()
        assert (response.status, json.load(response)["cause"]) == (413, "too-large")


def test_a_body_that_never_comes_is_given_up_on(monkeypatch):
    monkeypatch.setattr(bounds, "BODY_SECONDS", 0)
    sent = []

    async def send(message):
        sent.append(message)

    scope = {"type": "http", "method": "GET", "headers": [(b"host", b"localhost")]}
    asyncio.run(Guards(None)(scope, asyncio.Queue().get, send))
    assert sent[0]["status"] == 408


@pytest.mark.parametrize(
    "path", ["/page/../app.py", "/page/%2e%2e/app.py", "/private.yaml", "/docs", "/redoc"]
)
def test_nothing_but_the_page_is_served(bare, path):
    assert bare.request("GET", path)[0] == 404


@pytest.mark.parametrize(
    "template",
    [
        "extends: private",
        "extends: ./private.yaml",
        '{"\\x65xtends": "FOLDER/private.yaml"}',
        "extends: privat",
    ],
)
def test_posted_text_extends_bundled_games_only(bare, template):
    text = template.replace("FOLDER", str(bare.folder))
    [problem] = bare.ask("lint", text=text)["problems"]
    assert (problem["code"], problem["line"]) == ("unknown-ruleset", 1)
    assert "private" not in problem["remedy"]
    questions = [(path, {"text": text}) for path in ("outline", "sheet", "chart", "diff")]
    for path, question in [*questions, ("diff", {"rules": "doudizhu", "against_text": text})]:
        status, refusal = bare.request("POST", f"/api/{path}", question)
        assert status == 422
        assert "is no bundled game" in refusal["error"]


def test_a_name_is_never_a_path(bare):
    refusals = [
        bare.request("POST", "/api/outline", {"rules": "private.yaml"}),
        bare.request("POST", "/api/diff", {"rules": "doudizhu", "against": "private.yaml"}),
        bare.request("GET", "/api/rulesets/private.yaml"),
    ]
    assert [(status, refusal["cause"]) for status, refusal in refusals] == [(422, "unknown-ruleset")] * 3


def test_a_file_reaches_its_own_parents_and_saving_cannot_add_one(tmp_path):
    (tmp_path / "ours").mkdir()
    (tmp_path / "ours/house.yaml").write_text("extends: ../club.yaml\n")
    (tmp_path / "club.yaml").write_text("extends: doudizhu\n")
    (tmp_path / "private.yaml").write_text("extends: doudizhu\n")
    with Playground(tmp_path, os.path.join("ours", "house.yaml")) as playground:
        file = playground.get("file")
        assert playground.ask("evaluate", text=file["text"], hand="3456")["readings"] == []
        (tmp_path / "club.yaml").write_text(
            "extends: doudizhu\ncombinations: {solo-chain: {length: 4..}}\nx: 1"
        )
        [problem] = playground.ask("lint", text=file["text"])["problems"]
        assert (problem["file"], problem["layer"], problem["line"]) == ("club.yaml", 1, 3)
        (tmp_path / "club.yaml").write_text("extends: doudizhu\ncombinations: {solo-chain: {length: 4..}}\n")
        assert playground.ask("evaluate", text=file["text"], hand="3456")["readings"]
        assert playground.ask("diff", text=file["text"]) == {"against": "club", "sections": []}

        other = "extends: ../private.yaml\n"
        assert playground.request("PUT", "/api/file", {"text": other, "version": file["version"]})[0] == 200
        assert playground.request("POST", "/api/outline", {"text": playground.get("file")["text"]})[0] == 422
