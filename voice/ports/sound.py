"""How the party's loop meets the sound side, without importing it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Literal, Protocol

from voice.ports.sayable import Heard, Sayable


@dataclass(frozen=True)
class Listened:
    """How far the ear has come. It comes about ten times a second, after any Heard that it covers."""

    at: float  # the audio clock
    settled: float  # all speech that began before this time has been reported; behind `at` while somebody speaks
    level: float  # 0 to 1, for the meter


@dataclass(frozen=True)
class Notice:
    """A fault or its end. `key` names a line in each language's notices; `detail` is English, for the terminal."""

    key: str
    detail: str = ""
    cleared: bool = False


EarReport = Heard | Listened | Notice


class Ear(Protocol):
    """The live microphone. It reports from its own thread, on the clock that it was opened with."""

    def start(self, report: Callable[[EarReport], None]) -> None: ...

    def listen_for(self, sayable: Sayable) -> None: ...

    def set_open(self, is_open: bool) -> None:
        """Microphone off, and push-to-talk. Closing ends the utterance in progress and reports it."""

    def learn(self, heard: Heard) -> None:
        """Learn from a command that nobody corrected, or a word from the warm-up."""

    def forget(self) -> None:
        """Drop all that was learned."""

    def close(self) -> None: ...


class Mouth(Protocol):
    """The laptop's voice. No call blocks."""

    def say(self, text: str, lang: str, finished: Callable[[], None] | None = None) -> None:
        """Queue a line. `finished` is called once, from any thread, when it has been played, cut or given up."""

    def prepare(self, lines: Iterable[str], lang: str) -> None:
        """Render ahead what will soon be said."""

    def tick(self) -> None:
        """A soft, short sound for a counted number: at once, over any speech, and never heard by the ear."""

    def cut(self) -> None:
        """Drop what is playing and queued: the game has moved past it."""

    def set_volume(self, volume: float) -> None: ...

    def close(self) -> None: ...


Verdict = Literal["ok", "note", "fault"]


@dataclass(frozen=True)
class Finding:
    """One result of the sound check. `key` names its text and its advice, and `values` fill their blanks."""

    verdict: Verdict
    key: str
    values: dict[str, str | float] = field(default_factory=dict)


@dataclass(frozen=True)
class Devices:
    names: list[str]
    chosen: str | None  # None for the system's default


class SoundCheck(Protocol):
    """For the set-up page. Any thread may call, and each call blocks."""

    def devices(self) -> dict[str, Devices]:
        """Under `microphone` and `speaker`."""

    def choose(self, microphone: str | None, speaker: str | None) -> None: ...

    def run(self, line: str, lang: str) -> list[Finding]:
        """Say the line, which asks the table to speak, and listen. Meanwhile the game hears nothing."""
