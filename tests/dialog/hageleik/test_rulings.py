"""A typed scenario for each ruling."""

import random

import pytest

from tests.table import FIVE, THREE, Table, counting, lasting, next_line
from voice.system.errors import UserError


def sink_deck(table, cards_left):
    """Win or lose on the top left pile until so few cards are left."""
    while table["deck"] > cards_left:
        table.type("opp på rad 1 kolonne 1", "ferdig telt")
    return table


def before_last_card(**rules):
    return sink_deck(Table(typed=True, **rules), 1)


def undos_for_a_turn(table):
    """After a wrong guess, "ferdig telt" was a step of its own."""
    return ["angre"] * (1 if table["last"]["won"] else 2)


def direction_that(wins, table, row, column):
    top, card = table.game.grid[row - 1][column - 1][-1], table.game.deck[0]
    right = "opp" if card.rank > top.rank else "ned" if card.rank < top.rank else "likt"
    return right if wins else "ned" if right == "opp" else "opp"


@pytest.mark.parametrize("decks", [1, 2, 3])
def test_deck(decks):
    table = Table(decks=decks)
    assert (table["deck"], table["turn"], table["phase"]) == (52 * decks - 16, "Ola", "guess")
    assert [pile["top"] for pile in table["grid"][0]] == ["KS", "7H", "2C", "9D"]


def test_three_to_forty_players():
    assert len(Table(players=[f"P{n}" for n in range(40)])["players"]) == 40
    for count, limit in ((2, "3"), (41, "40")):
        with pytest.raises(UserError, match=limit):
            Table(players=[f"P{n}" for n in range(count)])


def test_ace_is_low_and_king_high():
    table = Table("2H KD").type("opp på ess")
    assert (table.said, table["turn"]) == ("To. Ingrid.", "Ingrid")
    assert table.type("opp på dame")["phase"] == "guess"


@pytest.mark.parametrize(("line", "card"), [("opp på ni", "9S"), ("ned på ni", "9S"), ("likt på ni", "8S")])
def test_equal_card_and_wrong_likt_lose(line, card):
    assert Table(card).type(line).drinking == [("Ola", 2, 0, "Ingrid")]


def test_pile_size_includes_the_new_card_and_never_resets():
    table = Table("4S 2S").type("opp på ni")
    assert table.said == "Fire! Ola drikk. Tel til to."
    assert table.type("ein", "to", "opp på spar fire").drinking == [("Ingrid", 3, 0, "Nils")]


@pytest.mark.parametrize(
    ("pile", "place"),
    [
        ("dame", (2, 2)),
        ("hjarter konge", (2, 4)),
        ("hjerterkongen", (2, 4)),
        ("konge i hjarter", (2, 4)),
        ("rad tre, kolonne to", (3, 2)),
        ("kolonne 2 rad 3", (3, 2)),
        ("nedst til høgre", (4, 4)),
        ("øvst til venstre", (1, 1)),
        ("andre rad tredje kolonne", (2, 3)),
        ("nedste rad, andre kolonne", (4, 2)),
        ("sjuaren nedst", (4, 2)),
        ("kongen i rad to", (2, 4)),
        ("kh", (2, 4)),
        ("K♥", (2, 4)),
        ("Q", (2, 2)),
    ],
)
def test_naming_a_pile(pile, place):
    assert Table("JS").type(f"ned på {pile}").pile(*place) == ("JS", 2)


def test_several_piles_fit():
    table = Table("KD 4S").type("ned på konge")
    assert table.pile(1, 1) == ("KD", 2) and "spar konge" in table.said
    table = Table("7D 4S").type("ned på hjarter konge", "ned på sju")
    assert table.pile(2, 4) == ("4S", 3) and "ruter sju" in table.said


def test_smallest_pile_and_dealers_choice():
    table = Table("7D 4S 5S", ambiguous_pile="smallest").type("ned på spar konge", "ned på sju")
    assert table.pile(1, 2) == ("4S", 2)
    assert table.type("opp, dealer vel").pile(1, 1) == ("5S", 3)


def test_asking_which_pile():
    table = Table("4S", ambiguous_pile="ask").type("ned på konge")
    assert (table.said, table["deck"], table["pending"]["piles"]) == ("Spar eller hjarter?", 36, [[1, 1], [2, 4]])
    assert table.type("hjarter").pile(2, 4) == ("4S", 2)


