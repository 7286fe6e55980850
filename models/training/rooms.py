"""Simulated rooms, a new one for each example: a direct sound, a few early echoes, and a tail of decaying noise."""

from dataclasses import dataclass

import numpy as np

from models.material.corpus import RATE

_LENGTH = RATE
_BAND_HZ = np.array([0, 400, 1500, 4000, 8000])
_FREQUENCIES = np.fft.rfftfreq(_LENGTH, 1 / RATE)
_BANDS = np.array([np.interp(_FREQUENCIES, _BAND_HZ, row) for row in np.eye(len(_BAND_HZ))], np.float32)
_TIME = np.arange(_LENGTH, dtype=np.float32) / RATE


@dataclass(frozen=True)
class Room:
    seconds: np.ndarray  # for each band to die away by 60 dB

    @classmethod
    def drawn(cls, random: np.random.Generator) -> "Room":
        """From a bedroom to a bare living room. The treble dies first."""
        tilt = np.linspace(0.15, -0.5, len(_BAND_HZ)) * random.uniform(0, 1.6)
        return cls(random.triangular(0.2, 0.6, 1.1) * np.exp(tilt + random.normal(0, 0.1, len(_BAND_HZ))))

    def response(self, direct_db: float, random: np.random.Generator) -> np.ndarray:
        """From a place whose direct sound lies `direct_db` over all its echoes."""
        noise = random.standard_normal(_LENGTH).astype(np.float32)
        # Echoes come singly at first, and ever more densely.
        density = np.clip((_TIME / random.uniform(0.01, 0.06)) ** 2, 0.01, 1)
        noise *= (random.random(_LENGTH) < density) / np.sqrt(density)
        noise[: int(random.uniform(0.002, 0.012) * RATE)] = 0
        bands = np.fft.irfft(np.fft.rfft(noise) * _BANDS, _LENGTH)
        response = (bands * 10 ** (-3 * _TIME / self.seconds[:, None])).sum(axis=0)
        response *= 10 ** (-direct_db / 20) / np.linalg.norm(response)
        response[0] = 1
        return response.astype(np.float32)
