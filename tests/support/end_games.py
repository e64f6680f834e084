"""End games made up for any game with foundations: lopsided ones, that play seldom reaches."""

import random
from functools import cache
from itertools import product

from examples import winning_record

from patiently.core.layout import Role
from patiently.core.moves import carry
from patiently.core.position import STOCK, WASTE, Pile, face_up
from patiently.engine.search.bounds import OutOfBoundsError, check_bounds
from patiently.play.game import Game


@cache
def _full_foundations(game):
    won = Game.from_record(winning_record(game))
    return {pile: won.position[pile] for pile in won.rules.layout.foundations}


def _taken_back(rules, chance, fewest=0):
    """A won position with some cards taken off its foundations, and those cards."""
    dealt, home = rules.deal(0), _full_foundations(rules.id)
    empty = dict.fromkeys(dealt.index, Pile())
    while True:
        least = fewest + chance.randint(0, 4)
        cuts = [least + chance.choice((0, 0, 1, 1, 2, 3, 4, 5)) for _ in home]
        for order in (cuts, sorted(cuts)):  # in case a row must keep up with the next
            kept = {
                pile: max(1, len(cards) - cut)
                for (pile, cards), cut in zip(home.items(), order, strict=True)
            }
            position = dealt.with_piles(empty | {p: face_up(home[p][: kept[p]]) for p in home})
            try:
                check_bounds(rules, position)
            except OutOfBoundsError:
                continue
            return position, [card for pile in home for card in home[pile][kept[pile] :]]


def end_game(rules, seed):
    """A game whose last cards lie at random, face up or down much as in a deal."""
    chance, dealt = random.Random(seed), rules.deal(0)
    position, cards = _taken_back(rules, chance)
    chance.shuffle(cards)
    places = [
        place
        for place in rules.layout
        if place.role is Role.TABLEAU or (place.role is Role.RESERVE and dealt[place.pile])
    ]
    for place in chance.sample(places, len(places)):
        room = len(dealt[place.pile]) if place.role is Role.RESERVE else 10
        size = min(chance.choice((1, room, chance.randint(0, room))), max(0, len(cards) - 3))
        laid, cards = cards[:size], cards[size:]
        hidden = max(0, size - 1) if any(dealt.pile(each.pile).down for each in places) else 0
        in_disorder = dealt.showing(place.pile) > 1
        down = chance.randint(0, hidden) if in_disorder else hidden
        position = position.with_piles({place.pile: Pile(tuple(laid), down)})
    has_stock = STOCK in dealt and (WASTE in dealt or chance.random() < 0.6)
    room = len(dealt[STOCK]) if has_stock else 0
    if room:
        turned = chance.randint(0, len(cards[:room])) if WASTE in dealt else 0
        stock = tuple(cards[turned:room])
        position = position.with_piles({STOCK: Pile(stock, len(stock))})
        if turned:
            position = position.with_piles({WASTE: face_up(cards[:turned])})
    for card in cards[room:]:
        pile = chance.choice(places).pile
        under, down = position.pile(pile)
        position = position.with_piles({pile: Pile((*under, card), down)})
    game = Game(rules, seed)
    game.position = position
    return game


def crowded_end_game(rules, seed):
    """For a builder that a few cards cannot lose: every column is in use, and most cells."""
    chance = random.Random(seed)
    fewest = chance.randint(7, 10) if rules.cells else chance.randint(4, 8) // rules.declared.decks
    position, cards = _taken_back(rules, chance, fewest)
    disorder = chance.choice((20, 100))  # the less, the deeper the low cards lie
    cards.sort(key=lambda card: card.rank + chance.uniform(0, disorder))
    cells = rules.cells[chance.choice((0, 0, 0, 1)) :]
    piles = {cell: face_up([cards.pop()]) for cell in cells}
    across = len(rules.columns)
    piles |= {name: face_up(cards[at::across]) for at, name in enumerate(rules.columns)}
    game = Game(rules, seed)
    game.position = position.with_piles(piles)
    return game


def played_on(game, seed, moves):
    """Yields the game now and after each of some random moves, few of which go home."""
    chance = random.Random(seed)
    yield game
    for _ in range(moves):
        if not game.legal:
            return
        idle = [move for move in game.legal if not game.rules.goes_home(move)]
        game.play(chance.choice(idle if idle and chance.random() < 0.7 else game.legal))
        yield game


def one_move_earlier(rules, position):
    """Positions from which a move to a foundation leads to this one, each with that move."""
    dealt = rules.deal(0)
    for home, place in product(rules.layout.foundations, rules.layout):
        if not position[home] or place.role not in (Role.TABLEAU, Role.RESERVE, Role.WASTE):
            continue
        pile, move = place.pile, carry(place.pile, home)
        earlier = position.carried(home, pile)
        builds = rules.refusal(position, carry(home, pile)) is None
        if dealt.showing(pile) == 1 and not builds:  # it can only have been dealt there
            earlier = earlier.with_piles({pile: Pile(earlier[pile], len(position[pile]))})
        try:
            check_bounds(rules, earlier)
        except OutOfBoundsError:
            continue
        if rules.refusal(earlier, move) is None and rules.after(earlier, move) == position:
            yield earlier, move
