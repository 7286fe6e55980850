"""Naming who drinks after a right likt, and the house rules' calls: the advance call and gris."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from voice.dialog.common.house_rules import tell_if_off
from voice.dialog.hageleik import lines
from voice.dialog.hageleik.rulebook import P, T
from voice.dialog.history import Change
from voice.dialog.output import IGNORED, TAKEN, Handled
from voice.dialog.part import Part
from voice.games.hageleik.drinking import Happened
from voice.games.hageleik.moves import CallInAdvance, Choose, Move
from voice.games.hageleik.piles import DIRECTIONS
from voice.games.hageleik.turns import Choosing
from voice.language.intent import Expect, Intent


class ChoosingDrinkers(Part[P, Move, Happened]):
    _began = 0  # the version in which this choice began; a tap made since then still counts

    def moved(self, change: Change[P, Move, Happened]) -> None:
        if not (isinstance(change.move, Choose) and change.move.names and change.after.choosing):
            self._began = self.tools.journal.version + 1

    def outlives(self, tap: Intent) -> bool:
        """The second name may be pressed before the page shows the first."""
        return tap.name == "name" and self.game.choosing is not None and (tap.version or 0) >= self._began

    def expects(self) -> list[Expect]:
        choosing = self.game.choosing
        if choosing is None:
            return []
        free = {"name": self._free(choosing)}
        both = [Expect("names", "due", free)] if choosing.need > 1 else []
        return [*both, Expect("name", "due", free), *([Expect("no")] if choosing.picked else [])]

    def respond(self, intent: Intent) -> Handled:
        choosing = self.game.choosing
        assert choosing is not None
        named = intent.every("name")
        picked = named if len(named) > 1 else [*choosing.picked, *named]
        if intent.speaker not in (None, choosing.by):
            return self._tell_the_rule(choosing)
        if intent.name == "no":
            self.out.corrected()
            self._pick([])
            return self._tell_the_rule(choosing)
        if any(name not in self._free(choosing) for name in picked):
            return self._tell_the_rule(choosing)
        if not named or len(set(picked)) < len(picked):
            return self.ask_again(choosing)
        self._pick(picked[: choosing.need])
        return self.out.answer("and_who", name=picked[0]) if len(picked) < choosing.need else TAKEN

    def ask_again(self, choosing: Choosing) -> Handled:
        if choosing.picked:
            return self.out.answer("and_who", name=choosing.picked[0])
        return self._tell_the_rule(choosing)

    def _tell_the_rule(self, choosing: Choosing) -> Handled:
        return self.out.answer(f"choose_{choosing.kind}_again", name=choosing.by)

    def hint_values(self) -> Mapping[str, object]:
        return lines.example_names(self.out, self.game, self.game.up_next)

    def _free(self, choosing: Choosing) -> list[str]:
        return [name for name in self.game.seats.playing if name != choosing.by]

    def _pick(self, names: list[str]) -> None:
        self.out.cut()
        self.history.make(Choose(tuple(names)))


def _while_off(intent: str) -> list[Expect]:
    """A call under a rule that is off is answered. The microphone needs the wake word, since it is mostly talk."""
    return [Expect(intent, "rare", wake=True), Expect(intent, "rare", spoken=False)]


class AdvanceCall(Part[P, Move, Happened]):
    def expects(self) -> list[Expect]:
        if self.game.rules["advance_call"] == "off":
            return _while_off("advance_while_off")
        return [Expect("advance")] if self.game.may_call else []

    def respond(self, intent: Intent) -> Handled:
        if intent.name == "advance_while_off":
            tell_if_off(self.out, self.game.rules, "advance_call")
            return TAKEN
        caller = self.game.seats.after(self.game.turn)
        if intent.slots.get("direction") not in DIRECTIONS:
            return IGNORED
        if intent.speaker not in (None, caller):
            return self.out.answer("only_next_calls", name=caller)
        self.history.make(CallInAdvance(intent.slots["direction"]))
        return TAKEN

    def unhinted(self) -> Collection[str]:
        return ("advance",) if self.game.advance else ()


class Gris(Part[T, Move, Happened]):
    def expects(self) -> list[Expect]:
        if self.game.rules["gris"] == "off":
            return _while_off("gris_while_off")
        return [Expect("gris", "rare", {"name": self.game.seats.playing})]

    def respond(self, intent: Intent) -> Handled:
        if intent.name == "gris_while_off":
            tell_if_off(self.out, self.game.rules, "gris")
            return TAKEN
        name = intent.slots.get("name")
        if name not in self.game.seats.playing:
            return IGNORED
        lines.announce(self.out, [("sips", {"name": name, "sips": self.game.rules["sips"]})])
        return TAKEN
