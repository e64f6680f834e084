"""Games of built columns: FreeCell, Spider, Yukon, Canfield and their kin."""
