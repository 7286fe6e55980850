"""How well a model names the numbers of speakers and languages that it has never met, with no filler or decision."""

import functools
from itertools import product

import numpy as np

from models.material import acoustics, corpus
from models.material.corpus import RATE, Clip
from models.training import ctc
from models.training.speech import FRAME
from voice.audio.high_pass import HighPass
from voice.hearing.acoustic import AcousticModel
from voice.hearing.lexicon import Lexicon
from voice.speaking import espeak

_SCENES = ("quiet", "neighbour 6", "room")
_WORST_LOSS = 5.0  # eSpeak reads some numbers otherwise than the speaker does


@functools.cache
def _windows() -> list[tuple[Clip, str, np.ndarray]]:
    random, found = np.random.default_rng(0), []
    for clip, scene in product(corpus.clips("validate", "gcompris-numbers")[::2], _SCENES):
        word = np.pad(acoustics.at_level(corpus.trimmed(clip.samples(), 30)), (RATE * 3 // 5, RATE // 4))
        sound = acoustics.in_condition(word[len(word) % FRAME :], scene, "validate", random)
        found.append((clip, scene, HighPass()(sound)))
    return found


def named_numbers(model: AcousticModel) -> tuple[float, dict[str, float]]:
    """Among 0 to 20: the log loss, and the share named right in each scene."""
    lexicon, losses = Lexicon(model.manifest), []
    right: dict[str, list[bool]] = {scene: [] for scene in _SCENES}
    for clip, scene, sound in _windows():
        choices = [lexicon.phones(espeak.phonemes(str(number), clip.espeak_voice)) for number in range(21)]
        scores = ctc.likelihoods(model.hear(sound).log_probs, choices)
        losses.append(min(np.logaddexp.reduce(scores) - scores[int(clip.value)], _WORST_LOSS))
        right[scene].append(scores.argmax() == int(clip.value))
    return round(float(np.mean(losses)), 3), {scene: round(float(np.mean(each)), 3) for scene, each in right.items()}
