"""What the steps of the build share: their folders, their cache and the way that they run programs."""

import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable, Mapping
from hashlib import sha256
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
CACHE = ROOT / "build" / "site-cache"

_DONE = ".made-from"


class BuildError(Exception):
    """The site cannot be built, for a reason that its builder can mend."""


def files_in(folder: Path, pattern: str = "*") -> list[Path]:
    """In order, without hidden files and Python's caches."""
    found = (path for path in folder.rglob(pattern) if path.is_file() and not path.name.startswith("."))
    return sorted(path for path in found if path.parent.name != "__pycache__")


def digest(inputs: Iterable[Path | str | bytes]) -> str:
    """Of some texts and the contents of some files. A folder of the cache stands for what it was made from."""
    whole = sha256()
    for each in inputs:
        if isinstance(each, Path):
            content = each.name.encode() + (each / _DONE if each.is_dir() else each).read_bytes()
        else:
            content = each.encode() if isinstance(each, str) else each
        whole.update(sha256(content).digest())
    return whole.hexdigest()[:16]


def cached(name: str, inputs: Iterable[Path | str | bytes], make: Callable[[Path], object]) -> Path:
    """A folder of the cache. `make` fills it anew, unless it has finished doing so from the same inputs."""
    folder, key = CACHE / name, digest(inputs)
    if not ((folder / _DONE).exists() and (folder / _DONE).read_text() == key):
        print(f"Making {folder}", file=sys.stderr, flush=True)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        make(folder)
        (folder / _DONE).write_text(key)
    return folder


def run(*command: Path | str, folder: Path = ROOT, environment: Mapping[str, str] | None = None) -> str:
    """What a program prints. Its complaints are shown only if it fails."""
    done = subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        raise BuildError(f"{Path(command[0]).name} failed:\n{done.stdout}{done.stderr}".rstrip())
    return done.stdout
