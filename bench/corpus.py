"""The public recordings, and which speakers serve which purpose. Nobody serves two."""

import csv
import functools
import os
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
import soundfile

RATE = 16_000
FOLDER = Path(os.environ.get("HAGEFYR_SPEECH") or Path(__file__).parents[2] / "shared" / "speech")

Purpose = Literal["train", "tune", "score"]
# Only CC0, MIT and public-domain recordings shape what is shipped.
_FIXED: dict[str, Purpose] = {"uu-sv": "tune", "noise/restaurant.flac": "train", "music/Metal_madness.flac": "train"}
_FIXED["music/Feelings.flac"] = "tune"
_TENTHS: dict[str, tuple[int, int]] = {"commonvoice-other": (7, 8), "commonvoice-sv": (3, 7)}  # train below, tune below


@dataclass(frozen=True)
class Clip:
    path: str
    lang: str
    speaker: str
    text: str
    origin: str = "human"
    kind: str = "other"
    value: str = ""

    @property
    def folder(self) -> str:
        return self.path.split("/")[0]

    @property
    def purpose(self) -> Purpose:
        if self.folder in _TENTHS:
            tenth, (train, tune) = zlib.crc32(self.speaker.encode()) % 10, _TENTHS[self.folder]
            return "train" if tenth < train else "tune" if tenth < tune else "score"
        return _FIXED.get(self.folder) or _FIXED.get(self.path, "score")

    def samples(self) -> np.ndarray:
        return soundfile.read(FOLDER / self.path, dtype="float32")[0]


@functools.cache
def _all() -> list[Clip]:
    found = []
    for listing in ("manifest.tsv", "other-languages.tsv"):
        with (FOLDER / listing).open(encoding="utf-8") as file:
            for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
                found.append(Clip(**{key: row[key] for key in Clip.__dataclass_fields__ if key in row}))
    return found


def clips(purpose: Purpose, *folders: str) -> list[Clip]:
    return [clip for clip in _all() if clip.purpose == purpose and clip.folder in folders]


def trimmed(samples: np.ndarray, below_peak_db: float = 35, margin: float = 0.03) -> np.ndarray:
    """Without the silence round it, so that a signal-to-noise ratio is that of the speech."""
    hop = RATE // 100
    power = (samples[: len(samples) // hop * hop].reshape(-1, hop) ** 2).mean(axis=1)
    loud = np.flatnonzero(power >= power.max() * 10 ** (-below_peak_db / 10))
    return samples[max(0, loud[0] * hop - int(margin * RATE)) : (loud[-1] + 1) * hop + int(margin * RATE)]
