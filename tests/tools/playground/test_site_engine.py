"""The engine that the static site ships gives what the native one gives."""

import json
import os
import subprocess
import sys

import pytest
from outplay.tools.playground.dispatch import JOBS, dispatch, job

import outplay
from support import ROOT
from support.page import HOUSE
from support.questions import question_for
from support.site import SITE, Asked, run_python

pytestmark = pytest.mark.skipif(not SITE, reason="OUTPLAY_SITE names no built site")

RUN_A_MODULE = """
import contextlib, io, json, pathlib, runpy, sys

def main(argument):
    module, files = json.loads(argument)
    pathlib.Path("support").mkdir()
    for name, text in files.items():
        pathlib.Path("support", name).write_text(text)
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        runpy.run_module(module, run_name="__main__")
    return printed.getvalue()
"""

IMPORT_ALL = """
import importlib, importlib.machinery, json, pathlib, sys
import outplay.kernel

def main(_):
    packages = pathlib.Path(outplay.__file__).parents[1]
    files = (path.relative_to(packages).with_suffix("") for path in packages.rglob("*.pyc"))
    for name in (".".join(path.parts).removesuffix(".__init__") for path in files):
        if name != "yaml.cyaml":  # PyYAML tries this one, and does without it.
            importlib.import_module(name)
    loader = importlib.machinery.ExtensionFileLoader
    compiled = [name for name, module in sys.modules.items() if isinstance(getattr(module, "__loader__", 0), loader)]
    return json.dumps([outplay.kernel.is_compiled(), list(sys.modules), compiled])
"""


@pytest.fixture
def page(visit, expect):
    page = visit()
    expect(page.locator("#engine")).to_be_hidden()
    return page


def both_print(page, module):
    files = {path.name: path.read_text("utf-8") for path in (ROOT / "tests/support").glob("*.py")}
    files["__init__.py"] = "import outplay, pathlib; ROOT = pathlib.Path(outplay.__file__).parent"
    environment = os.environ | {"PYTHONPATH": str(ROOT / "tests"), "PYTHONUTF8": "1"}
    native = subprocess.check_output(
        [sys.executable, "-m", f"support.{module}"], env=environment, encoding="utf-8"
    )
    in_the_site = run_python(page, RUN_A_MODULE, json.dumps([f"support.{module}", files]))
    assert in_the_site.splitlines() == native.splitlines()
    return in_the_site


def test_deals_playouts_the_search_bot_and_the_solver_agree_in_every_game(page):
    games = both_print(page, "seeded_games").split("game: ")[1:]
    assert [game.split()[0] for game in games] == list(outplay.bundled())
    assert all("searched: " in game and ("solved: True" in game or "solved: False" in game) for game in games)


def test_verdicts_moves_matches_and_random_rulesets_agree(page):
    assert both_print(page, "transcript").startswith("compiled\n")


def test_every_module_that_is_shipped_imports_and_the_kernel_is_compiled(page):
    is_compiled, modules, compiled = json.loads(run_python(page, IMPORT_ALL))
    assert is_compiled
    assert {job(place).__module__ for place in JOBS.values()} <= set(modules)
    assert set(outplay.kernel.modules.typed()) & set(modules) == set(compiled)


FAULTY = ["extends: [", HOUSE + "  pair: {smae: 2, same: x}\n", HOUSE + "score: {total: 1 +* 2}\n"]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_job_gives_the_native_reply(visit, language):
    page = visit(locale=language)
    page.wait_for_selector("#families li")
    sound = [(name, question_for(name)) for name in JOBS] + [("lint", {"text": text}) for text in FAULTY]
    for name, question in [*sound, ("schema", None), ("rulesets/斗地主", None)]:
        status, native = dispatch(name, json.dumps(question), language=language)
        assert status == 200, (name, native)
        assert Asked(page, name, question).reply() == json.loads(native), name
