"""Sound files, read as 16 kHz mono a little at a time."""

import io
import os
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import soundfile

from voice.audio.resampling import RATE, Resampler
from voice.audio.silencing import libraries_silenced
from voice.system.errors import UserError

LOWEST_RATE, HIGHEST_RATE = 1_000, 768_000
_READ_SECONDS = 0.5
_LARGEST_FLOAT_SAMPLE = 16  # a float file with samples beyond this was written on the scale of 16-bit integers
_OPPOSITE_PHASE = 0.1  # channels whose mix keeps less of their power than this cancel each other


class _UnseekableSoundFile(soundfile.SoundFile):
    """soundfile seeks after each read, which clicks in an MP3 and fails in a FLAC that doesn't state its length."""

    def seekable(self) -> bool:
        return False


class Recording:
    """Opening checks the file, so that a bad one is refused before a game starts."""

    def __init__(self, path: Path | str) -> None:
        self.path = Path(path)
        self._full_scale = 1
        with self._open() as file:
            if not LOWEST_RATE <= file.samplerate <= HIGHEST_RATE:
                raise self._refusal(f"its rate is {file.samplerate} Hz, outside {LOWEST_RATE} to {HIGHEST_RATE}")
            if not len(self._read(file, 1024)):
                raise self._refusal("it holds no sound")

    def blocks(self, size: int) -> Generator[np.ndarray, None, None]:
        """Blocks of `size` samples; the last may be shorter."""
        with self._open() as file:
            resampler = Resampler(file.samplerate)
            frames = int(file.samplerate * _READ_SECONDS)
            held = np.zeros(0, np.float32)
            ended = False
            while not ended:
                read = self._read(file, frames)
                ended = len(read) < frames
                held = np.concatenate([held, resampler(to_mono(read), last=ended)])
                while len(held) >= size or (ended and len(held)):
                    yield held[:size]
                    held = held[size:]

    @contextmanager
    def _open(self) -> Iterator[soundfile.SoundFile]:
        try:
            raw = self.path.open("rb")
        except OSError as error:
            raise self._refusal("it is a folder" if os.path.isdir(self.path) else str(error.strerror)) from error  # noqa: PTH112
        with raw:
            if not raw.seekable():
                raise self._refusal("it is a pipe, not a file")
            try:
                # soundfile gets no file name, so it goes by the contents. On Windows it gets no descriptor either,
                # since libsndfile may have a C runtime of its own there.
                nameless = SimpleNamespace(readinto=raw.readinto, seek=raw.seek, tell=raw.tell)
                with libraries_silenced():  # the MP3 decoder is tried on whatever is unknown, and complains
                    file = _UnseekableSoundFile(raw.fileno() if os.name == "posix" else nameless, closefd=False)
            except (soundfile.SoundFileError, TypeError) as error:
                raise self._unknown_format() from error
            with file:
                yield file

    def _read(self, file: soundfile.SoundFile, frames: int) -> np.ndarray:
        try:
            with libraries_silenced():
                samples = file.read(frames, dtype="float32", always_2d=True)
        except soundfile.SoundFileError as error:
            raise self._refusal("it is damaged or cut short") from error
        if not np.isfinite(samples).all():
            raise self._refusal("it holds samples that are not numbers (NaN or infinity)")
        if np.abs(samples).max(initial=0) > _LARGEST_FLOAT_SAMPLE:
            self._full_scale = 32768
        return np.clip(samples / self._full_scale, -1, 1)

    def _unknown_format(self) -> UserError:
        return self._refusal(
            "it is not a whole WAV, FLAC, Ogg or MP3 file. Convert another format, such as .m4a or WebM, with: "
            f'ffmpeg -i "{self.path}" "{self.path}.flac"'
        )

    def _refusal(self, cause: str) -> UserError:
        return UserError(f"Can't read the recording '{self.path}': {cause}")


def read(path: Path | str) -> np.ndarray:
    """Read the whole of a short recording."""
    return np.concatenate([np.zeros(0, np.float32), *Recording(path).blocks(RATE)])


def to_mono(frames: np.ndarray) -> np.ndarray:
    if frames.shape[1] == 1 or not len(frames):
        return frames[:, 0]
    mix = frames.mean(axis=1)
    powers = (frames**2).mean(axis=0)
    return frames[:, powers.argmax()] if (mix**2).mean() < _OPPOSITE_PHASE * powers.mean() else mix


def as_wav(samples: np.ndarray, rate: int) -> bytes:
    wav = io.BytesIO()
    soundfile.write(wav, np.clip(samples, -1, 1), rate, format="WAV", subtype="PCM_16")
    return wav.getvalue()
