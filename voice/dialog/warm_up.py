"""The warm-up: the table counts to twenty and shouts the command words. It teaches hearing and tests the microphone."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from voice.dialog.base import Dialog
from voice.dialog.counting import Follower
from voice.dialog.setup import Setup
from voice.language.intent import Expect, Intent
from voice.language.language import Language

COUNT_TO = 20
NUMBERS_AHEAD = 2  # a brisk count runs on past a number that was missed
FIRST_STEP_SECONDS = 15.0  # the instructions come first
STEP_SECONDS = 7.0
SILENT_STEPS_TO_GIVE_UP = 2
LOOK_AGAIN_SECONDS = 0.5  # while the recognizer is on its way


class WarmUp(Dialog):
    """Asks the party for `warmed_up` when it ends. Nothing of it is saved. It starts once `can_hear` is true."""

    def __init__(self, lang: str, can_hear: Callable[[], bool]) -> None:
        super().__init__(Setup("warm_up", (), lang), Language(lang, "hageleik"))
        self._script: list[int | str] = [*range(1, COUNT_TO + 1), *map(str, self.language.values("drill"))]
        self._at = 0
        self._heard: list[int] = []  # the places in the script that were heard
        self._follower = Follower()
        self._silent_steps = 0
        self._can_hear = can_hear
        self._waiting = False

    def begin(self) -> None:
        self._waiting = not self._can_hear()
        if self._waiting:
            self.tools.timers.at("step", self.now + LOOK_AGAIN_SECONDS, self.begin, after_speech=False)
        else:
            self.prompt()
            self.tools.timers.after("step", FIRST_STEP_SECONDS, self._nothing_heard)

    @property
    def over(self) -> bool:
        return self._at == len(self._script)

    def listening(self) -> list[Expect]:
        if self.over or self._waiting:
            return []
        step, skip = self._script[self._at], Expect("skip_step", spoken=False)
        if isinstance(step, str):
            return [Expect("drill", "due", {"drill": (step,)}), skip]
        # All are listened for, or a table that is behind or ahead would have its number learned as the due one.
        return [*self._follower.expects(self._at, COUNT_TO), skip]

    def handle(self, intent: Intent) -> bool:
        if self.is_stale(intent) or not any(each.intent == intent.name for each in self.listening()):
            return False
        self.tools.attention.sleep()
        if intent.name == "skip_step":
            self._go_to(self._at + 1)
            return True
        said = intent.slots.get("drill") or intent.slots.get("number")
        if said is None or not self._is_next(said, intent):
            return False
        self._heard.append(self._script.index(said))
        self._silent_steps = 0
        if isinstance(said, int):
            self.tools.out.cue("counted", number=said)
        self._go_to(self._script.index(said) + 1)
        return True

    def follow_up(self, intent: Intent, taken: bool) -> None:
        """The wake word is only one of the words to practise."""

    def prompt(self) -> None:
        step = self._script[self._at]
        if isinstance(step, str):
            self.say("warm_up_words" if self._at == COUNT_TO else "warm_up_word", word=step)
        else:
            self.say("warm_up_count" if step == 1 else "warm_up_count_on", number=step)

    def public(self) -> Mapping[str, object]:
        step = self._script[min(self._at, len(self._script) - 1)]
        prompt = self.language.word("drill" if isinstance(step, str) else "number", step)
        return {
            "phase": "wait" if self._waiting else "say",
            "prompt": prompt,
            "step": self._at,
            "steps": len(self._script),
            "heard": list(self._heard),
        }

    def hint_values(self) -> Mapping[str, object]:
        return {"number": self._at + 1}

    def _is_next(self, said: int | str, intent: Intent) -> bool:
        if isinstance(said, int) and said <= COUNT_TO:
            return self._follower.takes(said, intent, self._at, COUNT_TO)
        return said == self._script[self._at]

    def _set_step(self, step: int) -> None:
        self._at = min(step, len(self._script))
        self.version += 1

    def _go_to(self, step: int, remind: bool = False) -> None:
        self.tools.out.cut()
        self._set_step(step)
        if self.over:
            self.tools.timers.stop()
            self.say("warm_up_done" if len(self._heard) * 2 >= len(self._script) else "warm_up_unheard")
            self.tools.out.request("warmed_up")
            return
        if remind or self._at >= COUNT_TO:
            self.prompt()
        self.tools.timers.after("step", STEP_SECONDS, self._nothing_heard)

    def _nothing_heard(self) -> None:
        self._silent_steps += 1
        if not self._can_hear():  # the table isn't to blame
            self._silent_steps = 0
            self.begin()
        elif self._silent_steps > SILENT_STEPS_TO_GIVE_UP:
            self._go_to(len(self._script))
        else:  # a table that has counted to twenty is done with numbers, whichever were missed
            self._go_to(COUNT_TO if COUNT_TO - NUMBERS_AHEAD <= self._at < COUNT_TO else self._at + 1, remind=True)
