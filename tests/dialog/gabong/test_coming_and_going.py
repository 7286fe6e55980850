"""Seats that change in mid-round, and the house rule eight_stops_two."""

from random import Random

import pytest

from tests.dialog.gabong.table import Table, dealt, stacked

FOUR = ("Ola", "Ingrid", "Nils", "Sara")


def four(ola="", ingrid="", nils="", sara="", **options):
    """Ola deals, and Ingrid starts on a nine of hearts."""
    return Table("dealt", FOUR, deck=stacked((ola, ingrid, nils, sara), "9H"), **options)


def going_out(make=four, **options):
    """Ingrid's hand sums to the nine."""
    return make(ingrid="AS AD AC 2S 4S", **options)


def test_whoever_leaves_is_skipped_at_once_and_comes_back_to_the_same_hand():
    table = four(ingrid="5H", sara="6H")
    hand = table.hand("Nils")
    table.type("Hagefyr, Nils går på do", "5H")
    assert (table["players"], table["turn"]) == (["Ola", "Ingrid", "Sara"], "Sara")
    table.type("Nils: trekk")
    assert table.said == "Nils er ikkje med no."
    table.type("Nils er tilbake")
    assert (table["players"], table.hand("Nils"), table["turn"]) == (list(FOUR), hand, "Sara")
    assert table.resumed() == table.state


def test_the_turn_and_the_debt_pass_on_and_undo_brings_them_back():
    table = four(ingrid="2H")
    table.type("2H", "Hagefyr, Nils har sovna")
    assert (table.said, table["owed"]) == ("Nils tek pause. Sara: toar, eller trekk to.", 2)
    table.type("angre")
    assert (table["turn"], table["players"]) == ("Nils", list(FOUR))


def test_a_three_and_a_king_pass_over_the_empty_seat():
    table = four(ingrid="3H", ola="KH")
    assert table.type("Nils tek pause", "3H")["turn"] == "Ola"
    assert table.type("KH", "trekk", "pass")["turn"] == "Ingrid"


def test_a_cheat_who_has_left_can_be_caught():
    table = four(ingrid="5S")
    table.type("5S", "Ingrid tek pause", "Nils tek pause", "Sara: juks")
    assert (table["top"], table["turn"], len(table.hand("Ingrid"))) == ("9H", "Sara", 6)


def test_the_hand_is_scored_as_it_lies():
    table = going_out(nils="8S 8D 2H 3H KH")
    table.type("Nils tek pause", "gabong")
    assert table["history"][0]["hands"]["Nils"] == 135
    assert table.type("neste runde")["hand_sizes"] == dict.fromkeys(("Ola", "Ingrid", "Sara"), 5)


def test_two_play_the_round_out_but_the_next_deal_needs_three():
    table = going_out(dealt)
    table.type("Nils tek pause", "Ola tek pause")
    assert (table.said, table["paused"], table["players"]) == ("Då blir vi for få.", False, ["Ola", "Ingrid"])
    table.type("gabong")
    assert table.said.endswith("De må vere minst tre.")
    assert table.type("neste runde")["round"] == 1
    assert table.type("Nils er tilbake", "neste runde")["round"] == 2


def test_a_newcomer_is_remembered_for_the_next_deal():
    table = going_out()
    table.type("Kari blir med etter Ola")
    assert (table.said, table["players"], table["joining"]) == ("Kari kjem inn i neste runde.", list(FOUR), ["Kari"])
    table.type("Kari heiter Karin", "Per blir med etter Karin", "Jon blir med", "fjern Jon", "gabong", "neste runde")
    assert table["hand_sizes"] == dict.fromkeys(("Ola", "Karin", "Per", "Ingrid", "Nils", "Sara"), 5)
    assert table.said.startswith("Karin er med. Per er med.") and table.resumed() == table.state
    assert table.type("angre")["joining"] == ["Karin", "Per"]


def test_the_microphone_needs_the_wake_word_in_mid_round():
    expects = [each for each in four(typed=False).dialog.listening() if each.intent in ("leave", "join")]
    assert {(each.intent, each.wake) for each in expects if each.spoken} == {("leave", True), ("join", True)}


def test_with_real_cards_a_change_waits_until_the_hands_are_counted():
    table = Table(players=FOUR)
    table.type("Ola er ute", "Kari blir med", "Nils tek pause")
    assert table.said == "Nils tek pause når runden er talt opp. Kva har Ingrid?"
    table.type("ti poeng", "tjue poeng", "fem poeng")
    assert (table["players"], table["scores"]["Ola"]) == (["Ola", "Ingrid", "Sara", "Kari"], 35)
    assert table.resumed() == table.state


def test_swapped_seats_change_the_order_of_play_at_once():
    assert four(ingrid="5H").type("Hagefyr, Nils og Sara byter plass", "5H")["turn"] == "Sara"


@pytest.mark.parametrize(("rule", "caught"), [("on", False), ("off", True)])
def test_eight_stops_two(rule, caught):
    table = dealt(ingrid="2H", nils="8S", eight_stops_two=rule)
    table.type("2H")
    assert ("åttar" in table.said, "8S" in table.dialog.private("Nils")["playable"]) == (not caught, not caught)
    table.type("8S", "Ola: juks")
    assert (table["last_challenge"]["caught"], table["owed"], len(table.hand("Nils"))) == (
        caught,
        0,
        8 if caught else 4,
    )


def test_eight_stops_two_can_be_turned_on_while_a_two_is_owed():
    table = dealt(ingrid="2H", nils="8S", cheating="off")
    assert table.type("2H", "8S")["owed"] == 2
    assert table.type("Hagefyr, åttar stoppar toar", "8S")["owed"] == 0


@pytest.mark.parametrize("seed", range(4))
def test_whoever_comes_and_goes_the_turn_is_somebody_s_who_plays(seed):
    chance, table = Random(seed), Table("dealt", FOUR, seed=seed, computers=seed % 2, rounds="none")
    for _ in range(120):
        name, other = chance.sample((*FOUR, "Kari"), 2)
        hand = table.dialog.game.table.hands.get(table["turn"])
        seats = [("leave", {}), ("back", {}), ("remove", {}), ("swap_seats", {"name": [name, other]})]
        moves = [*seats, ("join", {"new": other}), ("undo", {}), ("redo", {}), ("next_round", {}), ("challenge", {})]
        if hand and chance.random() < 0.5:
            table.tap(table["turn"], "play", cards=[str(chance.choice(hand))])
        else:
            intent, slots = chance.choice(moves)
            table.tap(None, intent, **{"name": name, **slots})
        cards = table.dialog.game.table
        assert len(cards.deck) + len(cards.pile) + sum(map(len, cards.hands.values())) == 104
        assert table["turn"] in (None, *table["players"])
    assert table.resumed()["hand_sizes"] == table["hand_sizes"]
