"""Makes a game of a record, checking every line."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from outplay.document import files
from outplay.errors import (
    ArgumentError,
    IllegalMoveError,
    IllegalTurnError,
    OutplayError,
    RecordError,
    RulesetError,
)
from outplay.evaluate.compiled import Compiled, without
from outplay.evaluate.plays import Play, play_of
from outplay.game import openings
from outplay.game.game import Game
from outplay.game.meaning import fingerprint_of
from outplay.game.openings import Deal, Opening
from outplay.game.rulebook import Rulebook, duel_rulebook_of, rulebook_of
from outplay.kernel.core import NO_SUIT
from outplay.kernel.flow import Phase
from outplay.loading import compile_source, open_ruleset
from outplay.model.play import Holder
from outplay.notation.customs import bid_in
from outplay.phrases import counted, quoted, suggestion
from outplay.records.lines import Line, WrittenDeal, WrittenRecord

_STARTS = ("deal", "position", "duel")


class Replayer:
    def __init__(self, record: WrittenRecord, file: str, folder: str) -> None:
        """A ruleset file is looked for relative to `folder`."""
        self._record = record
        self._file = file
        self._folder = folder
        self._top = record.heading["format"]

    @contextmanager
    def _at(self, line: Line) -> Iterator[None]:
        """Gives an error the place of this line, unless it has a better one."""
        try:
            yield
        except IllegalMoveError as error:
            raise IllegalTurnError(str(error), self._file, line.number, error.cause) from None
        except (RecordError, RulesetError):
            raise
        except OutplayError as error:
            raise RecordError(str(error), self._file, line.number) from None

    def _need(self, keys: dict[str, Line], key: str, near: Line, example: str) -> Line:
        if key not in keys:
            raise RecordError(f'the line "{key}: {example}" is missing', self._file, near.number)
        return keys[key]

    def _number(self, line: Line, name: str, least: int, most: int) -> int:
        with self._at(line):
            value = int(line.value) if line.value.isdecimal() and len(line.value) <= 20 else line.value
            return openings.whole_number(value, name, least, most)

    def replay(self, given: Compiled | None) -> Game:
        heading, deals = self._record.heading, self._record.deals
        start = heading.get("start", self._top._replace(value="deal"))
        kind = start.value.lower()
        with self._at(start):
            if kind not in _STARTS:
                raise ArgumentError(f"a record cannot start from {quoted(kind)}; {suggestion(kind, _STARTS)}")
        rules = given or self._rules()
        book = duel_rulebook_of(rules) if kind == "duel" else rulebook_of(rules)
        if (line := heading.get("fingerprint")) and line.value.lower() not in ("", fingerprint_of(book)):
            message = f"the rules of {rules.ruleset.name} have changed in meaning since this record was made"
            if given:
                message = (
                    f"the rules given ({rules.ruleset.name}) differ in meaning from those of this record"
                )
            raise RecordError(f"{message}; to use them anyway, delete this line", self._file, line.number)
        if not deals:
            self._need({}, "hand 0", self._top, "CARDS")
        if kind == "deal":
            seed = self._number(heading["seed"], "the seed", 0, 2**64 - 1) if "seed" in heading else None
            game = Game(book, Opening("deal", tuple(self._deal(book, deal) for deal in deals), seed))
        else:
            game = Game(book, self._position(book, deals[0]))
        for index, deal in enumerate(deals):
            self._check_deal_is_due(game, index, next(iter(deal.keys.values())))
            for turn in deal.turns:
                self._take_turn(game, index, turn)
        return game

    def _rules(self) -> Compiled:
        line = self._need(self._record.heading, "rules", self._top, "NAME")
        path = os.path.normpath(os.path.join(self._folder, line.value))
        with self._at(line):
            if line.value not in files.bundled_paths() and os.path.exists(path) and not os.path.isfile(path):
                raise ArgumentError(f"{quoted(path, len(path))} is not a ruleset file")
            source = open_ruleset(line.value if line.value in files.bundled_paths() else Path(path))
        settings = {}
        for setting in self._record.settings:
            name, equals, value = setting.value.partition("=")
            with self._at(setting):
                if not equals or name.strip() in settings:
                    raise ArgumentError('each option is set once, as "set: KEY=VALUE"')
            settings[name.strip()] = value
        with self._at(next(iter(self._record.settings), line)):
            return compile_source(source, settings, None)

    def _piles(self, book: Rulebook, deal: WrittenDeal) -> list[Play]:
        """Each seat's hand, and then the kitty if it is given."""
        near = next(iter(deal.keys.values()))
        names = [f"hand {seat}" for seat in range(book.players)]
        for key, line in deal.keys.items():
            if key.startswith("hand") and key not in names:
                raise RecordError(
                    f"the seats of this game are 0 to {book.players - 1}", self._file, line.number
                )
        piles: list[Play] = []
        for name in [*names, *(["kitty"] if "kitty" in deal.keys else [])]:
            with self._at(line := self._need(deal.keys, name, near, "CARDS")):
                piles.append(openings.pile_of(book.rules.without_dialect(), line.value))
                openings.check_one_deck(book.rules, piles)
        return piles

    def _refuse(self, deal: WrittenDeal, keys: tuple[str, ...], cause: str) -> None:
        for key in keys:
            if key in deal.keys:
                raise RecordError(f'"{key}" {cause}', self._file, deal.keys[key].number)

    def _deal(self, book: Rulebook, deal: WrittenDeal) -> Deal:
        rules, flow, near = book.rules, book.plan.flow, next(iter(deal.keys.values()))
        remedy = 'to begin in the middle of a deal, add "start: position" above the hands'
        self._refuse(deal, ("declarer", "bid", "table", "played-by"), f"belongs to a position; {remedy}")
        piles = [pile.cards for pile in self._piles(book, deal)]
        if len(piles) == book.players:
            deck = (
                rules.deck.cards()
                if rules.suited_ranks
                else bytes(card | NO_SUIT for card in rules.deck.cards())
            )
            rest = without(deck, b"".join(piles))
            piles.append(rest if len(rest) == flow.kitty else b"")
        names = [*(f"hand {seat}" for seat in range(book.players)), "kitty"]
        for name, cards, share in zip(names, piles, (*flow.shares, flow.kitty), strict=True):
            if len(cards) != share:
                line = self._need(deal.keys, name, near, "CARDS")
                advice = "check for a card left out or added" if abs(len(cards) - share) < 3 else remedy
                message = f"{name} has {counted(len(cards), 'card')}, and the rules deal it {share}; {advice}"
                raise RecordError(message, self._file, line.number)
        with self._at(deal.keys.get("kitty", near)):
            for cards in piles[:-1] if piles[-1] else ():
                openings.pile_of(rules, rules.hand(bytes(sorted(cards + piles[-1]))))
        seats = _may_be_first(book, piles[:-1])
        if "first" not in deal.keys and len(seats) == 1:
            return Deal(tuple(piles), seats[0])
        line = self._need(deal.keys, "first", near, "SEAT")
        first = self._number(line, "the first seat", 0, book.players - 1)
        if first not in seats:
            message = f"by the rules seat {' or '.join(map(str, seats))} goes first, not seat {first}"
            raise IllegalTurnError(message, self._file, line.number, "wrong-seat")
        return Deal(tuple(piles), first)

    def _position(self, book: Rulebook, deal: WrittenDeal) -> Opening:
        self._refuse(deal, ("kitty",), "belongs to a whole deal; in a position its cards are in a hand")
        piles = self._piles(book, deal)
        flow, keys = book.plan.flow, deal.keys
        seats = {
            key: self._number(keys[key], key, 0, book.players - 1)
            for key in ("first", "declarer", "played-by")
            if key in keys
        }
        bid = (
            self._number(keys["bid"], "the bid", flow.lowest_bid, flow.highest_bid) if "bid" in keys else None
        )
        with self._at(keys.get("table") or next(iter(keys.values()))):
            table = play_of(book.rules.without_dialect(), keys["table"].value) if "table" in keys else None
            hands = [book.rules.hand(pile.cards) for pile in piles]
            return openings.position(
                book,
                hands,
                seats.get("first", 0),
                table,
                seats.get("played-by"),
                seats.get("declarer", 0),
                bid,
            )

    def _check_deal_is_due(self, game: Game, index: int, line: Line) -> None:
        if len(game._deals) <= index:
            message = "new hands cannot come here: a record holds one deal, or the next after all have passed"
            raise RecordError(message, self._file, line.number)

    def _take_turn(self, game: Game, index: int, turn: Line) -> None:
        with self._at(turn):
            if len(game._deals) > index + 1 and game._opening.seed is None:
                raise ArgumentError("all have passed, so the cards are dealt again: give the new hands here")
            action = self._action(game, turn)
            if not game.is_over and turn.seat not in (None, game.turn):
                raise IllegalMoveError(
                    f"it is the turn of seat {game.turn}, not seat {turn.seat}", "wrong-seat"
                )
            game.play(action)

    @staticmethod
    def _action(game: Game, turn: Line) -> str | Play:
        if turn.seat is None and turn.value.split()[:-1][:1] == [str(game.turn)]:
            example = f"{game.turn}: {turn.value.split(None, 1)[1]}"
            raise ArgumentError(
                f"the {game.turn} could be a seat or a card; write a seat with a colon, as in {quoted(example)}"
            )
        if turn.value.isdecimal() and game._state.phase == Phase.AUCTION:
            return f"bid {turn.value}"
        return (
            turn.value
            if bid_in(turn.value) is not None
            else play_of(game._book.rules.without_dialect(), turn.value)
        )


def _may_be_first(book: Rulebook, hands: list[bytes]) -> list[int]:
    """The seats that the cards allow. They do not say in what order they were dealt."""
    first = book.play.first if book.play else 0
    if isinstance(first, int):
        return [first]
    if not isinstance(first, Holder):
        return list(range(book.players))
    if first.card is not None:
        sure, perhaps = _holders(first.card, hands)
        if sure or (perhaps and sum(map(len, hands)) == len(book.rules.deck.cards())):
            return [seat for seat in perhaps if first.tie != "lowest-seat" or not sure or seat <= sure[0]]
    else:
        perhaps = []
    return sorted({*perhaps, *_holders(min(b"".join(hands), default=0), hands)[1]})


def _holders(card: int, hands: list[bytes]) -> tuple[list[int], list[int]]:
    """The seats that have a card, and those that may, since they have its rank without a suit."""
    sure = [seat for seat, hand in enumerate(hands) if any(card in (c, c | NO_SUIT) for c in hand)]
    return sure, [seat for seat, hand in enumerate(hands) if seat in sure or card | NO_SUIT in hand]
