import pytest
from PySide6.QtWidgets import QApplication


def places(player):
    QApplication.processEvents()
    buttons = player.table.tools.buttons.values()
    return {each: each.geometry() for each in buttons if each.isVisible()}


@pytest.mark.parametrize("width", [560, 800, 1200])
def test_no_button_moves_when_finish_appears(player, width):
    player.window.resize(width, 600)
    player.show_game("midnight-oil", t1="2C 3C", t2="AC")
    before, finish = places(player), player.application.commands.finish
    assert not finish.isVisible()
    finish.setVisible(True)
    after = places(player)
    assert after.pop(player.table.tools.buttons[finish]).right() < width
    assert after == before


def test_no_button_moves_when_a_count_changes_or_a_hint_rings_one(player):
    player.show_game("midnight-oil", t1="2C 3C", t2="AC")
    before, shuffle = places(player), player.application.commands.shuffle
    for left in range(10):
        shuffle.setIconText(f"Shuffle ({left})")
        player.table.tools.set_hinted(shuffle, left % 2 == 1)
        assert places(player) == before
