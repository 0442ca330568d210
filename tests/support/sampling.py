"""Chooses the cases of a slow test that a quick run takes. `pytest --thorough` takes them all."""

import pytest

import outplay

# Between them they have an auction, suits, wild cards, reversals, exchanges, secret partners and plays out of turn.
_GAMES_OF_A_QUICK_RUN = {"daifugo", "doudizhu", "guandan", "huangshi-510k", "tien-len"}


def only_when_thorough(case):
    """A case for `parametrize` that a quick run skips. A tuple holds the values of several parameters."""
    return pytest.param(*(case if isinstance(case, tuple) else [case]), marks=pytest.mark.thorough)


def sampled(cases, one_in):
    """Cases for `parametrize`, of which a quick run takes evenly spaced ones from the first on."""
    return [only_when_thorough(case) if index % one_in else case for index, case in enumerate(cases)]


def sampled_games():
    """The names of the bundled games for `parametrize`, of which a quick run takes a few that differ widely."""
    return [name if name in _GAMES_OF_A_QUICK_RUN else only_when_thorough(name) for name in outplay.bundled()]


def sampled_settings(settings_of, one_in):
    """As `sampled_games`, in pairs of a name and settings: each game as it is, then with `settings_of(name)`."""
    plain = [(name, {}) for name in outplay.bundled()]
    changed = [(name, settings) for name in outplay.bundled() for settings in settings_of(name)]
    return [
        *(case if case[0] in _GAMES_OF_A_QUICK_RUN else only_when_thorough(case) for case in plain),
        *sampled(changed, one_in),
    ]
