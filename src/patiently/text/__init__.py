"""Sentences for cards, moves, results and help, shared by the window and the commands."""
