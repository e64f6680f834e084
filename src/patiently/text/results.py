"""How results are put into words."""

from collections.abc import Mapping
from datetime import datetime

from patiently.core.rules import Rules

NOTHING = "–"


def percent_text(percent: float | None, decimals: int = 1) -> str:
    """Rounded, but never to all or nothing.

    >>> [percent_text(each) for each in (0, 0.01, 50, 200 / 3, 99.99, 100)]
    ['0%', '0.1%', '50%', '66.7%', '99.9%', '100%']
    >>> percent_text(0.4, decimals=0), percent_text(99.6, decimals=0)
    ('1%', '99%')
    """
    if percent is None:
        return NOTHING
    if 0 < percent < 100:
        least = 10**-decimals
        percent = min(max(round(percent, decimals), least), 100 - least)
    return f"{percent:g}%"


def date_text(when: datetime) -> str:
    return f"{when.day} {when:%b %Y}"


def option_set_name(rules: Rules | type[Rules], options: Mapping[str, str]) -> str:
    """The settings that statistics keep apart. A switch that is off goes without saying."""
    words = [
        option.describe(value)
        for option in rules.offered
        if option.changes_odds
        and (value := options.get(option.key, option.default)) in option.labels
        and not (option.is_switch and value == option.default)
    ]
    return ", ".join(words) or "Standard rules"
