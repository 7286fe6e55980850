"""Applies a correction to a command, slot by slot: "ned på dama, nei kongen" keeps "ned" and replaces the pile."""

from __future__ import annotations

from voice.language.matching import Filled

_PILE = frozenset({"rank", "suit", "row", "column", "dealers_choice"})


def slots_of(filled: Filled) -> set[str]:
    return {slot for slot, _ in filled}


def _names_a_pile(filled: Filled) -> bool:
    slots = slots_of(filled)
    return slots <= _PILE | {"direction"} and bool(slots & {"rank", "dealers_choice"} or slots >= {"row", "column"})


def can_amend(said: Filled, part: Filled) -> bool:
    """A part replaces one of its own kind. In a move, any way to name a pile replaces any other."""
    slots = slots_of(said)
    more = _PILE if "direction" in slots and slots & _PILE else {"suit"} if "rank" in slots else set()
    return slots_of(part) <= slots | more


def amended(said: Filled, part: Filled) -> Filled:
    is_new_pile = "direction" in slots_of(said) and _names_a_pile(part)
    kept = [each for each in said if not (is_new_pile and each[0] in _PILE)]
    for slot, value in part:
        slot = "wish" if slots_of(part) == {"suit"} and "wish" in slots_of(said) else slot  # the suit that came last
        last = max((at for at, each in enumerate(kept) if each[0] == slot), default=len(kept))
        kept[last : last + 1] = [(slot, value)]
    return tuple(kept)


def with_last_cards(hand: Filled, part: Filled) -> Filled | None:
    """Corrects how many of a hand's last rank: "ein konge og ein toar, nei to toarar". None if it names another."""
    ranks = [at for at, (slot, _) in enumerate(hand) if slot == "rank"]
    if len(ranks) < 2 or [each for each in part if each[0] == "rank"] != [hand[ranks[-1]]]:
        return None
    return hand[: ranks[-2] + 1] + part
