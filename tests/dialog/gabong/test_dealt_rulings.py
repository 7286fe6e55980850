"""Each rule of the dealt game, typed. Ola deals, Ingrid starts, and the nine of hearts is turned unless a test says."""

import pytest

from tests.dialog.gabong.table import Table, dealt, stacked


def test_the_deal_goes_one_at_a_time_from_the_dealer():
    table = Table("dealt", deck="AS AH AD 2S 2H 2D 3S 3H 3D 4S 4H 4D 5S 5H 5D 9C")
    assert table.hand("Ola") == ["2S", "3S", "4S", "5S", "AS"]
    assert table.hand("Ingrid") == ["2H", "3H", "4H", "5H", "AH"]
    fields = ("phase", "turn", "top", "suit", "direction", "owed", "round", "deck")
    assert [table[field] for field in fields] == ["play", "Ingrid", "9C", "C", 1, 0, 1, 88]
    assert table.said == "Flest poeng vinn. Runde ein. Ola gir, Ingrid byrjar. Kløver ni ligg øvst."


def test_a_special_first_card_is_covered():
    table = dealt(top="2H 3H 8H KH 5S")
    assert (table["top"], table["owed"], table["turn"], table["direction"]) == ("5S", 0, "Ingrid", 1)


@pytest.mark.parametrize(("card", "top"), [("hjarter fem", "5H"), ("spar ni", "9S"), ("spar fem", "9H")])
def test_follow_suit_or_rank(card, top):
    assert dealt(ingrid="5H 9S 5S", cheating="off").type(card)["top"] == top


@pytest.mark.parametrize(
    ("said", "top", "left"),
    [
        ("To seksarar", "6S", 3),
        ("To seksere", "6S", 3),
        ("Två sexor", "6S", 3),
        ("hjarter seks og spar seks", "6S", 3),
        ("hjarter seks, spar seks", "6S", 3),
        ("hjarter og spar seks", "6S", 3),
        ("seks i hjarter og spar", "6S", 3),
        ("to seksarar, hjarter og spar", "6S", 3),
        ("eg legg to seksarar med spar øvst", "6S", 3),
        ("6h 6s", "6S", 3),
        ("Ingrid: eg legg 6H og 6♠", "6S", 3),
        ("eit par seksarar", "6S", 3),
        ("ein seksar", "6H", 4),
        ("seks", "6H", 4),
        ("seks hjarter", "6H", 4),
        ("hjarterseks", "6H", 4),
        ("Hjärter 6", "6H", 4),
        ("Ingrid: hjerter seks", "6H", 4),
        ("tre seksarar", "9H", 5),
        ("spar seks og hjarter seks", "9H", 5),
        ("hjarter seks og hjarter sju", "9H", 5),
    ],
)
def test_a_set_needs_a_first_card_that_follows_and_its_last_sets_the_suit(said, top, left):
    state = dealt(ingrid="6S 6H 7H AS AC", cheating="off").type(said)
    assert (state["top"], state["suit"], state["hand_sizes"]["Ingrid"]) == (top, top[-1], left)


@pytest.mark.parametrize("said", ["fem seksarar", "hjarter seks, spar seks, spar seks, ruter seks og kløver seks"])
def test_a_whole_hand_in_one_set_goes_out_and_is_no_run(said):
    table = dealt(ingrid="6S 6S 6H 6D 6C")
    assert (table.type(said)["phase"], table.sizes()) == ("round_over", [5, 0, 5])


def test_the_same_card_from_both_decks():
    assert dealt(ingrid="6H 6H").type("to hjarter seks")["hand_sizes"]["Ingrid"] == 3


@pytest.mark.parametrize("said", ["to trearar", "to åttarar"])
def test_threes_and_eights_go_one_at_a_time(said):
    table = dealt(ingrid="3H 3S 8H 8S")
    assert (table.type(said)["turn"], table.sizes()) == ("Ingrid", [5, 5, 5])


