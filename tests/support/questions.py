"""A sound question for each of the playground's jobs."""

from dataclasses import MISSING, fields

from outplay.tools.playground.dispatch import JOBS, job

import outplay
from support.page import HOUSE

SEED = next(seed for seed in range(20) if outplay.loads(HOUSE).deal(seed).turn == 0)
VALUES = {
    "text": HOUSE + "examples:\n  - {hand: 3456, is: solo-chain}\n",
    "hand": "四五六七",
    "table": "3 4 5 6",
    "hands": ["4567 A", "2 88"],
    "seed": SEED,
    "cards": "3",
    "texts": ["对三", "3 4?"],
    "name": "a.yaml",
    "data": "//5hADoAIABiAA==",
    "wanted": ["zh-CN"],
    "number": 0,
    "control": "plays/solo-chain/least",
    "answers": {"first": ["0"]},
    "names": ["A", "B"],
    "scores": [["1", "-1"]],
}
"""A value for each field that a job cannot do without."""

MORE = {
    "judge": {"hand": "4567", "table": "3456"},
    "form/edit": {"value": "5"},
    "suggest": {"text": "extends: doudizhu\nexamples:\n  - {hand: 3456, is: solo-chain}\n"},
    "play": {"move": "bid 1", "bots": 3},
    "play/readings": {"cards": [0]},
    "score": {"text": "extends: big-two", "answers": {"out": ["0"], "cards": ["0", "1", "2", "3"]}},
    "advise": {
        "answers": {"first": ["0"], "hand": ["3456789TJQKA2 3456"]},
        "entries": ["0: bid 3", "seen: 3 T 2"],
    },
}
"""What some jobs need besides, in order to do real work."""


def kind_of_question(name):
    return job(JOBS[name]).__annotations__["question"]


def question_for(name):
    needed = [
        field.name
        for field in fields(kind_of_question(name))
        if field.name == "text" or field.default is field.default_factory is MISSING
    ]
    return {key: VALUES[key] for key in needed} | MORE.get(name, {})