def test_twin_cards_are_asked_for_by_place():
    table = Table(grid="KS KS 2C 2D 3C 3D 4C 4D 5C 5D 6C 6D 7C 7D 8C 8D 9S", ambiguous_pile="ask", decks=2)
    assert table.type("ned på konge").said == "Kva rad og kolonne?"
    assert table.type("rad ein kolonne to").pile(1, 2) == ("9S", 2)


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("ned på knekt", "Ingen knekt."),
        ("ned på ruter konge", "Ruter konge ligg ikkje der."),
        ("opp på rad fem kolonne ein", "Ingen slik bunke."),
        ("ned på nedste konge", "Ingen slik bunke."),
        ("opp på rad 0 kolonne 1", "Ingen slik bunke."),
    ],
)
def test_no_pile_fits(line, reply):
    table = Table().type(line)
    assert (table.said, table["deck"], table["turn"]) == (reply, 36, "Ola")


def test_who_counts():
    table = counting(players=THREE, to=5)
    assert [table.type(number).drinking[0][3] for number in "1234"] == ["Nils", "Ingrid", "Nils", "Ingrid"]
    assert table.type("Ola: fem")["phase"] == "drink"
    assert table.type("Ingrid: fem")["phase"] == "over"


def test_a_counter_may_stall():
    table = Table("4S").type("opp på ni", "ein").wait(120)
    assert (table.said, table.drinking) == ("", [("Ola", 2, 1, "Nils")])


def test_glass_empty_first_and_the_next_turn():
    table = Table("4S", FIVE).type("opp på ni", "ein", "tomt glas")
    assert (table.said, table.drinking) == ("Nils rakk det ikkje. Nils drikk.", [("Nils", 2, 0, "Sara")])
    assert table.type("ein", "tomt").drinking == [("Per", 2, 0, "Ola")]
    assert (table.type("ein to")["phase"], table["turn"], table.said) == ("guess", "Ingrid", "Ingrid.")


def test_right_likt_runs_two_rounds_at_once():
    table = Table("9S", FIVE).type("likt på ni")
    assert table.type("Ola og Nils")["phase"] == table.type("Nils og Nils")["phase"] == "choose"
    table.type("Ingrid og Nils")
    assert table.drinking == [("Ingrid", 2, 0, "Sara"), ("Nils", 2, 0, "Sara")]
    both = table.drinking
    assert table.type("ein", "to", "tomt glas", "står over").drinking == both
    assert table.type("tomt glas Nils", "Per drikk").drinking == [("Ingrid", 2, 0, "Nils"), ("Per", 2, 0, "Ola")]
    assert table.type("Ingrid tomt glas, Nils drikk").drinking == [("Nils", 2, 0, "Sara"), ("Per", 2, 0, "Ola")]
    assert (table.type("ferdig telt")["phase"], table["turn"]) == ("guess", "Ingrid")


@pytest.mark.parametrize(
    ("lines", "drinkers"),
    [
        (("tomt glas", "Nils"), ["Ingrid", "Sara"]),
        (("står over", "Ingrid"), ["Nils"]),
        (("Per drikk", "Ingrid"), ["Per", "Nils"]),
        (("Per drikk", "tomt glas Nils"), ["Ingrid", "Per"]),
    ],
)
def test_which_of_two_drinkers_is_asked_for(lines, drinkers):
    table = Table("9S", FIVE).type("likt på ni", "Ingrid og Nils")
    assert table.type(lines[0]).said == "Ingrid eller Nils?"
    assert [each[0] for each in table.type(lines[1]).drinking] == drinkers


def test_one_of_two_drinkers_sits_out():
    table = Table("9S", FIVE).type("likt på ni", "Sara", "Per", "Per står over")
    assert table.drinking == [("Sara", 2, 0, "Per")]


@pytest.mark.parametrize(("players", "rules"), [(FIVE, {"likt": "in_turn"}), (THREE, {})])
def test_likt_in_turn(players, rules):
    table = Table("9S", players, **rules).type("likt på ni", "Nils og Ingrid")
    assert [each[0] for each in table.drinking] == ["Nils"]
    assert table.type("ein to tre").drinking == [("Ingrid", 2, 0, "Nils")]
    assert (table.type("ein", "to")["phase"], table["turn"]) == ("guess", "Ingrid")


