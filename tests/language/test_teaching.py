"""Teaching words on the page."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.table import FIVE, Table, counting
from voice.language import taught
from voice.language.additions import ignored_files
from voice.language.intent import Expect
from voice.language.language import Language
from voice.ports.sound import Notice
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
    assert taught.taught() == [("down", "i kjellaren"), ("rank_13", "tjukken"), ("leave", "{name} luftar seg")]


@pytest.mark.parametrize(
    ("command", "phrase", "refusal"),
    [
        ("empty", "angre", {"key": "collides", "other": "undo"}),
        ("up", "lägre", {"key": "collides", "other": "down"}),
        ("undo", "gabong", {"key": "collides", "other": "gabong"}),
        ("empty", "dronninga", {"key": "collides", "other": "rank_12"}),
        ("pause", "ned på konge", {"key": "collides", "other": "guess"}),
        ("empty", "tjue", {"key": "collides", "other": "number"}),
        ("leave", "pause", {"key": "collides", "other": "pause"}),
        ("out", "eg er ute", {"key": "known"}),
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


def gabong(lang="nb", players=("Ola", "Ingrid", "Anne Marie")):
    return Table(game="gabong", players=players, lang=lang, grid="")


def test_a_phrase_about_oneself_works_as_it_was_given():
    assert teach(gabong(), "out", "Ola: Eg er i mål!") == {"key": "added", "phrase": "eg er i mål"}
    assert gabong().type("Ola: eg er i mål").said.startswith("Ola er ute.")
    table = gabong().shout("eg er i mål")
    assert table["phase"] == "who" and table.shout("ingrid").said.startswith("Ingrid er ute.")
    assert teach(table, "out", "eg er i mål", "try")["key"] == "trying"
    assert table.shout("eg er i mål").replies[-1]["outcome"]["key"] == "heard"


@pytest.mark.parametrize("phrase", ["har krysset streken", "Anne Marie har krysset streken"])
def test_a_phrase_about_a_player_works_with_any_name(phrase):
    teach(gabong(), "out", phrase)
    assert gabong().shout("ingrid har krysset streken").said.startswith("Ingrid er ute.")


def test_a_phrase_with_digits_is_typed_with_them_and_heard_in_words():
    table = gabong()
    assert teach(table, "pause", "Tisse-pause 2 min") == {"key": "added", "phrase": "tisse-pause 2 min"}
    for line in ("tisse-pause 2 min", "tisse pause to min"):
        assert gabong().type(line).said == "Pause."
    assert teach(table, "pause", "tisse-pause 2 min", "try")["key"] == "trying"
    assert table.shout("tisse pause to min").replies[-1]["outcome"]["key"] == "heard"
    assert table.shout("tisse pause to min").said == "Pause."


@settings(max_examples=12, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(["Røyk", "ta'n", "17", "-3", "2,5", "x2", "(no)", "{a}", "|", "🍺", "½"]), max_size=3))
def test_whatever_is_learned_is_understood_as_it_was_typed(words):
    typed = " ".join(["balkongtur", *words])
    try:
        phrase = taught.teach("nn", "pause", typed, ["Ola"])
    except taught.Unteachable as refusal:
        assert refusal.reason == "long"
        return
    understood = Language("nn", "hageleik").parse(typed, [Expect("pause")])
    taught.forget("pause", phrase)
    assert understood and understood.name == "pause"


def test_a_word_for_a_card_counts_in_a_hand():
    teach(gabong(), "rank_8", "snømann")
    for hand, points in [("to snømenn", "hundre"), ("en snømann", "femti"), ("en toer og en snømann", "sytti")]:
        assert gabong().type("Ola er ute", hand).said.startswith(f"Ingrid, {points} poeng")
    assert gabong().type("Ola er ute").shout("to snømenn").said.startswith("Ingrid, hundre poeng")


def test_a_phrase_is_listed_tried_and_forgotten_at_a_table_of_another_language():
    teach(Table(lang="nn"), "undo", "spol attende vene")
    table = Table(lang="nb")
    assert table.send("teach", action="list").replies[-1]["words"] == [
        {"command": "undo", "phrase": "spol attende vene"}
    ]
    teach(table, "undo", "spol attende vene", "try")
    assert table.shout("spol attende vene").replies[-1]["outcome"]["key"] == "heard"
    teach(table, "undo", "spol attende vene", "forget")
    assert taught.taught() == [] and table.type("spol attende vene").said == ""


def test_the_commands_on_offer_are_those_of_the_game_that_is_on():
    def offered(table):
        return set(table.send("teach", action="list").replies[-1]["commands"]) & {"empty", "next_round", "undo"}

    assert offered(gabong()) == {"next_round", "undo"}
    assert offered(Table()) == {"empty", "undo"}
    assert offered(Table(game=None)) == {"empty", "next_round", "undo"}
    assert teach(gabong(), "next_round", "stokk om igjen")["key"] == "added"
    assert Language("nb", "gabong").parse("stokk om igjen", [Expect("next_round")])


@pytest.mark.parametrize(
    ("notice", "seconds", "cause"),
    [
        ("microphone_missing", 0, "microphone_missing"),
        ("microphone_lost", 0, "microphone_missing"),
        ("model_missing", 0, "model_missing"),
        ("microphone_silent", 10, "microphone_muted"),
    ],
)
def test_a_trial_that_could_not_be_heard_gives_the_real_cause(notice, seconds, cause):
    table = Table()
    teach(table, "undo", "spol attende vene")
    table.party.report(Notice(notice))
    teach(table, "undo", "spol attende vene", "try")
    assert table.wait(seconds).replies[-1]["outcome"] == {"key": "deaf", "phrase": "spol attende vene", "other": cause}
    assert cause in texts.load("nn")["sound"]["cure"] | texts.load("nn")["teach"]["deaf"]


def test_with_push_to_talk_the_microphone_is_open_for_the_trial_alone():
    table = Table().send("settings", push_to_talk=True)
    teach(table, "undo", "spol attende vene")
    teach(table, "undo", "spol attende vene", "try")
    assert table.ear.is_open and not table.shout("spol attende vene").ear.is_open
