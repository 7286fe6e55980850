"""Builds the party's parts, and gives each turn of the loop its order: the job, the timers, saving, showing."""

from __future__ import annotations

import math
import traceback
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import BinaryIO

from voice.dialog.base import Dialog
from voice.dialog.senses import Senses
from voice.party.adjustments import Adjustments
from voice.party.audience import Audience, Event, Listener, Subscriber
from voice.party.changes import Changes
from voice.party.controls import Controls
from voice.party.display import Display
from voice.party.inputs import Inputs
from voice.party.languages import Languages
from voice.party.lobby import Lobby
from voice.party.loop import Job, Loop
from voice.party.microphone import Microphone
from voice.party.notices import Notices
from voice.party.outputs import Outputs
from voice.party.preferences import Preferences
from voice.party.requests import Requests
from voice.party.session import Session
from voice.party.speaker import Speaker
from voice.party.stage import Stage
from voice.party.teaching import Teaching
from voice.ports import messages
from voice.ports.sayable import Heard, Sayable
from voice.ports.sound import Ear, EarReport, Listened, Mouth, Notice
from voice.storage.settings import Settings


class Party:
    """Lasts the evening, from the lobby through game after game.

    `call`, `subscribe`, `report`, `type`, `submit` and `stop` are safe from any thread. All else runs on the one that
    calls `run`.
    """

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
        self.lost: str | None = None  # after `close`: what could not be saved
        self._typed = typed

        # Each part is handed only parts that stand above it here.
        self._changes = changes = Changes(state=True)
        self.loop = loop = Loop(clock, self._turn, self._next_due)
        self.languages = languages = Languages()
        self.notices = notices = Notices()
        self.preferences = preferences = Preferences(settings, notices)
        self.audience = audience = Audience(lambda: loop.now, self._view_of, log)
        self.microphone = microphone = Microphone(ear, notices, settings.push_to_talk)
        self.speaker = speaker = Speaker(mouth, lambda text: audience.publish("said", text=text))
        self.stage = stage = Stage(loop, speaker, preferences, notices, changes, typed)
        self.lobby = lobby = Lobby(stage, audience, preferences, notices, languages, changes)
        self.adjustments = adjustments = Adjustments(preferences, stage, lobby, microphone, speaker)
        teaching = Teaching(stage, microphone, preferences, notices, languages)
        self.requests = requests = Requests(stage, languages, adjustments)
        self._display = Display(loop, stage, audience, microphone, preferences, notices, languages)
        self._outputs = outputs = Outputs(loop, stage, speaker, microphone, audience, preferences, requests)
        self.inputs = inputs = Inputs(loop, stage, microphone, audience, outputs, teaching, changes)
        self._controls = Controls(loop, stage, inputs, lobby, adjustments, teaching, microphone, speaker)

    @property
    def now(self) -> float:
        return self.loop.now

    @property
    def settings(self) -> Settings:
        return self.preferences.now

    @property
    def session(self) -> Session | None:
        return self.stage.session

    @property
    def dialog(self) -> Dialog | None:
        return self.stage.dialog

    # From any thread

    def call(self, job: Job) -> None:
        self.loop.call(job)

    def subscribe(self, listener: Listener, seat: str | None = None) -> Callable[[], None]:
        """The listener runs on the party's thread and must not block. Returns a function that unsubscribes."""
        subscriber = Subscriber(listener, seat)
        if self.loop.started:
            self.call(partial(self.audience.add, subscriber))
        else:  # at once, so that it gets the game's first line
            self.audience.add(subscriber)
        return subscriber.leave

    def report(self, report: EarReport) -> None:
        self.call(partial(self._take_report, report))

    def type(self, line: str) -> None:
        self.call(partial(self.inputs.take_line, line))

    def submit(self, message: Mapping[str, object], seat: str | None = None, reply: Listener | None = None) -> None:
        """Take a page's unchecked message. `reply` gets the answers that are for that window alone."""
        if checked := messages.read(message):
            self.call(partial(self._take_message, checked, seat, reply or (lambda event: None), self.loop.clock()))

    def stop(self) -> None:
        self.call(self.loop.stop)

    # Running

    def enter(self, session: Session) -> None:
        """Begin or resume a game without going through the lobby."""
        self.stage.enter(session)
        self._changes.note_by_players()

    def run(self) -> None:
        """Play until the table quits, or `stop` is called."""
        self.loop.run()
        self.speaker.let_goodbye_end()

    def run_pending(self) -> None:
        self.loop.run_pending()

    def run_recording(
        self, reports: Callable[[Callable[[], Sayable]], Iterable[Heard | Listened]], learn: Callable[[Heard], None]
    ) -> None:
        """Play a recording on its own clock, without waiting for real time to pass."""
        self.microphone.learn = learn
        self.loop.clock = lambda: self.now
        self.run_pending()
        waiting: list[Heard | Listened] = []
        for report in reports(lambda: self.microphone.sayable(self.dialog, self.stage.lang)):
            waiting.append(report)
            if isinstance(report, Listened):  # it tells how far the recording had come when the others were heard
                for each in waiting:
                    self.loop.turn(report.at, partial(self._take_report, each))
                waiting.clear()
                self.run_pending()
            if self.loop.stopped:
                return
        self.loop.turn(self.now, self.inputs.end_of_recording)

    def close(self) -> None:
        """Save what is left. Whoever opened the ear and the mouth closes them."""
        self.loop.stop()
        self.microphone.learn_uncorrected(math.inf)
        if self.session:
            self.stage.shelf.put_away(self.session.writer)
        self.lost = self.stage.shelf.close()
        self.audience.publish("closed")

    # One turn of the loop

    def _turn(self, job: Job | None) -> None:
        if self.dialog:
            self.dialog.now = self.now
        for work in (self._update_senses, job, self.inputs.run_timers, self._update_senses, self._save_and_show):
            try:
                if work:
                    work()
            except Exception as error:  # a fault of ours must not end the evening; every step so far is saved
                self._changes.note()  # a move may have been made before the fault
                place = traceback.extract_tb(error.__traceback__)[-1]
                self.notices.note(Notice("internal_error", f"{error!r} at {Path(place.filename).name}:{place.lineno}"))

    def _take_report(self, report: EarReport) -> None:
        if isinstance(report, Notice):
            self.notices.note(report)
        elif isinstance(report, Listened):
            self.microphone.listened(report, self.now)
            self.audience.publish("level", level=report.level)
        else:
            self.inputs.take_heard(report)

    def _take_message(self, message: messages.Message, seat: str | None, reply: Listener, queued_at: float) -> None:
        self._changes.note()
        if isinstance(message, messages.Tap) and message.age is not None:
            message.age += max(0.0, self.now - queued_at)
        self._controls.obey(message, seat, reply)

    def _update_senses(self) -> None:
        hears = self._typed or self.microphone.is_listening(self.now)
        senses = Senses(self.audience.seats, hears, "save_failed" not in self.notices)
        if self.dialog and self.dialog.senses != senses:
            if self.dialog.senses.phones != senses.phones:
                self._changes.note()
            self.dialog.senses = senses

    def _save_and_show(self) -> None:
        changes = self._changes.take()
        if changes.state:
            self._outputs.deliver()
        self._check_files()
        self.microphone.learn_uncorrected(self.now)
        self._display.show_status()
        if changes.state or changes.typed_line:
            # With --typed, the events file has one state a line, so what time alone changes waits for the next line.
            self._display.show_state(always=changes.typed_line, logged=changes.by_players or not self._typed)
            self.microphone.tell_ear(self.dialog, self.stage.lang)

    def _check_files(self) -> None:
        self.notices.note(self.stage.shelf.keep_saved(self.session.writer if self.session else None))
        error, self.audience.log_fault = self.audience.log_fault, None
        if isinstance(error, BrokenPipeError):  # the program that read our events has gone
            self.loop.stop()
        elif error:
            self.notices.note(Notice("events_failed", f"can't write the events: {error.strerror or error}"))

    def _next_due(self) -> float:
        return self.dialog.next_due() if self.dialog else math.inf

    def _view_of(self, seat: str) -> Event | None:
        return dict(self.dialog.private(seat)) if self.dialog and seat in self.dialog.seats else None
