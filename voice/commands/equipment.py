"""Opens what the options ask for: the recording, the events file, the sound and the page."""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, NamedTuple, cast

from voice.commands import options
from voice.commands.options import PlayOptions
from voice.party.session import Session
from voice.storage.settings import Settings
from voice.system.errors import UserError, quoted

if TYPE_CHECKING:
    from voice.live.from_file import RecordedEar
    from voice.live.sound import LiveSound
    from voice.recording.recorder import Recorder
    from voice.screen.host import Host


class DeviceNames(NamedTuple):
    """None is the system's default."""

    microphone: str | None
    speaker: str | None


class Equipment:
    """All that it opens is closed with the stack. Imports wait until they are needed, so `--typed` starts quickly."""

    def __init__(self, chosen: PlayOptions, stack: ExitStack) -> None:
        self._options = chosen
        self._stack = stack

    def open_audio_file(self) -> RecordedEar | None:
        chosen = self._options
        if chosen.audio is None:
            return None
        from voice.live.from_file import RecordedEar

        ear = RecordedEar(chosen.audio, *options.recognizer_and_model(chosen.recognizer, chosen.model))
        self._stack.callback(ear.close)
        return ear

    def choose_devices(self, settings: Settings, warnings: list[str]) -> DeviceNames:
        chosen = self._options
        microphone = speaker = None
        if chosen.is_live:
            microphone = options.device("input", chosen.device, settings.device, warnings)
        if chosen.has_sound and not chosen.mute:
            speaker = options.device("output", chosen.speaker, settings.speaker, warnings)
        return DeviceNames(microphone, speaker)

    def open_recorder(self, session: Session | None) -> Recorder | None:
        chosen = self._options
        if chosen.record is None:
            return None
        from voice.commands.recording import open_recorder

        recorder = open_recorder(chosen.record, chosen.audio, chosen.events, session, has_sound=not chosen.typed)
        self._stack.callback(recorder.close)
        return recorder

    def open_log(self, recorder: Recorder | None) -> BinaryIO | None:
        """Where the events are written: the events file, the recording, or both."""
        if recorder is None:
            return self._open_events_file()
        from voice.commands.recording import EventsTee

        events = self._options.events
        file = None if events and recorder.is_events_file(Path(events)) else self._open_events_file()
        return cast(BinaryIO, EventsTee(recorder, file.write if file else None))

    def open_sound(
        self, clock: Callable[[], float], lang: str, devices: DeviceNames, recorder: Recorder | None
    ) -> LiveSound | None:
        chosen = self._options
        if not chosen.has_sound:
            return None
        from voice.live.sound import LiveSound
        from voice.system.awake import stay_awake

        recognizer, model = options.recognizer_and_model(chosen.recognizer, chosen.model)
        sound = LiveSound(
            clock,
            lang,
            recognizer=recognizer,
            model=model,
            device=devices.microphone,
            speaker=devices.speaker,
            listen=chosen.is_live,
            mute=chosen.mute,
            recorder=recorder,
        )
        self._stack.callback(sound.close)
        if chosen.is_live:
            self._stack.enter_context(stay_awake())
        return sound

    def open_page(self, party: Host, sound: LiveSound | None) -> str | None:
        """Returns the page's address."""
        if self._options.no_screen:
            return None
        from voice.screen.server import Screen

        screen = Screen(self._options.port, sound.check if sound else None)
        url = screen.start()
        self._stack.callback(screen.close)
        screen.attach(party, sound.page if sound else None)
        if self._options.is_live:
            screen.open_browser()
        return url

    def _open_events_file(self) -> BinaryIO | None:
        events, audio = self._options.events, self._options.audio
        if events is None:
            return None
        if events == "-":
            return getattr(sys.stdout.buffer, "raw", sys.stdout.buffer)
        try:
            if audio and Path(events).exists() and audio.exists() and audio.samefile(events):
                raise UserError(f"the events file {quoted(events)} would overwrite the recording")
            return self._stack.enter_context(Path(events).open("wb", buffering=0))
        except OSError as error:
            raise UserError(f"can't write the events file {quoted(events)}: {error.strerror or error}") from None
