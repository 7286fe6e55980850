"""A spoken round of each Gabong mode, through `hagefyr play --audio`.

A table repeats what was missed and undoes what was misheard. So a script is first spoken to the real recognizer while
it is recorded, and the recording is then given to the real command, which must end where the typed script does.
The speech is synthetic (Piper, not eSpeak), in a quiet room.

python -m bench.gabong_aloud [--lang nn] [--cards dealt]
"""

import argparse
import itertools
import json
import os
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
from voice.hearing.listener import Listener
from voice.hearing.recognizers import Recognizer
from voice.language.text import folded_words
from voice.live.from_file import listen_to
from voice.party import Party
from voice.party.session import new_session
from voice.storage.settings import Settings
from voice.system.errors import to_stderr

PLAYERS = ("Ola", "Ingrid", "Sara")
PAUSE_SECONDS = 2.5
ROOM_LEVEL = 0.001
MOST_UTTERANCES = 60

# Sara's five of hearts is a cheat, and Ingrid is left with a four and a five when Ola lays his nine.
DECK = "8C 6H 5H  9D 6S KS  KH QD KC  JS 4C JC  7S 5S 10C  9H"
SCRIPTS = {
    "real": {
        "nn": "Gabong! | Sara | To toarar og ein femmar | Fem og tjue poeng",
        "nb": "Gabong! | Sara | To toere og en femmer | Tjuefem poeng",
        "sv": "Gabong! | Sara | Två tvåor och en femma | Tjugofem poäng",
    },
    "dealt": {
        "nn": "To seksarar | Hjarter fem | Juks! | Ingrid | Kløver åtte, eg vil ha ruter | Ruter dame | Trekk | Pass"
        " | Ruter ni | Gabong!",
        "nb": "To seksere | Hjerter fem | Juks! | Ingrid | Kløver åtte, jeg vil ha ruter | Ruter dame | Trekk | Pass"
        " | Ruter ni | Gabong!",
        "sv": "Två sexor | Hjärter fem | Fusk! | Ingrid | Klöver åtta, jag vill ha ruter | Ruter dam | Dra | Pass"
        " | Ruter nio | Gabong!",
    },
}
YES = "Ja"
UNDO = {"nn": "Angre", "nb": "Angre", "sv": "Ångra"}


def position(state: dict[str, Any]) -> list[Any]:
    """Where the script has come. Dealt scores are left out, since an undo changes which cards are drawn."""
    own = ("out", "hands", "scores") if state["cards"] == "real" else ("top", "suit", "hand_sizes")
    return [state[field] for field in ("phase", "turn", "asking", *own)]


class SpeakingTable:
    """A recording that is made as it is listened to."""

    def __init__(self, dialog: Dialog, file: soundfile.SoundFile, lines: list[str], route: list[list[Any]]) -> None:
        self.said: Counter[str] = Counter()
        self.heard: list[tuple[str, list[str]]] = []  # each utterance, and the commands that were taken from it
        self._dialog, self._file, self._lines, self._route = dialog, file, lines, route

    def note(self, event: dict[str, Any]) -> None:
        if event["type"] == "heard":
            self.heard[-1][1].append(event["text"])

    def mishearings(self) -> Counter[str]:
        """Another wording of the same command is listed too: "hjerter" for "hjarter"."""
        return Counter(
            f"{line} -> {' + '.join(taken) or 'nothing'}"
            for line, taken in self.heard
            if list(map(folded_words, taken)) != [folded_words(line)]
        )

    def blocks(self, size: int) -> Iterator[np.ndarray]:
        room = np.random.default_rng(0)
        while position(state := self._dialog.state()) != self._route[-1] and self.said.total() < MOST_UTTERANCES:
            line = self._next_line(state)
            take, voice = divmod(self.said[line], len(synthetic.VOICES))
            self.said[line] += 1
            self.heard.append((line, []))
            speech = synthetic.speak(line, state["lang"], synthetic.VOICES[voice], take)
            pause = int(PAUSE_SECONDS * RATE)
            sound = np.pad(speech, (size, pause + -(len(speech) + pause) % size))
            sound = (sound + room.normal(0, ROOM_LEVEL, len(sound))).astype(np.float32)
            self._file.write(sound)
            yield from sound.reshape(-1, size)

    def _next_line(self, state: dict[str, Any]) -> str:
        if state["question"]:
            return YES
        here = position(state)
        return self._lines[self._route.index(here)] if here in self._route else UNDO[state["lang"]]


def states(folder: Path, cards: str, lang: str, source: list[str], typed: str = "") -> list[dict[str, Any]]:
    (folder / "deck.txt").write_text(DECK, encoding="utf-8")
    command = [sys.executable, "-m", "voice", "play", "gabong", "--players", ",".join(PLAYERS), "--cards", cards]
    command += ["--deck", str(folder / "deck.txt")] if cards == "dealt" else []
    command += ["--lang", lang, "--seed", "1", "--mute", "--no-screen", "--events", "-", *source]
    home = {**os.environ, "HAGEFYR_HOME": tempfile.mkdtemp(dir=folder)}
    done = subprocess.run(command, input=typed, stdout=subprocess.PIPE, encoding="utf-8", env=home, check=True)
    return [event for event in map(json.loads, done.stdout.splitlines()) if event["type"] == "state"]


def play(folder: Path, cards: str, lang: str, listener: Listener) -> bool:
    lines, path = SCRIPTS[cards][lang].split(" | "), folder / "round.wav"
    route = [position(state) for state in states(folder, cards, lang, ["--typed"], "\n".join(lines))]
    deck = tuple(map(parse_card, DECK.split())) if cards == "dealt" else ()
    session = new_session(catalogue.checked(Setup("gabong", PLAYERS, lang, seed=1, deck=deck, cards=cards)), ())
    party = Party(Settings(lang=lang), float)
    party.enter(session)
    with soundfile.SoundFile(path, "w", RATE, 1, "FLOAT") as file:
        table = SpeakingTable(session.dialog, file, lines, route)
        party.subscribe(table.note)
        party.run_recording(partial(listen_to, table, listener), listener.learn)
    party.close()
    ended = position(states(folder, cards, lang, ["--audio", str(path)])[-1]) == route[-1]
    extra = ", ".join(f"{line} {times}" for line, times in (table.said - Counter(lines)).items()) or "none"
    print(f"{cards} {lang}: {'ended as typed' if ended else 'DID NOT END'}; {len(lines)} lines; besides: {extra}")
    for mishearing, times in table.mishearings().items():
        print(f"    {times} x {mishearing}")
    return ended


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", action="append", choices=tuple(UNDO))
    parser.add_argument("--cards", action="append", choices=tuple(SCRIPTS))
    chosen = parser.parse_args()
    ended = []
    for cards, lang in itertools.product(chosen.cards or SCRIPTS, chosen.lang or UNDO):
        with tempfile.TemporaryDirectory() as folder:
            os.environ["HAGEFYR_HOME"] = folder
            ended.append(play(Path(folder), cards, lang, Recognizer.choose(None, None).open(to_stderr)))
    sys.exit(not all(ended))


if __name__ == "__main__":
    main()
