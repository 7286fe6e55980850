"""Games are never lost."""

import json
import os
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.table import FIVE, Table, counting, lasting
from voice.storage import saves
from voice.system.errors import UserError

SAMPLES = Path(__file__).parent / "samples"
LINES = ("ned på ni", "opp på dame", "ein", "tomt glas", "Per tek pause", "ein")


def played():
    """A closed game's file, and its state after each step."""
    table = Table("4S 5S", FIVE, typed=True)
    states = [table.state, *(table.type(line).state for line in LINES)]
    table.party.close()
    return table.party.session.writer.path, [lasting(state) for state in states]


def test_resume_continues_in_mid_count():
    _, states = played()
    table = Table(game="resume")
    assert lasting(table.state) == states[-1]
    assert table.said == "Vi held fram. Sara drikk til to. Ingrid har neste tal."
    assert table.type("to", *["angre"] * 4)["deck"] == 36


def test_a_resumed_game_deals_what_it_would_have_dealt():
    straight = Table(grid="").type("opp dealer vel", "angre", "opp dealer vel")
    assert Table(grid="").type("opp dealer vel").resumed().type("angre", "opp dealer vel")["grid"] == straight["grid"]


def test_pause_language_and_count_are_kept():
    table = counting().type("ein", "pause").send("settings", lang="sv").resumed()
    assert (table["game"], table["paused"], table["lang"], table.drinking[0][2]) == ("count", True, "sv", 1)


def test_a_step_is_saved_before_it_is_shown():
    table, steps_on_disk = Table("4S"), []
    path = table.party.session.writer.path
    table.party.subscribe(
        lambda event: event["type"] in ("said", "cue") and steps_on_disk.append(len(saves.read(path).steps))
    )
    table.type("ned på ni")
    assert steps_on_disk == [2, 2]


def test_finished_games_are_passed_over():
    with pytest.raises(UserError, match="no unfinished game"):
        Table(game="resume")
    played()
    assert counting().type("ferdig telt", "Hagefyr, avslutt", "ja").resumed()["game"] == "hageleik"


def test_a_count_table_between_rounds_is_offered_until_another_game_is_played():
    table = counting().type("ferdig telt", "Kari blir med").resumed()
    assert (table["game"], table["phase"], table["players"][-1]) == ("count", "over", "Kari")
    table.party.close()
    Table(game="gabong", grid="").type("avslutt", "ja").party.close()
    assert Table(game=None).lobby["resume"] is None


def test_an_abandoned_game_can_be_discarded_and_its_file_stays():
    path, _ = played()
    data, playing, lobby = path.read_bytes(), counting(), Table(game=None)
    assert lobby.send("discard", id=playing.status["game_id"]).replies[-1]["key"] == "cannot_resume"  # it is in use
    playing.party.close()
    assert lobby.send("discard").lobby["resume"]["game"] == "hageleik"
    assert (lobby.send("discard").lobby["resume"], path.read_bytes()) == (None, data)
    assert lobby.lobby["finished"] is None


def test_two_copies_cannot_write_one_game():
    first = Table()
    with pytest.raises(UserError, match="another hagefyr"):
        Table(game="resume")
    assert first.resumed()["game"] == "hageleik"


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.floats(0, 1, exclude_max=True), st.sampled_from([None, b"", b"\0\0\0", b"\xff", b"\n", b"Z"]))
def test_a_damaged_save_gives_back_what_it_can_and_is_left_alone(where, patch):
    shutil.rmtree(saves.folder(), ignore_errors=True)
    path, states = played()
    data = path.read_bytes()
    at = int(where * (len(data) - 2))
    damaged = data[:at] if patch is None else data[:at] + patch + data[at + 1 :]
    if damaged == data or data[at : at + 1] == b"\n":
        return
    path.write_bytes(damaged)
    whole_lines = data.count(b"\n", 0, at)
    if whole_lines == 0:
        with pytest.raises(UserError, match="damaged"):
            Table(game="resume")
    else:
        table = Table(game="resume")
        assert lasting(table.state) == states[max(whole_lines - 2, 0)]
        if not (patch is None and damaged.endswith(b"\n")):
            assert [notice["key"] for notice in table.status["notices"]] == ["save_damaged"] and "skadd" in table.said
            assert table.type("pause").resumed()["paused"]
    assert path.read_bytes() == damaged


