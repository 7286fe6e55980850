"""Measures of a reading -> the log of how much likelier it is than "some other word".

The weights are fitted by `models.training.weights`.
"""

import functools
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from voice import paths

WEIGHTS_FILE = "evidence-weights.json"
Measures = Mapping[str, float]


@dataclass(frozen=True)
class Scales:
    """A weighted sum, and a few hidden units for what a sum can't say, such as that noise excuses a poor fit."""

    names: list[str]
    weights: list[list[float]]  # a row for each name and one for the constant; a column for the sum, and for each unit
    unit_weights: list[float]

    def odds(self, readings: Sequence[Measures]) -> np.ndarray:
        sums = np.array([[*(measures[name] for name in self.names), 1] for measures in readings]) @ self.weights
        return sums[:, 0] + np.tanh(sums[:, 1:]) @ self.unit_weights


@functools.cache
def scales(stage: str) -> Scales:
    """`stage` is "head", for the measures of `match`, or "witnesses", for the head's odds with their testimony."""
    return Scales(**json.loads((paths.shipped("models") / WEIGHTS_FILE).read_bytes())[stage])
