"""Ticks, half-heard numbers, "Ferdig?", and the next move ending a count."""

import pytest

from tests.table import FIVE, Table, counting


def due(table):
    return [option.number for option in table.ear.sayable.options if option.number and option.expectancy == "due"]


def test_each_counted_number_gets_a_tick_and_no_other_does():
    table = counting().shout("ein").shout("ein").shout("to", doubtful=True).shout("sju")
    assert table.mouth.ticks == 1
    assert table.type("to").mouth.ticks == 2


def test_a_half_heard_number_moves_nothing_but_makes_the_next_one_due():
    table = counting(to=12).shout("ein").shout("to", doubtful=True)
    assert (table.drinking[0][2], due(table), table.of("heard")) == (1, [2, 3], [])
    assert due(table.shout("seks", doubtful=True)) == [2, 7]
    assert (table.shout("sju").drinking[0][2], due(table)) == (7, [8])


def half_heard_last():
    return Table("4S", FIVE).type("opp på ni").shout("ein").shout("to", after=1, doubtful=True)


def test_a_half_heard_last_number_is_asked_about_once():
    table = half_heard_last()
    assert (table.wait(0.8).said, table.wait(0.5).said) == ("", "Ferdig?")
    assert table.wait(15).shout("to", doubtful=True).wait(5).said == ""
    assert table["phase"] == "drink"


def test_the_last_number_said_again_needs_no_question():
    table = half_heard_last().shout("to", after=0.7)
    assert (table.said, table.wait(5).said) == ("Ingrid.", "")


@pytest.mark.parametrize(
    ("answer", "drinkers", "deck"),
    [("ja", [], 35), ("nei", ["Ola"], 35), ("to", [], 35), ("tomt glas", ["Nils"], 35), ("ned på dame", [], 34)],
)
def test_the_question_blocks_nothing(answer, drinkers, deck):
    table = half_heard_last().wait(2).shout(answer)
    assert table["question"] is None
    if answer == "ned på dame":
        assert table.wait(2)["last"]["player"] == "Ingrid"
    else:
        assert [each[0] for each in table.drinking] == drinkers
    assert table["deck"] == deck


def test_a_plain_stall_gets_no_prompt():
    assert counting(to=3).shout("ein").shout("to").wait(60).said == ""


def test_the_next_move_ends_a_count_that_lacks_two_numbers():
    table = Table("4S 5S", FIVE).type("opp på ni")
    assert [option.expectancy for option in table.ear.sayable.options if option.intent == "guess"] == ["rare"]
    assert table.type("ned", "på dame", "ned på knekt", "Nils: ned på dame")["phase"] == "drink"
    assert (table.type("ned på dame").said, table.pile(2, 2), table["turn"]) == ("Fem. Nils.", ("5S", 2), "Nils")


@pytest.mark.parametrize(("answer", "phase", "deck"), [("ja", "guess", 33), ("nei", "drink", 34)])
def test_with_more_missing_it_asks_first(answer, phase, deck):
    table = Table("4S 5S 6S", FIVE).type("ned på ni", "ned på rad ein kolonne fire", "ned på dame")
    assert (table.said, table["deck"]) == ("Ferdig telt?", 34)
    assert (table.type(answer)["phase"], table["deck"]) == (phase, deck)


def test_a_losing_move_said_again_does_not_end_its_own_count():
    table = Table("QS", FIVE).shout("ned på sju").wait(1.5).shout("ned på sju")
    assert table.wait(3).drinking == [("Ola", 2, 0, "Ingrid")]
