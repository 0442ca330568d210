"""Variables, filters, triggers and the match in sentences, for the rule sheet and for diff."""

from outplay.evaluate.compiled import CompiledRules
from outplay.model.play import Exchange, MatchRules, PlayRules, Trigger, Variable
from outplay.phrases import counted, listed

from .cards import cards_named, ranks_named
from .faces import card_name
from .formulas import change, condition, demand, is_always

_EFFECTS = {
    "end-trick": "the play wins its trick at once",
    "skip": "the next player is skipped",
    "go-out": "the player goes out, whatever cards are left",
    "end-deal": "the deal ends",
}
_EVENTS = {
    "play": "As a play is made",
    "trick": "As a play wins its trick",
    "deal": "Before the first play, for each player in turn",
}
_LASTS = {"trick": "each trick", "deal": "each deal", "match": "the match"}


def named_sentences(rules: CompiledRules, play: PlayRules) -> dict[str, dict[str, str]]:
    """By key of `Fingerprint.turns`, a sentence for each of the named parts under it, in their order."""
    match = rules.ruleset.match
    found = {
        "variables": {variable.name: _variable(rules, variable) for variable in rules.ruleset.variables},
        "forbid": {rule.name: f"A play is not allowed if {condition(rules, rule)}." for rule in play.forbid},
        "must": {rule.name: demand(rules, rule) for rule in play.must},
        "triggers": {trigger.name: _trigger(rules, trigger) for trigger in play.triggers},
        "exchanges": {e.name: _exchange(rules, match, e) for e in match.exchanges} if match else {},
        "match-set": {
            name: f"After each deal, {change(rules, name, formula)}."
            for name, formula in (match.sets if match else ())
        },
    }
    return {key: named for key, named in found.items() if named}


def match_sentences(rules: CompiledRules, play: PlayRules) -> dict[str, str]:
    match = rules.ruleset.match
    if match is None:
        return {}
    highest = "the highest sum of scores wins"
    ends = f"A match has {counted(match.deals or play.players, 'deal')}, and {highest}."
    if match.ends:
        ends = f"After a deal, a player wins the match if {condition(rules, match.ends)}."
        ends += f" Failing that, after {counted(match.deals, 'deal')} {highest}." if match.deals else ""
    found = {"match-ends": ends}
    if match.first:
        found["match-first"] = (
            f"In a later deal a player acts first if {condition(rules, match.first)}; of several, the lowest seat."
        )
    return found


def _variable(rules: CompiledRules, variable: Variable) -> str:
    name, lasts = variable.name, _LASTS[variable.lasts]
    if variable.shared:
        words = f"{name} is on or off for the whole table, and starts {lasts} {'on' if variable.start else 'off'}."
    else:
        words = f"Each player has a number, {name}, which starts {lasts} at {variable.start}."
    if variable.secret:
        words += " No player sees it."
    if variable.reverses:
        words += (
            f" While it is on, the ranks {ranks_named(rules, variable.reverses)} are reversed among plays of "
            "one kind, and a run goes by what was its lowest card."
        )
    if variable.option:
        last = variable.least + len(variable.values) - 1
        words += (
            f" Each later deal takes its {variable.option} from the number of whoever came first in the deal "
            f"before: from {variable.least} for {variable.values[0]} up to {last} for {variable.values[-1]}."
        )
    return words


def _trigger(rules: CompiledRules, trigger: Trigger) -> str:
    effects = [change(rules, name, formula) for name, formula in trigger.sets]
    if trigger.drop and trigger.drop.on_one_line == "mover":
        effects.append("the player leaves the deal, for the lowest free place")
    elif trigger.drop:
        effects.append(
            f"any player leaves the deal, for the lowest free place, if {condition(rules, trigger.drop)}"
        )
    effects += [words for effect, words in _EFFECTS.items() if effect in trigger.effects]
    test = "" if is_always(trigger.condition) else f", if {condition(rules, trigger.condition)}"
    exactly = f"{_EVENTS[trigger.event]}{test}: {'; then '.join(effects)}."
    return f"{trigger.note} In full: {exactly[0].lower()}{exactly[1:]}" if trigger.note else exactly


def _exchange(rules: CompiledRules, match: MatchRules, exchange: Exchange) -> str:
    highest = "highest card" if exchange.cards == 1 else f"{exchange.cards} highest cards"
    kept = f" other than {cards_named(rules, exchange.kept)}" if exchange.kept else ""
    is_free = all(card in exchange.returned for card in rules.deck.cards())
    words = (
        f"Before each later deal a player gives if {condition(rules, exchange.givers)}, and takes if "
        f"{condition(rules, exchange.takers)}. A giver hands over the {highest}{kept}, and the taker chooses "
        f"{counted(exchange.cards, 'card')} to go back"
        + ("." if is_free else f", from {cards_named(rules, exchange.returned)} if there is any.")
    )
    if exchange.unless_held:
        held = listed(card_name(rules, card) for card in exchange.unless_held)
        words += f" There is no exchange if the givers hold {held} between them."
    words += " The giver of the highest card acts first." * exchange.giver_leads
    return words + (
        " Everyone sees the cards." if match.shows_exchanges else " Only those two see the cards."
    )
