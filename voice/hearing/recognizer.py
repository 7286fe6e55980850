"""The Listener for unbroken sound. It runs the steps: sound -> phones -> a plain command, or an utterance's words."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

import numpy as np

from voice.hearing import decision, likeness
from voice.hearing.acoustic import AcousticModel
from voice.hearing.bundle import Bundle
from voice.hearing.contests import SLACK, Contest, Contests
from voice.hearing.decision import Verdict
from voice.hearing.frames import RATE, Tape
from voice.hearing.learned import Example, LearnedVoices
from voice.hearing.lexicon import Lexicon
from voice.hearing.pacing import Pacer
from voice.hearing.repeats import FirstTries
from voice.hearing.score import AFTER, LONGEST_LEAD, Candidate, Scorer, Terms
from voice.hearing.search import search
from voice.hearing.sentences import Sentences
from voice.hearing.transcriber import Transcriber
from voice.hearing.tree import Phrase, Tree
from voice.hearing.window import LONGEST_SECONDS, USUAL_SECONDS, Window
from voice.ports.sayable import Heard, Sayable, sentences, words
from voice.system.errors import UserError

Rescorer = Callable[[np.ndarray, Sequence[Candidate]], np.ndarray]  # their sound -> nats to add to each candidate

_MARGIN = 0.26  # seconds of sound before and after a word, for the model
_SAVE_EVERY = 20  # examples


class Spotter:
    def __init__(self, model: AcousticModel, learned: LearnedVoices, rescorer: Rescorer | None = None) -> None:
        self._weights = model.manifest.score or Bundle.shipped().manifest.score
        if unknown := set(self._weights) - set(Terms._fields):
            raise UserError(f"The model '{model.manifest.name}' weighs the unknown term '{min(unknown)}'")
        self._model, self._learned, self._rescorer = model, learned, rescorer
        self._lexicon = Lexicon(model.manifest)
        self._transcriber = Transcriber(self._lexicon)
        self._tree_for: tuple[Sayable, Tree] | None = None
        self.reset()

    def reset(self) -> None:
        self._tape, self._tries = Tape(), FirstTries()
        self._pacer = Pacer(self._tape)
        self._contests = Contests(self._weights)
        self._sentences = Sentences(self._model, self._tape, self._transcriber)
        self._unfed = np.zeros(0, np.float32)
        self._origin = 0.0  # when the tape began, on the caller's clock

    @property
    def settled(self) -> float:
        decoded = self._tape.now - AFTER if self._pacer.is_idle else max(self._contests.decided, self._pacer.onset)
        return self._origin + min(decoded - SLACK, self._contests.awaited, self._sentences.under_way) - LONGEST_LEAD

    def prepare(self, sayable: Sayable) -> None:
        for word in words(*(option.pattern for option in sayable.options)):
            self._lexicon.pronunciations(word)
        tree = self._tree(sayable)
        tree.grow(tree.root())
        if sayable.vocabulary:
            self._transcriber.prepare(sayable.vocabulary)

    def feed(self, samples: np.ndarray, sayable: Sayable) -> list[Heard]:
        # In the pacer's steps, so that what is heard doesn't depend on how the sound was cut into blocks.
        self._unfed, heard = np.concatenate([self._unfed, samples]), []
        while (size := round(self._pacer.step * RATE)) <= len(self._unfed):
            self._tape.write(self._unfed[:size])
            self._unfed = self._unfed[size:]
            if self._pacer.should_decode():
                heard += self._decode(sayable, self._tape.now)
        return heard

    def finish(self, sayable: Sayable) -> list[Heard]:
        self._tape.write(self._unfed)
        ended, heard = self._origin + self._tape.now, []
        if self._pacer.should_decode() or not self._pacer.is_idle:
            self._tape.fade_out(_MARGIN)
            heard = [replace(one, end=min(one.end, ended)) for one in self._decode(sayable, math.inf)]
        self.reset()
        self._origin = ended
        return heard

    def force(self, samples: np.ndarray, sayable: Sayable) -> list[Heard]:
        self.reset()
        if not len(samples) or not sayable.options:
            return []
        first, last = _loud_part(samples)
        self._origin = first / RATE
        self._tape.write(samples[first:last])
        self._tape.fade_out(_MARGIN)
        window = Window(self._model, self._tape, -_MARGIN)
        spots = search(window.evidence, self._tree(sayable)).readings
        single = (spot for spot in spots if spot.node.reading and len(spot.node.reading.phrases) == 1)
        if candidates := Scorer(window, -math.inf).candidates(single, -math.inf):
            verdict = self._decide(window, self._contests.of(candidates))
            heard = self._on_the_callers_clock(
                [replace(one, doubtful=False) for one in self._heard(window, verdict, sayable)]
            )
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

    def _decode(self, sayable: Sayable, now: float) -> list[Heard]:
        """Run the model on a window, and decide on all that is over by `now`."""
        contests, sentences, heard = self._contests, self._sentences, []
        usual = max(self._tape.now - USUAL_SECONDS, self._pacer.talk_began - _MARGIN)
        window = Window(self._model, self._tape, min(usual, contests.awaited - _MARGIN, sentences.held_from - _MARGIN))
        steps = partial(self._decide, window), partial(sentences.clause_over_at, window)
        for contest, verdict in contests.over(window, self._tree(sayable), now, *steps):
            heard += self._conclude(window, verdict, sayable)
            if verdict.is_sure:
                self._tries.forget()
            else:
                self._tries.note(*contest)
        heard += sentences.ended(window, now, contests, sayable)
        self._pacer.decode_again(min([sentences.over_at, *(over_at for _, over_at in contests.waiting)]))
        return self._on_the_callers_clock(heard)

    def _decide(self, window: Window, contest: Contest) -> Verdict:
        (rivals, scores), best = contest, contest.best
        examples = [one for one in self._learned.examples if one.embedding == self._model.manifest.embedding]
        phrases = [" ".join(map(likeness.learned_as, each.reading.phrases)) for each in rivals]
        aid = self._tries.bonuses(rivals) + likeness.bonuses(phrases, window.embedding(best.start, best.end), examples)
        if self._rescorer:
            aid += self._rescorer(self._tape.read(best.start - AFTER, best.end + AFTER), rivals)
        return decision.decide(rivals, scores, aid)

    def _conclude(self, window: Window, verdict: Verdict, sayable: Sayable) -> list[Heard]:
        lowest = decision.ASK if verdict.candidate.reading.phrases[0].option.number is None else decision.HALF_HEARD
        if verdict.score < (decision.ON_TRUST if _is_trusted(verdict, sayable) else lowest):
            return []
        self._contests.taken = max(self._contests.taken, verdict.candidate.end)
        heard = self._heard(window, verdict, sayable)
        return (
            self._sentences.passed_on(verdict.candidate, heard, window, sayable.vocabulary)
            if sayable.vocabulary
            else heard
        )

    def _on_the_callers_clock(self, heard: list[Heard]) -> list[Heard]:
        dated = (replace(one, start=self._origin + max(one.start, 0), end=self._origin + one.end) for one in heard)
        return sorted(dated, key=lambda one: one.start)

    def _heard(self, window: Window, verdict: Verdict, sayable: Sayable) -> list[Heard]:
        candidate, embedding = verdict.candidate, self._model.manifest.embedding
        phrases = candidate.reading.phrases
        joints = [float(candidate.times[one.length - 1 : one.length + 1].mean()) for one in phrases[:-1]]
        teaches = sayable.teaching or verdict.unaided_sureness >= decision.TEACHES
        return [
            Heard(
                start=start,
                end=end,
                intent=phrase.option.intent,
                text=_text(phrase, sayable.lang),
                number=phrase.option.number,
                confidence=verdict.chance,
                doubtful=not (verdict.is_sure or _is_trusted(verdict, sayable)),
                version=sayable.version,
                evidence=Example(likeness.learned_as(phrase), window.embedding(start, end), sayable.teaching, embedding)
                if teaches and embedding
                else None,
                filled=phrase.filled,
            )
            for phrase, (start, end) in zip(phrases, pairwise([candidate.start, *joints, candidate.end]), strict=True)
        ]


def _is_trusted(verdict: Verdict, sayable: Sayable) -> bool:
    return sayable.teaching and verdict.candidate.reading.phrases[0].option.expectancy == "due"


def _loud_part(samples: np.ndarray) -> tuple[int, int]:
    """From the first loud moment to the last, as far as a window reaches round the loudest."""
    hop = RATE // 50
    power = (np.pad(samples, (0, -len(samples) % hop)).reshape(-1, hop) ** 2).mean(axis=1)
    loud = np.flatnonzero(power >= power.max() / 100)
    loud = loud[np.abs(loud - power.argmax()) < (LONGEST_SECONDS / 2 - _MARGIN) * RATE / hop] * hop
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
