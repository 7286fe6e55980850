"""A match outlives switching games, new games, a full disk, a sync tool and a second copy of Hagefyr."""

import errno
import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.table import FIVE, THREE, Table
from voice.dialog.gabong.real import RealDialog
from voice.party import shelf
from voice.storage import saves, settings

ROUND = ("Ola er ute", "30 poeng", "20 poeng")
SCORES = {"Ola": 50, "Ingrid": 0, "Nils": 0}


def gabong(players=THREE, lang="nb", **more):
    return Table(game="gabong", grid="", players=players, lang=lang, **more)


def match(table):
    return table["game"], table["round"], table["scores"]


def listed(table):
    return [(each["game"], each["players"][0]) for each in table.send("lobby").lobby["unfinished"]]


def hagefyr(*arguments, lines=()):
    command = [sys.executable, "-m", "voice", *arguments, "--typed", "--events", "-", "--no-screen", "--mute"]
    done = subprocess.run(command, input="\n".join(lines), capture_output=True, encoding="utf-8", check=False)
    states = [event for event in map(json.loads, done.stdout.splitlines()) if event["type"] == "state"]
    return done, states


# Switching


@pytest.mark.parametrize("back", ["bytt til gabong", "tilbake til Gabong", "vi vil tilbake til gabong", "bytt spill"])
def test_switching_games_and_back_goes_on_with_the_match(back):
    table = gabong().type(*ROUND, "Hagefyr, bytt til hageleik", "opp dealer velger")
    grid = table["grid"]
    assert match(table.type(f"Hagefyr, {back}")) == ("gabong", 2, SCORES)
    assert table.said == "Vi fortsetter. Runde to. Ingrid gir, Nils begynner."
    table = table.resumed()
    assert match(table) == ("gabong", 2, SCORES)
    assert table.type("Hagefyr, bytt til hageleik")["grid"] == grid


@pytest.mark.parametrize(
    ("lang", "away", "back"),
    [
        ("nn", "byt til hageleik", "tilbake til gabong"),
        ("nb", "bytt spill", "bytt til gabong"),
        ("sv", "spela hageleik", "tillbaka till gabong"),
    ],
)
def test_and_by_voice(lang, away, back):
    table = gabong(lang=lang).type(*ROUND).shout(f"hagefyr {away}").shout("ja")
    assert table["game"] == "hageleik"
    assert match(table.shout(f"hagefyr {back}").shout("ja")) == ("gabong", 2, SCORES)


def test_going_back_to_somewhere_else_takes_no_card_back():
    table = Table("4S").type("ned på ni", "Hagefyr, tilbake til menyen")
    assert (table["deck"], table.said) == (35, "Det skjøna eg ikkje.")


def test_naming_the_game_that_is_on_goes_on_with_it():
    assert match(gabong().type(*ROUND, "Hagefyr, bytt til gabong")) == ("gabong", 2, SCORES)


def test_naming_it_after_a_new_game_that_nobody_has_moved_in_goes_back_to_the_match():
    table = gabong().type(*ROUND, "Hagefyr, nytt spill").shout("hagefyr tilbake til gabong")
    assert match(table) == ("gabong", 2, SCORES)
    assert table.type("Hagefyr, nytt spill", "Nils er ute", "Hagefyr, tilbake til gabong")["round"] == 1


def test_with_no_match_behind_it_the_new_game_stays():
    table = Table()
    grid = table["grid"]
    assert (table.type("Hagefyr, tilbake til hageleik")["grid"], table.said) == (grid, "Vi held fram. Ola.")


@pytest.mark.parametrize("line", ["vi spiller hageleik", "la oss spille hageleik", "nå spiller vi hageleik i stedet"])
def test_a_switch_may_be_put_in_other_words(line):
    assert gabong().type(f"Hagefyr, {line}")["game"] == "hageleik"


def test_a_new_game_of_the_other_kind_can_still_be_asked_for():
    table = gabong().type(*ROUND, "Hagefyr, bytt spill", "Hagefyr, nytt spill gabong")
    assert (table["game"], table["round"], listed(table)[0]) == ("gabong", 1, ("gabong", "Ola"))
    assert match(table.send("resume")) == ("gabong", 2, SCORES)


