"""--record, and its replay."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import soundfile

from tests.fakes import RATE, SAYABLE, Beeps, tone, wait_until
from tests.live.test_ear import Room
from tests.table import Table
from voice import cli
from voice.audio import files
from voice.audio.resampling import resample
from voice.audio.timeline import Playback
from voice.commands.recording import recorded_home
from voice.hearing.recognizers import Recognizer
from voice.live import ear as ear_module
from voice.live.replay import Replay
from voice.ports.sayable import Heard
from voice.recording import notes, recorder
from voice.recording.recorder import Recorder
from voice.speaking import espeak
from voice.storage import saves
from voice.system.errors import UserError

LINE = resample(*espeak.speak("Fire! Ingrid drikk.", "nn"))[: RATE * 14 // 10]
NOISE = np.random.default_rng(0).uniform(-0.3, 0.3, 3 * RATE).astype(np.float32)
TABLE = ["--players", "Ola,Ingrid,Nils", "--lang", "nn"]


def started(folder, reports=None):
    opened = Recorder(folder, has_sound=True)
    opened.start(notes.Header(1, "nn", True), (reports if reports is not None else []).append)
    return opened


def replayed(folder):
    sound = folder / "sound.flac"
    replay = Replay(files.Recording(sound), notes.beside(sound), Beeps(), None)
    return [one.start for one in replay.reports(lambda: SAYABLE, pytest.fail) if isinstance(one, Heard)]


def test_a_replay_hears_what_the_ear_did_and_neither_our_voice_nor_a_closed_microphone(tmp_path, monkeypatch):
    monkeypatch.setattr(ear_module, "_REPORT_SECONDS", 0.005)
    kept = started(tmp_path)
    playback, loaded = Playback(watcher=kept.played), []
    here = Room(lambda: wait_until(lambda: loaded) and Beeps(), playback, kept)
    unheard = here.beep()  # while the model loads
    loaded.append(True)
    here.ready().beep()
    playback.began(here.clock.now + 0.1, np.tile(LINE, 2)).cut(len(LINE) / RATE)
    here.play(np.pad(LINE, (RATE * 3 // 10, RATE)))
    here.ear.set_open(False)
    here.play(tone(0.4, level=0.001))
    private = here.beep()
    here.ear.set_open(True)
    here.beep()
    here.play(tone(0.6, level=0.001))
    live = here.heard(2)
    here.ear.close()
    kept.close()
    assert replayed(tmp_path) == pytest.approx(live, abs=0.11) and len(live) == 2
    sound = files.read(tmp_path / "sound.flac")
    assert sound[round(unheard * RATE) :][: RATE // 4].max() > 0.25
    assert not sound[round(private * RATE) :][: RATE // 4].any()


def test_what_a_slow_laptop_recognized_too_late_is_not_obeyed_in_the_replay_either(tmp_path, monkeypatch):
    monkeypatch.setattr(ear_module, "_REPORT_SECONDS", 0.005)
    kept = started(tmp_path)
    here = Room(Beeps, Playback(), kept).ready()
    with monkeypatch.context() as slow:
        slow.setattr(ear_module, "STALE_SECONDS", -1)
        here.beep()
        here.play(tone(0.6, level=0.001))
        wait_until(lambda: b"stale" in (tmp_path / notes.NOTES).read_bytes())
    here.beep()
    here.play(tone(0.6, level=0.001))
    live = here.heard(1)
    here.ear.close()
    kept.close()
    assert replayed(tmp_path) == pytest.approx(live, abs=0.11)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits")
@pytest.mark.parametrize(
    ("before", "after", "seconds"),
    [
        ("", "kept.do(lambda: os.kill(os.getpid(), 9)); kept.close()", 2.75),
        ("resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))", "kept.close()", 1.25),
    ],
    ids=["killed", "full disk"],
)
def test_what_was_written_before_the_end_is_a_whole_recording(tmp_path, before, after, seconds):
    script = f"""
import os, pathlib, resource, types, tests.recording.test_record as test
{before}
kept = test.started(pathlib.Path({str(tmp_path)!r}), types.SimpleNamespace(append=print))
for start in range(0, len(test.NOISE), 512):
    kept.sound(start, test.NOISE[start : start + 512])
{after}"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=Path(__file__).parents[2])
    assert done.stderr == "" and done.stdout.count("recording_failed") == bool(before)
    for sound in (files.read(tmp_path / "sound.flac"), soundfile.read(tmp_path / "sound.flac")[0]):
        assert len(sound) >= seconds * RATE and np.allclose(sound, NOISE[: len(sound)], atol=1e-4)
    assert notes.beside(tmp_path / "sound.flac").header.seed == 1


def test_it_stops_while_the_saved_game_still_has_room(tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=recorder.KEPT_FREE_BYTES - 1))
    kept = started(tmp_path, reports := [])
    kept.sound(0, NOISE)
    kept.sound(len(NOISE), NOISE)
    kept.close()
    assert [(one.key, one.cleared) for one in reports] == [
        ("recording", False),
        ("recording", True),
        ("recording_failed", False),
    ]
    assert len(files.read(tmp_path / "sound.flac")) == len(NOISE)


