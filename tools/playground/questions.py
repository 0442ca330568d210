"""The parts of requests that several jobs share."""

import re
from dataclasses import field
from fractions import Fraction
from typing import Annotated, Any, ClassVar

from annotated_types import MaxLen

from outplay import limits
from outplay.messages import Message, quoted

from .bodies import body
from .refusals import bad_request

Name = Annotated[str, MaxLen(200)]
Cards = Annotated[str, MaxLen(limits.HAND_CHARACTERS)]
Yaml = Annotated[str, MaxLen(limits.RULESET_BYTES)]
Names = Annotated[list[Name], MaxLen(limits.PLAYERS)]
Figures = Annotated[list[Name], MaxLen(limits.PLAYERS)]
"""An exact score for each seat, as a reply has given it."""

_FIGURE = re.compile(r"-?[0-9]{1,99}(\.[0-9]{1,6}|/[1-9][0-9]{0,98})?")


class Question:
    """The body of a request, or a part of one. `checking.py` knows the types and bounds that its fields may have."""

    __pydantic_config__: ClassVar[dict[str, Any]] = {"extra": "forbid", "strict": True}

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        """Only the fields are strict. A dataclass that is strict as a whole could not be made from JSON's objects."""
        schema = handler(source)
        handler.resolve_ref_schema(schema)["strict"] = False
        return schema


@body
class AboutRules(Question):
    """Give either `rules` or `text`."""

    rules: Name | None = None
    """The name of a bundled ruleset."""
    text: Yaml | None = None
    """A ruleset as YAML. It may extend a bundled one."""
    options: Annotated[dict[Name, Name | bool | int], MaxLen(100)] = field(default_factory=dict)
    """Values of its options."""

    def __post_init__(self) -> None:
        if (self.rules is None) == (self.text is None):
            raise ValueError(Message('give either "rules" (a bundled name) or "text" (a ruleset as YAML)'))


def score_in(figure: str) -> Fraction:
    if not _FIGURE.fullmatch(figure):
        raise bad_request(Message("{given} is no score", given=quoted(figure)))
    return Fraction(figure)
