"""Taps, shouts and the clock in the dealt game."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.dialog.gabong.table import Table, dealt


def live(**options):
    return dealt(typed=False, **options)


def test_cards_lie_face_down_until_they_are_picked_up():
    table = live(ola="AS AD AC 2S 4S")
    view = table.dialog.private("Ola")
    assert (view["hand"], view["hand_sum"], view["can_gabong"]) == ([], 0, False)
    table.tap("Ola", "touch")
    view = table.dialog.private("Ola")
    assert (view["hand"], view["hand_sum"], view["can_gabong"]) == (["AS", "AD", "AC", "2S", "4S"], 9, True)
    assert table.dialog.private("Nobody") == {}


def test_a_phone_is_told_when_touching_is_free():
    table = live()
    assert [table.dialog.private(name)["free_to_touch"] for name in ("Ola", "Nils")] == [True, False]
    table.shout("trekk")
    assert table.dialog.private("Nils")["free_to_touch"]


def test_touching_before_the_dealer_costs_one_card():
    table = live()
    for seat in ("Nils", "Nils", "Ola", "Ingrid"):
        table.tap(seat, "touch", version=1)
    assert (table.sizes(), table["touched"]) == ([5, 5, 6], ["Ola", "Ingrid", "Nils"])
    assert (table.type("angre")["touched"], table.sizes()) == (["Ola", "Ingrid", "Nils"], [5, 5, 5])


def test_touching_is_free_in_typed_play_and_once_play_has_begun():
    typed, begun = dealt(), live()
    begun.shout("trekk")
    assert typed.tap("Nils", "touch")["hand_sizes"]["Nils"] == begun.tap("Nils", "touch")["hand_sizes"]["Nils"] == 5


def test_a_tap_out_of_turn_costs_one_card_however_often_it_lands():
    table = live(nils="5H")
    version = table["version"]
    for _ in range(2):
        table.tap("Nils", "play", version, cards=["5H"])
    assert (table["top"], table.sizes()) == ("9H", [5, 5, 6])


def test_a_tap_that_was_overtaken_costs_nothing():
    table = live(ingrid="5H 6H", nils="AS AD AC 2S 4S")
    version = table["version"]
    table.tap("Ingrid", "play", version, cards=["5H"])
    table.tap("Ingrid", "play", version, cards=["6H"])
    table.tap("Nils", "gabong", version)
    assert (table["top"], table["phase"], table.sizes()) == ("5H", "play", [5, 4, 5])


def test_a_tap_survives_what_others_do_beside_the_turn():
    table = live(ingrid="5H")
    version = table["version"]
    table.tap("Ola", "touch", version)
    table.tap("Nils", "gabong", version)
    assert table.tap("Ingrid", "play", version, cards=["5H"])["top"] == "5H"


def test_a_late_challenge_is_not_turned_on_the_next_play():
    table = live(ingrid="5S", nils="5H")
    version = table.tap("Ingrid", "play", cards=["5S"])["version"]
    table.tap("Nils", "play", cards=["5H"])
    table.tap("Ola", "challenge", version)
    assert (table["can_challenge"], table.sizes()) == (True, [5, 4, 4])


@pytest.mark.parametrize("said", ["hjarter fem", "ein femmar"])
def test_a_play_that_is_tapped_and_said_is_not_made_for_the_next_player(said):
    table = live(ingrid="5H", nils="5H")
    table.tap("Ingrid", "play", cards=["5H"])
    table.wait(1)
    assert (table.shout(said)["turn"], table.taken) == ("Nils", False)
    table.wait(1)
    assert table.shout(said)["turn"] == "Ola"


def test_a_debt_that_is_tapped_and_said_is_drawn_once():
    table = live(ingrid="2H")
    table.shout("hjarter to")
    table.tap("Nils", "draw")
    table.shout("trekk")
    assert table.sizes() == [5, 4, 7]


def test_a_play_said_again_before_the_answer_is_made_once():
    table = live(ingrid="5H", nils="5H 6H")
    table.shout("hjarter fem")
    assert table.shout("hjarter fem", began=0.3)["turn"] == "Nils"
    assert table.shout("hjarter seks", began=0.3)["turn"] == "Ola"  # a quick next player


def test_a_challenge_that_began_before_the_next_tap_comes_first():
    table = live(ingrid="5S", nils="5H")
    table.tap("Ingrid", "play", cards=["5S"])
    table.wait(3)
    table.tap("Nils", "play", cards=["5H"])
    table.shout("juks", began=0.5)
    assert table.said == "Ropet kom først. Kven?"
    assert (table.shout("Ola")["top"], table["turn"], table.sizes()) == ("9H", "Nils", [5, 6, 5])
    assert table.resumed() == table.state


@pytest.mark.parametrize(("ola", "phase", "top"), [("AS AD AC 2S 4S", "round_over", "9H"), ("", "play", "5H")])
def test_a_gabong_that_began_before_a_tap_is_about_the_card_that_lay_then(ola, phase, top):
    table = live(ola=ola, ingrid="5H")
    table.wait(3)
    table.tap("Ingrid", "play", cards=["5H"])
    assert (table.shout("gabong", began=0.5)["phase"], table["top"], table["asking"]) == (phase, top, None)


def test_a_hidden_card_is_caught_or_gets_away():
    caught, free = live(ingrid="5H 8S"), live(ingrid="5H 8S")
    for table in (caught, free):
        assert table.tap("Ingrid", "play", cards=["5H"], hidden=["8S"])["hand_sizes"]["Ingrid"] == 4
    assert caught.tap("Ola", "challenge")["last_challenge"] == {
        "by": "Ola",
        "of": "Ingrid",
        "caught": True,
        "hidden": True,
    }
    assert caught.sizes() == [5, 6, 5]
    assert free.tap("Nils", "draw")["hand_sizes"]["Ingrid"] == 3


def test_without_cheating_nothing_can_be_hidden():
    assert live(ingrid="5H 8S", cheating="off").tap("Ingrid", "play", cards=["5H"], hidden=["8S"])["top"] == "9H"


@pytest.mark.parametrize("intent", ["penalty", "set_total", "leave", "undo", "quit", "gabong_by"])
def test_a_phone_has_none_of_the_hosts_controls(intent):
    table = live()
    before = table.shout("trekk")
    assert table.tap("Ola", intent, name="Nils", points=5) == before


def test_a_phone_acts_only_for_its_own_seat():
    table = live()
    table.tap("Ola", "gabong", name="Nils")
    assert table.sizes() == [6, 5, 5]


@pytest.mark.parametrize("said", ["hjarter fem", "spar fem", "trekk", "gabong", "juks", "straffekort til Ola"])
def test_a_doubtful_hearing_costs_no_card(said):
    table = live(ingrid="6H", nils="5H 5S")
    table.shout("hjarter seks")
    table.shout(said, doubtful=True)
    assert (table["top"], table.sizes()) == ("6H", [5, 4, 5])


def test_a_doubtful_play_is_made_after_a_yes():
    table = live(ingrid="5H")
    assert table.shout("jag drar", doubtful=True)["question"] == "Sa de trekk?"
    assert table.shout("hjärter femma", doubtful=True)["question"] == "Sa de hjarter fem?"
    assert table.shout("hjarter fem", doubtful=True)["question"] == "Sa de hjarter fem?"
    assert table.shout("ja")["top"] == "5H"


@pytest.mark.parametrize(("answer", "top"), [("nei", "9H"), ("nei, hjarter seks", "6H")])
def test_a_misheard_card_is_taken_back_with_a_word(answer, top):
    table = live(ingrid="6S 6H")
    assert table.shout("spar seks", answer)["top"] == top
    assert "6S" in table.hand("Ingrid")


def test_a_later_nei_is_only_talk():
    table = live(ingrid="6H")
    table.shout("hjarter seks")
    table.wait(3)
    assert table.shout("nei")["top"] == "6H"


@pytest.mark.parametrize("wish", ["eg vil ha ruter", "nei, ruter"])
def test_the_suit_may_follow_an_eight_after_the_laptops_answer(wish):
    table = live(ingrid="8S")
    table.shout("spar åtte")
    table.wait(3)
    assert (table.shout(wish)["suit"], table["turn"], table.sizes()) == ("D", "Nils", [5, 4, 5])


def test_who_is_dropped_after_eight_seconds():
    table = live()
    table.shout("gabong")
    assert table.wait(9)["asking"] is None
    assert table.shout("Nils")["hand_sizes"]["Nils"] == 5


def test_a_pause_stops_the_computers():
    table = live(players=("Ola",), computers=2)
    version = table.shout("pause")["version"]
    assert table.wait(60)["version"] == version
    table.shout("hald fram")
    assert table.wait(10)["version"] > version + 1


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["Ola", "5H", "S", "", "gabong"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("a"), inner),
    max_leaves=4,
)
SLOTS = ("name", "new", "cards", "hidden", "suit", "wish", "points", "round", "ranks", "rank", "top", "topic")


@given(st.data(), st.sampled_from(["real", "dealt"]), st.dictionaries(st.sampled_from(SLOTS), JUNK, max_size=4))
def test_a_malformed_tap_breaks_nothing(data, cards, slots):
    table = Table(cards, typed=False)
    table.shout("Ola er ute")
    own = sorted({expect.intent for expect in table.dialog.expected()})
    for intent in own:
        table.tap(data.draw(st.sampled_from([None, "Ingrid"])), intent, **slots)
    assert table.resumed()["scores"] == table["scores"]
