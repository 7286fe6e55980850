"""A part that works in any game, and what it may ask of that game's dialog."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Protocol

from voice.dialog.history import G, H, History, M
from voice.dialog.part import Part
from voice.dialog.setup import Setup
from voice.dialog.tools import Tools
from voice.games.moves import Line, Refused


class AnyGame(Protocol[G, M, H]):
    """These are `GameDialog`'s, and are described there."""

    setup: Setup
    tools: Tools
    history: History[G, M, H]
    paused: bool

    @property
    def over(self) -> bool: ...
    @property
    def all_parts(self) -> list[Part[G, M, H]]: ...
    def public(self) -> Mapping[str, object]: ...
    def hints(self) -> list[dict[str, str]]: ...
    def computer_players(self) -> Collection[str]: ...
    def prompt(self) -> None: ...
    def remind(self) -> None: ...
    def tell_why_not(self, refusal: Refused) -> None: ...
    def ask_to_quit(self) -> None: ...
    def stand_still(self) -> None: ...
    def carry_on(self) -> None: ...
    def play(self, move: Line) -> None: ...


class CommonPart(Part[G, M, H]):
    """It is made before the game's own parts are, so its `__init__` must not call the dialog."""

    def __init__(self, dialog: AnyGame[G, M, H]) -> None:
        super().__init__(dialog.tools, dialog.history)
        self.dialog = dialog
