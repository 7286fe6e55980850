"""Is the last hour of a six-hour party as light as the first?  python -m bench.long_night [--hours 6]

Fifteen players talk to the real party loop and recognizer, which saves, logs and learns as at any party. Every hour
has the same programme, cards and noise, so that only the age of the process differs. The commands are synthetic speech
(Piper); the babble and music are recordings. It is the path of `--audio`: no sound card, voice or page. Linux only.
"""

import argparse
import itertools
import multiprocessing
import os
import random
import statistics
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import numpy as np

from voice.audio.resampling import RATE
from voice.dialog import catalogue
from voice.dialog.base import Dialog
from voice.dialog.setup import Setup
from voice.games.cards import RANKS, parse_card
from voice.games.gabong.views import seat_view
from voice.hearing.recognizers import Recognizer
from voice.language.language import Language
from voice.live.from_file import listen_to
from voice.party import Party
from voice.party.session import new_session
from voice.storage.settings import Settings
from voice.system.errors import to_stderr

LANG = "nn"
PLAYERS = ("Ola", "Ingrid", "Nils", "Sara", "Bjørn", "Kari", "Magnus", "Solveig")
PLAYERS += ("Eirik", "Astrid", "Håkon", "Linnea", "Anders", "Ragnhild", "Gustav")
# An hour, in minutes. While the table rests, the last game stays open and is listened for.
PROGRAMME = (
    ("hageleik", 16),
    ("quiet", 9),
    ("real", 6),
    ("talk", 3),
    ("quiet", 9),
    ("dealt", 6),
    ("music", 2),
    ("quiet", 9),
)
KINDS = {"move": "Hageleik move", "number": "Number", "real": "Gabong score", "dealt": "Gabong play"}
SECONDS_BETWEEN = {"move": 7.0, "number": 1.5, "real": 7.0, "dealt": 5.0}
ANSWER_SECONDS = 1.5  # after the last word; what is done by then counts as the command's time
PLAY_SNR_DB = 20
HISS_LEVEL = 0.001
LONGEST_COUNT = 8
POINTS = ("tjue poeng", "fem og tjue poeng", "seksti poeng")
GOING_OUT = PLAYERS[:3]
MOST_GROWTH = 1.10


@dataclass
class Hour:
    seconds: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))  # of CPU, for each command
    yardstick: list[float] = field(default_factory=list)
    megabytes: float = 0.0
    tally: Counter[str] = field(default_factory=Counter)

    def per_command(self) -> float:
        """The kinds count alike, since a missed command changes how many there are of each."""
        return statistics.geometric_mean(statistics.median(self.seconds[kind]) for kind in KINDS)


def move_line(words: Language, rank: int) -> str:
    return f"{words.word('direction', 'up' if rank < 7 else 'down')} på {words.word('rank', rank)}"


def card_line(words: Language, rank: int) -> str:
    return f"ein {words.word('rank_noun', rank)}"


def make_sounds() -> tuple[dict[str, list[np.ndarray]], dict[str, np.ndarray]]:
    """Each line in two voices, and a minute of each background. Run apart, since Piper would count as our memory."""
    from models.material import acoustics, synthetic

    words = Language(LANG, "hageleik")
    lines = [line(words, rank) for line in (move_line, card_line) for rank in RANKS]
    lines += [words.word("number", number) for number in range(1, LONGEST_COUNT + 1)]
    lines += ["ja", "tomt glas", "gabong", "trekk", "pass", "neste runde", *POINTS, *GOING_OUT]
    clips = {line: [synthetic.speak(line, LANG, voice) for voice in synthetic.VOICES] for line in lines}
    chance, minute = np.random.default_rng(0), 60 * RATE
    hiss = chance.normal(0, HISS_LEVEL, minute).astype(np.float32)
    noises = {
        "play": (acoustics.babble("score", minute, chance), -PLAY_SNR_DB),
        "talk": (acoustics.babble("score", minute, chance, talkers=2), 0),
        "music": (acoustics.music("score", minute, chance), 0),
    }
    levelled = {name: acoustics.at_level(noise) * 10 ** (db / 20) + hiss for name, (noise, db) in noises.items()}
    return clips, {"quiet": hiss, **levelled}


def next_line(dialog: Dialog, chance: random.Random) -> tuple[str, str | None]:
    """The kind of command and its words, or None where the table has no clip for what is due."""
    state, words = dialog.state(), dialog.language
    kind = state.get("cards", "move")
    if state["question"]:
        return kind, "ja"
    match kind, state["phase"]:
        case "move", "guess":
            ranks = [parse_card(pile["top"]).rank for row in state["grid"] for pile in row]
            return kind, move_line(words, max(chance.choices(ranks, k=3), key=lambda rank: abs(rank - 7)))
        case "move", "drink":
            number = state["drinking"][0]["counted"] + 1
            return "number", "tomt glas" if chance.random() < 0.1 else words.word("number", number)
        case "real", "play":
            return kind, "gabong"
        case "real", "who":
            return kind, chance.choice(GOING_OUT)
        case "real", "score":
            return kind, chance.choice(POINTS)
        case "dealt", "round_over":
            return kind, "neste runde"
        case "dealt", "play" if not state["asking"]:
            view = seat_view(dialog.game, state["turn"])
            if view.playable:
                return kind, card_line(words, view.playable[0].rank)
            return kind, "trekk" if view.can_draw else "pass"
    return kind, None


