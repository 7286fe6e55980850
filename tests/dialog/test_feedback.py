"""A try is never met with silence, and talk always is."""

import pytest

from tests.table import FIVE, Table, counting, real
from voice.ports.sayable import Heard


def gabong(**more):
    return Table(game="gabong", grid="", setup={"cards": "dealt"}, **more)


@pytest.mark.parametrize(
    ("half", "question", "rest"), [("ned på", "Ned på kva?", "ni"), ("eg tek niaren", "Opp eller ned?", "ned")]
)
def test_half_a_move_gets_a_question_that_one_word_answers(half, question, rest):
    assert (table := Table("4S", typed=True).type(half)).said == question
    assert table.type(rest).pile(1, 4) == ("4S", 2)
    assert (table := Table("4S").shout(half)).said == "" and table.wait(1.5).said == question
    assert table.shout(rest, after=1).wait(2).pile(1, 4) == ("4S", 2)


def test_no_question_for_a_lone_or_doubtful_word_or_a_speaker_who_goes_on():
    assert Table().shout("opp").wait(5, keep=True).said == ""
    assert Table().shout("opp på", doubtful=True).wait(5, keep=True).said == ""
    assert "kva" not in Table("4S").shout("ned på").shout("ni", after=0.9).wait(5, keep=True).said
    assert real(typed=True).type("ned på").said == ""


def test_a_command_that_lacks_its_name_or_its_card():
    table = Table(players=FIVE, typed=True)
    assert table.type("eg tek ein pause").said == "Kven?" and "Sara" not in table.type("Sara")["players"]
    assert "Sara" in table.type("Sara: eg er tilbake")["players"]
    assert "Per" in table.type("eg tek pause").wait(9).type("Per")["players"]
    table = gabong(typed=True)
    assert table.type("straffekort").said == "Til kven?" and table.type("til Nils")["hand_sizes"]["Nils"] == 6
    card = table.party.dialog.game.table.hands[table["turn"]][0]
    words = table.party.dialog.language.word
    assert table.type(f"eg legg {words('suit', card.suit)}").said.endswith(" kva?")
    assert table.type(words("rank", card.rank))["top"] == str(card)


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("Hagefyr", "Ja?"),
        ("Hagefyr, skru opp varmen", "Det skjøna eg ikkje."),
        ("Ola: hagefyyyr skjenk meg", "Det skjøna eg ikkje."),
        ("Hagefyr, hald fram", "Det går ikkje no."),
        ("Hagefyr, tjue", "Det går ikkje no."),
        ("Hagefyr, ein", "Greitt."),
    ],
)
def test_whatever_follows_the_wake_word_is_answered(line, answer):
    table = counting(typed=True).type(line)
    assert table.said == answer and len(table.of("state")) == 1


def test_a_spoken_wake_word_is_answered_once_unless_a_command_follows():
    assert Table().shout("hagefyr").wait(2).said == "Ja?"
    assert "Ja?" not in Table().shout("hagefyr").shout("vent litt", after=0.5).wait(3, keep=True).said
    table = Table().shout("hagefyr")
    for _ in range(3):
        table.party.report(Heard(table.now, table.now))
    assert table.wait(3).said == "Det skjøna eg ikkje."


def test_two_misses_in_a_row_get_one_example():
    table = Table(typed=True)
    answers = [table.type(line).said for line in ("Hagefyr, blø", "skål", "Hagefyr, blø", "Hagefyr, blø")]
    assert answers[1:] == ["", "Det skjøna eg ikkje. Sei til dømes: ned på konge.", "Det skjøna eg ikkje."]
    assert table.type("kven sin tur", "Hagefyr, blø").said == "Det skjøna eg ikkje."


def test_a_doubtful_yes_confirms_no_doubtful_move():
    table = Table("4S").shout("ned på ni", doubtful=True)
    assert table["question"] and table.shout("ja", doubtful=True).wait(2)["deck"] == 36
    assert table.shout("ja")["deck"] == 35
