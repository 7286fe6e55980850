"""Which of two moves came first, when taps cross on the network or a shout is still being recognized."""

from dataclasses import dataclass

from voice.dialog.history import Change, History
from voice.dialog.last_command import LastCommand
from voice.dialog.part import Part
from voice.dialog.tools import Tools
from voice.games.gabong.dealt import DealtGame
from voice.games.gabong.moves import CallGabong, Challenge, Draw, Happened, Move, Pass, Play, TableMove
from voice.language.intent import Intent

# People say a move as they tap it. Longer, and the next player's own "trekk" would be taken for that.
SAID_WITH_TAP_SECONDS = 1.5

_INTENTS = {Play: "play", Draw: "draw", Pass: "pass", CallGabong: "gabong", Challenge: "challenge"}


@dataclass(frozen=True)
class _Made:
    move: TableMove
    version: int
    since: float  # when the move before it was made


class Races(Part[DealtGame, Move, Happened]):
    def __init__(self, tools: Tools, history: History[DealtGame, Move, Happened]) -> None:
        super().__init__(tools, history)
        self._deal_version = 0
        self._turn_version = 0  # when the top card or the turn last changed
        self._seat_versions: dict[str, int] = {}  # when each seat last moved
        self._last = LastCommand[_Made]()

    def moved(self, change: Change[DealtGame, Move, Happened]) -> None:
        if self.tools.journal.replaying:
            return
        before, after, version = change.before, change.after, self.tools.journal.version + 1
        if _turn(before) != _turn(after):
            self._turn_version = version
        if before.round != after.round:
            self._deal_version = version

    def note_move(self, move: TableMove, intent: Intent) -> None:
        """A person has just made this move."""
        version = self._seat_versions[move.name] = self.tools.journal.version
        self._last.note(_Made(move, version, since=self._last.at), intent.source, self.timers.now)

    def tap_is_late(self, seat: str, intent: str, version: int) -> bool:
        """A tap is late if, since its page was drawn, that seat has moved or the turn or the top card has changed."""
        if intent == "touch":
            return version < self._deal_version
        return version < max(self._turn_version, self._seat_versions.get(seat, 0))

    def repeats_last_move(self, shout: Intent) -> bool:
        """A move that is both tapped and said, or said twice, must not be made for the next player as well."""
        seconds = SAID_WITH_TAP_SECONDS if self._last.source == "tap" else 0.0
        return self._last.is_repeated_by(shout, seconds, lambda last: _describes(shout, last.move))

    def tap_overtook(self, shout: Intent) -> bool:
        """Somebody tapped their turn after the shout began, so it was about the table as it lay before."""
        last = self._last.what
        if last is None or shout.name not in _INTENTS.values():
            return False
        return isinstance(last.move, Play | Draw | Pass) and self._last.was_tapped_during(shout)

    def only_one_move_since(self, shout: Intent) -> bool:
        last = self._last.what
        return last is not None and last.version == self.tools.journal.version and last.since <= shout.start


def _describes(shout: Intent, move: TableMove) -> bool:
    if shout.name != _INTENTS[type(move)]:
        return False
    if not isinstance(move, Play):
        return True
    suits = {card.suit for card in move.cards}
    return set(shout.every("rank")) == {move.cards[0].rank} and set(shout.every("suit")) <= suits


def _turn(game: DealtGame) -> tuple[object, ...]:
    table = game.table
    return game.round, table.turn, table.top, table.suit, table.last_play
