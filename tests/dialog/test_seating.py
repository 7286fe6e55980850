"""One seating for every game."""

import json

import pytest

from tests.table import FIVE, THREE, Table
from voice.storage import settings

GAMES = {
    "hageleik": ({}, ("ned på ni", "eg melder opp", "opp på dame", "ein")),
    "count": ({}, ("Ingrid drikk til åtte", "ein")),
    "gabong": ({"cards": "real"}, ("Ingrid er ute", *["ti poeng"] * 4, "sett Ingrid til 5 poeng", "Ingrid er ute")),
    "dealt": ({"cards": "dealt"}, ("CARD", "straffekort til Ingrid")),
}


def sat_down(kind, **more):
    rules = {"advance_call": "on"} if kind == "hageleik" else {}
    return Table("4S 5S", FIVE, game=kind.replace("dealt", "gabong"), typed=True, setup=GAMES[kind][0], **rules, **more)


@pytest.mark.parametrize("kind", GAMES)
def test_a_name_is_put_right_everywhere_in_mid_play(kind):
    table = sat_down(kind)
    for line in GAMES[kind][1]:
        table.type(str(table.party.dialog.game.table.hands["Ingrid"][0]) if line == "CARD" else line)
    fields = [key for key in table.state if key not in ("version", "can_say", "intents")]
    expected = json.loads(json.dumps(table.state).replace("Ingrid", "Inger"))
    assert table.type("Ingrid heiter nils").said == "nils er allereie med."
    table.type("Ingrid heiter Inger")
    assert "Ingrid" not in repr(table.party.dialog.game)
    assert [table[key] for key in fields] == [expected[key] for key in fields]
    assert table.resumed()["players"] == ["Ola", "Inger", *FIVE[2:]]


@pytest.mark.parametrize("kind", ["hageleik", "count", "gabong"])
def test_a_removed_player_is_gone_until_they_join_again(kind):
    table = sat_down(kind).type("fjern Ola")
    assert [seat["name"] for seat in table["seats"]] == list(FIVE[1:]) and "Ola" not in json.dumps(table.state)
    assert table.type("Ola blir med etter Nils")["players"] == ["Ingrid", "Nils", "Ola", "Sara", "Per"]


@pytest.mark.parametrize("then", ["nytt spel", "byt til gabong", "byt til gabong utan kort", "byt til teljing"])
def test_those_who_joined_or_paused_are_in_the_next_game(then):
    table = sat_down("hageleik").type("Ola tek pause", "opp på ni", "Kari blir med etter Nils", f"Hagefyr, {then}")
    ring = ["Ola", "Ingrid", "Nils", "Kari", "Sara", "Per"]
    assert [(seat["name"], seat["away"]) for seat in table["seats"]] == [(name, name == "Ola") for name in ring]
    assert table["players"] == ring[1:]
    table.party.close()
    assert Table(game=None).send("resume", id=table.party.session.writer.path.stem)["seats"] == table["seats"]


def test_a_removed_player_s_name_is_not_said_to_be_in_play():
    assert Table(players=FIVE).type("fjern Per", "Ola heiter Per").said.startswith("Per er brukt tidlegare")


@pytest.mark.parametrize("kind", ["hageleik", "count", "gabong"])
def test_a_removed_player_who_joins_again_gets_a_newcomer_s_seat(kind):
    table = sat_down(kind).type("fjern Ingrid", "Per tek pause", "Ingrid blir med")
    assert [seat["name"] for seat in table.resumed()["seats"]] == ["Ola", "Nils", "Sara", "Per", "Ingrid"]


@pytest.mark.parametrize("away", [["Nils"], ["Ola", "Nils"]])
@pytest.mark.parametrize("then", ["nytt spel", "byt spel", "byt til gabong utan kort", "byt til teljing"])
def test_the_next_game_waits_for_those_on_a_break(away, then):
    table = Table().type(*(f"{name} tek pause" for name in away), f"Hagefyr, {then}")
    how_won = "Flest poeng vinn. " if table["game"] == "gabong" else ""
    assert (table.said, table["paused"]) == (f"{how_won}De må vere minst tre.", True)
    assert table["players"] == [name for name in THREE if name not in away]
    assert table.type("hald fram").said == "De må vere minst tre."
    for name in away:
        table.shout(f"{name} er tilbake", after=2)
    assert (table["players"], table["paused"]) == (list(THREE), False)
    if "hand_sizes" in table.state:
        assert table["hand_sizes"] == dict.fromkeys(THREE, 5)
    game = table.game
    assert table.resumed().game == game


def test_they_are_in_the_offer_to_resume_and_the_next_set_up():
    table = sat_down("gabong").type("Ola tek pause", "Kari blir med", "fjern Per").send("lobby")
    assert table.lobby["resume"]["players"] == table.lobby["players"] == [*FIVE[:4], "Kari"]
    assert settings.load().players == (*FIVE[:4], "Kari")


@pytest.mark.parametrize("new", [[None], ["Kari"], 7, {"a": 1}, True])
def test_a_join_of_the_wrong_type_is_dropped(new):
    table = Table().tap("join", new=new)
    assert (table["players"], table.said) == (["Ola", "Ingrid", "Nils"], "")


@pytest.mark.parametrize("mark", ["\u202e", "\u2067", "\u200f", "\u061c"])
def test_a_name_cannot_turn_other_text_round(mark):
    table = Table(players=(f"O{mark}la", "Ingrid", "Nils")).tap("join", new=f"{mark}Kari")
    assert table.tap("rename", name="Nils", new=f"Niels{mark}")["players"] == ["Ola", "Ingrid", "Niels", "Kari"]


def test_such_a_name_in_an_old_save_still_opens():
    table = Table(players=FIVE)
    table.party.session.writer.append(
        [{"move": {"do": do, "name": "Ka\u202eri", "after": None}} for do in ("join", "leave")]
    )
    assert "\u202e" in table.party.session.writer.path.read_text("utf-8")
    table = table.resumed()
    assert (table["seats"][-1], table.status["notices"]) == ({"name": "Kari", "away": True}, [])
