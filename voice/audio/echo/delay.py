"""How late the laptop's voice comes back, by phase-only cross-correlation (GCC-PHAT)."""

import numpy as np

from voice.audio.resampling import RATE

# A TV or a Bluetooth speaker adds up to a second and AirPlay two or three, and the sound card's buffers come on top.
# The two streams have separate clocks, so the echo can also seem a little early.
EARLIEST, LATEST = int(-0.3 * RATE), int(3.4 * RATE)
WINDOW = RATE  # of the microphone's sound

_SIZE = 5 << 14  # just over the window and the range of delays
_BAND = slice(200 * _SIZE // RATE, 6000 * _SIZE // RATE)
_FADE = np.minimum(np.hanning(WINDOW) * 100, 1).astype(np.float32)  # a hard edge would correlate with any onset
_NEIGHBOURS = 800  # lags on each side that show what chance alone gives
_CLEAR_PEAK = 7.5  # a peak must be this many times their RMS; unrelated speech stays near 5
_SWITCH_RATIO = 1.4  # a new peak must be this much stronger, since a reflection can rival the direct sound
_SAME_PEAK = 24  # lags
_STEADY = 1.5  # samples: smaller moves are followed by the filter, which sees them sooner


def find_delay(heard: np.ndarray, played: np.ndarray, known: float | None) -> float | None:
    """In samples, or None if no echo shows. `played` runs from LATEST before `heard` to -EARLIEST after it."""
    cross = np.fft.rfft(played, _SIZE)[_BAND] * np.fft.rfft(heard * _FADE, _SIZE)[_BAND].conj()
    whitened = np.zeros(_SIZE // 2 + 1, np.complex64)
    whitened[_BAND] = cross / (np.abs(cross) + 1e-12)
    strength = np.abs(np.fft.irfft(whitened)[: LATEST - EARLIEST])
    peak = int(strength.argmax())
    if known is not None:
        first = max(round(LATEST - known) - _SAME_PEAK, 0)
        former = first + int(strength[first : first + 2 * _SAME_PEAK].argmax())
        peak = former if strength[peak] < _SWITCH_RATIO * strength[former] else peak
    chance = np.sqrt(np.mean(strength[max(peak - _NEIGHBOURS, 0) : peak + _NEIGHBOURS] ** 2))
    if not 0 < peak < len(strength) - 1 or strength[peak] <= _CLEAR_PEAK * chance:
        return None
    before, top, after = strength[peak - 1 : peak + 2]
    delay = LATEST - peak - float(np.clip((before - after) / (2 * (before - 2 * top + after) - 1e-12), -0.5, 0.5))
    return known if known is not None and abs(delay - known) < _STEADY else delay
