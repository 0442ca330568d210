"""The parts of requests that several jobs share."""

from dataclasses import field
from typing import Annotated, Any, ClassVar

from annotated_types import MaxLen

from outplay import limits
from outplay.messages import Message

from .bodies import body

Name = Annotated[str, MaxLen(200)]
Cards = Annotated[str, MaxLen(limits.HAND_CHARACTERS)]
Yaml = Annotated[str, MaxLen(limits.RULESET_BYTES)]


class Question:
    """The body of a request. Its fields hold plain values, and never another body."""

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
