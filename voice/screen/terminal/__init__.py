"""The game in the terminal: a board where there is one to draw on, else plain lines."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from voice.screen.terminal.lines import Terminal

if TYPE_CHECKING:
    from voice.language.language import Language

__all__ = ["Terminal", "open_terminal"]


def open_terminal(
    events_on_stdout: bool, url: str | None, warnings: list[str], words: Callable[[str], Language]
) -> Terminal:
    if not events_on_stdout and sys.stdout is not None and sys.stdout.isatty():
        from rich.console import Console

        from voice.screen.terminal.live import LiveBoard

        console = Console(highlight=False, markup=False, emoji=False)
        if not console.legacy_windows and not console.is_dumb_terminal:
            return LiveBoard(console, url, warnings, words)
    return Terminal(None if events_on_stdout else sys.stdout, url, warnings, words)
