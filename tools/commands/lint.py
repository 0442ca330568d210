"""The `lint` command."""

import os
import sys
from argparse import Namespace
from collections import Counter

import outplay
from outplay.document.files import SUFFIXES, is_reserved
from outplay.errors import phrase_of
from outplay.messages import Message, Phrase, Plural, listed, quoted
from outplay.problems import Level, Problem

from ..lint import report
from ..lint.finding import Finding
from ..lint.run import lint
from ..terminal.output import coloured, complain, lines_of, say
from .common import as_json, settings_from


def lint_rulesets(args: Namespace) -> int:
    settings = settings_from(args.set)
    found: dict[Problem, Finding] = {}
    checked = unusable = 0
    for name in dict.fromkeys(name for given in args.rules for name in _expand(given)):
        try:
            findings = lint(name, settings)
        except outplay.OutplayError as error:
            if os.path.isdir(name):
                complain(Message("the folder {folder} has no ruleset files", folder=quoted(name)))
            else:
                complain(phrase_of(error))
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
            if args.format == "github":
                say(report.as_annotation(finding))
            else:
                say(*lines_of(report.as_text(finding, coloured)))
    levels = Counter(problem.level for problem in found)
    if checked:
        sys.stdout.flush()
        say(_tally(levels, checked), file=sys.stderr)
    return 2 if unusable else int(bool(levels["error"] or (args.strict and levels["warning"])))


def _tally(levels: Counter[Level], rulesets: int) -> Phrase:
    if not levels:
        return Plural("no problems in {count:,} ruleset", "no problems in {count:,} rulesets", rulesets)
    counts = [
        Plural("{count:,} error", "{count:,} errors", levels["error"]),
        Plural("{count:,} warning", "{count:,} warnings", levels["warning"]),
        Plural("{count:,} note", "{count:,} notes", levels["note"]),
    ]
    problems = listed(counted for counted in counts if counted.count)
    return Plural(
        "{problems} in {count:,} ruleset", "{problems} in {count:,} rulesets", rulesets, problems=problems
    )


def _expand(name: str) -> list[str]:
    """The ruleset files under a folder, hidden ones aside. Anything else stands for itself."""
    if is_reserved(name) or not os.path.isdir(name):
        return [name]
    paths = []
    for folder, inner, files in os.walk(name):
        inner[:] = [child for child in inner if not child.startswith(".")]
        wanted = [file for file in files if file.lower().endswith(SUFFIXES) and not file.startswith(".")]
        paths += [os.path.normpath(os.path.join(folder, file)) for file in wanted]
    return sorted(filter(os.path.isfile, paths)) or [name]
