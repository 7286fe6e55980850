"""Step 3, the search: a Viterbi beam through the tree, which a reading may enter and leave at any frame.

All sound before and after a reading goes to a filler that takes any phones. Scores are against that filler: a reading
loses what its phones fit worse than each frame's best, and gains a little for each phone that it explains.
"""

import math
from typing import NamedTuple

import numpy as np

from voice.hearing.acoustic import SPEAKING, Frames
from voice.hearing.lexicon import BLANK
from voice.hearing.tree import Node, Tree

PHONE_GAIN = 2.6  # nats; what the filler pays for a phone. More lets long readings swallow other words.
# A CTC model has learned that most frames are blank, and in noise it falls back on that. The grammar knows better.
_BLANK_PENALTY = 2.2
_FLOOR = 8.0  # nats under a frame's best: a model is sometimes sure and wrong, and one phone must not sink a phrase
_GLIDE = 0.8  # the most that a frame costs after a vowel: a drawn-out one glides, and is heard as further phones
_UNEARNED = 1.4  # of a phone's gain, when paths are ranked: or those that wait out a pause lose to those that fill it
_BEAM, _DEPTH = 32, 7.0  # paths, and nats under the filler
# Seconds of silence: inside a word, and between two ("opp på rad to … kolonne tre"), where each second costs nats.
_BREATH, LONGEST_PAUSE, _PAUSE_COST = 0.25, 1.1, 4.0
_SURELY_BLANK = math.log(0.99)


class Spot(NamedTuple):
    node: Node
    score: float  # with its cost taken off
    spikes: tuple[int, ...]  # the frame of each phone


class Found(NamedTuple):
    readings: list[Spot]  # the best first
    under_way: list[Spot]  # beginnings that may yet go on


_Path = tuple[float, float, tuple[int, ...]]  # the best score, the best that ends on the node's phone, and the spikes


def fits(log_probs: np.ndarray) -> np.ndarray:
    """How much worse each phone fits each frame than the best does. A faint phone is as free to use as to skip."""
    phones = log_probs[:, BLANK + 1 :].max(axis=1, keepdims=True)
    scores = log_probs - np.maximum(phones, log_probs[:, [BLANK]] - _BLANK_PENALTY)
    return scores.clip(-_FLOOR, 0)


def _frames_worth_a_step(frames: Frames) -> np.ndarray:
    """Most frames are plainly blank. Some are kept, to give a swallowed phone somewhere to stand."""
    beside_a_spike = np.convolve(frames.log_probs[:, BLANK] < _SURELY_BLANK, np.ones(3))[1:-1] > 0
    spoken = (frames.voice[:, SPEAKING] > 0.5) & (np.arange(len(frames.voice)) % 3 == 0)
    return np.flatnonzero(beside_a_spike | spoken)


def _standing(entry: tuple[Node, _Path]) -> float:
    node, (score, _, spikes) = entry
    return score - node.cost - _UNEARNED * len(spikes)


def _step(beam: dict[Node, _Path], at: int, frame: list[float], tree: Tree, hush: list[float]) -> dict[Node, _Path]:
    """`hush` is the seconds in which the voice has been silent, up to each frame."""
    following: dict[Node, _Path] = {}
    sources: list[tuple[Node, float, tuple[int, ...]]] = [(tree.root(), 0.0, ())]
    for node, (score, on_phone, spikes) in beam.items():
        pause = hush[at] - hush[spikes[-1]]
        if pause <= (LONGEST_PAUSE if node.ends_word else _BREATH):
            on_phone += frame[node.phone]
            sources.append((node, score - _PAUSE_COST * max(pause - _BREATH, 0), spikes))
            blank = max(frame[BLANK], -_GLIDE) if node.phone in tree.vowels else frame[BLANK]
            if (stayed := max(score + blank, on_phone)) - node.cost > -_DEPTH:
                following[node] = stayed, on_phone, spikes
    # In a full beam, a new path has to beat the worst of those that stay.
    least = min(map(_standing, following.items())) if len(following) == _BEAM else -math.inf
    for node, score, spikes in sources:
        score, bar = score + PHONE_GAIN, max(least + _UNEARNED * (len(spikes) + 1), -_DEPTH)
        for child in node.children or tree.grow(node):
            if (entered := score + frame[child.phone]) - child.cost > bar:
                known = following.get(child)
                if known is None or entered > known[0]:
                    following[child] = entered, entered, (*spikes, at)
    if len(following) <= _BEAM:
        return following
    return dict(sorted(following.items(), key=_standing, reverse=True)[:_BEAM])


def search(frames: Frames, frame_seconds: float, tree: Tree, first: int = 0, ending_from: int = 0) -> Found:
    """The readings that begin at the frame `first` or later, and end at `ending_from` or later."""
    steps, hush = _frames_worth_a_step(frames), (np.cumsum(1 - frames.voice[:, SPEAKING]) * frame_seconds).tolist()
    steps = steps[steps >= first]
    beam: dict[Node, _Path] = {}
    spots: dict[tuple[Node, int], Spot] = {}
    for at, frame in zip(steps.tolist(), fits(frames.log_probs[steps]).tolist(), strict=True):
        beam = _step(beam, at, frame, tree, hush)
        for node, (score, _, spikes) in beam.items() if at >= ending_from else ():
            if spikes[-1] == at:
                tree.grow(node)
                known = spots.get((node, spikes[0]))
                if node.reading and (known is None or score - node.reading.cost > known.score):
                    spots[node, spikes[0]] = Spot(node, score - node.reading.cost, spikes)
    # A whole reading is also a beginning where a word goes on: "fem" and "femten".
    under_way = [
        Spot(node, score - (node.inner_cost if node.reading else node.cost), spikes)
        for node, (score, _, spikes) in beam.items()
        if tree.grow(node)
    ]
    return Found(sorted(spots.values(), key=lambda spot: _UNEARNED * len(spot.spikes) - spot.score), under_way)
