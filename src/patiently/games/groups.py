"""The groups in which the games are listed."""

from patiently.core.listing import Group
from patiently.core.translation import tr

LIKE_FREECELL = Group("freecell", tr("FreeCell family"))
LIKE_SPIDER = Group("spider", tr("Spider family"))
LIKE_GOLF = Group("golf", tr("Golf family"))
LIKE_KLONDIKE = Group("klondike", tr("Klondike family"))
GAME_PAK = Group("game-pak", tr("Solitaire Game Pak (1991)"), is_collection=True)
SUITE = Group("suite", tr("Solitaire Suite (1994)"), is_collection=True)

# In this order, the small ones fill the launcher's rows of five or seven.
GROUPS = (LIKE_FREECELL, LIKE_GOLF, LIKE_SPIDER, LIKE_KLONDIKE, GAME_PAK, SUITE)
