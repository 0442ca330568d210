"""The jobs of the Play view: a deal or a match against bots, as one player at the table sees it."""
