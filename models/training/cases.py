"""What the decision is fitted on: the search's candidates, in scenes by speakers that the model never heard.

Each moment is searched with several grammars, which cost little beside the acoustic model.
"""

import functools
import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz, process

from models.material import corpus
from models.material.corpus import RATE
from models.training import scenes
from models.training.scenes import Scene
from models.training.speech import Sentence, Spoken
from voice.hearing.acoustic import AcousticModel
from voice.hearing.frames import Tape
from voice.hearing.lexicon import Lexicon, Phones
from voice.hearing.measures import AFTER, Measurer
from voice.hearing.search import search
from voice.hearing.transcript import Transcript
from voice.hearing.tree import Tree
from voice.sayable import NOTHING, InOrder, OneOf, Option, Pattern, Sayable, Word

_SECONDS, _HOP = 16, 0.55
_RANDOM_DECOYS, _TWINS = 16, 3
_WORST_FIT = -0.8  # log probability a phone: a game's words are spelt out with more care than eSpeak gives these
_SURE_IN_TALK = 10  # phones; a shorter phrase inside other talk was not meant as a command


@dataclass(frozen=True)
class Case:
    """One decision's rivals. If none is right, it should drop them all."""

    measures: list[dict[str, float]]
    costs: list[float]
    right: list[bool]


class _Moment(NamedTuple):
    """Words that have just been said. Times are in seconds."""

    start: float
    end: float
    text: str
    lang: str
    is_meant: bool  # as a command, if the grammar has it


