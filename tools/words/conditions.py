"""Variables, filters, triggers and the match in sentences, for the rule sheet and for diff."""

from outplay.evaluate.compiled import CompiledRules
from outplay.formulas.meanings import conjuncts, is_about_the_move
from outplay.formulas.syntax import parse
from outplay.formulas.tree import Syntax
from outplay.language import words
from outplay.messages import Capitalized, Message, Phrase, Plural, Spaced, card_count, sentences
from outplay.model.play import Exchange, Formula, MatchRules, PlayRules

from .cards import cards_named, exact_cards
from .changes import change, variable_in_words
from .clauses import THE_PLAY, split
from .formulas import Reader, condition
from .triggers import trigger_in_words


def named_sentences(rules: CompiledRules, play: PlayRules) -> dict[str, dict[str, Phrase]]:
    """For each key of `Fingerprint.turns` that has named parts, a paragraph for each part, in their order."""
    match = rules.ruleset.match
    found: dict[str, dict[str, Phrase]] = {
        "variables": {
            variable.name: variable_in_words(rules, variable) for variable in rules.ruleset.variables
        },
        "forbid": {rule.name: _ban(rules, rule) for rule in play.forbid},
        "must": {rule.name: _demand(rules, rule) for rule in play.must},
        "triggers": {trigger.name: trigger_in_words(rules, trigger) for trigger in play.triggers},
        "exchanges": {e.name: _exchange(rules, match, e) for e in match.exchanges} if match else {},
        "match-set": {
            name: Message("After each deal, {change}.", change=change(rules, name, formula, None))
            for name, formula in (match.sets if match else ())
        },
    }
    return {
        key: {name: Spaced(said) for name, said in named.items()} for key, named in found.items() if named
    }


def _ban(rules: CompiledRules, formula: Formula) -> Phrase:
    play, when = split(Reader(rules, formula).clauses([parse(formula)]), THE_PLAY)
    if not play:
        return Message("You may not make a play if {when}.", when=when)
    if when:
        return Message("If {when}, you may not make a play that {does}.", when=when, does=play)
    return Message("You may not make a play that {does}.", does=play)


def _demand(rules: CompiledRules, formula: Formula) -> Phrase:
    """The sentence for a rule under `must`: when it applies, and then what it asks of the move."""
    reader, parts = Reader(rules, formula), conjuncts(parse(formula))
    asked = [node for node in parts if is_about_the_move(rules.ruleset, node)] or parts
    given = [node for node in parts if node not in asked]

    def is_not_a_pass(node: Syntax) -> bool:
        return node.kind == "denial" and reader.names.word(node.parts[0]) is words.PASS

    play, rest = split(reader.clauses([node for node in asked if not is_not_a_pass(node)]), THE_PLAY)
    is_a_play = any(is_not_a_pass(node) or reader.names.word(node) for node in asked)
    if not (play or rest):
        duty = Message("you must play if you can, and may not pass")
    elif is_a_play and not rest:
        duty = Message("you must, if you can, make a play that {does}", does=play)
    else:
        duty = Message(
            "you must, if you can, play or pass so that {condition}", condition=reader.all_of(asked)
        )
    if given:
        return Message("If {when}, {duty}.", when=reader.all_of(given), duty=duty)
    return Capitalized(Message("{clauses}.", clauses=duty))


def match_sentences(rules: CompiledRules, play: PlayRules) -> dict[str, Phrase]:
    """For the keys of `Fingerprint.turns` about a match that have no named parts, a paragraph each."""
    match = rules.ruleset.match
    if match is None:
        return {}
    found = {"match-ends": _match_ends(rules, play, match)}
    if match.winners:
        found["match-winners"] = Message(
            "When the match is over, you win it if {condition}.",
            condition=condition(rules, match.winners, has_places=True),
        )
    if match.first:
        found["match-first"] = Message(
            "In a later deal you go first if {condition}. Of several, the earliest seat does.",
            condition=condition(rules, match.first, has_places=True),
        )
    return {key: Spaced(said) for key, said in found.items()}


def _match_ends(rules: CompiledRules, play: PlayRules, match: MatchRules) -> Phrase:
    deals = Plural("{count:,} deal", "{count:,} deals", match.deals or play.players)
    if match.winners and not match.ends:
        return Message("A match has {deals}.", deals=deals)
    if match.winners and match.ends:
        over = Message(
            "After a deal, you end the match if {condition}.",
            condition=condition(rules, match.ends, has_places=True),
        )
        return sentences([over, Message("It has at most {deals}.", deals=deals)]) if match.deals else over
    if not match.ends:
        return Message("A match has {deals}, and the highest sum of scores wins.", deals=deals)
    said = [
        Message(
            "After a deal, you win the match if {condition}.",
            condition=condition(rules, match.ends, has_places=True),
        )
    ]
    if match.deals:
        said.append(Message("Failing that, after {deals} the highest sum of scores wins.", deals=deals))
    return sentences(said)


def _exchange(rules: CompiledRules, match: MatchRules, exchange: Exchange) -> Phrase:
    said = [
        Message(
            "Before each later deal, you give if {gives}. You take if {takes}.",
            gives=condition(rules, exchange.givers, has_places=True),
            takes=condition(rules, exchange.takers, has_places=True),
        ),
        _cards_exchanged(rules, exchange),
    ]
    takers_choose = exchange.pairing == words.TAKERS_CHOOSE.name
    if takers_choose:
        said.append(
            Message("The givers first show their cards, and the takers choose a giver in order of place.")
        )
    if exchange.unless_held:
        held = exact_cards(rules, exchange.unless_held)
        said.append(Message("There is no exchange if the givers hold {cards} between them.", cards=held))
    if exchange.giver_leads:
        said.append(Message("The giver of the highest card goes first."))
    if match.shows_exchanges:
        said.append(Message("Everyone sees the cards."))
    elif takers_choose:
        said.append(Message("Only those two see the cards that go back."))
    else:
        said.append(Message("Only those two see the cards."))
    return sentences(said)


def _cards_exchanged(rules: CompiledRules, exchange: Exchange) -> Phrase:
    given: Phrase = Plural("the highest card", "the {count} highest cards", exchange.cards)
    if exchange.kept:
        given = Message("{cards} other than {kept}", cards=given, kept=cards_named(rules, exchange.kept))
    returned = card_count(exchange.cards)
    if all(card in exchange.returned for card in rules.deck.cards()):
        return Message(
            "A giver hands over {given}, and the taker chooses {returned} to go back.",
            given=given,
            returned=returned,
        )
    return Message(
        "A giver hands over {given}, and the taker chooses {returned} to go back, from {choice} if there is any.",
        given=given,
        returned=returned,
        choice=cards_named(rules, exchange.returned),
    )
