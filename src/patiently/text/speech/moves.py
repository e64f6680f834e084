"""Moves that can be made, and what came of those that were."""

from collections.abc import Iterator, Mapping, Sequence

from patiently.core.layout import Fan, Role
from patiently.core.moves import DEAL, Kind, Move
from patiently.core.position import OUT, STOCK, WASTE, Position
from patiently.core.rules import Rules, Step
from patiently.play import dead_ends
from patiently.play.game import Game
from patiently.play.gestures import Spot
from patiently.text.speech.words import listed, sentences, some

_MOST_TOLD = 4  # moves in one breath; more are counted instead
_MOST_PILES = 8  # and likewise the piles that they changed


def legal_moves(game: Game) -> dict[Move, str]:
    """Every one, with those that get somewhere first and those that spend something last."""
    rules = game.rules
    plain = sorted(game.legal, key=lambda move: (rules.is_draw(move.depth), not move.source))
    moves = dict.fromkeys([*dead_ends.useful_moves(game), *plain])
    return {move: _describe_choice(rules, game.position, move) for move in moves}


def _describe_choice(rules: Rules, position: Position, move: Move) -> str:
    """A legal move, with the piles to look for."""
    match move.kind:
        case Kind.DEAL:
            return "Deal" if position[STOCK] or WASTE not in position else "Turn the waste back"
        case Kind.SHUFFLE:
            return "Shuffle"
        case Kind.TURN:
            return f"Turn up {_title(rules, move.source)}"
    cards = _carried(rules, position, move.source, move.depth)
    source = _title(rules, move.source)
    if move.kind is Kind.PAIR:
        return f"Pair {cards} in {source} with {_partner(rules, position, move.target)}"
    if move.target == OUT:
        return f"Discard {cards} from {source}"
    verb = "Draw" if rules.is_draw(move.depth) else "Move"
    return f"{verb} {cards} from {source} to {_landing(rules, position, move.target)}"


def describe_route(rules: Rules, move: Move) -> str:
    """Where a hint's arrow points."""
    if not move.source:
        return ""
    source = _title(rules, move.source)
    if move.target in ("", OUT):
        return f"at {source}"
    target = _title(rules, move.target)
    return f"at {source} and {target}" if move.kind is Kind.PAIR else f"from {source} to {target}"


def describe_picked_up(
    rules: Rules, position: Position, spot: Spot, targets: Mapping[str, Move]
) -> str:
    partners = [pile for pile, move in targets.items() if move.kind is Kind.PAIR]
    if partners:
        ways = f"it pairs with {listed((_partner(rules, position, p) for p in partners), 'or')}"
    elif targets:
        ways = f"it can go to {listed((_title(rules, pile) for pile in targets), 'or')}"
    else:
        ways = "it has nowhere to go"
    return sentences([f"picked up {_carried(rules, position, *spot)}", ways])


def describe_made(rules: Rules, steps: Sequence[Step], reached: Position) -> str:
    """Moves just made, and what they brought to light."""
    if len(steps) > _MOST_TOLD:
        told = [_in_short(rules, steps)]
    else:
        afters = [*(step.position for step in steps[1:]), reached]
        told = [_deed(rules, step, after) for step, after in zip(steps, afters, strict=True)]
    if not rules.won(reached):
        # A card is known to lie where it was just put or turned.
        last = steps[-1].move
        known = {step.move.target for step in steps} - {last.source}
        if last.kind is Kind.TURN:
            known = set(reached.index)
        told += _changes(rules, steps[0].position, reached, known)
    return sentences(told)


def describe_undone(rules: Rules, steps: Sequence[Step], left: Position) -> str:
    """Moves just taken back from a position, and what shows again."""
    reached, _, move = steps[0]
    what = _describe_choice(rules, reached, move)
    what = what[0].lower() + what[1:]
    if len(steps) > 1:
        what += f", and {some(len(steps) - 1, 'more move')}"
    return sentences([f"undone: {what}", *_changes(rules, left, reached, set())])


