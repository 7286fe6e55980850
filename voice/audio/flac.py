"""A FLAC file that is whole at every moment, so that a kill or a full disk costs only its last quarter second.

libsndfile writes a FLAC file's length only on closing, and `soundfile.read` fails on a file that lacks it. So the
length in the header is updated here after each write.
"""

import os
from contextlib import suppress
from pathlib import Path

import numpy as np
import soundfile

from voice.audio.resampling import RATE

# Byte offsets in the header: the number of samples in a frame, and in the file (its low 32 bits hold three days).
_FRAME_SIZE_AT, _LENGTH_AT = 10, 22


class _Sink:
    """libsndfile calls this from C, where an exception would be lost. So the first one is kept for the caller."""

    def __init__(self, path: Path) -> None:
        self.fault: OSError | None = None
        self.file = path.open("xb+", buffering=0)
        self.seek, self.tell, self.read = self.file.seek, self.file.tell, self.file.read

    def write(self, data: bytes) -> int:
        if self.fault is None:
            start, unwritten = self.file.tell(), data
            try:
                while unwritten:
                    unwritten = unwritten[self.file.write(unwritten) :]
            except OSError as error:
                self.fault = error
                with suppress(OSError):
                    self.file.truncate(start)  # half a frame would make the file a damaged one
        return len(data)


class GrowingFlac:
    """16 kHz mono. `write` raises OSError when the disk takes no more."""

    def __init__(self, path: Path) -> None:
        self.length = 0
        self._sink = _Sink(path)
        self._encoder = soundfile.SoundFile(self._sink, "w", RATE, 1, "PCM_16", format="FLAC")

    def write(self, samples: np.ndarray) -> None:
        if len(samples):
            self._encoder.write(np.rint(samples * 32768).clip(-32768, 32767).astype(np.int16))
            self.length += len(samples)
            if self._sink.fault:
                raise self._sink.fault
            self._write_length()

    def close(self) -> None:
        with self._sink.file:
            self._encoder.close()

    def _write_length(self) -> None:
        """Only whole frames count. The encoder writes a frame when it has got the first sample after it."""
        file = self._sink.file
        file.seek(_FRAME_SIZE_AT)
        frame = int.from_bytes(file.read(2))
        file.seek(_LENGTH_AT)
        file.write(((self.length - 1) // frame * frame).to_bytes(4))
        file.seek(0, os.SEEK_END)
