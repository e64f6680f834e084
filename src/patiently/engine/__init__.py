"""Searches, hints and board reading that know no game. Each game builds on them."""
