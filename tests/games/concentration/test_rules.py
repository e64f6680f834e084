from tables import all_but, dealt, legal, pile, piles, play, scores, table


def test_every_card_is_dealt_face_down():
    game = dealt("concentration")
    assert piles(game, "g1 g13 g14 g52") == ["<AC>", "<KC>", "<AD>", "<KS>"]
    assert legal(game) == {f"g{at}" for at in range(1, 53)}


def test_the_first_card_stays_up_and_cannot_be_the_second():
    game = play(dealt("concentration"), "g7")
    assert pile(game, "g7") == "7C"
    assert legal(game) == {f"g{at}" for at in range(1, 53)} - {"g7"}


def test_two_of_a_rank_go_out():
    game = play(dealt("concentration"), "g1 g14")
    assert piles(game, "g1 g14 out") == ["", "", "AC AD"]


def test_any_other_two_are_face_down_again():
    assert play(dealt("concentration"), "g1 g2").position == dealt("concentration").position


def test_the_score_is_attempts_whether_they_match_or_not():
    assert scores(dealt("concentration"), "g1 g2 g1 g14 g2") == [0, 1, 1, 2, 2]


def test_counts_only_when_finished():
    game = table("concentration", g1="<AC>", g2="<AD>", out=all_but("AC", "AD"))
    assert not play(game, "g1").counted
    assert (play(game, "g2").status, game.counted) == ("won", True)


def test_there_is_no_undo_of_any_kind():
    game = play(dealt("concentration"), "g1 g14")
    assert not game.can_undo()
    assert not game.can_undo(classic=True)
