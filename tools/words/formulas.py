"""A formula in English, word for word, with brackets wherever its grouping could be mistaken."""

from outplay.evaluate.compiled import CompiledRules
from outplay.evaluate.words import one
from outplay.formulas.meanings import conjuncts, is_about_the_move
from outplay.formulas.syntax import Syntax, parse
from outplay.model.play import Formula
from outplay.phrases import listed

from .cards import cards_named

# The bar stands for the verb's denial: what is before it, "not", and what is after it.
_TRUTHS = {
    "pass": "it is | a pass",
    "last": "it is | the player's last cards",
    "lead": "it is | a lead",
    "opening": "it is | the first play of the deal",
    "highest": "the player's highest card is | in it",
    "lowest": "the player's lowest card is | in it",
    "same-rank": "it is | of the table's rank",
    "overlaps": "a rank of the table is | in it",
    "follows-suit": "it is | in the table's suits",
    "mover": "the player is | the one who moves",
    "beaten": "the player is | the one who played the table",
    "declarer": "the player is | the declarer",
    "caught": "the player is | left with cards",
    "won": "the player has | won",
}
_NUMBERS = {
    "size": "its number of cards",
    "table-size": "the table's number of cards",
    "bid": "the bid",
    "deals": "the number of earlier deals",
    "true": "1",
    "false": "0",
}
_FACTS = {
    "taken": "points taken",
    "tricks": "number of tricks",
    "cards": "number of cards",
    "held": "points in hand",
    "plays": "number of plays",
    "place": "place",
    "previous-place": "place in the deal before",
    "players": "number of players",
    "total": "score",
}
_WHOSE = {"me": "the player's", "next": "the next player's"}
_RELATIONS = {"=": "is", "==": "is", "!=": "is not", "<": "is below", ">": "is above"}
_RELATIONS |= {"<=": "is at most", ">=": "is at least"}
_SIGNS = {"*": "×", "-": "−"}
_BINDING = {"+": 1, "-": 1, "*": 2, "/": 2, "^": 3}


def condition(rules: CompiledRules, formula: Formula) -> str:
    """A clause, to follow "if"."""
    return _Reader(rules, formula).truth(parse(formula))


def demand(rules: CompiledRules, formula: Formula) -> str:
    """A rule under `must`: first what it says of the moment, and then what it asks of the move."""
    reader, clauses = _Reader(rules, formula), conjuncts(parse(formula))
    when, what = (
        " and ".join(
            reader.clause(node) for node in clauses if is_about_the_move(rules.ruleset, node) == about
        )
        for about in (False, True)
    )
    if when and what:
        return f"If {when}, whoever can must choose a move such that {what}."
    return f"Whoever can must choose a move such that {reader.truth(parse(formula))}."


def is_always(formula: Formula) -> bool:
    return formula.on_one_line == "true"


def change(rules: CompiledRules, name: str, formula: Formula) -> str:
    """What it means to set a variable to a formula."""
    reader, tree = _Reader(rules, formula), parse(formula)
    if name not in reader.shared:
        return f"each player's {name} becomes {reader.number(tree)}"
    if formula.on_one_line == f"not {name}":
        return f"{name} is switched on, or off if it was on"
    if formula.on_one_line in ("true", "false"):
        return f"{name} is switched {'on' if is_always(formula) else 'off'}"
    return f"{name} is switched on if {reader.truth(tree)}, and otherwise off"


