"""Royal Cotillion, searched as an equivalent game in which a gap may be kept until it is needed.

There the right wing is sixteen free cells, and the top of the waste may be *lifted* into an empty
one; `solver_moves` shows why that is the same game. Lifts are chosen in hindsight: each
gap records the first card that was dealt after it opened, and a buried card that is wanted can
turn out to have been lifted, just before it was covered, into a gap that was open by then.

Cards are numbered by where they start: the left wing, the right wing, then the *talon*, which is
the waste, the hand and the stock in the order dealt.

A suit's two foundations walk the same circle of ranks, so each card has an *early* place, with
more to follow it, and a *late* one. Where the two meet they may swap futures, so there is no loss
in always filling the early place first.

Some moves are left out because they could have been made before an earlier deal. That is sound
alongside the other rules, since none of them delays a play: the earliest win is never cut.
"""

from collections import defaultdict

import cython
from cython.cimports.libc.stdint import int32_t, uint8_t, uint64_t
from cython.cimports.patiently.engine.search.beam import BeamSearch
from cython.cimports.patiently.engine.search.depth_first import AnyState, Outcome
from cython.cimports.patiently.engine.search.machine import lowest_bit
from cython.cimports.patiently.games.royal_cotillion.solver import Location
from cython.cimports.patiently.games.royal_cotillion.solver_relaxed import (
    CARDS,
    DEPTH,
    FULL,
    GAPS,
    LOCKED,
    ODD_RANKS,
    TALON,
    WING,
    State,
    add_copy,
    is_waste_blocked,
    list_waste,
    waste_cost,
)

from patiently.core.cards import Card
from patiently.core.moves import Move
from patiently.core.position import WASTE, Position
from patiently.engine.search.types import Budget
from patiently.games.royal_cotillion.rules import (
    FOUNDATIONS,
    LEFT_WING,
    SEQUENCES,
    SUITS,
    RoyalCotillion,
)
from patiently.games.royal_cotillion.solver_moves import Play, numbered_cards, real_moves

States = cython.typedef(cython.pointer[State])

# A move is three bytes: the card, its foundation, and the card before whose deal it was lifted.
NOWHERE = cython.declare(cython.int, len(FOUNDATIONS))  # for a move that plays nothing
UNLIFTED = cython.declare(cython.int, 0)
NO_CARD = cython.declare(cython.int, CARDS)
ONE = cython.declare(uint64_t, 1)
KEY_WORDS = 8
MAX_MOVES = (CARDS - TALON) * (GAPS + 1)

FIRST_WIDTH = cython.declare(cython.int, 2)
MAX_WIDTH = cython.declare(cython.int, 16_384)
LEFT_WING_PROOF = cython.declare(cython.int, 25)  # positions for each unit of the beam's width
WASTE_PROOF = cython.declare(cython.int, 100)  # likewise
MIDGAME = cython.declare(cython.int, 56)  # as a card of the talon
NOISE = cython.declare(cython.int, 16)
GAP_BONUS = cython.declare(cython.int, 32)
PLAY_BONUS = cython.declare(cython.int, 8)


