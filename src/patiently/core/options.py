"""Rule options. They are fixed for a deal, and the first value of each is its default."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from patiently.core.errors import InputError, quoted
from patiently.core.translation import tr


class Option(NamedTuple):
    key: str
    title: str
    about: str
    labels: Mapping[str, str]  # each value, and what a player calls it
    changes_odds: bool = True  # whether statistics keep its values apart
    only_scores: bool = False
    added_later: bool = False  # than the game's first release; see `identifying`

    @property
    def values(self) -> tuple[str, ...]:
        return tuple(self.labels)

    @property
    def changes_play(self) -> bool:
        return self.changes_odds and not self.only_scores

    @property
    def default(self) -> str:
        return self.values[0]

    @property
    def is_switch(self) -> bool:
        return self.values == ("off", "on")

    def describe(self, value: str) -> str:
        """A setting in a few words, such as ``Easy Mode`` or ``Draw 3``."""
        return self.title if self.is_switch and value == "on" else self.labels[value]

    def read(self, given: object) -> str:
        """The value meant by text in any case, a whole number, or a truth value."""
        if isinstance(given, str | int):
            text = str(given).strip().lower()
            text = {"true": "on", "false": "off"}.get(text, text)
            if text in self.labels:
                return text
        message = tr("option {key} cannot be {given} (choose from {choices})")
        choices = ", ".join(self.values)
        raise InputError(message.format(key=self.key, given=quoted(given), choices=choices))


def switch(key: str, title: str, about: str) -> Option:
    return Option(key, title, about, {"off": tr("Off"), "on": tr("On")})


def identifying(options: Sequence[Option], chosen: Mapping[str, str]) -> dict[str, str]:
    """The settings that go into stored keys and ids, which a new option must leave as they were."""
    implied = {option.key: option.default for option in options if option.added_later}
    return {key: value for key, value in chosen.items() if implied.get(key) != value}


def resolve(options: Sequence[Option], given: Mapping[str, object]) -> dict[str, str]:
    """A value for every option: the one given, or its default."""
    known = {option.key: option for option in options}
    chosen: dict[str, str] = {}
    for written, value in given.items():
        key = written.strip().lower()
        if key not in known:
            message = (
                tr("unknown option {key} (choose from {choices})")
                if known
                else tr("unknown option {key} (this game has none)")
            )
            raise InputError(message.format(key=quoted(written), choices=", ".join(known)))
        read = known[key].read(value)
        if chosen.setdefault(key, read) != read:
            message = tr("option {key} is given as both {first} and {second}")
            raise InputError(message.format(key=key, first=chosen[key], second=read))
    return {key: chosen.get(key, option.default) for key, option in known.items()}
