"""How unlikely a reading is before any sound is heard. Costs are in nats, like the head's log probabilities."""

import math
from collections.abc import Mapping, Sequence

from voice.sayable import Option

USUAL = 2.0
NEIGHBOUR_LANGUAGE = 1.5  # for the first word in the other country's language
LATER_PRONUNCIATION = 0.3
_EXPECTANCY = {"due": 0.0, "usual": USUAL, "rare": 3.2}
# When a number was missed, the next must be easy to hear or the count is lost. The rest are twenty chances to mishear.
_AFTER_DUE, _OTHER_NUMBER = {1: 1.8, 2: 2.4}, 3.8
_ANY_NUMBER = 3.3  # when none is due
_NEXT_NUMBER = {1: 1.0, 2: 4.0, 0: 4.0}  # "ein to", "ein tre", and two people saying the same number
_SHOUTS = ("empty",)
_SHOUT_IN_A_COUNT = 4.0  # "fem tomt glas", with no pause between
# By intent: the cost of its sentences of one word, and of longer ones.
_BY_LENGTH = {
    "empty": (2.0, 0.0),  # "tom" is much like "to", "fem", "kom" and a sneeze
    "draw": (2.0, 1.0),  # "trekk" is like "takk", and "dra" like "bra"
    "pass": (1.0, 0.0),
    "yes": (0.0, 2.5),  # nearly every yes is a plain "ja"
    "play": (1.5, 1.5),  # one of many thousands
    "name": (-0.8, -0.8),  # the laptop has just asked for it
}
_HANDS, _A_WORD_OF_A_HAND = ("hand", "more_cards", "rather_hand"), 0.7  # or a card is found for each stray sound
# A turn has thousands of sentences, and some terse one ("ti ned", "lik to") sounds like most any word. The "på" that
# all three languages put inside a move is what talk seldom has. By intent: the cost with it, and without.
_MOVES = {"guess": (1.0, 4.5), "correction": (1.5, 2.0), "direction": (1.0, 0.3), "pile": (1.5, 1.5)}


def of_option(option: Option, due: int | None, likely: Mapping[int, float]) -> float:
    """`likely` is from the count's tracker."""
    if option.number is None or option.expectancy == "due":
        return _EXPECTANCY[option.expectancy]
    cost = _ANY_NUMBER if due is None else _AFTER_DUE.get(option.number - due, _OTHER_NUMBER)
    return min(cost, -math.log(likely[option.number])) if option.number in likely else cost


def of_wording(option: Option, words: Sequence[str]) -> float:
    if option.intent in _HANDS:
        return _A_WORD_OF_A_HAND * max(len(words) - 2, 0)
    if option.intent in _BY_LENGTH:
        return _BY_LENGTH[option.intent][len(words) > 1]
    return _MOVES.get(option.intent, (0.0, 0.0))["på" not in words[1:]]


def of_following(said: Sequence[Option], option: Option) -> float | None:
    """Only a count runs on without a pause, with at most one other shout in it. None is for all else."""
    numbers = [each.number for each in said if each.number is not None]
    if option.number is None:
        return _SHOUT_IN_A_COUNT if len(numbers) == len(said) and option.intent in _SHOUTS else None
    if numbers:
        return _NEXT_NUMBER.get(option.number - numbers[-1])
    return _SHOUT_IN_A_COUNT if said[0].intent in _SHOUTS and option.expectancy == "due" else None
