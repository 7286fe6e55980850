"""Gabong dealt by the laptop: its parts, the order of shouts and taps, and when the laptop moves by itself.

What is listened for, what is said and how long the laptop waits never depend on a hand, or on whether a play was fair.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from voice.dialog.gabong import answers, lines, rare_events, slots
from voice.dialog.gabong.autoplay import Autoplay, seconds_to_wait
from voice.dialog.gabong.claims import Claims
from voice.dialog.gabong.dealing import Dealing
from voice.dialog.gabong.races import Races
from voice.dialog.gabong.referee import Referee
from voice.dialog.gabong.rulebook import DealtRulebook
from voice.dialog.gabong.sheet import ScoreSheet
from voice.dialog.gabong.tips import dealt_tips
from voice.dialog.gabong.turns import Turns
from voice.dialog.game import GameDialog
from voice.dialog.history import Change
from voice.dialog.output import Handled
from voice.dialog.part import Part
from voice.dialog.questions import Asking
from voice.dialog.seating import Seating, SeatState, seat_states
from voice.dialog.setup import Setup
from voice.dialog.tips import Tips
from voice.dialog.wit import Wit
from voice.games.cards import full_deck
from voice.games.gabong import highlights, state, views
from voice.games.gabong.dealt import DealtGame
from voice.games.gabong.moves import Challenge, Happened, Move, Score
from voice.games.gabong.values import MAX_PLAYERS
from voice.games.highlights import Highlight
from voice.games.seats import Rename, SeatMove
from voice.language.intent import Intent

if TYPE_CHECKING:
    from voice.language.language import Language

# All that a phone may do. The rest belongs to the host.
_SEAT_TAPS = {"touch", "play", "draw", "pass", "gabong", "challenge", "next_round"}
# With --typed, a last card can still be challenged after these intents. Any other ends that chance.
_LEAVE_IT_OPEN = {"challenge", "name", "me", "yes", "wake", "undo", "redo"}


class DealtState(state.DealtState):
    seats: list[SeatState]
    asking: Asking | None
    paused: bool


class DealtDialog(GameDialog[DealtGame, Move, Happened]):
    MOST_PLAYERS = MAX_PLAYERS

    def __init__(self, setup: Setup, language: Language) -> None:
        super().__init__(setup, language, DealtRulebook(setup))
        tools, history = self.tools, self.history
        self._autoplay = Autoplay(tools, history, setup.seed)
        self._races = Races(tools, history)
        self._claims = Claims(tools, history, self._races)
        turns = Turns(tools, history, self._races, self._claims, self.undoing.undo)
        self._sheet = ScoreSheet(tools, history)
        self._seating = Seating(tools, history, listens=lambda: self.game.phase == "round_over", keeps_enough=True)
        dealing, referee = Dealing(tools, history), Referee(tools, history)
        wit = Wit(tools, history, setup, rare_events.on_the_sheet)
        play = turns, self._claims, dealing
        self.parts = [wit, *play, self._sheet, self._seating, referee, self._races, self._autoplay]
        self.always_listening.append(Tips(tools, history, "gabong", dealt_tips))

    def parts_listening(self) -> Sequence[Part[DealtGame, Move, Happened]]:
        if self.over:
            return [part for part in super().parts_listening() if part is not self._seating]
        # After a round the score sheet stays open, and a computer can fill the empty seat.
        return [self._seating] if self.paused or (self._waits_for_players and not self.game.scored) else self.parts

    @property
    def _waits_for_players(self) -> bool:
        return self.game.lacks_players

    @property
    def over(self) -> bool:
        return self.game.match.over

    def public(self) -> DealtState:
        table = views.dealt_state(self.game)
        if self.typed:
            table["touched"] = table["players"]
        paused = self.paused or self._waits_for_players
        return {**table, "seats": seat_states(self.game.match.ring), "asking": self._claims.asking, "paused": paused}

    def computer_players(self) -> frozenset[str]:
        return self.game.computers

    def private(self, seat: str) -> Mapping[str, object]:
        if seat not in self.game.people:
            return {}
        return views.phone_view(self.game, seat, touched=self.typed or seat in self.game.touched)

    def hint_values(self) -> Mapping[str, object]:
        return {**super().hint_values(), "name": self.game.people[-1]}

    def help(self) -> None:
        """No card is suggested: one that is not held would be refused, and one that is would give the hand away."""
        if self.game.phase == "play" and not (self.game.closing or self.paused or self._claims.open):
            answers.what_may_be_played(self.tools.out, self.public(), self.game.match.rules)
        super().help()

    # Intents

    def understand(self, line: str) -> Intent | None:
        return super().understand(line) or slots.with_codes(line, self.language, self.listening())

    def is_stale(self, intent: Intent) -> bool:
        """A tap that was overtaken is dropped, so it never costs a card."""
        if intent.source != "tap" or intent.speaker is None or intent.version is None:
            return super().is_stale(intent)
        if intent.name == "gabong" and views.seat_view(self.game, intent.speaker).can_gabong:
            return False
        return self._races.tap_is_late(intent.speaker, intent.name, intent.version)

    def handle(self, intent: Intent) -> bool:
        if intent.speaker in self.game.computers:
            return False
        if intent.source == "tap" and intent.speaker and intent.name not in _SEAT_TAPS:
            return False
        if self.is_stale(intent) or (intent.source == "voice" and not self._put_in_order(intent)):
            return False
        if self.game.scored and self.game.table.window and intent.name not in _LEAVE_IT_OPEN and not self.paused:
            self.history.make(Score(), undoable=False)  # typed play: the chance to reopen the round has passed
            intent = replace(intent, version=None)
        version = self.version
        taken = super().handle(intent)
        if self.version != version and intent.name != "touch":
            self._move_on()
        return taken

    def _put_in_order(self, shout: Intent) -> bool:
        """Tell whether a shout still counts. A Gabong or a challenge that came first takes the later tap back."""
        if self._races.repeats_last_move(shout):
            return False
        if not self._races.tap_overtook(shout):
            return True
        tap = self.history.latest
        if tap is None or shout.doubtful or not self._races.only_one_move_since(shout):
            return False
        then = tap.before.table
        if shout.name == "gabong":
            counts = any(then.sums(name, self.game.match.rules) for name in self.game.people)
        else:
            counts = shout.name == "challenge" and then.window is not None
        if counts:
            self.history.undo()
            self.say("shout_came_first")
        return counts

    def ask_to_quit(self) -> None:
        """The first "avslutt" ends the match and leaves the standings up. The second closes the program."""
        return super().ask_to_quit() if self.over else self._sheet.ask_to_end()

    # What the laptop does by itself

    def begin(self) -> None:
        self.history.begin()
        lines.say_how_won(self.tools.out, self.game.match)
        self._open_round()
        self._move_on()

    def _open_round(self) -> None:
        if self._waits_for_players or self.game.phase != "play":
            self.prompt()
        else:
            lines.announce(self.tools.out, self.game, [Happened("round_began")])

    def carry_on(self) -> None:
        super().carry_on()
        self._move_on()

    def release_held(self) -> None:
        """At the end of a recording, nobody is left to challenge a last card."""
        if self.game.closing and not (self._claims.open or self.paused):
            self.history.make(Score(), undoable=False)

    def _move_on(self) -> None:
        self.tools.timers.cancel("move_on")
        if self.paused or self._waits_for_players:
            return
        if self.typed:
            while self._own_move():
                pass
        elif (seconds := seconds_to_wait(self.game)) is not None:
            self.tools.timers.after("move_on", seconds, self._when_due)

    def _when_due(self) -> None:
        if self._claims.open or self.tools.questions.open or self._own_move():
            self._move_on()

    def _own_move(self) -> bool:
        move = self._autoplay.next_move()
        if isinstance(move, Challenge):
            self.say("computer_challenges", name=move.name)
        if move:
            self.history.make(move, undoable=False)
        return move is not None

    # Lines

    def answer(self, question: Intent, name: str | None) -> Handled | None:
        return answers.with_dealt_cards(self.tools.out, self.game.match, self.public(), question, name)

    def announce(self, change: Change[DealtGame, Move, Happened]) -> None:
        lines.announce(self.tools.out, self.game, change.happened)
        before, game = change.before, change.after
        if self.paused:
            return
        if not isinstance(change.move, SeatMove):
            if game.lacks_players and not before.lacks_players:
                self.prompt()
        elif before.lacks_players:
            self._open_round()
        elif game.table.turn != before.table.turn and not (isinstance(change.move, Rename) or game.table.ended):
            lines.say_turn(self.tools.out, game)

    def prompt(self) -> None:
        game, out = self.game, self.tools.out
        if self._waits_for_players:
            out.say("too_few")
        elif self._claims.open:
            out.say("who")
        elif game.phase == "over":
            lines.say_winners(out, game.match)
            self.recapping.tell()
        elif game.phase == "round_over":
            out.say("ask_next_round")
        elif game.closing:
            out.say("told_last_card", name=game.table.out)
        else:
            lines.say_top(out, game)
            lines.say_turn(out, game)

    def highlights(self) -> list[Highlight]:
        return highlights.of_match(self.game.match)

    def likely_lines(self) -> list[str]:
        reply = self.language.reply
        cards = [reply("person_plays", cards=reply("played_one", card=card).capitalize()) for card in full_deck()]
        return [reply("who"), *(reply("next_is", name=name) for name in self.game.people), *cards]
