"""The two defences against obeying the laptop's own voice: it is cancelled, and what is heard of it is dropped."""

from dataclasses import replace

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voice.audio import spectra
from voice.audio.echo.canceller import REVERB, EchoCanceller
from voice.audio.echo.delay import EARLIEST, LATEST
from voice.audio.resampling import RATE
from voice.audio.timeline import Playback, Tape
from voice.ports.sayable import Heard

# How like the played sound an utterance may be. Echo has the voice's exact harmonics and timing; a person who
# says the same words has not. A person on the voice's own pitch reaches 0.45, and echo is seldom under 0.55.
MOST_LIKENESS = 0.5
# What the canceller leaves has lost those harmonics, and the recognizer finds words in it however faint it is. A word
# said over the voice mostly has a leak share under 0.2, and a word found in residual echo over 0.6.
MOST_LEAK_SHARE = 0.25
_BEFORE, _AFTER = int(0.02 * RATE), int(0.15 * RATE)  # round the delay; the room's reflections come after
_VOICE_BINS = slice(3, 112)  # 100 to 3500 Hz
_ENVELOPE_BINS = 11


class OwnVoice:
    """Cleans the sound before the recognizer, and filters what it heard afterwards."""

    def __init__(self, playback: Playback, canceller: EchoCanceller | None = None) -> None:
        self._playback = playback
        self._canceller, self._guard = canceller or EchoCanceller(playback), OwnVoiceGuard(playback)

    def take_out(self, start: int, samples: np.ndarray) -> tuple[int, np.ndarray]:
        """Takes up to a second of the microphone's sound; gives what is ready for the recognizer, and its start."""
        return self._passed(*self._canceller.process(start, samples))

    def take_out_rest(self) -> tuple[int, np.ndarray]:
        return self._passed(*self._canceller.rest())

    def others(self, heard: list[Heard]) -> list[Heard]:
        """Keep what people said. Speech that overlaps the laptop's is distorted, so it is not learned from."""
        kept: list[Heard] = []
        dropped_until = -np.inf
        for one in heard:
            if one.start == dropped_until or self._is_own(one):  # a run of numbers is dropped as a whole
                dropped_until = one.end
            else:
                kept.append(replace(one, evidence=None) if self._overlaps_playback(one) else one)
        return kept

    def _is_own(self, heard: Heard) -> bool:
        start, end = round(heard.start * RATE), round(heard.end * RATE)
        is_leak = self._canceller.leak_share(start, end) > MOST_LEAK_SHARE
        return is_leak or self._guard.is_own(heard, self._canceller.delay_at(start))

    def _passed(self, start: int, samples: np.ndarray) -> tuple[int, np.ndarray]:
        self._guard.passed(start, samples)
        return start, samples

    def _overlaps_playback(self, heard: Heard) -> bool:
        delay = round(self._canceller.delay or 0)
        return bool(self._playback.lines(round(heard.start * RATE) - delay, round(heard.end * RATE) - delay))


class OwnVoiceGuard:
    """Is what was heard a copy of what was just played?"""

    def __init__(self, playback: Playback) -> None:
        self._playback = playback
        self._passed = Tape(seconds=20)

    def passed(self, start: int, samples: np.ndarray) -> None:
        """Remember the sound that the recognizer was given."""
        self._passed.write(start, samples)

    def is_own(self, heard: Heard, delay: float | None = None) -> bool:
        """`delay` is the echo's, in samples, if it is known."""
        spoke = self._playback.lines(round(heard.start * RATE) - LATEST - REVERB, round(heard.end * RATE) - EARLIEST)
        return bool(spoke) and self.likeness(heard, delay) > MOST_LIKENESS

    def likeness(self, heard: Heard, delay: float | None = None) -> float:
        """The correlation of the two sounds' harmonics, at the delay where it is highest."""
        start = round(heard.start * RATE)
        end = max(round(heard.end * RATE), start + 2 * spectra.FRAME)
        said = _harmonics(self._passed.read(start, end))
        # Over all delays, a short word on the voice's own pitch is bound to match some part of a line.
        earliest, latest = (EARLIEST, LATEST) if delay is None else (round(delay) - _BEFORE, round(delay) + _AFTER)
        played = _harmonics(self._playback.read(start - latest, end - earliest))
        shifts = np.arange(len(played) - len(said) + 1)[:, None] + np.arange(len(said))
        products = (played @ said.T)[shifts, np.arange(len(said))].sum(axis=1)
        powers = (played**2).sum(axis=1)[shifts].sum(axis=1)
        return float((products / np.sqrt(powers * (said**2).sum() + 1e-9)).max())


def _harmonics(samples: np.ndarray) -> np.ndarray:
    """The spectrogram minus its envelope, which the speaker and the room change and any voice shares."""
    loudness = np.sqrt(np.abs(spectra.analyse(samples)[:, _VOICE_BINS]))
    padded = np.pad(loudness, ((0, 0), (_ENVELOPE_BINS // 2,) * 2), mode="edge")
    return loudness - sliding_window_view(padded, _ENVELOPE_BINS, axis=1).mean(axis=2)
