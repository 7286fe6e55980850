"""How well a model names the numbers of speakers and languages that it has never met, with no filler or decision."""

import functools
from itertools import product

import numpy as np

from models.material import acoustics, corpus
from models.material.corpus import RATE, Clip
from models.training import ctc
from models.training.speech import FRAME
from voice import espeak
from voice.hearing.acoustic import AcousticModel
from voice.hearing.lexicon import Lexicon
from voice.hearing.search import fits

_NEIGHBOUR_DB = (50, 12, 6)
_WORST_LOSS = 5.0  # eSpeak reads some numbers otherwise than the speaker does


@functools.cache
def _windows() -> list[tuple[Clip, int, np.ndarray]]:
    random, found = np.random.default_rng(0), []
    for clip, decibels in product(corpus.clips("validate", "gcompris-numbers"), _NEIGHBOUR_DB):
        word = np.pad(acoustics.at_level(corpus.trimmed(clip.samples(), 30)), (RATE * 2 // 5, RATE // 4))
        word = word[len(word) % FRAME :]
        neighbour = acoustics.babble("validate", len(word), random, 1)
        found.append((clip, decibels, (word + neighbour * 10 ** (-decibels / 20)).astype(np.float32)))
    return found


def named_numbers(model: AcousticModel) -> tuple[float, dict[int, float]]:
    """Among 0 to 20: the log loss, and the share named right by how far a neighbour talks under them, in dB."""
    lexicon, losses = Lexicon(model.manifest), []
    right: dict[int, list[bool]] = {decibels: [] for decibels in _NEIGHBOUR_DB}
    for clip, decibels, sound in _windows():
        choices = [lexicon.phones(espeak.phonemes(str(number), clip.espeak_voice)) for number in range(21)]
        scores = ctc.likelihoods(fits(model.hear(sound).log_probs), choices)
        losses.append(min(np.logaddexp.reduce(scores) - scores[int(clip.value)], _WORST_LOSS))
        right[decibels].append(scores.argmax() == int(clip.value))
    return round(float(np.mean(losses)), 3), {db: round(float(np.mean(each)), 3) for db, each in right.items()}
