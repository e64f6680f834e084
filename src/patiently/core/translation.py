"""Text in the player's language.

Everything that a player reads goes through `tr`, `trn` or `trc`, as whole sentences with named
fields. JSON keys, ids and move text never do. Messages are looked up as modules are imported, so
the language is chosen once, before anything else; until then it is English.
"""

import gettext
import unicodedata
from collections.abc import Sequence
from functools import cache
from pathlib import Path

DOMAIN = "patiently"
CATALOGUES = Path(__file__).parent.parent / "text" / "locale"
_RIGHT_TO_LEFT = {"R", "AL", "AN"}

_catalogue = gettext.NullTranslations()
_look_up = cache(_catalogue.gettext)  # the rules give a reason against every illegal move
_originals: dict[str, set[str]] = {}


def use_system_language() -> None:
    use_catalogue(gettext.translation(DOMAIN, CATALOGUES, fallback=True))


def use_catalogue(catalogue: gettext.NullTranslations) -> None:
    global _catalogue, _look_up
    _catalogue, _look_up = catalogue, cache(catalogue.gettext)


def tr(message: str, /, **fields: object) -> str:
    """Translate a message and fill its fields. Given none, it is left for `str.format`.

    >>> tr("Saved as {name}", name="{mine}.patience")
    'Saved as {mine}.patience'
    """
    text = _look_up(message)
    if text != message:
        _originals.setdefault(text, set()).add(message)
    return text.format(**fields) if fields else text


def in_english(text: str) -> list[str]:
    """The messages that `tr` has translated as this text, so that English names still work."""
    return sorted(_originals.get(text, ()))


def trn(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """Translate a message whose form depends on a number, which is the field `count`.

    >>> [trn("{count:,} loss", "{count:,} losses", count) for count in (1, 1200)]
    ['1 loss', '1,200 losses']
    """
    return _catalogue.ngettext(singular, plural, count).format(count=count, **fields)


def trc(context: str, message: str, /, **fields: object) -> str:
    """Translate words that have several meanings, such as "Deal". The context says which."""
    text = _catalogue.pgettext(context, message)
    return text.format(**fields) if fields else text


def listed(items: Sequence[str], *, either: bool = False) -> str:
    """Join items as a sentence would: with "and", or with "or" if `either`.

    >>> listed(["Ada"]), listed(["Ada", "Ben", "Cy"])
    ('Ada', 'Ada, Ben and Cy')
    """
    if len(items) < 2:
        return "".join(items)
    first = trc("between the items of a list", ", ").join(items[:-1])
    pattern = tr("{first} or {last}") if either else tr("{first} and {last}")
    return pattern.format(first=first, last=items[-1])


def isolated(text: str) -> str:
    r"""A name that cannot reorder the words around it. Left-to-right text is left as it is.

    >>> isolated("Ada"), isolated("דנה") == "\u2068דנה\u2069"
    ('Ada', True)
    """
    if any(unicodedata.bidirectional(letter) in _RIGHT_TO_LEFT for letter in text):
        return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"
    return text
