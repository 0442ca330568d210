"""Builds the playground as a static site, which runs the engine in the browser. docs/site.md describes it."""
