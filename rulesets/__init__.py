"""The bundled games, by family, and the JSON Schema of the ruleset language."""
