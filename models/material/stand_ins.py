"""People's own words standing in for a game's, which nobody has recorded. The grammar keeps its shape.

Each speaker of `gcompris-numbers` has said the numbers in their own language. They serve as a count and, with the
three shortest as "opp", "ned" and "på", as the words of a move.
"""

import functools
from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from models.material import acoustics, corpus
from models.material.corpus import RATE, Purpose
from voice.ports.sayable import InOrder, OneOf, Option, Pattern, Sayable, Vocabulary, Word

RANKS = dict(enumerate(("to", "tre", "fire", "fem", "seks", "sju", "åtte", "ni", "ti"), 2))
WAYS = {"up": "opp", "down": "ned"}
_WORDS = (*WAYS.values(), "på", *RANKS.values())
_HOP = RATE // 100
_GAPS = 0.03, 0.2  # seconds between a move's words


class Swap:
    """Makes a Sayable listen for other words in the place of some."""

    def __init__(self, words: Mapping[str, Word], count_voice: str = "") -> None:
        self._words, self._count_voice = words, count_voice
        self._pattern, self._option = functools.cache(self._new_pattern), functools.cache(self._new_option)

    def __call__(self, sayable: Sayable) -> Sayable:
        vocabulary = sayable.vocabulary and Vocabulary(*map(self._pattern, sayable.vocabulary))
        return replace(sayable, options=tuple(map(self._option, sayable.options)), vocabulary=vocabulary)

    def _new_option(self, option: Option) -> Option:
        if self._count_voice and option.number is not None:
            return replace(option, pattern=Word(str(option.number), self._count_voice))
        return replace(option, pattern=self._pattern(option.pattern))

    def _new_pattern(self, pattern: Pattern) -> Pattern:
        if isinstance(pattern, OneOf):
            return replace(pattern, options=tuple(map(self._pattern, pattern.options)))
        if isinstance(pattern, InOrder):
            return replace(pattern, parts=tuple(map(self._pattern, pattern.parts)))
        return self._words.get(pattern.text, pattern)


@dataclass(frozen=True, eq=False)
class Speaker:
    voice: str  # eSpeak's name for their language
    numbers: dict[int, np.ndarray]  # trimmed, at a talking level

    @functools.cached_property
    def _roles(self) -> dict[str, int]:
        by_length = sorted(self.numbers, key=lambda number: len(self.numbers[number]))
        return dict(zip(_WORDS, by_length, strict=False))

    @functools.cached_property
    def in_a_count(self) -> Swap:
        return Swap({}, self.voice)

    @functools.cached_property
    def in_a_turn(self) -> Swap:
        """Of a table that speaks bokmål."""
        return Swap({word: Word(word, self.voice, (str(number),)) for word, number in self._roles.items()})

    def move(self, direction: str, rank: int, with_on: bool, random: np.random.Generator) -> np.ndarray:
        *first, last = (self.numbers[self._roles[word]] for word in (WAYS[direction], *["på"] * with_on, RANKS[rank]))
        return np.concatenate([*(np.pad(word, (0, int(random.uniform(*_GAPS) * RATE))) for word in first), last])


def _word(samples: np.ndarray) -> np.ndarray:
    """The sound round the loudest moment, since some recordings have clicks and breaths apart from the word."""
    power = (samples[: len(samples) // _HOP * _HOP].reshape(-1, _HOP) ** 2).mean(axis=1)
    loud = np.flatnonzero(power >= power.max() * 10 ** (-27 / 10))
    bursts = np.split(loud, np.flatnonzero(np.diff(loud) > 22) + 1)
    burst = next(each for each in bursts if power.argmax() in each)
    return acoustics.at_level(samples[max(burst[0] - 3, 0) * _HOP : (burst[-1] + 4) * _HOP])


@functools.cache
def speakers(purpose: Purpose) -> list[Speaker]:
    """Those who have said all from 1 to 12."""
    found: dict[str, dict[int, np.ndarray]] = {}
    # The Esperanto teens are two words with a pause between, which can't be told from a word and a click.
    for clip in (each for each in corpus.clips(purpose, "gcompris-numbers") if each.lang != "eo"):
        found.setdefault(clip.espeak_voice, {})[int(clip.value)] = _word(clip.samples())
    return [Speaker(voice, said) for voice, said in sorted(found.items()) if said.keys() >= set(range(1, 13))]
