"""Caches a function's result on the object that it was worked out from, so that both go away together."""

from collections.abc import Callable
from functools import wraps
from typing import Protocol, TypeVar, cast


class HasCache(Protocol):
    cache: dict[object, object]


Holder = TypeVar("Holder", bound=HasCache)
Result = TypeVar("Result")


def cached(make: Callable[[Holder], Result]) -> Callable[[Holder], Result]:
    """Decorates a function of one argument. Threads that race may each call it, but all get the same result."""

    @wraps(make)
    def get(holder: Holder) -> Result:
        if make not in holder.cache:
            holder.cache.setdefault(make, make(holder))
        return cast(Result, holder.cache[make])

    return get
