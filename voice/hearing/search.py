"""Beam search: the head's output + the tree of what may be said -> the few readings worth a closer look."""

import heapq
import math

import numpy as np

from voice.hearing import ctc
from voice.hearing.phones import BLANK
from voice.hearing.tree import Node, Reading, Tree

_BEAM = 48
_FINISHED_BEAM = 10  # whole sentences are kept apart, or beginnings of longer ones would crowd them out
_BEAM_DEPTH = 14.0  # nats below the best
_SURELY_BLANK = math.log(0.995)


def _frames_worth_a_step(log_probs: np.ndarray) -> np.ndarray:
    """Most frames are plainly blank. Those beside a spike are kept, to give a swallowed phone somewhere to stand."""
    busy = log_probs[:, BLANK] < _SURELY_BLANK
    busy[np.argsort(log_probs[:, BLANK])[:6]] = True
    return log_probs[np.convolve(busy, np.ones(3))[1:-1] > 0]


def search(log_probs: np.ndarray, tree: Tree, most: int) -> list[tuple[Reading, float]]:
    """Readings with their log likelihoods, the best (after its cost) first."""
    root = tree.root()
    beam: dict[Node, list[float]] = {root: [0.0, -math.inf]}  # the best path that ends on a blank, and on a phone
    for frame in _frames_worth_a_step(log_probs).tolist():
        following: dict[Node, list[float]] = {}
        for node, (on_blank, on_phone) in beam.items():
            stays = on_phone + frame[node.phones[-1]] if node.phones else -math.inf
            following[node] = [max(on_blank, on_phone) + frame[BLANK], stays]
        floor = max(max(scores) for scores in following.values()) - _BEAM_DEPTH
        for node, scores in beam.items():
            so_far = max(scores)
            for phone, child in tree.children(node):
                if (score := so_far + frame[phone]) > floor:
                    if (known := following.get(child)) is None:
                        following[child] = [-math.inf, score]
                    elif score > known[1]:
                        known[1] = score
        ranked = sorted(following, key=lambda node: node.cost - max(following[node]))
        finished = [node for node in ranked[_BEAM:] if node.readings][:_FINISHED_BEAM]
        beam = {node: following[node] for node in ranked[:_BEAM] + finished}
    for node in beam:
        tree.children(node)
    readings = [reading for node in beam for reading in node.readings]
    if not readings:
        return []
    scored = zip(readings, ctc.likelihoods(log_probs, [reading.phones for reading in readings]).tolist(), strict=True)
    best: dict[tuple[object, ...], tuple[Reading, float]] = {}
    for reading, score in heapq.nlargest(len(readings), scored, key=lambda pair: pair[1] - pair[0].cost):
        best.setdefault(tuple(word.text for word in reading.words), (reading, score))
    return list(best.values())[:most]
