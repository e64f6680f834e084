"""A game in progress: its history, its record, automatic moves, and what clicks and drops mean."""
