"""What a launch asks the window to open."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from patiently.core.errors import InputError
from patiently.core.translation import tr
from patiently.formats.records import parse_deal, parse_record
from patiently.games import find_game, options_asked
from patiently.play.game import Game
from patiently.play.record import DealKind, Grade, Record


class GameRequest(NamedTuple):
    game: str
    options: Mapping[str, str] = MappingProxyType({})  # only those that were asked for
    deal: int | None = None
    record: Record | None = None  # a saved game of that game, to open in place of a deal
    winnable: bool = False
    grade: Grade | None = None  # of the winnable deal; None for any
    daily: bool = False

    @classmethod
    def checked(cls, game: str, options: Mapping[str, object], deal: int | None) -> "GameRequest":
        """From a game and options as people write them. Raises InputError."""
        return cls(find_game(game).id, options_asked(game, options), deal)

    def is_met_by(self, game: Game) -> bool:
        """Whether a game in progress is what was asked for, so that it need only be resumed."""
        if self.deal is not None:
            rules = type(game.rules)(self.options)
            is_numbered = game.deck is None and game.board is None
            return is_numbered and (game.deal, game.rules.options) == (self.deal, rules.options)
        if self.winnable and (game.kind is DealKind.RANDOM or self.grade not in (None, game.grade)):
            return False
        return self.options.items() <= game.rules.options.items()

    def to_json(self) -> dict[str, object]:
        return {
            "game": self.game,
            "options": dict(self.options),
            "deal": self.deal,
            "record": None if self.record is None else self.record.to_json(),
            "winnable": self.winnable,
            "grade": self.grade,
            "daily": self.daily,
        }

    @classmethod
    def from_json(cls, value: object) -> "GameRequest":
        """Raises InputError, since the launch that sent it may be of another release."""
        match value:
            case {"record": dict(saved)}:
                record = parse_record(saved)
                return cls(record.game, record=record)
            case {
                "game": str(game),
                "options": dict(options),
                "deal": deal,
                "record": None,
                **rest,
            }:
                asked = cls.checked(game, options, None if deal is None else parse_deal(deal))
                return asked._replace(
                    winnable=rest.get("winnable") is True,
                    grade=next((grade for grade in Grade if grade == rest.get("grade")), None),
                    daily=rest.get("daily") is True,
                )
        raise InputError(tr("not a request to open a game"))
