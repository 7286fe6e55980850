"""Teaching words on the page."""

import pytest

from tests.table import FIVE, Table, counting
from voice.language import taught
from voice.language.additions import ignored_files
from voice.screen import texts


def teach(table, command, phrase, action="add"):
    return table.send("teach", action=action, command=command, phrase=phrase).replies[-1]["outcome"]


def test_a_phrase_is_heard_at_once_and_at_the_next_party_until_it_is_forgotten():
    table = counting()
    assert teach(table, "empty", " Botnen i VÊRET! ") == {"key": "added", "phrase": "botnen i vêret"}
    assert table.shout("botnen i vêret").drinking[0][0] == "Ingrid"
    later = counting(lang="sv")
    assert later.type("eh, botnen i veret da").drinking[0][0] == "Ingrid" and ignored_files("nn") == []
    teach(table, "empty", "botnen i vêret", "forget")
    assert table.replies[-1]["words"] == [] and table.type("botnen i vêret").drinking[0][0] == "Ingrid"


def test_words_for_parts_of_a_move_and_phrases_about_a_player():
    table = Table("4S", FIVE)
    for command, phrase in (("down", "i kjellaren"), ("rank_13", "tjukken"), ("leave", "Nils luftar seg")):
        assert teach(table, command, phrase)["key"] == "added"
    assert table.shout("i kjellaren på tjukken").wait(2).pile(1, 1) == ("4S", 2)
    assert "Sara" not in table.type("Sara luftar seg")["players"]
    assert taught.taught("nn") == [("down", "i kjellaren"), ("rank_13", "tjukken"), ("leave", "{name} luftar seg")]


@pytest.mark.parametrize(
    ("command", "phrase", "refusal"),
    [
        ("empty", "angre", {"key": "collides", "other": "undo"}),
        ("up", "lägre", {"key": "collides", "other": "down"}),
        ("undo", "gabong", {"key": "collides", "other": "gabong"}),
        ("empty", "dronninga", {"key": "collides", "other": "rank_12"}),
        ("pause", "ned på konge", {"key": "collides", "other": "guess"}),
        ("empty", "tjue", {"key": "collides", "other": "number"}),
        ("empty", "tomt glass", {"key": "known"}),
        ("empty", "Ingrid", {"key": "name"}),
        ("empty", "for faen", {"key": "common"}),
        ("empty", "ikkje", {"key": "common"}),
        ("empty", "{[(| 🍺", {"key": "short", "limit": 3}),
        ("empty", "bla " * 7, {"key": "long", "limit": 6}),
    ],
)
def test_a_refusal_has_its_reason_and_stores_nothing(command, phrase, refusal):
    assert teach(Table(), command, phrase) == {**refusal, "phrase": phrase}
    assert not taught.path("nn").exists() and refusal["key"] in texts.load("nn")["teach"]["outcomes"]


def test_a_taught_phrase_collides_too():
    table = Table()
    teach(table, "undo", "spol attende vene")
    assert teach(table, "pause", "spol attende vene")["other"] == "undo"


def test_ignored_lines_are_offered():
    table = Table().type("Ola: botnen i vêret", "angre", "ei lang historie " * 5)
    assert table.send("teach", action="list").replies[-1]["ignored"] == ["botnen i vêret"]


def test_trying_a_phrase_makes_no_move():
    table = counting()
    teach(table, "empty", "botnen i vêret")
    assert teach(table, "empty", "botnen i vêret", "try")["key"] == "trying"
    assert table.shout("tomt glas").replies[-1]["outcome"]["key"] == "trying"
    assert table.shout("botnen i vêret").replies[-1]["outcome"]["key"] == "heard"
    assert table.drinking == [("Ola", 8, 0, "Ingrid")]
    assert [teach(table, "undo", "spol attende vene", action)["key"] for action in ("add", "try")][1] == "trying"
    assert table.shout("spol attende vene").replies[-1]["outcome"]["key"] == "heard" and table.said == ""
    teach(table, "empty", "botnen i vêret", "try")
    assert table.wait(10).replies[-1]["outcome"]["key"] == "unheard" and table["game"] == "count"


def test_a_folder_that_cannot_be_written_is_reported(home):
    table = Table()
    (home / "grammars").write_text("")
    assert teach(table, "empty", "botnen i vêret")["key"] == "unsaved"
