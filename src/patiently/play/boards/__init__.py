"""Readers of the boards that other programs write."""

from patiently.play.boards.reading import each_board
from patiently.play.boards.text import holds_boards

__all__ = ["each_board", "holds_boards"]
