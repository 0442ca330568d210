"""Reads how a record with unknown cards begins: which cards it gives, and how many it leaves open."""

from collections.abc import Sequence

from outplay.errors import ArgumentError, RecordError
from outplay.evaluate.compiled import CompiledRules
from outplay.evaluate.plays import ParsedCards, parse_play
from outplay.game import openings
from outplay.game.answers import after_its_word
from outplay.game.compiled_game import CompiledGame
from outplay.game.deal import Deal
from outplay.game.openings import Dealt, Opening
from outplay.kernel import codes
from outplay.kernel.core import without
from outplay.kernel.deal import fields
from outplay.messages import Joined, Message, card_count, quoted, seat_phrase
from outplay.notation.dialects import Dialect
from outplay.records import quoting
from outplay.records.attempts import NOWHERE, Dealing
from outplay.records.guessing import Slots
from outplay.records.lines import Line, WrittenDeal, WrittenRecord, hand_key
from outplay.records.replaying import Replayer
from outplay.records.unknown import DrawnMissingError, partly_known
from outplay.records.writing import is_first_dealt

_OTHER_PILES = {"kitty": fields.KITTY, "stock": fields.STOCK, "aside": fields.ASIDE}


class UnknownStartReader(Replayer):
    def __init__(self, record: WrittenRecord, file: str, folder: str, dialect: Dialect | None) -> None:
        super().__init__(record, file, folder, dialect)
        self._filled: dict[str, ParsedCards] = {}
        """The piles with any cards for the unknown ones, so that they can be checked as those of any record are."""

    def _with_any_draws(
        self, rules: CompiledRules, deal: WrittenDeal
    ) -> tuple[CompiledRules, tuple[str, ...], bool]:
        """As `_with_draws`, but options that are shown only after the auction may be missing. Says whether any is."""
        line = deal.keys.get("drawn", deal.top._replace(value="", strings=()))
        given = [
            each for each in line.strings or quoting.plain_settings(line.value) if not partly_known(each)
        ]
        draws = {name: value for name, _, value in (each.partition("=") for each in given if each)}
        missing = [name for name in rules.recipe.undrawn if name not in draws]
        if not missing:
            return *self._with_draws(rules, deal), False
        for option in map(rules.ruleset.drawn.__getitem__, missing):
            if option.is_shown_at_once:
                raise self._undrawn(rules.recipe.undrawn, deal)
            values = [value for value in option.values if value not in draws.values()]
            draws[option.name] = (values or option.values)[0]
        line = line._replace(strings=tuple(f"{name}={value}" for name, value in draws.items()))
        return *self._with_draws(rules, deal._replace(keys=deal.keys | {"drawn": line})), True

    def _undrawn(self, names: Sequence[str], deal: WrittenDeal) -> RecordError:
        example = Joined(" ", (Message("{name}=VALUE", name=name) for name in names))
        message = Message(
            'what the deal drew has been shown by now; write "drawn: {example}"', example=example
        )
        error = DrawnMissingError(message, self._file, deal.keys.get("drawn", deal.top).number)
        error.options = names
        return error

    def _dealing(
        self, game: CompiledGame, kind: str, drawn: tuple[str, ...], written: WrittenDeal, seat: int | None
    ) -> Dealing:
        """`seat` is the one to advise. Without it, just one hand must be known."""
        self._refuse(
            written.keys,
            ("ids", "ids-played"),
            lambda key: Message('"{key}" has no place beside unknown cards; delete this line', key=key),
        )
        slots, cards = self._slots(game, written, kind == "deal")
        viewer = self._whose(game, written, slots, seat)
        if kind == "deal":
            opening = Opening("deal", (), 0, carried=self._carried(game), drawn=drawn, names=self._names)
            stock = {"stock": written.keys.get("stock", written.top)} if game.flow.stock else {}
            dealt = self._deal(game, written._replace(keys=written.keys | stock), opening)
            first = self._first(game, written, opening._replace(deals=(dealt,)), viewer)
        else:
            opening = self._position(game, written)
            first = self._seat(written.keys["first"], "first", game.players) if "first" in written.keys else 0
        seen = b""
        for line in written.seen:
            with self._at(line):
                seen += openings.stock_of(self._notation(game), line.value).cards
        return Dealing(game, written, opening, slots, cards, first, viewer, seen)

    def _slots(self, game: CompiledGame, deal: WrittenDeal, is_whole: bool) -> tuple[Slots, bytes]:
        """The slots of all the deck's cards, and one way to fill them, which `_piles` and `_more` then give."""
        rules, flow, notation = game.rules, game.flow, self._notation(game)
        zones = {hand_key(seat): fields.HAND + seat for seat in range(game.players)} | _OTHER_PILES
        shares = dict(zip(zones, (*flow.shares, flow.kitty, flow.stock, 0), strict=False)) if is_whole else {}
        own = dict(zip(zones, game.play.own if game.play and is_whole else (), strict=False))
        piles: dict[str, ParsedCards] = {}
        unknown: dict[str, int] = {}
        for key in zones:
            absent = deal.top._replace(value="?" if shares.get(key) else "")
            line = (
                deal.keys.get(key, absent)
                if key in _OTHER_PILES
                else self._need(deal.keys, key, deal.top, "?")
            )
            with self._at(line):
                part = partly_known(line.value)
                pile = openings.stock_of(notation, part.known if part else line.value)
                if part and (lacking := without(rules.kinds.faces(own.get(key, b"")), pile.cards)):
                    pile = pile._replace(cards=pile.cards + lacking, with_suits=b"")
                piles[key] = pile
                openings.check_one_deck(rules, [*piles.values()])
                unknown[key] = self._count(key, line, len(pile.cards), shares.get(key))
        if "table" in deal.keys:
            with self._at(deal.keys["table"]):
                piles["table"], zones["table"] = parse_play(notation, deal.keys["table"].value), NOWHERE
                openings.check_one_deck(rules, [*piles.values()])
        rest = rules.kinds.faces(openings.rest_of(rules, b"".join(pile.cards for pile in piles.values())))
        slot_zones, written, cards = list[int](), set[int](), b""
        for key, pile in piles.items():
            if (count := unknown.get(key, 0)) > len(rest):
                message = Message("the deck has only {cards} left for this", cards=card_count(len(rest)))
                raise RecordError(message, self._file, deal.keys.get(key, deal.top).number)
            self._filled[key], rest = (
                pile._replace(cards=pile.cards + rest[:count], with_suits=b""),
                rest[count:],
            )
            written.update(range(len(cards), len(cards) + len(pile.cards)))
            cards += self._filled[key].cards
            slot_zones += [zones[key]] * len(self._filled[key].cards)
        slot_zones += [fields.ASIDE if is_whole else NOWHERE] * len(rest)
        return Slots(tuple(slot_zones), frozenset(written)), cards + rest

    def _count(self, key: str, line: Line, known: int, share: int | None) -> int:
        """How many cards of a pile are unknown. In a whole deal it has a `share`."""
        if not (part := partly_known(line.value)):
            return 0
        if part.number is not None:
            return part.number
        if share is not None:
            return max(0, share - known)
        if part.signs > 1:
            return part.signs
        message = Message(
            "in a position, say how many cards are unknown, as in {example}",
            example=quoted(f"{self._shown(key)}: {line.value} 5"),
        )
        raise ArgumentError(message)

    def _piles(self, compiled_game: CompiledGame, deal: WrittenDeal) -> list[ParsedCards]:
        if not self._filled:
            return super()._piles(compiled_game, deal)
        self._check_hands(compiled_game, deal)
        hands = [self._filled[hand_key(seat)] for seat in range(compiled_game.players)]
        piles = [*hands, *([self._filled["kitty"]] if self._filled["kitty"].cards else [])]
        return [pile._replace(cards=bytes(sorted(pile.cards))) for pile in piles]

    def _more(
        self, compiled_game: CompiledGame, deal: WrittenDeal, key: str, piles: list[ParsedCards]
    ) -> ParsedCards:
        return self._filled[key] if self._filled else super()._more(compiled_game, deal, key, piles)

    def _with_first(
        self, compiled_game: CompiledGame, deal: WrittenDeal, opening: Opening, dealt: Dealt
    ) -> Dealt:
        return dealt if self._filled else super()._with_first(compiled_game, deal, opening, dealt)

    def _whose(self, game: CompiledGame, deal: WrittenDeal, slots: Slots, seat: int | None) -> int:
        seats = range(game.players)
        unknown = {zone - fields.HAND for slot, zone in enumerate(slots.zones) if slot not in slots.written}
        known = [seat for seat in seats if seat not in unknown]
        holding = [seat for seat in known if fields.HAND + seat in slots.zones]
        if seat is None and len(holding) == 1:
            return holding[0]
        if seat in known:
            return seat
        if seat is not None:
            message = Message(
                "advice for {seat} takes the whole of this hand", seat=seat_phrase(seat, self._names)
            )
            raise RecordError(message, self._file, deal.keys[hand_key(seat)].number)
        message = (
            Message("several hands are known, so say with --seat whom to advise")
            if holding
            else Message("no hand is known; write out that of the seat to advise")
        )
        raise RecordError(message, self._file, deal.top.number)

    def _first(self, game: CompiledGame, deal: WrittenDeal, opening: Opening, viewer: int) -> int | None:
        """The seat that the record makes first, by saying so or by its first turn."""
        trial = opening.carried.deals and Deal(game, opening).started()
        if trial and not is_first_dealt(trial, trial.shuffles()[0]):
            self._refuse(
                deal.keys, ("first",), lambda key: Message('"{key}" is decided by the deal before', key=key)
            )
            return None
        if "first" in deal.keys:
            return self._seat(deal.keys["first"], Message("the first seat"), game.players)
        if game.flow.first >= 0:
            return game.flow.first
        questions = [asked for asked in game.flow.decisions if asked.name and asked.is_asked_in_secret]
        for turn in deal.turns[:1]:
            is_to_a_question = any(
                after_its_word(game.rules, asked, turn.value) is not None for asked in questions
            )
            if turn.seat in range(game.players) and not is_to_a_question:
                return turn.seat
        card, hand = game.flow.first_card, self._filled[hand_key(viewer)].cards
        if card != codes.NO_CARD and 0 < game.flow.deck.count(card) == hand.count(card):
            return viewer
        message = Message('the known cards do not say who is first; add "first: SEAT"')
        raise RecordError(message, self._file, deal.top.number)
