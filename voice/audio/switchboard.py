"""Keeps a microphone and a speaker open all evening, and uses the page's in place of any that is missing."""

import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, TypeVar

import numpy as np

from voice.audio import connected, devices
from voice.audio.connected import ROLES, Busy, Kind, Wanted, same_device
from voice.audio.devices import SOUND_SERVERS, Captured, Clock, Microphone, NoDevice, Speaker
from voice.audio.notices import Notices
from voice.audio.page import PageAudio
from voice.audio.timeline import Playback

_WATCH_SECONDS = 0.25
_RETRY_SECONDS = 2.0
_SLOW_RETRY_SECONDS = 15.0  # for a device that was never there, since each search closes the other for a moment
_SURVEY_SECONDS = 10.0
_OPENING_SECONDS = 5.0
_ASLEEP_SECONDS = 5.0  # a pause this long between two checks means that the laptop has slept

_Stream = TypeVar("_Stream", Microphone, Speaker)


class InUse(NamedTuple):
    name: str | None  # None when the page's device is used
    fault: str  # why there is no device at all, not even the page's
    busy: str = ""  # why the chosen device is not used, though it is connected


class Switchboard:
    """`captured` is None where nothing listens. A device that is not named, or not there, is the system's default."""

    def __init__(
        self,
        clock: Clock,
        playback: Playback,
        notices: Notices,
        captured: Captured | None,
        name: str | None,
        mute: bool,
        speaker: str | None = None,
    ) -> None:
        self.page = PageAudio(clock, playback, captured or (lambda frames, rate: None))
        self.chosen: dict[Kind, str | None] = {"input": name, "output": speaker}
        self._clock = clock
        self._notices = notices
        self._page_only = os.environ.get("HAGEFYR_SOUND") == "page"
        self._open_microphone = (lambda wanted: Microphone(wanted, clock, captured)) if captured else None
        self._open_speaker = None if mute else lambda wanted: Speaker(clock, playback, wanted)
        self._microphone: Microphone | None = None
        self._speaker: Speaker | None = None
        self._no_microphone = self._no_speaker = ""  # the reason, while there is none
        self._had_microphone = False
        self._lost = False
        self._opened_as: dict[Kind, str | None] = {}  # `chosen`, as it was when the streams were opened
        self._wanted: dict[tuple[Kind, str | None], Wanted] = {}  # the device that a number stood for
        self._passed_over: dict[Kind, NoDevice] = {}  # why the default is used instead of the chosen one
        self._names: dict[Kind, str] = {}  # of the devices that were last in use
        self._expected: dict[Kind, str] = {}  # the devices that should be in use, by the last survey
        self._surveyed_at = clock()
        self._opened = threading.Event()
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._watch, name="sound devices", daemon=True)

    def start(self) -> None:
        if self._open_microphone or self._open_speaker:
            self._thread.start()

    def choose(self, microphone: str | None, speaker: str | None) -> None:
        self.chosen = {"input": microphone, "output": speaker}

    def in_use(self) -> dict[Kind, InUse]:
        """Wait until the chosen devices have been opened, and describe them. One that is not needed is left out."""
        deadline = time.monotonic() + _OPENING_SECONDS
        while self._thread.is_alive() and time.monotonic() < deadline:
            if self._opened.is_set() and self._opened_as == self.chosen:
                break
            time.sleep(_WATCH_SECONDS / 5)
        microphone, speaker = self._microphone, self._speaker
        found: dict[Kind, InUse] = {}
        if self._open_microphone:
            by_page = "" if self.page.is_listening else self._no_microphone
            found["input"] = InUse(microphone.name, "", self._why_busy("input")) if microphone else InUse(None, by_page)
        if self._open_speaker:
            by_page = "" if self.page.has_window else self._no_speaker
            found["output"] = InUse(speaker.name, "", self._why_busy("output")) if speaker else InUse(None, by_page)
        return found

    def play(self, samples: np.ndarray, rate: int, cut: threading.Event) -> None:
        self._opened.wait(_OPENING_SECONDS)
        (self._speaker or self.page).play(samples, rate, cut)

    def mix_in(self, samples: np.ndarray, rate: int) -> None:
        """A short sound over whatever is playing. It is no speech, so the ear is not told of it."""
        (self._speaker or self.page).mix_in(samples, rate)

    def close(self) -> None:
        self._closing.set()
        if self._thread.is_alive():
            self._thread.join(_OPENING_SECONDS)

    def _watch(self) -> None:
        self._open()
        tried_at = self._clock()
        while True:
            self._update_notices()
            waited_from = time.time()  # the monotonic clock stands still in sleep, except on Windows
            if self._closing.wait(_WATCH_SECONDS):
                break
            # After sleep, a stream may go on with nothing but zeros, so it is not trusted.
            if has_slept := time.time() - waited_from > _ASLEEP_SECONDS:
                self._notices.show_briefly("woke", "The laptop has been asleep. The game goes on where it was.")
            if has_slept or self._needs_reopening(self._clock() - tried_at):
                self._update_notices()
                self._shut()
                devices.rescan()
                self._open()
                tried_at = self._clock()
        self._shut()

    def _needs_reopening(self, waited: float) -> bool:
        if any(stream and stream.stalled for stream in (self._microphone, self._speaker)):
            return True
        if self._opened_as != self.chosen:
            return True
        if self._page_only or (self._speaker and self._speaker.busy):
            return False
        if self._clock() - self._surveyed_at > _SURVEY_SECONDS and (self._should_switch_device() or self._is_freed()):
            return True
        if self._open_microphone and not self._microphone:
            return waited > (_RETRY_SECONDS if self._had_microphone else _SLOW_RETRY_SECONDS)
        if self._open_speaker and not self._speaker:
            return waited > _SLOW_RETRY_SECONDS and not (self._microphone and self.page.has_window)
        return False

    def _should_switch_device(self) -> bool:
        """The system has a new default, or the chosen device has been plugged in."""
        self._surveyed_at = self._clock()
        streams: dict[Kind, Microphone | Speaker | None] = {"input": self._microphone, "output": self._speaker}
        doubted = {
            kind: stream.name
            for kind, stream in streams.items()
            if stream and (kind in self._passed_over if self._opened_as[kind] else stream.name not in SOUND_SERVERS)
        }
        before, self._expected = self._expected, {}
        for kind, there in (connected.survey() if doubted else {}).items():
            self._expected[kind] = there.default["name"]
            with suppress(NoDevice):
                self._expected[kind] = there.find(self._choice(kind))["name"]
        return any(self._expected.get(kind, name) not in (name, before.get(kind)) for kind, name in doubted.items())

    def _is_freed(self) -> bool:
        """Whether a chosen device that was busy opens now. It is tried beside the one in use, which loses no sound."""
        openers = {"input": self._open_microphone, "output": self._open_speaker}
        for kind in filter(self._why_busy, ROLES):
            with suppress(NoDevice):
                if open_stream := openers[kind]:
                    open_stream(self._choice(kind)).close()
                    return True
        return False

    def _why_busy(self, kind: Kind) -> str:
        return str(cause) if isinstance(cause := self._passed_over.get(kind), Busy) else ""

    def _choice(self, kind: Kind) -> Wanted:
        """A number means another device once cards have come and gone, so it is looked up only once."""
        name = self._opened_as[kind]
        if name and any(map(str.isdigit, name)) and (kind, name) not in self._wanted:
            with suppress(NoDevice):
                self._wanted[kind, name] = devices.find(kind, name)
        return self._wanted.get((kind, name), name)

    def _open(self) -> None:
        self._opened_as = self.chosen
        self._speaker, self._no_speaker = self._try("output", self._open_speaker)
        self._microphone, self._no_microphone = self._try("input", self._open_microphone)
        self._opened.set()

    def _try(self, kind: Kind, open_stream: Callable[[Wanted], _Stream] | None) -> tuple[_Stream | None, str]:
        if open_stream is None:
            return None, ""
        if self._page_only:
            return None, "HAGEFYR_SOUND is 'page'"
        self._passed_over.pop(kind, None)
        faults: list[NoDevice] = []
        for wanted in (self._choice(kind), None) if self._opened_as[kind] else (None,):
            try:
                stream = open_stream(wanted)
            except NoDevice as error:
                faults.append(error)
                continue
            if faults:
                self._passed_over[kind] = faults[0]
            self._announce(kind, stream.name)
            return stream, ""
        return None, str(faults[0])

    def _announce(self, kind: Kind, name: str) -> None:
        """Show a notice if this is not the device that the table expects. A busy one has a notice of its own."""
        before, cause = self._names.get(kind), self._passed_over.get(kind)
        self._names[kind] = name
        if not self._why_busy(kind) and (not same_device(before, name) if before else cause):
            detail = f"The {ROLES[kind]} is now '{name}'{f': {cause}' if cause else ''}."
            self._notices.show_briefly(f"{ROLES[kind]}_changed", detail)

    def _shut(self) -> None:
        self._opened.clear()
        for stream in (self._microphone, self._speaker):
            if stream:
                stream.close()
        self._microphone = self._speaker = None

    def _update_notices(self) -> None:
        microphone = self._microphone
        # One that won't open again is lost too: a headset's speaker may have been the first to stop.
        if microphone.stalled if microphone else self._had_microphone:
            self._lost = True
        elif microphone and microphone.has_delivered:
            self._had_microphone, self._lost = True, False
        self.page.want_microphone(self._lost or bool(self._no_microphone))
        deaf = not self.page.is_listening
        self._notices.show_while(
            self._lost and deaf, "microphone_lost", "The microphone has stopped. Plug it in again; the game goes on."
        )
        self._notices.show_while(
            bool(self._no_microphone) and deaf and not self._lost,
            "microphone_missing",
            f"No microphone: {self._no_microphone}. Plug one in, allow the page's, or play by keys.",
        )
        for kind, role in ROLES.items():
            cause = self._why_busy(kind)
            self._notices.show_while(
                bool(cause),
                f"{role}_busy",
                f"The {role} {cause}. '{self._names.get(kind)}' serves meanwhile. Close the program that has it.",
            )
        # Without any sound card, the line about the microphone has said it all.
        same_cause = self._no_speaker == self._no_microphone
        self._notices.show_while(
            bool(self._no_speaker) and not self.page.has_window and not same_cause,
            "speaker_missing",
            f"No speaker: {self._no_speaker}. The page plays the voice when it is open.",
        )
