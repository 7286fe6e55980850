"""Takes the laptop's own voice out of the microphone's sound.

A telephone's canceller learns as it goes, and mutes both sides until it has. We know each line in advance and may
wait a moment: the start of a line's echo is held back until its delay is found and the filter is fitted to it.
"""

from collections import deque

import numpy as np

from voice.audio import spectra
from voice.audio.echo.delay import EARLIEST, LATEST, WINDOW, find_delay
from voice.audio.echo.model import TAPS, EchoFilter, LeakMask, Loudspeaker
from voice.audio.resampling import RATE
from voice.audio.spectra import BINS, FRAME, HOP
from voice.audio.timeline import Playback, Tape

REVERB = int(0.8 * RATE)  # how long a room reverberates

_HOLD = int(0.4 * RATE)
_ENOUGH_ECHO = int(0.3 * RATE)  # this much of a line's echo is needed to fit the filter
_LEAST_PLAYED = int(0.2 * RATE)  # anything shorter, such as a line that was cut, matches any onset
_STEP_FRAMES = 6
_SEARCH_EVERY, _TRACK_EVERY = int(0.06 * RATE), int(0.25 * RATE)
_DRIFT = 24  # samples; a delay that moves further than this is checked, and the filter is fitted anew
_FITTING_PASSES = 4
_STEPS_KEPT = 400  # 19 s


class EchoCanceller:
    """While the laptop is silent, sound passes through untouched and at once."""

    def __init__(self, playback: Playback) -> None:
        self.delay: float | None = None  # in samples
        self._playback = playback
        self._heard = Tape(seconds=8)
        self._filter = EchoFilter()
        self._speaker = Loudspeaker()
        self._mask = LeakMask()
        self._powers: deque[tuple[int, np.ndarray]] = deque(maxlen=_STEPS_KEPT)  # `LeakMask.powers`, by position
        self._done = 0  # the position up to which sound has been passed on
        self._overlap: np.ndarray | None = None  # echo still to subtract after `_done`; None while nothing plays
        self._searched_at = 0
        self._candidate: float | None = None  # what the last search found
        self._found_until = -np.inf  # lines that began before this have had their delay confirmed

    def process(self, start: int, samples: np.ndarray) -> tuple[int, np.ndarray]:
        """Takes a block of up to a second; gives the cleaned sound that is ready, and where it starts."""
        if start != self._heard.end:
            self._done, self._overlap = start, None
        self._heard.write(start, samples)
        first, now = self._done, self._heard.end
        lines = self._playback.lines(first - LATEST - REVERB, now - EARLIEST)
        if not lines:
            self._done, self._overlap = now, None
            return first, self._heard.read(first, now)
        if self._overlap is None:
            self._overlap = np.zeros(FRAME - HOP, np.float32)
            self._mask.hear_room(spectra.analyse(self._heard.read(first - RATE, first)))

        def has_unconfirmed_line() -> bool:
            return any(self._found_until < line.start and now < line.end + LATEST for line in lines)

        if now - self._searched_at >= (
            _SEARCH_EVERY if has_unconfirmed_line() or self._is_in_doubt() else _TRACK_EVERY
        ):
            self._follow_delay(now, fit=has_unconfirmed_line())
        ready = now - (_HOLD if has_unconfirmed_line() else 0)
        cleaned = [np.zeros(0, np.float32)]
        while self._done + spectra.span(_STEP_FRAMES) <= ready:
            cleaned.append(self._clean_step(self._overlap))
        return first, np.concatenate(cleaned)

    def rest(self) -> tuple[int, np.ndarray]:
        """Flush the sound that is held back, at the end of a recording."""
        end = self._heard.end
        start, cleaned = self.process(end, np.zeros(RATE, np.float32))
        return start, cleaned[: end - start]

    def delay_at(self, position: int) -> float | None:
        """The delay, if it has been seen to hold since just before this position."""
        seen_at = self._found_until + (self.delay or 0) + _ENOUGH_ECHO
        return self.delay if seen_at > position - _TRACK_EVERY else None

    def leak_share(self, start: int, end: int) -> float:
        """How much of the sound that the filter left here may be echo, from 0 to 1."""
        whole, beyond = sum((powers for at, powers in self._powers if start <= at < end), np.zeros(2))
        return float(1 - beyond / whole) if whole else 0.0

    def _is_in_doubt(self) -> bool:
        return self._candidate is not None and (self.delay is None or abs(self._candidate - self.delay) > _DRIFT)

    def _follow_delay(self, now: int, fit: bool) -> None:
        self._searched_at = now
        played = self._playback.read(now - WINDOW - LATEST, now - EARLIEST)
        if np.count_nonzero(played) < _LEAST_PLAYED:
            self._candidate = None
            return
        delay = find_delay(self._heard.read(now - WINDOW, now), played, self.delay)
        before, self._candidate = self._candidate, delay
        if delay is None:
            return
        moved = self.delay is None or abs(delay - self.delay) > _DRIFT
        if moved and (before is None or abs(delay - before) > 2):  # a chance peak does not come twice
            return
        if moved:
            self._filter.doubt()
        self.delay = delay
        found_until = now - round(delay) - _ENOUGH_ECHO
        if moved or (fit and self._playback.lines(found_until - 1, found_until)):
            frames = (_HOLD + FRAME) // HOP
            heard, plain, cubed = self._frames(now - spectra.span(frames), frames)
            tapped = plain + self._speaker.cubic * cubed
            self._filter.learn(tapped, heard, _FITTING_PASSES)
            self._mask.learn(tapped[:, :, 0].T, self._filter.subtract(tapped, heard))
        self._found_until = found_until

    def _clean_step(self, overlap: np.ndarray) -> np.ndarray:
        removed = np.zeros(spectra.span(_STEP_FRAMES), np.float32)
        if self.delay is not None:
            heard, plain, cubed = self._frames(self._done, _STEP_FRAMES)
            tapped = plain + self._speaker.cubic * cubed
            # A muted line would teach the filter that there is no echo.
            if tapped.any() and self._done - self.delay < self._found_until + WINDOW:
                self.delay += self._speaker.learn(self._filter.predict(plain), self._filter.predict(cubed), heard)
                tapped = plain + self._speaker.cubic * cubed
                self._filter.learn(tapped, heard)
            left = self._filter.subtract(tapped, heard)
            loudest = np.abs(tapped[:, :, :2]).max(axis=2).T
            removed = spectra.overlap_add(heard - left * self._mask.gains(loudest, left, self._filter.gain))
            self._powers.append((self._done + len(removed) // 2, self._mask.powers))
        removed[: len(overlap)] += overlap
        step = _STEP_FRAMES * HOP
        overlap[:] = removed[step:]
        self._done += step
        return self._heard.read(self._done - step, self._done) - removed[:step]

    def _frames(self, start: int, count: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The microphone's spectra, and for each the filter's inputs: spectra of the played signal and its cube."""
        delay = self.delay or 0.0
        first = start - round(delay) - int(TAPS[-1]) * HOP
        played = self._playback.read(first, first + spectra.span(count + int(np.ptp(TAPS))))
        fraction = np.exp(-2j * np.pi * np.arange(BINS) / FRAME * (delay - round(delay)))
        taps = np.arange(count)[:, None] + TAPS[-1] - TAPS
        plain, cubed = ((spectra.analyse(signal) * fraction).T[:, taps] for signal in (played, played**3))
        return spectra.analyse(self._heard.read(start, start + spectra.span(count))), plain, cubed
