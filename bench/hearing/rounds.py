"""Whole drinking rounds, through the dialog."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from bench import acoustics, corpus
from bench.corpus import RATE
from bench.hearing import material
from bench.hearing.material import HUMAN, SYNTHETIC, Said
from bench.hearing.rig import MAIN_CONDITIONS, PLAYERS, Rig
from bench.hearing.table import Row
from voice.dialog.setup import Setup

_LATEST_SECONDS = 1.5  # after the last number


@dataclass
class Round:
    lang: str
    to: int
    samples: np.ndarray
    spans: list[tuple[float, float]]  # of each number

    def ends_right(self, rig: Rig, learns: bool = False) -> bool:
        setup = Setup("count", PLAYERS[:3], self.lang, drinker=PLAYERS[0], to=self.to)
        events = rig.play(self.samples, setup, learns)
        ended = [event["at"] for event in events if event["type"] == "state" and event["phase"] == "over"]
        return bool(ended) and self.spans[-1][0] < ended[0] < self.spans[-1][1] + _LATEST_SECONDS


def _laid_out(lang: str, parts: list[tuple[np.ndarray, float, bool]], condition: str, seed: int) -> Round:
    """Each part is a sound, the pause after it, and whether it is a number."""
    track, spans = [np.zeros(RATE, np.float32)], []
    for samples, pause, is_number in parts:
        start = sum(map(len, track)) / RATE
        spans += [(start, start + len(samples) / RATE)] * is_number
        track += [samples, np.zeros(int(pause * RATE), np.float32)]
    sound = np.pad(np.concatenate(track), (0, 2 * RATE))
    return Round(
        lang, len(spans), acoustics.in_condition(sound, condition, "score", np.random.default_rng(seed)), spans
    )


def usual_round(numbers: Sequence[Said], condition: str, seed: int) -> Round:
    """A number every second or so, one stall in six of 2 to 4 s, and a stray word."""
    random, lang = np.random.default_rng([seed, len(numbers)]), numbers[0].lang
    pauses = [random.uniform(2, 4) if random.random() < 1 / 6 else random.uniform(0.25, 0.9) for _ in numbers]
    parts = [(said.samples, pause, True) for said, pause in zip(numbers, pauses, strict=True)]
    strays = material.other_words(lang)
    parts.insert(random.integers(1, len(parts)), (strays[random.integers(len(strays))].samples, 0.6, False))
    return _laid_out(lang, parts, condition, 100 * seed + len(numbers))


def rounds(rig: Rig) -> Iterator[Row]:
    for lang in ("nb", "sv"):
        numbers = material.recorded_numbers(lang)
        result = Row(f"Rounds that end on their last number, {lang}", HUMAN, "19 rounds")
        for condition in rig.conditions:
            seeds = range(3 if condition == "babble 10" else 1)
            played = [usual_round(numbers[:to], condition, seed) for to in range(2, 21) for seed in seeds]
            result.ours[condition] = float(np.mean([each.ends_right(rig) for each in played]))
        yield result


def _without_pauses(lang: str, to: int, condition: str) -> Round:
    clips = [corpus.trimmed(said.samples, 25, 0.01) for said in material.recorded_numbers(lang)[:to]]
    return _laid_out(lang, [(samples, 0.03, True) for samples in clips], condition, to)


def _in_one_breath(lang: str, to: int, condition: str) -> Round:
    text = " ".join(material.number_words(lang)[:to])
    slow = material.fluent(material.spoken(text, lang)).samples
    samples = material.fluent(material.spoken(text, lang, speed=round(0.9 * len(slow) / RATE * 3 / to, 2))).samples
    return _laid_out(lang, [(part, 0, True) for part in np.array_split(samples, to)], condition, to)


def quick_counts(rig: Rig) -> Iterator[Row]:
    for measure, speech, make in (
        ("Rounds counted with no pauses", HUMAN, _without_pauses),
        ("Rounds in one breath, three numbers a second", SYNTHETIC, _in_one_breath),
    ):
        cases = [(lang, to) for lang in ("nb", "sv") for to in (3, 4, 5, 6, 8, 10, 12, 15)]
        result = Row(measure, speech, f"{len(cases)} rounds")
        for condition in MAIN_CONDITIONS:
            result.ours[condition] = float(np.mean([make(*case, condition).ends_right(rig) for case in cases]))
        yield result
