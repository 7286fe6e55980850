"""A whole Hageleik through a virtual microphone, in real time, while a neighbour talks 12 dB under the players.

All of them are in a recorded room that was not trained on: of those, the one of middling reverberation.
Numbers to 20 and the neighbour are recordings of people. The other lines are synthetic, since nobody has recorded them.
A player who gets no answer says it again. It needs PulseAudio, and takes about 20 minutes, or 5 with real cards.

python -m bench.hageleik_live [--cards real] [--seed 1] [--command PATH_TO_HAGEFYR]
"""

import argparse
import functools
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import numpy as np
import soundfile

from bench.hageleik_aloud import MOST_TRIES, PLAYERS, next_line
from bench.hearing.material import Said, fluent, recorded_numbers
from models.material import acoustics, synthetic
from models.material.corpus import RATE
from voice.language.language import Language

_LANG, _NEIGHBOUR_DB, _NEIGHBOUR_MINUTES = "nb", 12, 25
_PATIENCE = {"number": 1.2, "move": 3.5, "answer": 2.0}  # seconds, before it is said again
_SECONDS_A_LETTER = 0.075  # of the laptop's speech, which a table lets finish
_REAL_TURNS = 30
_RINGING = RATE // 3
Event = dict[str, Any]


@functools.cache
def _response() -> np.ndarray:
    def late_share(response: np.ndarray) -> float:
        return float((response[RATE // 20 :] ** 2).sum() / (response**2).sum())

    rooms = sorted(acoustics.rooms("score"), key=late_share)
    return rooms[len(rooms) // 2]


class Room:
    """A private sound server whose microphone hears its speaker, and a game that listens there."""

    def __init__(self, folder: Path, running: ExitStack) -> None:
        self._folder, self._running, self._read = folder, running, 0
        self._environment = {name: value for name, value in os.environ.items() if not name.startswith("PULSE_")}
        self._environment |= dict.fromkeys(("XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "HAGEFYR_HOME"), str(folder))
        self.state: Event = {}
        self.quiet_at = 0.0
        self.start(
            "pulseaudio",
            "-n",
            "--exit-idle-time=-1",
            "--log-level=0",
            "-L",
            "module-native-protocol-unix",
            "-L",
            "module-null-sink sink_name=room norewinds=1",
        )
        while self.start("pactl", "set-default-source", "room.monitor").wait():
            time.sleep(0.5)
        (folder / "events").touch()

    def start(self, *command: str) -> subprocess.Popen[bytes]:
        process = subprocess.Popen(command, env=self._environment, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL)
        self._running.callback(process.wait)
        self._running.callback(process.terminate)
        return process

    def play(self, samples: np.ndarray, name: str = "said") -> subprocess.Popen[bytes]:
        echoing = acoustics.convolved(np.pad(samples, (0, _RINGING)), _response())
        soundfile.write(file := self._folder / f"{name}.wav", echoing, RATE)
        return self.start("paplay", "--latency-msec=60", str(file))

    def catch_up(self) -> Event:
        time.sleep(0.05)
        with (self._folder / "events").open("rb") as file:
            file.seek(self._read)
            lines = [line for line in file if line.endswith(b"\n")]
        self._read += sum(map(len, lines))
        for event in map(json.loads, lines):
            if event["type"] == "state":
                self.state = event
            elif event["type"] == "said":
                self.quiet_at = max(self.quiet_at, time.monotonic()) + _SECONDS_A_LETTER * len(event["text"]) + 0.4
        return self.state


def _real_lines(chance: random.Random) -> Iterator[str]:
    word = Language(_LANG, "hageleik").word
    for turn in range(1, _REAL_TURNS + 1):
        result = "likt" if turn % 12 == 0 else "bom" if turn % 3 == 0 else "riktig"
        yield result if result == "riktig" else f"{result}, {word('number', chance.randint(2, 9))}"
    while True:
        yield "leken er slutt"


def _table(state: Event) -> list[Any]:
    """What a line should change."""
    return [state.get(field) for field in ("phase", "turn", "deck", "drinking", "question")]


def play(room: Room, is_real: bool, chance: random.Random) -> Counter[tuple[str, str]]:
    tally: Counter[tuple[str, str]] = Counter()
    language, real_lines, tries = Language(_LANG, "hageleik"), _real_lines(chance), 0
    result, guesser = next(real_lines), None
    while (before := room.catch_up()).get("phase") != "over":
        if not before or time.monotonic() < room.quiet_at:
            continue
        if tries == MOST_TRIES:
            raise SystemExit(f"nothing was heard in {MOST_TRIES} tries, in {before}")
        if is_real and not before["question"] and before["phase"] != "drink":
            guesser = before["turn"] if before["phase"] == "guess" else guesser
            others = [name for name in PLAYERS if name != guesser]
            kind, line, meant = (
                ("answer", " og ".join(others), None) if before["phase"] == "choose" else ("move", result, None)
            )
        elif len(before["drinking"]) > 1 and not before["question"]:
            kind, line, meant = "answer", "ferdig telt", None
        else:
            kind, line, meant = next_line(before, language, chance)
        if kind == "number" and meant <= len(recorded_numbers(_LANG)):
            speech = recorded_numbers(_LANG)[meant - 1].samples
        else:
            voice = synthetic.TRAINING_VOICES[tries % 2]
            speech = fluent(Said(line, _LANG, synthetic.speak(line, _LANG, voice, take=tries // 2))).samples
        room.play(speech).wait()
        given_up = time.monotonic() + _PATIENCE[kind]
        while not (moved := _table(room.catch_up()) != _table(before)) and time.monotonic() < given_up:
            pass
        tally[kind, "again" if tries else "first"] += 1
        print(f"{line}: {'taken' if moved else 'missed'}", file=sys.stderr, flush=True)
        tries = 0 if moved else tries + 1
        result = next(real_lines) if moved and line == result else result
        room.quiet_at = max(room.quiet_at, time.monotonic() + 0.2)
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--cards", choices=("dealt", "real"), default="dealt")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--command", default=str(Path(sys.executable).with_name("hagefyr")))
    given = parser.parse_args()
    talk = acoustics.babble("score", _NEIGHBOUR_MINUTES * 60 * RATE, np.random.default_rng(given.seed), talkers=1)
    with tempfile.TemporaryDirectory() as folder, ExitStack() as running:
        room, began = Room(Path(folder), running), time.monotonic()
        room.play(talk * 10 ** (-_NEIGHBOUR_DB / 20), "neighbour")
        options = {"players": ",".join(PLAYERS), "lang": _LANG, "cards": given.cards, "seed": given.seed}
        options["events"] = Path(folder, "events")
        room.start(
            given.command, "play", "hageleik", "--no-screen", *(f"--{name}={value}" for name, value in options.items())
        )
        room.quiet_at = began + 10  # for the model to load
        tally = play(room, given.cards == "real", random.Random(given.seed))
    print(f"Game over after {(time.monotonic() - began) / 60:.1f} minutes, with no key touched")
    for kind in _PATIENCE:
        print(f"{kind}s: {tally[kind, 'first']} said, and {tally[kind, 'again']} repeats")


if __name__ == "__main__":
    main()
