"""The `new` command."""

import os
import shlex
from argparse import Namespace
from pathlib import Path

import outplay
from outplay import inner
from outplay.document.files import SUFFIXES
from outplay.loading import open_ruleset
from outplay.messages import printable, quoted

from ..starter import starter


def new_variant(args: Namespace) -> int:
    rules = outplay.load(args.parent)
    path = args.name if args.name.lower().endswith(SUFFIXES) else args.name + SUFFIXES[0]
    name = os.path.basename(path).rpartition(".")[0]
    if not name.strip(". ") or not path.isprintable():
        raise outplay.ArgumentError(f"{quoted(args.name)} cannot be the name of a variant")
    parent = args.parent
    if parent not in outplay.bundled():
        parent = Path(os.path.relpath(open_ruleset(parent).path, os.path.dirname(path) or ".")).as_posix()
    text = starter(name, parent, inner.compiled(rules))
    try:
        with open(path, "x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise outplay.ArgumentError(
            f"{quoted(path, len(path))} exists already; choose another name"
        ) from None
    except OSError as error:
        raise outplay.ArgumentError(f"cannot write {quoted(path, len(path))}: {error.strerror}") from None
    print(printable(f"Wrote {path}. Edit it, then run: outplay lint {shlex.quote(path)}"))
    return 0
