"""How well a string of phones matches what the head heard, in the numbers that its odds are reckoned from."""

import math

import numpy as np

from voice.hearing import ctc
from voice.hearing.phones import BLANK, PHONES, VOWELS, Phones
from voice.hearing.whisper.features import FRAME_SECONDS, RATE
from voice.hearing.whisper.spotter import Sound

_PHONE_COST = math.log(len(PHONES))  # in "some other word", where any phone may come next
_SOFTENING = 0.5  # in a voice or a room unlike those it has learned from, the head is surer than it should be
_LOUD_DB = 20.0  # a frame this far under the loudest counts for nothing in what was left over
_FRAME = round(RATE * FRAME_SECONDS)


def _loudness_db(samples: np.ndarray, frames: int) -> np.ndarray:
    power = (np.resize(np.diff(samples, prepend=0), (frames, _FRAME)) ** 2).mean(axis=1)
    power += (np.resize(samples, (frames, _FRAME)) ** 2).mean(axis=1)
    decibels = 10 * np.log10(np.convolve(power, np.ones(5))[2:-2] + 1e-12)
    return np.maximum(decibels - decibels.max(), -45)


class Matcher:
    """For one sound."""

    def __init__(self, sound: Sound) -> None:
        self._sound, self._anything = sound, sound.anything
        self._soft = _SOFTENING * sound.scores
        self._other_word = ctc.any_string(sound.scores, _PHONE_COST), ctc.any_string(self._soft, _PHONE_COST)
        chances = np.exp(sound.log_probs)
        begun = np.diff(chances, axis=0, prepend=0).clip(0)  # a phone that lasts is counted once
        begun[:, BLANK] = 0
        self._heard, self._vowels = begun.sum(axis=1), begun[:, VOWELS].sum(axis=1)
        self._doubt = -(chances * sound.log_probs).sum(axis=1)
        decibels = _loudness_db(sound.samples, len(chances))
        self._noise, self._loud = float(np.percentile(decibels, 15)), (1 + decibels / _LOUD_DB).clip(0)

    def matches(self, strings: list[Phones]) -> list[tuple[np.ndarray, dict[str, float]]]:
        """Each string's alignment (see `ctc.align`), and its measures."""
        sound = self._sound
        sharp, soft, plain = (ctc.likelihoods(each, strings) for each in (sound.scores, self._soft, sound.log_probs))
        found = []
        for index, phones in enumerate(strings):
            # Sums grow with a phrase's length and means ignore it. The root suits both words and sentences.
            path, root = ctc.align(sound.scores, phones)[0], math.sqrt(len(phones))
            measures = {
                "fit": (sharp[index] - self._anything) / root,
                "plain_fit": plain[index] / root,
                "lead": (sharp[index] - self._other_word[0]) / root,
                "soft_lead": (soft[index] - self._other_word[1]) / root,
                "behind_best": sharp[index] - sharp.max(),
                "log_phones": math.log(len(phones)),
                "shortness": 1 / len(phones),
                "noise": self._noise,
            }
            found.append((path, measures | self._along(path, phones)))
        return found

    def _along(self, path: np.ndarray, phones: Phones) -> dict[str, float]:
        log_probs, root = self._sound.log_probs, math.sqrt(len(phones))
        states = 2 * np.arange(len(phones)) + 1
        starts, ends = np.searchsorted(path, states).clip(max=len(path) - 1), np.searchsorted(path, states + 1)
        peaks = np.array(
            [log_probs[a : max(b, a + 1), phone].max() for a, b, phone in zip(starts, ends, phones, strict=True)]
        ).clip(-10)
        is_vowel = np.isin(phones, VOWELS)
        before, inside, after = (
            slice(0, max(starts[0] - 1, 0)),
            slice(starts[0], ends[-1] + 1),
            slice(ends[-1] + 1, None),
        )
        heard, vowels = self._heard, self._vowels
        measures = {
            "mean_phone": peaks.mean(),
            "worst_phone": peaks.min(),
            "first_phone": peaks[0],
            "last_phone": peaks[-1],
            "mean_vowel": peaks[is_vowel].mean() if is_vowel.any() else peaks.mean(),
            "clear_phones": np.exp(peaks).mean(),
            "ends_on_a_vowel": is_vowel[-1],
            "more_phones": (heard[inside].sum() - len(phones)) / root,
            "more_vowels": (vowels[inside].sum() - is_vowel.sum()) / root,
            "doubt": self._doubt[inside].sum() / len(phones),
            "pace": math.log((ends[-1] - starts[0] + 4) / len(phones)),
            "longest_gap": math.log(np.diff(starts).max(initial=0) + 2),
            "loudness": self._loud[starts].mean(),
        }
        for name, part in (("before", before), ("after", after)):
            measures[f"phones_{name}"] = math.log1p(heard[part].sum())
            measures[f"loud_phones_{name}"] = math.log1p(heard[part] @ self._loud[part])
            measures[f"loud_vowels_{name}"] = math.log1p(vowels[part] @ self._loud[part])
            measures[f"sound_{name}"] = math.log1p((self._loud[part] ** 2).sum() / 4)
        return measures