class _Script:
    def __init__(self, sentences: list[Sentence], random: np.random.Generator) -> None:
        self._sentences, self._random = sentences, random
        self.scene = Scene.empty((_SECONDS + 12) * RATE)
        self.moments: list[_Moment] = []
        talk_share, at = random.choice([0.05, 0.8], p=[0.75, 0.25]), RATE
        while at < _SECONDS * RATE:
            at = (self._talk if random.random() < talk_share else self._call)(at)
            at += int(random.uniform(0.3, 0.9) * RATE)
            if random.random() < 0.2:  # only the background, if there is one
                self.moments.append(_Moment(at / RATE, at / RATE + 0.8, "", self._sentence().lang, False))
                at += RATE
        self.scene.near, self.scene.others = self.scene.near[: at + RATE], self.scene.others[: at + RATE]

    def _sentence(self) -> Sentence:
        return self._sentences[self._random.integers(len(self._sentences))]

    def _words(self) -> tuple[Spoken, str]:
        """In one breath, or one by one: "ned … på … sju"."""
        random, is_halting = self._random, self._random.random() < 0.3
        count, counts = (random.choice([2, 2, 3]), (1,)) if is_halting else (1, (1, 1, 1, 1, 2, 2, 3, 3, 4))
        parts: list[Spoken | None] = [None]
        while not all(parts):
            sentence = self._sentence()
            parts = [scenes.some_words(sentence, random, counts, _WORST_FIT) for _ in range(count)]
            parts = [
                part if part and (len(part.phones) < 5 or random.random() < 0.3 or " " in part.text) else None
                for part in parts
            ]
        stretch, called = random.uniform(1, 2) * (1.6 if random.random() < 0.15 else 1), []
        for part in filter(None, parts):
            called.append(scenes.called_out(part, 1, min(stretch, max(1, 1.4 * RATE / len(part.samples))), random))
        sounds = [np.pad(part.samples, (0, int(random.uniform(0, 0.5) * RATE))) for part in called[:-1]]
        whole = np.concatenate([*sounds, called[-1].samples])
        return Spoken(whole, (), np.zeros(0), " ".join(part.text for part in called)), sentence.lang

    def _call(self, at: int) -> int:
        random, (spoken, lang) = self._random, self._words()
        if random.random() < 0.08:
            self.scene.laugh_until((at := at + RATE // 2) + RATE // 10, "tune", random)
        elif random.random() < 0.08:
            self.scene.join_in(spoken, at, random)
        self.scene.say(spoken, at, np.exp(random.uniform(-0.2, 0.2)))
        self.moments.append(_Moment(at / RATE, (at + len(spoken.samples)) / RATE, spoken.text, lang, True))
        return at + len(spoken.samples)

    def _talk(self, at: int) -> int:
        sentence, random = self._sentence(), self._random
        origin = at - int(sentence.whole.times[0])
        self.scene.talk(sentence, origin)
        for first, last in sentence.breaths():
            ends = [last]
            while (begin := ends[-1] - int(random.choice([1, 1, 1, 2, 2, 3]))) > first:
                ends.append(begin)
            for begin, end in pairwise([first, *reversed(ends)]):
                part, times = (
                    sentence.words(begin, end),
                    ((origin + sentence.cuts[each]) / RATE for each in (begin, end)),
                )
                is_meant = len(part.phones) >= _SURE_IN_TALK or (begin, end) == (first, last)
                self.moments.append(_Moment(*times, part.text, sentence.lang, is_meant))
        return origin + int(sentence.whole.times[-1])


@functools.cache
def _vocabulary() -> dict[str, list[str]]:
    words = defaultdict(set)
    for clip in corpus.clips("train", "commonvoice-other", "commonvoice-sv", "uu-sv"):
        words[clip.espeak_voice] |= {word for word in clip.words if word.isalpha() and len(word) > 1}
    return {lang: sorted(each) for lang, each in words.items()}


def _short_word(lang: str, random: np.random.Generator, among: int = 3) -> str:
    words = _vocabulary()[lang]
    return min((words[index] for index in random.integers(len(words), size=among)), key=len)


def _twin(text: str, lang: str, random: np.random.Generator) -> str:
    """As "femten" is to "fem", "opp på ti" to "opp på ni", "ned" to "ned sju", and "ned på rad to" to "ned på to"."""
    words, roll = text.split(), random.random()
    at = random.integers(len(words))
    if roll < 0.15 and len(words) > 1:
        del words[at]
    elif roll < 0.7:
        near = process.extract(words[at], _vocabulary()[lang], scorer=fuzz.ratio, limit=8)
        words[at] = str(random.choice([word for word, _, _ in near if word != words[at]]))
    for _ in range(random.choice([1, 1, 2] if roll >= 0.7 else [0, 0, 0, 1])):
        words.insert(random.integers(len(words) + 1), _short_word(lang, random, 10))
    return " ".join(words)


def _maze(lang: str, random: np.random.Generator) -> Pattern:
    """Thousands of sentences that nobody says, as in a real turn: one of them will fit any sound a little."""
    words = [OneOf(tuple(Word(_short_word(lang, random, 5), lang) for _ in range(8)), (0.7,) * 8) for _ in range(4)]
    return InOrder((*words[:2], *(OneOf((each, NOTHING)) for each in words[2:])))


def _phones(text: str, lang: str, lexicon: Lexicon) -> list[Phones]:
    return [said.phones for word in text.split() for said in lexicon.pronunciations(Word(word, lang))[:1]]


def _grammar(moment: _Moment, has_it: bool, lexicon: Lexicon, random: np.random.Generator) -> Sayable:
    lang = moment.lang
    texts = {_short_word(lang, random) for _ in range(_RANDOM_DECOYS)}
    texts |= {_twin(moment.text, lang, random) for _ in range(_TWINS if moment.text else 0)}
    texts = {text for text in texts if _phones(text, lang, lexicon) != _phones(moment.text, lang, lexicon)}
    texts |= {moment.text} if has_it else set()
    phrases = [InOrder(tuple(Word(word, lang) for word in text.split())) for text in sorted(texts) if text]
    return Sayable(
        "sv" if lang == "sv" else "nb", tuple(Option("phrase", one) for one in (*phrases, _maze(lang, random)))
    )


def _cases_in(
    sound: np.ndarray, moments: list[_Moment], model: AcousticModel, lexicon: Lexicon, random: np.random.Generator
) -> Iterator[Case]:
    tape, transcript = Tape(), Transcript(model)
    for moment in moments:
        now = moment.end + random.uniform(AFTER, 0.4)
        since = moment.start - 0.35 if moment.is_meant and random.random() < 0.4 else -math.inf  # as after a silence
        for time in np.arange(now, min(max(moment.start + 0.5, tape.now), now - 0.01), -_HOP)[::-1]:
            tape.write(sound[round(tape.now * RATE) : round(time * RATE)])
            transcript.update(tape, since)
        measurer = Measurer(transcript, tape, -math.inf)
        for has_it in (True, False, True, False)[: 4 if moment.is_meant else 1]:
            tree = Tree(_grammar(moment, has_it, lexicon, random), lexicon)
            spots = search(transcript.frames, transcript.step, tree, transcript.frame(moment.start - 0.3)).readings
            rivals = [one for one in measurer.candidates(spots, moment.start) if one.times.mean() < moment.end]
            right = [moment.is_meant and has_it and one.reading.text == moment.text for one in rivals]
            if rivals:
                yield Case([one.measures for one in rivals], [one.reading.cost for one in rivals], right)


def cases(model: AcousticModel, sentences: list[Sentence], seeds: range) -> Iterator[list[Case]]:
    """Those of each scene."""
    lexicon = Lexicon(model.manifest)
    for seed in seeds:
        script = _Script(sentences, random := np.random.default_rng(seed))
        behind = scenes.background(len(script.scene.near), "tune", random) * (random.random() < 0.75)
        sound = scenes.recorded(script.scene, behind, "tune", random)
        yield list(_cases_in(sound, script.moments, model, lexicon, np.random.default_rng([seed, 1])))