def yardstick() -> float:
    """The CPU time of a fixed job, which shows whether the machine itself has changed speed."""
    square = np.ones((256, 256), np.float32)
    began = time.thread_time()
    for _ in range(4):
        square @ square
    sum(range(50_000))
    return time.thread_time() - began


def resident_megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


class Night:
    """A recording that is made as it is listened to."""

    def __init__(self, party: Party, hours: int, minute_seconds: float) -> None:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as apart:
            self._clips, self._noises = apart.submit(make_sounds).result()
        self.hours = [Hour() for _ in range(hours)]
        self._party = party
        self._minute = minute_seconds * RATE
        self._position = 0  # in the hour
        self._size = 0

    def blocks(self, size: int) -> Iterator[np.ndarray]:
        self._size = size
        for number, hour in enumerate(self.hours, start=1):
            self._position = until = 0
            for stretch, minutes in PROGRAMME:
                until += minutes * self._minute
                if stretch in self._noises:
                    yield from self._sound(hour, stretch, (until - self._position) / RATE)
                else:
                    yield from self._play(hour, stretch, until)
            print(row(number, hour), flush=True)

    def _play(self, hour: Hour, game: str, until: float) -> Iterator[np.ndarray]:
        chance, seeds = random.Random(0), itertools.count(1)
        dialog, missed = self._start(game, next(seeds)), 0
        while self._position < until:
            kind, line = next_line(dialog, chance)
            if line is None:  # the game is over, or a misheard command has led it off the script
                hour.tally["finished" if dialog.over else "abandoned"] += 1
                dialog = self._start(game, next(seeds))
                continue
            takes, version = self._clips[line], dialog.version
            if missed == len(takes):  # a table gives up shouting, and uses the keys
                self._party.type(line)
                yield from self._sound(hour, "play", ANSWER_SECONDS)
                hour.tally["typed"] += 1
                missed = 0
                continue
            began = time.process_time()
            yield from self._sound(hour, "play", len(takes[missed]) / RATE + ANSWER_SECONDS, takes[missed])
            spent = time.process_time() - began
            yield from self._sound(hour, "play", SECONDS_BETWEEN[kind] - ANSWER_SECONDS)
            missed = missed + 1 if dialog.version == version else 0
            hour.tally["missed" if missed else "taken"] += 1
            if not missed:
                hour.seconds[kind].append(spent)
                hour.yardstick.append(yardstick())

    def _start(self, game: str, seed: int) -> Dialog:
        if game == "hageleik":
            setup = Setup(game, PLAYERS, LANG, {"max_count": LONGEST_COUNT}, seed=seed)
        else:
            setup = Setup("gabong", PLAYERS, LANG, seed=seed, cards=game)
        session = new_session(catalogue.checked(setup), ())
        self._party.enter(session)
        return session.dialog

    def _sound(self, hour: Hour, noise: str, seconds: float, speech: np.ndarray | None = None) -> Iterator[np.ndarray]:
        for first in range(0, round(seconds * RATE), self._size):
            block = self._noises[noise][self._position % len(self._noises[noise]) :][: self._size].copy()
            if speech is not None:
                part = speech[first : first + self._size]
                block[: len(part)] += part
            self._position += self._size
            yield block
        hour.megabytes = max(hour.megabytes, resident_megabytes())
        if faults := self._party.notices:
            raise SystemExit(f"the party had a fault: {faults}")


def row(number: int, hour: Hour) -> str:
    times = [*(statistics.median(hour.seconds[kind]) for kind in KINDS), hour.per_command()]
    cells = [number, *(hour.tally[how] for how in ("taken", "missed", "typed", "abandoned"))]
    cells += [*(f"{seconds * 1000:.0f}" for seconds in times), f"{statistics.median(hour.yardstick) * 1000:.2f}"]
    return "| " + " | ".join(map(str, [*cells, f"{hour.megabytes:.0f}"])) + " |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=int, default=6)
    parser.add_argument("--minute", type=float, default=60, metavar="SECONDS", help="shorter, for a quick try")
    options = parser.parse_args()
    heads = ["Hour", "Taken", "Missed", "Typed", "Games abandoned", *KINDS.values(), "All", "Yardstick", "MB"]
    print("Times are medians of CPU time, in ms; memory is the hour's highest.\n")
    print("| " + " | ".join(heads) + " |\n" + "|---" * len(heads) + "|")
    with tempfile.TemporaryDirectory() as home, Path(home, "events.jsonl").open("wb", buffering=0) as log:
        os.environ["HAGEFYR_HOME"] = home
        party = Party(Settings(lang=LANG), float, log=log)
        night = Night(party, options.hours, options.minute)
        listener = Recognizer.choose().open(to_stderr)
        party.run_recording(partial(listen_to, night, listener), listener.learn)
        party.close()
    first, last = night.hours[0], night.hours[-1]
    memory, seconds = last.megabytes / first.megabytes, last.per_command() / first.per_command()
    machine = statistics.median(last.yardstick) / statistics.median(first.yardstick)
    print(f"\n{party.now / 3600:.2f} hours of sound took {time.process_time():.0f} s of CPU time.")
    print(f"The last hour over the first: memory {memory:.2f}, time per command {seconds:.2f}, yardstick {machine:.2f}")
    sys.exit(max(memory, seconds) > MOST_GROWTH)


if __name__ == "__main__":
    main()
