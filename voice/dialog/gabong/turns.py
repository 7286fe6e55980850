"""With dealt cards: playing, drawing and passing, and correcting a card that was misheard."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

from voice.dialog.gabong import slots
from voice.dialog.gabong.claims import Claims
from voice.dialog.gabong.just_said import JustSaid
from voice.dialog.gabong.races import Races
from voice.dialog.history import Change, History
from voice.dialog.output import IGNORED, TAKEN, Handled
from voice.dialog.part import Part
from voice.dialog.timers import Action
from voice.dialog.tools import Tools
from voice.games.gabong import views
from voice.games.gabong.dealt import DealtGame
from voice.games.gabong.moves import Draw, Happened, Move, Pass, Play
from voice.games.gabong.values import EIGHT
from voice.language.intent import Expect, Intent

CANCEL_SECONDS = 2.0  # for "nei" after a spoken play
WISH_SECONDS = 4.0  # after an eight: time to notice that the laptop named no suit, and say it again


class Turns(Part[DealtGame, Move, Happened]):
    def __init__(
        self, tools: Tools, history: History[DealtGame, Move, Happened], races: Races, claims: Claims, undo: Action
    ) -> None:
        super().__init__(tools, history)
        self._just = JustSaid[Play](tools, "played")
        self._undo = undo
        self._races = races
        self._claims = claims

    def moved(self, change: Change[DealtGame, Move, Happened]) -> None:
        self._just.let_stand()

    def carry_on(self) -> None:
        self._just.let_stand()

    def expects(self) -> list[Expect]:
        game, own = self.game, []
        if play := self._just.move:
            own += [Expect("no", "rare"), Expect("rather_play", "rare")]
            if play.cards[0].rank == EIGHT and not game.closing:
                own.append(Expect("wish", "due"))
        if game.phase == "play" and not game.closing:
            listen, owed = game.table.turn not in game.computers, {"debt": (game.table.owed,)}
            # While "Kven?" is open, a name misheard as "trekk" would end the chance to challenge, so these are rare.
            own += [
                Expect(name, "rare" if self._claims.open else "usual", owed, spoken=listen)
                for name in ("play", "draw", "pass")
            ]
            own.append(Expect("typed_play", "rare", spoken=listen, spotted=False))
        return own

    def unhinted(self) -> Collection[str]:
        game = self.game
        if game.phase != "play" or game.table.turn in game.computers:
            return ("draw", "pass")
        view = views.seat_view(game, game.table.turn)
        return [intent for intent, can in (("draw", view.can_draw), ("pass", view.can_pass)) if not can]

    def respond(self, intent: Intent) -> Handled:
        first = self._just.move
        if first is None or intent.name not in ("no", "rather_play", "wish"):
            return self._take_turn(intent, intent.speaker or self.game.table.turn)
        self.out.cut()
        if intent.name == "wish":  # the suit that an eight asks for, said after a short pause
            wished = replace(first, suit=slots.suit(intent.slots.get("wish")) or first.suit)
            self.history.undo()
            self.history.make(wished)
            return TAKEN
        self.out.corrected()
        if intent.name == "no":
            self._undo()
            return TAKEN
        self.history.undo()
        return self._take_turn(intent, first.name)

    def _take_turn(self, intent: Intent, name: str) -> Handled:
        table = self.game.table
        if name in self.game.computers:
            return IGNORED
        if intent.name in ("draw", "pass"):
            move: Play | Draw | Pass = Draw(name) if intent.name == "draw" else Pass(name)
        else:
            move = slots.play(intent, name, table.hands.get(name, ()), table.follows)
        self.out.cut()
        self.history.make(move)
        self._races.note_move(move, intent)
        if isinstance(move, Play) and intent.source == "voice":
            self._just.leave_open(move, WISH_SECONDS if move.cards[0].rank == EIGHT else CANCEL_SECONDS)
        return TAKEN
