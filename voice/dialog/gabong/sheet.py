"""The score sheet, with real cards or dealt ones: the standings, corrections, and ending the match."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence

from voice.dialog.gabong import lines, slots
from voice.dialog.gabong.rulebook import Game
from voice.dialog.output import TAKEN, Handled
from voice.dialog.part import Part
from voice.dialog.questions import Questions
from voice.dialog.timers import Action
from voice.games.gabong.moves import Correct, CorrectOut, EndMatch, Happened, Move, SetTotal
from voice.games.gabong.real import RealGame
from voice.games.gabong.values import can_be_held
from voice.games.moves import Refused
from voice.language.intent import Expect, Intent

# Every card is worth a multiple of five, so hearing can tell "tretti" from "tretten".
FIVES = {"points": frozenset(range(-995, 1000, 5))}


def unless_impossible(questions: Questions, name: str, points: int, ranks: Sequence[int], write: Action) -> Handled:
    """Write a hand down, but ask first if no cards can make it. The table has the last word."""
    if not can_be_held(points, ranks):
        return questions.ask("ask_odd_cards" if ranks else "ask_odd_hand", write, name=name, points=points)
    write()
    return TAKEN


class ScoreSheet(Part[Game, Move, Happened]):
    def expects(self) -> list[Expect]:
        game = self.game
        scored = bool(game.match.results) or game.phase == "score"
        rounds = {"round": range(1, game.round + 1)}
        corrections: dict[str, Mapping[str, Collection[int]]] = {"correct": {**FIVES, **rounds}, "set_total": FIVES}
        if isinstance(game, RealGame) and game.match.results:  # where the laptop dealt, it knows who went out
            corrections["correct_out"] = rounds
        expects = [Expect("standings", "rare"), Expect("quit", "rare", spoken=game.phase in ("round_over", "over"))]
        expects.append(Expect("who_leads", "rare"))  # `Answering` answers it; here it needs no wake word
        # The microphone takes corrections only after the wake word; a keyboard doesn't chatter.
        for intent, only in corrections.items():
            expects += [Expect(intent, "rare", only, wake=True, spoken=scored), Expect(intent, "rare", spoken=False)]
        return expects

    def outlives(self, tap: Intent) -> bool:
        return tap.name == "standings"

    def respond(self, intent: Intent) -> Handled:
        if intent.name == "standings":
            lines.say_standings(self.out, self.game.match)
            return TAKEN
        name = slots.name(intent, self.history.seats)
        if intent.name == "correct":
            return self._correct(name, intent)
        if intent.name == "correct_out":
            self._correct_out(name, intent)
        else:
            self.history.make(SetTotal(name, slots.whole(intent.slots.get("points"))))
        return TAKEN

    def ask_to_end(self) -> None:
        self.questions.ask("ask_end_match", lambda: self.history.make(EndMatch()), drastic=True)

    def _correct(self, name: str, intent: Intent) -> Handled:
        """With no round named, it is about the one whose hands are being counted, or else the last."""
        results, given = self.game.match.results, intent.slots.get("round")
        number = len(results) + (self.game.phase == "score") if given is None else slots.whole(given)
        points, ranks = slots.hand(intent)
        move = Correct(name, points, number)
        self.history.check(move)
        if number <= len(results) and results[number - 1].out == name:  # they went out, so these points are no hand
            self.history.make(move)
            return TAKEN
        return unless_impossible(self.questions, name, points, ranks, lambda: self.history.make(move))

    def _correct_out(self, name: str, intent: Intent) -> None:
        results, number = self.game.match.results, slots.whole(intent.slots.get("round"))
        if not 1 <= number <= len(results):
            raise Refused("no_such_score", name)
        was, way = results[number - 1], intent.slots.get("way_out")
        self.history.make(CorrectOut(name, number, was.gabong if way is None else way == "gabong"))
        if was.out not in (None, name):
            self.out.say("changed_hands", name=was.out, points=was.hands[name])