@pytest.mark.parametrize("junk", [b"\n", b"\0\0\0\n", b'{"move": {"do": "undo"}}\n'])
def test_a_line_slipped_in_loses_no_step(junk):
    path, states = played()
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join([*lines[:3], junk, *lines[3:]]))
    assert lasting(Table(game="resume").state) == states[-1]


def test_a_game_saved_again_by_notepad_still_opens():
    path, states = played()
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    table = Table(game="resume")
    assert (lasting(table.state), table.status["notices"]) == (states[-1], [])


def test_a_recovered_copy_is_preferred_whatever_the_files_dates():
    path, _ = played()
    path.write_bytes(path.read_bytes()[:-9])
    Table(game="resume").type("ferdig telt").party.close()
    os.utime(path, (2**31 - 1, 2**31 - 1))
    assert Table(game="resume")["phase"] == "guess"


def test_a_copy_that_a_full_disk_cut_short_does_not_hide_the_original():
    path, states = played()
    path.write_bytes(path.read_bytes() + b'{"move"')
    table = Table(game="resume")
    table.party.close()
    copy = table.party.session.writer.path
    copy.write_bytes(copy.read_bytes()[:-200])
    assert lasting(Table(game="resume").state) == states[-1]


def test_the_set_up_screen_says_why_it_cannot_resume():
    playing, lobby = Table(), Table(game=None)
    assert lobby.send("resume").replies[0]["key"] == "cannot_resume"
    playing.party.close()
    playing.party.session.writer.path.write_bytes(b"\0" * 100)
    lobby.send("lobby")
    assert (lobby.lobby["resume"], lobby.status["notices"][0]["key"]) == (None, "save_unreadable")


def test_a_step_that_the_rules_cannot_make_ends_the_replay():
    table = Table("4S").type("ned på ni")
    table.party.session.writer.append([{"move": {"do": "count", "number": 1}}])
    table = table.resumed()
    assert (table["deck"], table.status["notices"][0]["key"]) == (35, "save_damaged")


def test_a_recovered_game_that_is_finished_is_not_offered_again():
    table = counting().type("ein")
    table.party.close()
    with table.party.session.writer.path.open("ab") as file:
        file.write(b'{"move"')
    with pytest.raises(UserError, match="no unfinished game"):
        Table(game="resume").type("ferdig telt", "Hagefyr, avslutt", "ja").resumed()


def test_a_home_that_cannot_be_made_only_warns(home):
    home.write_text("a file")
    table = Table("4S").type("ned på ni")
    assert (table["deck"], table.status["notices"][0]["key"]) == (35, "save_failed")


def test_a_newer_format_is_refused_and_kept(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(saves, "VERSION", 2)
        played()
    with pytest.raises(UserError, match="newer"):
        Table(game="resume")


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.jsonl")), ids=lambda path: path.name)
def test_every_released_format_still_opens(sample):
    saves.folder().mkdir(parents=True)
    shutil.copy(sample, saves.folder())
    table = Table(game="resume")
    expected = json.loads(sample.with_suffix(".json").read_text("utf-8"))
    if expected["game"] == "gabong":  # a house rule that came later is at its default
        expected["rules"]["eight_stops_two"] = "off"
    assert {key: table[key] for key in expected} == expected and table.status["notices"] == []


def test_an_undo_in_an_old_save_keeps_its_meaning():
    table = Table("4S 5S", FIVE, typed=True).type("ned på ni", "ned på dame", "Per tek pause")
    deck = " ".join(map(str, table.game.before.deck))
    table.party.session.writer.append([{"move": {"do": "undo"}, "shuffles": [deck]}])
    table = table.resumed()
    assert (table["deck"], table["turn"], table["players"]) == (35, "Ingrid", list(FIVE[:4]))
