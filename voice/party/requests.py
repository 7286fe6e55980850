"""What a dialog asks of the party, because it lies outside the game: another game, or the end of the warm-up."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from voice.party.languages import Languages
from voice.party.lobby import refusal
from voice.party.stage import Stage
from voice.system.errors import UserError


@dataclass
class Requests:
    stage: Stage
    languages: Languages

    def carry_out(self, request: Mapping[str, Any]) -> None:
        """A game that can't be opened is refused aloud, and the present one goes on."""
        try:
            match request["type"]:
                case "warmed_up":
                    self.stage.end_warm_up()
                case "new_game" if self.stage.session:
                    self.stage.start_anew(request["game"], request["cards"])
                case "switch_game" if self.stage.session:
                    self.stage.switch(request["game"], request["cards"])
                case "reopen_game" if self.stage.session:
                    self.stage.reopen()
        except UserError as error:
            _, text = refusal(error, self.languages.get(self.stage.lang))
            self.stage.say([text])
