"""The options, for one game or for the launcher. OK keeps them, and Cancel discards them."""
