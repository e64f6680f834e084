"""The question before something that cannot be undone."""

from collections.abc import Callable

from patiently.ui.sheets.question import Question


class Confirmation(Question):
    """Cancel is the default, so that one Enter too many destroys nothing."""

    def __init__(self, title: str, text: str, answer: str, act: Callable[[], object]) -> None:
        super().__init__(title, f"{text} This cannot be undone.", {answer: act})
