"""A person who follows a real deal with the playground's advice, and uses only what its replies offer."""

from collections import Counter, deque
from itertools import pairwise

from outplay import inner
from outplay.kernel import codes
from outplay.kernel.deal import fields
from outplay.language import words
from support.jobs import ask


class Person:
    """The true log says what this seat saw."""

    def __init__(self, name, game, seat):
        self.game, self.seat, self.deal = game, seat, inner.deal_of(game)
        self.rules, self.players = self.deal.compiled_game.rules, len(game.hands)
        dealt, places = self.deal.shuffles()[-1].dealt, self.deal.opening.carried.places
        facts = {
            "dealt": [self.after(0)],
            "first": [self.after(dealt.first)],
            "hand": [" ".join(self.rules.names.cards(dealt.piles[seat]))],
            "previous": list(map(self.after, sorted(range(self.players), key=places.__getitem__)))
            if places
            else [],
        } | {f"option:{name}": [value] for name, value in self.rules.options.items()}
        form = ask("advise/forms", rules=name)["start"]
        self.question = {"rules": name, "answers": {field["key"]: facts[field["key"]] for field in form}}
        self.to_see = deque(self._cards_to_see())
        self.reply = {"entries": []}
        self.enter()

    def after(self, seat):
        """People count the players as they finally sit."""
        order = self.game.view(self.seat).order
        return str((order.index(seat) - order.index(self.seat)) % self.players)

    def number(self, seat):
        """A seat as the record has it."""
        return self.reply["view"]["seats"][int(self.after(seat))]["number"]

    def _cards_to_see(self):
        log, flow, hand = self.deal.log, self.deal.compiled_game.flow, fields.HAND + self.seat
        for before, event in list(pairwise(log.read(first=log.deal_start)))[self.players + 3 :]:
            if event.kind == codes.CARDS_MOVED and log.audience(event.number)[1] >> self.seat & 1:
                is_a_turn = before.kind == codes.TURN_TAKEN
                is_shown = hand != event.subject == event.target and not (is_a_turn or flow.own)
                is_a_gift = (event.subject, event.target) == (fields.PASSING, hand)
                if is_shown or is_a_gift or event.subject in (fields.KITTY, fields.STOCK):
                    yield " ".join(self.rules.names.cards(event.cards))

    def _is_face_down(self, turn):
        decision = self.deal.compiled_game.flow.decisions[turn.subject]
        is_kept_back = decision.is_made_together or (
            decision.is_answered_in_secret and turn.target != self.seat
        )
        return (
            turn.seat != self.seat
            and decision.verb is words.TO_GIVE
            and is_kept_back
            and not decision.may_pass
        )

    def enter(self, *entries):
        asked = [*self.reply["entries"], *entries]
        self.reply = ask("advise", **self.question, entries=asked)
        assert not self.reply["fault"], (self.reply["fault"], asked)
        prompt = self.reply["prompt"]
        if [each["value"] for each in prompt["with_cards"]] == ["seen: "]:
            self.enter("seen: " + self.to_see.popleft())
        elif prompt["offers"] and prompt["offers"][0]["entry"].startswith("drawn"):
            draws = [f"drawn: {name}={value}" for name, value in self.rules.options.items()]
            self.enter(next(each["entry"] for each in prompt["offers"] if each["entry"] in draws))

    def follow(self):
        """Enters the turns that the seat knows of, and checks the advice before each of its own."""
        log, game = self.deal.log, self.game.copy()
        turns = log.read(codes.TURN_TAKEN, log.deal_start)
        views = []
        for _ in turns:
            game.undo()
            views.append(game.view(self.seat))
        for turn, view in zip(turns, reversed(views), strict=True):
            knows, sees = (seats >> self.seat & 1 for seats in log.audience(turn.number))
            if turn.seat == self.seat:
                self.check(view)
            if knows and not (self._is_face_down(turn) and self._was_entered_for_me(turn, turns)):
                self.take(turn, sees and not self._is_face_down(turn))

    def _was_entered_for_me(self, turn, turns):
        gifts = [each for each in turns if self._is_face_down(each)]
        return sum(entry.endswith(": give ?") for entry in self.reply["entries"]) > gifts.index(turn)

    def prompts(self, seat):
        view, after = self.reply["view"], int(self.after(seat))
        return list(
            filter(None, [view["turn"] == after and self.reply["prompt"], view["seats"][after]["prompt"]])
        )

    def take(self, turn, is_seen):
        decision = self.deal.compiled_game.flow.decisions[turn.subject]
        move = str(self.deal.action(turn.subject, turn.value, turn.cards))
        if decision.verb.answer is words.A_SEAT:
            move = f"{decision.verb.name} {self.number(turn.value)}"
        if not is_seen:
            move = f"{decision.name or decision.verb.name} ?"
        entry, prompts = f"{self.number(turn.seat)}: {move}", self.prompts(turn.seat)
        has_cards = is_seen and turn.value >= 0 and decision.verb.answer in (words.A_PLAY, words.A_CARD)
        start = f"{self.number(turn.seat)}: " + ("" if turn.cards else f"{decision.verb.name} ")
        offered = [each["entry"] for prompt in prompts for each in prompt["offers"]]
        starts = [each["value"] for prompt in prompts for each in prompt["with_cards"]]
        assert entry in offered or (has_cards and start in starts), (entry, offered, starts)
        self.enter(entry)

    def check(self, view):
        seen, prompt = self.reply["view"], self.prompts(self.seat)[0]
        assert (seen["turn"] in (0, None), seen["hand"]) == (True, list(view.hand))
        sizes = {int(self.after(seat)): size for seat, size in enumerate(view.hand_sizes)}
        assert dict(enumerate(each["cards"] for each in seen["seats"])) == sizes
        ranks = Counter(self.rules.names.card(card | codes.NO_SUIT) for card in inner.cards_of(view.unseen))
        assert {each["rank"]: each["count"] for each in seen["unseen"] if each["count"]} == ranks
        if seen["turn"] == 0 and inner.knowledge_of(view).deal.decision.verb.answer is not words.A_SEAT:
            advised, hints = (
                {each["entry"].partition(": ")[2] for each in prompt["offers"]},
                set(map(str, view.hints())),
            )
            assert advised == hints or (advised < hints and len(advised) >= 30)
