"""A last card that is taken back and put down again can still be challenged."""

import pytest

from tests.table import Table

DECK = "6H 5H 7H 6H 5H 7H 6S 5S 7S 6S 5S 7S 6D 5D 7D 9C"


def cheated_out(typed):
    table = Table(game="gabong", grid=DECK, lang="nb", typed=typed, setup={"cards": "dealt"})
    return table.type("5H 5H 5S 5S 5D")


@pytest.mark.parametrize("typed", [True, False])
@pytest.mark.parametrize("between", [("angre", "det var riktig likevel"), ("Ola: juks", "angre")])
def test_the_cheat_is_caught(typed, between):
    table = cheated_out(typed).type(*between, "Nils: juks")
    assert table["last_challenge"] == {"by": "Nils", "of": "Ingrid", "caught": True, "hidden": False}
    assert (table["phase"], table["scores"]["Ingrid"], table["hand_sizes"]["Ingrid"]) == ("play", 0, 6)
    game = table.game
    assert table.resumed().game == game


def test_but_not_once_the_next_round_has_been_dealt():
    table = cheated_out(True).type("neste runde", "angre", "Nils: juks")
    assert (table["phase"], table["scores"]["Ingrid"]) == ("round_over", 100)
