"""What the score is fitted on: moments at a table, by speakers that the model never heard, with a game's grammars."""

import functools
import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

import numpy as np

from models.material import acoustics, manner, stand_ins
from models.material.corpus import RATE
from models.material.table import SCENES, staged
from models.training import noises, scenes
from models.training.speech import Sentence, Spoken
from voice.dialog import catalogue, contexts
from voice.dialog.counting import UNDER_WAY_BOOST
from voice.dialog.setup import Setup
from voice.hearing.score import AFTER
from voice.hearing.tree import Reading
from voice.ports.sayable import InOrder, Option, Sayable, Word

T = TypeVar("T")
Test = Callable[[Reading], bool]
_LANGS = ("nn", "nb", "sv")
_MOVE_SCENES = ("quiet", "neighbour 12", "neighbour 6", "neighbour 6", "room", "room")
_LEAD_SECONDS = 5.0  # of the room, before the first word
_PHRASES = 40
_IN_ONE_BREATH = 0.5  # the share of moves that are sped up, since words that were recorded one by one are slow
_WORST_FIT = -1.0  # log probability a phone: a game's words are spelt out with more care than eSpeak gives these


class Moment(NamedTuple):
    """The sound up to a decision, and the grammars to hear it with. Each has a test for its right reading, if any."""

    kind: str
    sound: np.ndarray
    taken: float  # the end of the last command, in seconds
    grammars: list[tuple[Sayable, Test | None]]


@functools.cache
def _count(lang: str, due: int | None, boost: float = 0.0) -> Sayable:
    options = contexts.count_context(lang, due).sayable.options
    ahead = range(due, due + 2) if due and boost else ()
    return Sayable(lang, tuple(replace(each, boost=boost) if each.number in ahead else each for each in options))


@functools.cache
def _turn(lang: str) -> Sayable:
    return contexts.move_context(lang).sayable


@functools.cache
def _other_turn(index: int) -> Sayable:
    """Of the games that have the most short commands, and the most long ones."""
    lang, players = _LANGS[index % len(_LANGS)], ("Ola", "Ingrid", "Nils")
    if index % 2:
        return contexts.result_context(lang).sayable
    dialog = catalogue.open_dialog(catalogue.checked(Setup("gabong", players, lang, seed=index, cards="dealt")))
    dialog.begin()
    return dialog.language.sayable(dialog.listening())


