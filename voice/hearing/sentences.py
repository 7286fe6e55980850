"""Holds a spotted command until its utterance is over, and has the utterance written down for the reader to judge."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import NamedTuple

from voice.hearing.acoustic import AcousticModel
from voice.hearing.contests import Contests
from voice.hearing.endpoints import FULL_STOP, PATIENT_FULL_STOP, Utterance, overlap, utterances
from voice.hearing.frames import Tape
from voice.hearing.score import AFTER, Candidate
from voice.hearing.transcriber import Transcriber, score_of
from voice.hearing.window import LONGEST_SECONDS, Window
from voice.ports.sayable import UNKNOWN, WAKES, Heard, Sayable, Share, Transcript, Vocabulary

# In phones.
_MORE_THAN_A_COMMAND = 2.5  # beside it. Fewer are as likely a neighbour's, or the room's echo.
_SHORTEST = 2.5  # of an utterance that is worth writing down
# In nats, by which other words must fit better for a command to be in doubt. Lower obeys less talk that is like a
# command, and asks about more commands that are said unclearly. A count makes a run of numbers very cheap.
_FAR_BETTER, _BETTER_THAN_A_RUN = 6.0, 2.0
_LEAD_FRAMES = 15  # of a word's sound, before its first phone
_LONGEST_SLIP = 1.2  # seconds for "nei, fire" after a number. Beside a neighbour, its tick may be this late.
_LONGEST_HOLD = 2.5  # seconds after a command, for the talk that goes on from it to end


class _Held(NamedTuple):
    candidate: Candidate
    heard: Heard
    is_a_clause: bool  # it has a pause on each side

    def deadline(self, is_patient: bool) -> float:
        """The wake word and half a command are meant to be followed by more."""
        if self.is_a_clause and self.heard.number is not None:
            return self.candidate.end + _LONGEST_SLIP
        leads_on = is_patient or self.candidate.is_half or self.heard.intent == WAKES[0]
        return self.candidate.end + (LONGEST_SECONDS - 1 if leads_on else _LONGEST_HOLD)


class Sentences:
    """Times are the tape's."""

    def __init__(self, model: AcousticModel, tape: Tape, transcriber: Transcriber) -> None:
        self._model, self._tape, self._transcriber = model, tape, transcriber
        self._done = -math.inf  # all before this has been passed on
        self._held: list[_Held] = []
        self._full_stop = FULL_STOP
        self.under_way = math.inf  # the start of the first utterance that is not done
        self.over_at = math.inf  # when it may be

    @property
    def held_from(self) -> float:
        """The window must reach back to here, or a held command would seem to be no part of its utterance."""
        return min((each.candidate.start for each in self._held), default=math.inf)

    def clause_over_at(self, window: Window, candidate: Candidate) -> float:
        """When it will be known whether the voice goes straight on from a command that can't wait for the utterance."""
        clause = self._clause_of(candidate, window) if candidate.is_urgent else None
        if clause is None or window.phones_in(range(candidate.frames.stop, clause.frames.stop)) < 0.5:
            return candidate.end
        return min(window.time(clause.frames.stop) + AFTER, candidate.end + FULL_STOP)

    def passed_on(
        self, candidate: Candidate, heard: list[Heard], window: Window, vocabulary: Vocabulary
    ) -> list[Heard]:
        """What was spotted, if it can't wait and stands by itself. All else comes with the end of its utterance."""
        if candidate.times[-1] < self._done:  # its utterance has been written down already
            return []
        is_a_clause = self._is_a_clause(candidate, window, vocabulary)
        if candidate.is_urgent and is_a_clause:
            # Another person's shout ends the wait for what was held.
            earlier = [each.heard for each in self._held if each.is_a_clause]
            self._done, self._held = candidate.end, []
            return earlier + heard
        self._held.append(_Held(candidate, heard[-1], is_a_clause))
        return []

    def _clause_of(self, candidate: Candidate, window: Window) -> Utterance | None:
        clauses = (clause for each in utterances(window, self._done, self._full_stop) for clause in each.clauses)
        own = tuple(clause for clause in clauses if overlap(clause, candidate.frames))
        return Utterance(own) if own else None

    def _is_a_clause(self, candidate: Candidate, window: Window, vocabulary: Vocabulary) -> bool:
        clause, phrases = self._clause_of(candidate, window), candidate.reading.phrases
        if clause is None:
            return True
        if len(phrases) == 1 and clause.beside(candidate.frames, window) >= _MORE_THAN_A_COMMAND:
            return False
        # What is held gets its transcripts later, and some short word fits any single number about as well.
        if not candidate.is_urgent or (len(phrases) == 1 and phrases[0].option.number is not None):
            return True
        own = Utterance((range(max(candidate.frames.start, 0), candidate.frames.stop),)) if len(phrases) > 1 else clause
        return not _is_outdone(candidate, self._transcriber.transcripts(window, own.clauses, vocabulary))

    def ended(self, window: Window, now: float, contests: Contests, sayable: Sayable) -> list[Heard]:
        """The utterances that are over by `now`. One in which a plain command may yet be spotted must wait."""
        heard = []
        self._full_stop = stop = PATIENT_FULL_STOP if sayable.is_patient else FULL_STOP
        self.under_way = self.over_at = math.inf
        for each in self._utterances(window):
            start, end = window.time(each.frames.start), window.time(each.frames.stop)
            heard += self._release(before=start)
            deadline = min((held.deadline(sayable.is_patient) for held in self._held), default=math.inf)
            if min(end + stop, deadline) > now or _is_contested(each, contests):
                # While the voice goes on, a fall in level will bring the next window sooner.
                self.under_way, self.over_at = start, min(end + stop * (1 if end < now - AFTER else 2), deadline)
                return heard
            held = [one for one in self._held if one.candidate.times[0] < end]
            if sayable.vocabulary and (held or window.phones_in(each.frames) >= _SHORTEST):
                written = self._written(window, each, held, sayable.vocabulary, sayable.version)
                heard.append(_broken_off(written) if end > now - AFTER else written)
            self._done, self._held = max([end, *(one.candidate.end for one in held)]), self._held[len(held) :]
        return heard + self._release(before=math.inf)

    def _utterances(self, window: Window) -> list[Utterance]:
        """A long pause inside a held command ends no utterance: "opp på rad to … kolonne tre"."""
        joined: list[Utterance] = []
        spans = [each.candidate.times for each in self._held]
        for each in utterances(window, self._done, self._full_stop):
            start = window.time(each.frames.start)
            if joined and any(times[0] < start - FULL_STOP and start < times[-1] for times in spans):
                each = Utterance(joined.pop().clauses + each.clauses)
            joined.append(each)
        return joined

    def _release(self, before: float) -> list[Heard]:
        """The held commands in which this window shows no utterance. It has nothing to say against them."""
        released = [each.heard for each in self._held if each.candidate.times[-1] < before]
        self._held = self._held[len(released) :]
        return released

    def _written(
        self, window: Window, utterance: Utterance, held: list[_Held], vocabulary: Vocabulary, version: int
    ) -> Heard:
        window, utterance = self._from_its_start(window, utterance)
        spotted = [each.candidate for each in held]
        transcripts = self._transcriber.transcripts(window, utterance.clauses, vocabulary, spotted)
        start, end = window.time(utterance.frames.start), window.time(utterance.frames.stop)
        if not held:
            confidence = 1 / sum(math.exp(each.score - transcripts[0].score) for each in transcripts)
            return Heard(start, end, confidence=confidence, version=version, transcripts=transcripts)
        candidate, heard, is_a_clause = max(held, key=lambda each: (not each.candidate.is_half, each.candidate.end))
        frames = range(window.frame(candidate.times[0]) - 1, window.frame(candidate.times[-1]) + 3)
        is_all = len(held) == 1 and utterance.beside(frames, window) < _MORE_THAN_A_COMMAND
        if is_all and not _is_outdone(candidate, transcripts):
            return replace(heard, transcripts=transcripts)
        share: Share = "clause" if is_a_clause else "piece"
        return replace(heard, start=start, end=end, transcripts=transcripts, share=share, evidence=None)

    def _from_its_start(self, window: Window, utterance: Utterance) -> tuple[Window, Utterance]:
        """An utterance that is longer than the window gets a longer one."""
        if not (
            window.is_full and self._done < window.time(0) and utterance.frames.start * window.step < self._full_stop
        ):
            return window, utterance
        longer = Window(self._model, self._tape, max(self._done, self._tape.now - LONGEST_SECONDS))
        frames = range(
            longer.frame(window.time(utterance.frames.start)), longer.frame(window.time(utterance.frames.stop))
        )
        whole = [each for each in self._utterances(longer) if overlap(each.frames, frames)]
        return (longer, whole[-1]) if whole else (window, utterance)


def _is_contested(utterance: Utterance, contests: Contests) -> bool:
    """A command that is only begun is waited for if it begins where the utterance does, and so may be all of it."""
    frames = utterance.frames
    if any(overlap(best.frames, frames) for best, _ in contests.waiting if not best.is_half):
        return True
    return any(spot.spikes[0] - _LEAD_FRAMES <= frames.start < spot.spikes[-1] for spot in contests.hopeful)


def _broken_off(heard: Heard) -> Heard:
    """The voice still speaks, and what it is about to say is unknown."""
    return replace(heard, transcripts=tuple(each._replace(text=f"{each.text} {UNKNOWN}") for each in heard.transcripts))


def _is_outdone(candidate: Candidate, transcripts: tuple[Transcript, ...]) -> bool:
    margin = _FAR_BETTER if len(candidate.reading.phrases) == 1 else _BETTER_THAN_A_RUN
    return transcripts[0].score > score_of(candidate) + margin
