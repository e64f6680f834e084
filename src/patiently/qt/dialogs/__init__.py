"""Dialogs. They open as sheets inside the window, and never block the event loop."""
