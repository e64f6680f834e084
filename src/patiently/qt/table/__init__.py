"""The one table that every game is played on."""
