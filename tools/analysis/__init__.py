"""Exact facts about compiled rules, shared by lint, diff and the rule sheet. The kernel confirms each."""
