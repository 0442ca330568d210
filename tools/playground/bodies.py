"""How the bodies of requests and replies are declared.

They are plain dataclasses, so that the jobs run in a browser without pydantic. The server gives them to pydantic,
which checks each request and writes the OpenAPI description from the docstrings of their fields.
"""

import json
from dataclasses import dataclass, field
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")

_PYDANTIC_SETTINGS = {"use_attribute_docstrings": True}


@dataclass_transform(kw_only_default=True, field_specifiers=(field,))
def body(kind: type[T]) -> type[T]:
    settings: Any = kind
    settings.__pydantic_config__ = _PYDANTIC_SETTINGS | getattr(kind, "__pydantic_config__", {})
    return dataclass(kind, kw_only=True)


def as_json(value: Any) -> str:
    return json.dumps(value, default=vars, ensure_ascii=False, separators=(",", ":"))
