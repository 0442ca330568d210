"""Rulesets as users may have stored them in format 1, each with a match that was played under it."""

import json
import re
from pathlib import Path

import pytest

import outplay
from outplay import resources

FOLDER = Path(__file__).with_name("format-1")
RULESETS = sorted(FOLDER.glob("*.yaml"))


@pytest.mark.parametrize("path", RULESETS, ids=lambda path: path.stem)
def test_it_loads_keeps_its_examples_and_means_what_it_meant(path, run):
    status, findings, _ = run("lint", str(path))
    assert status == 0, findings
    record = path.with_suffix(".txt")
    assert "fingerprint: " in record.read_text(encoding="utf-8")
    assert outplay.load_match(record).is_over


def keys_in(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
    for part in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        yield from keys_in(part)


def test_they_use_every_key():
    """A new key needs a new stored file, since those that are there may not change."""
    text = "".join(path.read_text(encoding="utf-8") for path in RULESETS)
    assert (
        set(keys_in(json.loads(resources.read("rulesets", "schema.json"))))
        - set(re.findall(r"([a-z-]+):", text))
        == set()
    )