def test_the_match_follows_those_who_came_and_went_meanwhile():
    table = gabong(FIVE).type(*ROUND, "10 poeng", "10 poeng", "Per tar pause", "Hagefyr, bytt spill")
    table.type("Ola heter Olav", "Kari blir med etter Ingrid", "fjern Sara", "Nils tar pause", "Per er tilbake")
    table.type("Hagefyr, bytt spill")
    assert (table["players"], table["away"]) == (["Olav", "Ingrid", "Kari", "Per"], ["Nils", "Sara"])
    assert (table["round"], table["scores"]["Olav"]) == (2, 70)


def test_each_change_of_seats_is_told_and_whose_turn_it_is_once():
    table = gabong().type(*ROUND, "Hagefyr, bytt spill", "Kari blir med", "Per blir med", "Hagefyr, bytt spill")
    assert table.said == "Vi fortsetter. Kari er med. Per er med. Runde to. Ingrid gir, Nils begynner."


def test_seats_that_cannot_change_in_mid_round_change_after_it():
    table = gabong().type("Ola er ute", "30 poeng", "Hagefyr, bytt spill", "opp dealer velger", "ferdig telt")
    table.type("Kari blir med", "fjern Ingrid", "Hagefyr, bytt spill")
    assert table.said == (
        "Vi fortsetter. Kari kommer inn i neste runde. Ingrid tar pause når runden er talt opp. Hva har Nils?"
    )
    assert table.type("20 poeng")["players"] == ["Ola", "Nils", "Kari"]
    assert table.type("Hagefyr, bytt spill")["players"] == ["Ola", "Nils", "Kari"]


def test_a_match_waits_for_one_who_took_a_break_in_the_other_game():
    table = gabong().type(*ROUND, "Hagefyr, bytt spill", "Nils tar pause", "Hagefyr, bytt spill")
    assert (table["players"], table["paused"], table["scores"]) == (["Ola", "Ingrid"], True, SCORES)
    assert table.type("Nils er tilbake", *ROUND)["scores"]["Ola"] == 100


@pytest.mark.parametrize("why", ["other people", "another evening", "a later match was finished"])
def test_switching_does_not_bring_back_a_match_that_is_not_this_table_s(why):
    left = gabong(("Ola", "Kari", "Per") if why == "other people" else THREE).type(*ROUND)
    if why == "a later match was finished":
        left.type("Hagefyr, nytt spill", *ROUND, "avslutt", "ja")
    left.party.close()
    if why == "another evening":
        long_ago = saves.saved_at(left.party.session.writer.path) - shelf.EVENING_SECONDS - 1
        os.utime(left.party.session.writer.path, (long_ago, long_ago))
    assert match(Table().type("Hagefyr, byt spel")) == ("gabong", 1, dict.fromkeys(THREE, 0))


# Which games are offered


@pytest.mark.parametrize("idle", [(), ("pause",), ("Gabong",), ("avslutt", "ja")])
def test_a_game_with_no_moves_hides_none(idle):
    table = gabong().type(*ROUND, "Hagefyr, nytt spill", *idle)
    assert match(table.resumed()) == ("gabong", 2, SCORES)


def test_nor_does_one_whose_opening_a_full_disk_cut_short():
    table = gabong().type(*ROUND, "Hagefyr, bytt spill")
    table.party.close()
    path = table.party.session.writer.path
    path.write_bytes(path.read_bytes()[:-30])
    assert match(Table(game="resume")) == ("gabong", 2, SCORES)


def test_nor_does_one_in_which_only_computers_have_played():
    gabong().type(*ROUND).party.close()
    table = gabong(("Ola",), typed=True, setup={"cards": "dealt"}, computers=2)
    assert len(saves.read(table.party.session.writer.path).steps) > 1
    assert match(table.resumed()) == ("gabong", 2, SCORES)


def test_every_unfinished_game_is_listed_and_any_can_be_opened():
    for first in ("Kari", "Per"):
        gabong((first, "Ola", "Nils")).type(*ROUND).party.close()
    gabong().party.close()
    table = Table("4S").type("ned på ni")
    assert listed(table) == [("hageleik", "Ola"), ("gabong", "Per"), ("gabong", "Kari")]
    oldest = table.lobby["unfinished"][-1]
    assert (oldest["round"], table.send("resume", id=oldest["id"])["scores"]) == (2, {"Kari": 0, "Ola": 50, "Nils": 0})
    assert listed(table)[0] == ("gabong", "Kari")
    assert table.send("resume", id="../settings").replies[-1]["key"] == "cannot_resume"


