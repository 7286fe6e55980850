"""Hageleik moves as a table would word them, each with what it means."""

import functools
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from voice.games.cards import RANKS, SUITS
from voice.language.language import Language

_LEAD_INS = {"nn": ("eg går ", "eg tek "), "nb": ("jeg går ", "jeg tar "), "sv": ("jag kör ", "jag tar ")}
_COLUMN = {"nn": "kolonne", "nb": "kolonne", "sv": "kolumn"}
_THE_RANKS = {
    "nn": "esset toaren trearen firaren femmaren seksaren sjuaren åttaren niaren tiaren knekten dama kongen",
    "nb": "esset toeren treeren fireren femmeren sekseren sjueren åtteren nieren tieren knekten damen kongen",
    "sv": "esset tvåan trean fyran femman sexan sjuan åttan nian tian knekten damen kungen",
}
_DIRECTIONS = {"up": 0.45, "down": 0.45, "same": 0.1}


class Move(NamedTuple):
    text: str
    slots: dict[str, Any]


@functools.cache
def _language(lang: str) -> Language:
    return Language(lang, "hageleik")


def _worded(lang: str, lead_in: str, definite: bool, **slots: Any) -> Move:
    word = _language(lang).word
    if "row" in slots:
        pile = f"rad {word('number', slots['row'])}, {_COLUMN[lang]} {word('number', slots['column'])}"
    else:
        pile = _THE_RANKS[lang].split()[slots["rank"] - 1] if definite else word("rank", slots["rank"])
        pile = f"{word('suit', slots['suit'])} {pile}" if "suit" in slots else pile
    return Move(f"{lead_in}{word('direction', slots['direction'])} på {pile}", slots)


def moves(lang: str, count: int, seed: int) -> list[Move]:
    """Half name a rank, a third a whole card, and a sixth a position; a fifth have a lead-in."""
    random, found = np.random.default_rng(seed), []
    for index in range(count):
        slots: dict[str, Any] = {"direction": str(random.choice(list(_DIRECTIONS), p=list(_DIRECTIONS.values())))}
        if index % 6 == 5:
            slots |= {"row": int(random.integers(1, 5)), "column": int(random.integers(1, 5))}
        else:
            slots["rank"] = int(random.choice(RANKS))
            if index % 6 > 2:
                slots["suit"] = str(random.choice(list(SUITS)))
        lead_in = str(random.choice(_LEAD_INS[lang])) if index % 5 == 4 else ""
        found.append(_worded(lang, lead_in, index % 6 == 0, **slots))
    return found


def all_moves(lang: str) -> list[Move]:
    piles: list[dict[str, Any]] = [{"rank": rank} for rank in RANKS]
    piles += [{"rank": rank, "suit": suit} for rank, suit in product(RANKS, SUITS)]
    piles += [{"row": row, "column": column} for row, column in product(range(1, 5), repeat=2)]
    ways = product(("", *_LEAD_INS[lang]), (False, True), _DIRECTIONS, piles)
    return [_worded(lang, lead_in, definite, direction=way, **pile) for lead_in, definite, way, pile in ways]
