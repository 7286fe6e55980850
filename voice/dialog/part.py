"""One side of a game's talk, such as the seating or the drinking round."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from typing import Generic

from voice.dialog.history import Change, G, H, History, M, Unfinished
from voice.dialog.output import IGNORED, Handled
from voice.dialog.tools import Tools
from voice.language.intent import Expect, Intent


class Part(Generic[G, M, H]):
    """A part overrides only the methods that it needs. It keeps its own state, apart from the saved game."""

    # Its intents that do no harm if they are misheard or tapped late. They are obeyed without "Sa du …?".
    HARMLESS: Collection[str] = ()

    def __init__(self, tools: Tools, history: History[G, M, H]) -> None:
        self.tools = tools
        self.out, self.timers, self.questions = tools.out, tools.timers, tools.questions
        self.history = history

    @property
    def game(self) -> G:
        return self.history.game

    # Listening

    def expects(self) -> list[Expect]:
        """Its intents that fit now."""
        return []

    def respond(self, intent: Intent) -> Handled:
        """Make a move, answer, or ask. A tap's slots may hold any value of their type. May raise `Refused`."""
        return IGNORED

    def doubt(self, intent: Intent) -> Handled | None:
        """Hearing is unsure of one of its intents. None leaves that to the dialog, which asks or ignores."""
        return None

    def outlives(self, tap: Intent) -> bool:
        """Whether a tap still means the same, though the game has changed since its page was drawn."""
        return tap.name in self.HARMLESS

    # Following the game. Every part is told, whether it listens or not.

    def moved(self, change: Change[G, M, H]) -> None:
        """The game has changed: by any part's move, an undo, a redo or the opening. It is called in a replay too."""

    def remark(self, change: Change[G, M, H]) -> None:
        """Add a line about a move, after the game has announced it. It is not called in a replay."""

    def unfinished(self) -> Unfinished | None:
        """What the table has begun to say to this part, if an undo should take that back before any step."""
        return None

    def drop_half_said(self) -> None:
        """Forget a command that waits for its missing part: the game stands still, or the table has cancelled it."""

    def carry_on(self) -> None:
        """The game goes on after a pause, or after it was resumed. No timers run then, so set them again."""

    # Showing

    def private(self, seat: str, is_listening: bool) -> Mapping[str, object]:
        """What only this seat may see."""
        return {}

    def hint_values(self) -> Mapping[str, object]:
        """The values for the fields in the grammar's hints."""
        return {}

    def unhinted(self) -> Collection[str]:
        """Intents that fit now, but that it would not help to suggest."""
        return ()


def first_listening(parts: Iterable[Part[G, M, H]], intent: Intent) -> Part[G, M, H] | None:
    return next((part for part in parts if any(each.intent == intent.name for each in part.expects())), None)
