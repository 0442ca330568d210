"""Runs the examples in the README and the manual.

A block whose first line is `# NAME.yaml` or `# NAME.txt` is saved under that name, `console` blocks are run
and compared (with `...` for any text), and `pycon` blocks are doctests. Each page has a folder of its own.
"""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import outplay
from outplay import limits
from support import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page):
    return re.findall(r"^```(\w+)\n(.*?)^```$", page.read_text(encoding="utf-8"), re.M | re.S)


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if {"yaml", "console", "pycon"} & {kind for kind, _ in blocks(page)}],
    ids=lambda page: page.name,
)
def test_examples(page, save, run):
    names = {}
    for kind, text in blocks(page):
        if file := re.match(r"# ([\w-]+\.(?:yaml|txt))\n", text):
            save(text if kind == "yaml" else text[file.end() :], file[1])
            if kind == "yaml":
                assert outplay.load(file[1]).name
        elif kind == "pycon":
            example = doctest.DocTestParser().get_doctest(text, names, page.name, str(page), 0)
            assert doctest.DocTestRunner().run(example, clear_globs=False).failed == 0
            names = example.globs
        elif kind == "console":
            for command, expected in re.findall(r"^\$ (?:uv run )?(.*)\n((?:(?!\$ ).*\n)*)", text, re.M):
                program, *arguments = shlex.split(command)
                shown = (
                    Path(*arguments).read_text("utf-8") if program == "cat" else "".join(run(*arguments)[1:])
                )
                if not doctest.OutputChecker().check_output(expected, shown, doctest.ELLIPSIS):
                    assert shown == expected


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, heading in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = (page.parent / path if path else page).read_text(encoding="utf-8")
        anchors = [
            re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in re.findall("^#+ (.*)", target, re.M)
        ]
        assert heading in ["", *anchors]


def test_the_limits_page_states_every_limit():
    stated = re.findall(
        r"^\| `(\w+)` \| ([\d,]+) \|", (ROOT / "docs/limits.md").read_text(encoding="utf-8"), re.M
    )
    assert dict(stated) == {name: f"{value:,}" for name, value in vars(limits).items() if name.isupper()}


def test_the_python_page_has_every_public_name():
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    kinds = (outplay.Rules, outplay.Hand, outplay.Move, outplay.Verdict)
    names = [*outplay.__all__, *(name for kind in kinds for name in dir(kind) if not name.startswith("_"))]
    assert [name for name in names if not re.search(rf"[`.]{name}\b", page)] == []
