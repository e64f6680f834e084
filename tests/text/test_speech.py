import re

import pytest
from examples import ALL_RULES, name_of, wander
from tables import dealt, play, table

from patiently.core.layout import Fan
from patiently.core.moves import Kind
from patiently.play.distinct_moves import distinct_moves
from patiently.play.gestures import Spot
from patiently.text.speech import moves
from patiently.text.speech.piles import TableReader
from patiently.text.speech.words import spell_out


def labels_in(text):
    return set(re.findall("(?:10|[2-9AJQK])[♣♦♥♠]", text))


def faces(position):
    return {card.label for _, (cards, down) in position.items() for card in cards[down:]}


@pytest.mark.parametrize("rules", ALL_RULES, ids=name_of)
def test_every_face_is_named_and_no_other_card(rules):
    for game in wander(rules, 3, moves=12):
        position, reader = game.position, TableReader(rules, game.position, rules.layout)
        spots = (
            Spot(pile, depth + 1)
            for pile in position.index
            for depth in range(max(1, position.showing(pile)))
        )
        names = " ".join(map(reader.name, spots))
        assert labels_in(names) <= faces(position)
        read_by_rank = any(place.fan is Fan.BY_RANK for place in rules.layout)
        assert labels_in(names) == faces(position) or read_by_rank
        legal = moves.legal_moves(game)
        assert set(legal) <= set(game.legal)
        assert len(legal) == len(distinct_moves(rules, position, game.legal))
        assert len(set(legal.values())) == len(legal)
        assert labels_in(" ".join(legal.values())) <= faces(position)
        if game.steps:
            before, _, move = game.steps[-1]
            turned = {before[move.source][-1].label} if move.kind is Kind.TURN else set()
            made = moves.describe_made(rules, game.steps[-1:], position)
            undone = moves.describe_undone(rules, game.steps[-1:], position)
            assert turned <= labels_in(made) <= faces(position) | turned
            assert labels_in(undone) <= faces(before)
            assert not set(spell_out(names + made + undone)) & set("♣♦♥♠")


def test_a_row_dealt_in_spider_is_read_card_by_card():
    game = play(dealt("spider"), "deal")
    said = moves.describe_made(game.rules, game.steps, game.position)
    assert (said.count(" shows "), said.endswith("Four deals left.")) == (10, True)


def test_a_move_is_listed_once_for_all_the_empty_cells_and_columns():
    assert list(moves.legal_moves(table("freecell", t1="9D 5H", c2="8S")).values()) == [
        "Move 5♥ from column 1 to column 2",
        "Move 5♥ from column 1 to cell 1",
        "Move 8♠ from cell 2 to column 2",
    ]
