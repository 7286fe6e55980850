"""The laptop's voice: a queue of lines, rendered and played on a thread of its own."""

import threading
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

import numpy as np

from voice.speaking import tick
from voice.speaking.voices import RATE, SYSTEM, Voices
from voice.system.errors import one_line

Play = Callable[[np.ndarray, int, threading.Event], None]  # returns when the samples are played or the event is set
MixIn = Callable[[np.ndarray, int], None]  # returns at once

_MOST_WAITING = 12  # lines; a game that is this far ahead has moved past the oldest
_MOST_PREPARED = 200
_CLOSING_SECONDS = 1.0
_FIRST_WORD = "Ja."  # rendered at the start, so that the voice is loaded before it is needed


@dataclass
class _Line:
    text: str
    lang: str
    finished: Callable[[], None] | None = None
    cut: threading.Event = field(default_factory=threading.Event)

    def finish(self) -> None:
        if self.finished:
            self.finished()


class LiveMouth:
    """With no `play`, it is mute."""

    def __init__(
        self, voices: Voices, play: Play | None, lang: str, failed: Callable[[str], None], mix_in: MixIn | None = None
    ) -> None:
        self._mix_in = mix_in
        self._voices = voices
        self._failed = failed
        self._play = play
        self._volume = 1.0
        self._waiting: deque[_Line] = deque()
        self._ahead = deque([_Line(_FIRST_WORD, lang)], maxlen=_MOST_PREPARED)
        self._current: _Line | None = None
        self._changed = threading.Condition()
        self._closed = play is None
        self._thread = threading.Thread(target=self._run, name="mouth", daemon=True)
        self._thread.start()

    def say(self, text: str, lang: str, finished: Callable[[], None] | None = None) -> None:
        with self._changed:
            self._waiting.append(_Line(text, lang, finished))
            dropped = self._waiting.popleft() if self._closed or len(self._waiting) > _MOST_WAITING else None
            self._changed.notify()
        if dropped:
            dropped.finish()

    def prepare(self, lines: Iterable[str], lang: str) -> None:
        """Render these while there is nothing to say."""
        with self._changed:
            self._ahead.extend(_Line(text, lang) for text in lines)
            self._changed.notify()

    def tick(self) -> None:
        if self._mix_in and self._volume and not self._closed:
            self._mix_in(tick.SAMPLES * self._volume**2, tick.RATE)

    def cut(self) -> None:
        with self._changed:
            dropped = list(self._waiting)
            self._waiting.clear()
            if self._current:
                self._current.cut.set()
        for line in dropped:
            line.finish()

    def set_volume(self, volume: float) -> None:
        self._volume = min(max(volume, 0.0), 1.0)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
        self.cut()
        self._thread.join(_CLOSING_SECONDS)
        self._voices.close()  # also kills a voice that has hung

    def _run(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._closed or self._waiting or self._ahead)
                if self._closed:
                    return
                aloud = bool(self._waiting)
                line = self._current = (self._waiting if aloud else self._ahead).popleft()
            if not aloud and self._voices.last_used == SYSTEM:
                continue  # that voice renders whole lines in a process each, so rendering ahead saves nothing
            try:
                samples = self._voices.render(line.text, line.lang)
                if aloud and self._play and len(samples) and self._volume and not line.cut.is_set():
                    self._play(samples * self._volume**2, RATE, line.cut)  # squared, to follow perceived loudness
            except Exception as error:  # not even eSpeak works; the next line is tried all the same
                self._failed(f"A line could not be spoken: {one_line(error)}")
            finally:
                line.finish()
