"""Finds the stretches of sound that may be a plain command, and tells when each is over and can be decided."""

import math
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

import numpy as np

from voice.hearing.decision import Verdict
from voice.hearing.score import AFTER, LONGEST_TAIL, Candidate, Scorer
from voice.hearing.search import LONGEST_PAUSE, PHONE_GAIN, Spot, search
from voice.hearing.tree import Tree
from voice.hearing.window import Window

# In seconds.
SLACK = 0.12  # a word's edges shift a little from one window to the next
_LONGEST_PHONE = 0.45
_SECOND_TRY = 0.4  # after its end. What is unclear at once may be clear when the room has rung out.
_HOPELESS = -4.0  # a score that is worth no help and no further window


class Contest(NamedTuple):
    """The rival readings of one stretch of sound."""

    rivals: list[Candidate]
    scores: np.ndarray

    @property
    def best(self) -> Candidate:
        return self.rivals[int(self.scores.argmax())]


class Contests:
    """Times are the tape's."""

    def __init__(self, weights: Mapping[str, float]) -> None:
        self._weights = weights
        self.decided = -math.inf  # whatever ended before this has been taken or dropped
        self.taken = -math.inf  # the end of the last command
        self.awaited = math.inf  # the start of what may become the next
        self.waiting: list[tuple[Candidate, float]] = []  # the best of each open contest, and when it can be decided
        self.hopeful: list[Spot] = []  # these, and the beginnings that may yet become a command

    def of(self, candidates: list[Candidate]) -> Contest:
        return Contest(candidates, np.array([each.score(self._weights) for each in candidates]))

    def over(
        self,
        window: Window,
        tree: Tree,
        now: float,
        decide: Callable[[Contest], Verdict],
        not_before: Callable[[Candidate], float],
    ) -> Iterator[tuple[Contest, Verdict]]:
        """Those that are over by `now`. The caller moves `taken` on for each that it takes."""
        ending = self.decided - SLACK
        found = search(window.evidence, tree, window.frame(self.taken), window.frame(ending - LONGEST_TAIL))
        candidates = Scorer(window, self.taken).candidates(found.readings, ending)
        # What may yet become a command, and when that will be known.
        unfinished = [(each.spot, each.over_at) for each in candidates]
        unfinished += [(each, _given_up_at(each, window)) for each in found.under_way]
        unfinished = [(spot, until) for spot, until in unfinished if until > now]
        self.waiting = []
        for contest in _apart(self.of(candidates)):
            best = contest.best
            longer = (until for spot, until in unfinished if _may_beat(spot, best.spot))
            over_at = max(best.over_at, not_before(best), *longer)
            if over_at <= now:
                verdict = decide(contest)
                over_at = over_at if verdict.is_sure else best.end + _SECOND_TRY
            if over_at > now:
                self.waiting.append((best, over_at))
                continue
            taken = self.taken
            yield contest, verdict
            if self.taken > taken:  # what follows was scored with this command as talk before it
                yield from self.over(window, tree, now, decide, not_before)
                return
        self.hopeful = [spot for spot, _ in unfinished if _is_hopeful(spot)] + [best.spot for best, _ in self.waiting]
        starts = (window.time(spot.spikes[0]) for spot in self.hopeful)
        self.awaited = min((start - SLACK for start in starts if start >= self.taken), default=math.inf)
        self.decided = max(self.decided, min([now - AFTER, *(best.end for best, _ in self.waiting)]))


def _apart(every: Contest) -> Iterator[Contest]:
    """In the order in which they were said."""
    candidates, found = every.rivals, []
    left = list(np.argsort(-every.scores))
    while left and every.scores[left[0]] > _HOPELESS:
        rivals = [index for index in left if candidates[index].overlaps(candidates[left[0]])]
        left = [index for index in left if index not in rivals]
        found.append(Contest([candidates[index] for index in rivals], every.scores[rivals]))
    yield from sorted(found, key=lambda each: each.best.start)


def _given_up_at(beginning: Spot, window: Window) -> float:
    is_between_words = beginning.node.ends_word and not beginning.node.reading and len(beginning.spikes) > 3
    return window.time(beginning.spikes[-1]) + (LONGEST_PAUSE if is_between_words else _LONGEST_PHONE)


def _is_hopeful(beginning: Spot) -> bool:
    """It fits its sound better than talk does, with nothing gained for its length."""
    return beginning.score > PHONE_GAIN * len(beginning.spikes)


def _may_beat(unfinished: Spot, whole: Spot) -> bool:
    return unfinished.spikes[0] <= whole.spikes[-1] and unfinished.score >= whole.score
