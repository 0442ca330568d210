"""Takes a ruleset through every stage, from its file to the kernel."""

import os
from collections.abc import Mapping, Sequence
from functools import lru_cache

from outplay.document import files
from outplay.document.assemble import Document, assemble, read_layers
from outplay.errors import LimitError, RulesetError
from outplay.evaluate.compiled import Compiled
from outplay.model.build import build_ruleset
from outplay.problems import Findings, Source, fault


def open_ruleset(name: str | os.PathLike[str]) -> Source:
    findings = Findings()
    with findings:
        return files.open_source(name)
    raise RulesetError(findings.errors())


def compile_document(document: Document, dialect: str | None, findings: Findings) -> Compiled:
    """The parts that could be read, compiled. Whether any could not is in `findings`."""
    ruleset = build_ruleset(document, findings)
    settings = tuple((name, option.value) for name, option in document.options.items() if not option.fixed)
    try:
        return Compiled(ruleset, dialect, dict(settings), (_restore, (document.sources, settings, dialect)))
    except LimitError:
        message = 'there are too many plays to rule out in finding which is "exactly-next"'
        raise fault("too-large", message, ruleset.place, 'use fewer "unless" beside it') from None


def compile_source(
    source: Source,
    settings: Mapping[str, object],
    dialect: str | None,
    parents: Sequence[Source] | None = None,
) -> Compiled:
    findings = Findings()
    with findings:
        rules = compile_document(
            assemble(read_layers(source, findings, parents), settings, findings), dialect, findings
        )
        if not findings.errors():
            return rules
    raise RulesetError(findings.errors())


@lru_cache(maxsize=16)
def _restore(
    sources: tuple[Source, ...], settings: tuple[tuple[str, str], ...], dialect: str | None
) -> Compiled:
    """A pickle carries the text of its ruleset, so it does not need the files."""
    return compile_source(sources[0], dict(settings), dialect, sources[1:])
