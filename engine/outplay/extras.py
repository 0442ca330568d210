"""Imports what only an optional extra installs."""

from importlib import import_module
from types import ModuleType

from outplay.errors import MissingExtraError
from outplay.messages import Message


def require(module: str, extra: str) -> ModuleType:
    """The module, or an error that says how to install the extra that has it."""
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        # The same in every language.
        command = f'pip install ".[{extra}]"'
        raise MissingExtraError(
            Message(
                'this needs the optional extra "{extra}" ({module} is not installed); '
                "in a checkout of Outplay, run: {command}",
                extra=extra,
                module=error.name or module,
                command=command,
            )
        ) from None
