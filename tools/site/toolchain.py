"""Installs the pinned packages of `packages/` into the cache."""

import json
import os
import shutil
import zipfile
from functools import partial
from pathlib import Path

from .steps import HERE, BuildError, cached, run

PACKAGES = HERE / "packages"

_IN_PYODIDE = ("bzip2", "libexpat", "libffi", "libmpdec", "libzlib")
"""Pyodide holds these libraries, and its package has none of their licences. Their packages in conda-forge do."""


def programs() -> Path:
    """Emscripten, Node, and the same version of Python that Pyodide has."""
    return cached("programs", [PACKAGES / "conda.txt", str(HERE)], _install_programs)


def _install_programs(folder: Path) -> None:
    if not shutil.which("micromamba"):
        raise BuildError("micromamba is not on PATH; install it, and it fetches all the other programs")
    folder.rmdir()
    channel = ("--override-channels", "--channel", "conda-forge")
    run("micromamba", "create", "--yes", *channel, "--prefix", folder, "--file", PACKAGES / "conda.txt")
    for record in (json.loads(path.read_bytes()) for path in folder.glob("conda-meta/*.json")):
        if record["name"] in _IN_PYODIDE:
            licences = Path(record["extracted_package_dir"], "info", "licenses")
            shutil.copytree(licences, folder / "licences" / record["name"])


def run_installed(program: str, *arguments: Path | str, folder: Path | None = None, **variables: str) -> str:
    """Runs one of `programs`. No setting that is meant for another Python or Emscripten reaches it."""
    others = ("PYTHON", "EM_", "EMCC_", "EMSDK")
    environment = {name: value for name, value in os.environ.items() if not name.startswith(others)}
    environment["PATH"] = f"{programs() / 'bin'}{os.pathsep}{os.environ.get('PATH', '')}"
    return run(
        programs() / "bin" / program,
        *arguments,
        folder=folder or programs(),
        environment=environment | variables,
    )


def pyodide() -> Path:
    """Its files, and its standard library unpacked in `stdlib`."""
    return cached("pyodide", [PACKAGES / "package-lock.json"], _install_pyodide)


def _install_pyodide(folder: Path) -> None:
    for name in ("package.json", "package-lock.json"):
        shutil.copy(PACKAGES / name, folder)
    run_installed("npm", "ci", "--ignore-scripts", "--no-audit", folder=folder)
    shutil.copytree(folder / "node_modules" / "pyodide", folder, dirs_exist_ok=True)
    with zipfile.ZipFile(folder / "python_stdlib.zip") as archive:
        archive.extractall(folder / "stdlib")


def libraries(name: str) -> Path:
    """The packages of PyPI that a list in `packages/` names."""
    listing = PACKAGES / f"{name}.txt"
    return cached(name, [listing], partial(_install_libraries, listing))


def _install_libraries(listing: Path, folder: Path) -> None:
    flags = ("--require-hashes", "--no-deps", "--no-compile")
    run_installed("python", "-m", "pip", "install", *flags, "--target", folder, "--requirement", listing)
