"""Plays a spoken round of each Gabong mode through `hagefyr play --audio`, in each language.

The speech is synthetic (Piper, not eSpeak). Nobody repeats themselves, so one miss can spoil the rest of a round.

python -m bench.gabong_aloud [--lang nn]
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import soundfile

from bench import synthetic
from bench.corpus import RATE

PAUSE_SECONDS = 3.0
ROOM_LEVEL = 0.001

# Ola deals. Ingrid lays two sixes, Sara's five of hearts is caught, Ola draws and lays an eight, Ingrid draws and
# passes, Sara lays a two, Ola pays for it, and Ingrid's queen is what Sara's hand then sums to.
DECK = "8C 6H 5H  KS 6S 2D  KH QD AS  JS JH AC  7S 10S 3C  9H  2S 4H 7H 10C 9C"
SCRIPTS = {
    "real": {
        "nn": "Gabong! | Sara | To toarar og ein femmar | Fem og tjue poeng | Ola er ute | Tre kongar | Femti poeng",
        "nb": "Gabong! | Sara | To toere og en femmer | Tjuefem poeng | Ola er ute | Tre konger | Femti poeng",
        "sv": "Gabong! | Sara | Två tvåor och en femma | Tjugofem poäng | Ola är ute | Tre kungar | Femtio poäng",
    },
    "dealt": {
        "nn": "To seksarar | Hjarter fem | Juks! | Ingrid | Trekk | Kløver åtte, eg vil ha ruter | Trekk | Pass"
        " | Ruter to | Trekk | Ruter dame | Gabong!",
        "nb": "To seksere | Hjerter fem | Juks! | Ingrid | Trekk | Kløver åtte, jeg vil ha ruter | Trekk | Pass"
        " | Ruter to | Trekk | Ruter dame | Gabong!",
        "sv": "Två sexor | Hjärter fem | Fusk! | Ingrid | Dra | Klöver åtta, jag vill ha ruter | Dra | Pass"
        " | Ruter två | Dra | Ruter dam | Gabong!",
    },
}


def recording(lines: list[str], lang: str, voice: str) -> np.ndarray:
    pause = np.zeros(int(PAUSE_SECONDS * RATE), dtype=np.float32)
    sound = np.concatenate([pause, *(part for line in lines for part in (synthetic.speak(line, lang, voice), pause))])
    return sound + np.random.default_rng(0).normal(0, ROOM_LEVEL, len(sound))


def play(folder: Path, cards: str, lang: str, source: list[str], typed: str = "") -> list[dict[str, Any]]:
    command = [sys.executable, "-m", "voice", "play", "gabong", "--players", "Ola,Ingrid,Sara", "--cards", cards]
    if cards == "dealt":
        (folder / "deck.txt").write_text(DECK, encoding="utf-8")
        command += ["--deck", str(folder / "deck.txt")]
    command += ["--lang", lang, "--seed", "1", "--mute", "--no-screen", "--events", "-", *source]
    home = {**os.environ, "HAGEFYR_HOME": tempfile.mkdtemp(dir=folder)}
    done = subprocess.run(command, input=typed, stdout=subprocess.PIPE, encoding="utf-8", env=home, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def outcome(events: list[dict[str, Any]]) -> tuple[Any, ...]:
    state = [event for event in events if event["type"] == "state"][-1]
    return state["phase"], state["round"], state["scores"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", action="append", choices=("nn", "nb", "sv"))
    parser.add_argument("--voice", default=synthetic.VOICES[0])
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for cards, scripts in SCRIPTS.items():
            for lang in arguments.lang or scripts:
                lines = scripts[lang].split(" | ")
                soundfile.write(folder / "round.flac", recording(lines, lang, arguments.voice), RATE)
                typed = play(folder, cards, lang, ["--typed"], "\n".join(lines))
                spoken = play(folder, cards, lang, ["--audio", str(folder / "round.flac")])
                heard = [event["text"] for event in spoken if event["type"] == "heard"]
                verdict = "ends as typed" if outcome(spoken) == outcome(typed) else "DIFFERS"
                print(f"{cards} {lang}: {verdict}, {outcome(spoken)}; {len(heard)} of {len(lines)} lines taken")
                print("   ", " | ".join(heard), flush=True)


if __name__ == "__main__":
    main()
