"""Undo takes back the latest step and says which; redo puts it back. The same in both games."""

import random

import pytest

from tests.dialog.gabong import table as gabong
from tests.table import FIVE, Table, counting, lasting, next_line


def seen(state):
    """The table, without what belongs to the moment."""
    return {key: value for key, value in lasting(state).items() if key not in ("can_say", "intents", "question")}


@pytest.mark.parametrize(
    ("before", "step", "which"),
    [
        ((), "Per tek pause", "pausen til Per"),
        (("Per tek pause",), "Per er tilbake", "at Per kom tilbake"),
        ((), "Kari blir med etter Ola", "at Kari blei med"),
        ((), "Per heiter Pål", "at Per fekk namnet Pål"),
        ((), "fjern Ingrid", "at Ingrid blei fjerna"),
        ((), "opp", "trekket «opp»"),
        ((), "på dame", "trekket «ruter dame»"),
        (("opp",), "Per tek pause", "pausen til Per"),
        (("Per tek pause",), "opp", "trekket «opp»"),
        ((), "eg melder opp", "meldinga til Nils"),
        (("opp på dame", "ein"), "ferdig telt", "at teljinga var ferdig"),
        (("opp på dame", "ein"), "tomt glas", "at Ingrid tømde glaset"),
        (("opp på dame",), "står over", "at Ingrid stod over"),
        (("opp på dame",), "nei, Per", "at Per skulle drikke"),
        (("opp på dame", "ein to"), "nei, Per", "at Per skulle drikke"),
        (("opp på dame",), "Ingrid tek pause", "pausen til Ingrid"),
        (("likt på fem",), "Sara", "valet av Sara"),
        (("likt på fem", "Sara"), "Per", "valet av Sara og Per"),
    ],
)
def test_each_step_is_taken_back_by_name_and_put_back(before, step, which):
    table = Table("4S 5S", FIVE, advance_call="on").type("ned på ni", *before)
    earlier, later = table.state, table.type(step).state
    assert seen(earlier) != seen(later)
    assert table.type("angre").said.startswith(f"Angra: {which}.")
    assert (seen(table.state), table.of("cue")[0]["text"]) == (seen(earlier), f"Angra: {which}.")
    assert seen(table.type("det var rett likevel").state) == seen(later)


def test_a_card_is_not_put_back():
    table = Table("4S").type("det var rett likevel")
    assert table.said == "Ingenting er angra."
    assert table.type("ned på ni", "angre").said == "Kortet er teke tilbake. Ola prøver igjen."
    assert (table.type("det var rätt ändå")["deck"], table.said.split(".")[0]) == (36, "Kortet er stokka inn att")


def test_a_spoken_move_that_was_undone_before_its_card_turned_is_put_back():
    table = Table("4S").shout("ned på ni").shout("angre").shout("det var rett likevel", after=2)
    assert table.pile(1, 4) == ("4S", 2)


def test_a_new_step_ends_the_chance_to_redo():
    table = Table(players=FIVE).type("Per tek pause", "angre", "Sara tek pause", "det var rett likevel")
    assert table["players"] == ["Ola", "Ingrid", "Nils", "Per"]


def test_a_newcomer_does_not_get_the_turn_of_an_undone_card():
    table = Table("4S 5S", ("Ola", "Ingrid", "Nils", "Sara", "Kari")).type("ned på ni", "opp på dame")
    table.type("Per blir med etter Ola", "angre", "angre")
    assert (table["turn"], table["deck"], table["joining"]) == ("Ingrid", 35, [])


def test_the_count_outlives_the_undo_and_redo_of_a_leave():
    table = counting().type("ein", "Nils tek pause", "to", "Per tek pause", "tre", "angre", "angre")
    assert (table.drinking, table["players"]) == ([("Ola", 8, 3, "Per")], list(FIVE))
    assert table.type("fire", "det var rett likevel").drinking[0][2] == 4 and "Nils" not in table["players"]
    assert table.resumed().type("angre").drinking[0][2] == 4


def test_a_change_of_seats_in_a_pause_is_undone_in_it():
    table = Table("4S", FIVE).type("ned på ni", "pause", "Per tek pause", "angre", "angre")
    assert (table["players"], table["deck"], table["phase"]) == (list(FIVE), 35, "paused")


def test_a_change_of_seats_in_a_pause_is_put_back_in_it():
    table = Table("4S", FIVE).type("pause", "Per tek pause", "angre").shout("det var rett likevel")
    assert (table.said, table["phase"]) == ("Gjeld likevel: pausen til Per.", "paused")


@pytest.mark.parametrize("line", ["angre", "det var rett likevel"])
def test_any_other_step_waits_for_the_pause_to_end_and_the_table_is_told(line):
    table = Table("4S", FIVE).type("opp på ni", "står over", "angre", "pause")
    paused = table.state
    assert "undo" not in [hint["intent"] for hint in table["can_say"]]
    assert table.type(line).said == table.shout(line, after=5).said == "Spelet har pause."
    assert table["version"] == paused["version"]
    assert table.type("hald fram", line)["phase"] == "guess"


@pytest.mark.parametrize("say", [Table.type, Table.shout])
def test_a_count_comes_back_with_the_move_that_ended_it(say):
    table = Table("4S 5S", FIVE).type("opp på ni", "ein")
    counting = table.state
    assert say(table, "ned på dame").wait(2)["deck"] == 34
    assert table.type("angre").said == "Kortet er teke tilbake. Ola drikk til to. Nils har neste tal."
    assert seen(table.state) == seen(counting) == seen(table.resumed().state)


