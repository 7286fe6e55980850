"""The party as the pages, the ear and a recording meet it."""

import io
import threading

import pytest
from hypothesis import HealthCheck, given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from tests.table import FIVE, THREE, FakeEar, Table, counting
from voice.party import keyboard
from voice.party.warm_up import run_warm_up
from voice.ports.sayable import Heard
from voice.ports.sound import Listened, Notice
from voice.storage import settings

START = {"game": "hageleik", "players": list(THREE), "lang": "sv"}


def test_from_the_lobby_to_a_game_and_back():
    table = Table(game=None)
    assert (table["phase"], table.lobby["resume"], table.ear.sayable.options) == ("lobby", None, ())
    table.send("start", **START, rules={"decks": 2}, sounds={"Ola": "Oola"})
    assert (table.replies, table["deck"], table.said) == ([{"type": "started"}], 88, "Ola börjar.")
    table.type("upp dealern väljer").send("lobby")
    assert (table.lobby["resume"]["players"], table.lobby["rules"]["hageleik"]["decks"]) == (list(THREE), 2)
    assert table.send("resume")["deck"] == 87
    remembered = settings.load()
    assert (remembered.lang, remembered.players, remembered.sounds) == ("sv", THREE, {"Ola": "Oola"})


@pytest.mark.parametrize(
    ("change", "key"),
    [
        ({"players": ["A", " ", "B"]}, "too_few"),
        ({"players": ["A", "a", "B"]}, "name_taken"),
        ({"rules": {"decks": 9}}, "cannot_start"),
    ],
)
def test_a_bad_start_is_answered_in_the_tables_language(change, key):
    table = Table(game=None).send("start", **START | change)
    assert (table.replies[0]["type"], table.replies[0]["key"], table["phase"]) == ("error", key, "lobby")


def test_switching_game_keeps_the_players():
    table = Table(players=FIVE).type("Per tek pause", "Kari blir med etter Ola").shout("hagefyr byt til gabong")
    assert table["game"] == "hageleik"
    assert (table.shout("ja")["game"], table["players"]) == ("gabong", ["Ola", "Kari", "Ingrid", "Nils", "Sara"])
    assert table.type("Hagefyr, byt spel")["game"] == "hageleik"


def test_a_new_game_is_asked_about_unless_it_was_typed():
    table = Table("4S").type("ned på ni")
    assert table.tap("new_game")["question"] and table.tap("no")["deck"] == 35
    assert (table.type("Hagefyr, nytt spel")["deck"], len(table.of("state"))) == (36, 1)
    assert table.type("Hagefyr, avslutt")["question"]


def test_two_taps_at_once_deal_one_card():
    table = Table("4S 5S")
    version = table["version"]
    assert (
        table.tap("guess", direction="down", row=1, column=1).tap("guess", version, direction="down", row=2, column=2)[
            "deck"
        ]
        == 35
    )
    table.type("Hagefyr, nytt spel")
    assert table.tap("guess", version, direction="down", row=2, column=2)["deck"] == 36


def test_the_empty_glass_key_outruns_a_number_but_counts_once():
    table = counting()
    version = table["version"]
    assert table.type("ein").tap("empty", version).tap("empty", version).drinking[0][0] == "Nils"


def test_a_seat_has_no_host_controls():
    table = Table("4S").type("ned på ni").tap("new_game")
    for intent in ("undo", "pause", "yes"):
        table.send("intent", seat="Ola", intent=intent)
    table.send("lobby", seat="Ola").send("text", seat="Ola", text="angre").send("settings", seat="Ola", volume=0)
    assert (table["deck"], table["phase"], table.status["volume"]) == (35, "guess", 1)


def test_secrets_go_to_their_seat_alone():
    table, seen = Table(game="gabong", grid="", setup={"cards": "dealt"}), []
    unsubscribe = table.party.subscribe(seen.append, seat="Ola")
    table.send("intent", seat="Ola", intent="touch")
    assert {event["type"] for event in seen} == {"state"} and len(seen[-1]["view"]["hand"]) == 5
    assert not any("view" in event for event in table.events + table.logged)
    unsubscribe()
    told = len(seen)
    assert table.type("pause")["paused"] and len(seen) == told


def test_microphone_push_to_talk_volume_and_forgetting():
    table = Table()
    assert not table.send("microphone", on=False).ear.is_open and table.send("microphone", on=True).ear.is_open
    assert not table.send("settings", push_to_talk=True, volume=0.25).ear.is_open
    assert table.send("talk", held=True).ear.is_open and not table.send("talk", held=False).ear.is_open
    assert (table.mouth.volume, settings.load().volume) == (0.25, 0.25)
    assert table.send("forget_voices").ear.forgotten
    assert table.send("say_name", name="Sean", sound="Sjån 🦊").mouth.lines[-1] == "Sjån"


def test_notices_come_and_go():
    table = Table(lang="sv")
    table.party.report(Notice("microphone_lost", "unplugged"))
    assert table.wait(0.1).status["notices"][0]["text"].startswith("Mikrofonen försvann")
    table.party.report(Notice("microphone_lost", cleared=True))
    assert table.wait(0.1).status["notices"] == []


