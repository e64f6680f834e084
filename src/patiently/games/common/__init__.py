"""Rules and places that several games share."""
