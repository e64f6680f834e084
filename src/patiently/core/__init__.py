"""Cards, positions, moves and the base class of every game's rules. Standard library only."""
