"""The words of the ruleset language, each declared once. This package imports nothing of the kernel."""

from outplay.language import words

__all__ = ["words"]
