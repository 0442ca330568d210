"""The `new` command."""

import os
import shlex
from argparse import Namespace
from pathlib import Path

import outplay
from outplay import inner
from outplay.document.files import SUFFIXES
from outplay.loading import open_ruleset
from outplay.messages import Message, quoted, worded
from outplay.saving import save_text

from ..starter import starter
from ..terminal.output import say


def new_variant(args: Namespace) -> int:
    rules = outplay.load(args.parent)
    path = args.name if args.name.lower().endswith(SUFFIXES) else args.name + SUFFIXES[0]
    name = os.path.basename(path).rpartition(".")[0]
    if not name.strip(". ") or not path.isprintable():
        raise outplay.ArgumentError(Message("{name} cannot be the name of a variant", name=quoted(args.name)))
    parent = args.parent
    if parent not in outplay.bundled():
        parent = Path(os.path.relpath(open_ruleset(parent).path, os.path.dirname(path) or ".")).as_posix()
    save_text(path, worded(starter(name, parent, inner.compiled(rules))), new=True)
    say(
        Message(
            "Wrote {file}. Edit it, then run: outplay lint {argument}", file=path, argument=shlex.quote(path)
        )
    )
    return 0
