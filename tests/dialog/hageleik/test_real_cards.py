"""Hageleik with the table's own deck."""

import json
import random
import subprocess
import sys

import pytest

from tests.table import FIVE, THREE, Table, lasting, real
from voice.dialog import contexts
from voice.ports.sayable import Heard


@pytest.mark.parametrize("line", ["rett", "riktig", "Rätt!", "det var rett", "Ola hadde rett"])
def test_a_right_guess_passes_the_turn(line):
    table = real().type(line)
    assert (table["phase"], table["turn"], table.said) == ("guess", "Ingrid", "Ingrid.")


@pytest.mark.parametrize("line", ["bom, åtte", "feil, åtte", "fel, åtta", "bom 8", "bom, tel til åtte"])
def test_the_player_in_turn_drinks_and_the_next_is_named_whoever_drank_last(line):
    table = real().type("rett", line)
    assert (table.drinking, table.said) == ([("Ingrid", 8, 0, "Nils")], "Ingrid drikk. Tel til åtte.")
    assert table.type("ein to", "tomt glas").drinking == [("Per", 8, 0, "Ola")]
    assert (table.type("1 2 3 4 5 6 7 8").said, table["turn"], table["phase"]) == ("Nils.", "Nils", "guess")


@pytest.mark.parametrize(
    "lines",
    [
        ["Nils bomma, åtte"],
        ["Nils drikk til åtte"],
        ["Nils bommet, åtte"],
        ["Nils dricker till åtta"],
        ["Nils hade fel, åtta"],
        ["bom, åtte", "nei, Nils"],
        ["bom, åtte", "nei, det var Nils som bomma"],
        ["bom, åtte", "Nils bomma, åtte"],
        ["bom, sju", "nei, Nils", "nei, åtte"],
        ["Nils bomma, sju", "Nils bomma, åtte"],
        ["bom", "nei, Nils", "åtte"],
        ["Nils bomma", "8"],
        ["Nils sin tur", "bom, åtte"],
        ["rett", "nei, Nils", "bom, åtte"],
        ["Ingrid hadde rett", "bom, åtte"],
    ],
)
def test_a_name_puts_the_turn_right(lines):
    table = real().type(*lines)
    assert table.drinking == [("Nils", 8, 0, "Sara")]
    assert table.type("ferdig telt")["turn"] == "Sara"


def test_a_dispute_after_a_hand_over_leaves_the_turn_alone():
    table = real().type("bom, åtte", "tomt glas", "nei, Sara")
    assert (table.drinking[0][0], table.type("ferdig telt")["turn"]) == ("Sara", "Ingrid")


def test_bom_alone_is_asked_about_until_it_is_answered_or_cancelled():
    table = real().type("bom")
    assert (table.said, table["phase"], table["awaited"]["player"]) == ("Ola. Kor mange kort?", "guess", "Ola")
    assert table.type("nei", "åtte").drinking == []
    assert table.shout("bom").shout("åtte", after=10).drinking == [("Ola", 8, 0, "Ingrid")]


@pytest.mark.parametrize("between", [(), ("pause", "hald fram"), ("Per tek pause",), ("Nils heiter Niels", "angre")])
def test_a_result_waits_for_its_number_through_a_kill_a_pause_and_a_change_of_seats(between):
    table = real().type("Nils bomma", *between).resumed()
    assert table.said == "Vi held fram. Nils. Kor mange kort?"
    assert table.type("åtte").drinking == [("Nils", 8, 0, "Sara")]


def test_a_loss_waits_for_its_size_and_is_asked_about_again():
    table = real().shout("bom")
    assert (table.wait(26).said, table["awaited"]["player"]) == ("Ola. Kor mange kort?", "Ola")
    assert (table.wait(120).said, table.tap("pile_size", number=8).drinking) == ("", [("Ola", 8, 0, "Ingrid")])


def test_a_number_long_after_the_question_may_be_talk_and_is_asked_about():
    assert real().shout("bom").shout("åtte", after=30).drinking == [("Ola", 8, 0, "Ingrid")]
    table = real().shout("bom").shout("åtte", after=55)
    assert (table["question"], table.drinking) == ("Skal Ola drikke til åtte?", [])
    assert table.shout("ja").drinking == [("Ola", 8, 0, "Ingrid")]


