"""What the microphone's sound tells of the microphone: its level, and whether it is muted or narrow-band."""

import numpy as np

from voice.audio.echo.delay import LATEST
from voice.audio.notices import Notices
from voice.audio.resampling import RATE
from voice.audio.timeline import Playback

STEP = RATE // 10

_METER_RANGE_DB = 60
_WINDOW = np.hanning(STEP)
_HERTZ = np.fft.rfftfreq(STEP, 1 / RATE)
_VOICE, _MIDDLE, _TOP = ((low <= _HERTZ) & (high > _HERTZ) for low, high in ((300, 3400), (1000, 3400), (4500, 7000)))
_STILL_DB = 6.0  # steady noise varies by half of this, and any word moves the level by far more
_SPEECH_DB = 15.0  # above the noise floor
_SPEECH_STEPS = 20  # this much speech is sure to hold an s, a t or an f, which reach the top band
_MEMORY_STEPS = 300
_NARROW_DB = -38.0  # the top band's peak against the middle one's: over -32 in wide speech, under -50 on a telephone
_NARROW_RATE = 12_000
_ZEROS_DB = -130.0
_MUTED_STEPS = 100


def decibels(samples: np.ndarray) -> float:
    return float(10 * np.log10(np.mean(samples**2) + 1e-12))


def meter_level(samples: np.ndarray) -> float:
    return float(np.clip(1 + decibels(samples) / _METER_RANGE_DB, 0, 1))


def band_levels(samples: np.ndarray) -> np.ndarray:
    """For each whole step, in decibels: the voice's band, its upper part, and the band above a telephone's."""
    steps = samples[: len(samples) // STEP * STEP].reshape(-1, STEP)
    power = np.abs(np.fft.rfft(steps * _WINDOW)) ** 2 / (STEP**2 * 3 / 16)
    return 10 * np.log10(np.stack([power[:, band].sum(axis=1) for band in (_VOICE, _MIDDLE, _TOP)], axis=1) + 1e-14)


def is_still(levels: np.ndarray) -> bool:
    """A muted analogue input gives faint, even noise. Only rises count, so filled gaps in the stream don't."""
    return bool(levels[:, 0].max() - np.median(levels[:, 0]) < _STILL_DB)


def is_narrow(levels: np.ndarray, device_rate: int) -> bool | None:
    """Whether speech has nothing above 4 kHz, as through a Bluetooth headset. None if the sound can't tell."""
    if device_rate < _NARROW_RATE:
        return True
    room = np.quantile(levels, 0.1, axis=0)
    if np.count_nonzero(levels[:, 0] > room[0] + _SPEECH_DB) < _SPEECH_STEPS:
        return None
    _, middle, top = levels.max(axis=0)
    return bool(top - middle < _NARROW_DB)


class InputWatch:
    """Shows a notice when the last half minute of sound says that the microphone is muted or narrow-band."""

    def __init__(self, playback: Playback, notices: Notices) -> None:
        self._playback, self._notices = playback, notices
        self._levels = np.zeros((0, 3))
        self._held = np.zeros(0, np.float32)

    def hear(self, start: int, samples: np.ndarray, device_rate: int) -> None:
        held = np.concatenate([self._held, samples])
        self._held = held[len(held) // STEP * STEP :]
        if len(held) < STEP:
            return
        self._levels = np.concatenate([self._levels, band_levels(held)])[-_MEMORY_STEPS:]
        self._notices.show_while(
            # While the chosen microphone is busy, the silence comes from another, and that notice is enough.
            self._is_muted(start + len(samples)) and not self._notices.is_shown("microphone_busy"),
            "microphone_silent",
            "The microphone gives only silence, or even noise. Unmute it, or allow it in the privacy settings.",
        )
        if (narrow := is_narrow(self._levels, device_rate)) is not None:
            self._notices.show_while(
                narrow,
                "microphone_narrow",
                "The microphone is narrow-band, as a Bluetooth one is, and numbers will be lost. "
                "Choose the laptop's own, in the sound check or with --device.",
            )

    def _is_muted(self, now: int) -> bool:
        """A quiet room has an even level too, so this waits longer unless the laptop has spoken meanwhile."""
        lately = self._levels[-_MUTED_STEPS:]
        if len(lately) < _MUTED_STEPS or not is_still(lately):
            return False
        return (
            lately.max() < _ZEROS_DB
            or bool(self._playback.lines(now - _MUTED_STEPS * STEP, now - LATEST - RATE))
            or (len(self._levels) == _MEMORY_STEPS and is_still(self._levels))
            or self._notices.is_shown("microphone_silent")
        )
