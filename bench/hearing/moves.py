"""Moves and shouts by people. Letters as short as the real words stand in for those that nobody has recorded."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from bench.hearing import material
from bench.hearing.clips import row
from bench.hearing.material import HUMAN, SYNTHETIC, Said
from bench.hearing.rig import MAIN_CONDITIONS, Rig
from bench.hearing.stand_ins import StandIns
from bench.hearing.table import Row
from models.material.corpus import RATE
from voice.dialog import contexts
from voice.language.intent import Intent

_SOUNDS = {"nb": {"opp": "l", "ned": "d", "på": "k"}, "sv": {"upp": "l", "ner": "d", "ned": "d"}}
_CLIPS = {
    "nb": {"up": "alphabet_U006C", "down": "alphabet_U0064", "på": "alphabet_U006B"},
    "sv": {"up": "letters_l", "down": "letters_d", "på": "digits_at"},
}
_GAPS = 0.02, 0.2  # seconds between the words
_DRAWS = 2


def stand_in_moves(with_on: bool) -> list[Said]:
    random, found = np.random.default_rng(0), []
    for lang, direction, rank in product(_CLIPS, ("up", "down"), range(2, 11)):
        words = [material.named(lang, _CLIPS[lang][name]) for name in (direction, "på")[: 1 + with_on]]
        parts = [np.pad(word, (0, int(random.uniform(*_GAPS) * RATE))) for word in words]
        sound = np.concatenate([*parts, material.recorded_numbers(lang)[rank - 1].samples])
        found.append(Said(f"{direction} {rank}", lang, sound, {"direction": direction, "rank": rank}))
    return found


def human_moves(rig: Rig) -> Iterator[Row]:
    turns = {lang: (contexts.move_context(lang), StandIns(rig.listener, _SOUNDS[lang])) for lang in _SOUNDS}

    def played(said: Said, condition: str, draw: int) -> list[Intent]:
        context, listener = turns[said.lang]
        meant = rig.hear(said.heard_in(condition, draw, rig.purpose), context, sure=True, listener=listener)
        if [intent.name for intent in meant] == ["direction", "pile"]:  # in play, the two halves make the move
            return [Intent("guess", {**meant[0].slots, **meant[1].slots})]
        return [intent for intent in meant if intent.name == "guess"]

    for with_on, wording in ((True, 'with "på"'), (False, 'without "på"')):
        clips = stand_in_moves(with_on)
        right, wrong = (
            Row(f"Stand-in moves {wording}, {name}", HUMAN, f"{len(clips)} moves") for name in ("right", "wrong")
        )
        for condition in MAIN_CONDITIONS:
            draws = range(1 if condition == "quiet" else _DRAWS)
            results = [
                [dict(one.slots) == said.meaning for one in played(said, condition, draw)]
                for said in clips
                for draw in draws
            ]
            right.ours[condition] = float(np.mean([each == [True] for each in results]))
            wrong.ours[condition] = float(np.mean([False in each for each in results]))
        yield from (right, wrong)


def empty_glass(rig: Rig) -> Iterator[Row]:
    texts = {"nn": "Tomt glas!", "nb": "Tomt glass!", "sv": "Tomt glas!"}
    counts = {lang: contexts.count_context(lang, 4) for lang in texts}

    def test(said: Said, sound: np.ndarray) -> bool:
        return [intent.name for intent in rig.hear(sound, counts[said.lang], sure=True)] == ["empty"]

    shouts = [
        material.fluent(material.spoken(text, lang, take=take)) for lang, text in texts.items() for take in range(10)
    ]
    yield row(rig, '"Tomt glas!" heard', SYNTHETIC, shouts, test)
