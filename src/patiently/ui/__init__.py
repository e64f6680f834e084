"""The window. This is the only package that imports Qt."""

from patiently.ui.pyside import import_pyside

import_pyside()