class _Reader:
    def __init__(self, rules: CompiledRules, formula: Formula) -> None:
        self._rules, self._formula = rules, formula
        self.shared = {variable.name for variable in rules.ruleset.variables if variable.shared}
        self._plays = {ladder.name: f"on the ladder {ladder.name}" for ladder in rules.ruleset.ladders}
        self._plays |= {combination.name: one(combination) for combination in rules.ruleset.combinations}

    def truth(self, node: Syntax, denied: bool = False) -> str:
        parts = node.parts
        if node.kind == "denial":
            return self.truth(parts[0], not denied)
        if claim := self._claim(node, denied):
            return claim.replace(" | ", " not " if denied else " ", 1)
        if node.word == "in-hand":
            held = self._held(node, "any ")
            return f"the player's hand {'does not hold' if denied else 'holds'} {held}"
        if node.kind in ("both", "either"):
            sides = [self.truth(side) if side.kind == node.kind else self.clause(side) for side in parts]
            words = (" and " if node.kind == "both" else " or ").join(sides)
        elif node.kind == "choice":
            test, yes, no = (f"({self.truth(p)})" if p.kind == "choice" else self.truth(p) for p in parts)
            words = f"if {test} then {yes}, and otherwise {no}"
        elif node.word in _RELATIONS:
            words = f"{self.number(parts[0], 1)} {_RELATIONS[node.word]} {self.number(parts[1], 1)}"
        else:
            return f"{self.number(node, 1)} is {'0' if denied else 'not 0'}"
        return f"it is false that ({words})" if denied else words

    def clause(self, node: Syntax) -> str:
        """To stand beside "and" or "or"."""
        return f"({self.truth(node)})" if node.kind in ("both", "either", "choice") else self.truth(node)

    def _claim(self, node: Syntax, denied: bool = False) -> str | None:
        """For a word that is true or false by itself."""
        if node.kind == "name":
            return f"{node.word} is | on" if node.word in self.shared else _TRUTHS.get(node.word)
        subject = "the table" if node.word.startswith("table-") else "it"
        if node.kind == "call" and node.word in ("is", "table-is"):
            return f"{subject} is | {listed((self._play(part) for part in node.parts), 'or')}"
        if node.kind == "call" and node.word in ("holds", "table-holds"):
            return f"{subject} holds {'no' if denied else 'any'} {self._cards(node)}"
        return None

    def _play(self, node: Syntax) -> str:
        return self._plays.get(node.word, f"a {node.word}, which these rules do not have")

    def _cards(self, node: Syntax) -> str:
        return cards_named(
            self._rules, {card for part in node.parts for card in self._formula.cards[part.word]}
        )

    def _held(self, node: Syntax, article: str) -> str:
        """What `in-hand` asks about."""
        first, *rest = node.parts
        if self._is_a_card(first):
            return article + self._cards(node)
        play = self._play(first).replace("on the ladder", "a play on the ladder", 1)
        return play + (f" of {rest[0].word} cards or more" if rest else "")

    def _is_a_card(self, node: Syntax) -> bool:
        return node.word not in self._plays and node.word in self._formula.cards

    def number(self, node: Syntax, binding: int = 0) -> str:
        """`binding` is that of the sign beside it."""
        parts = node.parts
        if node.kind == "number":
            return node.word
        if node.kind == "negative":
            return f"−{self.number(parts[0], 3)}" if binding < 3 else f"({self.number(node)})"
        if node.kind == "binary" and (own := _BINDING.get(node.word)):
            left, right = self.number(parts[0], own + (own == 3)), self.number(parts[1], own + 1)
            words = f"{left} {_SIGNS.get(node.word, node.word)} {right}"
            return f"({words})" if own < binding else words
        if node.kind == "choice":
            otherwise = self.number(parts[2], int(parts[2].kind == "choice"))
            words = f"{self.number(parts[1], 1)} if {self.truth(parts[0])}, and otherwise {otherwise}"
        elif node.kind in ("name", "call") and (named := self._named(node)):
            return named
        else:
            words = f"1 if {self.truth(node)}, and otherwise 0"
        return f"({words})" if binding else words

    def _named(self, node: Syntax) -> str | None:
        name, parts = node.word, node.parts
        if name in ("min", "max"):
            return f"the {'least' if name == 'min' else 'greatest'} of ({listed(self.number(p, 1) for p in parts)})"
        if name == "floor":
            return f"({self.number(parts[0], 1)}, rounded down)"
        if name in ("holds", "table-holds"):
            return f"the count of {self._cards(node)} {'in it' if name == 'holds' else 'on the table'}"
        if name == "in-hand":
            if self._is_a_card(parts[0]):
                return f"the count of {self._cards(node)} in the player's hand"
            return f"the number of times that the player's hand holds {self._held(node, '')}"
        if self._claim(node):
            return None
        if name in _NUMBERS:
            return _NUMBERS[name]
        group = parts[0].word if parts else "me"
        noun = _FACTS.get(name, name)
        if len(parts) > 1:
            noun += f" that are {self._play(parts[1])}"
        if name == "players" and group == "all":
            return "the number of players"
        if group in _WHOSE:
            return f"{_WHOSE[group]} {noun}"
        seats = {"team": "the player's team", "opponents": "the opponents", "all": "all players"}
        whom = seats.get(group, f"the team {group}")
        return f"the size of {whom}" if name == "players" else f"the {noun} (summed over {whom})"
