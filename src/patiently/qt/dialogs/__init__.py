"""Dialogs. They open inside the window, and never block the event loop."""
