"""A deal in progress."""

import os
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from outplay.errors import ArgumentError, IllegalMoveError, NotationError, RulesetError
from outplay.evaluate.compiled import CompiledRules
from outplay.evaluate.plays import ParsedCards, parse_hand, parse_play
from outplay.game import choosing, refusals
from outplay.game.compiled_game import CompiledGame, Exact, compiled_duel_of, compiled_game_of, exact
from outplay.game.openings import Carried, Deal, Opening, drawn_options, seed_of, whole_number
from outplay.game.view import Variables, View, variables_in
from outplay.game.visibility import view_of
from outplay.kernel.codes import NO_SUIT
from outplay.kernel.deal.flow import Fact, Phase
from outplay.kernel.deal.game_base import PASS_WORD, GameBase
from outplay.kernel.values import Hand, Move
from outplay.notation.conventions import bid_in, word_in

if TYPE_CHECKING:
    from outplay.rules import Rules


def deal(rules: CompiledRules, seed: int, carried: Carried | None = None) -> "Game":
    draws = drawn_options(rules, seed) if rules.recipe.undrawn else {}
    compiled_game = compiled_game_of(rules.varied(draws) if draws else rules)
    return Game(compiled_game, Opening("deal", seed=seed, carried=carried or Carried(), drawn=tuple(draws)))


