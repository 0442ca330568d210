"""Reads `play`."""

from outplay import limits
from outplay.document import numbers
from outplay.document.nodes import Node, Table, Text, words
from outplay.language import reserved
from outplay.messages import Message, Plural, listed, quoted
from outplay.model.decks import DeckReader
from outplay.model.fields import Fields, check_name, entries, text, truth
from outplay.model.formula_reader import FormulaReader
from outplay.model.play import Auction, Holder, PlayRules, Team
from outplay.model.triggers import read_triggers
from outplay.problems import Fault, Findings, Place, fault, latest

_ROLES = ("declarer", "others")


class PlayReader:
    def __init__(self, node: Node, cards: DeckReader, formulas: FormulaReader, findings: Findings) -> None:
        self._fields = Fields(node, '"play"', findings)
        self._cards = cards
        self._formulas = formulas
        self._findings = findings
        self._players_node = self._fields.need("players", "players: 4")
        self._players = numbers.number(self._players_node, least=2)
        if self._players > limits.PLAYERS:
            message = Message("this is more than the limit of {limit} players", limit=limits.PLAYERS)
            raise fault("too-large", message, self._players_node.place, Message("use fewer"))

    def read(self) -> PlayRules:
        fields = self._fields
        deal = Fields(fields.need("deal", "deal: {each: 13}"), '"deal"', self._findings)
        kitty = deal.get("kitty", lambda node: numbers.number(node, least=0), 0)
        aside = deal.get(
            "aside", lambda node: None if text(node) == "rest" else numbers.number(node, least=0), 0
        )
        deal.need("each", "{each: 13}")
        shares = deal.get("each", lambda node: self._shares(node, kitty + (aside or 0)), ())
        play = PlayRules(
            players=self._players,
            shares=shares,
            kitty=kitty,
            aside=max(0, len(self._cards.deck.cards()) - sum(shares) - kitty) if aside is None else aside,
            show_kitty=deal.get("show-kitty", truth, False),
            teams=fields.get("teams", self._teams, ()),
            first=fields.get("first", self._first, 0),
            auction=fields.get("auction", self._auction, None),
            passing=fields.get("passing", text, "free"),
            heir=fields.get("heir", text, "next"),
            ends=fields.get("ends", text, "first-out"),
            points=fields.get("points", self._points, ()),
            shows_card=fields.get("partner", text, None) is not None,
            forbid=fields.get("forbid", self._formulas.named, ()),
            must=fields.get("must", self._formulas.named, ()),
            out_of_turn=self._formulas.optional(fields, "out-of-turn"),
            triggers=fields.get(
                "triggers", lambda node: read_triggers(node, self._formulas, self._findings), ()
            ),
            place=fields.table.key,
            deal_place=self._blame(deal.table.key),
        )
        deal.finish()
        fields.finish()
        if len(play.forbid) + len(play.must) > limits.FILTERS:
            message = Message(
                'there are more than the limit of {limit} rules under "forbid" and "must"',
                limit=limits.FILTERS,
            )
            raise fault(
                "too-large", message, (*play.forbid, *play.must)[-1].place, Message('join some with "or"')
            )
        if play.shows_card:
            self._check_partner(play, fields.entries["partner"].key)
        return play

    def _check_partner(self, play: PlayRules, place: Place) -> None:
        if not any(team.seats == "declarer" for team in play.teams):
            remedy = Message('write "{example}"', example="teams: {NAME: declarer, NAME: others}")
            raise fault(
                "conflicting-keys",
                Message(
                    '"partner: shown-card" needs a team for the declarer and their partner, and there is none'
                ),
                place,
                remedy,
            )
        if not self._cards.deck.suits:
            raise fault(
                "not-in-deck",
                Message("a shown card needs a suit, and this deck has none"),
                place,
                Message('add "suits" to the deck'),
            )
        if play.auction and play.auction.all_pass != "no-bid":
            message = Message(
                "only a declarer without a bid shows a card, and this auction always ends in one"
            )
            raise fault("conflicting-keys", message, place, Message('give the auction "all-pass: no-bid"'))

    def _blame(self, place: Place) -> Place:
        """This place, unless a variant has changed the number of players since."""
        return latest(place, self._players_node.key)

    def _shares(self, node: Node, kept_back: int) -> tuple[int, ...]:
        if isinstance(node, Text) and node.value == "all":
            each, extra = divmod(max(0, len(self._cards.deck.cards()) - kept_back), self._players)
            return tuple(max(1, each + (seat < extra)) for seat in range(self._players))
        shares = tuple(numbers.number(word) for word in words(node))
        if len(shares) not in (1, self._players):
            message = Plural(
                "the deal has {count:,} hand for {players} players",
                "the deal has {count:,} hands for {players} players",
                len(shares),
                players=self._players,
            )
            raise fault(
                "bad-seat",
                message,
                self._blame(node.key),
                Message('give "each" one number, or one for every seat'),
            )
        return shares * (self._players // len(shares))

    def _seat(self, node: Node) -> int:
        seat = numbers.number(node, least=0)
        if seat >= self._players:
            remedy = Message("the seats are 0 to {last}", last=self._players - 1)
            raise fault(
                "bad-seat", Message("there is no seat {seat}", seat=seat), self._blame(node.place), remedy
            )
        return seat

    def _teams(self, node: Node) -> tuple[Team, ...]:
        if not isinstance(node, Table):
            raise Fault
        teams = []
        for name, seats in entries(node).items():
            check_name(name, seats, reserved.OF_GROUPS)
            is_role = isinstance(seats, Text) and seats.value in _ROLES
            teams.append(Team(name, text(seats) if is_role else tuple(sorted(map(self._seat, words(seats))))))
        roles = sorted(team.seats for team in teams if isinstance(team.seats, str))
        seated = sorted(seat for team in teams if not isinstance(team.seats, str) for seat in team.seats)
        if roles and (tuple(roles) != _ROLES or len(teams) > 2):
            message = Message('teams by role are exactly two: "declarer" and "others"')
            raise fault(
                "bad-seat",
                message,
                node.key,
                Message("delete the other teams with null, or give every team seats"),
            )
        if (
            teams
            and not roles
            and (seated != list(range(self._players)) or not all(team.seats for team in teams))
        ):
            message = Message("these teams have the seats {seats}", seats=listed(map(str, seated)))
            remedy = Message("put each seat from 0 to {last} in exactly one team", last=self._players - 1)
            if old := [name for name, seats in entries(node).items() if seats.key.layer < node.key.layer]:
                remedy = Message(
                    "put each seat from 0 to {last} in exactly one team, "
                    "and delete with null any inherited team that you replace ({teams})",
                    last=self._players - 1,
                    teams=listed(old),
                )
            raise fault("bad-seat", message, self._blame(node.key), remedy)
        return tuple(teams)

    def _first(self, node: Node) -> int | Holder | None:
        if not isinstance(node, Table):
            return None if text(node) == "random" else self._seat(node)
        fields = Fields(node, '"first"', self._findings)
        holder = fields.need("holder", "{holder: CARD}")
        if self._cards.count(holder) != 1:
            raise fault(
                "wrong-type",
                Message("{text} is not one card", text=quoted(text(holder))),
                holder.place,
                Message("name one"),
            )
        card = next(iter(self._cards.card_set(holder)), None)
        tie = fields.get("tie", text, "first-dealt")
        fields.finish()
        return Holder(card if card is not None and self._cards.deck.supply[card] else None, tie)

    def _auction(self, node: Node) -> Auction:
        fields = Fields(node, '"auction"', self._findings)
        bids = numbers.span(given := fields.need("bids", "{bids: 1..3}"))
        if bids.high is None:
            raise fault(
                "wrong-type",
                Message("the bids need a highest one"),
                given.place,
                Message("write a range such as 1..3"),
            )
        all_pass = fields.get("all-pass", text, "redeal")
        calls, turns = fields.get("calls", text, "numbers"), fields.get("turns", text, "free")
        fields.finish()
        return Auction(bids, all_pass, calls, turns)

    def _points(self, node: Node) -> tuple[tuple[int, int], ...]:
        if not isinstance(node, Table):
            raise Fault
        points: dict[int, int] = {}
        for ranks, value in sorted(entries(node).items(), key=lambda entry: entry[1].key.layer):
            with self._findings:
                worth = numbers.number(value, least=0)
                points |= dict.fromkeys(
                    self._cards.ranks(Text(value=ranks, place=value.key, key=value.key)), worth
                )
        return tuple(sorted((rank, worth) for rank, worth in points.items() if worth))
