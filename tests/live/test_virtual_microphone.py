"""The real command, with a private PulseAudio whose microphone hears its speaker, as in a room."""

import json
import re
import signal
import subprocess
import time

import numpy as np
import pytest
import soundfile

from models.material import synthetic
from tests.fakes import HAGEFYR, wait_until
from tests.room import open_room

GRID = "KS 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH AH 2D 3D 4D"


@pytest.fixture
def room(need):
    with open_room(need) as opened:
        yield opened


@pytest.fixture
def number(speech):
    return lambda value: soundfile.read(speech / "asterisk-sv" / f"digits_{value}.flac")[0]


def test_it_hears_a_move_deals_speaks_follows_a_count_and_does_not_obey_itself(room, number, installed):
    installed(synthetic.TRAINING_VOICES[0])
    takes = [synthetic.steady("Ner på kungen", "sv", speed) for speed in (0.9, 0.8, 1.0)]
    (room.folder / "deck").write_text(f"{GRID} KH")  # the same rank again loses, with a short count
    room.start("play", "hageleik", "--deck", room.folder / "deck", "--record", room.folder / "kept")
    room.say_until_heard(*takes)
    (drinking,) = wait_until(lambda: room.events("state")[-1]["drinking"])
    assert room.events("state")[-1]["grid"][0][0] == {"top": "KH", "size": 2}
    wait_until(lambda: len(room.events("said")) >= 3)

    recorder = ["parecord", "--raw", "--format=s16le", "--latency-msec=100"]
    with subprocess.Popen(recorder, env=room.environment, stdout=subprocess.PIPE) as recording:
        spoken = np.frombuffer(recording.stdout.read(44_100 * 4 * 6), "<i2")  # six seconds: all of the announcement
        recording.kill()
    assert np.abs(spoken).max() > 5000, "the announcement must have been in the room"
    assert [event["intent"] for event in room.events("heard")] == ["guess"]

    for value in range(1, drinking["to"] + 1):
        assert room.events("state")[-1]["drinking"][0]["counted"] == value - 1
        room.say_until_heard(number(value))
        wait_until(lambda: room.events("state")[-1]["at"] >= room.events("heard")[-1]["at"])
    wait_until(lambda: room.events("state")[-1]["phase"] == "guess")
    assert [event["intent"] for event in room.events("heard")] == ["guess"] + ["count"] * drinking["to"]

    room.interrupt()
    kept = [json.loads(line) for line in (room.folder / "kept" / "events.jsonl").read_bytes().splitlines()]
    assert [event for event in kept if event["type"] == "heard"] == room.events("heard")
    again = room.run(*HAGEFYR, "--audio", room.folder / "kept" / "sound.flac", "--no-screen", "--events", "-")
    replayed = [json.loads(line) for line in again.stdout.splitlines()]
    assert [event["text"] for event in replayed if event["type"] == "heard"] == [
        event["text"] for event in room.events("heard")
    ]
    assert [event["grid"] for event in replayed if event["type"] == "state"][-1] == room.events("state")[-1]["grid"]


@pytest.mark.parametrize("seconds", [0.2, 0.5])
def test_ctrl_c_while_the_model_loads_ends_quietly(room, seconds):
    room.start("play", "hageleik")
    wait_until(lambda: room.events("state"))
    time.sleep(seconds)
    room.interrupt()


def test_a_stall_of_the_whole_program_prints_no_complaint_from_alsa(room, number):
    room.start("count", "--drinker", "Ola", "--to", "2")
    room.say_until_heard(number(1))
    room.game.send_signal(signal.SIGSTOP)
    time.sleep(1)  # far longer than the speaker's buffer
    room.game.send_signal(signal.SIGCONT)
    room.say_until_heard(number(2))
    room.interrupt()


def test_the_count_goes_on_after_the_microphone_has_been_away(room, number):
    room.start("count", "--drinker", "Ola", "--to", "4")
    room.say_until_heard(number(1))
    room.unplug()
    wait_until(lambda: "microphone has stopped" in room.errors())
    room.plug_in()

    def is_over_after_saying_four():
        """The microphone may come back in mid-word, and half a word may be heard as another."""
        room.say(number(4))  # this speaker's "två" is barely heard once the count has stalled
        time.sleep(2)
        return room.events("state")[-1]["phase"] == "over"

    wait_until(is_over_after_saying_four, seconds=120)
    assert "Traceback" not in room.errors()


def test_the_doctor_gives_a_late_speakers_delay(room):
    room.run("pactl", "load-module", "module-null-sink", "sink_name=airplay", "norewinds=1")
    loop = ("source=airplay.monitor", "sink=room", "latency_msec=2000", "adjust_time=0")
    room.run("pactl", "load-module", "module-loopback", *loop)
    room.run("pactl", "set-default-sink", "airplay")
    result = room.run(*HAGEFYR, "doctor")
    late = re.search(r"is late: the voice comes back after ([\d.]+) s", result.stdout)
    assert result.returncode == 0 and late and 1.8 < float(late[1]) < 3, result.stdout
