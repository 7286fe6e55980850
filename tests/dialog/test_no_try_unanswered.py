"""Things that a table says in earnest, and that must not be met with silence."""

import pytest

from tests.dialog.gabong.table import Table as Gabong
from tests.dialog.gabong.table import dealt
from tests.table import FIVE, Table, counting, real


@pytest.mark.parametrize("answer", ["klart", "Ja, det är klart", "vi är klara", "färdigräknat", "vi har räknat klart"])
def test_the_question_s_own_words_are_a_yes(answer):
    table = real(lang="sv").type("fel åtta", "rätt")
    assert table.said == "Färdigräknat?"
    assert (table.type(answer)["phase"], table["turn"]) == ("guess", "Nils")


@pytest.mark.parametrize(
    "line",
    [
        "Ingrid bomma på en bunke med sju",
        "Ingrid tok feil på bunken med sju kort",
        "Ingrid missade på en hög med sju kort",
        "Ingrid må drikke sju",
        "da må Ingrid drikke til sju",
    ],
)
def test_a_miss_with_its_pile(line):
    assert real().type(line).drinking == [("Ingrid", 7, 0, "Nils")]


@pytest.mark.parametrize("line", ["Nils må drikke", "Nils måste dricka", "no skal Nils drikke"])
@pytest.mark.parametrize("start", [real, lambda: counting().type("ferdig telt")])
def test_who_must_drink_is_asked_for_the_pile(start, line):
    table = start().type(line)
    assert table.said == "Nils. Kor mange kort?"
    assert table.type("seks").drinking == [("Nils", 6, 0, "Sara")]


def test_in_another_s_round_it_is_asked_about():
    table = real().type("bom åtte", "Ola må drikke")
    assert (table.said, table["question"]) == ("", None)
    assert table.type("Nils må drikke").said == "Er det Nils som skal drikke?"
    assert table.type("ja").drinking == [("Nils", 8, 0, "Sara")]


def test_numbers_in_two_counts_are_said_to_be_ignored_once():
    table = real()
    for _ in range(2):
        assert "to teljingar" in table.type("Ola hadde likt, åtte", "Nils og Per", "ein").said
        assert table.of("heard") == [] and table.type("to").said == ""
        assert table.type("tomt glas Nils", "ja", "ein").said == ""
        table.type("ferdig telt")


@pytest.mark.parametrize(
    "line",
    ["nei, det var falsk gabong", "falsk gabong!", "nej, det var ingen gabong", "Nils hadde ikke gabong likevel"],
)
@pytest.mark.parametrize("hands", [(), ("20 poeng",)])
def test_a_false_gabong_lets_the_round_go_on(line, hands):
    table = Gabong(false_gabong=2)
    table.type("Gabong", "Nils", *hands, line)
    assert table.said == "Falsk Gabong! Nils får to kort. Spel vidare."
    assert (table["phase"], table["round"], table["out"], table["hands"]) == ("play", 1, None, {})
    assert table.resumed()["phase"] == "play"
    assert (table.type("angre")["out"], len(table["hands"])) == ("Nils", len(hands))


def test_a_false_gabong_before_anybody_is_named():
    table = Gabong()
    assert table.type("Gabong", "nei, det var falsk gabong")["phase"] == "play"
    assert table.said == "Falsk Gabong kostar eitt kort. Spel vidare."


@pytest.mark.parametrize(("answer", "rounds"), [("ja", 0), ("nei", 1)])
def test_a_scored_gabong_is_struck_only_after_a_yes(answer, rounds):
    table = Gabong()
    table.type("Gabong Nils", "20 poeng", "10 poeng", "det var falsk gabong")
    assert table.said == "Skal eg stryke Gabongen til Nils?"
    assert (table.type(answer)["phase"], len(table["history"])) == ("play", rounds)


def test_the_laptop_has_checked_a_gabong_in_a_game_that_it_dealt():
    table = dealt()
    table.type("nei, det var falsk gabong")
    assert table.said.startswith("Eg sjekkar kvar Gabong") and table.sizes() == [5, 5, 5]


def test_an_undone_card_is_said_in_whole_sentences():
    table = Table("4S 5S", FIVE).type("ned på ni", "ned på dame", "angre")
    assert table.said == "Kortet er teke tilbake. Ingrid prøver igjen."


def test_a_caught_cheat_is_told_what_goes_back_and_what_it_costs():
    table = dealt(ingrid="5S")
    table.type("spar fem", "Nils: juks")
    assert table.said == "Teken! Ingrid tek tilbake kortet og får eitt straffekort. Hjarter ni ligg øvst. Nils."
