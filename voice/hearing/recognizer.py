"""The Listener that spots commands in unbroken sound. It runs the steps, and tells when a command is over."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from voice.errors import UserError
from voice.hearing import decision, likeness
from voice.hearing.acoustic import ENDS, SPEAKING, AcousticModel
from voice.hearing.decision import Verdict
from voice.hearing.frames import RATE, Tape
from voice.hearing.learned import Example, LearnedVoices
from voice.hearing.lexicon import Lexicon
from voice.hearing.measures import AFTER, LONGEST_LEAD, LONGEST_TAIL, NAMES, Candidate, Measurer
from voice.hearing.pacing import Pacer
from voice.hearing.search import LONGEST_PAUSE, Spot, search
from voice.hearing.transcript import KEPT_SECONDS, LONGEST_WINDOW, Transcript
from voice.hearing.tree import Phrase, Tree
from voice.sayable import Heard, Sayable, sentences, words

Rescorer = Callable[[np.ndarray, Sequence[Candidate]], np.ndarray]  # their sound -> nats to add to each candidate

# In seconds.
_MARGIN = 0.26  # of sound before and after a word, for the model
_HALF_PAUSE = 1.0  # "ned … på konge"
_LONGEST_PHONE = 0.45
_REACH = 1.2  # back from the last decision, unless something earlier was promising
_SLACK = 0.12  # a word's edges shift a little from one look to the next
_HOPEFUL = 0.9  # nats a phone; what fits worse is not worth a look of its own
_NEARLY = 0.7  # of another's nats a phone
_HOPELESS = -8.0  # a merit that no help could save
_SAVE_EVERY = 20  # examples


class _OpenEnd(NamedTuple):
    """What the end of the sound may yet make into a command."""

    times: Sequence[float] | np.ndarray  # of its phones so far
    score: float
    known_at: float

    @property
    def is_hopeful(self) -> bool:
        return self.score > _HOPEFUL * len(self.times)

    def may_beat(self, candidate: Candidate) -> bool:
        least = candidate.score
        if candidate.reading.phrases[-1].option.number is not None:  # its tick can't wait for what is merely longer
            least = max(least, _NEARLY * candidate.score * len(self.times) / len(candidate.times))
        return self.times[0] <= candidate.times[0] + _SLACK and self.score >= least


class Spotter:
    def __init__(self, model: AcousticModel, learned: LearnedVoices, rescorer: Rescorer | None = None) -> None:
        if model.manifest.decision is None:
            raise UserError(f"The model '{model.manifest.name}' has no fitted decision; see models/README.md")
        if unknown := set(model.manifest.decision.measures) - set(NAMES):
            raise UserError(f"The model '{model.manifest.name}' asks for the unknown measure '{min(unknown)}'")
        self._model, self._weights, self._learned, self._rescorer = model, model.manifest.decision, learned, rescorer
        self._lexicon = Lexicon(model.manifest)
        self._tree_for: tuple[Sayable, Tree] | None = None
        self.reset()

    def reset(self) -> None:
        self._tape, self._transcript = Tape(), Transcript(self._model)
        self._pacer = Pacer(self._tape)
        self._unfed = np.zeros(0, np.float32)
        self._origin = 0.0  # when the tape began, on the caller's clock
        self._decided = -math.inf  # whatever ended before this has been taken or dropped
        self._taken = -math.inf  # the end of the last command
        self._shown = -math.inf  # the end of the last talk that was reported
        self._awaited = math.inf  # the start of what may become the next

    @property
    def settled(self) -> float:
        looked_at = self._tape.now - AFTER if self._pacer.is_idle else max(self._decided, self._pacer.stirred)
        return self._origin + min(looked_at - _SLACK, self._awaited) - LONGEST_LEAD

    def prepare(self, sayable: Sayable) -> None:
        for word in words(*(option.pattern for option in sayable.options)):
            self._lexicon.pronunciations(word)
        tree = self._tree(sayable)
        tree.grow(tree.root())

    def feed(self, samples: np.ndarray, sayable: Sayable) -> list[Heard]:
        # In the pacer's steps, so that what is heard doesn't depend on how the sound was cut into blocks.
        self._unfed, heard = np.concatenate([self._unfed, samples]), []
        while (size := round(self._pacer.step * RATE)) <= len(self._unfed):
            self._tape.write(self._unfed[:size])
            self._unfed = self._unfed[size:]
            if self._pacer.should_look():
                heard += self._look(sayable)
        return heard

    def finish(self, sayable: Sayable) -> list[Heard]:
        self._tape.write(self._unfed)
        ended, heard = self._origin + self._tape.now, []
        self._pacer.should_look()
        if not self._pacer.is_idle:
            self._tape.write(np.zeros(round(_MARGIN * RATE), np.float32))
            heard = [replace(one, end=min(one.end, ended)) for one in self._look(sayable, is_last=True)]
        self.reset()
        self._origin = ended
        return heard

    def force(self, samples: np.ndarray, sayable: Sayable) -> list[Heard]:
        self.reset()
        if not len(samples) or not sayable.options:
            return []
        first, last = _loud_part(samples)
        self._origin, sound = first / RATE, np.pad(samples[first:last], (0, round(_MARGIN * RATE)))
        window = round(LONGEST_WINDOW * RATE)
        for piece in np.split(sound, range(window, len(sound), window // 2)):
            self._tape.write(piece)
            self._transcript.update(self._tape, -_MARGIN)
        spots = search(self._transcript.frames, self._transcript.step, self._tree(sayable)).readings
        single = (spot for spot in spots if spot.node.reading and len(spot.node.reading.phrases) == 1)
        if candidates := self._measurer().candidates(single, -math.inf):
            verdict = self._decide(candidates, decision.merits(self._weights, candidates))
            heard = [replace(one, doubtful=False) for one in self._heard(verdict, sayable)]
        else:
            heard = [_likeliest(sayable, len(samples) / RATE)]
        self.reset()
        return heard

    def learn(self, heard: Heard) -> None:
        if isinstance(heard.evidence, Example):
            self._learned.add(heard.evidence)
            self._learned.save(when_unsaved=1 if heard.evidence.taught else _SAVE_EVERY)

    def forget(self) -> None:
        self._learned.forget()

    def close(self) -> None:
        self._learned.save()

    def _tree(self, sayable: Sayable) -> Tree:
        same = replace(sayable, version=0)
        if self._tree_for is None or self._tree_for[0] != same:
            self._tree_for = same, Tree(sayable, self._lexicon)
        return self._tree_for[1]

    def _measurer(self) -> Measurer:
        return Measurer(self._transcript, self._tape, self._taken)

    def _look(self, sayable: Sayable, is_last: bool = False) -> list[Heard]:
        """Decide on all that has ripened since the last look."""
        transcript, now = self._transcript, math.inf if is_last else self._tape.now
        transcript.update(self._tape, self._pacer.stirred - _MARGIN)
        frame, since = transcript.frame, self._decided - _SLACK
        first = max(self._taken, min(self._awaited, since - _REACH))
        found = search(
            transcript.frames, transcript.step, self._tree(sayable), frame(first), frame(since - LONGEST_TAIL)
        )
        candidates = self._measurer().candidates(found.readings, since)
        merits = decision.merits(self._weights, candidates) if candidates else np.zeros(0)
        open_ends = [_OpenEnd(each.times, each.score, _ripe_at(each)) for each in candidates]
        open_ends += [self._open_end(beginning) for beginning in found.under_way]
        open_ends = [each for each in open_ends if each.known_at > now]
        heard, decided, left = [], now - AFTER, list(np.argsort(-merits))
        while left:
            best = candidates[left[0]]
            rivals = [index for index in left if candidates[index].overlaps(best)]
            left = [index for index in left if index not in rivals]
            if _ripe_at(best) > now or any(each.may_beat(best) for each in open_ends):
                decided = min(decided, best.end) if best.score > 0 else decided
            else:
                verdict = self._decide([candidates[index] for index in rivals], merits[rivals])
                if verdict.odds_against_talk >= (decision.ON_TRUST if _is_trusted(verdict, sayable) else decision.ASK):
                    heard += self._heard(verdict, sayable)
                    self._taken = max(self._taken, verdict.candidate.end)
        hopeful = [each for each in open_ends if each.is_hopeful and each.times[0] >= self._taken]
        self._decided = max(self._decided, decided)
        self._awaited = min((each.times[0] - _SLACK for each in hopeful), default=math.inf)
        self._pacer.looked(min((each.known_at for each in hopeful), default=None))
        return sorted(heard, key=lambda one: one.start) or self._ignored(sayable)

    def _open_end(self, beginning: Spot) -> _OpenEnd:
        node, times = beginning.node, [self._transcript.time(spike) for spike in beginning.spikes]
        is_words = node.ends_word and not node.reading and len(times) > 3
        return _OpenEnd(times, beginning.score, times[-1] + (LONGEST_PAUSE if is_words else _LONGEST_PHONE))

    def _decide(self, rivals: list[Candidate], merits: np.ndarray) -> Verdict:
        aid, best = np.zeros(len(rivals)), rivals[merits.argmax()]
        if merits.max() > _HOPELESS:
            examples = [one for one in self._learned.examples if one.embedding == self._model.manifest.embedding]
            phrases = [" ".join(map(likeness.learned_as, each.reading.phrases)) for each in rivals]
            aid += likeness.bonuses(phrases, self._transcript.embedding(best.start, best.end), examples)
            if self._rescorer:
                aid += self._rescorer(self._tape.read(best.start - AFTER, best.end + AFTER), rivals)
        return decision.decide(rivals, merits, aid)

    def _heard(self, verdict: Verdict, sayable: Sayable) -> list[Heard]:
        candidate, embedding = verdict.candidate, self._model.manifest.embedding
        joints = [
            float(candidate.times[one.length - 1 : one.length + 1].mean()) for one in candidate.reading.phrases[:-1]
        ]
        teaches = embedding and (sayable.teaching or verdict.unaided_odds >= decision.TEACHES)
        return [
            Heard(
                start=self._origin + max(start, 0),
                end=self._origin + end,
                intent=phrase.option.intent,
                text=_text(phrase, sayable.lang),
                number=phrase.option.number,
                confidence=1 / (1 + math.exp(min(-verdict.odds, 50))),
                doubtful=verdict.odds < decision.TAKE and not _is_trusted(verdict, sayable),
                version=sayable.version,
                evidence=Example(
                    likeness.learned_as(phrase), self._transcript.embedding(start, end), sayable.teaching, embedding
                )
                if teaches and embedding
                else None,
                filled=phrase.filled,
            )
            for phrase, (start, end) in zip(
                candidate.reading.phrases, pairwise([candidate.start, *joints, candidate.end]), strict=True
            )
        ]

    def _ignored(self, sayable: Sayable) -> list[Heard]:
        """The screen shows that an utterance was heard, and was no command."""
        start, end = max(self._shown, self._taken + _MARGIN), min(self._decided, self._awaited, self._tape.now)
        voice = self._transcript.frames.voice[self._transcript.frame(start) : self._transcript.frame(end)]
        if not (voice[:, ENDS] > 0.5).any():
            return []
        spoken = self._transcript.frame(start) + int((voice[:, SPEAKING] > 0.5).argmax())
        self._shown = end + _MARGIN
        return [
            Heard(self._origin + max(self._transcript.time(spoken), 0), self._origin + end, version=sayable.version)
        ]


def _ripe_at(candidate: Candidate) -> float:
    return candidate.end + (_HALF_PAUSE if candidate.reading.phrases[-1].option.caution.is_half else AFTER)


def _is_trusted(verdict: Verdict, sayable: Sayable) -> bool:
    return sayable.teaching and verdict.candidate.reading.phrases[0].option.expectancy == "due"


def _loud_part(samples: np.ndarray) -> tuple[int, int]:
    """From the first loud moment to the last, as far as the transcript reaches round the loudest."""
    hop = RATE // 50
    power = (np.pad(samples, (0, -len(samples) % hop)).reshape(-1, hop) ** 2).mean(axis=1)
    loud = np.flatnonzero(power >= power.max() / 100)
    loud = loud[np.abs(loud - power.argmax()) < KEPT_SECONDS * RATE / hop * 0.75] * hop
    return max(0, loud[0] - round(_MARGIN * RATE)), loud[-1] + round(_MARGIN * RATE)


def _likeliest(sayable: Sayable, seconds: float) -> Heard:
    """When a choice is forced and the sound says nothing, only the prior is left."""
    option = min(sayable.options, key=lambda each: each.expectancy != "due")
    text = " ".join(word.text for word in next(filter(None, sentences(option.pattern)), ()))
    return Heard(0.0, seconds, option.intent, text, option.number, version=sayable.version)


def _text(phrase: Phrase, lang: str) -> str:
    """A number is shown in the table's language, since "ett" and "eitt" can hardly be told apart."""
    if phrase.option.number is None or phrase.words[0].word.lang == lang:
        return phrase.text
    own = (each for each in sentences(phrase.option.pattern) if all(word.lang == lang for word in each))
    return " ".join(word.text for word in next(own, ())) or phrase.text
