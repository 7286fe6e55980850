"""Compares an utterance with examples of words, frame by frame, letting time stretch."""

from collections.abc import Sequence

import numpy as np


def unit_length(frames: np.ndarray) -> np.ndarray:
    return frames / (np.linalg.norm(frames, axis=1, keepdims=True) + 1e-6)


def distances(frames: np.ndarray, templates: Sequence[np.ndarray]) -> np.ndarray:
    """Dynamic time warping by cosine distance, from 0 (the same) to about 1, for all templates at once.

    Frames have unit length. Each step counts for the frames that it uses up on both sides, so all paths weigh the same.
    """
    lengths = np.array([len(template) for template in templates])
    costs = np.ones((len(frames), len(templates), lengths.max()), np.float32)
    for index, template in enumerate(templates):
        costs[:, index, : len(template)] -= np.einsum("td,ud->tu", frames, template)
    best = np.full((len(templates), lengths.max() + 1), np.inf, np.float32)
    best[:, 0] = 0
    for row in costs:
        entered = np.minimum(best[:, 1:] + row, best[:, :-1] + 2 * row)
        along = row.cumsum(axis=1)
        best[:, 1:] = np.minimum.accumulate(entered - along, axis=1) + along
        best[:, 0] = np.inf
    return best[np.arange(len(templates)), lengths] / (len(frames) + lengths)
