"""Cuts hand text into the grammar's tokens, by the spellings of one deck."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from outplay import limits
from outplay.errors import NotationError
from outplay.notation.customs import customs, fold, is_gap
from outplay.notation.spelling import Spelling
from outplay.phrases import listed, quoted, suggestion

_SIGNS = {"+": "_PLUS", "=": "EQUALS", "*": "STAR"}


class Lexeme(NamedTuple):
    terminal: str
    name: str
    column: int


def lex(text: str, spelling: Spelling, combinations: Collection[str]) -> list[Lexeme]:
    if len(text) > limits.HAND_CHARACTERS:
        cause = f"this is longer than the limit of {limits.HAND_CHARACTERS:,} characters"
        raise NotationError(cause, text, limits.HAND_CHARACTERS + 1)
    if fold(text).strip() in customs().passes:
        return [Lexeme("PASS", "", 1)]
    end, reading = _reading(text, spelling, combinations)
    lexemes = list(_scan(text, end, spelling)) + reading
    return [lexeme for index, lexeme in enumerate(lexemes) if _counts(lexemes, index)]


def _counts(lexemes: list[Lexeme], index: int) -> bool:
    """A gap counts only between two cards."""
    if lexemes[index].terminal != "_GAP":
        return True
    around = lexemes[max(0, index - 1) : index + 2]
    return len(around) == 3 and not any(other.terminal in ("_PLUS", "_AS") for other in around)


def _reading(text: str, spelling: Spelling, combinations: Collection[str]) -> tuple[int, list[Lexeme]]:
    """Where the cards end, and the tokens of a closing `as NAME`. `AS` may also spell a card."""
    words = text.rsplit(None, 2)
    if len(words) < 2 or fold(words[-2]) != "AS":
        return len(text), []
    keyword, word = words[-2:]
    name_at = text.rindex(word)
    keyword_at = text.rindex(keyword, 0, name_at)
    matches = [name for name in combinations if name == word or fold(name) == fold(word).replace("_", "-")]
    if not (matches and keyword.islower()) and _spells_cards(f"{keyword} {word}", spelling):
        return len(text), []
    if not matches:
        remedy = suggestion(word, list(combinations), "combinations")
        if _looks_like_cards(word, spelling):
            return len(text), []
        raise NotationError(f"no combination is called {quoted(word)}", text, name_at + 1, remedy)
    name = word if word in matches else matches[0]
    return keyword_at, [Lexeme("_AS", "", keyword_at + 1), Lexeme("NAME", name, name_at + 1)]


def _spells_cards(text: str, spelling: Spelling) -> bool:
    try:
        return bool(list(_scan(text, len(text), spelling)))
    except NotationError:
        return False


def _looks_like_cards(word: str, spelling: Spelling) -> bool:
    """A word too short to be a slip for a name is more likely a slip for a card."""
    return len(word) <= 3 and _spells_cards("AS", spelling)


def _scan(text: str, end: int, spelling: Spelling) -> Iterator[Lexeme]:
    pieces = [fold(character) for character in text[:end]]
    folded = "".join(pieces)
    columns = [index + 1 for index, piece in enumerate(pieces) for _ in piece]
    at = 0
    while at < len(folded):
        column = columns[at]
        if is_gap(folded[at]):
            while at < len(folded) and is_gap(folded[at]):
                at += 1
            yield Lexeme("_GAP", "", column)
        elif folded[at] in _SIGNS:
            yield Lexeme(_SIGNS[folded[at]], folded[at], column)
            at += 1
        else:
            starts = (folded[at : at + length] for length in range(spelling.longest, 0, -1))
            word = next((word for word in starts if word in spelling.meanings), None)
            if word is None:
                raise _unknown(text, column, folded[at:], spelling)
            at += len(word)
            terminal, names = spelling.meanings[word]
            if terminal == "LEADING_SUIT" and (at == len(folded) or is_gap(folded[at])):
                terminal = "SUIT"
            yield from (Lexeme(terminal, name, column) for name in names)


def _unknown(text: str, column: int, rest: str, spelling: Spelling) -> NotationError:
    character = rest[0]
    known = customs()
    ranks = f"the ranks are {' '.join(spelling.written[rank] for rank in spelling.ranks)}"
    suits = f", and the suits {' '.join(spelling.written[suit] for suit in spelling.suits)}"
    remedy = ranks + (suits if spelling.suits else "")
    for group in (*known.ranks, *known.suits, *known.leading_suits.values(), known.sets):
        for word in group:
            if rest.startswith(word):
                return NotationError(f"this deck has no {word}", text, column, remedy)
    if any(rest.startswith(word) for word in known.passes):
        return NotationError("a pass stands alone, without cards", text, column)
    for dialect, words in known.dialects.items():
        for rank, word in words.items():
            if word == character and rank in spelling.ranks:
                remedy = f"did you mean {spelling.written[rank]}? It is {word} only in the {dialect} dialect"
    if meant := [spelling.written[rank] for rank in known.slips.get(character, ()) if rank in spelling.ranks]:
        remedy = f"did you mean {listed(meant, 'or')}?"
    return NotationError(f"{quoted(text[column - 1])} is not a card", text, column, remedy)
