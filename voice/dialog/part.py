"""One side of a game's talk, such as the seating or the drinking round."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from typing import Generic

from voice.dialog.history import Change, G, H, History, M
from voice.dialog.output import Handled
from voice.dialog.tools import Tools
from voice.language.intent import Expect, Intent


class Part(ABC, Generic[G, M, H]):
    """It says what it listens for and answers that. What isn't in the saved game, it keeps itself."""

    def __init__(self, tools: Tools, history: History[G, M, H]) -> None:
        self.tools = tools
        self.out, self.timers, self.questions = tools.out, tools.timers, tools.questions
        self.history = history

    @property
    def game(self) -> G:
        return self.history.game

    @abstractmethod
    def expects(self) -> list[Expect]:
        """Its intents that fit now."""

    @abstractmethod
    def respond(self, intent: Intent) -> Handled:
        """Make a move, answer, or ask. A tap's slots may hold any value of their type. May raise `Refused`."""

    def doubt(self, intent: Intent) -> Handled | None:
        """Hearing is unsure of one of its intents. None leaves that to the dialog, which asks or ignores."""
        return None

    def moved(self, change: Change[G, M, H]) -> None:
        """The game has changed, by whichever part's move. It is called in a replay too."""
        return

    def outlives(self, tap: Intent) -> bool:
        """Whether a tap from a page that is behind still means the same."""
        return False

    def drop_held(self) -> None:
        """Forget what is half said: the game stands still, or the table has cancelled it."""
        return

    def private(self, seat: str, is_listening: bool) -> Mapping[str, object]:
        """What only this seat may see."""
        return {}

    def hint_values(self) -> Mapping[str, object]:
        """For the fields in the grammar's hints."""
        return {}

    def unhinted(self) -> Collection[str]:
        """Intents that fit now, but that it would not help to suggest."""
        return ()
