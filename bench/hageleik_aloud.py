"""A whole Hageleik, every move and number spoken, through `hagefyr play --audio`.

A table answers what the laptop does, and says it again when it isn't heard. So the game is first played against the
real recognizer while it is recorded, and the recording is then given to the real command, which must reach game over.
The speech is synthetic (Piper, not eSpeak), in a quiet room.

python -m bench.hageleik_aloud [--lang nn] [--seed 1]
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import soundfile

from models.material import synthetic
from models.material.corpus import RATE
from voice.dialog import catalogue
from voice.dialog.base import Dialog
from voice.dialog.setup import Setup
from voice.games.cards import parse_card
from voice.hearing.recognizers import Recognizer
from voice.language.language import Language
from voice.live.from_file import listen_to
from voice.party import Party
from voice.party.session import new_session
from voice.storage.settings import Settings
from voice.system.errors import to_stderr

PLAYERS = ("Ola", "Ingrid", "Nils")
PAUSE_SECONDS = {"move": 2.5, "number": 1.0, "answer": 1.5}
ROOM_LEVEL = 0.001
MOST_TRIES = 12


class SpeakingTable:
    """A recording that is made as it is listened to."""

    def __init__(self, dialog: Dialog, file: soundfile.SoundFile, seed: int) -> None:
        self.tally: Counter[tuple[str, str]] = Counter()
        self._dialog = dialog
        self._file = file
        self._chance = random.Random(seed)
        self._room = np.random.default_rng(seed)

    def blocks(self, size: int) -> Iterator[np.ndarray]:
        tries = 0
        yield from self._sound(np.zeros(RATE), size)
        while (before := self._dialog.state())["phase"] != "over":
            if tries == MOST_TRIES:
                raise SystemExit(f"nothing was heard in {MOST_TRIES} tries")
            kind, line, meant = next_line(before, self._dialog.language, self._chance)
            voice = synthetic.VOICES[tries % len(synthetic.VOICES)]
            speech = synthetic.speak(line, before["lang"], voice, take=tries // len(synthetic.VOICES))
            yield from self._sound(np.concatenate([speech, np.zeros(int(PAUSE_SECONDS[kind] * RATE))]), size)
            after = self._dialog.state()
            moved = after["version"] != before["version"]
            self.tally[kind, "missed" if not moved else "right" if _as_meant(meant, before, after) else "wrong"] += 1
            tries = 0 if moved else tries + 1

    def _sound(self, samples: np.ndarray, size: int) -> Iterator[np.ndarray]:
        padded = np.pad(samples, (0, -len(samples) % size))
        sound = (padded + self._room.normal(0, ROOM_LEVEL, len(padded))).astype(np.float32)
        self._file.write(sound)
        yield from sound.reshape(-1, size)


def next_line(state: dict[str, Any], language: Language, chance: random.Random) -> tuple[str, str, Any]:
    """Its kind, its words and what it means."""
    word = language.word
    if state["question"]:
        return "answer", word("drill", "yes"), None
    if state["phase"] == "drink":
        number = state["drinking"][0]["counted"] + 1
        return "number", word("number", number), number
    if state["phase"] != "guess":  # after a command that was never said
        return "answer", state["can_say"][0]["text"], None
    ranks = [parse_card(pile["top"]).rank for row in state["grid"] for pile in row]
    rank = max(chance.choices(ranks, k=3), key=lambda rank: abs(rank - 7))
    direction = "up" if rank < 7 else "down"
    return "move", f"{word('direction', direction)} på {word('rank', rank)}", (direction, rank)


def _as_meant(meant: Any, before: dict[str, Any], after: dict[str, Any]) -> bool:
    if isinstance(meant, int):
        if meant == before["drinking"][0]["to"]:
            return not after["drinking"]
        return bool(after["drinking"]) and after["drinking"][0]["counted"] == meant
    if meant is None:
        return True
    last = after["last"]
    if last is None or last == before["last"]:
        return False
    return meant == (last["direction"], parse_card(before["grid"][last["row"] - 1][last["column"] - 1]["top"]).rank)


def record(path: Path, lang: str, seed: int) -> Counter[tuple[str, str]]:
    listener = Recognizer.choose(None, None).open(to_stderr)
    session = new_session(catalogue.checked(Setup("hageleik", PLAYERS, lang, seed=seed)), ())
    party = Party(Settings(lang=lang), float)
    party.enter(session)
    with soundfile.SoundFile(path, "w", RATE, 1, "FLOAT") as file:
        table = SpeakingTable(session.dialog, file, seed)
        party.run_recording(partial(listen_to, table, listener), listener.learn)
    party.close()
    return table.tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", choices=("nn", "nb", "sv"), default="nn")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.wav")
        os.environ["HAGEFYR_HOME"] = str(Path(folder, "recording"))
        tally = record(path, arguments.lang, arguments.seed)
        for kind in PAUSE_SECONDS:
            print(f"{kind}s said:", ", ".join(f"{tally[kind, how]} {how}" for how in ("right", "missed", "wrong")))
        os.environ["HAGEFYR_HOME"] = str(Path(folder, "playing"))
        command = [sys.executable, "-m", "voice", "play", "hageleik", "--players", ",".join(PLAYERS)]
        command += ["--lang", arguments.lang, "--seed", str(arguments.seed), "--audio", str(path)]
        output = subprocess.run([*command, "--no-screen", "--events", "-"], stdout=subprocess.PIPE, check=True).stdout
    state = [event for event in map(json.loads, output.splitlines()) if event["type"] == "state"][-1]
    print(f"--audio ended in phase {state['phase']!r} after {state['at'] / 60:.1f} minutes of synthetic speech")
    sys.exit(state["phase"] != "over")


if __name__ == "__main__":
    main()
