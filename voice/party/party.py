"""The party: an input goes to the dialog, what came of it is saved, and only then is it shown and spoken."""

from __future__ import annotations

import math
import traceback
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import BinaryIO

from voice.dialog.base import Dialog
from voice.dialog.output import Outcome
from voice.dialog.senses import Senses
from voice.dialog.setup import Setup
from voice.dialog.warm_up import WarmUp
from voice.language.intent import Intent
from voice.language.language import Language
from voice.party import controls, lobby
from voice.party.audience import Audience, Event, Listener, Subscriber
from voice.party.loop import Job, Loop
from voice.party.microphone import Microphone
from voice.party.notices import Notices
from voice.party.preferences import Preferences
from voice.party.session import Session
from voice.party.speaker import Speaker
from voice.party.stage import Stage
from voice.party.teaching import Teaching
from voice.ports import messages
from voice.ports.sayable import Heard, Sayable
from voice.ports.sound import Ear, EarReport, Listened, Mouth, Notice
from voice.storage.settings import Settings
from voice.system.errors import UserError

_DEAF = ("microphone_missing", "microphone_lost", "model_missing")  # the ear may go on reporting silence all the same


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
        self.loop = Loop(clock, self._turn, lambda: self.dialog.next_due() if self.dialog else math.inf)
        self.notices = Notices()
        self.preferences = Preferences(settings, self.notices)
        self.audience = Audience(self._view_of, log)
        self.microphone = Microphone(ear, settings.push_to_talk)
        self.speaker = Speaker(mouth, lambda text: self._publish("said", text=text))
        self.stage = Stage(self.loop, self.speaker, self.preferences, self.notices, typed, self._note_change)
        self.words = cache(partial(Language, scope="hageleik"))  # for what is said outside any game
        self.teaching = Teaching(self)
        self.preset = lobby.NO_PRESET  # the command line's seed and deck, for the first game that a page starts
        self.lost: str | None = None  # after `close`: what could not be saved
        self._typed = typed
        self._changed = True  # the state may have, so it is worked out again
        self._owes_state = False  # to a typed line
        self._from_table = False  # somebody did something, as against time passing

    @property
    def now(self) -> float:
        return self.loop.now

    @property
    def settings(self) -> Settings:
        return self.preferences.now

    @settings.setter
    def settings(self, settings: Settings) -> None:
        self.preferences.now = settings

    @property
    def session(self) -> Session | None:
        return self.stage.session

    @property
    def warm_up(self) -> WarmUp | None:
        return self.stage.warm_up

    @property
    def dialog(self) -> Dialog | None:
        return self.stage.dialog

    @property
    def lang(self) -> str:
        return self.stage.lang

    # From any thread

    def call(self, job: Job) -> None:
        self.loop.call(job)

    def subscribe(self, listener: Listener, seat: str | None = None) -> Callable[[], None]:
        """The listener runs on the party's thread and must not block. Returns the way to unsubscribe."""
        subscriber = Subscriber(listener, seat)
        if self.loop.started:
            self.call(lambda: self.audience.add(subscriber, self.now))
        else:  # in time for the first line
            self.audience.add(subscriber, self.now)
        return partial(setattr, subscriber, "active", False)

    def report(self, report: EarReport) -> None:
        self.call(partial(self._take_report, report))

    def type(self, line: str) -> None:
        self.call(partial(self.take_line, line))

    def submit(self, message: Mapping[str, object], seat: str | None = None, reply: Listener | None = None) -> None:
        """A page's message, as it came. `reply` gets the answers that are for that window alone."""
        if checked := messages.read(message):
            self.call(partial(self._obey, checked, seat, reply or (lambda event: None), self.loop.clock()))

    def stop(self) -> None:
        self.call(self.loop.stop)

    # Running

    def open_lobby(self) -> None:
        self.stage.leave_game()
        self._changed = self._from_table = True
        if notice := self.stage.shelf.unreadable_latest():
            self.notify(notice)
        self.audience.show("lobby", self.now, lobby.lobby(self.settings, self.stage.shelf))

    def enter(self, session: Session, intro: bool = False, warm_up: bool = False) -> None:
        self.stage.enter(session, intro, warm_up)
        self._changed = self._from_table = True

    def remember(self, setup: Setup, **more: object) -> None:
        self.preferences.remember(setup, **more)

    def apply_settings(self) -> None:
        self.microphone.push_to_talk = self.settings.push_to_talk
        self.microphone.apply_switches()
        self.speaker.set_volume(self.settings.volume)
        if self.session:
            self.session.dialog.less_talk = self.settings.less_talk

    def run(self) -> None:
        """Until the table quits, or `stop`."""
        self.loop.run()
        self.speaker.let_goodbye_end()

    def run_pending(self) -> None:
        self.loop.run_pending()

    def run_recording(
        self, reports: Callable[[Callable[[], Sayable]], Iterable[Heard | Listened]], learn: Callable[[Heard], None]
    ) -> None:
        """Pull a recording through on its own clock. No real time is waited."""
        self.microphone.learn = learn
        self.loop.clock = lambda: self.now
        self.run_pending()
        waiting: list[Heard | Listened] = []
        for report in reports(lambda: self.microphone.sayable(self.dialog, self.lang)):
            waiting.append(report)
            if isinstance(report, Listened):  # it tells how far the recording had come when the others were heard
                for each in waiting:
                    self.loop.turn(report.at, partial(self._take_report, each))
                waiting.clear()
                self.run_pending()
            if self.loop.stopped:
                return
        self.loop.turn(self.now, self._release_held)

    def close(self) -> None:
        """Leaves the ear and the mouth to whoever opened them."""
        self.loop.stop()
        self.microphone.learn_what_stood(math.inf)
        if self.session:
            self.stage.shelf.put_away(self.session.writer)
        self.lost = self.stage.shelf.close()
        self._publish("closed")

    def _turn(self, job: Job | None) -> None:
        if self.dialog:
            self.dialog.now = self.now
        for work in (self._sense, job, self._tick, self._sense, self._show):
            try:
                if work:
                    work()
            except Exception as error:  # a fault of ours must not end the evening; every step so far is saved
                self._changed = True  # a move may have been made before the fault
                place = traceback.extract_tb(error.__traceback__)[-1]
                self.notify(Notice("internal_error", f"{error!r} at {Path(place.filename).name}:{place.lineno}"))

    def _sense(self) -> None:
        senses = Senses(self.audience.seats, self._typed or self._is_listening, "save_failed" not in self.notices)
        if self.dialog and self.dialog.senses != senses:
            self._changed |= self.dialog.senses.phones != senses.phones
            self.dialog.senses = senses

    @property
    def _is_listening(self) -> bool:
        return self.microphone.is_listening(self.now) and not self.notices.any_of(*_DEAF)

    def _tick(self, settled: float | None = None) -> None:
        settled = self.microphone.settled(self.now) if settled is None else settled
        if self.dialog and self.dialog.tick(self.now, settled):
            self._changed = True

    def _note_change(self) -> None:
        self._changed = True

    def _release_held(self) -> None:
        if self.dialog:
            self.dialog.release_held()
            self._changed = True

    # In

    def _obey(self, message: messages.Message, seat: str | None, reply: Listener, queued: float) -> None:
        self._changed = True
        if isinstance(message, messages.Tap) and message.age is not None:
            message.age += max(0.0, self.now - queued)
        controls.obey(self, message, seat, reply)

    def _take_report(self, report: EarReport) -> None:
        if isinstance(report, Notice):
            self.notify(report)
        elif isinstance(report, Listened):
            self.microphone.listened(report, self.now)
            self._publish("level", level=report.level)
        else:
            self._take_heard(report)

    def _take_heard(self, heard: Heard) -> None:
        self._tick(settled=heard.start)  # what was due before they spoke comes first
        dialog = self.dialog
        intent = dialog and heard.intent and dialog.language.understand(heard, dialog.listening())
        if dialog and not intent:
            dialog.not_understood(None)
            self.teaching.note_ignored(heard.text)
            self._changed |= dialog.has_lines
        if not (dialog and intent and self.take(intent)):
            self._publish("ignored")
        elif dialog is self.warm_up and self.microphone.learn:
            self.microphone.learn(heard)
        elif dialog.trusted:
            self._deliver()  # first, since a correction ends the trial of those before it
            self.microphone.put_on_trial(heard)

    def take_line(self, line: str) -> None:
        self._owes_state = self._from_table = True
        self._tick()
        intent = self.dialog and self.dialog.understand(line)
        if self.dialog and not intent and line.strip():
            self.dialog.not_understood(words := self.dialog.language.split_speaker(line)[1])
            self.teaching.note_ignored(words)
            self._changed = True
        said = [replace(each, speaker=intent.speaker) for each in (intent, *intent.then)] if intent else []
        taken = [self.take(replace(each, start=self.now, end=self.now)) for each in said]
        if not any(taken) and line.strip():
            self._publish("ignored")

    def take(self, intent: Intent) -> bool:
        """Hand the dialog an intent, and tell whether it was a command."""
        dialog = self.dialog
        if dialog is None:
            return False
        self._changed = self._from_table = True
        version = dialog.version
        taken = dialog.handle(intent)
        dialog.follow_up(intent, taken)
        if not taken:
            return False
        if dialog.version != version or dialog.has_lines:
            self.stage.cut_intro_short()
        if intent.source != "tap":  # a tap may hold a hidden card, and nobody heard it
            self._publish("heard", text=intent.text, intent=intent.name)
        return True

    def notify(self, notice: Notice) -> None:
        self.notices.note(notice)

    # Out

    def say(self, lines: list[str], finished: Callable[[], None] | None = None) -> None:
        if self.dialog:
            self.dialog.listening()  # seats a name that has just come, for the voice
        self.speaker.say(lines, self.lang, self.dialog.language.roster.for_voice if self.dialog else str, finished)

    def cut(self) -> None:
        self.speaker.cut()

    def on_request(self, request: Event) -> None:
        """What a dialog asks of the party."""
        if request["type"] == "warmed_up":
            self.stage.end_warm_up()
        elif self.session:
            try:
                if request["type"] == "reopen_game":
                    self.stage.reopen()
                else:
                    change = self.stage.switch if request["type"] == "switch_game" else self.stage.start_anew
                    change(request["game"], request["cards"])
            except UserError as error:
                self.say([lobby.refusal(error, self.words(self.lang))[1]])

    def _publish(self, kind: str, **fields: object) -> None:
        self.audience.publish(kind, self.now, fields)

    def _deliver(self) -> None:
        while dialog := self.dialog:
            outcome = dialog.take_outcome()
            if self.session and dialog is self.session.dialog and outcome.steps:
                self.session.writer.append(outcome.steps)
                self.stage.follow_seats()
            self._voice(outcome)
            if outcome.request is None or self.loop.stopped:
                return
            self.on_request(outcome.request)

    def _voice(self, outcome: Outcome) -> None:
        if outcome.corrected:
            self.microphone.corrected()
        if outcome.cut:
            self.cut()
        if self.settings.tick and any(cue["cue"] == "counted" for cue in outcome.cues):
            self.speaker.tick()
        for cue in outcome.cues:
            self.audience.publish("cue", self.now, cue)
        if outcome.request == {"type": "quit"}:
            self._quit(outcome.lines)
        elif outcome.lines:
            self.say(outcome.lines)

    def _quit(self, goodbye: list[str]) -> None:
        """A typed line after this one is not played, but the voice gets to finish."""
        self.loop.stop()
        if self.session:
            self.session.finish_if_over()
        if goodbye:
            self.speaker.say_goodbye(goodbye, self.lang)

    def _show(self) -> None:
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
            self.microphone.tell_ear(self.dialog, self.lang)

    def _look_after_disk(self) -> None:
        self.notify(self.stage.shelf.look_after(self.session.writer if self.session else None))
        error, self.audience.log_fault = self.audience.log_fault, None
        if isinstance(error, BrokenPipeError):  # whoever drove us has gone
            self.loop.stop()
        elif error:
            self.notify(Notice("events_failed", f"can't write the events: {error.strerror or error}"))

    def _state(self) -> Event:
        if self.dialog is None:
            return {"game": None, "phase": "lobby", "lang": self.lang}
        return self.dialog.state() | ({"intro": True} if self.stage.in_intro else {})

    def _status(self) -> Event:
        microphone, settings = self.microphone, self.settings
        return {
            "microphone": microphone.on,
            "listening": self._is_listening,
            "push_to_talk": microphone.push_to_talk,
            "held": microphone.held,
            "volume": settings.volume,
            "less_talk": settings.less_talk,
            "tick": settings.tick,
            "game_id": self.session.writer.path.stem if self.session else None,
            "notices": self.notices.shown(self.words(self.lang)),
        }

    def _view_of(self, seat: str) -> Event | None:
        return dict(self.dialog.private(seat)) if self.dialog and seat in self.dialog.seats else None


def run_warm_up(
    ear: Ear, mouth: Mouth | None, lang: str, clock: Callable[[], float], listener: Listener | None = None
) -> list[Heard]:
    """The warm-up alone, to its end. The ear is started, and taught; what it was taught is returned."""
    taught: list[Heard] = []

    def learn(heard: Heard) -> None:
        taught.append(heard)
        ear.learn(heard)

    party = Party(Settings(lang=lang), clock, ear=ear, mouth=mouth)
    party.microphone.learn = learn
    if listener:
        party.subscribe(listener)
    party.call(partial(party.stage.start_warm_up, lang, party.loop.stop))
    ear.start(party.report)
    party.run()
    return taught
