"""The Whisper Listener: decides when to read the sound, so that answers come early and no word is cut in two."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from voice.hearing.learned import Example, LearnedVoices
from voice.hearing.utterances import CHUNK, Cutter, Utterance, whole_clip
from voice.hearing.whisper.evidence import Witnesses
from voice.hearing.whisper.reader import Read, Reader
from voice.hearing.whisper.weighing import learned_as
from voice.sayable import Heard, Sayable

_SAVE_EVERY = 20  # examples

# An utterance is read at its first breath, and taken there if it can't be the start of something else. If not, it ends
# after a longer pause; and half a sentence ("opp på rad to …") is given time to think.
PAUSE = 14  # chunks
_THINKING_PAUSE = 32
_DISTINCT_PHONES = 6  # fewer may be a part of another word: "fem-ten", "mat-te"
_WORD_GAP_SECONDS = 0.38  # no consonant is silent for this long
_EDGE_SECONDS = 0.15  # an utterance's edges shift a little as the room's level does

# A quick count has no pauses to cut at, so an utterance that goes on is looked into, and the numbers that are over
# are taken from its front.
_RUN_AFTER = 0.8  # seconds of speech
_RUN_EVERY = 0.25
_RUN_WINDOW = 2.4
_SHORTEST_RUN = 1.0  # seconds; many a single word can be cut into what sounds like numbers


class WhisperListener:
    def __init__(self, witnesses: Witnesses, learned: LearnedVoices) -> None:
        self._reader, self._learned = Reader(witnesses, learned), learned
        self._cutter = Cutter(PAUSE)
        self.reset()

    @property
    def settled(self) -> float:
        return self._cutter.settled

    def reset(self) -> None:
        self._cutter.reset()
        self._reader.reset()
        self._next_look = 0.0
        self._early: tuple[Utterance, Sayable, Read] | None = None

    def prepare(self, sayable: Sayable) -> None:
        self._reader.prepare(sayable)

    def feed(self, samples: np.ndarray, sayable: Sayable) -> list[Heard]:
        heard = []
        counting = any(option.number is not None for option in sayable.options)
        for first in range(0, len(samples), CHUNK):
            for utterance in self._cutter.feed(samples[first : first + CHUNK]):
                heard += self._at_end(utterance, sayable)
            if self._cutter.is_breathing:
                heard += self._at_breath(sayable)
            elif counting and self._cutter.is_speaking:
                heard += self._follow_run(sayable)
        return heard

    def finish(self, sayable: Sayable) -> list[Heard]:
        return [heard for utterance in self._cutter.finish() for heard in self._at_end(utterance, sayable)]

    def force(self, samples: np.ndarray, sayable: Sayable) -> list[Heard]:
        return self._reader.read(whole_clip(samples), sayable, force=True).heard if len(samples) else []

    def learn(self, heard: Heard) -> None:
        if isinstance(heard.evidence, Example):
            self._learned.add(heard.evidence)
            self._learned.save(when_unsaved=1 if heard.evidence.taught else _SAVE_EVERY)

    def forget(self) -> None:
        self._learned.forget()

    def close(self) -> None:
        self._learned.save()

    def _at_breath(self, sayable: Sayable) -> list[Heard]:
        going = self._cutter.so_far()
        if going is None or (self._early and _same_speech(self._early[0], going)):
            return []
        read = self._read_or_its_beginning(going, sayable)
        self._early = going, sayable, read
        if _stands_alone(read) and not read.lacks_its_end:  # or the rest of the word could pass for the next number
            self._cutter.drop()
            self._reader.keep_count(read, going, sayable)
            return read.heard
        self._cutter.wait_longer(_THINKING_PAUSE if read.unfinished else PAUSE)
        return []

    def _at_end(self, utterance: Utterance, sayable: Sayable) -> list[Heard]:
        early = self._early
        if early and early[1] is sayable and _same_speech(early[0], utterance):
            read = early[2]
        else:
            read = self._read_or_its_beginning(utterance, sayable)
        self._early = None
        self._reader.keep_count(read, utterance, sayable)
        return read.heard or [Heard(utterance.start, utterance.end, version=sayable.version)]

    def _read_or_its_beginning(self, utterance: Utterance, sayable: Sayable) -> Read:
        """A clear "syt-" that only waited for its end stands, if the drawn-out whole is still most like "sytten"."""
        read = self._read_or_its_end(utterance, sayable)
        if read.heard or read.unfinished or self._early is None:
            return read
        beginning, was_sayable, first = self._early
        goes_on = was_sayable is sayable and abs(beginning.start - utterance.start) < _EDGE_SECONDS
        if not (goes_on and _stands_alone(first) and _best_phrases(first) == _best_phrases(read)):
            return read
        return replace(read, heard=[*first.heard[:-1], replace(first.heard[-1], end=utterance.end, evidence=None)])

    def _read_or_its_end(self, utterance: Utterance, sayable: Sayable) -> Read:
        """In "hmm … ned på konge", the command is what follows the breath."""
        read, ending = self._read_or_its_numbers(utterance, sayable), utterance.after_last_breath()
        if read.heard or ending is None or utterance.last_breath is None:
            return read
        second = self._reader.read(ending, sayable)
        is_a_new_word = utterance.last_breath[1] - utterance.last_breath[0] >= _WORD_GAP_SECONDS
        if _stands_alone(second) or (second.heard and is_a_new_word):
            return second
        return replace(read, unfinished=read.unfinished or second.unfinished)

    def _read_or_its_numbers(self, utterance: Utterance, sayable: Sayable) -> Read:
        """One swallowed number must not take the rest of its run with it."""
        read = self._reader.read(utterance, sayable)
        joints = read.joints(utterance)
        if read.heard or read.verdict is None or len(joints) < 2 or utterance.end - utterance.start < _SHORTEST_RUN:
            return read
        pieces = pairwise([utterance.offset, *joints, utterance.now])
        heard = [
            one
            for phrase, piece in zip(read.verdict.candidate.reading.phrases, pieces, strict=True)
            if piece[1] > piece[0]
            for one in self._reader.read(utterance.part(*piece), sayable).heard
            if one.number is not None and one.number == phrase.option.number
        ]
        return replace(read, heard=heard if len(heard) > 1 else [])

    def _follow_run(self, sayable: Sayable) -> list[Heard]:
        going = self._cutter.so_far()
        if going is None or going.end - going.start < _RUN_AFTER or going.now < self._next_look:
            return []
        recent = replace(going.part(going.now - _RUN_WINDOW, going.now), whole=True)
        is_long = recent.offset > going.offset  # probably talk, though a count may have begun in it
        self._next_look = going.now + (3 if is_long else 1) * _RUN_EVERY
        joints = self._reader.joints_of_run(recent, sayable)
        if len(joints) < (3 if is_long else 1):
            return []
        front = recent.part(0, joints[-1])
        read = self._read_or_its_numbers(front, sayable)
        if read.heard or len(joints) >= 3:  # a run that can't be read must not hold up the numbers behind it
            self._cutter.drop_until(joints[-1])
            self._reader.keep_count(read, front, sayable)
        return read.heard


def _same_speech(one: Utterance, other: Utterance) -> bool:
    return abs(one.start - other.start) < _EDGE_SECONDS and abs(one.end - other.end) < _EDGE_SECONDS


def _best_phrases(read: Read) -> list[str]:
    return [learned_as(phrase) for phrase in read.verdict.candidate.reading.phrases] if read.verdict else []


def _stands_alone(read: Read) -> bool:
    if not read.heard or read.verdict is None or read.unfinished:
        return False
    reading = read.verdict.candidate.reading
    if reading.phrases[0].option.expectancy == "due":
        return True
    return len(reading.phones) >= _DISTINCT_PHONES and not read.heard[0].doubtful
