"""Renews `rulesets/checked.txt`. Run `python -m outplay.tools.stamps` after changing a bundled file."""

import os

from outplay import RulesetError, bundled, resources
from outplay.document import files, reader, schema
from outplay.problems import Findings

# The same in every language.
HEADING = "# Files that have passed the schema, and so load without it. See tools/stamps.py.\n"


def current() -> str:
    """What the file should hold. A ruleset gets its stamp only by passing the schema now."""
    lines = [HEADING]
    for name in bundled():
        source = files.open_source(files.BUNDLED + name)._replace(bundled=False)
        findings = Findings()
        with findings:
            schema.check(reader.read(source, 0, findings), findings)
        if findings.errors():
            raise RulesetError(findings.errors())
        lines.append(f"{schema.stamp(source)} {name}\n")
    return "".join(lines)


if __name__ == "__main__":
    text = current()
    with open(
        os.path.join(resources.folder("rulesets"), "checked.txt"), "w", encoding="utf-8", newline=""
    ) as file:
        file.write(text)
