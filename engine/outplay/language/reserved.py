"""The names that users may not take. They are those of the first release, and no later word joins them."""

from outplay.language import words
from outplay.language.rows import FormulaWord, Group, Keyword, rows

OF_VALUES = tuple(word.name for word in rows(FormulaWord) if word.reserved)
"""No term or variable may have one of these names."""

OF_GROUPS = tuple(
    word.name for word in (*rows(Group), *rows(Keyword)) if word.reserved and word is not words.TOTAL
)
"""No team may have one of these names."""
