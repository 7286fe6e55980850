"""Trying a phrase that was just taught: a warm-up of one step, so that saying it makes no move."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from voice.dialog.warm_up import FIRST_STEP_SECONDS, WarmUp
from voice.language.intent import Expect, Intent
from voice.language.language import Language
from voice.language.text import fold


class TryOut(WarmUp):
    """`phrase` is a sentence of `intent`. Afterwards, `was_heard` tells how it went."""

    def __init__(self, language: Language, intent: str, phrase: str, can_hear: Callable[[], bool]) -> None:
        super().__init__(language.lang, can_hear)
        self.language, self._intent, self._phrase = language, intent, phrase
        self._script = [phrase]
        self.was_heard = False

    def listening(self) -> list[Expect]:
        """The phrase is not marked as due, which hearing would favour. It must be said as clearly as in play."""
        return [] if self.over or self._waiting else [Expect(self._intent), Expect("skip_step", spoken=False)]

    def handle(self, intent: Intent) -> bool:
        """Note whether the phrase was heard, and don't carry it out."""
        said, wanted = (" ".join(map(fold, self.language.spell(text))) for text in (intent.text, self._phrase))
        self.was_heard = wanted in said and not intent.doubtful
        if ends := self.was_heard or intent.name == "skip_step":
            self._end()
        return ends

    def prompt(self) -> None:
        """The page shows the phrase. Were it spoken, the laptop might hear itself."""
        self.tools.timers.after("given_up", FIRST_STEP_SECONDS / 2, self._end)

    def public(self) -> Mapping[str, object]:
        phase = "wait" if self._waiting else "say"
        return {"phase": phase, "prompt": self._phrase, "step": self._at, "steps": 1, "heard": [0] * self.was_heard}

    def hints(self) -> list[dict[str, str]]:
        return []

    def _end(self) -> None:
        self.tools.timers.stop()
        self._set_step(1)
        self.tools.out.request("warmed_up")