class Game(GameBase):
    """One deal, from `Rules.deal`, `Rules.position`, `Rules.duel` or a record. Use it in one thread at a time."""

    __slots__ = ("_compiled_game", "_deals", "_opening")

    def __init__(self, compiled_game: CompiledGame, opening: Opening) -> None:
        if not isinstance(compiled_game, CompiledGame):
            raise ArgumentError("a Game is made by Rules.deal(), Rules.position() or Rules.duel()")
        if opening.kind == "deal" and compiled_game.plan.shortage:
            raise RulesetError([compiled_game.plan.shortage])
        super().__init__(compiled_game.rules.kernel, compiled_game.tables, compiled_game.idle)
        self._compiled_game = compiled_game
        self._opening = opening
        self._restart()

    def _restart(self) -> None:
        opening = self._opening
        self._deals: tuple[tuple[int, Deal], ...] = ()
        """Each deal so far, with the number of turns before it."""
        self._actions.clear()
        self._seats.clear()
        self._secrets = ()
        if opening.kind == "deal":
            self._deal_again()
            return
        [deal] = opening.deals
        self._deals = ((0, deal),)
        piles, table = list(deal.piles), opening.table
        if table:
            piles[opening.played_by] = bytes(sorted(piles[opening.played_by] + table._cards))
        self._lay_out(tuple(piles), deal.first)
        self._take_over()
        partner = opening.declarer if opening.partner is None else opening.partner
        if not self._begin_in_play(opening.declarer, partner, opening.bid, table, opening.played_by):
            raise ArgumentError("with these hands empty the game is over already")

    def _deal_again(self) -> None:
        index, opening = len(self._deals), self._opening
        if index < len(opening.deals):
            deal = opening.deals[index]
        else:
            deal = Deal(*self._shuffled(((opening.seed or 0) + (index << 40)) % 2**64))
        self._deals += ((len(self._actions), deal),)
        self._lay_out(*deal)
        self._take_over()
        self._begin()

    def _first_is_dealt(self, deal: Deal) -> bool:
        """Whether `deal.first` counts. In a later deal, the match may decide instead."""
        compiled_game, opening = self._compiled_game, self._opening
        if not (
            opening.kind == "deal"
            and opening.carried.deals
            and compiled_game.match
            and compiled_game.match.first
        ):
            return True
        one, other = (
            Game(compiled_game, opening._replace(deals=(deal._replace(first=seat),))) for seat in (0, 1)
        )
        return one._state.first != other._state.first

    def _take_over(self) -> None:
        """Put what earlier deals left into the state."""
        compiled_game, (deals, places, given) = self._compiled_game, self._opening.carried
        if deals or compiled_game.variables:
            values = {v.name: (v.start,) * compiled_game.players for v in compiled_game.variables} | dict(
                given
            )
            rows = {compiled_game.row_of(index): row for index, row in enumerate(values.values())}
            self._carry(deals, rows | ({Fact.PREVIOUS_PLACE.value: places} if places else {}))

    def _word(self, option: int) -> str:
        if self._state.phase == Phase.AUCTION:
            return "grab" if self._state.bid else "call"
        verb = "show" if self._state.phase == Phase.SHOW else "give"
        return f"{verb} {self._compiled_game.rules.names.card(option)}"

    def _fault(self, trouble: int, program: int, in_a_turn: bool) -> Exception:
        if in_a_turn:
            self._replay(self._actions[:-1])
        return self._compiled_game.error(trouble, program)

    @property
    def rules(self) -> "Rules":
        """The rules of this deal, with any options that were drawn for it."""
        from outplay.rules import Rules

        return Rules(self._compiled_game.rules)

    @property
    def variables(self) -> Variables:
        """Each option that deals set, as text, and each variable: true or false, or a number for every seat."""
        return variables_in(self._compiled_game, self)

    @property
    def hands(self) -> tuple[Hand, ...]:
        """Every seat's cards. To see only what a player may, use `view`."""
        return self._hands()

    @property
    def history(self) -> tuple[tuple[int, Move | str], ...]:
        """Each turn so far, with its seat."""
        return tuple(zip(self._seats, self._actions, strict=True))

    @property
    def scores(self) -> tuple[Exact, ...] | None:
        """One exact number for each seat. None until the game is over."""
        if not self.is_over:
            return None
        return tuple([exact(*value) for value in self._terms(self._compiled_game.plan.flow.terms - 1)])

    @property
    def working(self) -> dict[str, tuple[Exact, ...]] | None:
        """Each term of the score and then "total", with its value for each seat. None until the end."""
        if not self.is_over:
            return None
        compiled_game, score = self._compiled_game, self._compiled_game.rules.ruleset.score
        values = [exact(*value) for value in self._terms(0)]
        rows = {
            name: tuple(values[n * compiled_game.players :][: compiled_game.players])
            for n, name in enumerate(compiled_game.plan.values)
        }
        written = [term.name for term in score.terms] if score and compiled_game.play else []
        return {name: rows[name] for name in (*written, "total")}

    def _parse_and_play(self, move: object) -> None:
        compiled_game, state = self._compiled_game, self._state
        if self.is_over:
            raise IllegalMoveError("the game is over", "game-over")
        if isinstance(move, str) and (bid := bid_in(move)) is not None:
            if state.phase != Phase.AUCTION or compiled_game.plan.flow.grabs or not self._try_option(bid):
                raise refusals.of_a_word(self, compiled_game, "bid")
            return
        if isinstance(move, str) and (said := word_in(move)):
            self._say(*said)
            return
        if state.phase != Phase.PLAY:
            with suppress(NotationError):  # its words could tell which cards were drawn to be wild
                if not parse_play(compiled_game.rules, move).cards and self._try(PASS_WORD):
                    return
            raise refusals.of_a_word(self, compiled_game, "")
        rules = compiled_game.rules.in_mode(state.mode)
        play = parse_play(rules, move)
        if not play.cards:
            if not self._try(PASS_WORD):
                raise refusals.of_a_pass(self, compiled_game)
            return
        candidates = self._candidates(play, state.shown if self._teams_are_hidden() else -1)
        if not self._try(choosing.choose(rules, candidates, lambda move: self._why_not(move) == -1)):
            raise refusals.of_cards(self, compiled_game, rules, candidates)

    def _candidates(self, play: ParsedCards, marked: int = -1) -> list[ParsedCards]:
        seat = self._state.turn
        return choosing.candidates_for(self._compiled_game.rules, play, seat, self._cards_of(seat), marked)

    def _say(self, word: str, rest: str) -> None:
        compiled_game, state = self._compiled_game, self._state
        if word in ("call", "grab"):
            if rest or word not in self.legal_moves():
                raise refusals.of_a_word(self, compiled_game, word)
            self._try_option(max(state.bid + 1, compiled_game.plan.flow.lowest_bid))
            return
        trial, seat = self.copy(), state.turn
        if state.phase != (Phase.SHOW if word == "show" else Phase.EXCHANGE) or not rest:
            raise refusals.of_a_word(self, compiled_game, word)
        cards = parse_hand(compiled_game.rules, rest)
        for card in reversed(cards.cards):  # several cards are several turns, the highest first
            if (trial._state.phase, trial.turn) != (state.phase, seat):
                raise IllegalMoveError(f"that is more cards than seat {seat} has to {word}", "bad-card")
            trial._name_a_card(word, cards._replace(cards=bytes([card])))
        self._follow(trial)

    def _name_a_card(self, word: str, named: ParsedCards) -> None:
        held = set(self._cards_of(self._state.turn))
        meant = [play.cards[0] for play in self._candidates(named)]
        if word == "show" and named.cards[0] not in held:
            meant = sorted(card for card in held if card | NO_SUIT == named.cards[0])
        allowed = list(filter(self._may_say, meant))
        if len(allowed) > 1:
            raise choosing.which_cards(self._compiled_game.rules, named, list(map(self._word, allowed)))
        if not (allowed and self._try_option(allowed[0])):
            raise refusals.of_a_word(self, self._compiled_game, word)

    def undo(self) -> None:
        """Take back the last turn."""
        if not self._actions:
            raise IllegalMoveError("there is no turn to take back", "nothing-to-undo")
        self._replay(self._actions[:-1])

    def _replay(self, actions: list[Move | str]) -> None:
        self._restart()
        for action in actions:
            self.play(action)

    def copy(self) -> "Game":
        """A game that goes on by itself from here."""
        game = Game.__new__(Game)
        GameBase.__init__(
            game, self._compiled_game.rules.kernel, self._compiled_game.tables, self._compiled_game.idle
        )
        game._compiled_game, game._opening, game._deals = self._compiled_game, self._opening, self._deals
        game._follow(self)
        return game

    __copy__ = copy

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self._compiled_game.rules, self._opening, list(self._actions))

    def view(self, seat: int) -> View:
        """What this seat may know, and nothing more."""
        return view_of(self, whole_number(seat, "the seat", 0, self._compiled_game.players - 1))

    def playouts(self, games: int, seed: int | None = None) -> tuple[float, ...]:
        """Each seat's mean score over random games from here. This game does not change."""
        games = whole_number(games, "the number of games", 1, 10**15)
        return tuple(total / games for total in self._sum_of_playouts(games, seed_of(seed)))

    def record(self) -> str:
        """The game so far as the text of a record. A ruleset file is named relative to the working folder."""
        from outplay.records.writing import game_text

        return game_text(self, os.curdir)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the record to a file, which is replaced whole or not at all."""
        from outplay.records.writing import game_text
        from outplay.saving import folder_of, save_text

        save_text(path, game_text(self, folder_of(path)))

    def __repr__(self) -> str:
        return f"<Game of {self._compiled_game.rules.ruleset.name}: {'over' if self.is_over else f'seat {self.turn} to move'}>"


def _restore(rules: CompiledRules, opening: Opening, actions: list[Move | str]) -> Game:
    table = opening.table and rules.move(opening.table._core, opening.table._cards, False)
    game = Game(
        compiled_duel_of(rules) if opening.kind == "duel" else compiled_game_of(rules),
        opening._replace(table=table),
    )
    game._replay(actions)
    return game
