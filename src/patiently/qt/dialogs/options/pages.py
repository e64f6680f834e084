"""The pages made of switches and choices."""

from collections.abc import Mapping
from functools import partial

from patiently.core.rules import Rules
from patiently.core.traits import Trait
from patiently.qt.dialogs.options.form import Form
from patiently.session.preferences import AUTO_SPEEDS, SYSTEM_THEME
from patiently.session.settings import SettingsDraft

_GENERAL = {
    "sound": ("Sound", "For the deal, each move, a refusal and a win."),
    "quick_deal": ("Quick Deal", "Also called Fast Deal: the cards are laid out at once."),
    "single_click": ("Single-click moves", "A card with only one place to go goes there."),
    "classic_undo": ("Classic undo", "Undo reaches only as far back as it did in the original."),
    "session_statistics": ("Session statistics", "Show this sitting's results on leaving a game."),
}
_COMFORT = {
    "left_handed": ("Left-handed layout", "Mirror the table, with the stock on the other side."),
    "reduced_motion": ("Reduced motion", "Cards change places at once, and a win stays still."),
    "calm": ("Calm", "No clock and no score on the table. Results are still kept."),
    "pile_rules": ("Rules on hover", "Rest the pointer on a pile to read what it takes."),
}
_FOR_ONE_GAME = {"sound": "Sound in {game}", "session_statistics": "Session statistics in {game}"}
_EXCEPTIONS = {"general": None, "on": True, "off": False}
_EXCEPTION_LABELS = {"general": "As set above", "on": "On", "off": "Off"}
_THEMES = {SYSTEM_THEME: "As the system", "light": "Light", "dark": "Dark"}


def rules_page(draft: SettingsDraft, game: type[Rules], options: Mapping[str, str]) -> Form:
    form, chosen = Form(), dict(options)

    def choose(key: str, value: str | bool) -> None:
        chosen[key] = ("on" if value else "off") if isinstance(value, bool) else value
        draft.change_game(game.id, options=dict(chosen))

    for option in game.offered:
        value, changed = chosen[option.key], partial(choose, option.key)
        if option.is_switch:
            form.switch(option.title, option.about, value == "on", changed)
        else:
            form.choice(option.title, option.about, option.labels, value, changed)
    form.note("A changed rule applies from the next deal.")
    return form


def _assists(rules: Rules) -> dict[str, tuple[str, str]]:
    """The title and the meaning of each assist that makes sense in a game."""
    traits, offered = rules.traits, {}
    if any(place.sequence for place in rules.layout):
        offered["next_rank"] = "Assist", "Show the next rank wanted, at each foundation."
    if Trait.MOVE_ALERT in traits:
        offered["move_alert"] = (
            rules.alert_title,
            f"“{rules.alert}” shows at the stock while you have one.",
        )
    if Trait.AUTO_DEAL in traits:
        offered["auto_deal"] = "Automatic Dealing", "Turn the next card whenever none is turned."
    if any(place.capacity for place in rules.layout):
        offered["darken_full"] = "Darken filled foundations", "If not, they are marked COMPLETE."
    if Trait.ALWAYS_WINNABLE not in traits:
        offered["offer_replay"] = "Replay", "After a loss, offer the same cards again."
    if Trait.AUTO_MODE in traits:
        about = "After your first card to a foundation, play every other that can go, safe or not."
        offered["auto_play"] = "Auto Mode (can cost you the game)", about
    elif Trait.SAFE_PLAY in traits:
        about = "Send a card to its foundation when that cannot cost you the game."
        offered["auto_play"] = "Automatic play", about
    return offered


def assists_page(draft: SettingsDraft, game: type[Rules]) -> Form | None:
    form, own, offered = Form(), draft.preferences.of(game.id), _assists(game())

    def change(name: str, value: object) -> None:
        draft.change_game(game.id, **{name: value})

    for name, (title, about) in offered.items():
        form.switch(title, about, getattr(own, name), partial(change, name))
    if "auto_play" in offered:
        speeds = {speed: speed.title() for speed in AUTO_SPEEDS}
        about = "Step makes one automatic move for each click."
        form.choice("Speed", about, speeds, own.auto_speed, partial(change, "auto_speed"))
    return form if offered else None


def _switches(draft: SettingsDraft, offered: Mapping[str, tuple[str, str]]) -> Form:
    form = Form()

    def change(name: str, on: bool) -> None:
        draft.change(**{name: on})

    for name, (title, about) in offered.items():
        form.switch(title, about, getattr(draft.preferences, name), partial(change, name))
    return form


def comfort_page(draft: SettingsDraft) -> Form:
    form, chosen = _switches(draft, _COMFORT), draft.preferences.theme
    about = "For the bars, menus and sheets. The cloth's colour is under Look."
    form.choice("Theme", about, _THEMES, chosen, lambda theme: draft.change(theme=theme))
    return form


def _exception(form: Form, draft: SettingsDraft, game: type[Rules], name: str) -> None:
    """A choice between following a general switch and overruling it in one game."""
    own = getattr(draft.preferences.of(game.id), name)
    form.choice(
        _FOR_ONE_GAME[name].format(game=game.title),
        "",
        _EXCEPTION_LABELS,
        next(choice for choice, value in _EXCEPTIONS.items() if value is own),
        lambda choice: draft.change_game(game.id, **{name: _EXCEPTIONS[choice]}),
    )


def general_page(draft: SettingsDraft, game: type[Rules] | None) -> Form:
    form = _switches(draft, _GENERAL)
    about = "Ask who is playing. Each player has their own games, results and set-up."
    form.switch(
        "Multi-player mode", about, draft.multi_player, partial(setattr, draft, "multi_player")
    )
    if game:
        for name in _FOR_ONE_GAME:
            _exception(form, draft, game, name)
    return form
