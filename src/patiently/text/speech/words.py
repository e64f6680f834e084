"""Card labels and small numbers spelt out, since speech engines misread them."""

import re
from collections.abc import Iterable

from patiently.core.cards import RANKS, Suit, rank_label
from patiently.core.translation import tr, trc
from patiently.text.words import capitalised

# Translators: "{number} cards". Give digits where the word would have to agree with its noun.
_RANK_NAMES = (
    trc("rank", "ace"),
    trc("rank", "two"),
    trc("rank", "three"),
    trc("rank", "four"),
    trc("rank", "five"),
    trc("rank", "six"),
    trc("rank", "seven"),
    trc("rank", "eight"),
    trc("rank", "nine"),
    trc("rank", "ten"),
    trc("rank", "jack"),
    trc("rank", "queen"),
    trc("rank", "king"),
)
_RANKS = {rank_label(rank): rank for rank in RANKS}
_SUITS = {suit.symbol: suit for suit in Suit}
_CARD = re.compile(rf"\b({'|'.join(_RANKS)})([{''.join(_SUITS)}])")


def rank_name(rank: int) -> str:
    return _RANK_NAMES[rank - 1]


def _card_name(found: re.Match[str]) -> str:
    name = tr("{rank} of {suit}", rank=rank_name(_RANKS[found[1]]), suit=_SUITS[found[2]].phrase)
    starts_sentence = not found.start() or found.string.endswith(". ", 0, found.start())
    return capitalised(name) if starts_sentence else name


def spell_out(text: str) -> str:
    """Text as it is shown, made ready to be spoken.

    >>> spell_out("10♦ onto J♠  ·  5 moves")
    'Ten of diamonds onto jack of spades, 5 moves'
    """
    return re.sub(r"\s+·\s+", ", ", _CARD.sub(_card_name, text))


def sentences(parts: Iterable[str]) -> str:
    """Each with its capital and its full stop, which is where speech pauses.

    >>> sentences(["you won!", "", "score 5"])
    'You won! Score 5.'
    """
    return " ".join(
        capitalised(part) + "." * (part[-1] not in ".!?…。！？") for part in parts if part
    )
