"""The YAML loader for rulesets. It makes no objects. PyYAML lacks its C parser in some places, such as a browser."""

import re
from typing import Any

import yaml

_AFTER_THE_START = re.compile(r"(?m)^([ \t-]*)(.*)")
_WITHIN_TEXT = re.compile(r"([^\s\[{,:?] *)(\?[? ]*)")


class PythonLoader(yaml.BaseLoader):
    """Takes what the C parser takes and PyYAML's own refuses: a tab as a space, and "?" in text between brackets.

    The scanner finds its way in a copy without these, and takes the values from the real text.
    """

    def __init__(self, text: str) -> None:
        spaced = _AFTER_THE_START.sub(lambda line: line[1] + line[2].replace("\t", " "), text)
        super().__init__(_WITHIN_TEXT.sub(lambda found: found[1] + found[2].replace("?", "_"), spaced))
        self._text = text

    def prefix(self, length: int = 1) -> str:
        return self._text[self.pointer : self.pointer + length]


LOADER: Any = getattr(yaml, "CBaseLoader", PythonLoader)
