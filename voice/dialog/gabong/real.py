"""Gabong with real cards: quiet during play, then a scorekeeper."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from voice.dialog.gabong import answers, lines, rare_events, slots, who
from voice.dialog.gabong.false_gabong import CallingOff
from voice.dialog.gabong.referee import Referee
from voice.dialog.gabong.rulebook import RealRulebook
from voice.dialog.gabong.scorekeeping import CountingHands, GoingOut
from voice.dialog.gabong.sheet import ScoreSheet
from voice.dialog.gabong.tips import real_tips
from voice.dialog.game import GameDialog
from voice.dialog.history import Change
from voice.dialog.output import Handled
from voice.dialog.part import Part
from voice.dialog.questions import Asking
from voice.dialog.seating import Seating, SeatState, seat_states
from voice.dialog.setup import Setup
from voice.dialog.tips import Tips
from voice.dialog.wit import Wit
from voice.games.gabong import highlights, state, views
from voice.games.gabong.moves import Happened, Move
from voice.games.gabong.real import RealGame
from voice.games.gabong.values import MAX_PLAYERS
from voice.games.highlights import Highlight
from voice.games.house_rules import SetRule
from voice.games.seats import SeatMove
from voice.language.intent import Intent

if TYPE_CHECKING:
    from voice.language.language import Language


class RealState(state.RealState):
    seats: list[SeatState]
    asking: Asking | None
    paused: bool


class RealDialog(GameDialog[RealGame, Move, Happened]):
    MOST_PLAYERS = MAX_PLAYERS

    def __init__(self, setup: Setup, language: Language) -> None:
        super().__init__(setup, language, RealRulebook(setup))
        tools, history = self.tools, self.history
        self._sheet = ScoreSheet(tools, history)
        self._seating = Seating(tools, history, listens=lambda: self.game.phase == "play", keeps_enough=True)
        undo = self.undoing.undo
        scoring = CallingOff(tools, history), GoingOut(tools, history, undo), CountingHands(tools, history, undo)
        wit = Wit(tools, history, setup, rare_events.on_the_sheet)
        self.parts = [wit, *scoring, self._sheet, self._seating, Referee(tools, history)]
        self.always_listening.append(Tips(tools, history, "gabong", real_tips))

    def parts_listening(self) -> Sequence[Part[RealGame, Move, Happened]]:
        if self.over:
            return [part for part in super().parts_listening() if part is not self._seating]
        return [self._seating] if self.paused or self._waits_for_players else self.parts

    @property
    def _waits_for_players(self) -> bool:
        """The table came from another game while too many were on a break."""
        return self.game.match.ring.too_few and not self.over

    @property
    def over(self) -> bool:
        return self.game.match.over

    def public(self) -> RealState:
        game = self.game
        asking = who.shown(self.tools.out, game.shouted, game.match.players) if game.shouted else None
        paused = self.paused or self._waits_for_players
        return {**views.real_state(game), "seats": seat_states(game.match.ring), "asking": asking, "paused": paused}

    def hint_values(self) -> Mapping[str, object]:
        return {**super().hint_values(), "name": self.game.out or self.game.match.players[-1]}

    def understand(self, line: str) -> Intent | None:
        return super().understand(line) or slots.with_codes(line, self.language, self.listening())

    def ask_to_quit(self) -> None:
        """The first "avslutt" ends the match and leaves the standings up. The second closes the program."""
        return super().ask_to_quit() if self.over else self._sheet.ask_to_end()

    def answer(self, question: Intent, name: str | None) -> Handled | None:
        return answers.with_real_cards(self.tools.out, self.game.match, self.game.round, question, name)

    def begin(self) -> None:
        lines.say_how_won(self.tools.out, self.game.match)
        super().begin()

    def announce(self, change: Change[RealGame, Move, Happened]) -> None:
        lines.announce(self.tools.out, self.game, change.happened)
        if self.paused or isinstance(change.move, SetRule):
            return
        if self.game.phase == "score" or isinstance(change.move, SeatMove):
            self.prompt()

    def prompt(self) -> None:
        match self.game.phase:
            case "play" if self._waits_for_players:
                self.say("too_few")
            case "play":
                lines.say_who_deals(self.tools.out, self.game)
            case "who":
                self.say("who")
            case "score":
                self.say("ask_hand", name=self.game.turn)
            case _:
                lines.say_winners(self.tools.out, self.game.match)
                self.recapping.tell()

    def highlights(self) -> list[Highlight]:
        return highlights.of_match(self.game.match)

    def likely_lines(self) -> list[str]:
        reply = self.language.reply
        return [reply("who"), *(reply(key, name=name) for key in ("told_gabong", "ask_hand") for name in self.seats)]