def test_twos_add_up_until_somebody_draws_and_loses_the_turn():
    table = dealt(ingrid="2H", nils="2S 2C")
    assert table.type("hjarter to")["owed"] == 2
    assert table.said == "Hjarter to. Nils: toar, eller trekk to."
    assert table.type("to toarar")["owed"] == 6
    assert table.type("pass")["turn"] == "Ola"
    assert (table.type("trekk")["owed"], table["turn"], table.sizes()) == (0, "Ingrid", [11, 4, 3])


def test_an_eight_is_no_escape_from_a_two():
    table = dealt(ingrid="2H", nils="8H", cheating="off")
    assert (table.type("hjarter to", "hjarter åtte")["top"], table["owed"]) == ("2H", 2)


def test_a_cheat_on_a_two_clears_the_debt_if_it_stands():
    table = dealt(ingrid="2H", nils="8H")
    assert table.type("hjarter to", "hjarter åtte")["owed"] == 0
    assert (table.type("trekk", "Ingrid: juks")["top"], table.sizes()) == ("8H", [6, 4, 4])


def test_caught_on_a_two_draws_the_debt_as_well():
    table = dealt(ingrid="2H", nils="8H")
    table.type("hjarter to", "hjarter åtte", "Ola: juks")
    assert (table["top"], table["owed"], table["turn"], table.sizes()) == ("2H", 0, "Ola", [5, 4, 8])


@pytest.mark.parametrize(
    ("said", "turn", "direction"), [("hjarter tre", "Ola", 1), ("hjarter konge", "Ola", -1), ("to kongar", "Nils", 1)]
)
def test_threes_skip_and_kings_turn(said, turn, direction):
    state = dealt(ingrid="3H KH KS").type(said)
    assert (state["turn"], state["direction"]) == (turn, direction)


@pytest.mark.parametrize(
    ("said", "suit"),
    [
        ("Spar åtte, eg vil ha ruter", "D"),
        ("Spar åtte, jeg vil ha ruter", "D"),
        ("Spader åtta, jag vill ha ruter", "D"),
        ("spar åtte kløver", "C"),
        ("8S, eg vil ha ruter", "D"),
        ("åttar, eg vil ha hjarter", "H"),
        ("spar åtte", "S"),
    ],
)
def test_an_eight_goes_on_anything_and_names_a_suit(said, suit):
    state = dealt(ingrid="8S", cheating="off").type(said)
    assert (state["top"], state["suit"]) == ("8S", suit)


def test_an_eight_and_a_suit_is_that_eight_when_it_is_held():
    assert dealt(ingrid="8S 8D").type("åtte ruter")["top"] == "8D"


def test_the_table_may_ask_what_lies():
    table = dealt(ingrid="8S")
    table.type("spar åtte, eg vil ha ruter", "kva ligg")
    assert table.said == "Spar åtte ligg øvst. Fargen er ruter. Nils."


def test_the_named_suit_is_the_one_to_follow():
    table = dealt(ingrid="8S", nils="5S 5D", cheating="off")
    assert table.type("spar åtte, eg vil ha ruter", "spar fem")["top"] == "8S"
    assert table.type("ruter fem")["top"] == "5D"


@pytest.mark.parametrize(
    ("rank", "word", "drawn"), [("6", "seks", 6), ("A", "ess", 1), ("J", "knekt", 11), ("Q", "dame", 12)]
)
def test_four_in_a_row_counts_the_turned_card_and_then_starts_again(rank, word, drawn):
    table = dealt(ingrid=f"{rank}S {rank}S {rank}H", nils=f"{rank}D", top=f"{rank}H")
    table.type(f"spar {word} og spar {word}", f"ruter {word}")
    assert (table["turn"], table.sizes()) == ("Ingrid", [5 + drawn, 3, 4])
    assert (table.type(f"hjarter {word}")["turn"], table["run"], table.sizes()) == ("Nils", 1, [5 + drawn, 2, 4])


def test_four_kings_are_no_run():
    table = dealt(ingrid="KH KS KD KC")
    assert (table.type("fire kongar")["turn"], table.sizes()) == ("Nils", [5, 1, 5])


