"""Counts at a real table, through the dialog. Nobody says a number twice."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from bench.hearing import material
from bench.hearing.material import HUMAN, Said
from bench.hearing.rig import PLAYERS, Rig, Swapped
from bench.hearing.table import Row
from models.material import stand_ins
from models.material.corpus import Purpose
from models.material.table import SCENES, Span, staged
from voice.dialog.setup import Setup

_TARGETS = (5, 8, 12)
_NORDIC_DRAWS = 2
_LATEST_SECONDS = 1.5  # after a word's end


@dataclass
class Round:
    lang: str  # of the numbers
    samples: np.ndarray
    spans: list[Span]  # of each number

    def on_time(self, rig: Rig, learns: bool = False) -> list[bool]:
        """For each number. The last tells whether the round ended on it."""
        to, is_nordic = len(self.spans), self.lang in ("nb", "sv")
        setup = Setup("count", PLAYERS[:3], self.lang if is_nordic else "nb", drinker=PLAYERS[0], to=to)
        listener = rig.listener if is_nordic else Swapped(rig.listener, stand_ins.Swap({}, self.lang))
        states = [event for event in rig.play(self.samples, setup, learns, listener) if event["type"] == "state"]
        counts = [(one["at"], to if one["phase"] == "over" else one["drinking"][0]["counted"]) for one in states]
        reached = [next((at for at, counted in counts if counted >= number), -1) for number in range(1, to + 1)]
        return [start < at < end + _LATEST_SECONDS for at, (start, end) in zip(reached, self.spans, strict=True)]


def staged_round(numbers: Sequence[Said], scene: str, purpose: Purpose = "score", draw: int = 0) -> Round:
    lang = numbers[0].lang
    random = np.random.default_rng(zlib.crc32(repr((lang, len(numbers), scene, purpose, draw)).encode()))
    return Round(lang, *staged([said.samples for said in numbers], scene, purpose, random))


def _rows(rig: Rig, who: str, counts: list[tuple[Sequence[Said], int]]) -> Iterator[Row]:
    numbers = Row(f"Numbers on time, {who}", HUMAN, f"{sum(len(said) for said, _ in counts)} numbers")
    ends = Row(f"Rounds that end on their last number, {who}", HUMAN, f"{len(counts)} rounds")
    for scene in (each for each in rig.conditions if each in SCENES):
        results = [staged_round(said, scene, rig.purpose, draw).on_time(rig) for said, draw in counts]
        numbers.ours[scene] = float(np.mean(sum(results, [])))
        ends.ours[scene] = float(np.mean([each[-1] for each in results]))
    yield from (numbers, ends)


def nordic_counts(rig: Rig) -> Iterator[Row]:
    voices = [material.recorded_numbers(lang) for lang in ("nb", "sv")]
    counts = [(voice[:to], draw) for voice in voices for to in _TARGETS for draw in range(_NORDIC_DRAWS)]
    yield from _rows(rig, "2 Nordic voices", counts)


def foreign_counts(rig: Rig) -> Iterator[Row]:
    """Each voice counts in its own language, as eSpeak spells it out."""
    voices = [
        [Said(str(number), each.voice, each.numbers[number]) for number in range(1, max(_TARGETS) + 1)]
        for each in stand_ins.speakers(rig.purpose)
    ]
    counts = [(voice[: _TARGETS[index % len(_TARGETS)]], 0) for index, voice in enumerate(voices)]
    yield from _rows(rig, f"{len(voices)} voices in other languages", counts)
