"""With dealt cards: a Gabong or a challenge may come from anybody, so find out whose it was, or ask."""

from __future__ import annotations

from collections.abc import Collection

from voice.dialog.gabong import slots, who
from voice.dialog.gabong.races import Races
from voice.dialog.half_said import HalfSaid
from voice.dialog.history import Change, History, Unfinished
from voice.dialog.output import IGNORED, TAKEN, Handled
from voice.dialog.part import Part
from voice.dialog.questions import Asking
from voice.dialog.tools import Tools
from voice.games.gabong.dealt import DealtGame
from voice.games.gabong.moves import AskWho, CallGabong, Challenge, Happened, Move, Touch
from voice.games.moves import Refused
from voice.language.intent import Expect, Intent


class Claims(Part[DealtGame, Move, Happened]):
    def __init__(self, tools: Tools, history: History[DealtGame, Move, Happened], races: Races) -> None:
        super().__init__(tools, history)
        self._unnamed = HalfSaid[str](tools, "who")
        self._races = races

    @property
    def open(self) -> str | None:
        """The claim, "gabong" or "challenge", while the laptop waits to hear whose it was."""
        return self._unnamed.what

    @property
    def asking(self) -> Asking | None:
        return who.shown(self.out, self.open, self._candidates(self.open)) if self.open else None

    def moved(self, change: Change[DealtGame, Move, Happened]) -> None:
        if isinstance(change.move, AskWho) and change.move.claim:
            self._wait_for_name(change.move.claim)
        elif not isinstance(change.move, Touch):
            self._unnamed.drop()

    def carry_on(self) -> None:
        if self.open:
            self._wait_for_name(self.open)

    def unfinished(self) -> Unfinished | None:
        claim = self.open
        if claim is None:
            return None
        name = self.out.text("step_shout")
        return Unfinished(name, self._stop_asking, lambda: self._ask_who(claim), outlives=(Touch,))

    def expects(self) -> list[Expect]:
        game, own = self.game, []
        if self.open:
            own += who.answers(self._candidates(self.open))
        if game.phase == "play" and not game.closing:
            own += [Expect("gabong"), Expect("gabong_by", "rare")]
        if game.phase == "play" or game.table.window:
            own.append(Expect("challenge", spoken=game.table.window is not None))
        return [*own, Expect("false_gabong", "rare")]

    def unhinted(self) -> Collection[str]:
        return () if self.game.table.window and self._candidates("challenge") else ("challenge",)

    def respond(self, intent: Intent) -> Handled:
        if intent.name == "false_gabong":
            return self.out.answer("gabong_is_checked")
        if intent.name in ("no", "nobody"):
            self.out.corrected()
            self._stop_asking()
            return TAKEN
        if self.open and intent.name in ("name", "me"):
            return self._settle(self.open, slots.name(intent, self.history.seats), intent)
        return self._claim("challenge" if intent.name == "challenge" else "gabong", intent)

    def _wait_for_name(self, claim: str) -> None:
        self._unnamed.keep(claim, who.WHO_SECONDS, then=self._stop_asking)

    def _stop_asking(self) -> None:
        if self.open:
            self.history.make(AskWho(None))

    def _candidates(self, claim: str) -> list[str]:
        window = self.game.table.window
        return [name for name in self.game.people if claim == "gabong" or not window or name != window.play.name]

    def _claim(self, claim: str, intent: Intent) -> Handled:
        table, rules, candidates = self.game.table, self.game.match.rules, self._candidates(claim)
        if intent.source == "tap" and intent.speaker:
            return self._settle(claim, intent.speaker, intent)
        if intent.slots.get("name") or intent.speaker:
            return self._settle(claim, slots.name(intent, self.history.seats), intent)
        if claim == "gabong":
            candidates = [name for name in candidates if table.sums(name, rules)]
        elif table.window is None:
            raise Refused("nothing_to_challenge" if rules.cheating else "no_cheating")
        elif not candidates:
            raise Refused("own_play")
        if len(candidates) == 1:
            return self._settle(claim, candidates[0], intent)
        return self._ask_who(claim)

    def _ask_who(self, claim: str) -> Handled:
        if self.open != claim:
            self.history.make(AskWho(claim))
            self.out.cut()
            self.out.say("who")
        self._wait_for_name(claim)
        return TAKEN

    def _settle(self, claim: str, name: str, intent: Intent) -> Handled:
        if name in self.game.computers:
            return IGNORED
        move = CallGabong(name) if claim == "gabong" else Challenge(name)
        self.out.cut()
        self.history.make(move)
        self._races.note_move(move, intent)
        return TAKEN