def test_draw_one_and_then_play_or_pass():
    table = dealt(draw="5H")
    assert (table.type("pass")["turn"], table.said) == ("Ingrid", "Trekk først.")
    assert (table.type("trekk", "trekk")["turn"], table.sizes()) == ("Ingrid", [5, 6, 5])
    assert table.type("hjarter fem")["turn"] == "Nils"
    assert (table.type("dra", "pass")["turn"], table.sizes()) == ("Ola", [5, 5, 6])


def full_table(**options):
    """Twenty players leave four cards. Player 1 starts, with the two of hearts and the two of spades."""
    players = [f"Spelar{letter}" for letter in "ABCDEFGHIJKLMNOPQRST"]
    first = [
        rank + suit for suit in "SHDC" for rank in ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
    ] * 2
    for card in ("2H", "2S", "9H"):
        first.remove(card)
    deck = [first[0], "2H", *first[1:20], "2S", *first[20:98], "9H"]
    return Table("dealt", players, deck=" ".join(deck), **options)


def test_the_pile_is_shuffled_under_its_top_card_and_a_short_deck_gives_what_it_has():
    table = full_table()
    table.type(*["straffekort til SpelarA"] * 2, "hjarter to og spar to", "trekk")
    assert (table["top"], table["deck"], table["owed"], table["hand_sizes"]["SpelarC"]) == ("2S", 0, 0, 8)


@pytest.mark.parametrize("scoring", ["book", "lowest"])
def test_when_all_pass_the_hands_are_scored_and_nobody_collects(scoring):
    table = full_table(scoring=scoring)
    table.type(*["trekk", "pass"] * 22)
    assert table["phase"] == "play"
    assert table.type("pass")["phase"] == "round_over"
    hands = table["history"][0]["hands"]
    assert table["scores"] == (hands if scoring == "lowest" else dict.fromkeys(hands, 0))


SUMS_TO_NINE = "AS AD AC 2S 4S"


def test_gabong_out_of_turn_goes_to_the_hand_that_sums():
    table = dealt(ola=SUMS_TO_NINE, ingrid="8S 2D 3D KD QD", nils="5S 5D 5C 5H 4H")
    table.type("Gabong!")
    assert (table["phase"], table["scores"]) == ("round_over", {"Ola": 95 + 25 + 100, "Ingrid": 0, "Nils": 0})


def test_gabong_while_owing_cards_and_on_a_cheated_card():
    table = dealt(ola="2S", ingrid="6H 6S 6D AS AD", nils="5D")
    table.type("hjarter seks, spar seks, ruter seks", "ruter fem", "spar to")
    assert (table["turn"], table["owed"]) == ("Ingrid", 2)
    assert table.type("Gabong")["history"][0]["out"] == "Ingrid"
    assert table.type("Nils: juks")["phase"] == "round_over"


@pytest.mark.parametrize(("rules", "phase"), [({}, "play"), ({"table_ace": "1or14"}, "round_over")])
def test_an_ace_on_the_table_may_be_fourteen(rules, phase):
    assert dealt(nils="AS AD 2S 4S 6S", top="AH", **rules).type("Nils: gabong")["phase"] == phase


@pytest.mark.parametrize(("least", "phase"), [(1, "round_over"), (2, "play")])
def test_gabong_with_one_card(least, phase):
    table = dealt(ingrid="KH KS KD KC 5S", nils="5C", gabong_min_cards=least)
    assert (
        table.type("hjarter konge, spar konge, ruter konge, kløver konge", "kløver fem", "Ingrid: gabong")["phase"]
        == phase
    )


@pytest.mark.parametrize("cards", [1, 2, 5])
def test_a_false_gabong_keeps_the_hand_and_adds_to_it(cards):
    table = dealt(false_gabong=cards)
    assert (table.type("Gabong")["asking"]["kind"], table.said, table.sizes()) == ("who_gabong", "Kven?", [5, 5, 5])
    assert (table.type("Nils")["turn"], table.sizes()) == ("Ingrid", [5, 5, 5 + cards])


