"""For a table that asked to be taught: one sentence about each special rule, the first time that it comes up."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from voice.dialog.history import Change, G, H, History, M
from voice.dialog.part import Part
from voice.dialog.tools import Tools


@dataclass(frozen=True)
class Tip:
    key: str  # of its reply
    values: Mapping[str, object] = field(default_factory=dict)
    can_wait: bool = False  # it is good to know, but not about this move, so it waits for a move with no other tip


class Tips(Part[G, M, H]):
    """`find` gives the tips that a move calls for, whether they have been told or not."""

    def __init__(
        self, tools: Tools, history: History[G, M, H], game: str, find: Callable[[Change[G, M, H]], Iterable[Tip]]
    ) -> None:
        super().__init__(tools, history)
        self._name = game
        self._find = find

    def moved(self, change: Change[G, M, H]) -> None:
        if self.tools.journal.replaying and change.move is not None:  # these were told before the game was saved
            self.remark(change)

    def remark(self, change: Change[G, M, H]) -> None:
        learning = self.tools.learning
        if self._name not in learning.games:
            return
        new = list({tip.key: tip for tip in self._find(change) if tip.key not in learning.told}.values())
        for tip in [tip for tip in new if not tip.can_wait] or new[:1]:
            learning.told.add(tip.key)
            self.out.say(tip.key, **tip.values)
