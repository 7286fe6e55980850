"""What the speaker and the room make of the laptop's voice: a linear filter, and a mask for what that leaves."""

from collections import deque

import numpy as np

from voice.audio.spectra import BINS, FRAME

# The filter's taps, in frames after the direct sound. Frames overlap, so later ones can be sparse.
TAPS = np.array([-1, 0, 1, *range(2, 28, 2)])
# The taps' power in a usual room. It is not learned: taps that began small would be held at nothing for good.
_USUAL_ROOM = np.where(TAPS == 0, 1.0, 0.1 * 0.85 ** np.abs(TAPS))
_VOICE_BINS = slice(8, 100)
_MEMORY_FRAMES = 750  # of speech: six seconds
_MISFIT_MEMORY_FRAMES = 60  # while the fit is bad: longer than a word, but short enough to follow a moved laptop
_MOSTLY_ECHO, _SURELY_ECHO = 0.5, 0.85  # shares of the microphone's power that the filter explains
_VOLUME_STEP = 1.25
_WORSE = 2.0
_KEPT_IN_DOUBT = 0.02
_BEST_CANCELLING = 1e-3  # no frame is trusted as if it had been cancelled better than this

_SPEAKER_KEPT = 0.9  # the forgetting factor for each step
_MOST_CUBIC = -2.0
_CLOCK_PRIOR = 400.0  # the drift in a step is about 1 / sqrt of this, in samples

_EDGES = np.array([0, 4, 8, 12, 16, 21, 27, 34, 42, 52, 64, 79, 97, 119, 146, 179, 218, BINS])
_WIDTHS = np.diff(_EDGES)
_RING = 0.88  # the power left after one frame, in a room with 0.9 s of reverberation
_SPILL = 0.02  # of the mean power, which a distorting speaker spreads over all bands
_LEAK_FRAMES = 400
_LEAK_QUANTILE = 0.5  # low enough that people talking over the voice don't count as leak
_LEAST_LEAK = 0.002  # of the echo
_MARGIN = 8.0  # the leak varies from frame to frame; more hides more echo, and more of a quiet talker
_PRESENT_SHARE = 0.35  # of a frame's power that must stand above the leak before any of the frame is let through
_HANGOVER_FRAMES = 10
_TINY = 1e-10


class EchoFilter:
    """Weighted least squares in each frequency bin. Frames where somebody talks fit badly, and so count for little."""

    def __init__(self) -> None:
        self._covariance = np.zeros((BINS, len(TAPS), len(TAPS)), np.complex128)
        self._correlation = np.zeros((BINS, len(TAPS), 1), np.complex128)
        self._weights = np.zeros((BINS, len(TAPS), 1), np.complex128)

    def subtract(self, played: np.ndarray, heard: np.ndarray) -> np.ndarray:
        """An echo that did not come is not subtracted: that would put the voice in."""
        left = heard - self.predict(played)
        worse = _bands((np.abs(left) ** 2).sum(axis=0)) > _WORSE * _bands((np.abs(heard) ** 2).sum(axis=0))
        return np.where(np.repeat(worse, _WIDTHS), heard, left)

    @property
    def gain(self) -> float:
        """The power gain from the speaker to the microphone."""
        return float((np.abs(self._weights[_VOICE_BINS]) ** 2).mean(axis=0).sum())

    def predict(self, played: np.ndarray) -> np.ndarray:
        """`played` has the shape (bins, frames, taps), and the echo (frames, bins)."""
        return (played @ self._weights)[:, :, 0].T

    def learn(self, played: np.ndarray, heard: np.ndarray, passes: int = 1) -> None:
        power = (np.abs(played[:, :, 1]) ** 2).sum(axis=0)
        fits = self._follow_volume(self.predict(played), heard)
        kept = np.exp(-np.count_nonzero(power > 1e-2) / (_MEMORY_FRAMES if fits else _MISFIT_MEMORY_FRAMES))
        covariance, correlation = kept * self._covariance, kept * self._correlation
        for _ in range(passes):
            trusted = (played.conj() * _trust(heard, self.predict(played)).T[:, :, None]).transpose(0, 2, 1)
            self._covariance = covariance + trusted @ played
            self._correlation = correlation + trusted @ heard.T[:, :, None]
            scale = self._covariance[:, 1, 1].real[:, None, None]
            prior = 1 / (_USUAL_ROOM * (self.gain if self.gain > 1e-6 else 1))
            loading = np.diag(prior) + 1e-5 * scale * np.eye(len(TAPS))
            self._weights = np.linalg.solve(self._covariance + loading, self._correlation)

    def doubt(self) -> None:
        """The path may have changed, so what was learned counts for less."""
        self._covariance *= _KEPT_IN_DOUBT
        self._correlation *= _KEPT_IN_DOUBT

    def _follow_volume(self, echo: np.ndarray, heard: np.ndarray) -> bool:
        """Scales the filter if somebody has turned the volume knob. Returns whether the echo was as expected."""
        shared, expected, whole = np.vdot(echo, heard).real, np.vdot(echo, echo).real, np.vdot(heard, heard).real
        explained = max(shared, 0) ** 2 / (expected * whole + _TINY)
        if explained > _SURELY_ECHO and not 1 / _VOLUME_STEP < shared / expected < _VOLUME_STEP:
            self._correlation *= shared / expected
            self._weights *= shared / expected
        return explained > _MOSTLY_ECHO


