"""Moves as people word them, with fillers and corrections, against the bare move in the same synthetic voice."""

from collections.abc import Iterator
from itertools import cycle

import numpy as np

from bench.hearing import material
from bench.hearing.material import SYNTHETIC, Said
from bench.hearing.rig import PLAYERS, Rig
from bench.hearing.table import Row
from models.material.corpus import RATE
from voice.dialog.setup import Setup
from voice.games.cards import Card

_DEALT = 7  # the card that is turned, which no move names
_GRID = tuple(Card(rank, "S") for rank in range(1, 14)) + tuple(Card(_DEALT, suit) for suit in "HDC")
_CARDS = {
    "nb": {3: "treeren", 5: "femmeren", 6: "sekseren", 10: "tieren", 11: "knekten", 12: "dama"},
    "sv": {3: "trean", 5: "femman", 6: "sexan", 10: "tian", 11: "knekten", 12: "damen"},
}
_WAYS = {"nb": ("opp", "ned"), "sv": ("upp", "ner")}
# A "/" is a pause, long enough to part two utterances. Not all of the fillers are in the grammar.
_WORDINGS = {
    "bare": {"nb": ["{move}"], "sv": ["{move}"]},
    "with a filler": {
        "nb": ["eh, jeg tar {move} da", "{move} for faen", "okei, {move}", "æ tar {move}", "{move}, tror jeg",
               "jeg tror jeg tar {move}", "ja, da blir det {move}", "{move}, vær så god"],
        "sv": ["öh, jag tar {move} då", "{move} för fan", "okej, {move}", "då kör jag {move}", "{move}, tror jag",
               "alltså jag kör {move}", "ja, då blir det {move}", "{move}, såklart"],
    },
    "with a correction": {
        "nb": ["{other_way} på, nei, {move}", "{way} på {other}, nei {card}", "{other_way} på {card}, nei {way}",
               "{way} på {other} / nei {card}", "{other_way} på {other}, nei jeg mener {move}",
               "{other_way} på / nei / {move}"],
        "sv": ["{other_way} på, nej, {move}", "{way} på {other}, nej {card}", "{other_way} på {card}, nej {way}",
               "{way} på {other} / nej {card}", "{other_way} på {other}, nej jag menar {move}",
               "{other_way} på / nej / {move}"],
    },
}  # fmt: skip
_PAUSE_SECONDS, _TAKES = 0.6, 2


def _said(wording: str, lang: str, rank: int, take: int) -> Said:
    cards, is_down = _CARDS[lang], rank > _DEALT
    way, other_way = _WAYS[lang][is_down], _WAYS[lang][not is_down]
    other = list(cards.values())[list(cards).index(rank) - 1 - take]
    text = wording.format(move=f"{way} på {cards[rank]}", way=way, other_way=other_way, card=cards[rank], other=other)
    parts = [material.fluent(material.spoken(part.strip(), lang, take=take)).samples for part in text.split("/")]
    return Said(text, lang, np.concatenate([np.pad(part, (0, int(_PAUSE_SECONDS * RATE))) for part in parts]), rank)


def clips(kind: str) -> list[Said]:
    """Every kind has the same moves and takes."""
    wordings = {lang: cycle(each) for lang, each in _WORDINGS[kind].items()}
    moves = [(lang, rank, take) for lang in _CARDS for take in range(_TAKES) for rank in _CARDS[lang]]
    return [_said(next(wordings[lang]), lang, rank, take) for lang, rank, take in moves]


def outcome(rig: Rig, said: Said, condition: str) -> str:
    """Through a whole game, since a correction may come as an utterance of its own. Each meant move wins."""
    setup = Setup("hageleik", PLAYERS, said.lang, seed=1, deck=(*_GRID[:6], Card(1, "H"), *_GRID[7:], _GRID[6]))
    events = rig.play(said.heard_in(condition, purpose=rig.purpose), setup)
    state = next(event for event in reversed(events) if event["type"] == "state")
    covered = [at for at, pile in enumerate(pile for row in state["grid"] for pile in row) if pile["size"] > 1]
    return (
        "missed" if not covered else "right" if (covered, state["phase"]) == ([said.meaning - 1], "guess") else "wrong"
    )


def wordings(rig: Rig) -> Iterator[Row]:
    for kind in _WORDINGS:
        moves = clips(kind)
        results = [outcome(rig, said, "quiet") for said in moves]
        for name in ("right", "wrong"):
            share = {"quiet": results.count(name) / len(results)}
            yield Row(f"Moves {kind}, dealt {name} unasked", SYNTHETIC, f"{len(moves)} clips", share)
