"""What has happened since the screens were last updated."""

from __future__ import annotations

from dataclasses import dataclass, replace


@dataclass
class Changes:
    """Any part may note a change. The party takes them at the end of each turn of the loop."""

    state: bool = False  # the state may differ, so it must be worked out again
    by_players: bool = False  # somebody did something; otherwise only time has passed
    typed_line: bool = False  # a typed line is answered with a state even if nothing changed

    def note(self) -> None:
        self.state = True

    def note_by_players(self) -> None:
        self.state = self.by_players = True

    def note_typed_line(self) -> None:
        self.typed_line = self.by_players = True

    def take(self) -> Changes:
        taken = replace(self)
        self.state = self.by_players = self.typed_line = False
        return taken