class Loudspeaker:
    """What no filter can follow: a small speaker flattens the peaks, and its clock drifts from the microphone's."""

    def __init__(self) -> None:
        self.cubic = 0.0  # it plays x + cubic * x ** 3
        self._covariance, self._correlation = np.zeros((2, 2)), np.zeros(2)

    def learn(self, linear: np.ndarray, cubed: np.ndarray, heard: np.ndarray) -> float:
        """Fit to the predicted echoes of the signal and of its cube. Returns how many samples late the echo was."""
        echo = linear + self.cubic * cubed
        trust = _trust(heard, echo)
        parts = np.stack([linear.ravel(), cubed.ravel()])
        trusted = parts.conj() * trust.ravel()
        self._covariance = _SPEAKER_KEPT * self._covariance + (trusted @ parts.T).real
        self._correlation = _SPEAKER_KEPT * self._correlation + (trusted @ heard.ravel()).real
        gain, cubic = np.linalg.solve(self._covariance + np.eye(2), self._correlation + [1, self.cubic])
        self.cubic = float(np.clip(cubic / max(gain, _TINY), _MOST_CUBIC, 0))
        slope = -2j * np.pi * np.arange(BINS) / FRAME * echo  # what a sample's delay adds
        return float(np.vdot(trust * slope, heard - echo).real / (np.vdot(trust * slope, slope).real + _CLOCK_PRIOR))


class LeakMask:
    """Turns the leak (the echo that the filter leaves) down to the noise floor, and lets louder sound through."""

    def __init__(self) -> None:
        self._ringing = np.zeros(len(_WIDTHS))
        self._leaks: deque[np.ndarray] = deque(maxlen=_LEAK_FRAMES)
        self._noise = np.zeros(BINS)
        self._hangover = 0
        self.powers = np.zeros(2)  # the latest frames' power above the noise: in all, and beyond the leak

    def hear_room(self, spectra: np.ndarray) -> None:
        """Estimate the noise floor from the frames just before the laptop spoke."""
        self._noise = np.quantile(np.abs(spectra) ** 2, 0.4, axis=0) / -np.log(0.6)

    def learn(self, played: np.ndarray, left: np.ndarray) -> None:
        self._leaks.extend(self._leaks_in(_ringing(played, np.zeros(len(_WIDTHS))), left))

    def gains(self, played: np.ndarray, left: np.ndarray, path_gain: float) -> np.ndarray:
        """`left` is the filter's residual. It and `played` have the shape (frames, bins)."""
        ringing = _ringing(played, self._ringing)
        self._ringing = ringing[-1]
        self._leaks.extend(self._leaks_in(ringing, left))
        if not self._leaks:
            return np.ones(left.shape)
        leak = _MARGIN * np.quantile(self._leaks, _LEAK_QUANTILE, axis=0).clip(min=_LEAST_LEAK * path_gain) * ringing
        power, noise = _bands(np.abs(left) ** 2) + _TINY, _bands(self._noise)
        beyond = (power - leak).clip(min=0)
        self.powers = np.array([(each - noise).clip(min=0).sum() for each in (power, beyond)])
        for frame, share in enumerate(beyond.sum(axis=1) / power.sum(axis=1)):
            self._hangover = _HANGOVER_FRAMES if share > _PRESENT_SHARE else max(self._hangover - 1, 0)
            if not self._hangover:
                beyond[frame] *= leak[frame] < noise
        return np.repeat(np.sqrt(np.maximum(beyond, noise) / power).clip(max=1), _WIDTHS, axis=1)

    def _leaks_in(self, ringing: np.ndarray, left: np.ndarray) -> np.ndarray:
        loud = ringing.sum(axis=1) > 1.0
        return (_bands(np.abs(left[loud]) ** 2) - _bands(self._noise)).clip(min=0) / (ringing[loud] + _TINY)


def _trust(heard: np.ndarray, echo: np.ndarray) -> np.ndarray:
    return 1 / (_blurred(np.abs(heard - echo) ** 2 + _BEST_CANCELLING * np.abs(heard) ** 2) + 1e-7)


def _bands(power: np.ndarray) -> np.ndarray:
    return np.add.reduceat(power, _EDGES[:-1], axis=-1)


def _ringing(played: np.ndarray, before: np.ndarray) -> np.ndarray:
    power = np.abs(played) ** 2
    ringing = _bands(power + _SPILL * power.mean(axis=1, keepdims=True))
    for frame in range(len(ringing)):
        before = ringing[frame] = np.maximum(ringing[frame], _RING * before)
    return ringing


def _blurred(power: np.ndarray) -> np.ndarray:
    padded = np.pad(power, 1, mode="edge")
    over_time = padded[:-2] + padded[1:-1] + padded[2:]
    return (over_time[:, :-2] + over_time[:, 1:-1] + over_time[:, 2:]) / 9
