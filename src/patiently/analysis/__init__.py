"""Questions about deals and games: hints, winnable and daily deals, reviews and surveys."""
