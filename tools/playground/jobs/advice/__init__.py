"""The jobs that advise one seat of a deal with real cards."""
