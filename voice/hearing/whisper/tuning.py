"""Our small changes to whisper-base's encoder, which make it hear a word at a party more as it would in quiet."""

import hashlib
from collections.abc import Callable

import numpy as np

from voice import paths

TUNING_FILE = "encoder-tuning.npz"


def fingerprint() -> str:
    return hashlib.sha256((paths.shipped("models") / TUNING_FILE).read_bytes()).hexdigest()[:8]


def tuned(stock: Callable[[str], np.ndarray]) -> Callable[[str], np.ndarray]:
    """The file holds what to add to a weight: under the weight's own name, or as the factors `.up` and `.down`."""
    with np.load(paths.shipped("models") / TUNING_FILE) as file:
        changes = {name: values.astype(np.float32) for name, values in file.items()}

    def weights(name: str) -> np.ndarray:
        if f"{name}.up" in changes:
            return stock(name) + changes[f"{name}.up"] @ changes[f"{name}.down"]
        return stock(name) + changes[name] if name in changes else stock(name)

    return weights