def test_when_several_hands_sum_the_laptop_asks_as_it_does_when_none_does():
    several, none = dealt(ola=SUMS_TO_NINE, nils=SUMS_TO_NINE), dealt()
    assert (several.type("Gabong"), several.said) == (none.type("Gabong"), none.said)
    assert several.type("Nils")["history"][0]["out"] == "Nils"


def test_a_caught_cheat_goes_back_with_one_more_and_has_no_effect():
    table = dealt(ingrid="KS")
    assert table.type("spar konge")["direction"] == -1
    assert (table.type("juks")["asking"]["names"], table.said) == (["Ola", "Nils"], "Kven?")
    table.type("Ola")
    assert (table["top"], table["suit"], table["direction"], table["turn"]) == ("9H", "H", 1, "Nils")
    assert table.sizes() == [5, 6, 5]
    assert "KS" in table.hand("Ingrid")


def test_a_caught_run_gives_the_next_player_their_hand_and_turn_back():
    table = dealt(ingrid="5S 5S 5D 5C")
    hand = table.hand("Nils")
    assert table.type("fire femmarar")["hand_sizes"]["Nils"] == 10
    assert (table.type("Nils: juks")["turn"], table.hand("Nils")) == ("Nils", hand)


def test_other_penalties_outlive_a_caught_cheat():
    table = dealt(ingrid="5S")
    table.type("spar fem", "straffekort til Ola")
    hand = table.hand("Ola")
    table.type("Nils: juks")
    assert (table.hand("Ola"), table.sizes()) == (hand, [6, 6, 5])


@pytest.mark.parametrize("word", ["juks", "fusk", "syna", "Ingrid juksar"])
def test_a_wrong_challenge_costs_one_card_once(word):
    table = dealt(ingrid="5H")
    table.type("hjarter fem", f"Ola: {word}", f"Nils: {word}")
    assert (table["top"], table["turn"], table.sizes()) == ("5H", "Nils", [6, 4, 5])


def test_a_cheat_stands_once_the_next_player_has_drawn():
    table = dealt(ingrid="5S")
    assert (table.type("spar fem", "trekk", "Ola: juks")["top"], table.sizes()) == ("5S", [5, 4, 6])


def test_nobody_challenges_themselves():
    table = dealt(ingrid="5H")
    assert (table.type("hjarter fem", "Ingrid: juks")["can_challenge"], table.sizes()) == (True, [5, 4, 5])


def test_without_cheating_a_challenge_costs_nothing():
    table = dealt(ingrid="5H", cheating="off")
    table.type("hjarter fem", "Ola: juks")
    assert (table.said, table.sizes()) == (
        "Vi spelar utan juks. Slå det på med: Hagefyr, vi spelar med juks.",
        [5, 4, 5],
    )


@pytest.mark.parametrize("line", ["Nils: hjarter fem", "Nils: trekk", "straffekort til Nils", "straffkort till Nils"])
def test_out_of_turn_and_other_penalties_cost_one_card(line):
    table = dealt(nils="5H")
    assert (table.type(line)["top"], table["turn"], table.sizes()) == ("9H", "Ingrid", [5, 5, 6])


@pytest.mark.parametrize("line", ["hjarter fem", "Ola: hjarter fem", "to ess"])
def test_a_card_that_is_not_held_costs_nothing(line):
    table = dealt(nils="5H")
    before = table.state
    assert table.type(line) == before


def nearly_out(last="2C", **rules):
    """Ingrid holds only `last`, on the king of clubs. Ola and Nils hold 50 and 25 points, with 5 each to draw."""
    table = dealt("AS AD AC QS QH", f"KH KS KD KC {last}", "3S 3D 4S 4H 5S", draw="5D 5C 5H", **rules)
    table.type("hjarter konge, spar konge, ruter konge, kløver konge", "trekk", "pass", "trekk", "pass")
    return table


