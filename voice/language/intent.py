"""What somebody meant, and what the dialog is ready to be told."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from voice.ports.sayable import Expectancy

Source = Literal["voice", "typed", "tap", "bot"]


@dataclass(frozen=True)
class Intent:
    """A shout, a typed line, a key or a tap. A tap's slots come from a page, so the dialog checks them."""

    name: str
    slots: Mapping[str, Any] = field(default_factory=dict)  # a slot that is filled twice has its last value
    source: Source = "typed"
    speaker: str | None = None  # from `Name: text` or a phone's seat; the microphone never knows
    start: float = 0.0  # on the party's clock; audio time for a voice
    end: float = 0.0
    doubtful: bool = False
    version: int | None = None  # of the state that it was made in
    text: str = ""
    filled: tuple[tuple[str, Any], ...] = ()  # every (slot, value) in the order said
    woken: bool = False  # it came with the wake word or just after it, so it must be answered
    then: tuple[Intent, ...] = ()  # further commands in the same breath: "fire, tomt!"
    spotted: bool = False  # hearing spotted this very command, and the transcripts did not overrule it

    @property
    def meaning(self) -> Hashable:
        """Equal for wordings that say the same."""
        return tuple(
            (each.name, frozenset((slot, str(value).lower()) for slot, value in each.filled or each.slots.items()))
            for each in (self, *self.then)
        )

    def every(self, slot: str) -> list[Any]:
        """All of a slot's values: "Ola og Sara", "ein to tre", or a list that a tap sent."""
        if self.filled:
            return [value for name, value in self.filled if name == slot]
        value = self.slots.get(slot)
        return [] if value is None else list(value) if isinstance(value, list | tuple) else [value]


@dataclass(frozen=True)
class Expect:
    """One intent that fits the state. Where two read the same sentence, the one listed first wins."""

    intent: str
    expectancy: Expectancy = "usual"
    # The values to listen for, by slot; an empty collection drops the sentences that need the slot. Text is
    # understood with any value, so that the dialog can answer "Ingen knekt".
    only: Mapping[str, Collection[Any]] = field(default_factory=dict)
    wake: bool = False  # only after the wake word
    number: int | None = None  # in a count: this number alone is listened for, and several may come in a breath
    spoken: bool = True  # False: typed and tapped, but never listened for
    spotted: bool = True  # False: by voice, it is only read from the transcript of a whole utterance
    may_be_a_slip: bool = False  # of a number: a correction may follow, so the rest of the utterance is waited for
    boost: float = 0.0  # in nats: hearing takes it on so much less evidence
    woken: bool = False  # the wake word has just been said
