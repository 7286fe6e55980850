"""The ring of players."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Seats:
    order: tuple[str, ...]  # clockwise
    away: frozenset[str] = frozenset()

    @property
    def playing(self) -> tuple[str, ...]:
        return tuple(name for name in self.order if name not in self.away)

    def after(self, name: str, skip: Collection[str] = (), steps: int = 1) -> str:
        """Who sits so many steps to the left, not counting those away or skipped. `name`, if nobody does."""
        at = self.order.index(name) + 1
        ring = [each for each in self.order[at:] + self.order[:at] if each not in self.away and each not in skip]
        return ring[(steps - 1) % len(ring)] if ring else name

    def here_or_next(self, name: str, skip: Collection[str] = ()) -> str:
        return self.after(name, skip) if name in self.away or name in skip else name

    def with_newcomer(self, name: str, after: str | None) -> Seats:
        at = len(self.order) if after is None else self.order.index(after) + 1
        return replace(self, order=(*self.order[:at], name, *self.order[at:]))
