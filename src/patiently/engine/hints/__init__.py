"""Hints that use only what the player has seen: choosing a move, and giving the reason."""