class RoyalCotillionSolver(BeamSearch):
    def __init__(self, rules: RoyalCotillion, position: Position, budget: Budget) -> None:
        super().__init__(rules, position, budget)
        first = cython.cast(States, self.start_state(cython.sizeof(State), KEY_WORDS, MAX_MOVES))
        copies = defaultdict(list)
        for at, card in numbered_cards(position).items():
            self.kinds[at] = kind_of(card)
            copies[card.rank, card.suit].append(at)
            if at >= TALON:
                flip(first.talon, at)
            elif at >= WING:
                flip(first.wing, at)
                add_copy(cython.address(first.loose), self.kinds[at])
        for cards in copies.values():
            for at, twin in zip(cards, cards[::-1] if cards[1:] else [NO_CARD], strict=True):
                self.twins[at] = twin
        for at, pile in enumerate(FOUNDATIONS):
            first.heights[at] = len(position[pile])
            for height, rank in enumerate(SEQUENCES[pile]):
                self.copies[at][height] = [*copies[rank, SUITS[pile]], NO_CARD, NO_CARD][:2]
            for card in position[pile]:
                add_copy(cython.address(first.loose), kind_of(card))
        for at, pile in enumerate(LEFT_WING):
            first.columns[at] = len(position[pile])
        first.dealt = TALON + len(position[WASTE])
        first.played = position.count(FOUNDATIONS)

    def search(self) -> Outcome:
        """Beams for the win; between them, one proof suited to each way of being lost."""
        width: cython.int = FIRST_WIDTH
        outcome: Outcome = Outcome.PAUSED
        while outcome == Outcome.PAUSED:
            self.order_twins_from = MIDGAME
            outcome = self.beam_search(width)
            if outcome == Outcome.PAUSED:
                self.order_twins_from = 0
                outcome = self.depth_first(width * LEFT_WING_PROOF, NOISE)
            if outcome == Outcome.PAUSED:
                self.order_twins_from = MIDGAME
                outcome = self.depth_first(width * WASTE_PROOF, NOISE)
            width = min(2 * width, MAX_WIDTH)
        return outcome

    def is_won(self, state: AnyState) -> cython.bint:
        return cython.cast(States, state).played == CARDS

    def expand(self, state: AnyState) -> None:
        now: States = cython.cast(States, state)
        foundation: cython.int
        copy: cython.int
        if self.offer_lifts(now) or self.play_safely(now) or self.order_twins(now):
            return
        for foundation in range(8):
            for copy in range(2):
                card: cython.int = self.wanted_copy(now, foundation, copy)
                if is_free(now, card):
                    self.finish_child(self.play(now, foundation, card, UNLIFTED))
                elif card < now.dealt and has(now.talon, card):
                    self.offer_buried(now, foundation, card)
        self.offer_deals(now)

    def offer_lifts(self, now: States) -> cython.bint:
        """If the waste cannot be dug out as it is, offer each lift that might have saved it."""
        blockers = cython.declare(uint64_t[2])
        waste = cython.declare(uint8_t[CARDS])
        if not is_waste_blocked(now, self.kinds, blockers):
            return False
        count: cython.int = list_waste(now, waste)
        at: cython.int
        extra: cython.int
        each: cython.int
        for at in range(count):
            for extra in range(min(now.gap_count, count - at - 1)):
                cover: cython.int = waste[at + extra + 1]
                if has(blockers, waste[at]) and now.gaps[extra] <= cover:
                    move: int32_t = waste[at] | NOWHERE << 8 | cover << 16
                    child: States = cython.cast(States, self.add_child(now, move, 0))
                    for each in range(at, at + extra + 1):
                        self.lift(child, waste[each], cover)
                    self.finish_child(child)
        return True

    def play_safely(self, now: States) -> cython.bint:
        foundation: cython.int
        copy: cython.int
        for foundation in range(8):
            for copy in range(2):
                card: cython.int = self.wanted_copy(now, foundation, copy)
                if is_free(now, card) and self.is_safe(now, foundation, card):
                    self.finish_child(self.play(now, foundation, card, UNLIFTED))
                    return True
        return False

    def order_twins(self, now: States) -> cython.bint:
        """Decide whether a left card goes before its twin: looking ahead is sharper for it."""
        card: cython.int
        if now.dealt < self.order_twins_from:
            return False
        for card in range(WING):
            twin: cython.int = self.twins[card]
            if location_of(now, card) == Location.HOME or location_of(now, twin) == Location.HOME:
                continue
            if now.leading & self.kinds[card] or now.trailing >> card & 1:
                continue
            child: States = cython.cast(States, self.add_child(now, NOWHERE << 8, 0))
            child.leading |= self.kinds[card]
            child.trailing |= ONE << twin if twin < WING else 0
            self.finish_child(child)
            child = cython.cast(States, self.add_child(now, NOWHERE << 8, 0))
            child.leading |= self.kinds[card] if twin < WING else 0
            child.trailing |= ONE << card
            self.finish_child(child)
            return True
        return False

    def offer_buried(self, now: States, foundation: cython.int, card: cython.int) -> None:
        """Play a buried card: lift all that cover it now, or lift it and some of them earlier."""
        # A card need never wait in the wing through a deal while its foundation wants it.
        may_lift_earlier: cython.bint = not now.unchanged >> foundation & 1
        cover: cython.int = above(now, card)
        extra: cython.int  # how many cards lie between this one and the cover
        for extra in range(now.gap_count + 1):
            direct: cython.bint = cover == now.dealt
            if direct or (may_lift_earlier and extra < now.gap_count and now.gaps[extra] <= cover):
                child: States = self.play(now, foundation, card, UNLIFTED if direct else cover)
                while above(child, card) < cover:
                    self.lift(child, above(child, card), cover)
                if not direct:
                    fill_gap(child, cover)
                    open_gap(child)
                self.finish_child(child)
            if direct:
                return
            cover = above(now, cover)

    def offer_deals(self, now: States) -> None:
        """Deal as far as a card that is wanted, and play it: any other play could come sooner."""
        foundation: cython.int
        copy: cython.int
        furthest: cython.int = CARDS - 1
        for foundation in range(8):
            for copy in range(2):
                card: cython.int = self.wanted_copy(now, foundation, copy)
                if now.dealt <= card < furthest and self.is_safe(now, foundation, card):
                    furthest = card
        for foundation in range(8):
            for copy in range(2):
                card = self.wanted_copy(now, foundation, copy)
                if now.dealt <= card <= furthest:
                    child: States = self.play(now, foundation, card, UNLIFTED)
                    child.dealt = card + 1
                    child.unchanged = ~(1 << foundation)
                    self.finish_child(child)

    def wanted_copy(self, now: States, foundation: cython.int, copy: cython.int) -> cython.int:
        """A copy of the card that a foundation wants, unless it is to wait; it may be home."""
        height: cython.int = now.heights[foundation]
        # Where both foundations want one card, the early place takes it.
        if height == FULL or height == now.heights[foundation ^ 4] + early_places(foundation):
            return NO_CARD
        card: cython.int = self.copies[foundation][height][copy]
        if card == NO_CARD or (
            now.trailing >> card & 1 if card < WING else now.leading & self.kinds[card]
        ):
            return NO_CARD
        return card

    def is_safe(self, now: States, foundation: cython.int, card: cython.int) -> cython.bint:
        """Whether a card that is wanted loses nothing by going home as soon as it is free."""
        twin: cython.int = self.twins[card]
        location: Location = location_of(now, twin)
        if location == Location.HOME:
            return True  # no other card can go there
        if now.heights[foundation] >= early_places(foundation):
            return False  # the other foundation may need it first
        if now.leading & self.kinds[card] or (twin < WING and now.trailing >> twin & 1):
            return True
        if card < WING:
            # It is safe if it covers its twin.
            return location == Location.LEFT and twin // DEPTH == card // DEPTH
        if has(now.wing, card):
            # The twin can take this card's cell, or stay in the left wing if it covers nothing.
            return location != Location.LEFT or twin % DEPTH == 0
        # To reach an earlier twin a card from the stock would be lifted; the twin can be instead.
        return card >= now.dealt and location != Location.LEFT and twin < card

    def play(
        self, now: States, foundation: cython.int, card: cython.int, cover: cython.int
    ) -> States:
        move: int32_t = card | foundation << 8 | cover << 16
        child: States = cython.cast(States, self.add_child(now, move, 0))
        child.heights[foundation] += 1
        child.played += 1
        child.unchanged &= ~(1 << foundation)
        child.leading &= ~self.kinds[card]
        if self.twins[card] < WING:
            child.trailing &= ~(ONE << self.twins[card])
        if has(child.wing, card):
            flip(child.wing, card)
            open_gap(child)
            return child
        if card < WING:
            child.columns[card // DEPTH] -= 1
        else:
            flip(child.talon, card)
        add_copy(cython.address(child.loose), self.kinds[card])
        return child

    def lift(self, state: States, card: cython.int, cover: cython.int) -> None:
        flip(state.talon, card)
        flip(state.wing, card)
        add_copy(cython.address(state.loose), self.kinds[card])
        fill_gap(state, cover)

    def finish_child(self, state: States) -> None:
        """Put the child just offered in its standard form, and set its cost or remove it."""
        cost: cython.int = waste_cost(state, self.kinds)
        if cost == LOCKED:
            self.remove_child()
            return
        at: cython.int
        reach: cython.int = 0  # how far back the gaps can lift
        for at in range(state.gap_count):
            state.gaps[at] = above(state, state.gaps[at] - 1)
            reach += state.dealt - state.gaps[at]
        if not state.gap_count:
            state.unchanged = 0
        bonus: cython.int = GAP_BONUS * state.gap_count + PLAY_BONUS * state.played + reach
        self.set_child_cost(cost // 4 - bonus)

    def decode_line(self, codes: list[int]) -> list[Move]:
        piles = (*FOUNDATIONS, "")
        plays = [Play(code & 255, piles[code >> 8 & 255], code >> 16) for code in codes]
        return real_moves(self.position, plays)


def kind_of(card: Card) -> int:
    return ONE << 16 * card.suit + SEQUENCES["f1"].index(card.rank)


def has(cards: cython.pointer[cython.const[uint64_t]], card: cython.int) -> cython.bint:
    return cards[card >> 6] >> (card & 63) & 1


def flip(cards: cython.pointer[uint64_t], card: cython.int) -> None:
    cards[card >> 6] ^= ONE << (card & 63)


def location_of(state: States, card: cython.int) -> Location:
    if card < WING:
        return Location.LEFT if card % DEPTH < state.columns[card // DEPTH] else Location.HOME
    if has(state.talon, card):
        return Location.WAITING
    return Location.RIGHT if has(state.wing, card) else Location.HOME


def above(state: States, card: cython.int) -> cython.int:
    """The next card up in the waste, or else the next to be dealt."""
    card += 1
    while card < state.dealt:
        rest: uint64_t = state.talon[card >> 6] >> (card & 63)
        if rest:
            return min(card + lowest_bit(rest), state.dealt)
        card = (card | 63) + 1
    return state.dealt


def is_free(state: States, card: cython.int) -> cython.bint:
    if card < WING:
        return card % DEPTH + 1 == state.columns[card // DEPTH]
    if has(state.talon, card):
        return card < state.dealt and above(state, card) == state.dealt
    return has(state.wing, card)


def early_places(foundation: cython.int) -> cython.int:
    return ODD_RANKS if foundation < 4 else FULL - ODD_RANKS


def open_gap(state: States) -> None:
    state.gaps[state.gap_count] = state.dealt
    state.gap_count += 1


def fill_gap(state: States, before: cython.int) -> None:
    """Use the newest gap that was open before a card was dealt: an older one can do more."""
    at: cython.int = state.gap_count - 1
    while state.gaps[at] > before:
        at -= 1
    state.gap_count -= 1
    while at < state.gap_count:
        state.gaps[at] = state.gaps[at + 1]
        at += 1
    state.gaps[at] = 0
