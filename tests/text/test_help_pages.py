import gettext
import re
from pathlib import Path

import pytest

import patiently.text.help
from patiently.core import translation
from patiently.engine.parts import game_file
from patiently.games import GAMES
from patiently.text.help import help_page, keys
from patiently.text.help.markdown import page_messages

GENERAL = Path(patiently.text.help.__file__).with_name("general.md")


class Bracketed(gettext.NullTranslations):
    def gettext(self, message):
        return f"«{message}»"


@pytest.mark.parametrize("game", [None, *GAMES])
def test_a_page_shows_each_of_its_messages_translated_and_no_word_is_missed(game, monkeypatch):
    source = (game_file(GAMES[game], "help.md") if game else GENERAL).read_text(encoding="utf-8")
    lines, messages = source.splitlines(), list(page_messages(source))
    in_messages = re.findall(r"\w+", " ".join(message for _, message in messages))
    assert in_messages == re.findall(r"\w+", re.sub(r"\{\w+\}", "", source))

    monkeypatch.setattr(translation, "_look_up", Bracketed().gettext)
    page = help_page(game)
    for line, message in messages:
        # The headings of a game's sections were translated on import.
        is_section = game and lines[line - 1].startswith("## ")
        assert (f"## {message}\n" if is_section else f"«{message}»") in page


def test_the_general_page_lists_every_key():
    page = help_page(None)
    assert all(f"| {key} | {does} |" in page for key, does in keys.TABLE_KEYS + keys.OTHER_KEYS)
