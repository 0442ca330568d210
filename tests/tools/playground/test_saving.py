import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from outplay.tools.playground.edited_file import EditedFile

import outplay


def put(playground, text, version):
    return playground.request("PUT", "/api/file", {"text": text, "version": version})


def test_each_save_gives_the_version_for_the_next(served):
    _, first = put(served, "title: 一\n", served.get("file")["version"])
    _, second = put(served, "title: 二\n", first["version"])
    assert served.get("file") == second
    assert served.file.read_text("utf-8") == "title: 二\n"
    assert os.listdir(served.folder) == ["ours.yaml"]


def test_a_file_that_changed_or_went_is_not_overwritten(served):
    version = served.get("file")["version"]
    served.file.write_text("title: Theirs\n")
    status, refusal = put(served, "title: Mine\n", version)
    assert (status, refusal["cause"], served.file.read_text()) == (409, "changed-on-disk", "title: Theirs\n")
    served.file.unlink()
    assert "was removed" in put(served, "title: Mine\n", version)[1]["error"]
    assert put(served, "title: Mine\n", served.get("file")["version"])[0] == 200


def test_of_several_saves_from_one_version_only_one_is_taken(served):
    version = served.get("file")["version"]
    with ThreadPoolExecutor(4) as pool:
        statuses = list(pool.map(lambda number: put(served, f"name: n{number}\n", version)[0], range(4)))
    assert sorted(statuses) == [200, 409, 409, 409]
    assert served.file.read_text() == f"name: n{statuses.index(200)}\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("system", ["\n", "\r\n"])
def test_a_file_keeps_its_line_ends_on_every_system(save, tmp_path, monkeypatch, system, end, encoding):
    monkeypatch.setattr(os, "linesep", system)
    edited = EditedFile(save(f"extends: doudizhu{end}".encode(encoding)))
    file = edited.read()
    saved = edited.save(file.text + "name: a\r\n", file.version)
    assert (tmp_path / "house.yaml").read_bytes() == f"extends: doudizhu{end}name: a{end}".encode()
    assert saved == edited.read()


def test_a_text_too_large_to_open_again_is_not_saved(served):
    status, refusal = put(served, "#" + "炸" * 40_000, served.get("file")["version"])
    assert (status, refusal["cause"]) == (422, "limit")


def test_a_save_that_fails_leaves_the_file_whole(save, tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    edited = EditedFile(save("extends: doudizhu\n"))
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(outplay.ArgumentError, match="No space left"):
        edited.save("extends: big-two\n", edited.read().version)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["extends: doudizhu\n"]
