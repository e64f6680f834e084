"""The jacks, queens and kings."""
