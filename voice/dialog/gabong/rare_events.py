"""What earns a remark in Gabong. Each name is a reply `wit_<name>`."""

from __future__ import annotations

from voice.dialog.gabong.rulebook import Game
from voice.dialog.history import Change
from voice.games.gabong.moves import Happened, Move


def on_the_sheet(change: Change[Game, Move, Happened]) -> str | None:
    """A round has put somebody alone in front. The first round and the last have lines of their own."""
    before, after = change.before.match, change.after.match
    if after.over or not 0 < len(before.results) < len(after.results):
        return None
    return "new_leader" if len(after.leaders) == 1 and after.leaders[0] not in before.leaders else None
