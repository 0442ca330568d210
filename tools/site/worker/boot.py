"""The first Python that the site's worker runs."""

import gc
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ExtensionFileLoader, ModuleSpec
from importlib.util import spec_from_loader


class KernelFinder:
    """Finds each compiled module of the kernel in the one library that holds them all."""

    def __init__(self, library: str, modules: Sequence[str]) -> None:
        self._library = library
        self._modules = set(modules)

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self._modules:
            return None
        return spec_from_loader(name, ExtensionFileLoader(name, self._library))


def start(library: str, modules: str) -> Callable[[str, str, str], str]:
    """Gives the function that answers a question. Its text is the status, a space and the JSON."""
    sys.meta_path.insert(0, KernelFinder(library, modules.split()))
    # What is imported stays for good, so looking through it for garbage would only take time.
    gc.disable()
    from outplay.tools.playground.dispatch import dispatch  # type: ignore[import-not-found]

    gc.freeze()
    gc.enable()

    def answer(name: str, body: str, language: str) -> str:
        status, reply = dispatch(name, body, language=language)
        return f"{status:d} {reply}"

    return answer
