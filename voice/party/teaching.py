"""The page's "teach it our words": each message is answered with the words as they now are, and what came of it."""

from __future__ import annotations

from collections import deque

from voice.dialog import catalogue
from voice.dialog.try_out import TryOut
from voice.language import taught
from voice.language.language import Language
from voice.language.meant import ABOUT_ONESELF, NAME
from voice.party.audience import Listener
from voice.party.languages import Languages
from voice.party.microphone import Microphone
from voice.party.notices import Notices
from voice.party.preferences import Preferences
from voice.party.session import load_language
from voice.party.stage import Stage
from voice.ports import messages
from voice.system.errors import UserError

IGNORED_KEPT = 4
_SOMEBODY = ("Ola",)  # for a phrase about a player, when nobody is seated
# The notices that explain why a phrase isn't heard, and what the page says of each.
_DEAF = {
    "microphone_missing": "microphone_missing",
    "microphone_lost": "microphone_missing",
    "model_missing": "model_missing",
    "runtime_missing": "model_missing",
}
_HARD_OF_HEARING = {
    "microphone_busy": "microphone_busy",
    "microphone_silent": "microphone_muted",
    "microphone_narrow": "microphone_narrow",
}


class Teaching:
    def __init__(
        self, stage: Stage, microphone: Microphone, preferences: Preferences, notices: Notices, languages: Languages
    ) -> None:
        self._stage = stage
        self._microphone = microphone
        self._preferences = preferences
        self._notices = notices
        self._languages = languages
        self._ignored: deque[str] = deque(maxlen=IGNORED_KEPT)

    def note_ignored(self, line: str) -> None:
        """The page offers the latest ignored lines for teaching, if they are short enough."""
        if 0 < len(line.split()) <= taught.MOST_WORDS and len(line) < 100 and line.strip() not in self._ignored:
            self._ignored.appendleft(line.strip())

    def obey(self, message: messages.Teach, reply: Listener) -> None:
        lang = message.lang or self._stage.lang

        def answer(outcome: str | None = None, phrase: str = message.phrase, **values: object) -> None:
            try:
                words = [{"command": key, "phrase": text} for key, text in taught.taught()]
            except UserError as error:  # somebody has edited the file in mid-party
                words, outcome, values = [], "unsaved", {"other": str(error)}
            shown = {"commands": taught.commands(self._scope), "words": words, "ignored": list(self._ignored)}
            reply({"type": "taught", **shown, "outcome": outcome and {"key": outcome, "phrase": phrase, **values}})

        def end_trial(was_heard: bool) -> None:
            self._hold_talk_key(False)
            if not was_heard and (cause := self._why_unheard()):
                return answer("deaf", other=cause)
            return answer("heard" if was_heard else "unheard")

        if message.action == "list" or message.command not in taught.COMMANDS:
            return answer()
        try:
            if message.action != "try":
                return answer(*self._change(lang, message))
            if self._notices.any_of(*_DEAF):
                return end_trial(was_heard=False)
            if trial := self._trial(lang, message):
                self._hold_talk_key(True)
                self._stage.try_out(trial, lambda: end_trial(trial.was_heard))
            return answer("trying" if trial else None)
        except taught.Unteachable as refusal:
            return answer(refusal.reason, message.phrase, **refusal.values)
        except (OSError, UserError) as error:
            return answer("unsaved", other=str(error))

    def _hold_talk_key(self, held: bool) -> None:
        """With push-to-talk, the microphone is open for the whole trial, since the page's dialog box takes the key."""
        self._microphone.held = held
        self._microphone.apply_switches()

    def _why_unheard(self) -> str | None:
        """The key of the page's text about the cause, or None if nothing is at fault."""
        microphone = self._microphone
        if microphone.ear is None:
            return "microphone_off"
        causes = (cause for key, cause in (_DEAF | _HARD_OF_HEARING).items() if key in self._notices)
        return next(causes, None if microphone.on else "switched_off")

    @property
    def _scope(self) -> str | None:
        session = self._stage.session
        return catalogue.GAMES[session.dialog.setup.game].scope if session else None

    @property
    def _players(self) -> tuple[str, ...]:
        session = self._stage.session
        return tuple(session.dialog.seats if session else self._preferences.now.players) or _SOMEBODY

    def _change(self, lang: str, message: messages.Teach) -> tuple[str, str]:
        phrase = message.phrase
        if message.action == "add":
            phrase = taught.teach(lang, message.command, phrase, self._players)
            self._ignored = deque((each for each in self._ignored if each != message.phrase), IGNORED_KEPT)
        else:
            taught.forget(message.command, phrase)
        self._languages.reload()
        if session := self._stage.session:
            load_language(session.dialog, session.dialog.language.lang, self._preferences.now.guests)
            session.dialog.listening()  # tells the language the names, which the voice needs
        return "added" if message.action == "add" else "forgotten", phrase

    def _trial(self, lang: str, message: messages.Teach) -> TryOut | None:
        if self._stage.warm_up or (message.command, message.phrase) not in taught.taught():
            return None
        command = taught.COMMANDS[message.command]
        language = Language(lang, command.scopes[0])
        language.seat(self._players, {})
        intent = command.intent if NAME in message.phrase else ABOUT_ONESELF.get(command.intent, command.intent)
        phrase = message.phrase.replace(NAME, " ".join(language.roster.words[self._players[0]][0]).title())
        return TryOut(language, intent, phrase, self._stage.can_hear)
