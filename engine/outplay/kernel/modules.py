"""Says which modules make up the compiled kernel. The build reads this too."""

import os
from importlib.machinery import EXTENSION_SUFFIXES

_FOLDER = os.path.dirname(__file__)
_INLINE = ("intrinsics", "random")
"""These are never compiled, because their .pxd files hold their whole C forms."""


def typed() -> dict[str, bool]:
    """Every module that has C types in a .pxd file beside it, and whether it has been compiled."""
    found = {}
    for folder, _, files in os.walk(_FOLDER):
        package = "outplay.kernel" + folder.removeprefix(_FOLDER).replace(os.sep, ".")
        for name in sorted(file.removesuffix(".pxd") for file in files if file.endswith(".pxd")):
            if name not in _INLINE:
                found[f"{package}.{name}"] = any(name + suffix in files for suffix in EXTENSION_SUFFIXES)
    return found


def check_complete() -> None:
    """Refuses an installation that has lost some compiled modules, since the two forms cannot be mixed."""
    modules = typed()
    missing = [name for name, is_built in modules.items() if not is_built]
    if 0 < len(missing) < len(modules):
        raise ImportError(f"Outplay's compiled kernel lacks {', '.join(missing)}; install Outplay again")
