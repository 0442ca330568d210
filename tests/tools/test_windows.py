"""What the commands must do on Windows, as far as another system can stand in for it."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest
from outplay.tools.commands.common import command_line
from outplay.tools.terminal.streams import is_a_broken_pipe

import outplay

# Here Python encodes its output in ASCII, which lacks the suits' signs just as the Windows code pages do.
NARROW_LOCALE = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0", "PYTHONIOENCODING": ""}


@pytest.mark.parametrize(
    ("settings", "start"),
    [({}, "是：♠3 管得上 ♥3"), ({"PYTHONIOENCODING": "ascii"}, r"\u662f\uff1a\u26603")],
)
def test_chinese_goes_to_a_file_in_utf_8_unless_another_encoding_is_asked_for(tmp_path, settings, start):
    command = [sys.executable, "-m", "outplay", "beats", "big-two", "3S", "3H", "--lang", "zh"]
    with open(tmp_path / "out.txt", "wb") as file:
        subprocess.run(command, stdout=file, env={**os.environ, **NARROW_LOCALE, **settings}, check=True)
    assert (tmp_path / "out.txt").read_text(encoding="utf-8").startswith(start)


@pytest.mark.parametrize(
    ("platform", "typed"),
    [
        ("win32", r'--resume "my game.txt" 周五.txt C:\a.txt'),
        ("linux", r"--resume 'my game.txt' 周五.txt 'C:\a.txt'"),
    ],
)
def test_a_command_to_type_has_the_quotes_of_the_system(monkeypatch, platform, typed):
    monkeypatch.setattr(sys, "platform", platform)
    assert command_line(["--resume", "my game.txt", "周五.txt", r"C:\a.txt"]) == typed


@pytest.mark.parametrize(
    ("platform", "file", "is_broken"),
    [("win32", None, True), ("win32", "a?.txt", False), ("linux", None, False)],
)
def test_an_invalid_argument_is_a_closed_pipe_only_on_windows(monkeypatch, platform, file, is_broken):
    monkeypatch.setattr(sys, "platform", platform)
    assert is_a_broken_pipe(OSError(errno.EINVAL, "Invalid argument", file)) == is_broken


def test_a_ruleset_on_another_drive_is_named_by_its_whole_path(run, save, monkeypatch):
    def relpath(path, start):
        raise ValueError("path is on mount 'D:', start on mount 'C:'")

    parent = Path(save("extends: landlords", "parent.yaml")).absolute().as_posix()
    with monkeypatch.context() as patch:
        patch.setattr(os.path, "relpath", relpath)
        status = run("new", "child", "--from", "parent.yaml")[0]
        record = outplay.load("parent.yaml").deal(1).record()
    assert status == 0
    assert parent in Path("child.yaml").read_text(encoding="utf-8")
    assert f"rules: {parent}\n" in record
