"""Typed play: start-up, understanding a line (against hassil's own matcher), and resuming a very long game.

python -m bench.typed
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial

import hassil

from voice.dialog import catalogue
from voice.dialog.base import Dialog
from voice.dialog.setup import Setup
from voice.language.files import shipped_entries
from voice.language.wordbook import Wordbook
from voice.party.session import new_session
from voice.party.shelf import Shelf
from voice.ports.text import languages

PLAYERS = ("Ola", "Ingrid", "Nils", "Sara")
LINES = ["ned på konge", "eg går opp på rad to kolonne tre", "ner på spader kung", "skru opp lyden", "Nils tek pause"]
EVERYDAY_LINES = [
    *("eh, æ tar ned på dama, nei kongen da", "asså jag kör väl upp på femman då", "jeg ville tatt ned på kongen"),
    *("vi skal ned på byen klokka elleve, blir du med?", "Hagefyr, kan du skru opp lyden litt"),
]
LONG_GAME_TURNS = 920  # ten times a usual game's
RUNS = 7


def _seconds(work: Callable[[], object], runs: int = RUNS) -> float:
    """The median CPU time, children included, so that a busy machine matters less."""
    times = []
    for _ in range(runs):
        before = time.process_time() + sum(os.times()[2:4])
        work()
        times.append(time.process_time() + sum(os.times()[2:4]) - before)
    return statistics.median(times)


def _command(*arguments: str) -> Callable[[], object]:
    return partial(subprocess.run, [sys.executable, *arguments], input=b"", capture_output=True, check=True)


def _hassil_intents(lang: str, intents: set[str]) -> hassil.Intents:
    entries = shipped_entries(lang, "hageleik")
    book = Wordbook(lang, entries)
    lists = {name: book.forms(name) for name in entries["lists"]} | {"number": book.below_hundred}
    lists["name"] = lists["new_name"] = {name: [name] for name in PLAYERS}
    return hassil.Intents.from_dict(
        {
            "language": lang,
            "intents": {
                name: {"data": [{"sentences": [e.text for e in entries["intents"][name]]}]}
                for name in intents & entries["intents"].keys()
            },
            "expansion_rules": {name: "|".join(e.text for e in each) for name, each in entries["rules"].items()},
            "lists": {
                name: {"values": [{"in": form, "out": value} for value, forms in values.items() for form in forms]}
                for name, values in lists.items()
            },
        }
    )


def _play_long_game() -> int:
    """Most guesses are undone, since no deck lasts that long. That makes it dearer to replay than a real game."""
    session = new_session(catalogue.checked(Setup("hageleik", PLAYERS, seed=1)), ())
    dialog, chance = session.dialog, random.Random(1)
    dialog.begin()
    for turn in range(LONG_GAME_TURNS):
        _type(dialog, f"{chance.choice(['opp', 'ned'])} på rad 1 kolonne {chance.randint(1, 4)}")
        while drinking := dialog.state()["drinking"]:
            _type(dialog, str(drinking[0]["counted"] + 1))
        if turn % 25:
            _type(dialog, "angre")
    steps = dialog.take_outcome().steps
    session.writer.append(steps)
    session.writer.close()
    return len(steps)


def _type(dialog: Dialog, line: str) -> None:
    intent = dialog.understand(line)
    assert intent and dialog.handle(intent), line


def main() -> None:
    quiet = ("--typed", "--mute", "--no-screen")
    python = _seconds(_command("-c", "pass"))
    start = _seconds(_command("-m", "voice", "play", "hageleik", "--players", ",".join(PLAYERS), *quiet))
    print(f"typed start and exit   {start * 1000:7.0f} ms   bare Python {python * 1000:.0f} ms")

    dialog = catalogue.open_dialog(catalogue.checked(Setup("hageleik", PLAYERS)))
    dialog.begin()
    peers = [_hassil_intents(lang, set(dialog.state()["intents"])) for lang in languages()]
    ours = _seconds(lambda: [dialog.understand(line) for line in LINES], 50) / len(LINES)
    theirs = _seconds(lambda: [any(hassil.recognize(line, peer) for peer in peers) for line in LINES], 50) / len(LINES)
    print(
        f"understanding a line   {ours * 1000:7.2f} ms   hassil {theirs * 1000:.2f} ms, {theirs / ours:.1f} times ours"
    )

    everyday = _seconds(lambda: [dialog.understand(line) for line in EVERYDAY_LINES], 50) / len(EVERYDAY_LINES)
    huge = _seconds(partial(dialog.understand, "ned på " * 150_000))
    print(f"an everyday line       {everyday * 1000:7.2f} ms   a line of 1 MB {huge * 1000:.2f} ms")

    steps = _play_long_game()
    replay = _seconds(lambda: Shelf().open_latest(()).writer.close())
    resume = _seconds(_command("-m", "voice", "resume", *quiet))
    print(f"replaying {steps} steps   {replay * 1000:7.0f} ms   the whole `resume` command {resume * 1000:.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"HAGEFYR_HOME": folder, "PYTHONPYCACHEPREFIX": f"{folder}/bytecode"}
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode
        main()
