"""The example cards beside the plays and the rungs of a form."""

from contextlib import suppress

from outplay import OutplayError
from outplay.model.ruleset import Selector

from ..analysis.deck_moves import DeckMoves
from ..sheet import pictures
from ..sheet.blocks import Cards
from ..words.faces import picture
from .controls import ON
from .form import Form


class Pictures:
    def __init__(self, form: Form) -> None:
        rules = form.edited.rules
        self.wilds = {picture(rules, card) for card in rules.deck.cards() if rules.kinds.is_wild(card)}
        if off := [play.control for play in form.plays.all if not play.combination]:
            with suppress(OutplayError):  # Then the plays that are off have no picture.
                rules = form.edited.after(change for play in off for change in play.changes_for(ON)).rules
        self._deck_moves = DeckMoves(rules)
        self._by_core: dict[int, Cards] = {}

    def of(self, selector: Selector) -> Cards:
        """A typical play of these. It has no cards if the deck cannot make one."""
        relation = self._deck_moves.rules.relation
        cores = relation.select([selector]) if selector.combination in relation.by_name else 0
        for core in pictures.typical_first(self._deck_moves, cores)[:1]:
            if core not in self._by_core:
                self._by_core[core] = pictures.example(self._deck_moves, core)
            return self._by_core[core]
        return Cards(())
