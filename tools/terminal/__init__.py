"""Output to the terminal, and a deal that is played there."""
