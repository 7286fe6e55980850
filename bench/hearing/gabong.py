"""Gabong with real cards: the shout, the name after "Kven?", and a hand."""

from collections.abc import Iterator

import numpy as np

from bench.hearing import material
from bench.hearing.clips import row
from bench.hearing.material import SYNTHETIC, Said
from bench.hearing.rig import PLAYERS, Rig
from bench.hearing.table import Row
from voice.dialog import catalogue
from voice.dialog.base import Dialog
from voice.dialog.contexts import Context
from voice.dialog.setup import Setup

_HANDS = {
    "nn": "to toarar og ein femmar, ein konge og ein sjuar, tre seksarar, ein knekt, ei dame og eit ess, "
    "to niarar og ein tiar, fem og tjue poeng, femten poeng, førti poeng, hundre og fem poeng",
    "nb": "to toere og en femmer, en konge og en sjuer, tre seksere, en knekt, en dame og et ess, "
    "to niere og en tier, tjuefem poeng, femten poeng, førti poeng, hundre og fem poeng",
    "sv": "två tvåor och en femma, en kung och en sjua, tre sexor, en knekt, en dam och ett ess, "
    "två nior och en tia, tjugofem poäng, femton poäng, fyrtio poäng, hundrafem poäng",
}


def _context(lang: str, *typed: str) -> tuple[Dialog, Context]:
    """What is listened for after these lines."""
    dialog = catalogue.open_dialog(catalogue.checked(Setup("gabong", PLAYERS, lang)))
    dialog.begin()
    for line in typed:
        dialog.handle(dialog.understand(line))
    listening = dialog.listening()
    sayable = dialog.language.sayable(listening)
    return dialog, Context(sayable, lambda heard: dialog.language.understand(heard, listening))


def _row(rig: Rig, measure: str, clips: list[Said], *typed: str) -> Row:
    contexts = {lang: _context(lang, *typed) for lang in _HANDS}

    def test(said: Said, sound: np.ndarray) -> bool:
        dialog, context = contexts[said.lang]
        meant = dialog.understand(said.text)
        return [(one.name, one.slots) for one in rig.hear(sound, context)] == [(meant.name, meant.slots)]

    return row(rig, measure, SYNTHETIC, clips, test)


def gabong(rig: Rig) -> Iterator[Row]:
    shouts = [material.spoken("Gabong!", lang, take=take) for lang in _HANDS for take in range(14)]
    yield _row(rig, '"Gabong!" heard', shouts)
    names = [material.spoken(name, lang, take=take) for lang in _HANDS for name in PLAYERS for take in range(2)]
    yield _row(rig, "Player named right, of six", names, "gabong")
    hands = [material.spoken(hand, lang) for lang, hands in _HANDS.items() for hand in hands.split(", ")]
    yield _row(rig, "Hand or total right", [material.fluent(hand) for hand in hands], "gabong", PLAYERS[0])
