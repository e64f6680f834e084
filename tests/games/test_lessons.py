"""Each game's lesson and pile rules, under every set of options."""

import random
import re

import pytest
from examples import ALL_RULES, name_of, wander

from patiently.core.position import Pile
from patiently.games import GAMES
from patiently.play.game import Game
from patiently.qt.teaching.lesson import first_move, last_step


def lesson_text(rules):
    return " ".join(step.text for step in rules.lesson())


def pile_rules_text(rules):
    return " ".join(rules.pile_rule(pile) for pile in rules.layout.places)


@pytest.mark.parametrize("rules", ALL_RULES, ids=name_of)
def test_every_pile_has_a_rule_and_every_lesson_a_few_short_steps(rules):
    steps = rules.lesson()
    assert 2 <= len(steps) <= 4  # and then the first move
    assert all(step.heading and step.piles for step in steps)
    assert {pile for step in steps for pile in step.piles} <= set(rules.layout.places)
    for words in [*(s.text for s in steps), *(rules.pile_rule(p.pile) for p in rules.layout)]:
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
        for told in (lesson_text(rules), pile_rules_text(rules)):
            assert bool(re.search(words, told)) == (rules.options[option] == value)


def test_a_step_about_spaces_needs_spaces():
    counts = [len(GAMES["calculation"]({"cells": cells}).lesson()) for cells in (0, 3)]
    assert counts == [3, 4]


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
            assert last_step(twin, move) == last_step(played, move)
