"""Sentences that several games' lessons and pile rules share."""

from patiently.core.rules import LessonStep, Rules
from patiently.core.translation import tr
from patiently.games.common.building import FOUNDATIONS

SUIT_FOUNDATION_RULE = tr("Builds up in suit, from the ace to the king. Cards stay here.")
BUILD_SUITS = LessonStep(
    FOUNDATIONS,
    tr("Bring every card home"),
    tr("Build each suit up here, from its ace to its king. Finish all four to win."),
)


def turning_up(rules: Rules) -> str:
    """How an uncovered card is turned, in a game that offers `building.FLIP`."""
    if rules.options["flip"] == "auto":
        return tr("An uncovered card turns up by itself.")
    return tr("Click an uncovered card to turn it up.")


def stock_rule(draw: int) -> str:
    """For a stock that turns one card or three, and may be gone through without limit."""
    turn = {
        1: tr("Click to turn one card onto the waste."),
        3: tr("Click to turn three cards onto the waste."),
    }[draw]
    again = tr("When it is empty, click to turn the waste back, as often as you like.")
    return f"{turn} {again}"