def test_a_wrong_first_name_is_taken_back():
    table = Table("9S", FIVE).type("likt på ni", "Sara", "nei", "Nils", "Per")
    assert [each[0] for each in table.drinking] == ["Nils", "Per"]


def test_hageluking_waits_for_the_last_cards_round():
    table = before_last_card()
    table.type(f"{direction_that(False, table, 4, 1)} på rad 4 kolonne 1")
    assert (table["phase"], table["deck"], len(table["grid"])) == ("drink", 0, 4)
    assert "Hageluking!" in table.type("ferdig telt").said
    assert (table["deck"], len(table["grid"])) == (5, 3)


def test_three_hagelukingar_and_the_end_and_undo_across_it():
    table = Table(typed=True)
    while table["phase"] != "over":
        before = table.state
        table.type("opp på rad 1 kolonne 1", "ferdig telt")
    assert (len(table["grid"]), table["deck"], table["hagelukingar"]) == (1, 0, 3)
    assert table.type("opp på rad 1 kolonne 1")["phase"] == "over"
    assert lasting(table.type(*undos_for_a_turn(table)).state) == lasting(before)


def test_advance_call_is_off_by_default():
    assert Table().type("eg melder opp")["advance"] is None


def test_right_advance_call():
    table = Table("4S 8S", advance_call="on", sips=3)
    assert table.type("Nils: eg melder opp")["advance"] is None
    table.type("eg melder opp", "ned på ni")
    assert (table.pile(1, 4), table["phase"], table["choosing"]["by"]) == (("8S", 3), "choose", "Ingrid")
    assert table.type("Ola").said == "Ola tek tre slurkar. Nils."


def test_wrong_advance_call_comes_after_the_first_round():
    table = Table("JS 8S", advance_call="on").type("eg melder opp", "ned på ni")
    assert table.drinking == [("Ola", 2, 0, "Ingrid")]
    assert table.type("ein to").drinking == [("Ingrid", 3, 0, "Nils")]
    assert (table.type("angre")["turn"], table["phase"], table.pile(1, 4)) == ("Ingrid", "guess", ("JS", 2))


def test_undo_takes_back_an_advance_call_before_any_card():
    table = Table("4S", advance_call="on").type("ned på ni", "eg melder opp", "angre")
    assert (table["advance"], table["deck"], table.resumed()["advance"]) == (None, 35, None)


def test_advance_call_is_void_when_its_pile_is_weeded():
    table = before_last_card(advance_call="on")
    caller = table.game.seats.after(table["turn"])
    table.type("eg melder opp", f"{direction_that(False, table, 4, 1)} på rad 4 kolonne 1", "ferdig telt")
    assert "fell bort" in table.said
    assert (table["turn"], table["deck"], table["advance"]) == (caller, 5, None)


@pytest.mark.parametrize("kind", ["gris", "boble", "hei knekt", "taket"])
def test_gris(kind):
    assert Table().shout(f"{kind} på Nils").said == ""
    assert Table().type(f"{kind} på Nils").said.startswith("Gris er av.")
    assert Table(gris="on").type(f"{kind} på Nils").said == "Nils tek to slurkar."


def test_leaving():
    table = Table("4S", FIVE).type("Ola tek pause")
    assert (table["turn"], table["players"]) == ("Ingrid", list(FIVE[1:]))
    table.type("Ola er tilbake", "opp på ni", "Hagefyr, Nils tek pause")
    assert table.drinking == [("Ingrid", 2, 0, "Sara")]
    assert (table.type("Ingrid tek pause")["phase"], table["turn"]) == ("guess", "Sara")


def test_below_three_players_it_pauses():
    table = Table("4S").type("opp på ni", "ein", "Nils tek pause")
    assert table.type("to", "hald fram")["phase"] == "paused"
    assert (table.type("Kari blir med etter Ola")["phase"], table.drinking) == ("drink", [("Ola", 2, 1, "Ingrid")])


def test_joining_is_between_turns():
    table = Table("4S").type("Anne Marie 🎉 blir med etter Ingrid")
    assert table["players"] == ["Ola", "Ingrid", "Anne Marie 🎉", "Nils"]
    assert (
        len(table.type("OLA blir med etter Nils", "alle blir med", "opp på ni", "Kari blir med etter Ola")["players"])
        == 4
    )
    assert (table.type("ein to")["players"][1], table["turn"]) == ("Kari", "Kari")


