"""The sections of a rule sheet about a whole deal."""

from collections.abc import Iterator

from outplay.evaluate.compiled import CompiledRules
from outplay.formulas.values import AmongCards, AmongCores, Count, Sum, leaves
from outplay.game.compiled_game import compiled_game_of
from outplay.kernel.deal.flow import Fact

from ..words.flow import play_sentences
from .blocks import Cell, Name, Section, Table
from .conditions import condition_sections, match_section

_FACTS = {
    Fact.TAKEN: "taken is the points won in tricks",
    Fact.HELD: "held is the points left in hand",
    Fact.CARDS: "cards is the number left in hand",
    Fact.PLAYS: "plays is the number of plays made, of any kind or of the kind named",
    Fact.TRICKS: "tricks is the number of tricks won",
    Fact.PLACE: "place is 1 for the first out, and so on",
    Fact.WON: "won is true of the player, or the team, whose going out won the deal",
    Fact.CAUGHT: "caught is the number of players left with cards",
    Fact.PLAYERS: "players is how many play on a side",
    Fact.DECLARER: "declarer is true of the player who led first",
    Fact.BID: "bid is the winning bid",
    Fact.PREVIOUS_PLACE: "previous-place is the place in the deal before, or 0",
    Fact.DEALS: "deals is the number of earlier deals in the match",
}


def deal_sections(rules: CompiledRules) -> Iterator[Section]:
    play, score = rules.ruleset.play, rules.ruleset.score
    if not (play and score):
        return
    yield Section("A deal", list(play_sentences(rules, play).values()))
    yield from condition_sections(rules, play)
    used = [leaf for value in compiled_game_of(rules).plan.values.values() for leaf in leaves(value)]
    facts = {
        leaf.fact if isinstance(leaf, Sum) else Fact.PLAYS for leaf in used if isinstance(leaf, Sum | Count)
    }
    paragraphs = ["Work these out for each player. The total is that player's score."]
    if facts:
        meanings = "; ".join(meaning for fact, meaning in _FACTS.items() if fact in facts)
        paragraphs.append(f"Here {meanings}. Brackets say whose: the player's team, the opponents, or all.")
    if any(isinstance(leaf, AmongCards | AmongCores) for leaf in used):
        paragraphs.append(
            "in-hand counts those cards in the player's hand, or how many such plays, of at least the size given, "
            "can be taken from it."
        )
    rows: list[tuple[Cell, ...]] = [((Name(term.name),), (term.text,)) for term in score.formulas.values()]
    yield Section("The score", paragraphs, Table(("Term", "How it is worked out"), rows))
    yield from match_section(rules, play)
