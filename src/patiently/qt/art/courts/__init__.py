"""The jacks, queens and kings."""

from patiently.qt.art.courts.figure import draw_court

__all__ = ["draw_court"]
