"""The process pool that `simulate` and the playground share."""
