"""Words for what speech would stumble over: card labels, small numbers and lists."""

import re
from collections.abc import Iterable

from patiently.core.cards import ACE, JACK, KING, QUEEN, RANKS, Suit, rank_label

_NUMBERS = "no one two three four five six seven eight nine ten".split()  # noqa: SIM905
_NAMED = {ACE: "ace", JACK: "jack", QUEEN: "queen", KING: "king"}
_RANKS = {rank_label(rank): rank for rank in RANKS}
_SUITS = {suit.symbol: suit.name.lower() for suit in Suit}
_CARD = re.compile(rf"\b(10|[2-9AJQK])([{''.join(_SUITS)}])")
_LONE_RANK = re.compile(r"(?<=\bfrom )[AJQK]\b|(?<=\bthe )[AJQK](?=s\b)")


def rank_name(rank: int) -> str:
    return _NAMED.get(rank) or _NUMBERS[rank]


def _card_name(found: re.Match[str]) -> str:
    name = f"{rank_name(_RANKS[found[1]])} of {_SUITS[found[2]]}"
    opens = not found.start() or found.string.endswith(". ", 0, found.start())
    return name.capitalize() if opens else name


def spell_out(text: str) -> str:
    """Text for the eye, made fit for the ear.

    >>> spell_out("10♦ onto J♠  ·  the Qs go to the foundation from A")
    'Ten of diamonds onto jack of spades, the queens go to the foundation from ace'
    """
    text = _CARD.sub(_card_name, text)
    text = _LONE_RANK.sub(lambda found: rank_name(_RANKS[found[0]]), text)
    return re.sub(r"\s+·\s+", ", ", text)


def some(count: int, noun: str) -> str:
    """A number of things.

    >>> some(1, "card"), some(2, "face-down card"), some(24, "card")
    ('one card', 'two face-down cards', '24 cards')
    """
    number = _NUMBERS[count] if count < len(_NUMBERS) else f"{count:,}"
    return f"{number} {noun}{'s' * (count != 1)}"


def listed(things: Iterable[str], last: str = "and") -> str:
    """A list as it is said.

    >>> listed("a"), listed("abc", "or")
    ('a', 'a, b or c')
    """
    *most, final = things
    return f"{', '.join(most)} {last} {final}" if most else final


def sentences(parts: Iterable[str]) -> str:
    """Each with its capital and its full stop, which is where speech pauses.

    >>> sentences(["you won!", "", "score 5"])
    'You won! Score 5.'
    """
    return " ".join(
        part[0].upper() + part[1:] + "." * (part[-1] not in ".!?…") for part in parts if part
    )
