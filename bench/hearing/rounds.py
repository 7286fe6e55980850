"""Counts with no pauses, through the dialog."""

from collections.abc import Iterator

import numpy as np

from bench.hearing import material
from bench.hearing.material import HUMAN, SYNTHETIC
from bench.hearing.rig import MAIN_CONDITIONS, Rig
from bench.hearing.scenes import Round
from bench.hearing.table import Row
from models.material import corpus
from models.material.corpus import RATE
from models.material.table import staged


def _laid_out(lang: str, numbers: list[np.ndarray], gap: float, condition: str) -> Round:
    return Round(lang, *staged(numbers, condition, "score", np.random.default_rng(len(numbers)), (gap, gap)))


def _without_pauses(lang: str, to: int, condition: str) -> Round:
    clips = [corpus.trimmed(said.samples, 25, 0.01) for said in material.recorded_numbers(lang)[:to]]
    return _laid_out(lang, clips, 0.03, condition)


def _in_one_breath(lang: str, to: int, condition: str) -> Round:
    text = " ".join(material.number_words(lang)[:to])
    slow = material.fluent(material.spoken(text, lang)).samples
    samples = material.fluent(material.spoken(text, lang, speed=round(0.9 * len(slow) / RATE * 3 / to, 2))).samples
    return _laid_out(lang, np.array_split(samples, to), 0, condition)


def quick_counts(rig: Rig) -> Iterator[Row]:
    for measure, speech, make in (
        ("Rounds counted with no pauses", HUMAN, _without_pauses),
        ("Rounds in one breath, three numbers a second", SYNTHETIC, _in_one_breath),
    ):
        cases = [(lang, to) for lang in ("nb", "sv") for to in (3, 4, 5, 6, 8, 10, 12, 15)]
        result = Row(measure, speech, f"{len(cases)} rounds")
        for condition in MAIN_CONDITIONS:
            result.ours[condition] = float(np.mean([make(*case, condition).on_time(rig)[-1] for case in cases]))
        yield result
