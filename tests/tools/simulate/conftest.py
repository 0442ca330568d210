import json
import sys

import pytest

BOTS = """
import os, random, sys, time
from hashlib import sha256
import outplay
from outplay.tools.simulate.batches import SECONDS

def first(view):
    return view.legal_moves()[0]

def chatty(view):
    print("thinking")
    return random.choice(view.legal_moves())

class Seeded:
    def __init__(self, seed):
        self.random = random.Random(seed)
    def __call__(self, view):
        return self.random.choice(view.legal_moves())

def lost(view):
    raise LookupError(view.seat)

def misspells(view):
    return "?"

def passive(view):
    return "pass"

SIXTH = outplay.load("landlords").deal(int.from_bytes(sha256(b"0 5 deal").digest()[:8]))

def in_the_sixth_deal(act):
    return lambda view: act() if str(view.hand) == str(SIXTH.hands[0]) else first(view)

def stay():
    print("stuck in", os.getpid(), flush=True)
    time.sleep(600)

def slowly(bot):
    # Each deal outlasts a batch, so that it is handed in by itself.
    def slow(view):
        if not view.history:
            time.sleep(SECONDS + 0.01)
        return bot(view)
    return slow

raises = in_the_sixth_deal(lambda: 1 / 0)
exits = in_the_sixth_deal(sys.exit)
passes = in_the_sixth_deal(lambda: "pass")
forgets = in_the_sixth_deal(lambda: None)
dies = slowly(in_the_sixth_deal(lambda: os._exit(9)))
hangs = slowly(in_the_sixth_deal(stay))
"""


@pytest.fixture
def own_bots(save, monkeypatch):
    """The module `own` in the working folder."""
    save(BOTS, "own.py")
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield
    sys.modules.pop("own", None)


@pytest.fixture
def simulate(run):
    """The JSON of a run that must succeed."""

    def simulate(*arguments):
        status, output, errors = run("simulate", "--json", "--workers", "1", *arguments)
        assert (status, errors) == (0, "")
        return json.loads(output)

    return simulate