def test_the_last_finished_game_is_reopened_from_the_page_and_corrected():
    gabong(rounds=1).type("Ola er ute", "30 poeng", "200 poeng").party.close()
    gabong().type("avslutt", "ja").party.close()  # nobody played in this one
    table = Table(game=None)
    assert table.lobby["unfinished"] == []
    assert table.send("resume", id=table.lobby["finished"]["id"]).said.startswith("Spillet er ferdig, men")
    assert (table.type("angre", "20 poeng")["phase"], table["scores"]) == ("over", SCORES)


@pytest.mark.parametrize(
    ("line", "points"),
    [
        ("Nils hadde 25", 55),
        ("nei, Nils hadde 25 i runde 1", 55),
        ("Hagefyr, rett Nils til 25", 55),
        ("Nils hade 25", 55),
        ("Nils hadde 8", 80),  # the card
        ("Nils hadde 25 øl", 50),
    ],
)
def test_a_correction_needs_no_word_for_points(line, points):
    assert gabong(rounds=1).type(*ROUND, line)["scores"]["Ola"] == points


def test_it_is_reopened_by_voice_from_the_next_game():
    assert Table().type("Hagefyr, opne førre spel").said == "Ingen spel er ferdige enno."
    table = gabong(rounds=1).type(*ROUND, "Hagefyr, bytt spill", "opp dealer velger")
    assert table.shout("hagefyr åpne forrige spill").said == "Vil dere åpne det siste ferdige spillet?"
    assert (table.shout("ja")["phase"], table["scores"]) == ("over", SCORES)
    assert table.type("Hagefyr, bytt spill")["deck"] == 35


def test_it_is_reopened_from_the_command_line():
    gabong(rounds=1).type("Ola er ute", "30 poeng", "200 poeng").party.close()
    refused, _ = hagefyr("resume")
    assert refused.returncode == 2 and "--finished" in refused.stderr
    _, states = hagefyr("resume", "--finished", lines=["angre", "20 poeng"])
    assert [state["scores"]["Ola"] for state in states] == [230, 0, 50]


# The disk


@pytest.fixture
def full_disk(monkeypatch):
    """Inside, a saved game grows by ten bytes at most."""
    real_open = Path.open

    @contextmanager
    def nearly_full(path, mode):
        with real_open(path, mode) as file:

            class File:
                fileno = file.fileno

                def write(self, data):
                    file.write(data[:10])
                    if len(data) > 10:
                        raise OSError(errno.ENOSPC, "No space left on device")

            yield File()

    @contextmanager
    def full():
        with monkeypatch.context() as patch:
            patch.setattr(
                Path,
                "open",
                lambda path, mode="r", *more, **named: (
                    nearly_full(path, mode) if mode == "ab" else real_open(path, mode, *more, **named)
                ),
            )
            yield

    return full


def notices(table):
    return [notice["key"] for notice in table.status["notices"]]


def test_steps_that_a_full_disk_refused_are_written_with_the_next(full_disk):
    table = gabong()
    with full_disk():
        assert notices(table.type(*ROUND[:2])) == ["save_failed"]
    assert (notices(table.type(ROUND[2])), match(table.resumed())) == ([], ("gabong", 2, SCORES))


def test_and_also_after_the_table_has_gone_on_to_another_game(full_disk, monkeypatch):
    table = gabong()
    path = table.party.session.writer.path
    with full_disk():
        assert notices(table.type(*ROUND, "Hagefyr, bytt spill").send("lobby")) == ["save_failed"]
    monkeypatch.setattr(shelf, "SYNC_EVERY_SECONDS", 0)
    assert notices(table.wait(0.1)) == []
    assert (len(saves.read(path).steps), match(Table(game="resume"))) == (4, ("gabong", 2, SCORES))


def test_an_unsaved_match_is_listed_and_goes_on_all_the_same(full_disk):
    with full_disk():
        table = gabong().type(*ROUND, "Hagefyr, bytt spill", "Hagefyr, bytt spill")
        assert match(table) == ("gabong", 2, SCORES)
        assert listed(table) == [("gabong", "Ola")]
    table.party.close()
    assert (table.party.lost, match(Table(game="resume"))) == (None, ("gabong", 2, SCORES))


def test_quitting_with_unsaved_steps_says_what_is_at_stake(full_disk):
    table = Table("4S")
    with full_disk():
        assert table.type("ned på ni", "Hagefyr, avslutt").said.startswith("Spelet er ikkje lagra. Frigjer plass")
        table.type("ja").party.close()
    assert "No space left on device, so its latest moves are lost" in table.party.lost


