"""Whether learned voices help, and whether an evening of learning without correction does harm."""

from collections.abc import Iterator, Sequence

import numpy as np

from bench.hearing import material
from bench.hearing.clips import share, takes_for_a_count
from bench.hearing.material import HUMAN, SYNTHETIC, Said
from bench.hearing.rig import MAIN_CONDITIONS, Rig
from bench.hearing.scenes import staged_round
from bench.hearing.table import Row
from voice.dialog import contexts
from voice.dialog.warm_up import COUNT_TO
from voice.ports.sayable import Sayable

_TAKES = (1, 2, 3)  # the warm-up gets take 0
_ROUNDS = 24


def _warm_up(rig: Rig, numbers: Sequence[Said]) -> None:
    for said in numbers:
        options = contexts.count_context(said.lang, said.meaning).sayable.options
        offered = tuple(one for one in options if one.number in range(1, COUNT_TO + 1))
        sayable = Sayable(said.lang, offered, teaching=True)
        rig.listener.reset()
        for heard in rig.listener.feed(said.heard_in("babble 20"), sayable) + rig.listener.finish(sayable):
            if heard.number == said.meaning:
                rig.listener.learn(heard)


def _rows(rig: Rig, stage: str) -> Iterator[Row]:
    context = contexts.count_context("nb")

    def is_counted(said: Said, sound: np.ndarray) -> bool:
        return [intent.slots.get("number") for intent in rig.hear(sound, context)] == [said.meaning]

    same_voice = [said for take in _TAKES for said in material.spoken_numbers("nb", take)]
    for measure, speech, clips, test, style in (
        ("the table's own numbers taken", SYNTHETIC, same_voice, is_counted, ".0%"),
        ("a newcomer's numbers taken", HUMAN, material.recorded_numbers("nb"), is_counted, ".0%"),
        ("other words taken", HUMAN, material.other_words("nb"), takes_for_a_count(rig, due=False), ".1%"),
    ):
        shares = {condition: share(clips, test, condition) for condition in MAIN_CONDITIONS}
        yield Row(f"{stage}: {measure}", speech, f"{len(clips)} clips", shares, style=style)


def learning(rig: Rig) -> Iterator[Row]:
    yield from _rows(rig, "Nothing learned")
    _warm_up(rig, material.spoken_numbers("nb"))
    yield from _rows(rig, "After the warm-up")
    for seed in range(_ROUNDS):
        numbers = material.spoken_numbers("nb", take=4 + seed % 2)
        staged_round(numbers, ("neighbour 12", "babble 5", "music")[seed % 3], draw=seed).on_time(rig, learns=True)
    yield from _rows(rig, f"After {_ROUNDS} noisy rounds more")
    rig.listener.forget()
