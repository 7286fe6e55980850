"""What a dialog asks of the party, because it lies outside the game: another game, a setting or the QR code."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from voice.dialog.game import GameDialog
from voice.party.adjustments import Adjustments
from voice.party.languages import Languages
from voice.party.lobby import refusal
from voice.party.stage import Stage
from voice.system.errors import UserError


@dataclass
class Requests:
    stage: Stage
    languages: Languages
    adjustments: Adjustments
    has_page: bool = True

    def carry_out(self, request: Mapping[str, Any]) -> None:
        """A game that can't be opened is refused aloud, and the present one goes on."""
        try:
            match request["type"]:
                case "warmed_up":
                    self.stage.end_warm_up()
                case "new_game" if self.stage.session:
                    self.stage.start_anew(request["game"], request["cards"])
                case "rematch" if self.stage.session:
                    self.stage.rematch()
                case "switch_game" if self.stage.session:
                    self.stage.switch(request["game"], request["cards"])
                case "reopen_game" if self.stage.session:
                    self.stage.reopen()
                case "previous_game" if self.stage.session:
                    self.stage.go_to_previous()
                case _ if self.stage.session:
                    self._adjust(request, self.stage.session.dialog)
        except UserError as error:
            _, text = refusal(error, self.languages.get(self.stage.lang))
            self.stage.say([text])

    def _adjust(self, request: Mapping[str, Any], dialog: GameDialog) -> None:
        """The answer comes after the change, so that it is heard at the new volume and in the new language."""
        match kind := request["type"]:
            case "louder" | "softer":
                has_changed = self.adjustments.step_volume(up=kind == "louder")
                dialog.say(f"now_{kind}" if has_changed else f"no_{kind}")
            case "talk_less" | "talk_more":
                self.adjustments.change(less_talk=kind == "talk_less")
                dialog.say(f"will_{kind}")
            case "speak_language":
                self.adjustments.change(lang=request["lang"])
                dialog.say("now_speaking")
            case "show_code" | "hide_code" if self.has_page:
                dialog.tools.out.cue(kind)
                dialog.say(f"did_{kind}")
            case "show_code" | "hide_code":
                dialog.say("no_page")
