"""Why somebody came to drink. It is read from the steps that stand, so an undo takes a reason back too."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from voice.dialog.history import History, Step
from voice.games.hageleik import moves
from voice.games.hageleik.drinking import Happened, Table
from voice.games.hageleik.game import Game
from voice.games.hageleik.moves import Move
from voice.games.hageleik.real import RealGame
from voice.games.hageleik.turns import Turns


class Reason(NamedTuple):
    names: tuple[str, ...]  # who had to drink
    reply: str
    values: Mapping[str, object]


def reasons(history: History[Any, Move, Happened]) -> Iterator[Reason]:
    """The latest first."""
    after = history.game
    for step in reversed(history.steps):
        if reason := _reason(step, after):
            yield reason
        after = step.before


def _reason(step: Step[Table, Move], after: Table) -> Reason | None:
    before = step.before
    if step.key == "guess":
        last = after.last if isinstance(after, Game) else None
        if last is None or last.won:
            return None
        return _of(last.player, "guessed_wrong", direction=last.direction, on=last.on.rank, rank=last.card.rank)
    match step.move:
        case moves.Result(player, "wrong", pile):
            return _of(player, "why_told_wrong", number=pile)
        case moves.Amend(player, pile) if isinstance(after, RealGame) and after.last and after.last.outcome == "wrong":
            return _of(player, "why_told_wrong", number=pile)
        case moves.EmptyGlass(drinker, caught) if (round_ := before.round_of(drinker)) and before.may_hand_over(round_):
            return _of(caught or round_.counter, "why_late", drinker=drinker)
        case moves.Overrule(_, name) | moves.Reopen(name) | moves.StartRound(name, _):
            return _of(name, "why_table_said")
        case moves.Choose(names) if (
            isinstance(before, Turns) and before.choosing and len(names) >= before.choosing.need
        ):
            return Reason(names, f"why_{before.choosing.kind}", {"name": before.choosing.by, "names": names})
    return None


def _of(name: str, reply: str, **values: object) -> Reason:
    return Reason((name,), reply, {"name": name, **values})
