"""Compiles the kernel: all of its modules, or none of them where there is no C compiler."""

import sys
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from types import ModuleType

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

ENGINE = Path("engine")

GENERATED = Path("build", "constants")
"""Generated files stay out of the source tree, where uv would take them for an edit and build again."""

CONSTANTS = ("outplay.kernel.codes", "outplay.kernel.deal.fields", "outplay.language.words")
"""Each number in these modules becomes a C constant."""

UNIX_FLAGS = ["-g0", "-fno-tree-vectorize", "-fno-plt"]
"""The kernel's loops are so short that preparing a vector loop takes longer than it saves. Calls go without a stub."""

DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,
    "auto_pickle": False,
    "boundscheck": False,
    "cdivision": True,
    "initializedcheck": False,
    "wraparound": False,
}


def engine_module(name: str) -> ModuleType:
    """Imports one module of the engine without running `outplay/__init__.py`, which needs the dependencies."""
    package = sys.modules.setdefault("outplay", ModuleType("outplay"))
    package.__path__ = [str(ENGINE / "outplay")]
    return import_module(name)


def declare_constants(name: str) -> None:
    """Writes the .pxd file that makes each number in a module a C constant of the same name."""
    numbers = {
        key: int(value)
        for key, value in vars(engine_module(name)).items()
        if key.isupper() and isinstance(value, int)
    }
    small = [f"    {key} = {value}" for key, value in numbers.items() if abs(value) < 2**31]
    large = [
        f'    const long long {key} "{value}LL"' for key, value in numbers.items() if abs(value) >= 2**31
    ]
    text = "\n".join(["cdef enum:", *small, "cdef extern from *:", *large, "    pass", ""])
    path = GENERATED.joinpath(*name.split(".")).with_suffix(".pxd")
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists() or path.read_text() != text:  # An untouched file causes no rebuild.
        path.write_text(text)


def remove_outdated_c() -> None:
    """Removes C files that are older than any .pxd file, since Cython overlooks `from package cimport module`."""
    declared = max(path.stat().st_mtime for folder in (ENGINE, GENERATED) for path in folder.rglob("*.pxd"))
    for path in Path("build", ENGINE).rglob("*.c"):
        if path.stat().st_mtime < declared:
            path.unlink()


def kernel_extensions(names: Iterable[str]) -> list[Extension]:
    return [Extension(name, [str(ENGINE.joinpath(*name.split("."))) + ".py"]) for name in names]


def translate(extensions: list[Extension]) -> list[Extension]:
    """Writes the C file of each module under `build`. The build of the static site calls this too."""
    for name in CONSTANTS:
        declare_constants(name)
    remove_outdated_c()
    return cythonize(
        extensions,
        build_dir="build",
        include_path=[str(GENERATED), str(ENGINE)],
        compiler_directives=DIRECTIVES,
        nthreads=2,
    )


class BuildKernel(build_ext):
    def build_extensions(self) -> None:
        folder = Path(self.build_temp)
        folder.mkdir(parents=True, exist_ok=True)
        if not self._has_a_compiler(folder):
            self.warn("There is no working C compiler, so the kernel will run as plain Python.")
            self.extensions = self.distribution.ext_modules = []
            return
        sources = {extension.name: extension.sources for extension in translate(self.extensions)}
        for extension in self.extensions:
            extension.sources = sources[extension.name]
            extension.extra_compile_args = UNIX_FLAGS if self.compiler.compiler_type == "unix" else []
        self.parallel = True
        super().build_extensions()

    def _has_a_compiler(self, folder: Path) -> bool:
        trial = folder / "trial.c"
        trial.write_text("#include <Python.h>\n")
        try:
            self.compiler.compile([str(trial)], output_dir=str(folder))
        except (CCompilerError, ExecError, PlatformError):
            return False
        return True


modules = engine_module("outplay.kernel.modules")

if __name__ == "__main__":
    setup(ext_modules=kernel_extensions(modules.typed()), cmdclass={"build_ext": BuildKernel})
