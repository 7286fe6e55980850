"""Everyday lines, said aloud in a set scene: does each do what its plain meaning does when typed?

The lines are a table with the columns lang, scene, kind, said and means ("-" for talk). `scenes.json` lies beside it.
"""

import csv
import functools
import json
import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from bench.hearing import material
from bench.hearing.material import SYNTHETIC, Said
from bench.hearing.rig import Rig
from bench.hearing.table import Row
from models.material import acoustics, corpus
from models.material.corpus import RATE
from voice.audio.resampling import resample
from voice.dialog.setup import Setup
from voice.games.cards import parse_card
from voice.speaking import voices

LINES = Path(os.environ.get("HAGEFYR_LINES", corpus.FOLDER.parent / "lines" / "lines.tsv"))
_FIELDS = [
    "phase",
    "turn",
    "players",
    "deck",
    "grid",
    "top",
    "suit",
    "direction",
    "owed",
    "hand_sizes",
    "scores",
    "round",
]
_BEFORE, _AFTER = 1, 3  # seconds of the room; a move is dealt within the last


class Line(NamedTuple):
    lang: str
    scene: str
    kind: str
    said: str
    means: str


def lines() -> list[Line]:
    with LINES.open(encoding="utf-8") as file:
        return [Line(**row) for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)]


def own_voice(line: Line) -> Said:
    """As `hagefyr say` has it. The model was trained on this voice."""
    samples = resample(voices.Voices().render(line.said, line.lang), voices.RATE, RATE)
    return Said(line.said, line.lang, acoustics.at_level(samples))


def other_voice(line: Line) -> Said:
    return material.fluent(material.spoken(line.said, line.lang))


@functools.cache
def _scenes() -> dict[str, dict[str, Any]]:
    return json.loads(LINES.with_name("scenes.json").read_text("utf-8"))


def _end_state(rig: Rig, line: Line, typed: list[str], sound: np.ndarray | None = None) -> list[object]:
    scene = _scenes()[line.scene]
    _, game, *options = scene["args"].split()
    given = dict(zip(options[::2], options[1::2], strict=True))
    deck = tuple(map(parse_card, (scene["deck"] or "").split()))
    setup = Setup(game, tuple(given["--players"].split(",")), line.lang, seed=int(given["--seed"]), deck=deck)
    if cards := given.get("--cards"):
        setup = replace(setup, cards=cards) if game == "gabong" else replace(setup, hageleik_cards=cards)
    events = rig.play(sound, setup, before=[*scene["setup"], *typed], after=scene.get("after", ()))
    state = next(event for event in reversed(events) if event["type"] == "state")
    return [state.get(field) for field in (*_FIELDS, "drinking")]


def outcome(rig: Rig, line: Line, said: Said | None, condition: str = "quiet") -> str:
    """With no sound, the line is typed."""
    if said:
        padded = replace(said, samples=np.pad(said.samples, (_BEFORE * RATE, _AFTER * RATE)))
        got = _end_state(rig, line, [], padded.heard_in(condition, purpose=rig.purpose))
    else:
        got = _end_state(rig, line, [line.said])
    is_untouched = got == _end_state(rig, line, [])
    if line.means == "-":
        return "ignored" if is_untouched else "obeyed"
    return "right" if got == _end_state(rig, line, line.means.split(" | ")) else "missed" if is_untouched else "wrong"


def everyday(rig: Rig) -> Iterator[Row]:
    every = lines()
    talk = sum(line.means == "-" for line in every)
    amounts = {"right": len(every) - talk, "wrong": len(every) - talk, "obeyed": talk}
    for way, speak in (("typed", None), ("in its own voice", own_voice), ("in another voice", other_voice)):
        conditions = [each for each in rig.conditions if each == "quiet" or (speak and each == "neighbour 12")]
        counts = {
            condition: Counter(outcome(rig, line, speak and speak(line), condition) for line in every)
            for condition in conditions
        }
        for name, amount in amounts.items():
            shares = {condition: found[name] / amount for condition, found in counts.items()}
            yield Row(
                f"Everyday lines {way}: {name}", SYNTHETIC if speak else "", f"{amount} lines", shares, style=".1%"
            )
