"""An hour of talk, music and laughter, close to the microphone, while a game waits."""

import functools
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import numpy as np

from bench import acoustics, corpus
from bench.corpus import RATE
from bench.hearing.material import HUMAN
from bench.hearing.rig import MAIN_CONDITIONS, PLAYERS, Rig
from bench.hearing.table import Row
from voice.dialog.setup import Setup
from voice.party.audience import Event

_PIECES, _PIECE_SECONDS = 30, 120  # each piece meets a new game, so that one false move hides few others
_LANGS = ("nn", "nb", "sv")


@functools.cache
def _hour() -> np.ndarray:
    """All Nordic sentences and words that are no number or command, and other languages for the rest."""
    random = np.random.default_rng(0)
    nordic = corpus.clips("score", "asterisk-sv", "commonvoice-sv", "npsc", "gcompris-nb", "tts-ktuberling-nn")
    talk = [corpus.trimmed(clip.samples()) for clip in nordic if clip.kind == "other"]
    sounds = acoustics.sounds("score", "noise") * 12
    sounds += [acoustics.music("score", 15 * RATE, random) for _ in range(20)]
    others = (corpus.trimmed(clip.samples()) for clip in corpus.clips("score", "commonvoice-other"))
    parts = [np.pad(acoustics.at_level(one), (0, int(random.uniform(0.3, 1.2) * RATE))) for one in talk + sounds]
    while sum(map(len, parts)) < _PIECES * _PIECE_SECONDS * RATE:
        parts.append(np.pad(acoustics.at_level(next(others)), (0, int(random.uniform(0.3, 1.2) * RATE))))
    return np.concatenate([parts[index] for index in random.permutation(len(parts))])[: _PIECES * _PIECE_SECONDS * RATE]


def _games(rig: Rig, game: str, condition: str, cards: str = "real") -> Iterator[list[Event]]:
    for index, piece in enumerate(_hour().reshape(_PIECES, -1)):
        sound = acoustics.in_condition(piece, condition, "score", np.random.default_rng(index))
        yield rig.play(sound, Setup(game, PLAYERS, _LANGS[index % 3], seed=index, cards=cards))


def _values(events: list[Event], field: str) -> list[Any]:
    return [event[field] for event in events if event["type"] == "state"]


def chatter(rig: Rig) -> Iterator[Row]:
    result = Row("Cards dealt by talk, music and laughter", HUMAN, "1 hour", style=".0f")
    answers = Row("Lines that it made the laptop say", HUMAN, "1 hour", style=".0f")
    for condition in MAIN_CONDITIONS:
        games = list(_games(rig, "hageleik", condition))
        result.ours[condition] = sum(max(decks) - min(decks) for decks in (_values(game, "deck") for game in games))
        answers.ours[condition] = sum(event["type"] == "said" and event["at"] > 0 for game in games for event in game)
    yield from (result, answers)


def gabong_chatter(rig: Rig) -> Iterator[Row]:
    result = Row("Gabong rounds ended by the same", HUMAN, "1 hour", style=".0f")
    result.ours["quiet"] = sum("score" in _values(game, "phase") for game in _games(rig, "gabong", "quiet"))
    yield result


def dealt_chatter(rig: Rig) -> Iterator[Row]:
    result = Row("Moves made by the same in a dealt Gabong", HUMAN, "1 hour", style=".0f")
    hands = (_values(game, "hand_sizes") for game in _games(rig, "gabong", "quiet", "dealt"))
    result.ours["quiet"] = sum(before != after for sizes in hands for before, after in pairwise(sizes))
    yield result
