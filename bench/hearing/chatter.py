"""An hour of talk, music and laughter, close to the microphone, while a game waits."""

import functools
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Any

import numpy as np

from bench.hearing import material
from bench.hearing.material import HUMAN
from bench.hearing.rig import PLAYERS, Rig
from bench.hearing.table import Row
from models.material import acoustics, corpus
from models.material.corpus import RATE, Purpose
from models.material.table import staged
from voice.dialog.setup import Setup
from voice.party.audience import Event

_PIECES, _PIECE_SECONDS = 30, 120  # each piece meets a new game, so that one false move hides few others
_STALLS, _STALL_SECONDS = 24, 30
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


def _games(rig: Rig, game: str, cards: str) -> Iterator[list[Event]]:
    for index, piece in enumerate(_hour().reshape(_PIECES, -1)):
        sound = acoustics.in_condition(piece, "quiet", "score", np.random.default_rng(index))
        setup = Setup(game, PLAYERS, _LANGS[index % 3], seed=index)
        yield rig.play(
            sound, replace(setup, hageleik_cards=cards) if game == "hageleik" else replace(setup, cards=cards)
        )


def _values(events: list[Event], field: str) -> list[Any]:
    return [event[field] for event in events if event["type"] == "state"]


def _lines(games: list[list[Event]]) -> Row:
    reminders = [f"{name}?" for name in PLAYERS]
    said = [event["text"] for game in games for event in game if event["type"] == "said" and event["at"] > 0]
    count = sum(text not in reminders for text in said)
    return Row("Lines that it drew, besides reminders of the turn", HUMAN, "1 hour", {"quiet": count}, style=".0f")


def chatter(rig: Rig) -> Iterator[Row]:
    result = Row("Cards dealt by talk, music and laughter", HUMAN, "1 hour", style=".0f")
    games = list(_games(rig, "hageleik", "dealt"))
    result.ours["quiet"] = sum(max(decks) - min(decks) for decks in (_values(game, "deck") for game in games))
    yield from (result, _lines(games))


@functools.cache
def _sentences(purpose: Purpose) -> list[np.ndarray]:
    """Nordic sentences, end to end, and as many in other languages."""
    clips = corpus.clips("score", "asterisk-sv", *(("commonvoice-sv", "npsc") if purpose == "score" else ()))
    nordic = [clip for clip in clips if len(clip.words) > 3 and not re.search(r"\d", clip.text)]
    order = np.random.default_rng(0).permutation(len(nordic))
    joined = np.concatenate([acoustics.at_level(corpus.trimmed(nordic[index].samples(), 30, 0.1)) for index in order])
    return [joined, acoustics.talk(purpose)]


def stalled(rig: Rig, index: int) -> list[Event]:
    """The states that talk brings, as loud as the counter, after the first numbers of a count."""
    lang, random = ("sv", "nb")[index // 2 % 2], np.random.default_rng(index)
    counted = [said.samples for said in material.recorded_numbers(lang)[: 1 + index // 2 % 9]]
    talk = acoustics.stretch_of(_sentences(rig.purpose)[index % 2], _STALL_SECONDS * RATE, random)
    sound, spans = staged([*counted, talk], "quiet", rig.purpose, random, (0.8, 1.2))
    events = rig.play(sound, Setup("count", PLAYERS[:3], lang, drinker=PLAYERS[0], to=20))
    states = [event for event in events if event["type"] == "state"]
    return states[sum(state["at"] < spans[-1][0] for state in states) - 1 :]


def stall(rig: Rig) -> Iterator[Row]:
    minutes = _STALLS * _STALL_SECONDS / 60
    rounds = [[state["drinking"][0] for state in stalled(rig, index) if state["drinking"]] for index in range(_STALLS)]
    steps = [step for each in rounds for step in pairwise(each)]
    numbers = sum(max(after["counted"] - before["counted"], 0) for before, after in steps)
    glasses = sum(after["drinker"] != before["drinker"] for before, after in steps)
    amount = f"{minutes:.0f} minutes"
    yield Row(
        "Numbers counted a minute, by talk through a stall", HUMAN, amount, {"quiet": numbers / minutes}, style=".2f"
    )
    yield Row("Glasses emptied by the same", HUMAN, amount, {"quiet": glasses}, style=".0f")


def real_chatter(rig: Rig) -> Iterator[Row]:
    games = list(_games(rig, "hageleik", "real"))
    rounds = sum(before == "guess" != after for game in games for before, after in pairwise(_values(game, "phase")))
    turns = sum(before != after for game in games for before, after in pairwise(_values(game, "turn")))
    yield Row("Rounds started by the same, with real cards", HUMAN, "1 hour", {"quiet": rounds}, style=".0f")
    yield Row("Turns passed on by it", HUMAN, "1 hour", {"quiet": turns}, style=".0f")
    yield _lines(games)


def gabong_chatter(rig: Rig) -> Iterator[Row]:
    result = Row("Gabong rounds ended by the same", HUMAN, "1 hour", style=".0f")
    games = list(_games(rig, "gabong", "real"))
    result.ours["quiet"] = sum("score" in _values(game, "phase") for game in games)
    yield from (result, _lines(games))


def dealt_chatter(rig: Rig) -> Iterator[Row]:
    result = Row("Moves made by the same in a dealt Gabong", HUMAN, "1 hour", style=".0f")
    games = list(_games(rig, "gabong", "dealt"))
    hands = (_values(game, "hand_sizes") for game in games)
    result.ours["quiet"] = sum(before != after for sizes in hands for before, after in pairwise(sizes))
    yield from (result, _lines(games))