@pytest.mark.parametrize("meanwhile", [[], ["nei, Nils"]])
def test_a_cancelled_result_stays_cancelled_when_a_break_is_undone(meanwhile):
    table = real().type("rett", "bom", "Sara tek pause", *meanwhile, "nei", "angre")
    assert (table.said, table["awaited"], table["players"]) == (
        "Angra: pausen til Sara. Ingrid sin tur.",
        None,
        list(FIVE),
    )
    assert table.resumed().type("angre").said == "Angra: at Ola hadde rett. Ola sin tur."


@pytest.mark.parametrize("lines", [["bom, ein"], ["bom", "1"], ["likt, 1"], ["Nils drikk til 1"], ["bom", "157"]])
def test_a_pile_has_at_least_two_cards(lines):
    table = real().type(*lines)
    assert (table["phase"], table.said) == ("guess", "Ein bunke har minst to og høgst hundre og femtiseks kort.")


@pytest.mark.parametrize(
    ("lines", "field", "disputable"),
    [
        (["rett"], lambda table: table["turn"], False),
        (["bom, to", "ein to"], lambda table: table["turn"], True),
        (["bom, to", "ein to", "bom"], lambda table: table["awaited"]["player"], False),
        (["likt, fire"], lambda table: table["choosing"]["by"], False),
    ],
)
def test_another_player_always_takes_the_place_of_the_one_on_the_screen(lines, field, disputable):
    table = real().type(*lines)
    assert table["disputable"] == disputable
    assert (field(table.tap("other_player", name="Sara")), table.drinking) == ("Sara", [])


def test_a_result_that_was_cancelled_or_whose_player_has_left_is_no_step_and_is_not_resumed():
    table = real().type("rett", "bom", "nei, Sara").resumed().type("nei")
    assert table["awaited"] is None and (table := table.resumed())["awaited"] is None
    assert table.type("angre").said == "Angra: at Ola hadde rett. Ola sin tur."
    assert table.type("bom", "Ola tek pause", "åtte").drinking == []


@pytest.mark.parametrize(("stop", "go_on"), [("pause", "hald fram"), ("Nils tek pause", "Nils er tilbake")])
def test_a_pause_shows_no_question_that_cannot_be_answered(stop, go_on):
    table = real(THREE).type("bom", stop)
    assert (table["phase"], table["awaited"]) == ("paused", None)
    assert table.type(go_on)["awaited"] == {"player": "Ola", "outcome": "wrong"}


def test_it_is_too_late_for_an_advance_call_once_the_card_is_seen():
    table = real(advance_call="on").type("bom", "eg melder opp")
    assert table["advance"] is None and "advance" not in table.view("Ingrid")["moves"]
    assert table.type("nei", "eg melder opp")["advance"] == {"player": "Ingrid", "direction": "up"}


def test_a_table_that_never_gave_the_names_moves_on_with_a_miss_and_its_number_after():
    table = real().type("likt, fire")
    assert table.type("Nils bomma").said == "Ola har ikkje valt. Skal vi gå vidare?"
    assert (table.type("ja").said, table["phase"]) == ("Nils. Kor mange kort?", "guess")
    assert table.type("åtte").drinking == [("Nils", 8, 0, "Sara")]
    assert table.type("angre")["choosing"]["by"] == "Ola"


def test_with_one_name_given_the_laptop_asks_only_for_the_other():
    table = real().type("likt, fire", "Nils")
    assert table.type("Nils").said == table.type("pause", "hald fram").said == "Nils og kven?"
    assert table.type("Ola").said == "Ola vel to av dei andre."
    assert (table := table.resumed()).said == "Vi held fram. Nils og kven?"
    assert table.type("nei").said == "Ola vel to av dei andre."


def test_a_late_number_that_is_asked_about_can_still_be_confirmed():
    table = real().shout("bom").shout("førti", after=22).shout("ja", after=6)
    assert table.drinking == [("Ola", 40, 0, "Ingrid")]


