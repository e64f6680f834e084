"""Ways to show a player's results: as figures, as a chart and as a list of past games."""
