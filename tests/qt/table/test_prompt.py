from table_driver import part_played


def test_the_prompt_follows_the_selection_and_ends_with_the_game(player):
    player.window.resize(1100, 700)
    player.prefer(single_click=False)
    player.show_game("royal-cotillion", r1="AC", r2="3C", r3="9D")
    assert player.status_text.startswith("Select a card to move, or a foundation to fill\n")
    player.click("r1")
    assert player.status_text.startswith("Select where the card should go\n")
    player.take(part_played("royal-cotillion", 1))
    assert "Select" not in player.status_text
    player.show_game("klondike", t1="AC")
    assert "Select" not in player.status_text


def test_the_prompt_never_pushes_the_score_out(player):
    player.window.resize(560, 460)
    player.show_game("royal-cotillion", r1="AC")
    player.picture()
    assert player.table.score_box.isVisible()
