"""A seat's moves in the order in which they are advised."""

from outplay import inner
from outplay.api.playing import View
from outplay.bots.hints import choices_among
from outplay.bots.players import SearchBot
from outplay.kernel.values import Move

_SEED = 0


def ranked(view: View) -> list[Move | str]:
    """The choice of a search, and then the other hints in their order."""
    hints = view.hints()
    if len(hints) < 2:
        return hints
    best = SearchBot(_SEED)(view)
    best = next(hint for hint in hints if hint == best or _are_one_choice(view, hint, best))
    return [best, *(hint for hint in hints if hint != best)]


def _are_one_choice(view: View, one: Move | str, other: Move | str) -> bool:
    if isinstance(one, str) or isinstance(other, str):
        return False
    return len(choices_among(inner.knowledge_of(view), [one, other])) == 1
