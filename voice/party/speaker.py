"""The party's side of the mouth. With no mouth, every line finishes at once and in silence."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable, Sequence

from voice.ports.sound import Mouth

GOODBYE_SECONDS = 3.0


class Speaker:
    """`subtitle` is given the text of all that is said."""

    def __init__(self, mouth: Mouth | None, subtitle: Callable[[str], None]) -> None:
        self._mouth = mouth
        self._subtitle = subtitle
        self._goodbye_said = threading.Event()
        self._goodbye_said.set()

    def say(
        self,
        lines: Sequence[str],
        lang: str,
        for_voice: Callable[[str], str] = str,
        finished: Callable[[], None] | None = None,
    ) -> None:
        """The lines share a subtitle, but the voice caches each one apart. `finished` runs on the voice's thread."""
        self._subtitle(" ".join(lines))
        if self._mouth:
            for place, line in enumerate(lines, start=1):
                self._mouth.say(for_voice(line), lang, finished if place == len(lines) else None)
        elif finished:
            finished()

    def say_goodbye(self, lines: Sequence[str], lang: str) -> None:
        self._goodbye_said.clear()
        self.say(lines, lang, finished=self._goodbye_said.set)

    def let_goodbye_end(self) -> None:
        self._goodbye_said.wait(GOODBYE_SECONDS)

    def try_out(self, words: str, lang: str) -> None:
        """Say it at once and with no subtitle, so that the host can hear how a name sounds."""
        if self._mouth:
            self._mouth.cut()
            self._mouth.say(words, lang)

    def prepare(self, lines: Iterable[str], lang: str) -> None:
        if self._mouth:
            self._mouth.prepare(list(lines), lang)

    def tick(self) -> None:
        if self._mouth:
            self._mouth.tick()

    def cut(self) -> None:
        if self._mouth:
            self._mouth.cut()

    def set_volume(self, volume: float) -> None:
        if self._mouth:
            self._mouth.set_volume(volume)
