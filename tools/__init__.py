"""The programs built on the engine. Only this package prints or picks an exit code."""
