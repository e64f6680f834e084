"""Opens each sheet for the game on the table, and acts on its answer.

The larger sheets are imported when first wanted, so that a launch does not pay for them.
"""

from datetime import date

from patiently.core.position import STOCK
from patiently.play.parsing import parse_deal
from patiently.ui.host import Host
from patiently.ui.sheets.question import Prompt, Question


def deal_by_number(host: Host) -> None:
    if not (game := host.game):
        return
    text = "The same number gives the same cards, on any computer."
    sheet = Prompt("Deal by number", text, parse_deal, str(game.deal), "Deal")
    host.window.shade.open(sheet)
    sheet.accepted.connect(lambda: host.deal(game.rules.id, parse_deal(sheet.entry.text())))


def new_game(host: Host) -> None:
    from patiently.ui.deals.choice import NewGameSheet

    rules = host.window.table.dealer.game.rules

    def deal(choice: str) -> None:
        host.setup.change_game(rules.id, deals=choice)
        host.new(rules.id)

    sheet = NewGameSheet(rules, host.setup.preferences.for_game(rules.id).deals)
    sheet.chosen.connect(deal)
    sheet.daily_asked.connect(lambda: daily(host))
    host.window.shade.open(sheet)


def daily(host: Host) -> None:
    from patiently.ui.deals.calendar import CalendarSheet

    rules = host.window.table.dealer.game.rules
    sheet = CalendarSheet(rules.title, host.setup.sitting.results.days_won(rules.id), date.today())
    sheet.chosen.connect(lambda day: host.open_daily(rules.id, day))
    host.window.shade.open(sheet)


def options(host: Host, game: str | None) -> None:
    """One game's options or, with None, the launcher's."""
    from patiently.ui.sheets.options import OptionsSheet

    before = game and host.setup.next_options(game)
    sheet = OptionsSheet(host.setup, game)
    host.window.shade.open(sheet)
    sheet.cleared.connect(host.scorekeeper.review)

    def say_when() -> None:
        if not game or (chosen := host.setup.next_options(game)) == before:
            return
        if (held := host.held(game)) and not held.won and held.rules.options != chosen:
            text = "They apply from the next deal. This game keeps the rules it began with."
            now = {"Deal now": lambda: deal_now(game)}
            host.window.shade.open(Question("The rules have changed", text, now, "Later"))

    def deal_now(game: str) -> None:
        host.window.shade.close_all()
        host.new(game)

    sheet.accepted.connect(say_when)


def cards(host: Host) -> None:
    from patiently.ui.sheets.options.cards_sheet import CardsSheet

    host.window.shade.open(CardsSheet(host.setup, host.game.rules.id if host.game else None))


def statistics(host: Host) -> None:
    from patiently.ui.sheets.statistics import StatisticsSheet

    rules = host.window.table.dealer.game.rules  # at the launcher, those last played
    sheet = StatisticsSheet(host.setup.sitting, rules, host.setup.preferences)
    sheet.deal_again.connect(host.play)
    sheet.cleared.connect(host.scorekeeper.review)
    host.window.shade.open(sheet)


def kept_aside(host: Host) -> None:
    from patiently.ui.sheets.kept_aside import KeptAsideSheet

    sheet = KeptAsideSheet(host.setup.sitting)
    sheet.opened.connect(host.play)
    host.window.shade.open(sheet)


def help_on(host: Host, game: str | None) -> None:
    from patiently.ui.sheets.help import HelpSheet

    host.window.shade.open(HelpSheet(game))


def keys(host: Host) -> None:
    from patiently.ui.sheets.keys import KeysSheet

    host.window.shade.open(KeysSheet())


def about(host: Host) -> None:
    from patiently.ui.sheets.about import AboutSheet

    host.window.shade.open(AboutSheet(host.setup.store))


def look_through(host: Host, pile: str) -> None:
    from patiently.ui.sheets.peek import PeekSheet

    if not (game := host.game):
        return
    title = game.rules.layout[pile].title
    if not game.position[pile]:
        host.window.table.say(f"The {title.lower()} is empty")
        return
    if pile == STOCK:
        host.window.table.dealer.mark_assisted()
    pack = host.setup.preferences.for_game(game.rules.id).pack
    host.window.shade.open(PeekSheet(title, game.position[pile], pack, assisted=pile == STOCK))
