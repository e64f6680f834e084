"""The options, for one game or for the launcher. OK keeps them, and Cancel discards them."""

from patiently.qt.dialogs.options.dialog import OptionsDialog

__all__ = ["OptionsDialog"]
