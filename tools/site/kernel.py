"""Compiles the kernel to one WebAssembly library for Pyodide. One loads sooner than a library for each module."""

import os
import re
import runpy
import shutil
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from .steps import CACHE, ROOT, cached, digest, files_in
from .toolchain import libraries, programs, pyodide, run_installed

LIBRARY = "kernel.so"

# A long has 32 bits here, so what would silently lose bits is an error.
_FLAGS = (
    *("-O2", "-g0", "-DNDEBUG", "-fwrapv", "-fPIC", "-fvisibility=hidden"),
    *("-Werror=shift-count-overflow", "-Werror=constant-conversion", "-Werror=integer-overflow"),
)

_TRANSLATE = "import setup, sys; setup.translate(setup.kernel_extensions(sys.argv[1:]))"


def library(modules: Sequence[str]) -> Path:
    """The folder of a library that holds these modules."""
    engine = ROOT / "engine" / "outplay"
    sources = [*files_in(engine / "kernel", "*.p[xy]*"), *files_in(engine / "language", "*.py")]
    tools = [programs(), pyodide(), libraries("building"), ROOT / "setup.py", Path(__file__)]
    return cached("kernel", [*sources, *tools, *modules], partial(_build, modules))


def _build(modules: Sequence[str], folder: Path) -> None:
    run_installed("python", "-c", _TRANSLATE, *modules, folder=ROOT, PYTHONPATH=str(libraries("building")))
    headers = cached("headers", [programs(), pyodide()], _write_headers)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        objects = list(pool.map(partial(_compiled, headers), modules))
    exports = ",".join(f"_PyInit_{module.rpartition('.')[2]}" for module in modules)
    # The Binaryen of conda-forge is too old to optimise what this Emscripten links.
    flags = ("-O0", "-g0", "-sSIDE_MODULE=2", f"-sEXPORTED_FUNCTIONS={exports}")
    run_installed("emcc", *flags, *objects, "-o", folder / LIBRARY)


def _compiled(headers: Path, module: str) -> Path:
    source = ROOT.joinpath("build", "engine", *module.split(".")).with_suffix(".c")
    # The comments tell where and from what the file was made, which changes more often than its code.
    code = re.sub(r"(?ms)^ */\*.*?\*/", "", source.read_text(encoding="utf-8"))
    target = CACHE / "objects" / f"{module}-{digest([code, headers, *_FLAGS])}.o"
    if not target.exists():
        target.parent.mkdir(exist_ok=True)
        for outdated in target.parent.glob(f"{module}-*"):
            outdated.unlink()
        run_installed("emcc", "-c", *_FLAGS, f"-I{headers}", source, "-o", target.with_suffix(".part"))
        target.with_suffix(".part").rename(target)
    return target


def _write_headers(folder: Path) -> None:
    """Python's headers, with a pyconfig.h made from the settings that Pyodide was built with."""
    [native] = programs().glob("include/python3.*")
    shutil.copytree(native, folder, dirs_exist_ok=True)
    [data] = pyodide().glob("stdlib/_sysconfigdata*.py")
    settings = runpy.run_path(str(data))["build_time_vars"]
    names = sorted(set(re.findall(r"#\s*(?:define|undef) (\w+)", (native / "pyconfig.h").read_text())))
    lines = [
        f"#define {name} {value}" for name in names if isinstance(value := settings.get(name), int) and value
    ]
    (folder / "pyconfig.h").write_text("\n".join(["#pragma once", "#define _GNU_SOURCE 1", *lines, ""]))
