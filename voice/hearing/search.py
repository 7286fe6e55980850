"""Beam search: the head's output + the tree of what may be said -> the few readings worth a closer look."""

import heapq
import math
from typing import NamedTuple

import numpy as np

from voice.hearing import ctc
from voice.hearing.phones import BLANK, Phones
from voice.hearing.tree import Node, Reading, Tree

_BEAM = 48
_FINISHED_BEAM = 6  # whole sentences are kept apart, or beginnings of longer ones would crowd them out
_BEAM_DEPTH = 20.0  # nats below the best
_BEGINNING_LEAD = 3.0  # nats; a whole sentence often sounds a little like the beginning of a longer one
_SURELY_BLANK = math.log(0.995)

_Beam = dict[Node, tuple[float, float]]  # the best path to each node, and the best that ends on its phone
_UNREACHED = -math.inf, -math.inf


class Found(NamedTuple):
    readings: list[tuple[Reading, float]]  # with their log likelihoods, the best (after its cost) first
    beginning: Phones  # of a sentence that is not over, if that fits better than any whole one


def _frames_worth_a_step(log_probs: np.ndarray) -> np.ndarray:
    """Most frames are plainly blank. Those beside a spike are kept, to give a swallowed phone somewhere to stand."""
    busy = log_probs[:, BLANK] < _SURELY_BLANK
    busy[np.argsort(log_probs[:, BLANK])[:6]] = True
    return log_probs[np.convolve(busy, np.ones(3))[1:-1] > 0]


def _step(beam: _Beam, frame: list[float], tree: Tree, depth: float) -> _Beam:
    following: _Beam = {}
    best = -math.inf
    for node, (so_far, on_phone) in beam.items():
        on_blank = so_far + frame[BLANK]
        on_phone += frame[node.phones[-1] if node.phones else BLANK]
        score = on_blank if on_blank > on_phone else on_phone
        following[node] = score, on_phone
        if score > best:
            best = score
    for node, (so_far, _) in beam.items():
        for phone, child in tree.children(node):
            if (score := so_far + frame[phone]) > best - depth:
                known, known_on_phone = following.get(child, _UNREACHED)
                if score > known_on_phone:
                    following[child] = score if score > known else known, score
                    if score > best:
                        best = score
    ranked = sorted(following.items(), key=lambda item: item[0].cost - item[1][0])
    kept = [item for item in ranked[:_BEAM] if item[1][0] > best - depth]
    return dict(kept + [item for item in ranked[len(kept) :] if item[0].readings][:_FINISHED_BEAM] or ranked[:1])


def search(log_probs: np.ndarray, tree: Tree, most: int, depth: float = _BEAM_DEPTH) -> Found:
    root = tree.root()
    beam: _Beam = {root: (0.0, -math.inf)}
    for frame in _frames_worth_a_step(log_probs).tolist():
        beam = _step(beam, frame, tree, depth)
    for node in beam:
        tree.children(node)
    readings = [reading for node in beam for reading in node.readings]
    begun = next((node for node in beam if node.ends_word and not node.readings), root)
    whole = max((score - node.cost for node, (score, _) in beam.items() if node.readings), default=-math.inf)
    beginning = begun.phones if begun is not root and beam[begun][0] - begun.cost > whole + _BEGINNING_LEAD else ()
    if not readings:
        return Found([], beginning)
    scored = zip(readings, ctc.likelihoods(log_probs, [reading.phones for reading in readings]).tolist(), strict=True)
    best: dict[str, tuple[Reading, float]] = {}
    for reading, score in heapq.nlargest(len(readings), scored, key=lambda pair: pair[1] - pair[0].cost):
        best.setdefault(reading.text, (reading, score))
    return Found(list(best.values())[:most], beginning)
