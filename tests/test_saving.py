"""Files are written whole or not at all."""

import errno
import os
import sys

import pytest

import outplay
from outplay.saving import save_text


def test_line_ends_are_written_as_given(tmp_path):
    save_text(tmp_path / "a", "one\ntwo\r\n")
    assert (tmp_path / "a").read_bytes() == b"one\ntwo\r\n"


def test_a_read_only_file_is_refused(tmp_path, doudizhu):
    (tmp_path / "a").write_text("old")
    (tmp_path / "a").chmod(0o444)
    with pytest.raises(outplay.ArgumentError, match="it is read-only"):
        doudizhu.deal(1).save(tmp_path / "a")
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"a": "old"}


def test_a_new_file_never_replaces_one(tmp_path):
    save_text(tmp_path / "a", "old", new=True)
    with pytest.raises(outplay.ArgumentError, match="exists already"):
        save_text(tmp_path / "a", "new", new=True)
    assert (tmp_path / "a").read_text() == "old"


@pytest.mark.parametrize(("name", "new"), [("a", False), ("b", False), ("b", True)])
def test_a_full_disk_leaves_the_folder_as_it_was(tmp_path, monkeypatch, name, new):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "a").write_text("old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(outplay.ArgumentError, match="No space left"):
        save_text(tmp_path / name, "new", new=new)
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"a": "old"}


# Windows allows a lone surrogate in a path.
NO_PATHS = ["a\0b"] if sys.platform == "win32" else ["a\0b", "\ud800", "\ud800/a.yaml"]


@pytest.mark.parametrize("path", NO_PATHS, ids=ascii)
def test_text_that_can_be_no_path_is_refused(doudizhu, path):
    for use in (outplay.load_game, outplay.load_match, doudizhu.deal(1).save):
        with pytest.raises(outplay.ArgumentError, match="cannot be the path of a file"):
            use(path)
    with pytest.raises(outplay.UnknownRulesetError):
        outplay.load(path)
