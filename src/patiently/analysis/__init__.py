"""The coach: hints that use only what the player has seen, graded deals, and reviews."""