@pytest.mark.parametrize(("players", "drinkers"), [(FIVE, ["Nils", "Ingrid"]), (THREE, ["Nils"])])
def test_a_right_likt_runs_both_rounds(players, drinkers):
    table = real(players).type("likt, åtte")
    assert (table["phase"], table.type("rett")["phase"]) == ("choose", "choose")
    assert [each[:2] for each in table.type("Nils og Ingrid").drinking] == [(name, 8) for name in drinkers]
    assert (table.type("ferdig telt", "ferdig telt")["turn"], table["phase"]) == ("Ingrid", "guess")


def test_a_likt_is_put_right_or_passed_over():
    table = real().type("likt, åtte", "nei, Sara", "nei, ni")
    assert (table["choosing"]["by"], table["turn"]) == ("Sara", "Per")
    assert table.type("bom, tre")["phase"] == "choose"
    assert table.type("ja").drinking == [("Per", 3, 0, "Ola")]
    assert table.type("angre", "Ola og Nils").drinking[0][:2] == ("Ola", 9)


def test_the_guesses_themselves_are_talk():
    table = real().shout("likt på åtte").shout("ned på konge", after=1).shout("likt", after=1)
    assert (table.said, table.shout("åtte", after=5)["phase"], table["turn"]) == ("", "guess", "Ola")
    assert table.shout("likt").shout("åtte", after=1)["phase"] == "choose"


def test_a_result_in_chorus_counts_once():
    table = real().shout("rett").shout("rett", after=0.3)
    assert table["turn"] == "Ingrid"
    table.shout("bom to", after=3).shout("bom to", after=0.2).shout("bom", after=3).shout("ingrid drikk tel til to")
    assert table.drinking == [("Ingrid", 2, 0, "Nils")]


def test_what_is_doubtful_or_unlikely_starts_no_round_unasked():
    table = real().shout("bom åtte", doubtful=True)
    assert (table.said, table.drinking) == ("Skal Ola drikke til åtte?", [])
    assert (table.shout("nei").shout("bom førti").said, table.drinking) == ("Skal Ola drikke til førti?", [])
    assert table.shout("ja").drinking[0][:2] == ("Ola", 40)
    table = real().shout("rett", doubtful=True)
    assert (table.said, table["turn"], table.shout("rett", doubtful=True)["turn"]) == ("", "Ola", "Ingrid")


def test_an_old_round_is_not_reopened_by_talk():
    table = real().type("bom, to", "ein to")
    assert table.shout("nei sara", after=25).drinking == []
    assert table.type("nei, Sara").drinking[0][0] == "Sara"


def test_the_next_result_ends_a_count_that_is_nearly_done():
    table = real().type("bom, fire", "ein", "bom, tre")
    assert (table.said, table.drinking[0][0]) == ("Ferdig telt?", "Ola")
    assert table.type("to", "bom, tre").drinking == [("Ingrid", 3, 0, "Nils")]


def test_the_advance_call_is_the_caller_s_own_turn():
    table = real(advance_call="on").type("eg melder opp", "bom, to", "ein to")
    assert table.said == "Ingrid melde opp."
    assert table.type("rett", "Per").said == "Per tek to slurkar. Nils."
    assert table.type("eg melder ned", "Sara bomma, tre").drinking[0][0] == "Sara" and table["advance"] is None
    assert table.type("ferdig telt", "eg melder opp", "Nils hadde rett").said == "Meldinga til Ola fell bort. Sara."


def test_the_house_rules_and_the_seats_carry_over():
    table = real(max_count=5, max_chain=1, gris="on").type("Ingrid tek pause", "bom, tolv", "Kari blir med etter Ola")
    assert table.drinking == [("Ola", 5, 0, "Nils")]
    assert table.type("tomt glas", "tomt glas").said == "Det held. Kari er med. Kari."
    assert table.type("gris på Per").said == "Per tek to slurkar."
    assert "dealer" not in table.type("Hagefyr, kven er du").said
    assert "høgst" in table.type("bom, 157").said and "høgst" in table.type("bom, null").said


