"""Makes a question of JSON's values, and holds them to the types and bounds that its class declares.

On the server, pydantic has done that already. A browser has no pydantic, and what the page has stored may be stale.
"""

import re
from dataclasses import MISSING, fields, is_dataclass
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from annotated_types import Ge, Le, Lt, MaxLen

from outplay.messages import Message

from .refusals import NO_SUCH_FIELD, FieldPath, bad_field, too_long

_SURROGATE = re.compile("[\ud800-\udfff]")


def checked(annotation: Any, value: Any, path: FieldPath = ()) -> Any:
    """The value, with a body in the place of each object that stands for one. Raises `RefusedError`."""
    for choice in get_args(annotation) if get_origin(annotation) in (Union, UnionType) else (annotation,):
        kind, *bounds = get_args(choice) if get_origin(choice) is Annotated else (choice,)
        if get_origin(kind) is Literal and value in get_args(kind):
            return value
        if type(value) is (dict if is_dataclass(kind) else get_origin(kind) or kind):
            for bound in bounds:
                _check_bound(bound, value, path)
            return _with_checked_parts(kind, value, path)
    raise bad_field(path, Message("this is not the kind of value that belongs here"))


def _check_bound(bound: Ge | Le | Lt | MaxLen, value: Any, path: FieldPath) -> None:
    if isinstance(bound, MaxLen) and len(value) > bound.max_length:
        too_many = Message("this has more than the limit of {limit:,} items", limit=bound.max_length)
        raise bad_field(path, too_long(bound.max_length) if isinstance(value, str) else too_many)
    if isinstance(bound, Ge) and value < bound.ge:
        raise bad_field(path, Message("this must be at least {least}", least=str(bound.ge)))
    if isinstance(bound, Le) and value > bound.le:
        raise bad_field(path, Message("this must be at most {most}", most=str(bound.le)))
    if isinstance(bound, Lt) and value >= bound.lt:
        raise bad_field(path, Message("this must be less than {bound}", bound=str(bound.lt)))


def _with_checked_parts(kind: Any, value: Any, path: FieldPath) -> Any:
    if is_dataclass(kind):
        return _body(kind, value, path)
    if isinstance(value, dict):
        keys, items = get_args(kind)
        return {checked(keys, key, path): checked(items, item, (*path, key)) for key, item in value.items()}
    if isinstance(value, list):
        return [checked(get_args(kind)[0], item, (*path, index)) for index, item in enumerate(value)]
    if isinstance(value, str) and _SURROGATE.search(value):
        raise bad_field(path, Message("this text is not valid Unicode"))
    return value


def _body(kind: Any, given: dict[str, Any], path: FieldPath) -> Any:
    declared = {field.name: field for field in fields(kind)}
    for name in given:
        if name not in declared:
            raise bad_field((*path, name), NO_SUCH_FIELD)
    for name, field in declared.items():
        if name not in given and field.default is MISSING and field.default_factory is MISSING:
            raise bad_field((*path, name), Message("this field is required"))
    values = {name: checked(declared[name].type, value, (*path, name)) for name, value in given.items()}
    try:
        return kind(**values)
    except ValueError as error:  # Its fields do not go together.
        raise bad_field(path, error.args[0]) from None
