"""Putting someone's own text inside one of our sentences."""

import unicodedata

_RIGHT_TO_LEFT = {"R", "AL", "AN"}


def isolated(text: str) -> str:
    r"""A name that cannot reorder the words around it. Left-to-right text is left as it is.

    >>> isolated("Ada"), isolated("דנה") == "\u2068דנה\u2069"
    ('Ada', True)
    """
    if any(unicodedata.bidirectional(letter) in _RIGHT_TO_LEFT for letter in text):
        return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"
    return text
