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
_SHOUT_IN_A_COUNT = 4.0  # "fem tomt glas", with no pause between


def of_option(option: Option, due: int | None, likely: Mapping[int, float]) -> float:
    """`likely` is from the count's tracker."""
    if option.number is None or option.expectancy == "due":
        return _EXPECTANCY[option.expectancy]
    cost = _ANY_NUMBER if due is None else _AFTER_DUE.get(option.number - due, _OTHER_NUMBER)
    return min(cost, -math.log(likely[option.number])) if option.number in likely else cost


def of_wording(option: Option, words: Sequence[str]) -> float:
    caution = option.caution
    if caution.telltale and caution.telltale[0] in words[1:]:
        return caution.telltale[1]
    return caution.one_word if len(words) == 1 else caution.longer + caution.each_further_word * (len(words) - 2)


def of_following(said: Sequence[Option], option: Option) -> float | None:
    """Only a count runs on without a pause, with at most one other shout in it. None is for all else."""
    numbers = [each.number for each in said if each.number is not None]
    if option.number is None:
        return _SHOUT_IN_A_COUNT if len(numbers) == len(said) and option.caution.joins_a_count else None
    if numbers:
        return _NEXT_NUMBER.get(option.number - numbers[-1])
    return _SHOUT_IN_A_COUNT if said[0].caution.joins_a_count and option.expectancy == "due" else None
