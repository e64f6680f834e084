"""A game's declaration, put into words."""

from patiently.core.options import Option
from patiently.core.rules import Rules
from patiently.core.traits import Trait

_CONTROLS = {
    Trait.PAIRS: "Click one card of a pair and then the other, or drag one onto the other.",
    Trait.DEAL_BUTTON: "The **Deal** button does the same as a click on the stock.",
    Trait.RIGHT_CLICK_DEALS: "A right click anywhere on the table deals.",
    Trait.RIGHT_CLICK_PEEKS: (
        "Right-click the waste or the stock to look through it. A look at the stock marks the game"
        " as assisted."
    ),
    Trait.PEEK_BUTTON: (
        "Press **Peek** and choose a fan to spread it out and light its cards' neighbours in suit."
        " A right click or Esc ends the peek."
    ),
    Trait.FINISH: "When nothing is left to decide, **Finish** plays the game out for you.",
}

_SEQUENCES = "**Sequences** (Q) charts each foundation's ranks beside the table, marking the next."

_ASSISTS = {
    Trait.MOVE_ALERT: "**{alert_title}** shows “{alert}” while there is a card to play.",
    Trait.SAFE_PLAY: "**Automatic play** sends a card to its foundation when that can do no harm.",
    Trait.AUTO_MODE: (
        "**Auto Mode** makes every foundation move once you have made the first, at the speed you"
        " choose. It never spends the draw. It does not look ahead, so it can cost you the game."
    ),
    Trait.AUTO_DEAL: "**Automatic Dealing** turns the next card as soon as the last is placed.",
}


def introduction(game: type[Rules]) -> str:
    also = f" Also known as {' or '.join(game.aliases)}." if game.aliases else ""
    return f"*{game.blurb}*{also}"


def controls(game: type[Rules], written: str) -> str:
    charted = [_SEQUENCES] if any(place.sequence for place in game().layout) else []
    return _bullets([*charted, *_for_traits(game, _CONTROLS), _undo(game)], after=written)


def options(game: type[Rules], written: str) -> str:
    if game.offered:
        parts = ["A change of rule takes effect at the next deal."]
        parts.append(_bullets([_option(option) for option in game.offered]))
    else:
        parts = [f"{game.title} has just one set of rules."]
    if assists := _bullets(_for_traits(game, _ASSISTS), after=written):
        parts += "These are a matter of taste, and change no rule:", assists
    return "\n\n".join(parts)


def _option(option: Option) -> str:
    if option.is_switch:
        return f"**{option.title}.** {option.about} Off by default."
    default, *others = (f"*{label}*" for label in option.labels.values())
    *first, last = f"{default} (the default)", *others
    return f"**{option.title}.** {option.about} Choose {', '.join(first)} or {last}."


def _undo(game: type[Rules]) -> str:
    if Trait.NO_UNDO in game.traits:
        return "There is no undo: a card once seen stays seen."
    match game.classic_undo:
        case None:
            classic = "stops you at the last deal"
        case 0:
            classic = "allows none"
        case 1:
            classic = "allows one"
        case moves:
            classic = f"allows {moves}"
    return f"Undo as many moves as you like, unless you choose **Classic undo**, which {classic}."


def _for_traits(game: type[Rules], sentences: dict[Trait, str]) -> list[str]:
    wanted = (words for trait, words in sentences.items() if trait in game.traits)
    return [words.format(alert=game.alert, alert_title=game.alert_title) for words in wanted]


def _bullets(items: list[str], after: str = "") -> str:
    """A list, which may carry on from one already written."""
    return "\n".join([after, *(f"- {item}" for item in items)]).strip()
