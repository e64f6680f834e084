"""Puts a builder's declaration and position into the kernel's form, and its moves back."""

import cython
from cython.cimports.libc.stdint import int32_t
from cython.cimports.patiently.games.families.builder.solver_position import (
    CARD,
    CELL,
    FACE,
    HOME,
    LOOSE,
    MOST_COLUMNS,
    MOST_IN_RESERVE,
    MOST_IN_TALON,
    MOST_LOGGED,
    RANK,
    RESERVE,
    SPACE,
    Setup,
    Table,
    bit,
    carry,
    deals_to,
    lay,
    note_foundations,
    play,
    settle,
)

from patiently.core.cards import Card
from patiently.core.moves import DEAL, Kind, Move
from patiently.core.position import STOCK, WASTE, Position
from patiently.engine.search.bounds import OutOfBoundsError
from patiently.games.families.builder import declaration
from patiently.games.families.builder.declaration import Build, Foundations, Together
from patiently.games.families.builder.rules import Builder

State = cython.typedef(cython.pointer[Table])
Game = cython.typedef(cython.pointer[Setup])


def read_rules(setup: Game, declared: declaration.Declaration) -> cython.int:
    columns, stock = declared.columns, declared.stock
    setup.columns, setup.cells = len(columns.sizes), declared.cells.number
    setup.decks = declared.decks
    setup.in_suit, setup.any_suit = (
        columns.build is Build.SAME_SUIT,
        columns.build is Build.ANY_SUIT,
    )
    setup.by_room = columns.together is Together.RUN_BY_ROOM
    setup.any_cards = columns.together is Together.ANY_CARDS
    setup.kings_only = columns.kings_only
    if isinstance(stock, declaration.StockToWaste):
        setup.draw, setup.turns_back = stock.draw, stock.turns_back
    suits_two_decks = setup.in_suit and setup.by_room and not (setup.cells or setup.turns_back)
    if (
        declared.foundations is Foundations.WHOLE_SUITS
        or setup.columns > MOST_COLUMNS
        or declared.reserve > (MOST_IN_RESERVE if setup.decks == 1 else 0)
        or setup.decks > (2 if suits_two_decks else 1)
        or (stock and not (setup.draw == 1 or setup.turns_back))
        or (setup.cells and (stock or not setup.by_room))
    ):
        raise OutOfBoundsError("the kernel does not play by these rules")
    setup.sends_home, setup.empties_cells = True, setup.in_suit and setup.cells > 0
    setup.skips_swaps = columns.together is Together.RUN
    face: cython.int
    for face in range(RANK, 52):
        suits: cython.ulonglong = 0b0110 if face & 3 == 0 or face & 3 == 3 else 0b1001
        if setup.in_suit or setup.any_suit:
            suits = 0b1111 if setup.any_suit else bit(face & 3)
        setup.fits[face] = suits << ((face & ~3) - RANK)
    setup.fits[SPACE] = bit(52) - (bit(48) if setup.kings_only else 1)
    return 0


def read_position(setup: Game, now: State, rules: Builder, position: Position) -> list:  # type: ignore[type-arg]
    """Returns the number of the card in each cell, or None, which a `Table` does not keep."""
    if (
        not position.count(rules.foundations)
        and rules.declared.foundations is Foundations.FROM_BASE
    ):
        raise OutOfBoundsError("no card gives the base rank")
    base: cython.int = rules.base(position)
    numbers: dict[Card, int] = {}
    met: cython.ulonglong = 0
    at: cython.int
    card: cython.int
    for name, (cards, down) in position.items():
        is_home = name in rules.foundations
        for at, each in enumerate(cards):
            card = RANK * ((cython.cast(cython.int, each[0]) + 13 - base) % 13) + int(each[1])
            if is_home and card != RANK * at + rules.foundations.index(name) % 4:
                raise OutOfBoundsError(f"{name} cannot hold those cards")
            if not is_home:
                numbers[each] = card + 64 * (met >> card & 1)
                met |= bit(card)
                now.left += 1
        may_hide = setup.decks == 1 and down < len(cards) and name != WASTE
        if down and name != STOCK and not may_hide:
            raise OutOfBoundsError(f"{name} cannot hold those cards face down")
    if len(numbers) != now.left:
        raise OutOfBoundsError("a card appears too often")

    for at, name in enumerate(rules.foundations):
        now.home[at] = len(position[name])
    note_foundations(setup, now)
    column: cython.int
    for column, name in enumerate(rules.columns):
        cards, down = position.pile(name)
        top: cython.int = SPACE
        for at, each in enumerate(cards):
            card = numbers[each]
            if setup.fits[top & FACE] >> (card & FACE) & 1 and (not down or at > down):
                lay(now, card, top)
            else:
                now.under[card] = top | LOOSE
                now.loose += 1
            if at < down:
                now.face_down |= bit(card)
            top = card
        now.tops[column] = top
        now.spaces += top == SPACE
    now.free_cells = setup.cells
    for name in rules.cells:
        for each in position[name]:
            lay(now, numbers[each], -1)
    if rules.declared.reserve:
        for at, each in enumerate(position[declaration.RESERVE]):
            setup.reserve[at] = numbers[each]
            now.reserve += 1
    if setup.draw:
        talon = position[WASTE] + position[STOCK][::-1]
        if len(talon) > MOST_IN_TALON:
            raise OutOfBoundsError("there are too many cards to turn")
        for at, each in enumerate(talon):
            card = numbers[each]
            setup.talon[at], setup.talon_place[card] = card, at
            now.talon |= bit(at)
        setup.talon_size, now.turned = len(talon), len(position[WASTE])
    now.loose += now.reserve + setup.talon_size
    return [numbers[position[name][0]] if position[name] else None for name in rules.cells]


def real_moves(setup: Game, now: Table, cell_cards: list, rules: Builder, codes: list) -> list:  # type: ignore[type-arg]
    """The forced moves from a position, and then each of these moves with all that it forces."""
    log = cython.declare(int32_t[MOST_LOGGED])
    ahead: Table = now
    cells, moves = list(cell_cards), []
    at: cython.int
    code: int32_t
    for code in [0, *codes]:
        setup.log, setup.logged = log, 0
        if code:
            play(setup, cython.address(ahead), code)
        else:
            settle(setup, cython.address(ahead))
        setup.log = cython.NULL
        for at in range(setup.logged):
            source: cython.int = log[at] & 15
            target: cython.int = log[at] >> 4 & 15
            card: cython.int = log[at] >> 8 & CARD
            if source == CELL:
                pile = rules.cells[cells.index(card)]
                cells[cells.index(card)] = None
            elif source < CELL:
                pile = rules.columns[source]
            else:
                pile = declaration.RESERVE if source == RESERVE else WASTE
            if target == CELL:
                onto = rules.cells[cells.index(None)]
                cells[cells.index(None)] = card
            elif target == HOME:
                is_first: cython.bint = now.home[card & 3] == (card & FACE) >> 2
                onto = rules.foundations[(card & 3) + (0 if is_first else 4)]
            else:
                onto = rules.columns[target] if target < CELL else ""
            moves += [DEAL] * deals_to(setup, cython.address(now), log[at])
            moves.append(Move(Kind.CARRY, pile, onto, log[at] >> 16) if onto else DEAL)
            carry(setup, cython.address(now), log[at])
    return moves
