"""Whole moves, phrases and shouts, in every scene."""

import functools
import zlib
from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np

from bench.hearing import material
from bench.hearing.clips import row
from bench.hearing.material import HUMAN, SYNTHETIC, Said
from bench.hearing.rig import Rig, Swapped
from bench.hearing.table import Row
from models.material import stand_ins
from models.material.table import SCENES, staged
from voice.dialog import contexts
from voice.language.intent import Intent

_MOVES_EACH = 4
_PHRASE_SCENES = ("quiet", "neighbour 12", "neighbour 6", "room")
_AGAIN_SECONDS = 2.0, 3.0  # between a miss and its repeat


def _in_scene(said: Sequence[np.ndarray], scene: str, rig: Rig) -> np.ndarray:
    random = np.random.default_rng([zlib.crc32(said[0].tobytes()), zlib.crc32(scene.encode())])
    sound, spans = staged(said, scene, rig.purpose, random, _AGAIN_SECONDS)
    return sound[: round((spans[-1][1] + 1) * stand_ins.RATE)]


def _moves_in(meant: list[Intent]) -> list[dict]:
    if [intent.name for intent in meant] == ["direction", "pile"]:  # in play, the two halves make the move
        return [{**meant[0].slots, **meant[1].slots}]
    return [dict(intent.slots) for intent in meant if intent.name == "guess"]


def human_moves(rig: Rig) -> Iterator[Row]:
    """Joined from each speaker's own words, in a turn's whole grammar."""
    turn, speakers = contexts.move_context("nb"), stand_ins.speakers(rig.purpose)
    choices = list(product(stand_ins.WAYS, stand_ins.RANKS))
    for with_on, wording in ((True, "Moves"), (False, 'Moves without "på"')):
        amount = f"{_MOVES_EACH * len(speakers)} moves"
        right, wrong = (Row(f"{wording}, taken {name} unasked", HUMAN, amount) for name in ("right", "wrong"))
        asked = Row(f"{wording}, asked about", HUMAN, amount)
        scenes = [each for each in rig.conditions if each in (SCENES if with_on else _PHRASE_SCENES[:2])]
        results: dict[str, list[list[bool]]] = {scene: [] for scene in scenes}
        questions = dict.fromkeys(scenes, 0)
        for seed, speaker in enumerate(speakers):
            listener, random = Swapped(rig.listener, speaker.in_a_turn), np.random.default_rng(seed)
            for direction, rank in (choices[at] for at in random.permutation(len(choices))[:_MOVES_EACH]):
                move, meaning = speaker.move(direction, rank, with_on, random), {"direction": direction, "rank": rank}
                for scene in scenes:
                    meant = rig.hear(_in_scene([move], scene, rig), turn, listener=listener)
                    taken = _moves_in([each for each in meant if not each.doubtful])
                    results[scene].append([each == meaning for each in taken])
                    questions[scene] += bool(_moves_in(meant)) and not taken
        for scene, found in results.items():
            right.ours[scene] = float(np.mean([each == [True] for each in found]))
            wrong.ours[scene] = float(np.mean([False in each for each in found]))
            asked.ours[scene] = questions[scene] / len(found)
        yield from (right, asked, wrong)


def whole_phrases(rig: Rig) -> Iterator[Row]:
    """Swedish, each said in one breath."""
    clips = material.swedish_phrases()
    listed = contexts.phrase_context("sv", [said.text for said in clips])
    right, wrong = (
        Row(f"Whole phrases, taken {name} unasked", HUMAN, f"{len(clips)} phrases") for name in ("right", "wrong")
    )
    for scene in (each for each in rig.conditions if each in _PHRASE_SCENES):
        hear = functools.partial(rig.hear, context=listed, sure=True)
        found = [[one.text == said.text for one in hear(_in_scene([said.samples], scene, rig))] for said in clips]
        right.ours[scene] = float(np.mean([each == [True] for each in found]))
        wrong.ours[scene] = float(np.mean([False in each for each in found]))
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
