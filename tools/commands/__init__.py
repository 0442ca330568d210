"""One function for each command. It takes the parsed arguments and returns the exit status."""
