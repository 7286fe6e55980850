"""With dealt cards: a Gabong or a challenge may come from anybody, so find out whose it was, or ask."""

from __future__ import annotations

from collections.abc import Callable

from voice.dialog.gabong import lines, slots
from voice.dialog.gabong.just_said import NOBODY, WHO_SECONDS
from voice.dialog.gabong.races import Races
from voice.dialog.history import Change, History
from voice.dialog.output import IGNORED, TAKEN, Handled
from voice.dialog.part import Part
from voice.dialog.questions import Asking
from voice.dialog.tools import Tools
from voice.games.gabong.dealt import DealtGame
from voice.games.gabong.moves import CallGabong, Challenge, Happened, Move, Touch
from voice.games.moves import Line, Refused
from voice.language.intent import Expect, Intent

ASK_WHO = "ask_who"  # a line of the saved game that changes no card, so that a resumed game still asks


class Claims(Part[DealtGame, Move, Happened]):
    def __init__(
        self, tools: Tools, history: History[DealtGame, Move, Happened], races: Races, log: Callable[[Line], None]
    ) -> None:
        super().__init__(tools, history)
        self.open: str | None = None  # "gabong" or "challenge", while the laptop waits to hear whose it was
        self._taken_back: str | None = None
        self._races = races
        self._log = log

    @property
    def asking(self) -> Asking | None:
        return lines.who_question(self.out, self.open, self._candidates(self.open)) if self.open else None

    def moved(self, change: Change[DealtGame, Move, Happened]) -> None:
        if not isinstance(change.move, Touch):
            self.open = self._taken_back = None

    def expects(self) -> list[Expect]:
        game, own = self.game, []
        if self.open:
            own += [Expect("name", "due", {"name": self._candidates(self.open)}), Expect("me", spoken=False), *NOBODY]
        if game.phase == "play" and not game.closing:
            own += [Expect("gabong"), Expect("gabong_by", "rare")]
        if game.phase == "play" or game.table.window:
            own.append(Expect("challenge", spoken=game.table.window is not None))
        return own

    def respond(self, intent: Intent) -> Handled:
        if intent.name in ("no", "nobody"):
            self.out.corrected()
            self.stop_asking()
            return TAKEN
        if self.open and intent.name in ("name", "me"):
            return self._settle(self.open, slots.name(intent, self.history.seats), intent)
        return self._claim("challenge" if intent.name == "challenge" else "gabong", intent)

    def wait_for_name(self) -> None:
        self.timers.after("who", WHO_SECONDS, self.stop_asking)

    def stop_asking(self) -> None:
        if self.open:
            self._log({"do": ASK_WHO, "claim": None})

    def take_back(self) -> None:
        self._taken_back = self.open
        self.stop_asking()

    @property
    def can_put_back(self) -> bool:
        return self._taken_back is not None

    def put_back(self) -> bool:
        return self._taken_back is not None and self._ask_who(self._taken_back) is TAKEN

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
        self._taken_back = None
        if self.open != claim:
            self._log({"do": ASK_WHO, "claim": claim})
            self.out.cut()
            self.out.say("who")
        self.wait_for_name()
        return TAKEN

    def _settle(self, claim: str, name: str, intent: Intent) -> Handled:
        if name in self.game.computers:
            return IGNORED
        move = CallGabong(name) if claim == "gabong" else Challenge(name)
        self.out.cut()
        self.history.make(move)
        self._races.note_move(
            move, tapped=intent.source == "tap", at=self.timers.now, version=self.tools.journal.version
        )
        return TAKEN
