"""A form made from any ruleset. Each of its controls makes a small edit of the ruleset's text."""
