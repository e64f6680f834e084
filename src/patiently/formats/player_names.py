"""What a player may be called."""

import unicodedata

from patiently.core.errors import InputError
from patiently.core.translation import tr, trn

LONGEST_NAME = 40

_CONTROLS = {"Cc", "Cs", "Zl", "Zp"}
_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_INVISIBLE = {"Cf", "Zs"}


def tidy_name(given: str) -> str:
    """The name as it is stored. Raises InputError.

    >>> tidy_name("  <b>O'Neil</b> ")
    "<b>O'Neil</b>"
    """
    name = unicodedata.normalize("NFC", given).strip()
    if all(unicodedata.category(letter) in _INVISIBLE for letter in name):
        raise InputError(tr("a name cannot be empty"))
    if len(name) > LONGEST_NAME:
        raise InputError(
            trn(
                "that name is too long (at most {count} character)",
                "that name is too long (at most {count} characters)",
                LONGEST_NAME,
            )
        )
    if any(map(_is_control, name)):
        raise InputError(
            tr("a name cannot contain a control character, such as a tab or line break")
        )
    return name


def _is_control(letter: str) -> bool:
    category, direction = unicodedata.category(letter), unicodedata.bidirectional(letter)
    return category in _CONTROLS or direction in _REORDERING
