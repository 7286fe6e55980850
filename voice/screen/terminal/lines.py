"""The game as plain lines, for a pipe or a file. Faults go to standard error, once each."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TextIO

if TYPE_CHECKING:
    from voice.language.language import Language

Event = dict[str, Any]

PROGRESS = ("model_downloading", "model_loading")
_DOWNLOAD_STEP = 10  # per cent between lines


class Terminal:
    def __init__(self, out: TextIO | None, url: str | None, warnings: list[str], words: Callable[[str], Language]):
        self._out = out
        self._url = url
        self._warnings = warnings
        self._words = words
        self._faults: set[str] = set()
        self._downloaded = -1
        self._board: list[str] = []
        self._hand: list[str] = []

    def show(self, event: Event) -> None:
        match event["type"]:
            case "heard":
                self._print(f"> {event['text']}")
            case "said":
                self._print(event["text"])
            case "hand" if event["cards"] != self._hand:
                self._hand = event["cards"]
                if self._hand:
                    self._print(f"  [{' '.join(self._hand)}]")
            case "status":
                self._tell_faults(event["notices"])
            case "state":
                self._show_state(event, self._words(event["lang"]))

    def line_entered(self) -> None:
        """Called from the keyboard's thread."""

    def close(self) -> None:
        pass

    def _show_state(self, state: Event, words: Language) -> None:
        if self._url:
            print(words.reply("board_page", url=self._url), file=self._out or sys.stderr, flush=True)
        for warning in self._warnings:
            print(warning, file=sys.stderr, flush=True)
        self._url, self._warnings = None, []
        rows = ["  ".join(f"{pile['top']:>3} ({pile['size']})" for pile in row) for row in state.get("grid", ())]
        drinking = [words.reply("board_drinks", **each) for each in state.get("drinking", ())]
        scores = [", ".join(f"{name} {score}" for name, score in state["scores"].items())] if "scores" in state else []
        if (board := drinking or rows or scores) != self._board:
            self._board = board
            for line in board:
                self._print(f"  {line}")

    def _tell_faults(self, notices: list[Event]) -> None:
        for notice in notices:
            key, detail = notice["key"], notice["detail"] or notice["text"]
            if key == "model_downloading":
                digits = "".join(filter(str.isdecimal, detail[-4:]))
                if (step := int(digits or 0) // _DOWNLOAD_STEP) != self._downloaded:
                    self._downloaded = step
                    print(detail, file=sys.stderr, flush=True)
            elif key not in (*self._faults, *PROGRESS):
                print(f"hagefyr: {detail}", file=sys.stderr, flush=True)
        self._faults = {notice["key"] for notice in notices}

    def _print(self, line: str) -> None:
        try:
            if self._out:
                print(line, file=self._out, flush=True)
        except OSError:  # nobody reads it any more
            self._out = None
