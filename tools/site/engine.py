"""Packs all that a worker runs into a few compressed files. What changes seldom has files of its own."""

import gzip
import json
import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath
from typing import Any

import polib

from outplay.kernel.modules import typed

from . import kernel
from .steps import HERE, ROOT, cached, files_in
from .toolchain import libraries, programs, pyodide, run_installed

_FOLDERS = {"engine/outplay": "", "rulesets": "rulesets", "grammar": "grammar", "tools": "tools"}
"""Where each folder of the checkout goes in the package `outplay`."""

_NOT_READ = (".md", ".pxd", ".pyc", ".pyd", ".pyi", ".so", ".typed")
_NOT_FOR_THE_ENGINE = {"benchmark", "benchmarks", "bin", "node_modules", "page", "site", "tests", "vendor"}


def sources() -> dict[str, Path]:
    """Outplay's code and data, by their paths in an installation."""
    return {
        PurePosixPath("outplay", place, name).as_posix(): path
        for folder, place in _FOLDERS.items()
        for name, path in _code_and_data(ROOT / folder)
    }


def _code_and_data(folder: Path) -> Iterator[tuple[str, Path]]:
    for path in files_in(folder):
        name = path.relative_to(folder)
        is_wanted = _NOT_FOR_THE_ENGINE.isdisjoint(name.parts) and not name.parts[0].endswith(".dist-info")
        if is_wanted and path.suffix not in _NOT_READ:
            yield name.as_posix(), path


def _installation() -> Path:
    """The bytecode and the data: the standard library in `standard`, and the packages in `others`."""
    files = sources() | dict(_code_and_data(libraries("shipped"))) | {"boot.py": HERE / "worker" / "boot.py"}

    def make(folder: Path) -> None:
        for name, path in files.items():
            target = folder / ("sources" if path.suffix == ".py" else "others") / name
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, target)
            if path.suffix == ".po":
                polib.pofile(str(path)).save_as_mofile(str(target.with_suffix(".mo")))
        jobs = [name for name in files if name.startswith("outplay/tools/playground/jobs/")]
        modules = [name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in jobs]
        folders = (folder, pyodide() / "stdlib", folder / "sources")
        run_installed(
            "python",
            "-I",
            "-Xno_debug_ranges",  # Columns for tracebacks would add 1 MB to the download.
            HERE / "bytecode.py",
            *folders,
            "boot",
            "outplay.grammar",
            "outplay.rulesets",
            *modules,
        )

    scripts = [HERE / "bytecode.py", Path(__file__)]
    return cached("installation", [*files, *files.values(), *scripts, programs(), pyodide()], make)


def kernel_modules() -> list[str]:
    """The compiled modules of each package of the kernel that the jobs import."""
    packages = _installation() / "others"
    return sorted(
        name for name in typed() if packages.joinpath(*name.split(".")[:-1], "__init__.pyc").exists()
    )


def python_settings() -> dict[str, Any]:
    """What `worker.js` needs to know to start Python."""
    return {
        "lock": {"info": _about_pyodide(), "packages": {}},
        "library": f"{_standard_place()}/site-packages/{kernel.LIBRARY}",
        "modules": kernel_modules(),
    }


def _about_pyodide() -> Any:
    return json.loads((pyodide() / "pyodide-lock.json").read_bytes())["info"]


def _standard_place() -> str:
    return f"/lib/python{_about_pyodide()['python'].rpartition('.')[0]}"


def parts() -> dict[str, bytes]:
    """The files that the page downloads, by the names that `workers.js` knows."""
    standard, packages = _standard_place(), f"{_standard_place()}/site-packages"
    installation, modules = _installation(), kernel_modules()
    others = _placed(installation / "others", packages)
    for name in modules:
        others.pop(f"{packages}/{name.replace('.', '/')}.pyc", None)
    own = {place: others.pop(place) for place in list(others) if place.startswith(f"{packages}/outplay/")}
    scripts = [pyodide() / "pyodide.js", pyodide() / "pyodide.asm.js", HERE / "worker" / "worker.js"]
    contents = {
        "script": b"\n;\n".join(path.read_bytes() for path in scripts),
        "python": (pyodide() / "pyodide.asm.wasm").read_bytes(),
        "libraries": _archive(_placed(installation / "standard", standard) | others),
        "kernel": _archive(_placed(kernel.library(modules), packages)),
        "outplay": _archive(own),
    }
    return {name: _compressed(name, content) for name, content in contents.items()}


def _placed(folder: Path, place: str) -> dict[str, Path]:
    return {f"{place}/{path.relative_to(folder).as_posix()}": path for path in files_in(folder)}


def _archive(files: Mapping[str, Path]) -> bytes:
    """In the form that `worker.js` unpacks."""
    contents = {place: path.read_bytes() for place, path in files.items()}
    listing = json.dumps([(place, len(content)) for place, content in contents.items()])
    return b"".join([listing.encode(), b"\n", *contents.values()])


def _compressed(name: str, content: bytes) -> bytes:
    def make(folder: Path) -> None:
        (folder / "content.gz").write_bytes(gzip.compress(content, 8, mtime=0))

    return (cached(f"compressed-{name}", [content], make) / "content.gz").read_bytes()