def test_typed_play_logs_one_state_a_line_whatever_time_does():
    table = Table("4S", typed=True).type("opp", "", "skål").wait(40).type("ned på ni")
    kinds = [event["type"] for event in table.logged]
    assert (
        kinds.count("state") == 5
        and kinds[-3:] == ["heard", "said", "state"]
        and set(kinds) == {"heard", "said", "state"}
    )


def test_a_recording_runs_on_its_own_clock_and_its_last_move_is_played():
    def reports(sayable):
        yield Listened(0.1, 0.1, 0)
        assert "guess" in [option.intent for option in sayable().options]
        yield Heard(3599, 3599.6, "guess", "ned på ni")
        yield Listened(3600, 3600, 0)

    table, learned = Table("4S", typed=True), []
    table.party.run_recording(reports, learned.append)
    table.party.close()
    assert [event["at"] for event in table.logged if event["type"] == "heard"] == [3600]
    assert (table["deck"], len(learned)) == (35, 1)


def test_the_warm_up_teaches_and_then_the_game_begins():
    table = Table(game=None).send("start", **START, warm_up=True)
    assert table.ear.sayable.teaching and table.said.startswith("Vi värmer upp!")
    table.shout("ett").shout("ett").shout("tre").tap("skip_step")
    assert (table["step"], table["heard"], table["prompt"]) == (4, [0, 2], "fem")
    while table["game"] == "warm_up":
        assert [option.expectancy for option in table.ear.sayable.options].count("due") == 1
        table.shout(table["prompt"])
    assert table.ear.learned[:3] == ["ett", "tre", "fem"] and "tomt glas" in table.ear.learned
    assert (table["phase"], table.ear.sayable.teaching) == ("guess", False)


def test_the_warm_up_catches_up_with_a_table_that_has_run_ahead():
    table = Table(game=None).send("start", **START, warm_up=True).shout("ett").shout("två").shout("tre")
    assert {option.number for option in table.ear.sayable.options} == set(range(1, 21))
    assert table.shout("arton").shout("åtta")["prompt"] == "fyra"
    assert table.shout("nio")["prompt"] == "tio"
    assert table.ear.learned == ["ett", "två", "tre", "nio"]


def test_the_warm_up_is_the_microphone_check_and_can_be_skipped():
    table = counting().type("ein").send("warm_up").wait(40)
    assert "Sjekk mikrofonen" in table.said and table.drinking[0][2] == 1
    assert table.send("warm_up").send("skip")["game"] == "count"


def test_the_warm_up_waits_for_the_model():
    table = Table(game=None)
    table.party.report(Notice("model_downloading"))
    assert (table.send("start", **START, warm_up=True).wait(90, keep=True)["phase"], table.said) == ("wait", "")
    table.party.report(Notice("model_downloading", cleared=True))
    assert table.wait(1).said.startswith("Vi värmer upp!") and table.shout("ett")["step"] == 1


def test_the_warm_up_alone():
    class Obedient(FakeEar):
        def start(self, report):
            self.report = report

    def shout_the_prompt(event):
        if event["type"] == "state" and event["game"]:
            number = event["step"] + 1 if event["step"] < 20 else None
            ear.report(Heard(0, 0, "count" if number else "drill", event["prompt"], number))

    ear, taught = Obedient(), []
    thread = threading.Thread(
        target=lambda: taught.extend(run_warm_up(ear, None, "nb", float, shout_the_prompt)), daemon=True
    )
    thread.start()
    thread.join(30)
    assert [heard.text for heard in taught] == ear.learned and len(taught) == 28


JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(["nn", "gabong", "dealt", "Ola", "\ud800"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["decks", "Ola"]), inner, max_size=2),
    max_leaves=5,
)
KINDS = ["intent", "text", "start", "resume", "check_names", "say_name", "settings", "talk", "skip", "warm_up", "lobby"]
FIELDS = ["intent", "slots", "version", "text", "game", "players", "sounds", "lang", "rules", "cards", "volume", "name"]


def test_no_message_can_break_the_party():
    table = Table()

    @hypothesis_settings(max_examples=200, suppress_health_check=[HealthCheck.too_slow])
    @given(st.sampled_from(KINDS), st.dictionaries(st.sampled_from(FIELDS), JSON, max_size=3), st.booleans())
    def send(kind, fields, nearly_right):
        table.send(kind, **(START if nearly_right else {}) | fields)
        assert 0 <= table.status["volume"] <= 1

    send()
    assert settings.load().lang in ("nn", "nb", "sv")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("chunk", [1, 1000])
def test_typed_lines_in_any_encoding(encoding, chunk):
    stream = io.BytesIO(f"opp på to\r\n\n{'x' * 3000}\nåtte".encode(encoding))
    assert list(keyboard.lines(lambda size: stream.read(chunk))) == ["opp på to", "", "x" * 1001, "åtte"]


def test_the_tick_can_be_switched_off():
    table = counting().send("settings", tick=False).type("ein")
    assert (table.mouth.ticks, table.status["tick"], settings.load().tick) == (0, False, False)
