"""Costs in nats for what is seldom said: the higher the cost, the clearer it must sound to be heard."""

import math

from voice.ports.sayable import Expectancy

LEAD_IN = 1.5
_MOST_VALUES_COUNTED = 13  # a list with more values costs no more, since a few of them are said most
_SLOTS = {
    # A pile is mostly named by its rank alone.
    "suit": 1.5,
    "row": 1.0,
    "column": 1.0,
    "dealers_choice": 4.0,
    "short_empty": 1.5,  # "tom" is much like "to", "kom" and a sneeze
}

_OFF_THE_GAME = 3.5  # a rare command that is no move, such as "gjenta", comes a few times in an evening
# Added to the cost that comes of the dialog's `Expect`.
INTENTS = {
    **dict.fromkeys(("count", "guess", "pile"), 0.0),
    **dict.fromkeys(("yes", "no", "gabong"), 1.0),
    "name": -1.0,  # it is only listened for when it has been asked for
    **dict.fromkeys(("empty", "right", "pass", "undo"), 2.2),
    **dict.fromkeys(("wrong", "draw"), 3.5),
    **dict.fromkeys(("equal", "play"), 4.0),
}
# The same where an utterance is written down in any wording. These have many short ones, which fit stray talk.
IN_A_TRANSCRIPT = dict.fromkeys(("draw", "pass"), 3.0)


def of_an_intent(intent: str, expectancy: Expectancy) -> float:
    return INTENTS.get(intent, _OFF_THE_GAME if expectancy == "rare" else 0.0)


def of_a_value(slot: str, among: int) -> float:
    """A slot's values are equally likely, so a sentence pays for all that it says: a suit, a row, a second card."""
    return math.log(min(max(among, 1), _MOST_VALUES_COUNTED)) + _SLOTS.get(slot, 0.0)
