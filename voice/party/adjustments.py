"""Puts the settings into effect while the party runs: volume, push-to-talk, less talk and language."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from voice.party.lobby import Lobby
from voice.party.microphone import Microphone
from voice.party.preferences import Preferences
from voice.party.speaker import Speaker
from voice.party.stage import Stage

VOLUME_STEP = 0.2  # also the lowest that a spoken request goes, so that its answer can be heard


@dataclass
class Adjustments:
    preferences: Preferences
    stage: Stage
    lobby: Lobby
    microphone: Microphone
    speaker: Speaker

    def change(self, **changes: Any) -> None:
        """Save these settings, named as in the settings file, and use them from now on."""
        self.preferences.change(**changes)
        if self.stage.session is None:
            self.lobby.show()
        elif "lang" in changes and not self.stage.warm_up:
            self.stage.session.change_language(changes["lang"], self.preferences.now.guests)
        self.apply()

    def step_volume(self, up: bool) -> bool:
        """Tell whether there was a step left to take."""
        now = self.preferences.now.volume
        volume = min(1.0, now + VOLUME_STEP) if up else max(min(now, VOLUME_STEP), now - VOLUME_STEP)
        self.change(volume=round(volume, 2))
        return volume != now

    def apply(self) -> None:
        settings = self.preferences.now
        self.microphone.push_to_talk = settings.push_to_talk
        self.microphone.apply_switches()
        self.speaker.set_volume(settings.volume)
        if self.stage.session:
            self.stage.session.dialog.less_talk = settings.less_talk
