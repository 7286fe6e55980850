"""What the decision is fitted on: the recognizer's candidates, in scenes by speakers that the model never heard."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from rapidfuzz import process

from models.material import corpus
from models.material.corpus import RATE
from models.training import scenes
from models.training.scenes import Scene
from models.training.speech import Sentence, Spoken
from voice.hearing.measures import Candidate
from voice.hearing.recognizer import Spotter
from voice.sayable import NOTHING, InOrder, OneOf, Option, Sayable, Word

_SECONDS = 16
_RANDOM_DECOYS, _TWINS = 12, 4
_WORST_FIT = -0.8  # log probability a phone: a game's words are spelt out with more care than eSpeak gives these
_SURE_IN_TALK = 9  # phones; a shorter phrase inside other talk was not meant as a command


@dataclass(frozen=True)
class Case:
    """One decision's rivals. If none is right, it should drop them all."""

    measures: list[dict[str, float]]
    costs: list[float]
    right: list[bool]


class _Script:
    """One scene, the grammar that it is heard against, and what was meant in it."""

    def __init__(
        self, sentences: list[Sentence], vocabulary: dict[str, list[str]], random: np.random.Generator
    ) -> None:
        self._sentences, self._vocabulary, self._random = sentences, vocabulary, random
        self.scene = Scene.empty(_SECONDS * RATE)
        self.grammar: dict[str, str] = {}  # each text's language
        self.meant: list[tuple[str, float, float]] = []
        talk_share, at = random.choice([0, 0.1, 0.9], p=[0.55, 0.3, 0.15]), RATE
        while at < (_SECONDS - 2.5) * RATE:
            at = (self._talk if random.random() < talk_share else self._call)(at) + int(
                random.uniform(0.25, 0.8) * RATE
            )
        for _ in range(_RANDOM_DECOYS):
            lang = str(random.choice(list(vocabulary)))
            self.grammar.setdefault(min(random.choice(vocabulary[lang], 2), key=len), lang)

    def _sentence(self) -> Sentence:
        return self._sentences[self._random.integers(len(self._sentences))]

    def _offer_a_twin(self, text: str, lang: str) -> None:
        """As "femten" is to "fem", "opp på ti" to "opp på ni", and "ned på rad to" to "ned på to"."""
        words, random, vocabulary = text.split(), self._random, self._vocabulary[lang]
        at = random.integers(len(words))
        if random.random() < 0.6:
            near = [word for word, _, _ in process.extract(words[at], vocabulary, limit=8) if word != words[at]]
            words[at] = str(random.choice(near))
        for _ in range(random.choice([0, 0, 0, 1, 2] if " ".join(words) != text else [1, 1, 2])):
            words.insert(random.integers(len(words) + 1), str(min(random.choice(vocabulary, 6), key=len)))
        self.grammar.setdefault(" ".join(words), lang)

    def _words(self) -> tuple[Spoken, str]:
        """In one breath, or one by one: "ned … på … sju"."""
        random, is_halting = self._random, self._random.random() < 0.3
        count, counts = (random.integers(2, 4), (1,)) if is_halting else (1, (1, 1, 1, 2, 2, 3, 3, 4))
        parts: list[Spoken | None] = [None]
        while not all(parts):
            sentence = self._sentence()
            parts = [scenes.some_words(sentence, random, counts, _WORST_FIT) for _ in range(count)]
        stretch, called = random.uniform(1, 1.8) * (1.7 if random.random() < 0.1 else 1), []
        for part in filter(None, parts):
            called.append(scenes.called_out(part, 1, min(stretch, max(1, 1.4 * RATE / len(part.samples))), random))
        sounds = [np.pad(part.samples, (0, int(random.uniform(0, 0.45) * RATE))) for part in called[:-1]]
        whole = np.concatenate([*sounds, called[-1].samples])
        return Spoken(whole, (), np.zeros(0), " ".join(part.text for part in called)), sentence.lang

    def _call(self, at: int) -> int:
        random, (spoken, lang) = self._random, self._words()
        if random.random() < 0.08:
            self.scene.laugh_until((at := at + RATE // 2) + RATE // 10, "tune", random)
        elif random.random() < 0.08:
            self.scene.join_in(spoken, at, random)
        self.scene.say(spoken, at, np.exp(random.uniform(-0.2, 0.2)))
        for _ in range(_TWINS):
            self._offer_a_twin(spoken.text, lang)
        if random.random() < 0.6:
            self.grammar[spoken.text] = lang
        if " " in spoken.text and random.random() < 0.5:  # half a move is a command too
            self.grammar.setdefault(str(random.choice(spoken.text.split())), lang)
        self.meant.append((spoken.text, at / RATE, (at + len(spoken.samples)) / RATE))
        return at + len(spoken.samples)

    def _talk(self, at: int) -> int:
        sentence, random = self._sentence(), self._random
        origin = at - int(sentence.whole.times[0])
        self.scene.talk(sentence, origin)
        first = int(random.integers(sentence.length))
        last = min(first + int(random.integers(2, 5)), sentence.length)
        part = sentence.words(first, last)
        if len(part.phones) >= _SURE_IN_TALK and random.random() < 0.5:
            self.grammar[part.text] = sentence.lang
            self.meant.append((part.text, *((origin + sentence.cuts[each]) / RATE for each in (first, last))))
        elif len(part.phones) >= _SURE_IN_TALK:
            self._offer_a_twin(part.text, sentence.lang)
        return origin + int(sentence.whole.times[-1])

    def sayable(self) -> Sayable:
        patterns = (InOrder(tuple(Word(word, lang) for word in text.split())) for text, lang in self.grammar.items())
        return Sayable("nb", tuple(Option("phrase", pattern) for pattern in (*patterns, self._maze())))

    def _maze(self) -> InOrder:
        """Thousands of sentences that nobody says, as in a real turn: one of them will fit any sound a little."""
        lang = str(self._random.choice(list(self._vocabulary)))
        slots = [[min(pair, key=len) for pair in self._random.choice(self._vocabulary[lang], (8, 2))] for _ in range(5)]
        words = [OneOf(tuple(Word(str(word), lang) for word in slot), (0.5,) * len(slot)) for slot in slots]
        return InOrder((*words[:2], *(OneOf((each, NOTHING)) for each in words[2:])))

    def case(self, rivals: list[Candidate]) -> Case:
        right = [
            any(
                text == one.reading.text and start - 0.1 < one.times.mean() < end + 0.1
                for text, start, end in self.meant
            )
            for one in rivals
        ]
        return Case([one.measures for one in rivals], [one.reading.cost for one in rivals], right)


def cases(spotter: Spotter, sentences: list[Sentence], seeds: range) -> Iterator[list[Case]]:
    """Those of each scene."""
    words, langs = defaultdict(set), {sentence.lang for sentence in sentences}
    for clip in corpus.clips("train", "commonvoice-other", "commonvoice-sv", "uu-sv"):
        words[clip.espeak_voice] |= {word for word in clip.words if word.isalpha() and len(word) > 1}
    vocabulary = {lang: sorted(each) for lang, each in words.items() if lang in langs}
    for seed in seeds:
        random, found = np.random.default_rng(seed), list[list[Candidate]]()
        script = _Script(sentences, vocabulary, random)
        behind = scenes.background(len(script.scene.near), "tune", random) * (random.random() < 0.8)
        spotter.reset()
        spotter.watch = found.append
        spotter.feed(scenes.recorded(script.scene, behind, "tune", random), script.sayable())
        yield [script.case(rivals) for rivals in found]
