"""Hageleik with the laptop as dealer: whose turn it is, likt, the advance call and gris."""

from __future__ import annotations

from typing import Any

from voice.dialog.hageleik.guessing import GuessingDialog
from voice.dialog.hageleik.seating import RULE_HELP
from voice.games.cards import RANKS
from voice.games.hageleik.game import Choosing, Game
from voice.games.hageleik.piles import DIRECTIONS, ROWS
from voice.language.intent import Expect, Intent

SLOW_CHOOSER_SECONDS = 20.0


class HageleikDialog(GuessingDialog):
    def begin(self) -> None:
        self.play({"do": "deal"})
        self.say("starts", name=self.table.turn)
        self._wait_for_chooser()

    def apply(self, move: dict[str, Any]) -> None:
        if move["do"] == "deal":
            self.table = Game.dealt(self.setup.players, self.setup.rules, self.setup.deck, self.shuffle)
            return
        before = self.table
        super().apply(move)
        if self.table.choosing and not before.choosing:
            self._wait_for_chooser()

    @property
    def over(self) -> bool:
        return self.table.over

    @property
    def phase(self) -> str:
        game = self.table
        if game.over:
            return "over"
        if self.paused or game.too_few:
            return "paused"
        return "choose" if game.choosing else "drink" if game.rounds else "guess"

    def expected(self) -> list[Expect]:
        return [*super().expected_in_play(), RULE_HELP] if self.over else super().expected()

    def expected_in_play(self) -> list[Expect]:
        game = self.table
        if game.choosing:
            free = {"name": [name for name in game.seats.playing if name != game.choosing.by]}
            both = [Expect("names", "due", free)] if game.choosing.need > 1 else []
            own = [*both, Expect("name", "due", free), *([Expect("no")] if game.choosing.picked else [])]
        else:
            own = super().expected_in_play()
        if self.phase == "guess" and game.rules["advance_call"] == "on" and not self.holding:
            own.append(Expect("advance"))
        if game.rules["gris"] == "on":
            own.append(Expect("gris", "rare", {"name": game.seats.playing}))
        return own

    def respond(self, intent: Intent) -> None:
        if self.table.choosing and intent.name in ("name", "names", "no"):
            self._choose(self.table.choosing, intent)
        elif intent.name == "advance":
            self._advance(intent)
        elif intent.name == "gris" and (name := self.named(intent)) in self.table.seats.playing:
            self.announce("sips", {"name": name, "sips": self.table.rules["sips"]})
        else:
            super().respond(intent)

    def undo(self) -> None:
        if self.table.choosing and self.table.choosing.picked:
            self._pick([])
        elif self.table.advance and not self.table.advance.place and not self.deciding:
            self.move("withdraw")
        else:
            super().undo()

    def announce(self, what: str, details: dict[str, Any]) -> None:
        if what in ("won", "lost"):
            self.cue("dealt", **details["place"]._asdict(), card=str(details["card"]), won=what == "won")
        if what == "sips" and details["sips"] == 1:
            self.say("one_sip", **details)
            self.cue(what, **details)
        elif what == "hageluking" and details["number"] == ROWS - 1:
            self.say("last_hageluking")
            self.cue(what, **details)
        else:
            super().announce(what, details)

    def turn_moved(self, before: Game) -> bool:
        game = self.table
        return (
            not game.busy
            and not game.over
            and (before.busy or before.last is not game.last or before.turn != game.turn)
        )

    def prompt_in_play(self) -> None:
        game = self.table
        if game.over:
            self.say("game_over")
        elif game.choosing:
            self.say(f"choose_{game.choosing.kind}_again", name=game.choosing.by)
        elif game.rounds:
            self.prompt_round()
        else:
            self.say("next", name=game.turn)
            self._wait_for_chooser()

    def public(self) -> dict[str, Any]:
        game = self.table
        last, choosing, advance = game.last, game.choosing, game.advance
        return {
            "phase": self.phase,
            "turn": game.turn,
            "deck": len(game.deck),
            "grid": [[{"top": str(pile[-1]), "size": len(pile)} for pile in row] for row in game.grid],
            **super().public(),
            "hagelukingar": game.hagelukingar,
            "last": last
            and {"player": last.player, "direction": last.direction, **last.place._asdict()}
            | {"on": str(last.on), "card": str(last.card), "won": last.won},
            "choosing": choosing
            and {"by": choosing.by, "kind": choosing.kind, "picked": list(choosing.picked), "need": choosing.need},
            "advance": advance and {"player": advance.player, "direction": advance.direction},
        }

    def likely_lines(self) -> list[str]:
        reply = self.language.reply
        ranks = [reply(outcome, rank=rank) for outcome in ("won", "lost") for rank in RANKS]
        return [*(reply("next", name=name) for name in self.seats), *ranks]

    def hints(self) -> list[dict[str, str]]:
        return [hint for hint in super().hints() if not (hint["intent"] == "advance" and self.table.advance)]

    def hint_subject(self) -> str:
        return self.table.choosing.by if self.table.choosing else self.table.turn

    def _wait_for_chooser(self) -> None:
        game = self.table

        def remind() -> None:
            unchanged = (self.table.last, self.table.turn, self.table.busy) == (game.last, game.turn, game.busy)
            if unchanged and self.phase in ("guess", "choose") and not self.deciding:
                self.say("slow", name=self.hint_subject())

        self.at("slow", self.now + SLOW_CHOOSER_SECONDS, remind, after_speech=True)

    def _advance(self, intent: Intent) -> None:
        caller = self.table.seats.after(self.table.turn)
        if intent.slots.get("direction") not in DIRECTIONS:
            self.ignore()
        elif intent.speaker not in (None, caller):
            self.say("only_next_calls", name=caller)
        else:
            self.play({"do": "advance", "direction": intent.slots["direction"]})

    def _choose(self, choosing: Choosing, intent: Intent) -> None:
        if intent.speaker not in (None, choosing.by):
            return self.prompt()
        if intent.name == "no":
            self.corrected()
            return self._pick([])
        named = intent.every("name")
        picked = named if len(named) > 1 else [*choosing.picked, *named]
        free = [name for name in self.table.seats.playing if name != choosing.by]
        if not named or any(name not in free or picked.count(name) > 1 for name in picked):
            return self.prompt()
        return self._pick(picked[: choosing.need])

    def _pick(self, names: list[str]) -> None:
        self.move("choose", names=names)
        if self.table.choosing and self.table.choosing.picked:
            self.say("and_who", name=names[0])
        elif not names:
            self.prompt()
