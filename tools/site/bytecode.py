"""Finds the modules that the site needs, and compiles them. The same version of Python as Pyodide's must run this.

    python bytecode.py TARGET STANDARD_LIBRARY OTHER_SOURCES MODULE...

A module is needed if any `import` leads to it, even inside a function, other than through `UNUSED`.
"""

import py_compile
import sys
from modulefinder import ModuleFinder
from pathlib import Path

STARTUP = (
    *("site", "zipimport", "pyodide.code", "pyodide.ffi", "pyodide._package_loader"),
    *("_pyodide._core_docs", "_pyodide._future_helper", "_pyodide.docstring", "_pyodide.jsbind"),
)
"""Python and Pyodide import these as they start."""

FROM_C = ("_compat_pickle", "_pylong", "_sysconfigdata__emscripten_wasm32-emscripten", "copyreg", "numbers")
"""C code or a computed name imports these."""

CODECS = (
    *("ascii", "latin_1", "raw_unicode_escape", "unicode_escape", "cp437", "utf_8", "utf_8_sig"),
    *("utf_16", "utf_16_be", "utf_16_le", "utf_32", "utf_32_be", "utf_32_le"),
)

UNUSED = (
    # Tools for programmers, which many modules import for a self-test or a command line.
    *("_pyrepl", "code", "doctest", "getopt", "optparse", "pdb", "pydoc", "tracemalloc", "unittest"),
    # Slow doubles of what Pyodide has in C.
    *("_py_abc", "_pydatetime", "_pyio", "_threading_local"),
    # Other systems, other processes, the network, and formats that the engine never reads.
    *("_ios_support", "ctypes", "multiprocessing", "concurrent.futures.process", "webbrowser"),
    *("ftplib", "mimetypes", "netrc", "http.cookiejar", "pyodide.http", "pyodide.console"),
    *("gzip", "importlib.metadata", "plistlib", "tarfile", "xml", "zoneinfo"),
)


def compile_needed(target: Path, standard: Path, others: Path, modules: list[str]) -> None:
    finder = ModuleFinder([str(standard), str(others)], excludes=UNUSED)
    for name in [*STARTUP, *FROM_C, *(f"encodings.{codec}" for codec in CODECS), *modules]:
        finder.import_hook(name)
    # The engine imports ctypes on Windows alone.
    for name in sorted(finder.badmodules.keys() & {*UNUSED} - {"ctypes"}):
        if own := [importer for importer in finder.badmodules[name] if importer.startswith("outplay")]:
            sys.exit(f"{own[0]} imports {name}, so take that out of UNUSED in {__file__}")
    for name, module in finder.modules.items():
        source = Path(vars(module)["__file__"] or "")
        if source.suffix != ".py":
            continue
        is_standard = source.is_relative_to(standard)
        path = source.relative_to(standard if is_standard else others)
        py_compile.compile(
            str(source),
            str(target / ("standard" if is_standard else "others") / path.with_suffix(".pyc")),
            path.as_posix(),
            doraise=True,
            # Pyodide reads its own docstrings, and Outplay must run as it does elsewhere.
            optimize=0 if name.startswith(("outplay", "_pyodide")) else 2,
            invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
        )


if __name__ == "__main__":
    compile_needed(Path(sys.argv[1]), Path(sys.argv[2]), Path(sys.argv[3]), sys.argv[4:])
