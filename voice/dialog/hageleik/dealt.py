"""Hageleik with the laptop as dealer: its parts, and whose turn it is."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from voice.dialog.game import GameDialog
from voice.dialog.hageleik import answers, lines, naming, rare_events
from voice.dialog.hageleik.calls import AdvanceCall, ChoosingDrinkers, Gris
from voice.dialog.hageleik.drinking import DrinkingRound
from voice.dialog.hageleik.guessing import MOVE_INTENTS, Guessing
from voice.dialog.hageleik.phones import Phones
from voice.dialog.hageleik.rulebook import DealtRulebook
from voice.dialog.hageleik.state import DealtState, dealt_state, phase_of
from voice.dialog.hageleik.tips import dealt_tips
from voice.dialog.history import Change
from voice.dialog.output import Handled
from voice.dialog.part import Part
from voice.dialog.seating import Seating
from voice.dialog.setup import Setup
from voice.dialog.tips import Tips
from voice.dialog.wit import Wit
from voice.games.cards import RANKS
from voice.games.hageleik import highlights
from voice.games.hageleik.drinking import Happened
from voice.games.hageleik.game import Game
from voice.games.hageleik.moves import Move
from voice.games.highlights import Highlight
from voice.language.intent import Expect, Intent

if TYPE_CHECKING:
    from voice.language.language import Language

SLOW_CHOOSER_SECONDS = 20.0


class HageleikDialog(GameDialog[Game, Move, Happened]):
    def __init__(self, setup: Setup, language: Language) -> None:
        super().__init__(setup, language, DealtRulebook(setup))
        tools, history = self.tools, self.history
        self._round = DrinkingRound(tools, history, self.prompt)
        self._guessing = Guessing(tools, history, self._round)
        self._choosing = ChoosingDrinkers(tools, history)
        self._gris = Gris(tools, history)
        self._seating = Seating(tools, history)
        self._phones = Phones(tools, history, self._round, self._own_moves, self.respond, self.undoing.undo_step)
        play = self._choosing, self._guessing, self._round, AdvanceCall(tools, history), self._gris, self._phones
        wit = Wit(tools, history, setup, rare_events.when_dealt)
        self.parts = [wit, *play, self._seating]
        self.always_listening.append(Tips(tools, history, "hageleik", dealt_tips))

    def parts_listening(self) -> Sequence[Part[Game, Move, Happened]]:
        if self.paused or (self.game.too_few and not self.over):
            return (self._seating,)
        if self.over:
            return self._round, self._phones
        return (self._guessing, self._gris, self._seating) if self._guessing.holding else self.parts

    @property
    def over(self) -> bool:
        return self.game.over

    @property
    def phase(self) -> str:
        return phase_of(self.game, self.paused)

    def public(self) -> DealtState:
        return dealt_state(self.game, self._round.state(self.phase, self.paused), self._guessing.shown)

    def _own_moves(self, seat: str) -> list[str]:
        return ["guess"] if seat == self.game.turn and not self.game.busy else []

    # Intents

    def understand(self, line: str) -> Intent | None:
        if intent := super().understand(line):
            return intent
        speaker, text = self.language.split_speaker(line)
        in_words = naming.codes_in_words(text, self.language)
        intent = super().understand(in_words) if in_words != text else None
        if intent and intent.name in MOVE_INTENTS and (intent.name == "guess" or self._guessing.deciding):
            return replace(intent, speaker=speaker, text=text.strip())
        return None

    def as_meant(self, intent: Intent) -> Intent:
        if self._guessing.is_late_correction(intent):
            return replace(intent, doubtful=True)  # so the table is asked before a card is dealt
        # "Hagefyr, høgare" is about the volume, unless a pile has been named and waits for its direction.
        if intent.name != "direction" or not intent.woken or self._guessing.deciding:
            return intent
        request = self.language.parse(intent.text, [Expect(name, woken=True) for name in ("louder", "softer")])
        return replace(intent, name=request.name, slots={}, filled=()) if request else intent

    def respond(self, intent: Intent) -> Handled:
        if intent.name not in (*MOVE_INTENTS, "no"):  # the table has let the echoed move stand
            self.release_held()
        return super().respond(intent)

    def release_held(self) -> None:
        self._guessing.deal_held()

    # Lines

    def answer(self, question: Intent, name: str | None) -> Handled | None:
        handled = answers.with_dealt_cards(self.tools.out, self.history, question, name)
        if question.name == "who_won" and self.over:  # nobody did, but the recap names the best guesser
            self.recapping.tell()
        return handled

    def begin(self) -> None:
        self.history.begin()
        self.say("too_few" if self.game.too_few else "starts", name=self.game.turn)
        self._wait_for_chooser()

    def announce(self, change: Change[Game, Move, Happened]) -> None:
        before, game = change.before, change.after
        lines.announce(self.tools.out, change.happened)
        turn_moved = before.busy or before.guesses != game.guesses or before.turn != game.turn
        if self.phase != "paused" and (before.too_few or (turn_moved and self.phase == "guess")):
            self.prompt()
        if game.choosing and not before.choosing:
            self._wait_for_chooser()

    def prompt(self) -> None:
        game = self.game
        if game.too_few:
            self.say("too_few")
        elif game.over:
            self.say("game_over")
            self.recapping.tell()
        elif game.choosing:
            self._choosing.ask_again(game.choosing)
        elif game.rounds:
            self._round.prompt()
        else:
            lines.say_turn(self.tools.out, game.turn, self.history.undone)
            self._wait_for_chooser()

    def highlights(self) -> list[Highlight]:
        return highlights.of_dealt(self.game)

    def likely_lines(self) -> list[str]:
        reply = self.language.reply
        ranks = [reply(outcome, rank=rank) for outcome in ("won", "lost") for rank in RANKS]
        return [*(reply("next", name=name) for name in self.seats), *ranks]

    def hints(self) -> list[dict[str, str]]:
        return sorted(super().hints(), key=lambda hint: hint["intent"] != self._guessing.missing_half)

    def _wait_for_chooser(self) -> None:
        then = self.game

        def remind() -> None:
            unchanged = (self.game.guesses, self.game.turn, self.game.busy) == (then.guesses, then.turn, then.busy)
            if unchanged and self.phase in ("guess", "choose") and not self._guessing.deciding:
                self.say("slow", name=self.game.up_next)

        self.tools.timers.after("slow", SLOW_CHOOSER_SECONDS, remind)
