import re
import sys

import pytest
from outplay.tools.playground import bounds

from support import ROOT
from support.playground import Playground


def test_a_missing_extra_is_named_with_its_install_command(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "fastapi", None)
    status, output, errors = run("playground")
    assert (status, output) == (2, "")
    assert "fastapi is not installed" in errors
    assert 'pip install ".[playground]"' in errors


@pytest.mark.parametrize(
    ("arguments", "words"),
    [(["huose.yaml"], 'did you mean "house.yaml"?'), (["."], "is a folder"), (["--port", "70000"], "--port")],
)
def test_unusable_arguments_are_named(run, save, arguments, words):
    save("extends: doudizhu")
    status, _, errors = run("playground", *arguments)
    assert status == 2
    assert words in errors


def test_a_port_in_use_is_named(run, bare):
    status, _, errors = run("playground", "--port", str(bare.port))
    assert status == 2
    assert f"port {bare.port}: address already in use; choose another with --port" in errors
    assert "address" not in run("playground", "--port", str(bare.port), "--lang", "zh")[2].lower()


def test_a_bundled_name_gives_a_text_to_start_from_and_no_file(tmp_path):
    with Playground(tmp_path, "big-two") as playground:
        file = playground.get("file")
        status, refusal = playground.request("PUT", "/api/file", {"text": "", "version": ""})
    assert ("title: Big Two" in file["text"], file["version"]) == (True, None)
    assert (status, refusal["cause"]) == (409, "no-file")


def test_the_manual_states_every_bound_and_route(bare):
    page = (ROOT / "docs/playground-api.md").read_text(encoding="utf-8")
    stated = re.findall(r"^\| `([A-Z_]+)` \| ([\d,]+) \|", page, re.M)
    assert dict(stated) == {name: f"{value:,}" for name, value in vars(bounds).items() if name.isupper()}
    paths = bare.get("openapi.json")["paths"]
    routes = {f"{method.upper()} {path}" for path, methods in paths.items() for method in methods}
    assert routes == set(re.findall(r"`((?:GET|PUT|POST) /api/[^`.]+)`", page))
