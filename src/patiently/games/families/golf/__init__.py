"""Games with one foundation, which takes a card one rank up or down: Golf and its kin."""
