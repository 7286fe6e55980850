"""Take, ask or drop, and what a first try adds. No model is needed."""

from types import SimpleNamespace

import numpy as np
import pytest

from voice.hearing.decision import decide
from voice.hearing.repeats import FirstTries
from voice.hearing.tree import Phrase, Reading
from voice.ports.sayable import Option, Word

MOVE_COST = 6.0


def rivals(at, *meanings, cost=MOVE_COST):
    options = [Option("guess", Word(meaning, "nb")) for meaning in meanings]
    readings = [Reading((Phrase(option, (), (), 0),), (), cost) for option in options]
    return [SimpleNamespace(reading=reading, times=np.array([at]), end=at + 1) for reading in readings]


def second_try(first_scores, second_scores, at=4.0, cost=MOVE_COST):
    tries, again = FirstTries(), rivals(at, "seven", "nine", cost=cost)
    tries.note(rivals(0, "seven", "nine", cost=cost), np.array(first_scores))
    verdict = decide(again, np.array(second_scores), tries.bonuses(again))
    return verdict.candidate.reading.phrases[0].option.pattern.text if verdict.is_sure else None


@pytest.mark.parametrize(
    ("meanings", "scores", "is_sure"),
    [("ab", [5, 1], True), ("ab", [5, 4.6], False), ("aa", [5, 4.6], True), ("ab", [-0.5, -9], False)],
)
def test_a_reading_must_beat_talk_and_every_other_meaning(meanings, scores, is_sure):
    assert decide(rivals(0, *meanings), np.array(scores, float), np.zeros(2)).is_sure == is_sure


@pytest.mark.parametrize(
    ("meanings", "scores", "chance"), [("ab", [0, -30], 1 / 2), ("ab", [0, 0], 1 / 3), ("aa", [30, 30], 1)]
)
def test_the_confidence_is_the_chance_against_talk_and_other_meanings(meanings, scores, chance):
    assert decide(rivals(0, *meanings), np.array(scores, float), np.zeros(2)).chance == pytest.approx(chance)


@pytest.mark.parametrize(("expectancy", "is_sure"), [("due", True), ("usual", False)])
def test_a_number_that_is_not_due_must_be_clearer(expectancy, is_sure):
    option = Option("count", Word("sju", "nb"), expectancy, number=7)
    number = SimpleNamespace(reading=Reading((Phrase(option, (), (), 0),), (), 0.0))
    assert decide([number], np.array([0.4]), np.zeros(1)).is_sure == is_sure


def test_two_misses_of_the_same_move_make_a_move():
    assert second_try([-1.5, -6], [-1.5, -6]) == "seven"


def test_the_first_try_settles_a_doubt_between_two_moves():
    assert second_try([-1, -4], [2, 2.2]) == "seven"


def test_a_clear_second_try_overrules_the_first():
    assert second_try([9, -3], [0, 5]) == "nine"


@pytest.mark.parametrize("at", [0.5, 30.0])
def test_neither_the_same_sound_nor_a_much_later_one_is_a_repeat(at):
    assert second_try([-1.5, -6], [-1.5, -6], at) is None


def test_talk_that_is_a_little_like_the_due_number_does_not_add_up():
    assert second_try([-1.5, -6], [-1.5, -6], cost=0.0) is None
