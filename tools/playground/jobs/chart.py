"""Who beats whom, by combination. It is read off the relation, so it holds whatever rules made that."""

from collections import Counter
from collections.abc import Iterator
from functools import reduce
from operator import and_, or_

from outplay import inner
from outplay.evaluate.card_phrases import move_phrase
from outplay.evaluate.phrases import title_of
from outplay.messages import worded

from ...analysis.deck_moves import DeckMoves
from ..bodies import body
from ..questions import AboutRules
from ..sources import Home, rules_of


@body
class Link:
    by: str
    over: str
    always: bool
    """Every play of the one combination beats every play of the other."""
    hand: str
    table: str
    hand_label: str
    table_label: str


@body
class Chart:
    titles: dict[str, str]
    """The combinations that can be made, the weakest first."""
    links: list[Link]


def chart(home: Home, question: AboutRules) -> Chart:
    """Which combinations beat which."""
    deck_moves = DeckMoves(inner.compiled(rules_of(home, question)))
    cores = {
        name: own & deck_moves.live
        for name, own in deck_moves.rules.relation.by_name.items()
        if own & deck_moves.live
    }
    links = [link for over in cores for link in _links_over(deck_moves, over, cores)]
    wins = Counter(link.by for link in links if link.by != link.over)
    live = [combination for combination in deck_moves.rules.ruleset.combinations if combination.name in cores]
    live.sort(key=lambda combination: wins[combination.name])
    return Chart(
        titles={combination.name: worded(title_of(combination)) for combination in live}, links=links
    )


def _links_over(deck_moves: DeckMoves, over: str, cores: dict[str, int]) -> Iterator[Link]:
    answers = {
        table: deck_moves.rules.relation.answers[table] for table in deck_moves.smallest_first(cores[over])
    }
    always, sometimes = reduce(and_, answers.values()), reduce(or_, answers.values())
    for by, own in cores.items():
        if own & sometimes:
            table = next(table for table, row in answers.items() if row & own)
            hand = deck_moves.samples[deck_moves.smallest_first(answers[table] & own)[0]]
            yield Link(
                by=by,
                over=over,
                always=not own & ~always,
                hand=str(hand),
                table=str(deck_moves.samples[table]),
                hand_label=worded(move_phrase(hand, is_laid_out=False)),
                table_label=worded(move_phrase(deck_moves.samples[table], is_laid_out=False)),
            )
