"""What the acoustic model learns from: windows of scenes, each with what its near voice says."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np

from models.material import acoustics
from models.material.corpus import RATE
from models.training import scenes
from models.training.scenes import Scene
from models.training.speech import FRAME, Sentence, Spoken
from voice.hearing.acoustic import BEGINS, ENDS, SPEAKING
from voice.hearing.lexicon import Phonemes

# Each source's share of what is called out, how far its throat may shift, and how much slower it may get.
_SOURCES = {
    "people": (0.62, 0.13, 1.8),
    "swedes": (0.09, 0.25, 1.4),
    "espeak": (0.07, 0.13, 1.2),
    "en_US-ljspeech-medium": (0.11, 0.25, 1.3),
    "en_US-john-medium": (0.11, 0.25, 1.3),
}
_EDGE_FRAMES = 3  # an utterance's edge may be placed this far to either side


class _Manner(NamedTuple):
    share: float
    words: tuple[int, ...]  # in one breath
    gaps: tuple[float, float]  # seconds between two breaths
    new_voice: float  # the chance that the next is somebody else's


_MANNERS = (
    _Manner(0.3, (1, 1, 1, 2), (0.2, 0.9), 0.4),  # a count that goes round the table
    _Manner(0.38, (1, 1, 1, 2), (0.0, 0.25), 0.05),  # a move, word by word, or a quick count
    _Manner(0.32, (2, 3, 3, 4, 5), (0.1, 0.7), 0.3),  # phrases
)


class Example(NamedTuple):
    sound: np.ndarray
    clean: np.ndarray  # the near voice alone
    phones: Phonemes
    voice: np.ndarray  # see acoustic.Frames


def _seconds(low: float, high: float, random: np.random.Generator) -> int:
    return int(random.uniform(low, high) * RATE)


class Examples:
    def __init__(self, speech: Mapping[str, list[Sentence]], random: np.random.Generator) -> None:
        self._speech, self._random = speech, random

    def draw(self, frames: int) -> Example:
        random, scene = self._random, Scene.empty(frames * FRAME)
        behind = scenes.background(len(scene.near), "train", random)
        roll = random.random()
        if roll < 0.8:
            self._call(scene)
        elif roll < 0.97:
            self._talk(scene)
        else:  # nobody stands out
            behind = acoustics.babble("train", len(behind), random, int(random.integers(4, 10)))
            if random.random() < 0.6:
                behind *= np.float32(np.exp(random.uniform(-7, -2)))
                scene.laugh_until(int(random.integers(len(behind) // 2, len(behind) * 5 // 4)), "train", random)
        return Example(scenes.recorded(scene, behind, "train", random), scene.near, _phones(scene), _voice(scene))

    def _sentence(self, source: str) -> Sentence:
        return self._speech[source][self._random.integers(len(self._speech[source]))]

    def _caller(self, counts: tuple[int, ...]) -> Callable[[], Spoken]:
        """One person, who says something else each time, of so many words."""
        random = self._random
        source = str(random.choice(list(_SOURCES), p=[share for share, _, _ in _SOURCES.values()]))
        _, throat, slowest = _SOURCES[source]
        shift, sentence = np.exp(random.uniform(-throat, throat)), self._sentence(source)
        stretch = random.uniform(0.95, slowest) * (random.uniform(1.3, 1.9) if random.random() < 0.14 else 1)

        def call() -> Spoken:
            nonlocal sentence
            while not (spoken := scenes.some_words(sentence, random, counts)):
                sentence = self._sentence(source)
            if source != "people":  # the same voice in all
                sentence = self._sentence(source)
            return scenes.called_out(spoken, shift, min(stretch, max(1, 1.4 * RATE / len(spoken.samples))), random)

        return call

    def _call(self, scene: Scene) -> None:
        """Mostly as a window is taken in play: a moment after the words. It is filled from its end backwards."""
        random, length = self._random, len(scene.near)
        _, counts, gaps, new_voice = _MANNERS[random.choice(len(_MANNERS), p=[each.share for each in _MANNERS])]
        call, is_chorus = self._caller(counts), random.random() < 0.08
        end = length - (_seconds(0.1, 0.4, random) if random.random() < 0.7 else _seconds(-0.25, 0.9, random))
        # Often the words follow a lull, in which the neighbour must not be taken for the near voice.
        earliest = RATE // 5 if random.random() < 0.6 else end - _seconds(0.1, 2.2, random)
        while True:
            spoken = call()
            start = end - len(spoken.samples)
            scene.say(spoken, start, np.exp(random.uniform(-0.3, 0.3)))
            if is_chorus:
                scene.join_in(spoken, start, random)
            end = start - _seconds(*gaps, random)
            if random.random() < 0.05:
                scene.laugh_until(start + _seconds(-0.1, 0.2, random), "train", random)
                end -= RATE
            if end < max(earliest, RATE // 5):
                return
            if random.random() < new_voice:
                call = self._caller(counts)

    def _talk(self, scene: Scene) -> None:
        random, at = self._random, None
        while at is None or at < len(scene.near):
            sentence = self._sentence("swedes" if random.random() < 0.06 else "people")
            first, last = int(sentence.whole.times[0]), int(sentence.whole.times[-1])
            at = -int(random.integers(-RATE // 3, max(1, last - first - RATE // 3))) if at is None else at
            scene.talk(sentence, at - first)
            at += last - first + _seconds(0.25, 0.8, random)


def _phones(scene: Scene) -> Phonemes:
    inside = sorted(each for each in scene.phones if 0 <= each[0] < len(scene.near))
    return tuple(
        phone
        for (time, phone), (before, same) in zip(inside, [(0.0, 0), *inside], strict=False)
        if phone != same or time - before > 0.15 * RATE  # "opp på" has one p
    )


def _voice(scene: Scene) -> np.ndarray:
    middles = (np.arange(len(scene.near) // FRAME) + 0.5) * FRAME
    voice = np.zeros((len(middles), 3), np.float32)
    for start, end in scene.utterances:
        voice[(start <= middles) & (middles < end), SPEAKING] = 1
        voice[np.abs(middles - start) < _EDGE_FRAMES * FRAME, BEGINS] = 1
        voice[np.abs(middles - end) < _EDGE_FRAMES * FRAME, ENDS] = 1
    return voice