def test_a_game_with_no_moves_is_no_loss_and_leaves_no_damaged_file(full_disk):
    gabong().type(*ROUND).party.close()
    with full_disk():
        party = Table(game="resume").type("Hagefyr, nytt spill").party
        party.close()
    table = Table(game="resume")
    assert (party.lost, match(table), notices(table)) == (None, ("gabong", 2, SCORES), [])


def test_a_game_that_could_never_be_saved_exits_2(home):
    home.mkdir()
    saves.folder().write_text("a file")
    done, states = hagefyr("play", "gabong", "--players", "Ola,Ingrid,Nils", "--lang", "nb", lines=ROUND)
    assert (done.returncode, states[-1]["scores"]) == (2, SCORES)
    assert "moves are lost" in done.stderr.splitlines()[-1]


@pytest.mark.parametrize("swap", ["a copy", "an older copy", "nothing"])
@pytest.mark.parametrize("later", [1, 0])
def test_a_sync_tool_may_replace_the_folder_in_mid_game(home, swap, later):
    table = gabong()
    for line in ROUND[: len(ROUND) - later]:
        if swap == "an older copy" and line == ROUND[1]:
            shutil.copytree(saves.folder(), home / "copy")
        table.type(line)
    if swap == "a copy":
        shutil.copytree(saves.folder(), home / "copy")
    shutil.rmtree(saves.folder())
    if swap != "nothing":
        (home / "copy").rename(saves.folder())
    table.type(*ROUND[len(ROUND) - later :])
    table.party.session.writer.sync()  # as every two seconds
    assert [each["in_use"] for each in Table(game=None).lobby["unfinished"]] == [True]
    table = table.resumed()
    assert (match(table), notices(table)) == (("gabong", 2, SCORES), [])


@pytest.mark.parametrize("swap", ["an older copy", "nothing"])
@pytest.mark.parametrize("then", ["switch", "quit"])
def test_and_while_the_match_waits_behind_the_other_game(home, swap, then):
    table = gabong().type(ROUND[0])
    shutil.copytree(saves.folder(), home / "copy")
    table.type(*ROUND[1:], "Hagefyr, bytt spill")
    shutil.rmtree(saves.folder())
    if swap != "nothing":
        (home / "copy").rename(saves.folder())
    if then == "quit":
        table.party.close()
    table = table.type("Hagefyr, bytt spill") if then == "switch" else Table(game="resume")
    assert match(table) == ("gabong", 2, SCORES)


def test_a_match_that_another_copy_has_played_on_in_is_not_written_over():
    table = gabong().type(*ROUND, "Hagefyr, bytt spill")
    Table(game="resume").type(*ROUND).party.close()
    assert table.type("Hagefyr, bytt spill")["scores"]["Ola"] == 100
    assert listed(table) == [("gabong", "Ola")]


def test_a_file_that_holds_other_steps_is_left_alone():
    table = gabong().type(ROUND[0])
    path = table.party.session.writer.path
    path.write_bytes(theirs := path.read_bytes() + b"something else\n")
    assert (match(table.type(*ROUND[1:]).resumed()), path.read_bytes()) == (("gabong", 2, SCORES), theirs)


def test_a_move_is_saved_even_if_announcing_it_fails(monkeypatch):
    table = gabong().type(*ROUND[:2])
    with monkeypatch.context() as patch:
        patch.setattr(RealDialog, "announce", lambda *_: 1 / 0)
        table.party.type(ROUND[2])
        table.party.run_pending()
    assert (notices(table), match(table)) == (["internal_error"], ("gabong", 2, SCORES))
    assert match(table.resumed()) == ("gabong", 2, SCORES)


# Two copies of Hagefyr on one home


def test_a_game_is_resumed_while_another_copy_plays_a_later_one():
    gabong().type(*ROUND).party.close()
    playing = Table("4S").type("ned på ni")
    offered = Table(game=None).lobby["unfinished"]
    assert [(each["game"], each["in_use"]) for each in offered] == [("gabong", False), ("hageleik", True)]
    assert (match(Table(game="resume")), playing["deck"]) == (("gabong", 2, SCORES), 35)


def test_they_keep_each_other_s_guests_and_house_rules():
    settings.update(rules={"gabong": {"rounds": 3}})
    one, other = Table(game=None), Table(game=None)
    one.send("start", game="gabong", players=list(THREE), rules={"rounds": 7})
    other.send("start", game="hageleik", players=["Kari", "Per", "Sara"])
    one.type("Åse blir med")
    assert set(settings.load().guests) == {*THREE, "Kari", "Per", "Sara", "Åse"}
    assert settings.load().rules["gabong"]["rounds"] == 7
