"""What Hageleik and `count` share outside the drinking round: moves on a table, coming and going, and rule help."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from voice.dialog.base import Dialog
from voice.games.hageleik.drinking import Step, Table
from voice.games.hageleik.house_rules import MAX_PLAYERS
from voice.language import names
from voice.language.intent import Expect, Intent
from voice.language.text import folded_words

T = TypeVar("T", bound=Table)

RULE_HELP = Expect("rule_help", "rare", wake=True)
_CUED = ("hageluking", "sips", "game_over")


class SeatedDialog(Dialog, Generic[T]):
    table: T

    @abstractmethod
    def expected_in_play(self) -> list[Expect]:
        """What fits now, with enough players at the table."""

    @abstractmethod
    def prompt_in_play(self) -> None: ...

    @property
    def seats(self) -> Sequence[str]:
        return self.table.seats.order

    def move(self, do: str, /, **details: Any) -> None:
        """Play a move that leaves behind whatever the laptop was saying."""
        self.cut()
        self.play({"do": do, **details})

    def apply(self, move: dict[str, Any]) -> None:
        before, step = self.table, Step(self.shuffle)
        self.table = before.play(move, step)
        if self.replaying:
            return
        for what, details in step.happened:
            self.announce(what, details)
        resumed = before.too_few or move["do"] == "undo"
        if not self.table.too_few and not self.paused and (resumed or self.turn_moved(before)):
            self.prompt()

    def turn_moved(self, before: T) -> bool:
        return False

    def announce(self, what: str, details: dict[str, Any]) -> None:
        self.say(what, **details)
        if what in _CUED:
            self.cue(what, **details)

    def prompt(self) -> None:
        if self.table.too_few:
            self.say("too_few")
        else:
            self.prompt_in_play()

    def undo(self) -> None:
        if self.table.before is None:
            self.say("nothing_to_undo")
        else:
            self.move("undo")

    def expected(self) -> list[Expect]:
        own = [Expect("unpause", "rare")] if self.table.too_few else self.expected_in_play()
        return own + self.expected_in_pause()

    def expected_in_pause(self) -> list[Expect]:
        seats = self.table.seats
        back = [Expect("back", "due" if self.table.too_few else "rare", {"name": seats.away})] if seats.away else []
        leave = Expect("leave", "rare", {"name": seats.playing})
        return [*back, leave, Expect("join", "rare"), RULE_HELP]

    def respond(self, intent: Intent) -> None:
        name, away = self.named(intent), self.table.seats.away
        if intent.name == "leave" and name and name not in away:
            self.play({"do": "leave", "name": name})
        elif intent.name == "back" and name in away:
            self.play({"do": "back", "name": name})
        elif intent.name == "join":
            self._join(intent, after=name)
        elif intent.name == "rule_help" and (topic := intent.slots.get("topic")) in self.language.values("topic"):
            self.cut()
            self.say(f"faq_{topic}")
        elif intent.name == "unpause":
            self.prompt()
        else:
            self.ignore()

    def named(self, intent: Intent) -> str | None:
        name = intent.slots.get("name")
        return name if name in self.seats else None

    def public(self) -> dict[str, Any]:
        seats = self.table.seats
        return {
            "paused": self.paused or self.table.too_few,
            "players": list(seats.playing),
            "seats": [{"name": name, "away": name in seats.away} for name in seats.order],
            "joining": [name for name, _ in self.table.joining],
        }

    def hints(self) -> list[dict[str, str]]:
        no_use = ("pause", "unpause") if self.table.too_few else ()
        return [hint for hint in super().hints() if hint["intent"] not in no_use]

    def hint_values(self) -> dict[str, Any]:
        seats, first = self.table.seats, self.hint_subject()
        away = next((name for name in seats.order if name in seats.away), "")
        other, third = (seats.after(first, self.table.drinkers, steps) for steps in (1, 2))
        examples = {"name": first, "other": other, "third": third, "away": away}
        return {field: name and self.shortest_name(name) for field, name in examples.items()}

    def shortest_name(self, name: str) -> str:
        """The first name, where that is enough to be understood."""
        first, roster = name.split()[0], self.language.roster
        is_enough = name not in roster.sounds and roster.owner(folded_words(first), first) == name
        return first if is_enough else name

    def hint_subject(self) -> str:
        """Examples name the players after this one."""
        return self.table.seats.here_or_next(self.seats[0])

    def _join(self, intent: Intent, after: str | None) -> None:
        name = names.tidy(str(intent.slots.get("new") or ""))
        if intent.source == "voice":
            name = self.language.guest(name)
        taken = [*self.seats, *(each for each, _ in self.table.joining)]
        if returning := next((each for each in self.table.seats.away if names.same_name(each, name)), None):
            self.play({"do": "back", "name": returning})
        elif refusal := names.refusal(name, taken):
            self.say(refusal, name=name)
        elif len(taken) >= MAX_PLAYERS:
            self.say("table_full", limit=MAX_PLAYERS)
        elif intent.source == "voice":  # the name was picked from a list, and may be the nearest one only
            self.ask("ask_join", lambda: self.play({"do": "join", "name": name, "after": after}), name=name)
        else:
            self.play({"do": "join", "name": name, "after": after})
