"""Follows the near voice's utterances, and has each written down that was more than one plain command."""

from __future__ import annotations

import math
from typing import NamedTuple

from voice.hearing.acoustic import AcousticModel
from voice.hearing.endpoints import FULL_STOP, Utterance, overlap, utterances
from voice.hearing.frames import Tape
from voice.hearing.score import AFTER, Candidate
from voice.hearing.transcriber import Transcriber, score_of
from voice.hearing.window import LONGEST_SECONDS, Window
from voice.ports.sayable import Transcript, Vocabulary

_MORE_THAN_A_COMMAND = 2.5  # phones beside it. Fewer are as likely a neighbour's, or the room's echo.
_SHORTEST = 2.5  # phones, of an utterance that is worth writing down
_FAR_BETTER = (
    6.0  # nats. Lower obeys less talk that is like a command, and loses more commands that are said unclearly.
)
_BETTER_THAN_A_RUN = 2.0  # the same for numbers in a row, which a count makes very cheap
_LONGEST_HOLD = 2.0  # seconds after a command, for the talk that goes on from it to end


class Written(NamedTuple):
    start: float
    end: float
    transcripts: tuple[Transcript, ...]


class Sentences:
    """Times are the tape's."""

    def __init__(self, model: AcousticModel, tape: Tape, transcriber: Transcriber) -> None:
        self._model, self._tape, self._transcriber = model, tape, transcriber
        self._done = -math.inf  # all before this has been taken or written down
        self._held: list[Candidate] = []  # the commands that were spotted in the utterance under way
        self.under_way = math.inf  # the start of the first utterance that is not done
        self.over_at = math.inf  # when it may be

    def skip_to(self, time: float) -> None:
        self._done = max(self._done, time)
        self._held = [each for each in self._held if each.times[0] > self._done]

    def alone_at(self, candidate: Candidate, window: Window) -> float:
        """When it will be known to be all that the voice said. Never, if it is a piece of a longer sentence."""
        own = next((each for each in utterances(window, self._done) if overlap(each.frames, candidate.frames)), None)
        if own is None or len(candidate.reading.phrases) > 1:  # numbers in a row are a count, whatever stands by
            return candidate.end if candidate.end > self._done else math.inf
        if own.beside(candidate.frames, window, candidate.is_urgent) >= _MORE_THAN_A_COMMAND:
            return math.inf
        if not candidate.is_urgent:
            return min(window.time(own.frames.stop) + FULL_STOP, candidate.end + _LONGEST_HOLD)
        clause = next((each for each in own.clauses[::-1] if overlap(each, candidate.frames)), candidate.frames)
        goes_on = window.phones_in(range(candidate.frames.stop, clause.stop)) > 0.5
        return min(window.time(clause.stop) + AFTER, candidate.end + FULL_STOP) if goes_on else candidate.end

    def hold(self, candidate: Candidate) -> None:
        """A command was spotted inside an utterance, which therefore can't be waited for without end."""
        if candidate.end > self._done:
            self._held.append(candidate)

    def rivals(self, candidate: Candidate, window: Window, vocabulary: Vocabulary) -> tuple[Transcript, ...] | None:
        """Other words for the sound of a plain command. None if they fit far better."""
        own = next((each for each in utterances(window, self._done) if overlap(each.frames, candidate.frames)), None)
        phrases = candidate.reading.phrases
        if own is None or (len(phrases) == 1 and phrases[0].option.number is not None):  # too short to tell by this
            return ()
        clauses = [each for each in own.clauses if overlap(each, candidate.frames) or not candidate.is_urgent]
        others = self._transcriber.transcripts(window, clauses, vocabulary, [candidate]) if clauses else ()
        if others and others[0].score > score_of(candidate) + (_FAR_BETTER if len(phrases) == 1 else _BETTER_THAN_A_RUN):
            return None
        return () if candidate.is_urgent else others

    def ended(self, window: Window, now: float, waiting: list[range], vocabulary: Vocabulary) -> list[Written]:
        """The utterances that are over by `now`. Those in which a plain command may yet be found must wait."""
        written = []
        self.under_way = self.over_at = math.inf
        for each in utterances(window, self._done):
            start, end = window.time(each.frames.start), window.time(each.frames.stop)
            deadline = min((held.end for held in self._held), default=math.inf) + _LONGEST_HOLD
            over_at = min(end + FULL_STOP, deadline)
            if over_at > now or any(each.frames.start in frames for frames in waiting):
                self.under_way = start
                # While the voice goes on, a fall in level will bring the next window sooner.
                self.over_at = min(end + FULL_STOP * (1 if end < now - AFTER else 2), deadline)
                break
            if window.phones_in(each.frames) >= _SHORTEST:
                written.append(self._written(window, each, vocabulary))
            self.skip_to(end)
        return written

    def _written(self, window: Window, utterance: Utterance, vocabulary: Vocabulary) -> Written:
        end = window.time(utterance.frames.stop)
        if utterance.frames.start * window.step < FULL_STOP and self._began_before(window):
            window = Window(self._model, self._tape, max(self._done, self._tape.now - LONGEST_SECONDS))
            whole = (each for each in utterances(window, self._done)[::-1] if window.time(each.frames.start) < end)
            utterance = next(whole, None)
            if utterance is None:
                return Written(end, end, ())
        transcripts = self._transcriber.transcripts(window, utterance.clauses, vocabulary, self._held)
        return Written(window.time(utterance.frames.start), end, transcripts)

    def _began_before(self, window: Window) -> bool:
        return self._done < window.time(0) and window.is_cut_short
