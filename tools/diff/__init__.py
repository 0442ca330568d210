"""What changes at the table between two rulesets. Names and wording do not count."""
