"""Ruleset files to one checked document: YAML with positions, the schema, `extends` and options."""
