"""The rules for the people at the table, made from the data alone."""
