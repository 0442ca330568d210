"""The `outplay` command: it runs a subcommand, and picks the exit status."""

import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from outplay.errors import OutplayError, phrase_of
from outplay.messages import Language, Message, quoted, speaking, suggestion, system_cause, with_remedy
from outplay.messages.language import current, is_translating

from .commands.arguments import build_parser, split_off_language
from .terminal import streams
from .terminal.output import complain

UNUSABLE = 2
# These two are the statuses that a shell gives to a program which the signal has ended.
INTERRUPTED = 130
BROKEN_PIPE = 141


def main(argv: Sequence[str] | None = None) -> int:
    if sys.stdout is None:
        return UNUSABLE
    if (
        argv is None
    ):  # All that was imported lasts as long as the process, so the collector need not go through it.
        gc.freeze()
    streams.escape_what_cannot_be_encoded()
    try:
        status = _run_in_its_language(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python flushes standard output once more as it exits, and that must not fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if streams.is_a_broken_pipe(error):
            return BROKEN_PIPE
        complain(system_cause(error))
        return UNUSABLE
    return status


def _run_in_its_language(argv: list[str]) -> int:
    asked, rest = split_off_language(argv)
    if asked is None:
        asked = os.environ.get("OUTPLAY_LANG") or None
    try:
        with speaking(_language(asked)):
            if is_translating():
                streams.write_files_in_utf_8()
            return _run(rest, asked is not None)
    except OutplayError as error:
        complain(phrase_of(error))
        return UNUSABLE


def _language(asked: str | None) -> Language:
    """Unless a language is asked for, a terminal follows the locale and a pipe gets English."""
    if asked is None and not sys.stdout.isatty():
        return current.get()
    from outplay import locales

    return locales.language_of_the_system() if asked is None else locales.language_called(asked)


def _run(argv: list[str], is_language_asked: bool) -> int:
    parser, names = build_parser(argv[0] if argv else "")
    if not argv:
        parser.print_help(sys.stderr)
        return UNUSABLE
    if not argv[0].startswith("-") and argv[0] not in names:
        unknown = Message("unknown command {name}", name=quoted(argv[0]))
        parser.refuse(with_remedy(unknown, suggestion(argv[0], names, Message("commands"))))
    args, extras = parser.parse_known_args(argv)
    if extras:
        parser.refuse(_unrecognized(extras))
    args.is_language_asked = is_language_asked
    module, function = args.run.split(".")
    try:
        status: int = getattr(import_module(f".commands.{module}", __package__), function)(args)
    except OutplayError as error:
        complain(phrase_of(error))
        return UNUSABLE
    return status


def _unrecognized(extras: list[str]) -> Message:
    given = " ".join(extras)
    if any(extra.startswith("-") for extra in extras):
        return Message("unrecognized arguments: {given}", given=given)
    return Message(
        "unrecognized arguments: {given} "
        "(put quotes around a hand that has spaces; moves takes its table after --over)",
        given=given,
    )
