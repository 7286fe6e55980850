"""Gabong with real cards: quiet during play, then a scorekeeper."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from voice.dialog.engine import Move
from voice.dialog.gabong import saving
from voice.dialog.gabong.sheet import FIVES, NOBODY, WHO_SECONDS, SheetDialog
from voice.dialog.setup import Setup
from voice.games.cards import Shuffle
from voice.games.gabong import real, views
from voice.games.gabong.match import new_match
from voice.games.gabong.moves import CountHand, GoOut, Happened, RealMove, Shout
from voice.games.gabong.real import RealGame
from voice.games.gabong.values import read_rules
from voice.language.intent import Expect, Intent

if TYPE_CHECKING:
    from voice.language.language import Language

# How long "nei" may answer what the laptop read back. Longer, and any "nei" in the talk would.
READ_BACK_SECONDS = 6.0

_ODD_TOTALS = {"points": frozenset(range(-999, 1000)) - FIVES["points"]}


class RealDialog(SheetDialog[RealGame]):
    def __init__(self, setup: Setup, language: Language) -> None:
        super().__init__(setup, language, RealGame(new_match(setup.players, read_rules(setup.rules))))

    def begin(self) -> None:
        self.play({"do": "begin"})
        self.prompt()

    def after(self, move: RealMove, shuffle: Shuffle) -> tuple[RealGame, list[Happened]]:
        return real.apply(self.game, move)

    def apply(self, move: Move) -> None:
        super().apply(move)
        if move["do"] in ("go_out", "count_hand"):
            self.leave_open(saving.read(move), READ_BACK_SECONDS)

    def rewound(self, earlier: RealGame) -> RealGame:
        return replace(earlier, shouted=None)

    def public(self) -> dict[str, Any]:
        claim = self.game.shouted
        return {**views.real_state(self.game), "asking": claim and self.who_question(claim, self.game.match.players)}

    def hint_values(self) -> dict[str, Any]:
        return {"name": self.game.out or self.game.match.players[-1]}

    def expected(self) -> list[Expect]:
        phase, players = self.game.phase, {"name": self.game.match.players}
        own = []
        if phase == "who":
            own += [Expect("name", "due", players), Expect("me", spoken=False), *NOBODY]
        if phase in ("play", "who"):
            own += [Expect("gabong"), Expect("i_am_out", "rare")]
        if phase == "score":
            own += [Expect("points", "due", FIVES), Expect("points", "rare", _ODD_TOTALS), Expect("hand", "due")]
            own += [Expect("long_hand", spoken=False), Expect("bare_points", spoken=False)]
        if phase != "over":
            own += [Expect("out", "rare", players), Expect("gabong_by", "rare", players)]
        if isinstance(self.just, GoOut):
            own += [Expect("no", "rare"), Expect("rather_name", only=players)]
        elif self.just:
            own += [Expect("no", "rare"), Expect("rather_hand", only=FIVES), Expect("more_cards", "due")]
        return own + self.sheet_expects(between_rounds=phase == "play")

    def doubt(self, intent: Intent, expect: Expect) -> None:
        if intent.name == "gabong":
            return self.respond(intent)  # "Kven?" is a question already
        if self.game.phase == "who":
            self._wait_for_name()
        return super().doubt(intent, expect)

    def act(self, intent: Intent) -> None:
        match intent.name:
            case "gabong" | "i_am_out" if not (intent.slots.get("name") or intent.speaker):
                self._shout(gabong=intent.name == "gabong")
            case "name" | "me":
                self._go_out(self.named(intent), gabong=self.game.shouted == "gabong")
            case "gabong" | "gabong_by":
                self._go_out(self.named(intent), gabong=True)
            case "out" | "i_am_out":
                self._go_out(self.named(intent), gabong=False)
            case "rather_name":
                self.corrected()
                self._go_out(self.named(intent), gabong=self.game.gabong)
            case "no" | "nobody":
                self.corrected()
                self.undo()
            case "rather_hand":
                self.corrected()
                self._amend(self.points_of(intent), add=False)
            case "more_cards":
                self._amend(self.points_of(intent), add=True)
            case _:
                owner = intent.speaker if intent.speaker in self.game.uncounted else self.game.turn
                self._count(CountHand(self.named(intent, owner), self.points_of(intent)))

    def undo(self) -> None:
        if self.game.phase == "who":
            self._drop_shout()
        else:
            super().undo()

    def likely_lines(self) -> list[str]:
        reply = self.language.reply
        return [reply("who"), *(reply(key, name=name) for key in ("told_gabong", "ask_hand") for name in self.seats)]

    def prompt(self) -> None:
        match self.game.phase:
            case "play":
                self.say_who_deals()
            case "who":
                self.say("who")
            case "score":
                self.say("ask_hand", name=self.game.turn)
            case _:
                self.say_winners()

    def carry_on(self) -> None:
        if not self.typed:
            self.just = None
        if self.game.phase == "who":
            self._wait_for_name()
        self.prompt()

    def announce(self, happened: list[Happened]) -> None:
        super().announce(happened)
        if self.game.phase == "score" or any(each.what in ("joined", "left") for each in happened):
            self.prompt()

    def _shout(self, *, gabong: bool) -> None:
        """ "Eg er ute" after "Gabong!" is the same player, and takes no Gabong from them."""
        if self.game.phase == "play" or (gabong and self.game.shouted == "out"):
            self.cut()
            self.make(Shout(gabong=gabong), undoable=False)
        self._wait_for_name()

    def _wait_for_name(self) -> None:
        self.at("who", self.now + WHO_SECONDS, self._drop_shout, after_speech=True)

    def _drop_shout(self) -> None:
        if self.game.phase == "who":
            self.corrected()
            self.make(Shout(withdrawn=True), undoable=False)

    def _go_out(self, name: str, *, gabong: bool) -> None:
        if name == self.game.out and (self.game.gabong or not gabong):
            return self.ignore()  # the table says it again; "Sara er ute" takes no Gabong from her
        self.cut()
        return self.make(GoOut(name, gabong), undoable=not isinstance(self.just, GoOut))

    def _count(self, move: CountHand) -> None:
        self.cut()
        self.make(move)

    def _amend(self, points: int, *, add: bool) -> None:
        """Change the hand that was just read back, even if it was the round's last."""
        assert isinstance(self.just, CountHand)
        move = CountHand(self.just.name, points + self.just.points * add)
        self.cut()
        self.play({"do": "undo"})
        self._count(move)
