"""One thread, one queue: an input, then the saved game, then events and speech."""

from __future__ import annotations

import math
import queue
import threading
import time
import traceback
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any, BinaryIO

from voice.dialog.base import Dialog
from voice.dialog.warm_up import WarmUp
from voice.language.intent import Expect, Intent
from voice.language.language import Language
from voice.party.audience import Audience, Event, Listener, Subscriber
from voice.party.microphone import Microphone
from voice.party.session import Session
from voice.ports import Ear, EarReport, Listened, Mouth, Notice
from voice.sayable import Heard, Sayable
from voice.storage.settings import Settings

LONGEST_SLEEP = 0.5  # Windows delivers Ctrl-C only between waits
SYNC_EVERY_SECONDS = 2.0
GOODBYE_SECONDS = 3.0


class Loop(ABC):
    """`subscribe`, `report`, `type` and `stop` are safe from any thread. All else runs on the one that calls `run`."""

    def __init__(
        self,
        settings: Settings,
        clock: Callable[[], float],
        *,
        ear: Ear | None = None,
        mouth: Mouth | None = None,
        log: BinaryIO | None = None,
        typed: bool = False,
    ) -> None:
        self.settings = settings
        self.session: Session | None = None
        self.warm_up: WarmUp | None = None  # stands in front of the game while it lasts
        self.microphone = Microphone(ear, settings.push_to_talk)
        self.audience = Audience(self._view_of, log)
        self.notices: dict[str, str] = {}
        self.now = 0.0
        self.words = cache(partial(Language, scope="hageleik"))  # for what is said outside any game
        self._clock = clock
        self._mouth = mouth
        self._typed = typed
        self._jobs: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._running = self._stopped = False
        self._goodbye_said = threading.Event()
        self._goodbye_said.set()
        self._changed = True
        self._owes_state = False  # to a typed line
        self._from_table = False  # somebody did something, as against time passing
        self._in_intro: object | None = None
        self._synced_at = time.monotonic()
        self._listened_for: tuple[Any, list[Expect]] | None = None
        self._sayable = Sayable(settings.lang, ())

    @property
    def dialog(self) -> Dialog | None:
        return self.warm_up or (self.session.dialog if self.session else None)

    @property
    def lang(self) -> str:
        return self.dialog.language.lang if self.dialog else self.settings.lang

    # From any thread

    def call(self, job: Callable[[], None]) -> None:
        self._jobs.put(job)

    def subscribe(self, listener: Listener, seat: str | None = None) -> Callable[[], None]:
        """The listener runs on the party's thread and must not block. Returns the way to unsubscribe."""
        subscriber = Subscriber(listener, seat)
        if self._running:
            self.call(lambda: self.audience.add(subscriber, self.now))
        else:  # in time for the first line
            self.audience.add(subscriber, self.now)
        return partial(setattr, subscriber, "active", False)

    def report(self, report: EarReport) -> None:
        self.call(partial(self._take_report, report))

    def type(self, line: str) -> None:
        self.call(partial(self._take_line, line))

    def stop(self) -> None:
        self.call(self._stop)

    # Running

    def run(self) -> None:
        """Until the table quits, or `stop`."""
        self._turn(self._clock(), None)  # the first state, before any input
        while not self._stopped:
            due = self.dialog.next_due() if self.dialog else math.inf
            try:
                job = self._jobs.get(timeout=min(max(due - self._clock(), 0.0), LONGEST_SLEEP))
            except queue.Empty:
                job = None
            self._turn(self._clock(), job)
        self._goodbye_said.wait(GOODBYE_SECONDS)

    def run_pending(self) -> None:
        """Do what is queued, and what is due, without waiting."""
        self._turn(self._clock(), None)
        while not self._stopped and not self._jobs.empty():
            self._turn(self._clock(), self._jobs.get())

    def run_recording(
        self, reports: Callable[[Callable[[], Sayable]], Iterable[Heard | Listened]], learn: Callable[[Heard], None]
    ) -> None:
        """Pull a recording through on its own clock. No real time is waited."""
        self.microphone.learn = learn
        self._clock = lambda: self.now
        self.run_pending()
        waiting: list[Heard | Listened] = []
        for report in reports(self._current_sayable):
            waiting.append(report)
            if isinstance(report, Listened):  # it tells how far the recording had come when the others were heard
                for each in waiting:
                    self._turn(report.at, partial(self._take_report, each))
                waiting.clear()
                self.run_pending()
            if self._stopped:
                return
        self._turn(self.now, self._release_held)

    def close(self) -> None:
        """Leaves the ear and the mouth to whoever opened them."""
        self._stopped = True
        self.microphone.learn_what_stood(math.inf)
        if self.session:
            self.session.writer.close()
        self.audience.publish("closed", self.now, {})

    def _turn(self, now: float, job: Callable[[], None] | None) -> None:
        if self._stopped:
            return
        self._running = True
        self.now = max(self.now, now)
        if self.dialog:
            self.dialog.now = self.now
        for work in (job, self._tick, self._publish):
            try:
                if work:
                    work()
            except Exception as error:  # a fault of ours must not end the evening; every step so far is saved
                place = traceback.extract_tb(error.__traceback__)[-1]
                self.notify(Notice("internal_error", f"{error!r} at {Path(place.filename).name}:{place.lineno}"))

    def _tick(self, settled: float | None = None) -> None:
        if self.dialog and self.dialog.tick(
            self.now, self.microphone.settled(self.now) if settled is None else settled
        ):
            self._changed = True

    def _release_held(self) -> None:
        if self.dialog:
            self.dialog.release_held()
            self._changed = True

    def _stop(self) -> None:
        self._stopped = True

    # In

    def _take_report(self, report: EarReport) -> None:
        if isinstance(report, Notice):
            self.notify(report)
        elif isinstance(report, Listened):
            self.microphone.listened(report, self.now)
            self.audience.publish("level", self.now, {"level": report.level})
        else:
            self._take_heard(report)

    def _take_heard(self, heard: Heard) -> None:
        self._tick(settled=heard.start)  # what was due before they spoke comes first
        dialog = self.dialog
        intent = dialog and heard.intent and dialog.language.understand(heard, dialog.listening())
        if not (dialog and intent and self.take(intent)):
            self.audience.publish("ignored", self.now, {})
        elif dialog is self.warm_up and self.microphone.learn:
            self.microphone.learn(heard)
        elif dialog.trusted:
            self._deliver()  # first, since a correction ends the trial of those before it
            self.microphone.put_on_trial(heard)

    def _take_line(self, line: str) -> None:
        self._owes_state = self._from_table = True
        self._tick()
        intent = self.dialog and self.dialog.understand(line)
        if not (intent and self.take(replace(intent, start=self.now, end=self.now))) and line.strip():
            self.audience.publish("ignored", self.now, {})

    def take(self, intent: Intent) -> bool:
        """Hand the dialog an intent, and tell whether it was a command."""
        dialog = self.dialog
        if dialog is None:
            return False
        self._changed = self._from_table = True
        version = dialog.version
        if not dialog.handle(intent):
            return False
        if self._in_intro and (dialog.version != version or dialog.has_lines):
            self._in_intro = None
            self.cut()
            dialog.carry_on_in_silence()
        if intent.source != "tap":  # a tap may hold a hidden card, and nobody heard it
            self.audience.publish("heard", self.now, {"text": intent.text, "intent": intent.name})
        return True

    def notify(self, notice: Notice) -> None:
        if notice.cleared:
            self.notices.pop(notice.key, None)
        else:
            self.notices[notice.key] = notice.detail

    # Out

    def say(self, lines: list[str], finished: Callable[[], None] | None = None) -> None:
        """One `said` event. The voice gets the lines apart, as it caches them. `finished` runs on its thread."""
        self.audience.publish("said", self.now, {"text": " ".join(lines)})
        if self._mouth is None:
            return finished() if finished else None
        for place, line in enumerate(lines, start=1):
            spoken = self.dialog.language.roster.for_voice(line) if self.dialog else line
            self._mouth.say(spoken, self.lang, finished if place == len(lines) else None)
        return None

    def cut(self) -> None:
        if self._mouth:
            self._mouth.cut()

    def _tick_aloud(self) -> None:
        tick = getattr(self._mouth, "tick", None)  # a Mouth may be older than the tick
        if tick and self.settings.tick:
            tick()

    @abstractmethod
    def on_request(self, request: Event) -> None:
        """What a dialog asks of the party."""

    def _deliver(self) -> None:
        while dialog := self.dialog:
            outcome = dialog.take_outcome()
            if self.session and dialog is self.session.dialog and outcome.steps:
                self.session.writer.append(outcome.steps)
            if outcome.corrected:
                self.microphone.corrected()
            if outcome.cut:
                self.cut()
            if any(cue["cue"] == "counted" for cue in outcome.cues):
                self._tick_aloud()
            for cue in outcome.cues:
                self.audience.publish("cue", self.now, cue)
            if outcome.request == {"type": "quit"}:
                return self._quit(outcome.lines)
            if outcome.lines:
                self.say(outcome.lines)
            if outcome.request is None:
                break
            self.on_request(outcome.request)
        return None

    def _quit(self, goodbye: list[str]) -> None:
        """A typed line after this one is not played, but the voice gets to finish."""
        self._stopped = True
        if goodbye and self._mouth:
            self._goodbye_said.clear()
        if goodbye:
            self.say(goodbye, self._goodbye_said.set)

    def _publish(self) -> None:
        changed, owed, from_table = self._changed, self._owes_state, self._from_table
        self._changed = self._owes_state = self._from_table = False
        if changed:
            self._deliver()
        self._look_after_disk()
        self.microphone.learn_what_stood(self.now)
        self.audience.show("status", self.now, self._status())
        if changed or owed:
            # With --typed, the events file has one state a line, so what time alone changes waits for the next.
            self.audience.show("state", self.now, self._state(), always=owed, logged=from_table or not self._typed)
            if self.microphone.ear:
                self._tell_ear(self.microphone.ear)

    def _look_after_disk(self) -> None:
        writer = self.session.writer if self.session else None
        if writer and time.monotonic() - self._synced_at >= SYNC_EVERY_SECONDS:  # real time: it is about the battery
            self._synced_at = time.monotonic()
            writer.sync()
        fault = writer and writer.fault
        detail = f"can't save the game in {str(writer.path)!r}: {fault.strerror or fault}" if writer and fault else ""
        self.notify(Notice("save_failed", detail and f"{detail}; play goes on", cleared=not fault))
        if error := self.audience.log_fault:
            self.audience.log_fault = None
            self._stopped |= isinstance(error, BrokenPipeError)  # whoever drove us has gone
            if not self._stopped:
                self.notify(Notice("events_failed", f"can't write the events: {error.strerror or error}"))

    def _state(self) -> Event:
        if self.dialog is None:
            return {"game": None, "phase": "lobby", "lang": self.lang}
        return self.dialog.state() | ({"intro": True} if self._in_intro else {})

    def _status(self) -> Event:
        words, microphone = self.words(self.lang), self.microphone
        texts = {key: f"notice_{key}" if words.has_reply(f"notice_{key}") else "notice_other" for key in self.notices}
        return {
            "microphone": microphone.on,
            "listening": microphone.is_listening(self.now),
            "push_to_talk": microphone.push_to_talk,
            "held": microphone.held,
            "volume": self.settings.volume,
            "less_talk": self.settings.less_talk,
            "notices": [{"key": key, "text": words.reply(texts[key]), "detail": self.notices[key]} for key in texts],
        }

    def _view_of(self, seat: str) -> Event | None:
        return self.dialog.private(seat) if self.dialog and seat in self.dialog.seats else None

    def _current_sayable(self) -> Sayable:
        dialog = self.dialog
        now = ((dialog.language, dialog.version), dialog.listening()) if dialog else (self.lang, [])
        if now != self._listened_for:
            self._listened_for = now
            self._sayable = (
                dialog.language.sayable(now[1], dialog.version, teaching=dialog is self.warm_up)
                if dialog
                else Sayable(self.lang, ())
            )
        return self._sayable

    def _tell_ear(self, ear: Ear) -> None:
        before = self._sayable if self._listened_for else None
        if self._current_sayable() is not before:
            ear.listen_for(self._sayable)
