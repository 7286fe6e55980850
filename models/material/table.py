"""The scenes of a real table, each as a row of words with gaps between them."""

from collections.abc import Sequence

import numpy as np

from models.material import acoustics, corpus, manner
from models.material.corpus import RATE, Purpose

SCENES = (
    "quiet",
    "neighbour 12",
    "neighbour 6",
    "two neighbours 10",
    "laugh",
    "chorus",
    "stretched",
    "room",
    "babble 5",
)
_STRETCHED_SPEED, _CHORUS_LEVEL, _LAUGH_OVERLAP = 0.55, 0.8, RATE // 10
Span = tuple[float, float]


def _laugh(random: np.random.Generator) -> np.ndarray:
    laughs = [clip for clip in corpus.clips("score", "noise") if "Laugh" in clip.path]
    return acoustics.at_level(corpus.trimmed(laughs[random.integers(len(laughs))].samples(), 25, 0)[-RATE:])


def staged(
    words: Sequence[np.ndarray],
    scene: str,
    purpose: Purpose,
    random: np.random.Generator,
    gaps: tuple[float, float] = (0.4, 1.2),
    lead: float = 1.5,
) -> tuple[np.ndarray, list[Span]]:
    """The sound, and each word's start and end. The words are trimmed, and made `at_level`."""
    parts, spans, at = [], [], int(lead * RATE)
    for word in words:
        if scene == "stretched":
            slow_down = manner.by_grains if random.random() < 0.5 else manner.by_phases
            word = acoustics.at_level(slow_down(word, manner.evenly(len(word), _STRETCHED_SPEED)))
        elif scene == "chorus":
            parts.append(
                (at + int(random.uniform(0.04, 0.15) * RATE), _CHORUS_LEVEL * manner.second_voice(word, random))
            )
        elif scene == "laugh" and random.random() < 0.5:
            parts.append((at - int(gaps[0] * RATE), laugh := _laugh(random)))
            at += len(laugh) - _LAUGH_OVERLAP - int(gaps[0] * RATE)
        parts.append((at, word))
        spans.append((at / RATE, (at + len(word)) / RATE))
        at += len(word) + int(random.uniform(*gaps) * RATE)
    sound = np.zeros(at + 2 * RATE, np.float32)
    for start, samples in parts:
        sound[start : start + len(samples)] += samples
    return acoustics.in_condition(sound, scene, purpose, random), spans