def _title(rules: Rules, pile: str) -> str:
    title = rules.layout[pile].title
    title = title[0].lower() + title[1:]
    return title if title[-1].isdigit() and "from" not in title else f"the {title}"


def _carried(rules: Rules, position: Position, pile: str, depth: int) -> str:
    card = position[pile][-depth].label
    alone = depth == 1 or rules.is_draw(depth)
    return card if alone else f"{card} and {some(depth - 1, 'more card')}"


def _partner(rules: Rules, position: Position, pile: str) -> str:
    return f"{position[pile][-1].label} in {_title(rules, pile)}"


def _landing(rules: Rules, position: Position, pile: str) -> str:
    if rules.layout[pile].role is not Role.TABLEAU:
        return _title(rules, pile)
    top = position.top(pile) if position.showing(pile) else None
    return f"{_title(rules, pile)}, onto {top.label}" if top else _title(rules, pile)


def _deed(rules: Rules, step: Step, after: Position) -> str:
    before, _, move = step
    match move.kind:
        case Kind.DEAL:
            if len(after[STOCK]) > len(before[STOCK]):
                return "turned the waste back"
            return "dealt" if before[STOCK] else "closed the gaps"
        case Kind.SHUFFLE:
            return "shuffled"
    card = _carried(rules, before, move.source, move.depth)
    if move.kind is Kind.TURN:
        if not dead_ends.briefly_turned_up(step, after):
            return f"turned up {card}"
        if after[move.source]:
            return f"turned up {card}. No match"
        return f"turned up {card}. A pair"
    if move.kind is Kind.PAIR:
        return f"paired {card} with {before[move.target][-1].label}"
    if move.target == OUT:
        return f"discarded {card}"
    verb = "drew" if rules.is_draw(move.depth) else "moved"
    return f"{verb} {card} to {_landing(rules, before, move.target)}"


def _in_short(rules: Rules, steps: Sequence[Step]) -> str:
    home = sum(rules.goes_home(step.move) for step in steps)
    if all(rules.goes_home(step.move) or step.move == DEAL for step in steps):
        return f"moved {some(home, 'card')} to the foundations"
    return f"made {some(len(steps), 'move')}"


def _changes(rules: Rules, before: Position, after: Position, known: set[str]) -> list[str]:
    """The top of each pile that is different, but for those known, and what has come free."""
    piles = [
        place.pile
        for place in rules.layout.on_table
        if place.pile not in (*known, STOCK, OUT)
        and before.pile(place.pile) != after.pile(place.pile)
    ]
    told = list(filter(None, (_top(rules, before, after, pile) for pile in piles)))
    if len(told) > _MOST_PILES:
        told = [f"{len(told)} piles have changed"]
    if STOCK in after and before[STOCK] and not after[STOCK]:
        told.append("the stock is empty")
    if freed := list(_freed(rules, before, after)):
        told.append(f"that frees {listed(freed)}")
    left, earlier = rules.allowances(after), rules.allowances(before)
    return told + [
        f"{some(count, each.label.lower().removesuffix('s'))} left"
        for each, count in left.items()
        if count != earlier[each]
    ]


def _top(rules: Rules, before: Position, after: Position, pile: str) -> str:
    place, title = rules.layout[pile], _title(rules, pile).removeprefix("the ")
    if after.showing(pile):
        return f"{title} shows {after[pile][-1].label}"
    if after[pile]:
        return f"{title} has a face-down card on top"
    # A lone card's place is plainly empty once it has gone.
    lone = place.role in (Role.RESERVE, Role.HAND, Role.CELL) and len(before[pile]) == 1
    return "" if lone and place.fan is Fan.NONE else f"{title} is empty"


def _freed(rules: Rules, before: Position, after: Position) -> Iterator[str]:
    for place in rules.layout.on_table if rules.layout.overlaps else ():
        pile = place.pile
        covered = before.pile(pile) == after.pile(pile) and rules.lift_refusal(before, pile, 1)
        if covered and not rules.lift_refusal(after, pile, 1):
            yield after[pile][-1].label