def test_going_out_is_scored_at_once_and_the_last_card_has_no_effect():
    table = nearly_out()
    table.type("kløver to")
    assert (table["phase"], table["owed"], table.sizes()) == ("round_over", 0, [6, 0, 6])
    assert table["scores"] == {"Ola": 0, "Ingrid": 85, "Nils": 0}


@pytest.mark.parametrize("rounds", [1, 5])
def test_a_challenge_on_the_next_line_reopens_the_round(rounds):
    table = nearly_out("2H", rounds=rounds)
    assert table.type("hjarter to")["phase"] == ("over" if rounds == 1 else "round_over")
    table.type("juks", "Ola")
    assert (table["phase"], table["turn"], table["history"], table.sizes()) == ("play", "Nils", [], [6, 2, 6])
    assert set(table["scores"].values()) == {0}


def test_a_wrong_challenge_of_the_last_card_is_scored_with_its_penalty():
    table = nearly_out()
    assert (table.type("kløver to", "Ola: juks")["phase"], table["scores"]["Ingrid"]) == ("round_over", 90)


def test_a_later_challenge_reopens_nothing():
    table = nearly_out("2H")
    assert (table.type("hjarter to", "stillinga", "Ola: juks")["phase"], table.sizes()) == ("round_over", [6, 0, 6])


def test_aloud_a_last_card_waits_for_a_challenge():
    table = nearly_out("2H", typed=False)
    assert (table.shout("hjarter to")["phase"], table["closing"]) == ("play", True)
    table.wait(5)
    table.shout("juks")
    assert table.wait(5)["phase"] == "play"  # while it asks who
    assert table.shout("Nils")["hand_sizes"]["Ingrid"] == 2
    table.shout("angre")
    assert (table.wait(7)["phase"], table["can_challenge"]) == ("round_over", False)


def test_a_recording_that_ends_on_a_last_card_scores_it():
    table = nearly_out(typed=False)
    table.shout("kløver to")
    table.dialog.release_held()
    assert table.wait(0)["phase"] == "round_over"


@pytest.mark.parametrize("rounds", [1, 5])
def test_ending_the_match_on_a_last_card_counts_the_round(rounds):
    table = nearly_out(typed=False, rounds=rounds)
    table.shout("kløver to", "Hagefyr, avslutt", "ja")
    assert (table["phase"], table["winners"], table["scores"]["Ingrid"]) == ("over", ["Ingrid"], 85)


@pytest.mark.parametrize("line", ["neste runde", "nästa runda"])
def test_the_deal_moves_left_and_seats_change_between_rounds(line):
    table = nearly_out()
    assert table.type("Sara blir med etter Ingrid")["players"] == ["Ola", "Ingrid", "Nils"]
    table.type("kløver to", "Sara blir med etter Ingrid", "Ola tek pause", line)
    assert (table["round"], table["dealer"], table["turn"]) == (2, "Ingrid", "Sara")
    assert table["hand_sizes"] == {"Ingrid": 5, "Sara": 5, "Nils": 5}


def test_undo_goes_back_across_scoring_and_a_new_deal():
    table = nearly_out()
    table.type("kløver to", "neste runde")
    assert (table.type("angre")["phase"], table["round"]) == ("round_over", 1)
    assert (table.type("angre")["phase"], table["turn"], table.hand("Ingrid")) == ("play", "Ingrid", ["2C"])
    assert table["history"] == []


def test_undoing_a_draw_shuffles_the_unseen_cards():
    table = dealt(draw="5H")
    deck = table.dialog.game.table.deck
    table.type("trekk", "angre")
    assert table.sizes() == [5, 5, 5]
    assert table.dialog.game.table.deck != deck
    assert sorted(table.dialog.game.table.deck) == sorted(deck)


def test_four_players_pass_the_turn_the_other_way_after_a_king():
    table = Table("dealt", ("Ola", "Ingrid", "Nils", "Sara"), deck=stacked(("3H", "KH", "", ""), "9H"))
    assert table.type("hjarter konge", "hjarter tre")["turn"] == "Nils"