def test_a_count_that_the_table_said_was_over_stays_so():
    table = Table("4S 5S 6S", FIVE).type("ned på ni", "ned på rad ein kolonne fire", "ned på dame", "ja", "angre")
    assert (table["phase"], table["deck"]) == ("guess", 34)
    assert table.type("angre").said.startswith("Angra: at teljinga var ferdig.")


def test_the_round_before_a_right_advance_call_can_be_disputed():
    table = Table("JS QS", FIVE, advance_call="on").type("eg melder opp", "ned på ni", "ein to")
    assert table["phase"] == "choose"
    assert (table.type("nei, Nils").drinking[0][0], table["deck"]) == ("Nils", 35)
    assert (table.type("ein to")["phase"], table.pile(1, 4)) == ("choose", ("QS", 3))


HAGELEIK_STEPS = [
    *("{} tek pause", "{} er tilbake", "Kari blir med etter {}", "{} heiter Åse", "fjern {}", "ferdig telt"),
    *("tomt glas", "tomt glas {}", "står over", "nei {}", "{}", "opp", "likt dealer vel", "eg melder opp"),
]


@pytest.mark.parametrize("seed", range(6))
def test_in_hageleik_a_step_and_its_undo_leave_the_table_as_it_was(seed):
    chance = random.Random(seed)
    rules = {"advance_call": "on", "max_count": 3, "likt": chance.choice(["together", "in_turn"])}
    table, tried = Table(players=(*FIVE, "Erik"), grid="", typed=True, setup={"seed": seed}, **rules), 0
    while table["deck"] > 5:  # so that the evening meets hageluking
        table.type("opp på rad 1 kolonne 1", "ferdig telt")
    for _ in range(120):
        if table["phase"] == "over" or table["pending"]:
            table.type("angre")
        if table["phase"] == "paused" or chance.random() < 0.5:
            line = chance.choice(HAGELEIK_STEPS).format(chance.choice(table["seats"])["name"])
        else:
            line = next_line(table.state, table.party.dialog.language, chance)
        before, game = table.state, table.game
        after = table.type(line).state
        is_number = any(heard["intent"] == "count" for heard in table.of("heard"))
        if is_number or (table.game == game and not after["pending"]):
            continue
        cards, advance_played = table.game.guesses - game.guesses, "melde " in table.said
        table.type(*["angre"] * (1 + advance_played))
        tried += 1
        assert seen(table.state) | {"asking": None} == seen(before) | {"asking": None}, line
        assert sorted(table.game.deck) == sorted(game.deck)
        if cards:
            table.type(line)
        else:
            assert seen(table.type("det var rett likevel").state) == seen(after), line
    game = table.game
    assert tried > 20 and (table["phase"] == "over" or table.resumed().game == game)


GABONG_STEPS = {
    "real": "{} er ute|{} har gabong|20 poeng|5 poeng|to toarar|50 poeng|{} gjekk ut i runde 1",
    "dealt": "CARD|CARD|CARD|CARD|CARD|CARD|CARD|CARD|trekk|pass|{}: gabong|straffekort til {}|neste runde",
}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("cards", GABONG_STEPS)
def test_in_gabong_a_step_and_its_undo_leave_the_table_as_it_was(cards, seed):
    chance, tried = random.Random(seed), 0
    table = gabong.Table(cards, FIVE[:4], seed=seed, rounds="none", halve_on_hundred="on")
    shared = "{} tek pause|{} er tilbake|Kari blir med|{} heiter Åse|rett {} til 10 poeng|sett {} til 90 poeng"
    for _ in range(120):
        line = chance.choice(f"{GABONG_STEPS[cards]}|{shared}".split("|")).format(chance.choice(table["seats"])["name"])
        if line == "CARD" and table["turn"]:
            line = chance.choice(table.hand(table["turn"]))
        before, history = table.type("stillinga"), table.dialog.history
        latest, hands = (
            history.latest,
            [table.dialog.private(name)["hand"] if cards == "dealt" else None for name in table["players"]],
        )
        table.type(line)
        if history.latest is latest:
            continue
        after = table.type("stillinga")
        tried += 1
        assert seen(table.type("angre")) == seen(before) and table.said.startswith(("Angra: ", "Kortet er teke")), line
        assert [table.dialog.private(name)["hand"] if cards == "dealt" else None for name in table["players"]] == hands
        if history.can_redo:
            assert seen(table.type("det var rett likevel")) == seen(after), line
        else:
            table.type(line)
    assert tried > 30 and seen(table.resumed()) == seen(table.state)


def test_a_shout_that_has_no_name_yet_is_put_back_too():
    table = gabong.Table()
    assert [table.type(line)["phase"] for line in ("Gabong", "angre", "det var rett likevel")] == ["who", "play", "who"]
    table.type("Ola")
    assert table.said.startswith("Gabong, Ola!")


@pytest.mark.parametrize("shout", ["Gabong", "juks"])
def test_so_is_a_claim_when_the_laptop_deals(shout):
    table = gabong.Table("dealt", FIVE[:4], seed=1)
    table.type(table.hand(table["turn"])[0] if shout == "juks" else "stillinga")
    asking = table.type(shout)["asking"]
    assert asking and table.type("angre")["asking"] is None
    assert (table.type("det var rett likevel")["asking"], table.said) == (asking, "Kven?")
