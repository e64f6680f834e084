"""A game at one moment, in the form in which it is stored."""

import json
from collections.abc import Mapping
from hashlib import sha256
from typing import NamedTuple

from patiently.core.errors import InputError
from patiently.core.options import Option, identifying
from patiently.core.traits import Trait
from patiently.core.translation import tr
from patiently.formats.records import compact_json, parse_record
from patiently.games import GAMES
from patiently.play.game import Game
from patiently.play.record import Record


def variant(offered: tuple[Option, ...], options: Mapping[str, str]) -> str:
    """What statistics are grouped by. With defaults left out, a new option splits no history.

    >>> variant(GAMES["klondike"].offered, {"draw": "3", "flip": "manual"})
    '{"draw":"3"}'
    """
    usual = {option.key: option.default for option in offered if option.changes_odds}
    return compact_json({k: v for k, v in sorted(options.items()) if usual.get(k, v) != v})


class ResultRow(NamedTuple):
    """A game's row in the results, without when it ended. The names are those of the columns."""

    uid: str
    game: str
    variant: str
    options: str
    deal: int
    kind: str
    assisted: bool
    won: bool
    score: int
    seconds: float
    moves: int
    watched: bool

    @classmethod
    def of(cls, record: Record, *, won: bool, score: int) -> "ResultRow":
        return cls(
            record.id or "",
            record.game,
            variant(GAMES[record.game].offered, record.options),
            compact_json(dict(record.options)),
            record.deal,
            record.kind.value,
            record.assisted,
            won,
            score,
            round(record.seconds, 1),
            len(record.moves),
            record.watched,
        )


class Snapshot(NamedTuple):
    entry: ResultRow
    record: str
    at_stake: bool
    under_way: bool
    hand: str | None  # of a memory game
    from_board: bool  # and so never to have a result

    @classmethod
    def of(cls, game: Game) -> "Snapshot":
        record, won = game.record(), game.won
        memory = Trait.MUST_FINISH in game.rules.traits
        return cls(
            ResultRow.of(record, won=won, score=game.score),
            compact_json(record.to_json()),
            at_stake=is_at_stake(game),
            under_way=(game.counted or bool(game.steps or game.board)) and not won,
            hand=_hand(game) if memory else None,
            from_board=game.board is not None,
        )


def is_at_stake(game: Game) -> bool:
    """Whether giving it up is a loss."""
    can_be_lost = game.board is None and Trait.MUST_FINISH not in game.rules.traits
    return can_be_lost and game.counted and not game.won


def _hand(game: Game) -> str:
    """A hash of the cards as dealt, whether by a deal number or by a deck written out."""
    dealt = game.steps[0].position if game.steps else game.position
    cards = " ".join(str(card) for pile in dealt.piles for card in pile.cards)
    return sha256(cards.encode()).hexdigest()[:32]


def replay(record: str) -> Game:
    try:
        value = json.loads(record)
    except (TypeError, ValueError, RecursionError):
        raise InputError(tr("it is not a record")) from None
    return Game.from_record(parse_record(value))


def is_same_game(one: Game, other: Game) -> bool:
    """Whether two are saves of one game. An id proves too little, since files can be edited."""
    return one.id == other.id and deal_key(one) == deal_key(other)


def deal_key(game: Game) -> str:
    """The rules and the cards, as text."""
    cards = game.board or (game.deck and list(map(str, game.deck)))
    options = identifying(game.rules.offered, game.rules.options)
    return compact_json([game.rules.id, sorted(options.items()), game.deal, cards])


def inherit_flags(game: Game, other: Game) -> None:
    """Copy to one save of a game the flags and time of another, so that loading clears none."""
    game.counted = game.counted or other.counted
    game.assisted = game.assisted or other.assisted
    game.watched = game.watched or other.watched
    game.seconds = max(game.seconds, other.seconds)
