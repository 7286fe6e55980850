"""With real cards: who went out, and what each of the others held."""

from __future__ import annotations

from collections.abc import Collection

from voice.dialog.gabong import slots, who
from voice.dialog.gabong.just_said import JustSaid
from voice.dialog.gabong.sheet import FIVES, unless_impossible
from voice.dialog.half_said import HalfSaid
from voice.dialog.history import Change, History, Unfinished
from voice.dialog.output import IGNORED, TAKEN, Handled
from voice.dialog.part import Part
from voice.dialog.timers import Action
from voice.dialog.tools import Tools
from voice.games.gabong.moves import CountHand, GoOut, Happened, Move, Shout
from voice.games.gabong.real import RealGame
from voice.language.intent import Expect, Intent

# How long "nei" may answer what the laptop read back. Longer, and any "nei" in the talk would.
READ_BACK_SECONDS = 6.0

_ODD_TOTALS = {"points": frozenset(range(-999, 1000)) - FIVES["points"]}
_BARE_TOTALS = {"points": frozenset(range(-999, 1000)) - set(range(2, 11))}  # "fire" alone is the card


class GoingOut(Part[RealGame, Move, Happened]):
    def __init__(self, tools: Tools, history: History[RealGame, Move, Happened], undo: Action) -> None:
        super().__init__(tools, history)
        self._undo = undo
        self._just = JustSaid[GoOut](tools, "went_out")
        self._unnamed = HalfSaid[Shout](tools, "who")

    def moved(self, change: Change[RealGame, Move, Happened]) -> None:
        if self.game.phase != "who":
            self._unnamed.drop()
        elif isinstance(change.move, Shout):
            self._wait_for_name()
        self._just.let_stand()
        if isinstance(change.move, GoOut):
            self._just.leave_open(change.move, READ_BACK_SECONDS)

    def carry_on(self) -> None:
        if not self.tools.typed:
            self._just.let_stand()
        if self.game.phase == "who":
            self._wait_for_name()

    def expects(self) -> list[Expect]:
        phase, players = self.game.phase, {"name": self.game.match.players}
        own = []
        if phase == "who":
            own += who.answers(self.game.match.players)
        if phase in ("play", "who"):
            own += [Expect("gabong"), Expect("i_am_out", "rare")]
        if phase != "over":
            own += [Expect("out", "rare", players), Expect("gabong_by", "rare", players)]
        if self._just.move:
            own += [Expect("no", "rare"), Expect("rather_name", only=players)]
        return own

    def unhinted(self) -> Collection[str]:
        return ("out",) if self.game.phase == "score" else ()

    def doubt(self, intent: Intent) -> Handled | None:
        if intent.name == "gabong":
            return self.respond(intent)  # "Kven?" is a question already
        if self.game.phase == "who":
            self._wait_for_name()
        return None

    def respond(self, intent: Intent) -> Handled:
        match intent.name:
            case "gabong" | "i_am_out" if not (intent.slots.get("name") or intent.speaker):
                return self._shout(gabong=intent.name == "gabong")
            case "no" | "nobody":
                self.out.corrected()
                if self.game.phase == "who":
                    self._drop_shout()
                else:
                    self._undo()
                return TAKEN
            case "name" | "me":
                return self._go_out(intent, gabong=self.game.shouted == "gabong")
            case "rather_name":
                self.out.corrected()
                return self._go_out(intent, gabong=self.game.gabong)
        return self._go_out(intent, gabong=intent.name in ("gabong", "gabong_by"))

    def unfinished(self) -> Unfinished | None:
        shout = self._unnamed.what
        if shout is None:
            return None
        return Unfinished(self.out.text("step_shout"), self._drop_shout, lambda: self._shout(gabong=shout.gabong))

    def _drop_shout(self) -> None:
        if self.game.phase == "who":
            self.out.corrected()
            self.history.make(Shout(withdrawn=True), undoable=False)

    def _shout(self, *, gabong: bool) -> Handled:
        """An "eg er ute" after "Gabong!" comes from the same player, so it still counts as a Gabong."""
        if self.game.phase == "play" or (gabong and self.game.shouted == "out"):
            self.out.cut()
            self.history.make(Shout(gabong=gabong), undoable=False)
        self._wait_for_name()
        return TAKEN

    def _wait_for_name(self) -> None:
        self._unnamed.keep(Shout(gabong=self.game.shouted == "gabong"), who.WHO_SECONDS, then=self._drop_shout)

    def _go_out(self, intent: Intent, *, gabong: bool) -> Handled:
        name = slots.name(intent, self.history.seats)
        if name == self.game.out and (self.game.gabong or not gabong):
            return IGNORED  # the table says it again, and "Sara er ute" doesn't cancel her Gabong
        self.out.cut()
        if self._just.move:  # a correction, so one undo takes back both
            self.history.check(GoOut(name, gabong))
            self.history.undo()
        self.history.make(GoOut(name, gabong))
        return TAKEN


class CountingHands(Part[RealGame, Move, Happened]):
    def __init__(self, tools: Tools, history: History[RealGame, Move, Happened], undo: Action) -> None:
        super().__init__(tools, history)
        self._undo = undo
        self._just = JustSaid[CountHand](tools, "counted_hand")

    def moved(self, change: Change[RealGame, Move, Happened]) -> None:
        self._just.let_stand()
        if isinstance(change.move, CountHand):
            self._just.leave_open(change.move, READ_BACK_SECONDS)

    def carry_on(self) -> None:
        if not self.tools.typed:
            self._just.let_stand()

    def expects(self) -> list[Expect]:
        own = []
        if self.game.phase == "score":
            own += [Expect("points", "due", FIVES), Expect("points", "rare", _ODD_TOTALS), Expect("hand", "due")]
            own += [Expect("long_hand", spotted=False), Expect("bare_points", only=_BARE_TOTALS)]
        if self._just.move:
            own += [Expect("no", "rare"), Expect("rather_hand", only=FIVES), Expect("more_cards", "due")]
        return own

    def respond(self, intent: Intent) -> Handled:
        if intent.name in ("no", "rather_hand"):
            self.out.corrected()
        if intent.name == "no":
            self._undo()
            return TAKEN
        points, ranks = slots.hand(intent)
        amended = self._just.move if intent.name in ("rather_hand", "more_cards") else None
        if amended:
            move = CountHand(amended.name, points + amended.points * (intent.name == "more_cards"))
        else:
            owner = intent.speaker if intent.speaker in self.game.uncounted else self.game.turn
            move = CountHand(slots.name(intent, self.history.seats, owner), points)
            self.history.check(move)

        def write() -> None:
            self.out.cut()
            if amended:  # the hand that was just read back, even if it was the round's last
                self.history.undo()
            self.history.make(move)

        return unless_impossible(self.questions, move.name, move.points, ranks, write)
