"""Who is told what: the events file, the table's screens, and each seat."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, BinaryIO

Event = dict[str, Any]
Listener = Callable[[Event], None]

_LOGGED = ("heard", "said", "state")
_FOR_SEATS = (*_LOGGED, "cue", "closed")
_LASTING = ("lobby", "status", "state")  # a new subscriber gets the latest of each


@dataclass(eq=False)
class Subscriber:
    listener: Listener
    seat: str | None
    active: bool = True
    view: Event | None = None  # the seat's private view, as it was last sent

    def leave(self) -> None:
        self.active = False


class Audience:
    """Call it only on the party's thread. `view_of` is the only way in which a seat's hidden cards leave the game."""

    def __init__(self, now: Callable[[], float], view_of: Callable[[str], Event | None], log: BinaryIO | None) -> None:
        self.log_fault: OSError | None = None
        self._now = now
        self._view_of = view_of
        self._log = log
        self._subscribers: list[Subscriber] = []
        self._lasting: dict[str, Event] = {}

    def add(self, subscriber: Subscriber) -> None:
        self._subscribers = [each for each in (*self._subscribers, subscriber) if each.active]
        for kind in _LASTING:
            if kind in self._lasting:
                self._tell(subscriber, self._event(kind, self._lasting[kind]))

    @property
    def seats(self) -> frozenset[str]:
        """The players who follow the game on a screen of their own now."""
        return frozenset(each.seat for each in self._subscribers if each.active and each.seat is not None)

    def publish(self, kind: str, /, **fields: object) -> None:
        """Tell of a passing event."""
        self._broadcast(self._event(kind, fields), logged=True)

    def show(self, kind: str, fields: Event, always: bool = False, logged: bool = True) -> None:
        """Tell of something that lasts until the next event of its kind, if it has changed."""
        if always or fields != self._lasting.get(kind):
            self._lasting[kind] = fields
            self._broadcast(self._event(kind, fields), logged)
        elif kind == "state":
            for subscriber in self._subscribers:
                if subscriber.seat is not None and self._view_of(subscriber.seat) != subscriber.view:
                    self._tell(subscriber, self._event(kind, fields))

    def _event(self, kind: str, fields: Event) -> Event:
        return {"type": kind, "at": round(self._now(), 3), **fields}

    def _broadcast(self, event: Event, logged: bool) -> None:
        if logged and event["type"] in _LOGGED:
            self._write(event)
        for subscriber in self._subscribers:
            self._tell(subscriber, event)

    def _tell(self, subscriber: Subscriber, event: Event) -> None:
        if not subscriber.active or (subscriber.seat is not None and event["type"] not in _FOR_SEATS):
            return
        if subscriber.seat is not None and event["type"] == "state":
            subscriber.view = self._view_of(subscriber.seat)
            event = {**event, "view": subscriber.view}
        subscriber.listener(event)

    def _write(self, event: Event) -> None:
        # These three would end a line for readers that split on all of Unicode's line ends.
        line = json.dumps(event, ensure_ascii=False).translate({0x85: " ", 0x2028: " ", 0x2029: " "})
        unwritten = line.encode(errors="replace") + b"\n"
        try:
            while self._log and unwritten:
                unwritten = unwritten[self._log.write(unwritten) or 0 :]
        except OSError as error:
            self.log_fault, self._log = error, None
