"""The `new` command."""

import os
import shlex
from argparse import Namespace
from pathlib import Path

import outplay
from outplay import inner
from outplay.document.files import SUFFIXES, name_in_a_record, name_of_a_file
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
    source = inner.compiled(rules).recipe.sources[0]
    if source.bundled:
        parent = name_in_a_record(source)
    else:
        parent = name_of_a_file(Path(os.path.relpath(source.path, os.path.dirname(path) or ".")).as_posix())
    save_text(path, worded(starter(name, parent, inner.compiled(rules))), new=True)
    say(
        Message(
            "Wrote {file}. Edit it, then run: outplay lint {argument}", file=path, argument=shlex.quote(path)
        )
    )
    return 0
