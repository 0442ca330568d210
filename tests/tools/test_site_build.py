"""The parts of the static site's build that need no toolchain."""

import re
import sys
import tomllib

import pytest
from outplay.tools.site import __main__ as command
from outplay.tools.site import build, steps, toolchain
from outplay.tools.site.entry import entry_page

from support import ROOT

EARLIER = {
    "index.html": b"old",
    "service-worker.js": b"const RELEASE = {};",
    "0123456789abcdef/page/main.js": b"",
    "engine/kernel-0123456789abcdef.bin": b"",
}


@pytest.fixture
def refusal(monkeypatch, capsys):
    def refusal(folder):
        monkeypatch.setattr(sys, "argv", ["site", str(folder)])
        with pytest.raises(SystemExit) as stop:
            command.main()
        assert stop.value.code == 2
        return capsys.readouterr().err

    return refusal


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


@pytest.mark.parametrize(
    ("earlier", "name"), [({}, "index.html"), ({}, ".notes"), (EARLIER, "engine/mine.bin")]
)
def test_a_folder_that_holds_other_things_is_refused_and_left_alone(refusal, tmp_path, earlier, name):
    if earlier:
        build.write(earlier, tmp_path)
    (tmp_path / name).write_bytes(b"mine")
    assert f"holds {name}, which is no part of the site" in refusal(tmp_path)
    assert "is not a folder" in refusal(tmp_path / name)
    assert contents(tmp_path) == earlier | {name: b"mine"}


def test_a_new_build_leaves_nothing_of_an_earlier_one(tmp_path):
    build.write(EARLIER, tmp_path)
    build.check_replaceable(tmp_path)
    later = {name.replace("0123", "3210"): content + b"new" for name, content in EARLIER.items()}
    build.write(later, tmp_path)
    assert contents(tmp_path) == later


def test_a_missing_program_is_named(refusal, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(steps, "CACHE", tmp_path / "cache")
    assert "micromamba is not on PATH" in refusal(tmp_path / "site")
    assert not (tmp_path / "site").exists()


def test_a_step_runs_again_only_if_an_input_has_changed_or_it_did_not_finish(tmp_path, monkeypatch):
    monkeypatch.setattr(steps, "CACHE", tmp_path)
    source, made = tmp_path / "source", []
    source.write_text("a")
    with pytest.raises(steps.BuildError, match="failed:\nno good"):
        steps.cached("step", [source], lambda _: steps.run(sys.executable, "-c", "exit('no good')"))
    for text in "aabb":
        source.write_text(text)
        steps.cached("step", [source], lambda _: made.append(source.read_text()))
    assert made == ["a", "b"]


def test_the_entry_page_names_only_files_of_its_own_release():
    files = build.page_files()
    markup = entry_page(files["page/index.html"].decode(), "start()", "release", ["page/api.js"])
    named = set(re.findall(r'(?:src|href|data-main)="([^"#]+)"', markup))
    assert {"release/page/main.js", "release/page/frame.css"} <= named
    assert named - {f"release/{name}" for name in files} == {"manifest.json"}
    assert markup.index("Content-Security-Policy") < markup.index("<link")


def test_the_site_ships_the_libraries_that_the_tests_run_on_and_names_no_registry():
    locked = {
        each["name"]: each.get("version")
        for each in tomllib.loads((ROOT / "uv.lock").read_text("utf-8"))["package"]
    }
    shipped = dict(re.findall(r"(?m)^([\w-]+)==(\S+)", (toolchain.PACKAGES / "shipped.txt").read_text()))
    assert {name for name, version in shipped.items() if locked.get(name) != version} == {
        "jsonschema",
        "pyrsistent",
    }
    lists = [path for path in steps.files_in(toolchain.PACKAGES) if "licence" not in path.name]
    assert [path.name for path in lists if "://" in path.read_text()] == []
