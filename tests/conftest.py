from functools import cache
from textwrap import dedent

import pytest
from outplay.tools import cli

import outplay

_load = cache(outplay.load)


def pytest_addoption(parser):
    parser.addoption("--seeds", type=int, default=1, help="multiply the number of random rulesets by this")


@pytest.fixture
def seeds(request):
    """The seeds for a property test that usually takes `count` of them."""
    return lambda count: range(count * request.config.getoption("--seeds"))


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
