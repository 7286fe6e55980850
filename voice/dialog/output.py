"""What a dialog has to say and show, gathered until the party takes it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from voice.language.language import Language


class Handled(Enum):
    """What came of an intent. Every handler returns one."""

    TAKEN = auto()
    TENTATIVE = auto()  # a command, but it may be a word from the talk, so hearing must not learn from it
    IGNORED = auto()  # no command after all: it gets no `heard` event


TAKEN, TENTATIVE, IGNORED = Handled

# These replies tell nothing about the game, so "gjenta" goes back to what was said before them.
_TELLS_NOTHING = (
    "listening",
    "noted",
    "cancelled",
    "not_understood",
    "not_now",
    "cannot_answer",
    "cannot_see",
    "wont_tell",
    "example",
    "slow",
)


@dataclass
class Outcome:
    """All that came of some inputs, as JSON. The party saves `steps` before it shows any of the rest."""

    steps: list[dict[str, Any]] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    cues: list[dict[str, Any]] = field(default_factory=list)
    cut: bool = False  # the game has moved past what the laptop is saying
    corrected: bool = False  # the last commands were taken back, so hearing must not learn from them
    request: dict[str, Any] | None = None  # for the party: quit, or another game


class Output:
    def __init__(self, language: Language) -> None:
        self.language = language
        self.less_talk = False
        self.muted = False  # while a saved game is replayed
        self.outcome = Outcome()
        self._last_lines: list[str] = []
        self._in_passing: set[str] = set()  # those of the outcome's lines that tell nothing

    def say(self, key: str, /, **values: object) -> None:
        """Speak a reply. With less talk, `<key>_short` is spoken where there is one; it may be empty."""
        if not self.muted and (line := self.language.reply(key, short=self.less_talk, **values)):
            self.outcome.lines.append(line)
            if key in _TELLS_NOTHING:
                self._in_passing.add(line)

    def slip_in(self, line: str) -> None:
        """Add a line before the last one, so that what the table must do next is still the last thing heard."""
        self.outcome.lines.insert(-1, line)

    def answer(self, key: str, /, **values: object) -> Handled:
        """For a handler whose whole answer is one reply."""
        self.say(key, **values)
        return TAKEN

    def text(self, key: str, /, **values: object) -> str:
        """A reply's full wording, to show or to put inside another."""
        return self.language.reply(key, short=False, **values)

    def repeat(self) -> bool:
        """Say the last lines that told something again, if there were any."""
        self.outcome.lines.extend(self._last_lines)
        return bool(self._last_lines)

    def unsay(self) -> None:
        """Drop the lines that have been gathered since the party last took them."""
        self.outcome.lines.clear()

    @contextmanager
    def first_line_only(self) -> Iterator[None]:
        """Tell what happened, and leave out the prompt that follows."""
        before = len(self.outcome.lines)
        yield
        del self.outcome.lines[before + 1 :]

    def cut(self) -> None:
        """Stop the voice: the game has moved past what it is saying."""
        self.outcome.cut |= not self.muted

    def cue(self, name: str, /, **values: object) -> None:
        """Have the screens show something for a moment, such as a card that turns. Everybody sees it."""
        if not self.muted:
            self.outcome.cues.append({"cue": name, **values})

    def corrected(self) -> None:
        """The table has put the laptop right, so hearing must not learn from the last commands."""
        self.outcome.corrected = True

    def request(self, kind: str, /, **values: object) -> None:
        """Ask the party for something that a dialog can't do itself, such as quitting."""
        self.outcome.request = {"type": kind, **values}

    def take(self) -> Outcome:
        outcome, self.outcome = self.outcome, Outcome()
        self._last_lines = [line for line in outcome.lines if line not in self._in_passing] or self._last_lines
        self._in_passing.clear()
        return outcome
