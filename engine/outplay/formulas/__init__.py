"""The small language of scores: exact arithmetic on named facts, with no loops and no Python."""
