"""The games. To add one, write its folder, and list it here."""

from patiently.core.errors import InputError, quoted
from patiently.core.rules import Rules
from patiently.core.translation import tr
from patiently.games.bakers_game.rules import BakersGame
from patiently.games.beleaguered_castle.rules import BeleagueredCastle
from patiently.games.black_hole.rules import BlackHole
from patiently.games.calculation.rules import Calculation
from patiently.games.canfield.rules import Canfield
from patiently.games.concentration.rules import Concentration
from patiently.games.eight_off.rules import EightOff
from patiently.games.forty_thieves.rules import FortyThieves
from patiently.games.freecell.rules import FreeCell
from patiently.games.golf.rules import Golf
from patiently.games.idiots_delight.rules import IdiotsDelight
from patiently.games.klondike.rules import Klondike
from patiently.games.midnight_oil.rules import MidnightOil
from patiently.games.monte_carlo.rules import MonteCarlo
from patiently.games.osmosis.rules import Osmosis
from patiently.games.pyramid.rules import Pyramid
from patiently.games.royal_cotillion.rules import RoyalCotillion
from patiently.games.scorpion.rules import Scorpion
from patiently.games.seahaven.rules import Seahaven
from patiently.games.simple_simon.rules import SimpleSimon
from patiently.games.spider.rules import Spider
from patiently.games.spiderette.rules import Spiderette
from patiently.games.tripeaks.rules import TriPeaks
from patiently.games.yukon.rules import Yukon

_ALL: tuple[type[Rules], ...] = (
    Calculation,
    Concentration,
    IdiotsDelight,
    MonteCarlo,
    MidnightOil,
    Osmosis,
    RoyalCotillion,
    Klondike,
    Golf,
    Pyramid,
    Scorpion,
    FreeCell,
    BakersGame,
    EightOff,
    Seahaven,
    BeleagueredCastle,
    Spider,
    Spiderette,
    SimpleSimon,
    Yukon,
    Canfield,
    FortyThieves,
    TriPeaks,
    BlackHole,
)

GAMES = {game.id: game for game in _ALL}


def game_after(game: str | None) -> str:
    """The next game in the list, wrapping round; after None, the first."""
    ids = list(GAMES)
    return ids[(ids.index(game) + 1) % len(ids) if game else 0]


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


_BY_NAME = {_letters(name): game for game in _ALL for name in (game.id, game.title, *game.aliases)}


def names_a_game(name: str) -> bool:
    # Dots and slashes make it a path, so that "./golf" can name a file.
    return _letters(name) in _BY_NAME and not set(name) & set("./\\")


def find_game(name: str) -> type[Rules]:
    """The game with this id, title or alias, whatever its case, spaces and punctuation.

    >>> find_game("Aces Up").id
    'idiots-delight'
    """
    if names_a_game(name):
        return _BY_NAME[_letters(name)]
    from difflib import get_close_matches  # only a mistake pays for the import

    close = get_close_matches(_letters(name[:100]), _BY_NAME, n=1)
    if close:
        message = tr("unknown game {name} (did you mean {game}?)")
        raise InputError(message.format(name=quoted(name), game=_BY_NAME[close[0]].id))
    raise InputError(tr("unknown game {name} ('patiently games' lists them)", name=quoted(name)))
