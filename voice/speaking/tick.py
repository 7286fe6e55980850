"""The tick that answers each counted number.

Most of it lies above 8 kHz, where the table hears it through any talk and the recognizer hears nothing. The faint
knock under it is for ears and speakers that don't reach so high, and is over within two of the recognizer's frames.
"""

import numpy as np

RATE = 44_100

_SECONDS = 0.05
_ATTACK_SECONDS = 0.002  # a harder start would spread over the band that is listened to
_PARTIALS = ((9_000, 0.35, 0.010), (2_400, 0.13, 0.004))  # hertz, peak, seconds to fade to 1/e


def _rendered() -> np.ndarray:
    times = np.arange(round(_SECONDS * RATE)) / RATE
    attack = np.sin(np.pi / 2 * np.minimum(times / _ATTACK_SECONDS, 1)) ** 2
    partials = (peak * np.sin(2 * np.pi * hertz * times) * np.exp(-times / fade) for hertz, peak, fade in _PARTIALS)
    return (attack * sum(partials)).astype(np.float32)


SAMPLES = _rendered()
