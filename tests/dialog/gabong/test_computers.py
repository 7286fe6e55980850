from collections import Counter
from random import Random

import pytest

from tests.dialog.gabong.table import Table, dealt
from voice.games.gabong import computer, views
from voice.games.gabong.moves import Draw, Play
from voice.system.errors import UserError


def choices(table, seat="Ingrid"):
    view = views.seat_view(table.dialog.game, seat)
    return [computer.take_turn(view, Random(seed)) for seed in range(200)]


def codes(play):
    return " ".join(map(str, play.cards))


def test_computers_sit_down_only_when_asked_for_and_only_at_a_dealt_table():
    assert Table("dealt")["computers"] == []
    assert Table("dealt", ("Odin", "Ola"), computers=2)["players"] == ["Odin", "Ola", "Loke", "Balder"]
    assert Table("real", computers=2)["players"] == ["Ola", "Ingrid", "Nils"]
    with pytest.raises(UserError, match="20"):
        Table("dealt", computers=18)
    with pytest.raises(UserError, match="at least 3 .* computers=1 "):
        Table("dealt", ("Ola", "Ingrid"))


def test_a_computer_sheds_a_set_and_keeps_its_eight():
    assert {codes(play) for play in choices(dealt(ingrid="6S 6H 8H 5H 4S", cheating="off"))} == {"6H 6S"}


def test_a_computer_wishes_for_its_longest_suit():
    assert {play.suit for play in choices(dealt(ingrid="8S 5D 6D 7D 4C"))} == {"D"}


def test_a_computer_cheats_sometimes_and_never_where_it_is_off():
    stuck = "4S 5S 6S 7S JS"
    assert 5 < Counter(map(type, choices(dealt(ingrid=stuck))))[Play] < 50
    assert set(choices(dealt(ingrid=stuck, cheating="off"))) == {Draw("Ingrid")}
    assert 2 < sum(play.hidden is not None for play in choices(dealt(ingrid="5H"))) < 30


def test_a_computer_challenges_what_it_saw_and_cannot_see_a_hidden_card():
    def challenges(**slots):
        table = dealt(ingrid="5H 5S", typed=False)
        table.tap("Ingrid", "play", **slots)
        view = views.seat_view(table.dialog.game, "Nils")
        return sum(computer.challenges(view, Random(seed)) for seed in range(200))

    assert challenges(cards=["5H"]) == challenges(cards=["5H"], hidden=["5S"]) < 20
    assert 80 < challenges(cards=["5S"]) < 160


def person_moves(table):
    view = table.dialog.private("Ola")
    if table["phase"] == "round_over":
        return "neste runde"
    return view["playable"][0] if view["playable"] else "pass" if view["can_pass"] else "trekk"


@pytest.mark.parametrize("seed", range(5))
def test_typed_computers_have_moved_by_the_end_of_each_line(seed):
    table = Table("dealt", ("Ola",), seed=seed, computers=3, rounds=3)
    for _ in range(500):
        if table["phase"] == "over":
            break
        assert table["turn"] in ("Ola", None)
        table.type(person_moves(table))
    assert len(table["history"]) == 3
    assert table.resumed()["scores"] == table["scores"]


def test_aloud_a_computer_leaves_time_to_challenge_and_waits_for_an_answer():
    table = dealt(ingrid="5H", players=("Ola", "Ingrid"), computers=1, typed=False)
    version = table.shout("hjarter fem")["version"]
    assert table.wait(3.5)["version"] == version
    version = table.shout("gabong")["version"]
    assert table.wait(7)["version"] == version
    assert table.wait(8)["turn"] == "Ola"


def test_nobody_speaks_for_a_computer():
    table = dealt(ingrid="5H", nils="6H", players=("Ola", "Ingrid"), computers=1, typed=False)
    before = table.shout("hjarter fem")["hand_sizes"]
    table.shout("hjarter seks", "trekk", "Odin: gabong")
    assert (table["hand_sizes"], table.dialog.private("Odin")) == (before, {})


def test_undo_takes_back_the_computers_answers_too():
    table = dealt(ingrid="5H", players=("Ola", "Ingrid"), computers=1)
    assert table.type("hjarter fem")["turn"] != "Odin"
    assert (table.type("angre")["top"], table["turn"], table.sizes()) == ("9H", "Ingrid", [5, 5, 5])


def test_a_computer_joins_between_rounds_and_picks_up_its_cards_when_it_deals():
    table = dealt(nils="AS AD AC 2S 4S", typed=False)
    table.shout("gabong", "Hagefyr, legg til ein datamaskin", "Ingrid tek pause", "Nils tek pause")
    table.shout("Hagefyr, legg til ein datamaskin", "Nils tek pause", "Ola tek pause", "neste runde")
    assert (table["players"], table["dealer"], table["touched"]) == (["Ola", "Odin", "Loke"], "Odin", [])
    assert table.wait(3)["touched"] == ["Odin", "Loke"]
