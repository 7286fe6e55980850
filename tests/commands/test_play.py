"""`play`, `count` and `resume` as a script drives them."""

import json
import signal
import subprocess
import sys

import pytest

from bench import kills
from voice import cli
from voice.commands.hear import hear
from voice.system.errors import UserError

QUIET = ["--typed", "--mute", "--no-screen"]
PLAY = ["play", "hageleik", "--players", "Ola,Ingrid,Nils", "--lang", "nn"]


def hagefyr(*arguments, text="", python=()):
    command = [sys.executable, *python, "-m", "voice", *arguments]
    return subprocess.run(command, input=text.encode(), capture_output=True, timeout=120)


def states(output):
    return [event for event in map(json.loads, output.splitlines()) if event["type"] == "state"]


def test_typed_play_and_resume(tmp_path):
    (tmp_path / "deck").write_text("KS 7H 2C 9D AS QD 5C KH 3S 4H 6D 8C 10S 7C 2D 3D 4S")
    lines = "skål\n\nopp på ni\nein\n"
    done = hagefyr(*PLAY, *QUIET, "--deck", tmp_path / "deck", "--events", "-", text=lines, python=["-X", "importtime"])
    assert done.returncode == 0 and len(states(done.stdout)) == 5
    assert not [heavy for heavy in (b"numpy", b"onnxruntime", b"uvicorn", b" rich") if heavy in done.stderr]
    resumed = hagefyr("resume", *QUIET, "--events", tmp_path / "events", text="to")
    first, last = states((tmp_path / "events").read_bytes())
    assert first["drinking"] == [{"drinker": "Ola", "to": 2, "counted": 1, "counter": "Nils"}]
    assert (last["phase"], resumed.stderr) == ("guess", b"") and b"Ingrid." in resumed.stdout


def test_any_game_in_the_catalogue_can_be_played():
    listing = "from voice.dialog.catalogue import GAMES; GAMES['garden'] = GAMES['gabong']"
    program = f"{listing}; import runpy; runpy.run_module('voice', run_name='__main__')"
    command = [sys.executable, "-c", program, "play", "garden", *PLAY[2:], *QUIET, "--events", "-"]
    done = subprocess.run(command, input=b"", capture_output=True, timeout=120)
    assert (done.returncode, states(done.stdout)[0]["game"]) == (0, "garden")


def test_quitting_asks_and_reads_no_further():
    arguments = ["count", "--players", " Ola, ,Kari,Nils ", "--drinker", "kari", "--to", "3", *QUIET, "--events", "-"]
    done = hagefyr(*arguments, text="Hagefyr, avslutt\nja\nein\n")
    assert done.returncode == 0 and [state["drinking"][0]["counted"] for state in states(done.stdout)] == [0, 0, 0]


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_ends_quietly_with_the_game_saved():
    command = [sys.executable, "-m", "voice", *PLAY, "--typed", "--mute", "--port", "0", "--events", "-"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, **pipes, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as process:
        next(line for line in process.stdout if b'"state"' in line)
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130 and b"Traceback" not in process.stderr.read()
    assert hagefyr("resume", *QUIET).returncode == 0


@pytest.mark.skipif(sys.platform != "linux", reason="needs a POSIX shell and /dev/full")
@pytest.mark.parametrize(
    ("arguments", "redirection", "status", "lines"),
    [
        ([*PLAY, *QUIET, "--events", "-"], ">&-", 2, 1),
        (["models", "list"], ">/dev/full", 2, 1),
        ([*PLAY, *QUIET], "<&- >&- 2>&-", 0, 0),
        (["play", "poker"], "2>&-", 2, 0),
    ],
)
def test_a_closed_or_full_stream_is_no_traceback(arguments, redirection, status, lines):
    command = ["sh", "-c", f'"$@" {redirection}', "sh", sys.executable, "-m", "voice", *arguments]
    done = subprocess.run(command, input=b"", capture_output=True, timeout=120)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (status, b"", lines)


def test_hear_refuses_a_closed_standard_output(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    with pytest.raises(UserError, match="standard output, which is closed"):
        hear(["a.wav"], context="count")


def test_a_word_file_that_is_not_read_is_named(home):
    (home / "grammars" / "no").mkdir(parents=True)
    (home / "grammars" / "no" / "ord.yaml").touch()
    done = hagefyr(*PLAY, *QUIET)
    assert done.returncode == 0 and b"ord.yaml' is not read" in done.stderr


def test_kills_lose_no_step_that_was_shown(home):
    result = kills.run(5, home)
    assert result.lost == 0 and result.steps_shown > 10


@pytest.mark.parametrize(
    ("arguments", "parts"),
    [
        (["play", "hageleik", "--players", "Ola,Kari"], ["'Ola,Kari'", "3"]),
        (["play", "hageleik", "--players", "Åse,Kari,åSE"], ["'åSE'"]),
        (["play", "hageleik", "--players", ",".join(f"P{n}" for n in range(41))], ["41", "40"]),
        (["play", "gabong", "--players", ",".join(f"P{n}" for n in range(21))], ["21", "20"]),
        (["play", "hageleik", "--players", f"A,B,{'C' * 5000}"], ["'CCC", "60"]),
        (["play", "hageleik"], ["--players", "3"]),
        (["play", "poker"], ["'poker'"]),
        ([*PLAY, "--lang", "de"], ["'de'"]),
        ([*PLAY, "--rule", "decks=4"], ["'4'", "1, 2, 3"]),
        ([*PLAY, "--rule", "joker=on"], ["'joker'"]),
        ([*PLAY, "--rule", "decks"], ["'decks'"]),
        ([*PLAY, "--cards", "marked"], ["'marked'", "real or dealt"]),
        ([*PLAY, "--cards", "real", "--deck", "deck.txt"], ["'deck.txt'", "--cards dealt"]),
        ([*PLAY, "--seed", "many"], ["'many'"]),
        ([*PLAY, "--port=70000"], ["'70000'", "65535"]),
        ([*PLAY, "--deck", "no such\nfile"], ["no such"]),
        ([*PLAY, "--events", "no/such/folder"], ["'no/such/folder'"]),
        ([*PLAY, "--audio", "a.wav"], ["'a.wav'"]),
        ([*PLAY, "--recognizer", "ears"], ["'ears'"]),
        ([*PLAY, "--loud"], ["--loud"]),
        (["count", "--players", "A,B,C", "--drinker", "D", "--to", "3"], ["'D'"]),
        (["count", "--players", "A,B,C", "--drinker", "A", "--to", "157"], ["'157'", "156"]),
        (["count", "--players", "A,B,C", "--drinker", "A"], ["--to"]),
        (["resume"], ["no unfinished game"]),
        (["dance"], ["'dance'"]),
    ],
)
def test_a_wrong_call_exits_2_with_one_line(monkeypatch, capsys, home, arguments, parts):
    monkeypatch.setattr(sys, "argv", ["hagefyr", *arguments, *QUIET])
    status = cli.run()
    out, error = capsys.readouterr()
    assert (status, out, error.count("\n")) == (2, "", 1) and all(part in error for part in parts)
    assert not home.exists()