def test_an_earlier_recording_is_moved_aside_and_other_files_are_left(tmp_path):
    (tmp_path / "holiday.jpg").touch()
    for seconds in (1, 2, 3):
        kept = started(tmp_path)
        kept.sound(0, NOISE[: seconds * RATE])
        kept.close()
    for folder, seconds in (("earlier-1", 1), ("earlier-2", 2), (".", 3)):
        assert len(files.read(tmp_path / folder / "sound.flac")) == seconds * RATE
        assert notes.beside(tmp_path / folder / "sound.flac")
    with pytest.raises(UserError, match="holiday.jpg"):
        started(tmp_path / "holiday.jpg")


@pytest.fixture
def hagefyr(monkeypatch, tmp_path):
    """Runs the command, with each beep heard as the number that is due. Gives the events without their times."""

    class Counting(Beeps):
        def finish(self, sayable):
            due = next((each.number for each in sayable.options if each.number and each.expectancy == "due"), None)
            return [
                Heard(one.start, one.end, "count", ["ein", "to", "tre"][due - 1], due, version=sayable.version)
                for one in super().finish(sayable)
                if due
            ]

    monkeypatch.setattr(Recognizer, "open", lambda *_: Counting())
    monkeypatch.chdir(tmp_path)
    soundfile.write("beeps.wav", np.tile(np.pad(tone(0.3, 44_100), 44_100), 2), 44_100)

    def run(*arguments, status=0):
        monkeypatch.setattr(sys, "argv", ["hagefyr", *map(str, arguments), "--no-screen", "--events", "events"])
        assert cli.run() == status
        return [] if status else [json.loads(line) for line in Path("events").read_bytes().splitlines()]

    return run


def test_a_recording_without_a_seed_deals_the_same_cards_again(hagefyr, capsys):
    first = hagefyr("play", "hageleik", *TABLE, "--audio", "beeps.wav", "--record", "kept")
    assert Path("kept/events.jsonl").read_bytes() == Path("events").read_bytes()
    assert "recording in 'kept'" in capsys.readouterr().err
    assert hagefyr("play", "hageleik", *TABLE, "--audio", "kept/sound.flac") == first
    assert hagefyr("--audio", "kept/sound.flac") == first
    assert hagefyr("play", "hageleik", *TABLE, "--audio", "beeps.wav") != first


def test_a_resumed_game_replays_from_where_it_stood_and_leaves_the_home_folder_alone(hagefyr, home):
    hagefyr("count", *TABLE, "--drinker", "Ola", "--to", 3, "--audio", "beeps.wav")
    first = hagefyr("resume", "--audio", "beeps.wav", "--record", "kept")
    assert [event["text"] for event in first if event["type"] == "heard"] == ["tre"]
    files = {path: path.read_bytes() for path in home.rglob("*.*l")}
    assert hagefyr("resume", "--audio", "kept/sound.flac") == first
    assert {path: path.read_bytes() for path in home.rglob("*.*l")} == files


def test_a_replay_begins_in_its_own_game_and_has_the_others_as_old_as_they_were(hagefyr, home):
    Table(game="gabong", grid="").type("Ola er ute", "30 poeng", "20 poeng").party.close()
    (match,) = (home / "games").glob("*.jsonl")
    os.utime(match, (time.time() - 3600,) * 2)
    first = hagefyr("play", "hageleik", *TABLE, "--audio", "beeps.wav", "--record", "kept")
    shutil.copytree("kept", "mailed", copy_function=shutil.copyfile)
    assert hagefyr("--audio", "mailed/sound.flac") == first
    with recorded_home(Path("mailed/sound.flac")):
        kept = next(saves.unfinished())
    assert kept.setup.game == "gabong" and time.time() - kept.at == pytest.approx(3600, abs=300)


def test_a_recording_that_kept_only_its_own_game_still_begins_in_it(hagefyr):
    first = hagefyr("play", "hageleik", *TABLE, "--audio", "beeps.wav", "--record", "kept")
    Path("kept/replay/home/games.json").unlink()
    assert hagefyr("--audio", "kept/sound.flac") == first


def test_the_first_format_replays_with_its_set_up_screen_and_keys(hagefyr):
    Path("kept/replay").mkdir(parents=True)
    shutil.copy(Path(__file__).parent / "samples" / "notes-1.jsonl", "kept/replay/notes.jsonl")
    shutil.copy("beeps.wav", "kept/sound.flac")
    soundfile.write("kept/replay/voice.flac", LINE, RATE)
    events = hagefyr("--audio", "kept/sound.flac", "--record", "again")
    assert [event["text"] for event in events if event["type"] == "heard"] == ["Ola drikk til tre", "ein", "to"]
    assert hagefyr("--audio", "again/sound.flac") == events


def test_a_recording_is_never_made_over_its_own_source(hagefyr, capsys):
    hagefyr("count", *TABLE, "--audio", "beeps.wav", "--record", "kept")
    hagefyr("count", *TABLE, "--audio", "kept/sound.flac", "--record", "./kept", status=2)
    assert f"'{Path('kept/sound.flac')}'" in capsys.readouterr().err and not Path("kept/earlier-1").exists()


@pytest.mark.parametrize(("text", "cause"), [('{"version": 2}\n', "newer"), ("", "move it away"), ("[]\n", "move it")])
def test_notes_that_cannot_be_read_get_one_line(tmp_path, text, cause):
    (tmp_path / "replay").mkdir()
    (tmp_path / notes.NOTES).write_text(text)
    with pytest.raises(UserError, match=cause):
        notes.beside(tmp_path / "sound.flac")