def test_disputes():
    table = Table("4S", FIVE).type("opp på ni", "ein", "tomt glas", "nei, Ingrid")
    assert table.drinking == [("Ingrid", 2, 0, "Nils")]
    assert table.type("Sara drikk").drinking == [("Ingrid", 2, 0, "Nils")]  # a jeer
    assert table.type("ein to", "nei, Sara").drinking == [("Sara", 2, 0, "Per")]
    assert Table().type("nei, Ingrid")["phase"] == "guess"


def test_rule_help_needs_the_wake_word():
    table = Table()
    assert table.type("når er glaset tomt").said == ""
    assert "siste dropen" in table.type("Hagefyr, når er glaset tomt?").said
    assert "Fyll på" in table.type("Hagefyr", "när får jag fylla på?").said


def test_undo_takes_a_verdict_or_a_guess_and_never_a_number():
    table = Table("4S", FIVE)
    start = table.state
    table.type("opp på ni", "ein", "tomt glas", "ein", "angre")
    assert table.drinking == [("Ola", 2, 1, "Nils")]
    assert lasting(table.type("to", "angre").state) == lasting(start)
    assert table.type("angre").said == "Ingenting å angre."


def test_undo_reshuffles_and_never_winds_chance_back():
    table = Table("4S")
    dealt = {table.type("angre", "opp på ni").pile(1, 4)[0] for _ in range(8)}
    assert len(dealt) > 4


def test_undoing_a_verdict_keeps_the_deck_that_nobody_has_seen():
    table = Table("4S 5S").type("opp på ni", "står over", "opp på ess", "angre")
    deck = table.game.deck
    assert table.type("angre")["phase"] == "drink"
    assert table.game.deck == deck


def test_undo_across_hageluking():
    table = before_last_card()
    before = table.state
    assert len(table.type("opp på rad 1 kolonne 1", "ferdig telt")["grid"]) == 3
    assert lasting(table.type(*undos_for_a_turn(table)).state) == lasting(before)


def test_undoing_a_dispute_across_hageluking_loses_no_card():
    table = before_last_card()
    weeded = table.type(f"{direction_that(False, table, 1, 1)} på rad 1 kolonne 1", "ferdig telt").state
    assert len(table.type(f"nei, {table['turn']}")["grid"]) == 4
    assert lasting(table.type("angre").state) == lasting(weeded)


def test_undo_takes_back_a_leave_before_the_card():
    table = Table("4S", FIVE).type("ned på ni", "Ola tek pause", "angre")
    assert (table["turn"], table["deck"], "Ola" in table["players"]) == ("Ingrid", 35, True)


def test_sitting_out_gets_no_comment():
    table = Table("4S").type("opp på ni", "står over")
    assert (table.said, table["phase"]) == ("Ingrid.", "guess")


@pytest.mark.parametrize(
    ("rules", "to"), [({}, 36), ({"decks": 2}, 30), ({"decks": 2, "max_count": "none"}, 36), ({"max_count": 5}, 5)]
)
def test_max_count(rules, to):
    table = Table(typed=True, **rules)
    sink_deck(table, table["deck"] - 34).type(f"{direction_that(False, table, 1, 1)} på rad 1 kolonne 1")
    assert table.drinking[0][1] == to


def test_max_chain():
    table = Table("4S", max_chain=1).type("opp på ni", "tomt glas")
    assert table.drinking[0][0] == "Ingrid"
    assert (table.type("tomt glas")["phase"], table["turn"]) == ("guess", "Ingrid")


def test_only_the_player_in_turn_guesses():
    table = Table("4S").type("Nils: ned på ni")
    assert (table.said, table["deck"]) == ("Det er Ola sin tur.", 36)
    assert table.type("ola: ned på ni")["deck"] == 35


@pytest.mark.parametrize(("lang", "seed"), [("nn", 1), ("nb", 2), ("sv", 3)])
def test_a_seeded_game_runs_to_its_end(lang, seed):
    table, chance = Table(players=FIVE, lang=lang, grid="", typed=True, setup={"seed": seed}), random.Random(seed)
    lines = 0
    while table["phase"] != "over":
        table.type(next_line(table.state, table.party.dialog.language, chance))
        lines += 1
        assert [event["type"] for event in table.of("heard") + table.of("state")] == ["heard", "state"]
        assert table.since[-1]["type"] == "state" and lines < 2000
    assert sum(pile["size"] for pile in table["grid"][0]) == 52
