"""The tools that every dialog has, in one bundle that is handed to each of its parts."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING

from voice.dialog.attention import Attention
from voice.dialog.journal import Journal
from voice.dialog.learning import Learning
from voice.dialog.output import Output
from voice.dialog.questions import Questions
from voice.dialog.senses import Senses
from voice.dialog.timers import Timers
from voice.games.house_rules import Rules

if TYPE_CHECKING:
    from voice.language.language import Language


class Tools:
    def __init__(self, language: Language, seed: int | None = None) -> None:
        self.out = Output(language)
        self.timers = Timers()
        self.questions = Questions(self.out, self.timers)
        self.attention = Attention(self.timers)
        self.journal = Journal(seed)
        self.senses = Senses()
        self.learning = Learning()
        self.saved_rules: Mapping[str, Rules] = {}  # the table's house rules by game, for questions about another game
        self.typed = False  # --typed: a line's whole effect must come at once, not from timers

    @contextmanager
    def replaying(self) -> Iterator[None]:
        """Nothing is said, no timer is set, and shuffles come from the saved game."""
        self.journal.replaying = self.out.muted = self.timers.muted = True
        try:
            yield
        finally:
            self.journal.replaying = self.out.muted = self.timers.muted = False