@pytest.mark.parametrize("line", ["leiken er slutt", "Hagefyr, avslutt"])
def test_hageluking_and_the_end(line):
    table = real().shout("hageluking")
    assert table.said.startswith("Hageluking! Nummer ein av tre. Stokk nedste rad")
    assert (table.type(line)["phase"], table.shout("ja")["phase"]) == ("guess", "over")
    assert table.type("angre")["phase"] == "guess"


def test_the_cards_stay_real_in_the_next_game_and_the_next_set_up():
    table = Table().type("Hagefyr, byt til hageleik med ekte kort", "Hagefyr, nytt spel", "bom, tre")
    assert table.resumed().drinking == [("Ola", 3, 0, "Ingrid")]
    lobby = Table(game=None).lobby
    assert (lobby["cards"], lobby["resume"]["cards"]) == ("real", "real")
    others = Table(players=("Kari", "Erik", "Tove"), game="gabong", grid="")  # who have no game to go back to
    assert "grid" in others.type("Hagefyr, byt til hageleik").state


def test_the_context_for_hearing():
    context = contexts.result_context("sv")
    assert context.understand(Heard(0, 1, "wrong", "nils hade fel åtta")).slots == {"name": "Nils", "number": 8}


STEPS = (
    "rett|rett|bom, tre|{} bomma, fire|likt, to|bom|likt|tre|nei, {}|nei, fem|{} sin tur|{}|{}|tomt glas|ferdig telt|"
    "står over|eg melder likt|{} tek pause|{} er tilbake|Kari blir med|{} heiter Åse|fjern {}"
)


@pytest.mark.parametrize("seed", range(4))
def test_a_step_and_its_undo_leave_the_table_as_it_was(seed):
    def seen(table):
        passing = ("can_say", "intents", "question", "asking")
        return {key: value for key, value in lasting(table.state).items() if key not in passing}

    chance, table, tried = random.Random(seed), real(typed=True, advance_call="on"), 0
    for _ in range(200):
        line = chance.choice(STEPS.split("|")).format(chance.choice(table["seats"])["name"])
        if table["question"] and line == "ferdig telt":  # a yes, which makes two steps: the count's end and a move
            continue
        before, version = seen(table), table["version"]
        if table.type(line)["awaited"]:
            table.type(*chance.choice([["fire"], ["nei, Per", "fire"], ["rett"], []]))
        after = seen(table)
        assert table["turn"] in table["players"] or not table["players"], line
        if table["version"] > version and table.of("heard")[0]["intent"] != "count":
            tried += 1
            assert seen(table.type("angre")) == before, line
            assert seen(table.type("det var rett likevel")) == after, line
        if table["awaited"]:
            table.type("to")
    game = table.game
    assert tried > 25 and table.resumed().game == game


def test_the_command():
    def states(*arguments, lines):
        command = [sys.executable, "-m", "voice", *arguments, "--typed", "--events", "-", "--no-screen", "--mute"]
        events = subprocess.run(command, input=lines.encode(), capture_output=True, check=True).stdout.splitlines()
        return [event for event in map(json.loads, events) if event["type"] == "state"]

    shown = states("play", "hageleik", "--cards", "real", "--players", "A,Bo,Cam", lines="rätt\nprat\nfel, åtta\nett\n")
    assert [(state["game"], state["phase"]) for state in shown] == [("hageleik", "guess")] * 3 + [
        ("hageleik", "drink")
    ] * 2
    assert states("resume", lines="")[0]["drinking"] == [{"drinker": "Bo", "to": 8, "counted": 1, "counter": "A"}]


@pytest.mark.parametrize(("answer", "drinking"), [("ja", [("Nils", 8, 0, "Sara")]), ("nei", [])])
def test_a_result_for_somebody_on_a_break_asks_whether_they_are_back(answer, drinking):
    table = real().type("Nils tek pause", "Nils bomma, åtte")
    assert table.said == "Er Nils tilbake?"
    assert (table.type(answer).drinking, "Nils" in table["players"]) == (drinking, answer == "ja")
