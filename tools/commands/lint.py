"""The `lint` command."""

import os
import sys
from argparse import Namespace
from collections import Counter

import outplay
from outplay.document.files import SUFFIXES
from outplay.messages import quoted
from outplay.phrases import counted, listed
from outplay.problems import Problem

from ..lint import report
from ..lint.finding import Finding
from ..lint.run import lint
from .common import as_json, coloured, settings_from


def lint_rulesets(args: Namespace) -> int:
    settings = settings_from(args.set)
    found: dict[Problem, Finding] = {}
    checked = unusable = 0
    for name in dict.fromkeys(name for given in args.rules for name in _expand(given)):
        try:
            findings = lint(name, settings)
        except outplay.OutplayError as error:
            empty = os.path.isdir(name)
            print(
                f"outplay: {f'the folder {quoted(name)} has no ruleset files' if empty else error}",
                file=sys.stderr,
            )
            unusable += 1
            continue
        checked += 1
        for finding in findings:
            # A parent's problem is met again through each of its variants.
            found.setdefault(finding.problem._replace(place=finding.problem.place._replace(layer=0)), finding)

    if args.json or args.format == "json":
        print(as_json({"problems": [report.as_fields(finding) for finding in found.values()]}))
    else:
        for finding in found.values():
            print(
                report.as_annotation(finding)
                if args.format == "github"
                else report.as_text(finding, coloured)
            )
    levels = Counter(problem.level for problem in found)
    if checked:
        tally = [counted(levels[level], level) for level in ("error", "warning", "note") if levels[level]]
        sys.stdout.flush()
        print(
            f"{listed(tally) if tally else 'no problems'} in {counted(checked, 'ruleset')}", file=sys.stderr
        )
    return 2 if unusable else int(bool(levels["error"] or (args.strict and levels["warning"])))


def _expand(name: str) -> list[str]:
    """The ruleset files under a folder, hidden ones aside. Anything else stands for itself."""
    if name in outplay.bundled() or not os.path.isdir(name):
        return [name]
    paths = []
    for folder, inner, files in os.walk(name):
        inner[:] = [child for child in inner if not child.startswith(".")]
        wanted = [file for file in files if file.lower().endswith(SUFFIXES) and not file.startswith(".")]
        paths += [os.path.normpath(os.path.join(folder, file)) for file in wanted]
    return sorted(filter(os.path.isfile, paths)) or [name]