class Moments:
    """`swedish` is only ever talk: no speech is more apt to be mistaken for a command than the table's own."""

    def __init__(self, sentences: list[Sentence], swedish: list[Sentence], seed: int) -> None:
        self._sentences, self._swedish, self._random = sentences, swedish, np.random.default_rng(seed)
        self._others = itertools.cycle(range(2 * len(_LANGS)))

    def draw(self, count: int) -> Iterator[Moment]:
        kinds = (self._number, self._move, self._talk, self._phrase, self._number, self._move, self._talk, self._word)
        yield from (kinds[index % len(kinds)]() for index in range(count))
        yield from (self._swedish_talk() for _ in range(count // 4))
        yield from (self._music() for _ in range(count // 16))

    def _music(self) -> Moment:
        """Or a crowd, with nobody near."""
        sounds = [*acoustics.sounds("tune", "music"), *acoustics.sounds("train", "music")]
        piece = self._any([*sounds, *acoustics.sounds("train", "noise")])
        sound, _ = self._staged(
            [acoustics.stretch_of(piece, int(self._random.uniform(0.4, 3) * RATE), self._random)], "quiet"
        )
        return Moment("talk of music", sound, -math.inf, self._unmeant())

    def _swedish_talk(self) -> Moment:
        said = self._cut(self._swedish, (1, 2, 3, 4, 6, 9))
        sound, _ = self._staged([acoustics.at_level(said.samples)], self._any(("quiet", *_MOVE_SCENES)))
        return Moment("talk in Swedish", sound, -math.inf, self._unmeant())

    def _any(self, items: Sequence[T]) -> T:
        return items[self._random.integers(len(items))]

    def _staged(self, words: list[np.ndarray], scene: str) -> tuple[np.ndarray, list[float]]:
        """Up to a moment after the last word, and where each ends."""
        sound, spans = staged(words, scene, "validate", self._random, lead=_LEAD_SECONDS)
        now = spans[-1][1] + self._random.uniform(AFTER, 0.4)
        return sound[: int(now * RATE)], [end for _, end in spans]

    def _number(self) -> Moment:
        speaker, number = self._any(stand_ins.speakers("validate")), int(self._random.integers(1, 13))
        scene = self._any((*SCENES, "room"))
        sound, ends = self._staged([speaker.numbers[each] for each in range(max(1, number - 2), number + 1)], scene)
        boost = UNDER_WAY_BOOST * (number > 1)
        grammars = [_count("nb", number, boost), _count("nb", None)]

        def is_right(reading: Reading) -> bool:
            return reading.phrases[-1].option.number == number

        taken = ends[-2] if len(ends) > 1 else -math.inf
        return Moment(f"number {scene}", sound, taken, [(speaker.in_a_count(each), is_right) for each in grammars])

    def _move(self) -> Moment:
        speaker, scene = self._any(stand_ins.speakers("validate")), self._any(_MOVE_SCENES)
        direction, rank = self._any([*stand_ins.WAYS]), self._any([*stand_ins.RANKS])
        with_on = self._random.random() < 0.7
        said = speaker.move(direction, rank, with_on, self._random)
        if self._random.random() < _IN_ONE_BREATH:
            said = acoustics.at_level(manner.by_grains(said, manner.evenly(len(said), self._random.uniform(1.3, 1.9))))
        sound, _ = self._staged([said], scene)

        def is_right(reading: Reading) -> bool:
            return dict(reading.phrases[0].filled) == {"direction": direction, "rank": rank}

        return Moment(
            f"{'move' if with_on else 'terse'} {scene}", sound, -math.inf, [(speaker.in_a_turn(_turn("nb")), is_right)]
        )

    def _cut(self, sentences: list[Sentence], counts: tuple[int, ...]) -> Spoken:
        while not (spoken := scenes.some_words(self._any(sentences), self._random, counts, _WORST_FIT)):
            pass
        return spoken

    def _phrase(self) -> Moment:
        lang, scene = self._any(self._sentences).lang, self._any(_MOVE_SCENES)
        alike = [each for each in self._sentences if each.lang == lang]
        said, *others = (self._cut(alike, (2, 3, 4, 5)) for _ in range(_PHRASES))
        sound, _ = self._staged([scenes.called_out(said, 1, self._random.uniform(1, 1.4), self._random).samples], scene)
        apart = sorted({each.text for each in others if not set(each.text.split()) & set(said.text.split())})

        def listing(texts: list[str]) -> Sayable:
            return Sayable(
                "nb", tuple(Option("phrase", InOrder(tuple(Word(w, lang) for w in text.split()))) for text in texts)
            )

        grammars = [(listing([said.text, *apart]), lambda reading: reading.text == said.text), (listing(apart), None)]
        return Moment(f"phrase {scene}", sound, -math.inf, [*grammars, *self._unmeant()])

    def _unmeant(self, boost: float = 0.0) -> list[tuple[Sayable, Test | None]]:
        counts = [_count(lang, int(self._random.integers(1, 13)), boost) for lang in ("nb", "sv")]
        return [(each, None) for each in (*counts, _turn(self._any(_LANGS)), _other_turn(next(self._others)))]

    def _word(self) -> Moment:
        """A word or two that are no command, or a laugh."""
        random, scene = self._random, self._any(_MOVE_SCENES)
        said = scenes.called_out(self._cut(self._sentences, (1, 1, 2)), 1, random.uniform(1, 1.8), random).samples
        sound, _ = self._staged([said if random.random() < 0.85 else noises.laugh("tune", random)], scene)
        return Moment(f"word {scene}", sound, -math.inf, self._unmeant())

    def _talk(self) -> Moment:
        """Talk at the microphone, or the room alone some time after a number."""
        random = self._random
        if random.random() < 0.5:
            talk = acoustics.stretch_of(acoustics.talk("validate"), int(_LEAD_SECONDS * RATE), random)
            sound = acoustics.in_condition(talk, self._any(("quiet", "quiet", "room")), "validate", random)
            return Moment("talk near", sound, -math.inf, self._unmeant())
        word, pause = self._any(stand_ins.speakers("validate")).numbers[1], random.uniform(0.9, 4)
        scene = self._any(("neighbour 12", "neighbour 6", "two neighbours 10", "room", "babble 5"))
        lead = np.zeros(int(_LEAD_SECONDS * RATE), np.float32)
        sound = acoustics.in_condition(
            np.concatenate([lead, word, lead[: int(pause * RATE)]]), scene, "validate", random
        )
        return Moment("talk behind", sound, _LEAD_SECONDS + len(word) / RATE, self._unmeant(UNDER_WAY_BOOST))
