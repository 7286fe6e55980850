"""`hagefyr count`: drinking rounds for a table that deals real cards."""

from __future__ import annotations

from functools import partial
from typing import Any

from voice.dialog.hageleik.drinking import DrinkingDialog
from voice.games.hageleik.drinking import Table
from voice.games.hageleik.house_rules import LONGEST_COUNT, MAX_CHAIN
from voice.games.hageleik.seats import Seats
from voice.language.intent import Expect, Intent

HOUSE_RULES = (MAX_CHAIN,)
_LONGEST_UNASKED = 30  # a spoken count beyond this is more often a mishearing than a real pile


class CountDialog(DrinkingDialog[Table]):
    def begin(self) -> None:
        self.play({"do": "sit_down"})
        if self.setup.drinker:
            self.move("round", drinker=self.setup.drinker, to=self.setup.to)
        else:
            self.prompt()

    def apply(self, move: dict[str, Any]) -> None:
        if move["do"] == "sit_down":
            self.table = Table(self.setup.rules, Seats(self.setup.players))
        else:
            super().apply(move)

    @property
    def over(self) -> bool:
        return not self.table.busy

    def expected_in_play(self) -> list[Expect]:
        only = {"name": self.table.seats.playing, "number": range(1, LONGEST_COUNT + 1)}
        if self.over:
            return [Expect("start_round", "usual", only), *super().expected_in_play()]
        # In a count it would be the laptop's own "Ola drikk. Tel til åtte" more often than a new round.
        return [*super().expected_in_play(), Expect("start_round", spoken=False)]

    def respond(self, intent: Intent) -> None:
        if intent.name != "start_round":
            return super().respond(intent)
        name, to = self.named(intent), intent.slots.get("number")
        if name is None or name in self.table.seats.away:
            return self.ignore()
        if type(to) is not int or not 1 <= to <= LONGEST_COUNT:
            return self.say("count_too_long", limit=LONGEST_COUNT)
        start = partial(self.move, "round", drinker=name, to=to)
        if intent.doubtful or (intent.source == "voice" and to > _LONGEST_UNASKED):
            return self.ask("ask_round", start, name=name, to=to)
        return start()

    def doubt(self, intent: Intent, expect: Expect) -> None:
        return self.respond(intent) if intent.name == "start_round" else super().doubt(intent, expect)

    def prompt_in_play(self) -> None:
        if self.over:
            self.say("name_a_drinker")
        else:
            self.prompt_round()

    def hints(self) -> list[dict[str, str]]:
        return [hint for hint in super().hints() if self.over or hint["intent"] != "start_round"]

    def public(self) -> dict[str, Any]:
        return {"phase": "over" if self.over else "drink", **super().public()}


create = CountDialog
