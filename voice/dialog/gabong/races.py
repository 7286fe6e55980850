"""Which of two moves came first, when taps cross on the network or a shout is still being recognized."""

import math
from dataclasses import dataclass

from voice.games.gabong.dealt import DealtGame
from voice.games.gabong.moves import CallGabong, Challenge, Draw, Pass, Play, TableMove
from voice.language.intent import Intent

# People say a move as they tap it. Longer, and the next player's own "trekk" would be taken for that.
SAID_WITH_TAP_SECONDS = 1.5

_INTENTS = {Play: "play", Draw: "draw", Pass: "pass", CallGabong: "gabong", Challenge: "challenge"}


@dataclass(frozen=True)
class _Made:
    move: TableMove
    tapped: bool
    at: float
    version: int
    since: float  # when the move before it was made


class Races:
    def __init__(self) -> None:
        self._deal_version = 0
        self._turn_version = 0  # when the top card or the turn last changed
        self._seat_versions: dict[str, int] = {}  # when each seat last moved
        self._last: _Made | None = None

    def note_change(self, before: DealtGame, after: DealtGame, version: int) -> None:
        if _turn(before) != _turn(after):
            self._turn_version = version
        if before.round != after.round:
            self._deal_version = version

    def note_move(self, move: TableMove, *, tapped: bool, at: float, version: int) -> None:
        self._seat_versions[move.name] = version
        self._last = _Made(move, tapped, at, version, since=self._last.at if self._last else -math.inf)

    def tap_is_late(self, seat: str, intent: str, version: int) -> bool:
        """Others' moves only overtake a seat's tap when they change the turn or the top card."""
        if intent == "touch":
            return version < self._deal_version
        return version < max(self._turn_version, self._seat_versions.get(seat, 0))

    def repeats_last_move(self, shout: Intent) -> bool:
        """A move that is both tapped and said, or said twice, must not be made for the next player as well."""
        last = self._last
        if last is None or shout.name != _INTENTS[type(last.move)]:
            return False
        if shout.start >= last.at + SAID_WITH_TAP_SECONDS * last.tapped:
            return False
        return not isinstance(last.move, Play) or (
            set(shout.every("rank")) == {last.move.cards[0].rank}
            and set(shout.every("suit")) <= {card.suit for card in last.move.cards}
        )

    def tap_overtook(self, shout: Intent) -> bool:
        """Somebody tapped their turn after the shout began, so it was about the table as it lay before."""
        last = self._last
        if last is None or shout.name not in _INTENTS.values():
            return False
        return last.tapped and isinstance(last.move, Play | Draw | Pass) and shout.start < last.at

    def only_one_move_since(self, shout: Intent, version: int) -> bool:
        return self._last is not None and self._last.version == version and self._last.since <= shout.start


def _turn(game: DealtGame) -> tuple[object, ...]:
    table = game.table
    return game.round, table.turn, table.top, table.suit, table.last_play
