"""The move that "nei" would take back, for a moment after it was said."""

from typing import Generic, TypeVar

from voice.dialog.tools import Tools

M = TypeVar("M")


class JustSaid(Generic[M]):
    def __init__(self, tools: Tools, timer: str) -> None:
        self.move: M | None = None
        self._tools = tools
        self._timer = timer

    def leave_open(self, move: M, seconds: float) -> None:
        """Let the next few words correct it. A typist has until the next move."""
        self.move = move
        if not self._tools.typed:
            self._tools.timers.after(self._timer, seconds, self.let_stand)

    def let_stand(self) -> None:
        self.move = None
        self._tools.timers.cancel(self._timer)
