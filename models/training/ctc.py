"""Scores and aligns phone strings against an acoustic model's output, where a phone is a spike between blanks."""

from collections.abc import Sequence

import numpy as np

from voice.hearing.lexicon import BLANK, Phonemes


def _states(strings: Sequence[Phonemes]) -> np.ndarray:
    """Odd states are phones, even ones the blanks round them."""
    states = np.full((len(strings), 2 * max(map(len, strings)) + 1), BLANK)
    for row, phones in zip(states, strings, strict=True):
        row[1 : 2 * len(phones) : 2] = phones
    return states


def likelihoods(log_probs: np.ndarray, strings: Sequence[Phonemes]) -> np.ndarray:
    """The log probability of each string, over all its alignments."""
    states = _states(strings)
    may_skip = states != BLANK
    forward = np.zeros((len(strings), states.shape[1] + 2))
    forward[:, 2] = 1
    taken_out = np.zeros(len(strings))
    for frame in np.exp(log_probs.astype(np.float64))[:, states]:
        step = (forward[:, 2:] + forward[:, 1:-1] + forward[:, :-2] * may_skip) * frame
        peak = step.max(axis=1)
        forward[:, 2:] = step / peak[:, None]
        taken_out += np.log(peak)
    rows, ends = np.arange(len(strings)), np.array([2 * len(phones) + 2 for phones in strings])
    return taken_out + np.log(forward[rows, ends] + forward[rows, ends - 1] + 1e-300)


def align(log_probs: np.ndarray, phones: Phonemes) -> np.ndarray:
    """The frame at which each phone begins, on the best path."""
    states = _states([phones])[0]
    no_skip = np.where(states == BLANK, -np.inf, 0)
    best = np.full(len(states) + 2, -np.inf)
    best[2] = 0
    steps = []
    for frame in log_probs[:, states]:
        ways = np.array([best[2:], best[1:-1], best[:-2] + no_skip])
        steps.append(ways.argmax(axis=0))
        best[2:] = ways.max(axis=0) + frame
    state, path = len(states) - (1 if best[-1] >= best[-2] else 2), []
    for step in reversed(steps):
        path.append(state)
        state -= step[state]
    return np.searchsorted(path[::-1], 2 * np.arange(len(phones)) + 1)
