"""What the laptop does by itself in a dealt game, and when: the computer players' moves, and scoring a last card."""

from collections.abc import Sequence
from random import Random

from voice.dialog.history import Change, History
from voice.dialog.part import Part
from voice.dialog.tools import Tools
from voice.games.gabong import computer, views
from voice.games.gabong.dealt import DealtGame
from voice.games.gabong.moves import CallGabong, Challenge, DealtMove, Happened, MatchMove, Move, Score, Touch
from voice.games.gabong.table import Table

LAST_CARD_SECONDS = 6.0  # time to challenge a last card before the round is scored
FIRST_TURN_SECONDS = 6.0  # people pick up their cards before a computer starts
AFTER_PLAY_SECONDS = 4.0  # to hear a play and challenge it, before a computer's move closes the window
COMPUTER_SECONDS = 2.0

# The same in all three languages, and unlike any command.
_NAMES = (
    "Odin Loke Balder Frigg Idun Heimdal Brage Hugin Munin Fenris Embla Nanna Vidar Sleipner Mimer Skirner Gerd Sigyn "
    "Fafner Rimfakse"
)


def computer_names(taken: Sequence[str]) -> tuple[str, ...]:
    folded = {name.casefold() for name in taken}
    return tuple(name for name in _NAMES.split() if name.casefold() not in folded)


def seconds_to_wait(game: DealtGame) -> float | None:
    """How long until the laptop's own move. It depends only on what the table sees, so it gives no cheat away."""
    if game.closing:
        return LAST_CARD_SECONDS
    if game.phase != "play" or not game.computers:
        return None
    if not game.begun and not _dealer_must_touch(game):
        return FIRST_TURN_SECONDS
    return AFTER_PLAY_SECONDS if game.table.window else COMPUTER_SECONDS


def _dealer_must_touch(game: DealtGame) -> bool:
    return not game.free_to_touch and game.match.dealer in game.computers


class Autoplay(Part[DealtGame, Move, Happened]):
    def __init__(self, tools: Tools, history: History[DealtGame, Move, Happened], seed: int | None) -> None:
        super().__init__(tools, history)
        self._seed = seed
        self._watched: Table | None = None  # the table before the last play that a computer weighed challenging

    def moved(self, change: Change[DealtGame, Move, Happened]) -> None:
        window = change.before.table.window
        is_watched = window is not None and window.before is self._watched
        if change.move is None or (is_watched and isinstance(change.move, MatchMove)):
            self._let_stand()

    def carry_on(self) -> None:
        self._let_stand()

    def _let_stand(self) -> None:
        """The computers get no second look at a play after an undo, a change of seats or rules, or resuming."""
        window = self.game.table.window
        self._watched = window.before if window else None

    def next_move(self) -> DealtMove | None:
        game, step, typed = self.game, self.tools.journal.version, self.tools.typed
        if game.phase != "play":
            return None
        if _dealer_must_touch(game) and not typed:
            return Touch(game.match.dealer)
        chance = Random(None if self._seed is None else f"{self._seed}/computers/{step}")
        window = game.table.window
        seats = [views.seat_view(game, name) for name in game.table.present if name in game.computers]
        if window and window.before is not self._watched:
            self._watched = window.before
            # One of them watches each play, so that a table full of computers doesn't catch everything.
            watchers = [view for view in seats if view.can_challenge]
            if watchers and computer.challenges(watcher := chance.choice(watchers), chance):
                return Challenge(watcher.seat)
        if game.closing:
            return Score(final=not typed)
        for view in seats:
            if view.can_gabong:
                return CallGabong(view.seat)
        return next((computer.take_turn(view, chance) for view in seats if view.my_turn), None)
