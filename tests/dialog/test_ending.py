"""The end of a game: the last round and row, the recap, and the rematch."""

import random

import pytest

from tests.table import FIVE, THREE, Table, counting, next_line, real


def gabong(*lines, **more):
    return Table(game="gabong", grid="", typed=True, **more).type(*lines)


def finished_real():
    return real().type("bom åtte", "ferdig telt", "leiken er slutt", "ja")


def kinds(table):
    return {each["kind"]: {key: value for key, value in each.items() if key != "kind"} for each in table["recap"]}


@pytest.mark.parametrize(("lang", "last"), [("nn", "Siste runde!"), ("nb", "Siste runde!"), ("sv", "Sista rundan!")])
def test_the_last_round_is_announced(lang, last):
    table = gabong("Ola er ute", "10", "20", lang=lang, rounds=3)
    assert last not in table.said
    assert f"{last} Nils " in table.type("Ola er ute", "10", "20").said


def test_a_dealt_game_announces_its_last_row_and_recaps_what_the_table_saw():
    table, chance, seen, said = Table(grid="", players=FIVE, typed=True), random.Random(2), {}, []
    while table["phase"] != "over":
        assert table["recap"] == []
        deck, table = table["deck"], table.type(next_line(table.state, table.party.dialog.language, chance))
        said.append((table.said, len(table["grid"])))
        if table["deck"] != deck:
            seen[table.game.guesses] = (table["last"], max(pile["size"] for row in table["grid"] for pile in row))
    assert [rows for text, rows in said if "siste rad" in text] == [1]
    recap, right = kinds(table), [last for last, _ in seen.values() if last["won"]]
    assert recap["biggest_pile"] == {"cards": max(size for _, size in seen.values())}
    assert recap["most_right"]["times"] == max(sum(last["player"] == name for last in right) for name in FIVE)
    assert recap["boldest"]["direction"] == "same"
    assert recap["boldest"]["name"] in [last["player"] for last in right if last["direction"] == "same"]
    ending = table.said[table.said.index("Det var siste kortet.") :]
    assert "Største bunke: " in ending and "Modigast: " in ending and "drikk" not in ending
    assert table.type("Hagefyr, kan du oppsummere").said == ending
    assert table.type("angre")["recap"] == []


def test_the_recap_forgets_what_was_undone_or_corrected_and_follows_a_new_name():
    table = real().type("bom tjue", "angre", "bom nitten", "nei, ni", "ferdig telt", "likt tolv", "angre")
    table.type("Sara hadde likt, seks", "Ola og Per", "ferdig telt", "Sara heiter Siri")
    table = table.resumed().type("leiken er slutt", "ja")
    assert table.said == "Takk for leiken! Største bunke: ni kort. Modigast: Siri, med likt."
    recap = table["recap"]
    assert table.type("angre")["recap"] == []
    assert table.type("det var rett likevel")["recap"] == recap and "Største bunke: ni kort." in table.said


def photo(table, seconds):
    return table.type("Ola bomma, åtte").shout("ein", after=3).shout("tomt glas", after=seconds)


def test_the_closest_photo_finish_outlives_a_resume_and_an_overturned_verdict_but_not_an_undo():
    table = real()
    photo(table, 0.5).type("ja", "ferdig telt")
    photo(table, 0.3).type("nei", "ferdig telt")
    assert photo(table, 0.1)["photo_finish"]["seconds"] == 0.1
    table = table.type("angre", "ferdig telt").resumed().type("leiken er slutt", "ja")
    assert kinds(table)["closest"] == {"names": ["Ingrid", "Ola"], "seconds": 0.3}
    assert "Tettaste målfoto: Ingrid og Ola." in table.said


def test_gabong_s_recap_follows_the_score_sheet():
    table = gabong("Gabong Ola", "10", "20", "Nils er ute", "50", "90", "Gabong Ola", "5", "5", rounds=3)
    assert "Ola vinn med to hundre og førti poeng! Beste runde: Nils." in table.said
    assert kinds(table) == {
        "best_round": {"name": "Nils", "points": 140},
        "most_gabongs": {"names": ["Ola"], "times": 2},
    }
    table.type("rett Ola til 5 poeng i runde to")
    assert kinds(table)["best_round"] == {"name": "Ola", "points": 130}
    assert table.type("Hagefyr, nytt spel", "Hagefyr, opne førre spel").said.count("Beste runde: Ola.") == 1


def test_with_less_talk_the_recap_is_shown_and_said_only_on_request():
    table = real().send("settings", less_talk=True).type("bom åtte", "ferdig telt", "leiken er slutt", "ja")
    assert (table.said, kinds(table)) == ("Takk for leiken!", {"biggest_pile": {"cards": 8}})
    assert table.tap("recap").said == "Takk for leiken! Største bunke: åtte kort."


@pytest.mark.parametrize(
    "line",
    [
        "omkamp",
        "en runde til",
        "Vi tar ein runde til!",
        "jag vill ha revansch",
        "vi kör en gång till",
        "ett spel till",
        "Hagefyr, nå er det vel på tide med en omkamp her",
        "Hagefyr, kan vi spille igjen",
    ],
)
def test_a_rematch_begins_with_the_next_player(line):
    table = finished_real().type(line)
    assert (table["phase"], table["cards"], table["players"]) == ("guess", "real", [*FIVE[1:], "Ola"])
    assert table.said == "Ingrid byrjar."


def test_rematches_go_round_the_table_and_past_a_break():
    table = real().type("Ingrid tek pause", "leiken er slutt", "ja").shout("omkamp")
    assert (table["turn"], table.type("Ingrid er tilbake")["players"]) == ("Nils", [*FIVE[2:], *FIVE[:2]])
    assert table.type("leiken er slutt", "ja").tap("rematch")["turn"] == "Sara"


def test_a_rematch_of_gabong_keeps_the_rules_and_moves_the_deal():
    table = gabong("Ola er ute", "10", "20", "en runde til", rounds=1, scoring="lowest")
    assert (table["dealer"], table["scoring"], table["scores"]) == ("Ingrid", "lowest", dict.fromkeys(THREE, 0))


def test_in_mid_game_a_rematch_needs_the_wake_word_and_a_yes():
    table = real().type("rett", "rett", "omkamp", "en runde til")
    assert (table["turn"], table.said) == ("Nils", "")
    assert table.type("Hagefyr, omkamp").said == "Vil de starte Hageleik på nytt?"
    assert table.type("ja")["players"][0] == table["turn"] == "Ingrid"


def test_neither_a_phone_nor_a_count_table_has_a_rematch():
    assert finished_real().send("intent", "Ola", intent="rematch", slots={})["phase"] == "over"
    assert "rematch" not in counting().type("ferdig telt")["intents"]
