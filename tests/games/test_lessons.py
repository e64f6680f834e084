"""What the table says about each game, under every set of options."""

import random
import re

import pytest
from examples import ALL_RULES, name_of, wander

from patiently.core.position import Pile
from patiently.games import GAMES
from patiently.play.game import Game
from patiently.qt.teaching.first_move import first_move, invitation
from patiently.text.help import teaching
from patiently.text.help.teaching import lesson, pile_rule


def taught(rules):
    return " ".join(point.words for point in lesson(rules))


def ruled(rules):
    return " ".join(pile_rule(rules, pile) for pile in rules.layout.places)


@pytest.mark.parametrize("rules", ALL_RULES, ids=name_of)
def test_every_pile_has_a_rule_and_every_lesson_a_few_short_steps(rules):
    steps = lesson(rules)
    assert 2 <= len(steps) <= 4  # and then the first move
    assert all(step.heading for step in steps)
    for words in [*(s.words for s in steps), *(pile_rule(rules, p.pile) for p in rules.layout)]:
        assert re.fullmatch(r"[A-Z][^{}`*]{10,170}\.", words), words
        assert not re.search(r" [,.]|[,.][A-Za-z]|\. [a-z]", words), words


@pytest.mark.parametrize(
    ("game", "option", "value", "words"),
    [
        ("golf", "kings", "dead", "Nothing goes on a king"),
        ("golf", "kings", "queen", "Only a queen goes on a king"),
        ("golf", "kings", "wrap", "Kings and aces are neighbours"),
        ("golf", "strict", "on", "can be played(,|. You)"),
        ("klondike", "draw", "1", "one card (onto|and)|turns one"),
        ("klondike", "draw", "3", "three cards"),
        ("pyramid", "passes", "1", "(it|stock) once"),
        ("pyramid", "passes", "2", "two passes|twice"),
        ("pyramid", "passes", "3", "three (passes|times)"),
        ("scorpion", "build", "colour", "other colour"),
        ("scorpion", "build", "suit", "same suit"),
        ("idiots-delight", "easy", "on", "just beneath"),
        ("idiots-delight", "strict", "on", "nothing can be discarded"),
        ("monte-carlo", "strict", "on", "no pair is left"),
    ],
)
def test_a_rule_is_told_only_under_its_own_option(game, option, value, words):
    for rules in (each for each in ALL_RULES if each.id == game):
        for told in (taught(rules), ruled(rules)):
            assert bool(re.search(words, told)) == (rules.options[option] == value)


def test_a_step_about_spaces_needs_spaces():
    counts = [len(lesson(GAMES["calculation"]({"cells": cells}))) for cells in (0, 3)]
    assert counts == [3, 4]


@pytest.mark.parametrize(
    ("bullet", "fault"),
    [
        ("- `t` Turn {kings=alive: this}.", "golf.md: the game has no option kings=alive"),
        ("- `t` Turn {draw=1: this}.", "golf.md: the game has no option draw=1"),
        ("- Turn this.", "golf.md: a bullet under Piles must begin with"),
    ],
)
def test_a_slip_in_a_page_is_named(monkeypatch, bullet, fault):
    monkeypatch.setattr(teaching, "source", lambda game: f"## Piles\n\n{bullet}\n")
    monkeypatch.setattr(teaching, "_bullets", teaching._bullets.__wrapped__)
    with pytest.raises(ValueError, match=fault):
        pile_rule(GAMES["golf"](), "t1")


def with_hidden_cards_shuffled(game):
    """The same deal to look at."""
    hidden = [card for _, (cards, down) in game.position.items() for card in cards[:down]]
    random.Random(1).shuffle(hidden)
    twin = Game(game.rules, 0)
    twin.position = game.position.with_piles(
        {
            name: Pile((*(hidden.pop() for _ in range(down)), *cards[down:]), down)
            for name, (cards, down) in game.position.items()
        }
    )
    return twin


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_the_first_move_is_legal_and_owes_nothing_to_a_hidden_card(game):
    for seed in range(3):
        for played in wander(game(), seed, 25):
            move, twin = first_move(played), with_hidden_cards_shuffled(played)
            assert move in played.legal if move else played.steps
            assert first_move(twin) == move
            assert invitation(twin, move) == invitation(played, move)
