"""Fair hints: what a player has seen, ways to choose a move from that, and the reasons."""
