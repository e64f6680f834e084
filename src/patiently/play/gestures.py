"""What a click or a drop means. Nothing here changes the game: it only chooses moves."""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from patiently.core.cards import Card
from patiently.core.layout import Fan, Role
from patiently.core.moves import SHUFFLE, Kind, Move, carry, pair, turn
from patiently.core.position import HAND, OUT, STOCK, Position
from patiently.core.traits import Allowance, Trait
from patiently.core.translation import tr
from patiently.play.automatic import fill_foundation
from patiently.play.distinct_moves import distinct_moves
from patiently.play.game import Game

_LABEL = attrgetter("label")
_REACTION_TIME = 0.25  # seconds: nobody sees a new card and aims at it sooner


class Spot(NamedTuple):
    """A card on the table, or an empty place."""

    pile: str
    depth: int = 1


class Intent(NamedTuple):
    """The moves that a gesture asks for, or why it was refused; neither, if it only selects."""

    moves: tuple[Move, ...] = ()
    refusal: str = ""


NOTHING = Intent()


class _MovingClick(NamedTuple):
    """A click that made a move, and the position that the player saw when making it."""

    pile: str
    time: float
    before: Position
    move: Move


class Gestures:
    """Turns clicks and drops into moves, and holds the selection between them."""

    def __init__(self, game: Game, double_click_time: float = 0.4) -> None:
        self.game = game
        self.rules = game.rules
        self.single_click = True
        self.selected: Spot | None = None
        self.drawing = False  # the Draw button is down
        self._double_click_time = double_click_time
        self._last_click: _MovingClick | None = None

    @property
    def prompt(self) -> str:
        """What to do next, in a game of turned cards whose foundations fill at a click."""
        fill = any(place.capacity for place in self.rules.layout)
        if not fill or HAND not in self.game.position or not self.game.legal:
            return ""
        if self.selected:
            return tr("Select where the card should go")
        return tr("Select a card to move, or a foundation to fill")

    def cancel(self) -> bool:
        """Clear the selection and release the Draw button. False if neither was set."""
        held = self.selected is not None or self.drawing
        self.selected, self.drawing = None, False
        return held

    def press_draw(self) -> Intent:
        self.selected = None
        self.drawing = bool(self.rules.allowances(self.game.position).get(Allowance.DRAWS))
        return NOTHING if self.drawing else Intent(refusal=tr("no draw is left"))

    def deal(self) -> Intent:
        first, *rest = self.rules.stock_click(self.game.position)
        intent = self._attempt(first)
        return Intent((first, *rest)) if intent.moves else intent

    def shuffle(self) -> Intent:
        return self._attempt(SHUFFLE)

    def why_not_lift(self, spot: Spot) -> str | None:
        reason = self.rules.lift_refusal(self.game.position, *spot)
        if reason is None and self.rules.is_draw(spot.depth) and not self.drawing:
            return tr("press Draw to take a buried card")
        return reason

    def lifted_with(self, spot: Spot) -> list[Spot]:
        """The cards that come away when this one is picked up, lowest first."""
        last = spot.depth if self.rules.is_draw(spot.depth) else 1
        return [Spot(spot.pile, depth) for depth in range(spot.depth, last - 1, -1)]

    def targets(self, spot: Spot) -> dict[str, Move]:
        """Each pile that a card can go to or pair with, and the move that does it."""
        if self.why_not_lift(spot):
            return {}
        found = {}
        for move in self.game.legal:
            if move.kind is Kind.PAIR and move.target == spot.pile:
                found[move.source] = move
            elif move.target and (move.source, move.depth) == spot:
                found[move.target] = move
        return found

    def drop(self, spot: Spot, overlapped: Sequence[str]) -> Intent:
        """A dragged card is let go over these piles, the most overlapped first."""
        self.selected = None
        moves = [self._move_onto(spot, pile) for pile in overlapped]
        for move in moves:
            if move in self.game.legal:
                return Intent((move,))
        if not overlapped or overlapped[0] == spot.pile:
            return NOTHING
        return self._attempt(moves[0])

    def drag_refused(self, spot: Spot) -> Intent:
        """A drag of a card that cannot be lifted. For dealing or turning, it counts as a click."""
        if spot.pile == STOCK or self._can_turn(spot):
            return self.choose(spot, quick=False)
        reason = self.why_not_lift(spot) if self.game.position[spot.pile] else None
        return Intent(refusal=reason or "")

    def just_played_from(self, now: float) -> str | None:
        """The pile on which a click made a move, less than a double click's time ago."""
        last = self._last_click
        return last.pile if last and 0 <= now - last.time < self._double_click_time else None

    def ignores(self, spot: Spot | None, now: float, double: bool = False) -> bool:
        """Whether a click follows a move so soon that the player cannot have meant it.

        That is one on a card that they have not yet seen there, or the second half of a double
        click that could only be refused, or that would play a second card to a guessed place.
        """
        last, position = self._last_click, self.game.position
        if not (last and spot and self.just_played_from(now)):
            return False
        if double and self._finds_best_place and last.pile != STOCK:
            return self._on_to_a_cell(last) is None
        if spot.pile == STOCK or not position[spot.pile]:
            return False
        card = position[spot.pile][-spot.depth]
        seen = card in self._visible_cards(last.before, spot.pile)
        if double or spot.pile == last.pile:
            return not seen or (double and self._would_be_refused(spot))
        if Trait.SINGLE_CLICKS in self.rules.traits:  # the card just moved is often the next
            seen = seen or card in self._visible_cards(last.before, last.pile)
        face_up = spot.depth <= position.showing(spot.pile)
        return face_up and not seen and now - last.time < _REACTION_TIME

    def _visible_cards(self, position: Position, pile: str) -> Sequence[Card]:
        """The cards of a pile whose faces show."""
        place, (cards, down) = self.rules.layout[pile], position.pile(pile)
        fanned = 1 if place.fan is Fan.NONE else place.spread or len(cards)
        return cards[down:][-fanned:]

    def _would_be_refused(self, spot: Spot) -> bool:
        held = self.selected
        refusal = self.choose(spot, quick=self.single_click).refusal
        self.selected = held
        return bool(refusal)

    def click(self, spot: Spot | None, now: float, double: bool = False) -> Intent:
        """A click, at a time in seconds. `double` marks the second of a double click."""
        if self.ignores(spot, now, double):
            return NOTHING
        last = self._last_click if self.just_played_from(now) else None
        parking = None
        if double and spot and self._finds_best_place:
            parking = self._on_to_a_cell(last) if last else self._to_a_cell(spot)
        if parking:
            self.selected, intent = None, Intent((parking,))
        else:
            # After a move another card lies there, and this is the first click on it.
            intent = self.choose(spot, quick=self.single_click, double=double and not last)
        self._last_click = None
        if spot and intent.moves:
            self._last_click = _MovingClick(spot.pile, now, self.game.position, intent.moves[0])
        return intent

    @property
    def _finds_best_place(self) -> bool:
        return Trait.CLICK_FINDS_BEST_PLACE in self.rules.traits

    def _to_a_cell(self, spot: Spot) -> Move | None:
        """Where a double click sends a card that cannot go home."""
        if self.selected not in (spot, None) or self._only_foundation_move(spot):
            return None
        cells = self.rules.layout.by_role[Role.CELL]
        return next((move for move in self._choices(spot) if move.target in cells), None)

    def _on_to_a_cell(self, last: _MovingClick) -> Move | None:
        """A double click's first half took a card to another column, so its second parks it."""
        _, source, target, depth = last.move
        columns = self.rules.layout.by_role[Role.TABLEAU]
        if source not in columns or target not in columns or (source, depth) != (last.pile, 1):
            return None
        still_there = self.game.position.top(target) == last.before.top(source)
        return self._to_a_cell(Spot(target)) if still_there else None

    def _choices(self, spot: Spot) -> list[Move]:
        return distinct_moves(self.rules, self.game.position, self.targets(spot).values())

    def choose(self, spot: Spot | None, quick: bool, double: bool = False) -> Intent:
        """Select a card, or where it goes. If `quick`, a card with one place to go goes there."""
        held, self.selected = self.selected, None
        if spot is None or self.game.won:
            return NOTHING
        if spot.pile == STOCK:
            return self.deal()
        if self._can_turn(spot):
            return Intent((turn(spot.pile),))
        if double and held in (spot, None) and (home := self._only_foundation_move(spot)):
            return Intent((home,))
        if held is None or (double and held == spot):
            return self._select_or_move(spot, quick)
        return NOTHING if held == spot else self._move_selected(held, spot, quick)

    def _can_turn(self, spot: Spot) -> bool:
        return spot.depth == 1 and turn(spot.pile) in self.game.legal

    def _select_or_move(self, spot: Spot, quick: bool) -> Intent:
        targets = self.targets(spot)
        if spot.pile in self.rules.layout.foundations and not targets:
            return self._fill_foundation(spot.pile)
        if not self.game.position[spot.pile]:
            return NOTHING
        if reason := self.why_not_lift(spot):
            return Intent(refusal=reason)
        if quick and (move := self._only_move(spot, targets)):
            return Intent((move,))
        if quick and not targets and Trait.PAIRS not in self.rules.traits:
            return Intent(refusal=self._why_no_move(spot))
        self.selected = spot
        return NOTHING

    def _move_selected(self, held: Spot, spot: Spot, quick: bool) -> Intent:
        intent = self._attempt(self._run_onto(held, spot.pile) or self._move_onto(held, spot.pile))
        # A drawn card may go on top of its own fan, but a click beside it only chooses another.
        if intent.moves and (spot.pile != held.pile or spot.depth == 1):
            return intent
        targets = self.targets(spot)
        if quick and OUT in targets:
            return Intent((targets[OUT],))
        # The player may have changed their mind, so the new card is selected; never moved, since
        # they may as well have meant the move that was refused.
        pairing = Trait.PAIRS in self.rules.traits
        if targets or (pairing and not self.why_not_lift(spot)):
            self.selected = spot
        could_be_meant = pairing or spot.pile in self.rules.targets or not targets
        return intent if could_be_meant and spot.pile != held.pile else NOTHING

    def _run_onto(self, held: Spot, pile: str) -> Move | None:
        """A column's top card stands for as much of its run as fits on another card."""
        if not (self._finds_best_place and held.depth == 1 and self.game.position[pile]):
            return None
        return next((m for m in self.game.legal if (m.source, m.target) == (held.pile, pile)), None)

    def _fill_foundation(self, foundation: str) -> Intent:
        if self.rules.layout[foundation].capacity is None:
            return NOTHING
        if Trait.TAKES_OFF_SUITS in self.rules.traits:  # any of them stands for the next
            foundation = next(
                (m.target for m in self.game.legal if self.rules.goes_home(m)), foundation
            )
        moves = fill_foundation(self.rules, self.game.position, foundation)
        return (
            Intent(moves) if moves else Intent(refusal=tr("no card can go to that foundation now"))
        )

    def _only_foundation_move(self, spot: Spot) -> Move | None:
        home = [move for move in self._choices(spot) if self.rules.goes_home(move)]
        return home[0] if len(home) == 1 else None

    def _only_move(self, spot: Spot, targets: dict[str, Move]) -> Move | None:
        """The move that a single click makes, if there is no doubt about it."""
        position, layout = self.game.position, self.rules.layout
        if spot.pile in layout.foundations or self.rules.is_draw(spot.depth):
            return None
        if OUT in targets:
            return targets[OUT]
        # Empty places of one kind are all alike, and a whole pile gains nothing by moving to one.
        pointless = layout[spot.pile].role if spot.depth == len(position[spot.pile]) else None
        choices: dict[str | Role, Move] = {}
        for pile, move in targets.items():
            if move.kind is Kind.PAIR:
                return None
            if position[pile] or pile in layout.foundations:
                choices[pile] = move
            elif layout[pile].role is not pointless:
                choices.setdefault(layout[pile].role, move)
        moves = distinct_moves(self.rules, position, choices.values())
        if self._finds_best_place and moves:
            ranks = {move: self.rules.click_preference(position, move) for move in moves}
            moves = [move for move in moves if ranks[move] == max(ranks.values())]
        return moves[0] if len(moves) == 1 else None

    def _why_no_move(self, spot: Spot) -> str:
        """Why a card cannot move: in games of single clicks, why it cannot go up."""
        if Trait.SINGLE_CLICKS in self.rules.traits:
            return self._attempt(self._move_onto(spot, self.rules.targets[0])).refusal
        card = self.game.position[spot.pile][-spot.depth]
        reason = self.rules.why_no_move(self.game.position, *spot)
        return reason or tr("{card} has nowhere to go", card=card.label)

    def _move_onto(self, spot: Spot, pile: str) -> Move:
        position = self.game.position
        if pile in self.rules.layout.foundations:
            pile = self.rules.own_foundation(position, position[spot.pile][-spot.depth], pile)
        elif Trait.PAIRS in self.rules.traits and pile not in (OUT, STOCK):
            return pair(spot.pile, pile)
        return carry(spot.pile, pile, spot.depth)

    def _attempt(self, move: Move) -> Intent:
        reason = self.rules.refusal(self.game.position, move, _LABEL)
        return Intent(refusal=reason) if reason else Intent((move,))
