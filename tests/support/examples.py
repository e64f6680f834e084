"""Games that tests share: the worked examples, every set of options, and random play."""

import json
import random
from importlib.resources import files
from itertools import cycle, product
from pathlib import Path

from patiently.core.cards import parse_card
from patiently.core.options import identifying
from patiently.core.position import Pile
from patiently.engine.hints.view import PlayerView
from patiently.formats.records import parse_record
from patiently.games import GAMES
from patiently.play.game import Game

DATA = Path(__file__).parent.parent / "data"
EXAMPLES = [json.loads(line) for line in (DATA / "examples.jsonl").read_text("utf-8").splitlines()]


def _settings(options):
    keys = [option.key for option in options]
    return [dict(zip(keys, v, strict=True)) for v in product(*(each.values for each in options))]


def _option_sets(game):
    """Every set of its first options, then every set of those added later with one of these."""
    first = _settings([option for option in game.offered if not option.added_later])
    _, *later = _settings([option for option in game.offered if option.added_later])
    return first + [one | other for one, other in zip(cycle(first), later)]


ALL_RULES = [game(options) for game in GAMES.values() for options in _option_sets(game)]


def name_of(rules):
    return "-".join([rules.id, *identifying(rules.offered, rules.options).values()])


def winning_record(game):
    won = [each for each in EXAMPLES if each["game"] == game and each["expect"]["status"] == "won"]
    if won:
        return parse_record(won[-1])
    win = pinned(game, "win")
    return parse_record({"game": game, "deal": win["deal"], "moves": win["moves"].split()})


def has_kernel(part, game):
    """Whether a game's solver or hint policy is written as a kernel, and so must be compiled."""
    package, _, module = getattr(GAMES[game], part).partition(":")[0].rpartition(".")
    return bool(module) and (files(package) / f"{module}.pxd").is_file()


def pinned(game, key):
    """From a game's pinned.json. A game that lacks the file or the key fails the test that asks."""
    file = DATA.parent / "games" / game.replace("-", "_") / "pinned.json"
    figures = json.loads(file.read_bytes()) if file.is_file() else {}
    assert key in figures, f"{file} must give {key}"
    return figures[key]


def wander(rules, seed, moves):
    """Play at random, yielding the same game at the start and after each move."""
    chance = random.Random(seed)
    game = Game(rules, seed)
    yield game
    while game.legal and len(game.steps) < moves:
        useful = [move for move in game.legal if rules.is_useful(game.position, move)]
        game.play(chance.choice(useful if useful and chance.random() < 0.7 else game.legal))
        yield game


def cards(text):
    return tuple(map(parse_card, text.split()))


def view_with(game, options=None, **piles):
    """A player's view of only these cards, bottom first. The stock is unseen."""
    rules = GAMES[game](options)
    laid = dict.fromkeys(rules.layout.places, Pile())
    for name, text in piles.items():
        laid[name] = Pile(cards(text), len(cards(text)) if name == "stock" else 0)
    return PlayerView(rules, rules.deal(1).with_piles(laid), frozenset(laid["stock"].cards))
