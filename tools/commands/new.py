"""The `new` command."""

import os
from argparse import Namespace

import outplay
from outplay import inner
from outplay.document.files import SUFFIXES, name_in_a_record, name_of_a_file
from outplay.messages import Message, quoted
from outplay.saving import save_text

from ..starter import starter
from ..terminal.output import say
from .common import command_line


def new_variant(args: Namespace) -> int:
    rules = outplay.load(args.parent)
    path = args.name if args.name.lower().endswith(SUFFIXES) else args.name + SUFFIXES[0]
    name = os.path.basename(path).rpartition(".")[0]
    if not name.strip(". ") or not path.isprintable():
        raise outplay.ArgumentError(Message("{name} cannot be the name of a variant", name=quoted(args.name)))
    source = inner.compiled(rules).recipe.sources[0]
    folder = os.path.dirname(path) or "."
    parent = name_in_a_record(source) if source.bundled else name_of_a_file(source.path, folder)
    save_text(path, starter(name, parent, inner.compiled(rules)), new=True)
    say(
        Message(
            "Wrote {file}. Edit it, then run: outplay lint {argument}",
            file=path,
            argument=command_line([path]),
        )
    )
    return 0
