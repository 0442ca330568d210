import os
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from textwrap import dedent

import pytest
from outplay.tools import cli

import outplay

_load = cache(outplay.load)

# The tests expect English wherever they are run.
os.environ.pop("OUTPLAY_LANG", None)
os.environ["LC_MESSAGES"] = "C"


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="run every seed and row, and not only a sample")
    parser.addoption("--seeds", type=int, metavar="N", help="run thoroughly, with N times as many seeds")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """Runs a single file in this process, where it starts sooner and `-s` works."""
    files = {Path(argument.partition("::")[0]) for argument in config.args}
    return 0 if len(files) == 1 and files.pop().is_file() else None


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_setupnodes():
    """RLCard unpacks its data when it is first imported, which fails if two workers do so at once."""
    if find_spec("rlcard"):
        import_module("rlcard.games.doudizhu.utils")


def _is_thorough(config):
    return config.getoption("--thorough") or config.getoption("--seeds") is not None


def pytest_runtest_setup(item):
    if item.get_closest_marker("thorough") and not _is_thorough(item.config):
        pytest.skip("runs with --thorough")


@pytest.fixture
def seeds(pytestconfig):
    """The seeds for a property test: `count` of them, or only the first `quick` in a quick run."""

    def seeds(count, quick=None):
        if _is_thorough(pytestconfig) or quick is None:
            return range(count * (pytestconfig.getoption("--seeds") or 1))
        return range(quick)

    return seeds


@pytest.fixture
def sample(pytestconfig):
    """The rows of a table: all of them, or evenly spaced ones from the first on in a quick run."""
    return lambda rows, one_in: rows if _is_thorough(pytestconfig) else rows[::one_in]


@pytest.fixture
def landlords():
    return _load("landlords")


@pytest.fixture
def doudizhu():
    return _load("doudizhu")


@pytest.fixture
def poker_fart():
    return _load("poker-fart")


@pytest.fixture
def big_two():
    return _load("big-two")


@pytest.fixture
def played():
    """Plays some turns in a game, and returns it."""

    def played(game, *turns):
        for turn in turns:
            game.play(turn)
        return game

    return played


@pytest.fixture
def save(tmp_path, monkeypatch):
    """Writes a file in the working folder, which is a new one."""
    monkeypatch.chdir(tmp_path)

    def save(text, name="house.yaml"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else dedent(text).lstrip("\n").encode())
        return name

    return save


@pytest.fixture
def house(save):
    """Loads a ruleset from its text."""
    return lambda text, **options: outplay.load(save(text), **options)


@pytest.fixture
def refusal(house):
    """The error for a ruleset's text."""

    def refusal(text):
        with pytest.raises(outplay.RulesetError) as caught:
            house(text)
        return caught.value

    return refusal


@pytest.fixture
def run(capsys):
    """Runs a command in this process, and gives its exit status, output and errors."""

    def run(*arguments):
        try:
            status = cli.main(arguments)
        except SystemExit as stop:
            status = stop.code
        return (status, *capsys.readouterr())

    return run
