"""Puts the site together. Only the files at its top ever change under their names, so releases cannot mix."""

import json
import re
import shutil
from collections.abc import Mapping
from pathlib import Path

from ..playground.bodies import as_json
from . import answers, engine
from .entry import entry_page, hash_of, manifest
from .licences import licences
from .steps import HERE, ROOT, BuildError, digest, files_in

Files = dict[str, bytes]

_SERVICE_WORKER = "service-worker.js"
_RELEASE = "const RELEASE = "
_OF_A_SITE = re.compile(
    r"index\.html|licences\.txt|manifest\.json|service-worker\.js|engine/[a-z]+-[0-9a-f]{16}\.bin|[0-9a-f]{16}/.+"
)


def build(folder: Path) -> Files:
    """Writes the site into a folder that is new, is empty or holds an earlier build."""
    if not (ROOT / "setup.py").exists():
        raise BuildError("the site can be built only in a checkout of Outplay")
    check_replaceable(folder)
    files = site(page_files())
    write(files, folder)
    return files


def check_replaceable(folder: Path) -> None:
    if not folder.exists():
        return
    if not folder.is_dir():
        raise BuildError(f"{folder} is not a folder")
    names = [path.relative_to(folder).as_posix() for path in sorted(folder.rglob("*")) if not path.is_dir()]
    marker = folder / _SERVICE_WORKER
    is_a_site = marker.is_file() and marker.read_bytes().startswith(_RELEASE.encode())
    if others := [name for name in names if not (is_a_site and _OF_A_SITE.fullmatch(name))]:
        raise BuildError(
            f"{folder} holds {others[0]}, which is no part of the site; name a new or empty folder"
        )


def write(files: Mapping[str, bytes], folder: Path) -> None:
    """The entry page comes last, so a folder that is being served never names a file that it lacks."""
    for name in sorted(files, key=lambda name: ("/" not in name, name == "index.html")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])
    tops = {name.partition("/")[0] for name in files}
    for path in folder.iterdir():
        if path.name not in tops and _OF_A_SITE.fullmatch(f"{path.name}/page"):
            shutil.rmtree(path)
    for path in (folder / "engine").iterdir():
        if f"engine/{path.name}" not in files:
            path.unlink()


def page_files() -> Files:
    """The playground's page, with the site's own files over it."""
    return _read(ROOT / "tools" / "playground" / "page", "page") | _read(HERE / "page", "page")


def _read(folder: Path, place: str) -> Files:
    return {f"{place}/{path.relative_to(folder).as_posix()}": path.read_bytes() for path in files_in(folder)}


def site(page: Files) -> Files:
    parts = engine.parts()
    paths = {name: f"engine/{name}-{digest([content])}.bin" for name, content in parts.items()}
    facts = json.loads((answers.prepared() / "facts.json").read_bytes()) | {
        "engine": {name: {"path": paths[name], "size": len(content)} for name, content in parts.items()},
        "python": engine.python_settings(),
    }
    own = page | _read(answers.prepared() / "replies", "replies")
    own["page/site/release.js"] = f"export const release = {as_json(facts)};\n".encode()
    release = digest([*own, *own.values(), HERE / "entry.py"])
    markup, start = own.pop("page/index.html").decode(), own.pop("page/site/start.js").decode()
    own = {name: content for name, content in own.items() if not name.endswith("-licence.txt")}

    kept = {f"{release}/{name}": content for name, content in own.items()}
    kept |= {paths[name]: content for name, content in parts.items()}
    kept["manifest.json"] = manifest(release).encode()
    kept["licences.txt"] = licences().encode("utf-8-sig")  # A host need not name the encoding.
    listing = as_json({"id": release, "files": {name: hash_of(content) for name, content in kept.items()}})
    modules = [name for name in own if name.endswith(".js")]
    return kept | {
        "index.html": entry_page(markup, start, release, modules).encode(),
        _SERVICE_WORKER: f"{_RELEASE}{listing};\n\n".encode()
        + (HERE / "worker" / _SERVICE_WORKER).read_bytes(),
    }
