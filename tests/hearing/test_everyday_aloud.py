"""Everyday talk, in eSpeak's voice, through the real recognizer and the reader of typed lines."""

import numpy as np
import pytest

from models.material import acoustics
from voice.audio.resampling import RATE, resample
from voice.dialog import catalogue, contexts
from voice.dialog.setup import Setup
from voice.speaking import espeak


def meant(listener, in_room, text, context, lang="nb"):
    samples, rate = espeak.speak(text, lang, "", 165)
    sound = in_room(1, acoustics.at_level(resample(samples, rate, RATE).astype(np.float32)), 1.5)
    listener.reset()
    heard = listener.feed(sound, context.sayable) + listener.finish(context.sayable)
    intents = filter(None, map(context.understand, heard))
    return [(each.name, dict(each.slots)) for each in intents if not each.doubtful]


@pytest.fixture(scope="module")
def turn():
    return contexts.move_context("nb")


@pytest.mark.parametrize(
    ("text", "direction", "rank"),
    [
        ("ned på kongen", "down", 13),
        ("altså, det må jo bli ned på kongen", "down", 13),
        ("jeg satser på lavere enn dronninga", "down", 12),
        ("ned på knekten, eller nei, ned på nieren", "down", 9),
        ("ned på dama, nei opp på fire", "up", 4),
        ("ned på ti, jeg mener opp på fire", "up", 4),
        ("ned på dama, nei på fire", "down", 4),
        ("opp på fem, nei ned på ni", "down", 9),
        ("tieren, lavere", "down", 10),
    ],
)
def test_a_move_in_any_wording_is_one_move(listener, in_room, turn, text, direction, rank):
    assert meant(listener, in_room, text, turn) == [("guess", {"direction": direction, "rank": rank})]


@pytest.mark.parametrize(
    "text",
    [
        "han sa ned på kongen",
        "jeg ville tatt ned på kongen",
        "du burde ta ned på dama",
        "ned på kongen, sa han",
        "ikke opp på fem",
        "jeg skal opp på do",
    ],
)
def test_a_sentence_that_only_contains_a_move_is_talk(listener, in_room, turn, text):
    assert meant(listener, in_room, text, turn) == []


def test_the_swedish_one_is_not_taken_for_the_eight(listener, in_room):
    moves = meant(listener, in_room, "upp på ettan", contexts.move_context("sv"), "sv")
    assert moves in ([], [("guess", {"direction": "up", "rank": 1})])


def test_a_question_that_is_longer_than_a_window_is_one_question(listener, in_room, turn):
    text = "Hagefyr, kan du være så snill å si meg hvor mange kort det er igjen i stokken"
    assert [name for name, _ in meant(listener, in_room, text, turn)] == ["cards_left"]


@pytest.mark.parametrize(("word", "size"), [("ni", 9), ("fem", 5), ("åtte", 8)])
def test_a_corrected_pile_size_is_not_the_first_number(listener, in_room, word, size):
    dialog = catalogue.open_dialog(
        catalogue.checked(Setup("hageleik", ("Ola", "Siv", "Nils"), "nb", hageleik_cards="real"))
    )
    dialog.begin()
    dialog.handle(dialog.language.parse("bom, tolv", dialog.listening()))
    expects = dialog.listening()
    context = contexts.Context(
        dialog.language.sayable(expects), lambda heard: dialog.language.understand(heard, expects)
    )
    assert meant(listener, in_room, f"nei, {word}", context) == [("other_size", {"number": size})]


def test_a_number_inside_a_sentence_is_not_counted(listener, in_room):
    count = contexts.count_context("nb", 4)
    assert meant(listener, in_room, "den kostet fire hundre kroner", count) == []
    assert meant(listener, in_room, "da sier jeg fire", count) == [("count", {"number": 4})]
