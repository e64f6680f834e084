"""Translates a help page one block at a time: a heading, paragraph, bullet or table row."""

import re
from collections.abc import Iterator

from patiently.core.translation import tr

# A block's marker, then its text. Only paragraphs and bullets run on over several lines.
_BLOCK = re.compile(r"^(#+ |- |)([#|].*|.+(?:\n(?![#|]|- ).+)*)", re.MULTILINE)
_NOT_TEXT = re.compile(r"[-|: ]+|\{\w+\}")  # a table's rule, or a field for generated text


def page_messages(page: str) -> Iterator[tuple[int, str]]:
    r"""Each message of a page, with its line number, for the catalogue.

    >>> list(page_messages("## Rules\n\nDeal.\nPlay.\n\n- Win\n  soon.\n- Stop.\n"))
    [(1, 'Rules'), (3, 'Deal. Play.'), (6, 'Win soon.'), (8, 'Stop.')]
    """
    for block in _BLOCK.finditer(page):
        if message := _message(block):
            yield page.count("\n", 0, block.start()) + 1, message


def translate_page(page: str) -> str:
    def translate(block: re.Match[str]) -> str:
        message = _message(block)
        return block[1] + tr(message) if message else block[0]

    return _BLOCK.sub(translate, page)


def _message(block: re.Match[str]) -> str:
    return "" if _NOT_TEXT.fullmatch(block[2]) else " ".join(block[2].split())
