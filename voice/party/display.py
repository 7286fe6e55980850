"""The `state` and `status` events, from which the screens draw."""

from __future__ import annotations

from dataclasses import dataclass

from voice.dialog import catalogue
from voice.games.house_rules import RuleValue
from voice.party.audience import Audience, Event
from voice.party.languages import Languages
from voice.party.loop import Loop
from voice.party.microphone import Microphone
from voice.party.notices import Notices
from voice.party.preferences import Preferences
from voice.party.stage import Stage


@dataclass
class Display:
    loop: Loop
    stage: Stage
    audience: Audience
    microphone: Microphone
    preferences: Preferences
    notices: Notices
    languages: Languages

    def show_state(self, always: bool, logged: bool) -> None:
        """The game, as the whole table may see it."""
        if (dialog := self.stage.dialog) is None:
            state: Event = {"game": None, "phase": "lobby", "lang": self.stage.lang}
        else:
            state = dialog.state()
        self.audience.show("state", state, always, logged)

    def show_status(self) -> None:
        """The laptop itself: its switches and its faults."""
        microphone, settings, session = self.microphone, self.preferences.now, self.stage.session
        status = {
            "microphone": microphone.on,
            "listening": microphone.is_listening(self.loop.now),
            "push_to_talk": microphone.push_to_talk,
            "held": microphone.held,
            "volume": settings.volume,
            "less_talk": settings.less_talk,
            "tick": settings.tick,
            "rule_choices": _rule_choices(session.dialog.setup.game) if session else {},
            "game_id": session.writer.path.stem if session else None,
            "notices": self.notices.shown(self.languages.get(self.stage.lang)),
        }
        self.audience.show("status", status)


def _rule_choices(game: str) -> dict[str, list[RuleValue]]:
    return {rule.name: list(rule.values) for rule in catalogue.house_rules(game)}
