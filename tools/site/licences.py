"""The licences of the others' work that the site ships."""

import json
from collections.abc import Iterator
from pathlib import Path

from .steps import ROOT, BuildError, files_in
from .toolchain import PACKAGES, libraries, programs, pyodide


def licences() -> str:
    version = json.loads((pyodide() / "package.json").read_bytes())["version"]
    parts = [
        "This site ships the following works. Pyodide is unchanged, but for the modules of its standard library that\n"
        f"are left out or compiled. Its source is at https://github.com/pyodide/pyodide/tree/{version}.\n"
    ]
    for name, files in _works():
        if not files:
            raise BuildError(f"the licence of {name} was not found")
        parts += [
            f"{'=' * 80}\n{name}\n{'=' * 80}\n",
            *(path.read_text("utf-8", "replace") for path in files),
        ]
    return "\n".join(parts)


def _works() -> Iterator[tuple[str, list[Path]]]:
    yield "Pyodide and hiwire", [PACKAGES / "pyodide-licence.txt"]
    yield "Python", list(programs().glob("lib/python3.*/LICENSE.txt"))[:1]
    yield "Emscripten", list(programs().glob("lib/emscripten-*/LICENSE"))
    yield "musl", list(programs().glob("lib/emscripten-*/system/lib/libc/musl/COPYRIGHT"))
    yield "libc++", list(programs().glob("lib/emscripten-*/system/lib/libcxx/LICENSE.TXT"))
    for folder in sorted(programs().glob("licences/*")):
        yield folder.name, files_in(folder)
    for folder in sorted(libraries("shipped").glob("*.dist-info")):
        yield (
            folder.name.removesuffix(".dist-info"),
            [*files_in(folder, "LICEN*"), *files_in(folder, "COPYING*")],
        )
    for path in files_in(ROOT / "tools" / "playground" / "page" / "libraries", "*-licence.txt"):
        yield path.name.removesuffix("-licence.txt"), [path]
