"""A recording in the microphone's place, on its own clock and as fast as the machine can."""

from collections.abc import Callable, Iterator
from pathlib import Path

from voice.audio.files import Recording
from voice.audio.input_watch import meter_level
from voice.audio.resampling import RATE
from voice.hearing.listener import Listener
from voice.hearing.recognizers import Recognizer
from voice.live.replay import BLOCK, Input, Replay
from voice.ports.sayable import Heard, Sayable
from voice.ports.sound import Listened
from voice.recording import notes
from voice.recording.recorder import Recorder
from voice.system.errors import to_stderr


class RecordedEar:
    def __init__(self, path: Path | str, recognizer: str | None = None, model: str | None = None) -> None:
        self._recording = Recording(path)
        self._notes = notes.beside(Path(path))
        self._listener = Recognizer.choose(recognizer, model).open(to_stderr)

    def reports(
        self,
        sayable: Callable[[], Sayable],
        give: Callable[[Input], None] = lambda key_or_tap: None,
        recorder: Recorder | None = None,
    ) -> Iterator[Heard | Listened]:
        return Replay(self._recording, self._notes, self._listener, recorder).reports(sayable, give)

    def learn(self, heard: Heard) -> None:
        self._listener.learn(heard)

    def close(self) -> None:
        self._listener.close()


def listen_to(recording: Recording, listener: Listener, sayable: Callable[[], Sayable]) -> Iterator[Heard | Listened]:
    """`sayable` is asked anew before each block, so that each command is heard in the state that the last one left."""
    position = 0
    for block in recording.blocks(BLOCK):
        yield from listener.feed(block, sayable())
        position += len(block)
        yield Listened(position / RATE, min(listener.settled, position / RATE), meter_level(block))
    yield from listener.finish(sayable())
    yield Listened(position / RATE, position / RATE, 0.0)
