"""One person against computers has nobody to hide a hand from, so with no page the terminal shows it."""

from __future__ import annotations

from collections.abc import Callable

from voice.screen.host import Host
from voice.screen.terminal.lines import Event


class LoneHand:
    """It follows the table's events, and takes the lone player's seat as a phone would. `show` gets a `hand` event."""

    def __init__(self, party: Host, show: Callable[[Event], None]) -> None:
        self._party = party
        self._show = show
        self._seat: str | None = None
        self._leave: Callable[[], None] = lambda: None

    def follow(self, event: Event) -> None:
        if event["type"] != "state" or (seat := _lone_player(event)) == self._seat:
            return
        self._leave()
        self._seat = seat
        if seat:
            self._leave = self._party.subscribe(self._see, seat)
        else:
            self._show({"type": "hand", "cards": []})

    def _see(self, event: Event) -> None:
        view = event.get("view") or {}
        if "hand" not in view:
            return
        if view["free_to_touch"] and not view["touched"] and not event["paused"]:
            self._party.submit({"type": "intent", "intent": "touch"}, self._seat)
        self._show({"type": "hand", "cards": view["hand"]})


def _lone_player(state: Event) -> str | None:
    if not state.get("computers") or state["phase"] != "play":
        return None
    people = [name for name in state["players"] if name not in state["computers"]]
    return people[0] if len(people) == 1 else None
