"""Gabong's moves as lines of a saved game. The names here are the format: add to them, never change them."""

from typing import Any

from voice.dialog.engine import Move
from voice.games.cards import parse_card
from voice.games.gabong import moves

_KINDS: dict[str, type] = {
    "join": moves.Join,
    "leave": moves.Leave,
    "correct": moves.Correct,
    "set_total": moves.SetTotal,
    "end_match": moves.EndMatch,
    "shout": moves.Shout,
    "go_out": moves.GoOut,
    "count_hand": moves.CountHand,
    "touch": moves.Touch,
    "play": moves.Play,
    "draw": moves.Draw,
    "pass": moves.Pass,
    "gabong": moves.CallGabong,
    "challenge": moves.Challenge,
    "penalize": moves.Penalize,
    "score": moves.Score,
    "deal": moves.Deal,
}
_NAMES = {kind: name for name, kind in _KINDS.items()}


def written(move: moves.RealMove | moves.DealtMove, *, undoable: bool) -> Move:
    """What is not `undoable` is taken back together with the move before it."""
    fields: dict[str, Any] = dict(vars(move))
    if isinstance(move, moves.Play):
        fields |= {"cards": [str(card) for card in move.cards], "hidden": move.hidden and str(move.hidden)}
    return {"do": _NAMES[type(move)], **fields, "undoable": undoable}


def read(line: Move) -> Any:
    fields = {key: value for key, value in line.items() if key not in ("do", "undoable")}
    if line["do"] == "play":
        fields["cards"] = tuple(parse_card(code) for code in line["cards"])
        fields["hidden"] = line["hidden"] and parse_card(line["hidden"])
    return _KINDS[line["do"]](**fields)
