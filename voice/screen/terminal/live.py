"""Keeps the board drawn above a line that can be typed on.

The terminal's own line editing does the typing. The board is painted round it, with the cursor put back each time,
and on a thread of its own, so a terminal that is slow or held never slows the game.
"""

from __future__ import annotations

import contextlib
import sys
import threading
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from rich.console import Console, RenderableType

from voice.screen.terminal import board
from voice.screen.terminal.lines import PROGRESS, Event, Terminal

if TYPE_CHECKING:
    from voice.language.language import Language

_SAVE_CURSOR, _RESTORE_CURSOR, _CLEAR_LINE, _CLEAR_BELOW = "\x1b7", "\x1b8", "\x1b[2K", "\x1b[J"
_RESIZE_SECONDS = 0.5
_CLOSING_SECONDS = 1.0


class LiveBoard(Terminal):
    def __init__(self, console: Console, url: str | None, warnings: list[str], words: Callable[[str], Language]):
        super().__init__(None, url, warnings, words)
        self._console = console
        self._view = board.View(url, warnings)
        self._wake = threading.Event()
        self._needs_prompt = True
        self._closed = False
        self._painted: dict[int, str] = {}
        console.set_alt_screen(True)
        self._thread = threading.Thread(target=self._run, name="board", daemon=True)
        self._thread.start()

    def show(self, event: Event) -> None:
        view = self._view
        match event["type"]:
            case "state":
                moved_on = view.state is not None and view.state.get("version") != event.get("version")
                view = replace(view, state=event, warnings=[] if moved_on else view.warnings)
            case "hand":
                view = replace(view, hand=event["cards"])
            case "status":
                view = replace(view, status=event)
            case "heard" | "ignored":
                view = replace(view, heard=event.get("text"))
            case "said":
                view = replace(view, said=event["text"])
            case "level":
                view = replace(view, level=board.meter_step(event["level"]))
        if view != self._view:
            is_meter_only = event["type"] == "level"  # the meter waits for the next periodic redraw
            self._view = view
            if not is_meter_only:
                self._wake.set()

    def line_entered(self) -> None:
        self._needs_prompt = True
        self._wake.set()

    def close(self) -> None:
        self._closed = True
        self._wake.set()
        self._thread.join(_CLOSING_SECONDS)
        with contextlib.suppress(OSError):
            self._console.set_alt_screen(False)
            # The board is gone now, and a fault that ended the game must stay in sight.
            for notice in self._view.status["notices"] if self._view.status else ():
                if notice["key"] not in PROGRESS:
                    print(f"hagefyr: {notice['detail'] or notice['text']}", file=sys.stderr)

    def _run(self) -> None:
        drawn, size = None, None
        with contextlib.suppress(OSError):  # the terminal has gone
            while not self._closed:
                self._wake.wait(_RESIZE_SECONDS)
                self._wake.clear()
                if self._console.size != size:
                    size, self._needs_prompt = self._console.size, True
                if (view := self._view).state and (view is not drawn or self._needs_prompt):
                    drawn = view
                    self._paint(view, view.state, size.height)

    def _paint(self, view: board.View, state: Event, height: int) -> None:
        prompt_row = max(height - 1, 2)  # with a line under it, so that Enter doesn't scroll the board
        game, talk = map(self._lines, board.draw(view, state, self._words(state["lang"])))
        room = prompt_row - 1
        rows = (game[: max(room - len(talk), room // 2)] + talk + [""] * room)[:room]
        text = ""
        if self._needs_prompt:
            self._needs_prompt, self._painted = False, {}
            text = f"\x1b[{prompt_row};1H{_CLEAR_BELOW}> "
        changed = {row: line for row, line in enumerate(rows, start=1) if self._painted.get(row) != line}
        self._painted |= changed
        lines = "".join(f"\x1b[{row};1H{_CLEAR_LINE}{line}" for row, line in changed.items())
        self._console.file.write(text + _SAVE_CURSOR + lines + _RESTORE_CURSOR)
        self._console.file.flush()

    def _lines(self, renderable: RenderableType) -> list[str]:
        with self._console.capture() as capture:
            self._console.print(renderable)
        return capture.get().splitlines()
