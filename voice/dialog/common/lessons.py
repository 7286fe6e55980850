"""Teaching a game: the goal and a turn, on request or when the table accepts the offer. `tips.py` tells the rest."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from typing import TypedDict

from voice.dialog.common.part import AnyGame, CommonPart
from voice.dialog.common.rule_help import gabong_rules
from voice.dialog.history import G, H, M
from voice.dialog.output import IGNORED, TAKEN, Handled
from voice.language.intent import Expect, Intent

LESSON_SECONDS = 23.0  # no lesson takes longer to say, as a test checks; the picture and the timers wait so long
OFFER_SECONDS = 25.0  # enough to hear the game's opening and answer; a later "ja" is the table's own talk

_REQUESTS = ("lesson", "lay_out", "special_cards", "no_lesson")
_ASIDES = ("touch", "wake", "repeat")  # these don't mean that the table has begun to play

# A reply a line, so that the voice begins at once.
_LINES = {
    ("hageleik", "dealt"): ("hageleik_goal", "hageleik_turn", "hageleik_loss", "hageleik_empty"),
    ("hageleik", "real"): ("hageleik_layout", "hageleik_turn_real", "hageleik_loss", "hageleik_tell"),
    ("gabong", "dealt"): ("gabong_goal", "gabong_hands", "gabong_turn", "gabong_sum"),
    ("gabong", "real"): ("gabong_layout", "gabong_turn_real", "gabong_sum", "gabong_tell"),
    ("count", "real"): ("count_start", "count_empty"),
}
_SPECIAL_CARDS = ("tip_two", "tip_three", "tip_eight", "tip_king", "tip_run")


def has_lesson(game: str) -> bool:
    return any(game == taught for taught, _ in _LINES)


class Lesson(TypedDict):
    """In `state`: the picture to show."""

    game: str
    cards: str


class Lessons(CommonPart[G, M, H]):
    """A lesson holds back what would happen by itself, but never a command: the table can cut it short by playing."""

    HARMLESS = _REQUESTS

    def __init__(self, dialog: AnyGame[G, M, H]) -> None:
        super().__init__(dialog)
        self.shown: Lesson | None = None
        self.is_offered = False

    def expects(self) -> list[Expect]:
        answers = [Expect(name, "due") for name in ("yes", "no")] if self.is_offered else []
        return answers + [Expect(name, "rare", wake=True) for name in _REQUESTS]

    def unhinted(self) -> Collection[str]:
        is_useful = has_lesson(self.dialog.setup.game) and not (self.history.latest or self.shown)
        return () if is_useful else ("lesson",)

    def doubt(self, intent: Intent) -> Handled | None:
        return None if intent.name in _REQUESTS else self.respond(intent)

    def respond(self, intent: Intent) -> Handled:
        game, cards = intent.slots.get("game", self.dialog.setup.game), intent.slots.get("cards")
        if game not in (self.dialog.setup.game, *self.out.language.values("game")):
            return IGNORED
        if cards not in (None, "real", "dealt"):
            return IGNORED
        if not has_lesson(game) and intent.name != "no_lesson":
            return self.out.answer("not_now")
        self._withdraw_offer()
        self.end()
        self.out.cut()
        match intent.name:
            case "lesson" | "yes":
                self.give(game, cards)
            case "lay_out":
                self.out.say("lay_out_gabong" if game == "gabong" else "lay_out_hageleik")
            case "special_cards":
                self._tell_special_cards()
            case "no_lesson":
                self.tools.learning.games.clear()
                self.out.say("noted")
            case _:
                self.dialog.remind()
        return TAKEN

    def offer(self) -> None:
        """It is no `Question`, which would cover the table and take the "nei" that cancels a first move."""
        self.tools.learning.offered.add(self.dialog.setup.game)
        self.is_offered = True
        self.out.say("offer_lesson")
        self.timers.after("offer", OFFER_SECONDS, self._withdraw_offer)

    def give(self, game: str, cards: str | None = None) -> None:
        """With `cards` None, it is taught with the cards that the table last used in that game."""
        setup, learning = self.dialog.setup, self.tools.learning
        cards = "real" if game == "count" else cards or replace(setup, game=game).card_mode
        learning.games.add(game)
        learning.offered.add(game)
        for key in _LINES[game, cards]:
            self.out.say(f"lesson_{key}")
        if game == "gabong":
            self.out.say(f"how_won_{gabong_rules(self.dialog).scoring}")
        if game == setup.game and not self.dialog.over:
            if not self.dialog.paused:
                self.out.say("lesson_over")
            self.dialog.remind()
        self.shown = {"game": game, "cards": cards}
        self.timers.hold(LESSON_SECONDS)
        self.timers.after("lesson", LESSON_SECONDS, self._run_out)

    def end(self) -> None:
        if self.shown:
            self.shown = None
            self.timers.cancel("lesson")
            self.timers.release()

    def skip(self) -> None:
        """The table has seen enough of the picture."""
        if self.shown:
            self.end()
            self.out.cut()
            self.dialog.remind()

    def make_way(self, intent: Intent, had_effect: bool) -> None:
        """Another part has taken a command, so the table has moved on."""
        if intent.name in _ASIDES:
            return
        self._withdraw_offer()
        if self.shown and had_effect:
            self.end()
            self.out.cut()

    def drop_half_said(self) -> None:
        self._withdraw_offer()
        self.end()

    def _withdraw_offer(self) -> None:
        self.is_offered = False
        self.timers.cancel("offer")

    def _run_out(self) -> None:
        """The laptop never sees a real card come up, so it tells of the special ones while the table deals."""
        is_dealing = self.shown == {"game": "gabong", "cards": "real"} and self.dialog.setup.is_of("gabong", "real")
        self.end()
        if is_dealing and not self.tools.learning.told.issuperset(_SPECIAL_CARDS):
            self._tell_special_cards()

    def _tell_special_cards(self) -> None:
        self.tools.learning.told.update(_SPECIAL_CARDS)
        for key in _SPECIAL_CARDS:
            self.out.say(key)
        if gabong_rules(self.dialog).eight_stops_two:
            self.out.say("tip_eight_stops_two")
