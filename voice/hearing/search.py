"""The search: a Viterbi beam through the tree, which a reading may enter and leave at any frame.

All sound before and after a reading is other talk. A path's score is how much better it explains its own frames than
other talk does, so paths that began at different times can be compared.
"""

from collections import Counter
from typing import NamedTuple

from voice.hearing.evidence import Evidence
from voice.hearing.lexicon import BLANK
from voice.hearing.tree import Node, Tree

# In nats.
PHONE_GAIN = 2.4  # a reading gains this for each phone, since other talk could have had any phone there
_GLIDE = 0.8  # the most that a frame costs after a vowel: a drawn-out one glides, and is heard as further phones
_DEPTH = 12.0  # a path that scores this far below other talk is dropped
# Paths kept: in all, and of each length. Without the second limit, fresh beginnings crowd out a move that is half said.
# A narrower beam mostly finds the best reading too, but loses its rivals, and so is sure when it should ask.
_BEAM, _OF_ONE_LENGTH = 80, 14
# The most seconds of silence: inside a word, and between two ("opp på rad to … kolonne tre").
_LONGEST_HALT, LONGEST_PAUSE = 0.5, 1.1
_BREATH, _PAUSE_COST = 0.25, 4.0  # a pause is free for so many seconds, and then costs so many nats a second
_HELD = 3  # frames that a phone's spike may last


class Spot(NamedTuple):
    """A place in the sound that fits a node's phones."""

    node: Node
    score: float  # with its cost taken off
    spikes: tuple[int, ...]  # the frame of each phone


class Found(NamedTuple):
    readings: list[Spot]  # the best first
    under_way: list[Spot]  # beginnings that may yet go on


_Path = tuple[float, float, tuple[int, ...]]  # the best score, the best that ends on the node's phone, and the spikes


def _pruned(paths: dict[Node, _Path]) -> dict[Node, _Path]:
    """The paths that the beam keeps, the best first."""
    kept: dict[Node, _Path] = {}
    lengths: Counter[int] = Counter()
    for node in sorted(paths, key=lambda node: node.cost - paths[node][0]):
        if lengths[len(node.phones)] < _OF_ONE_LENGTH:
            lengths[len(node.phones)] += 1
            kept[node] = paths[node]
            if len(kept) == _BEAM:
                break
    return kept


def _step(beam: dict[Node, _Path], at: int, frame: list[float], tree: Tree, silence: list[float]) -> dict[Node, _Path]:
    """Move the beam on by one frame. `silence` is the total seconds of silence up to each frame."""
    following: dict[Node, _Path] = {}
    sources: list[tuple[Node, float, tuple[int, ...]]] = [(tree.root(), 0.0, ())]
    for node, (score, on_phone, spikes) in beam.items():
        pause = silence[at] - silence[spikes[-1]]
        if pause <= (LONGEST_PAUSE if node.ends_word else _LONGEST_HALT):
            on_phone += frame[node.phone]
            sources.append((node, score - _PAUSE_COST * max(pause - _BREATH, 0), spikes))
            blank = max(frame[BLANK], -_GLIDE) if node.phone in tree.vowels else frame[BLANK]
            if (stayed := max(score + blank, on_phone)) - node.cost > -_DEPTH:
                following[node] = stayed, on_phone, spikes
    # In a full beam, a new path has to beat the worst of those that stay.
    bar = min(path[0] - node.cost for node, path in following.items()) if len(following) == _BEAM else -_DEPTH
    for node, score, spikes in sources:
        score += PHONE_GAIN
        for child in node.children or tree.grow(node):
            if (entered := score + frame[child.phone]) - child.cost > bar:
                if child.phone == node.phone and at - spikes[-1] <= _HELD:
                    continue  # one phone that lasts is not two
                known = following.get(child)
                if known is None or entered > known[0]:
                    following[child] = entered, entered, (*spikes, at)
    return _pruned(following)


def search(evidence: Evidence, tree: Tree, first: int = 0, ending_from: int = 0) -> Found:
    """The readings that begin at the frame `first` or later, and end at `ending_from` or later."""
    beam: dict[Node, _Path] = {}
    spots: dict[tuple[Node, int], Spot] = {}
    for at, frame in evidence.steps(first):
        beam = _step(beam, at, frame, tree, evidence.silence)
        for node, (score, _, spikes) in beam.items() if at >= ending_from else ():
            if at - spikes[-1] < _HELD:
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
    return Found(sorted(spots.values(), key=lambda spot: -spot.score), under_way)
