"""Times the public API beside other engines: `uv run --group peers python -m outplay.tools.benchmark`."""
