"""Hageleik with the table's own deck: its parts, and whose turn it is."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from voice.dialog.game import GameDialog
from voice.dialog.hageleik import answers, lines, rare_events
from voice.dialog.hageleik.calls import AdvanceCall, ChoosingDrinkers, Gris
from voice.dialog.hageleik.drinking import DrinkingRound
from voice.dialog.hageleik.empty_deck import EmptyDeck
from voice.dialog.hageleik.phones import Phones
from voice.dialog.hageleik.results import CORRECTIONS, Results
from voice.dialog.hageleik.rulebook import RealRulebook
from voice.dialog.hageleik.state import RealState, phase_of, real_state
from voice.dialog.hageleik.tips import real_tips
from voice.dialog.history import Change
from voice.dialog.output import Handled
from voice.dialog.part import Part
from voice.dialog.seating import Seating
from voice.dialog.setup import Setup
from voice.dialog.tips import Tips
from voice.dialog.wit import Wit
from voice.games.hageleik import highlights
from voice.games.hageleik.drinking import Happened
from voice.games.hageleik.moves import HalfResult, Move, Weed
from voice.games.hageleik.real import RealGame
from voice.games.highlights import Highlight
from voice.language.intent import Expect, Intent

if TYPE_CHECKING:
    from voice.language.language import Language


class RealDialog(GameDialog[RealGame, Move, Happened]):
    def __init__(self, setup: Setup, language: Language) -> None:
        super().__init__(setup, language, RealRulebook(setup))
        tools, history = self.tools, self.history
        self._round = DrinkingRound(tools, history, self.prompt)
        self._results = Results(tools, history, self._round)
        self._choosing = ChoosingDrinkers(tools, history)
        self._deck = EmptyDeck(tools, history)
        self._seating = Seating(tools, history)
        self._phones = Phones(tools, history, self._round, self._results.moves_of, self._take_tap, self.undoing.undo)
        calls = AdvanceCall(tools, history), Gris(tools, history), self._phones
        wit = Wit(tools, history, setup, rare_events.with_real_cards)
        self.parts = [wit, self._choosing, self._results, self._round, *calls, self._deck, self._seating]
        self.always_listening.append(Tips(tools, history, "hageleik", real_tips))

    def parts_listening(self) -> Sequence[Part[RealGame, Move, Happened]]:
        if self.over:
            return ()
        return (self._seating,) if self.phase == "paused" else self.parts

    @property
    def over(self) -> bool:
        return self.game.over

    @property
    def phase(self) -> str:
        return phase_of(self.game, self.paused)

    def public(self) -> RealState:
        return real_state(self.game, self._round.state(self.phase, self.paused))

    # Intents

    def expected(self) -> list[Expect]:
        """Minutes of talk may lie between two results, and a "nei, Sara" in it corrects nothing."""
        if self._results.is_fresh or self.game.awaited or self.game.rounds:
            return super().expected()
        return [replace(each, spoken=False) if each.intent in CORRECTIONS else each for each in super().expected()]

    def private(self, seat: str) -> Mapping[str, object]:
        size = self._results.size_given_by(seat) if self.parts_listening() is self.parts else None
        return {**super().private(seat), "size": size}

    def _take_tap(self, tap: Intent) -> Handled:
        """A phone may put the size right in mid-count too, where a shouted "nei, fire" would be about the count."""
        return self._results.respond(tap) if tap.name == "other_size" else self.respond(tap)

    def ask_to_quit(self) -> None:
        """The first "avslutt" ends the game, as in Gabong. The second closes the program."""
        if self.over or self.paused:
            super().ask_to_quit()
        else:
            self._deck.ask_to_end()

    # Lines

    def answer(self, question: Intent, name: str | None) -> Handled | None:
        handled = answers.with_real_cards(self.tools.out, self.history, question, name)
        if question.name == "who_won" and self.over:  # nobody did, but the recap names the best guesser
            self.recapping.tell()
        return handled

    def begin(self) -> None:
        self.history.begin()
        self.say("too_few" if self.game.too_few else "starts", name=self.game.turn)

    def announce(self, change: Change[RealGame, Move, Happened]) -> None:
        before, game = change.before, change.after
        lines.announce(self.tools.out, change.happened)
        if isinstance(change.move, Weed):
            self.say("how_to_weed" if game.can_weed else "how_to_weed_last", number=game.hagelukingar)
        is_result = isinstance(change.move, HalfResult) or game.before is before
        turn_moved = before.busy or is_result or before.turn != game.turn
        if self.phase not in ("paused", "over") and (before.too_few or (turn_moved and self.phase == "guess")):
            self.prompt()

    def prompt(self) -> None:
        game = self.game
        if game.over:
            self.say("game_ended")
            self.recapping.tell()
        elif game.too_few:
            self.say("too_few")
        elif game.choosing:
            self._choosing.ask_again(game.choosing)
        elif game.rounds:
            self._round.prompt()
        elif game.awaited:
            self._results.ask_for_size(game.awaited)
        elif game.advance and game.advance_is_due:
            self.say("advance_played", name=game.turn, direction=game.advance.direction)
        else:
            lines.say_turn(self.tools.out, game.turn, self.history.undone)

    def highlights(self) -> list[Highlight]:
        return highlights.of_real(self.game)

    def likely_lines(self) -> list[str]:
        return [self.language.reply(key, name=name) for key in ("next", "ask_size") for name in self.seats]
