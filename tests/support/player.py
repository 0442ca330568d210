"""A person in the Play view, who knows nothing but what the replies offer."""

import random

from support.jobs import ask


class Player:
    def __init__(self, language="en", **question):
        self.language, self.question, self.earlier = language, question, []
        self.chance = random.Random(question["seed"])
        self.advance()

    def ask(self, job, **more):
        return ask(job, self.language, **self.question | more)

    def advance(self, **action):
        self.scene = self.ask("play", **action)
        self.question["turns"] = self.scene["turns"]
        return self.scene

    @property
    def hand(self):
        return {card["id"]: card["text"] for card in self.scene["hand"]}

    def ids_of(self, texts):
        return [next(n for n, held in self.hand.items() if held == text) for text in texts.split()]

    def choose(self):
        """Any answer, any of the cards that may go, or one of the first hints in any of its readings."""
        prompt, pick = self.scene["prompt"], self.chance.choice
        if choice := prompt["choice"]:
            count = self.chance.randint(1, min(choice["most"], len(choice["cards"])))
            return {"cards": self.chance.sample(choice["cards"], count)}
        if not prompt["can_play"]:
            return {"move": pick(prompt["answers"])["move"]}
        hint = pick(self.ask("play/hints", grouped=pick([True, False]))["hints"][:2])
        if not hint["cards"]:
            assert hint["move"] in [answer["move"] for answer in prompt["answers"]]
            return {"move": hint["move"]}
        readings = self.ask("play/readings", cards=hint["cards"])["readings"]
        assert hint["play"] in readings
        return {"move": pick(readings)["move"], "cards": hint["cards"]}

    def wait(self):
        """Lets the bots move until the person is asked, or the deal is over."""
        while not (self.scene["prompt"] or self.scene["ending"]):
            self.advance(bots=12)
        return self.scene

    def finish_the_deal(self):
        while not self.wait()["ending"]:
            self.advance(**self.choose(), bots=12)
        return self.scene

    def next_deal(self):
        self.earlier.append(self.scene["turns"])
        self.question |= {"carry": self.scene["carry"], "turns": []}
        return self.advance()

    def record(self):
        question = {key: value for key, value in self.question.items() if key not in ("seat", "carry")}
        return ask("play/record", **question, earlier=self.earlier)["record"]
