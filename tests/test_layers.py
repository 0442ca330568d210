"""Imports run one way: from the tools to the engine to the kernel, and likewise within each."""

import ast
from graphlib import TopologicalSorter

from support import ROOT

# From the bottom up. A module may import from its own part, and from any before it.
LAYERS = [
    *(
        "messages",
        "language",
        "kernel",
        "caching",
        "problems",
        "errors",
        "limits",
        "resources",
        "encoding",
    ),
    *(
        "locales",
        "saving",
        "extras",
        "arguments",
        "notation",
        "document",
        "model",
        "formulas",
        "tables",
        "evaluate",
    ),
    *("game", "loading", "records", "advice", "api", "inner", "bots", "solving", "outplay", "rl"),
    *(
        f"tools.{name}"
        for name in (
            "words",
            "analysis",
            "cases",
            "endgames",
            "spreadsheets",
            "stamps",
            "page_messages",
            "catalogues",
            "sheet",
        )
    ),
    *(
        f"tools.{name}"
        for name in (
            "scoring",
            "terminal",
            "diff",
            "starter",
            "lint",
            "suggest",
            "form",
            "pool",
            "simulate",
            "playground",
            "commands",
        )
    ),
    *("tools.cli", "__main__", "tools.site", "tools.benchmark"),
]
# These parts of the bots work on what a seat knows, without the public classes, so a view may call them.
ADVICE = [["bots", "heuristics"], ["bots", "sampling"], ["bots", "hints"]]


def part_of(module):
    names = module.split(".")[1:]
    if names[:2] in ADVICE:
        return "advice"
    return ".".join(names[: 1 + (names[:1] == ["tools"])]) or "outplay"


def imports_in(node, package, with_names=False):
    """Each module that is imported when the code runs, and on request each name taken from one."""
    if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
        return
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        base = package.split(".")[: len(package.split(".")) + 1 - node.level] if node.level else []
        module = ".".join(filter(None, [*base, node.module]))
        for alias in node.names:
            whole = f"{module}.{alias.name}"
            yield from [whole] if with_names else []
            yield whole if module in ("outplay", "outplay.tools") and part_of(whole) in LAYERS else module
    for child in ast.iter_child_nodes(node):
        yield from imports_in(child, package, with_names)


def arrows():
    for folder, root in (("engine/outplay", "outplay"), ("tools", "outplay.tools")):
        for path in (ROOT / folder).rglob("*.py"):
            *packages, name = (root, *path.relative_to(ROOT / folder).with_suffix("").parts)
            package = ".".join(packages)
            own = part_of(package if name == "__init__" else f"{package}.{name}")
            for module in imports_in(ast.parse(path.read_text(encoding="utf-8")), package):
                if module.split(".")[0] == "outplay":
                    yield path.relative_to(ROOT).as_posix(), own, part_of(module)


def test_no_import_runs_upward():
    found = list(arrows())
    assert ("tools/commands/hands.py", "tools.commands", "outplay") in found
    assert [arrow for arrow in found if LAYERS.index(arrow[2]) > LAYERS.index(arrow[1])] == []


def test_no_files_import_each_other_in_a_circle():
    """Imports inside functions count too. Those for type checking alone do not."""
    graph = {}
    for folder, root in (("engine/outplay", "outplay"), ("tools", "outplay.tools")):
        for path in (ROOT / folder).rglob("*.py"):
            *packages, name = (root, *path.relative_to(ROOT / folder).with_suffix("").parts)
            if name != "__init__":
                tree, package = ast.parse(path.read_text(encoding="utf-8")), ".".join(packages)
                graph[f"{package}.{name}"] = set(imports_in(tree, package, with_names=True))
    assert "outplay.kernel.deal.tricks" in graph["outplay.kernel.deal.referee"]
    TopologicalSorter(graph).prepare()
