"""Questions about the game as it stands. Every game listens for them all, and says if it can't answer."""

from voice.dialog.common.part import CommonPart
from voice.dialog.history import G, H, M
from voice.dialog.output import IGNORED, Handled
from voice.language.intent import Expect, Intent

# Where two use as many of a line's words, the first is meant.
QUESTIONS = (
    "secret",
    "why_drinks",
    "may_play",
    "biggest_pile",
    "smallest_pile",
    "cards_in_pile",
    "hand_size",
    "cards_left",
    "count_so_far",
    "who_counts",
    "who_drinks",
    "who_won",
    "who_leads",
    "who_is_last",
    "points_of",
    "which_round",
    "how_far",  # the count if one is on, or else the game
    "last_move",
    "what_lies",
    "which_way",
    "who_deals",
    "who_follows",
    "who_plays",
)


class Answering(CommonPart[G, M, H]):
    HARMLESS = QUESTIONS

    def expects(self) -> list[Expect]:
        return [Expect(name, "rare", wake=True) for name in QUESTIONS]

    def respond(self, intent: Intent) -> Handled:
        name = intent.slots.get("name") or (intent.speaker if "oneself" in intent.slots else None)
        if name not in (None, *self.history.seats.seated):
            return IGNORED
        self.out.cut()
        if intent.name == "who_plays":
            return self.out.answer("players_are", names=self.history.seats.playing)
        answered = self._who_follows(name) if intent.name == "who_follows" else self.dialog.answer(intent, name)
        return answered or self.out.answer("cannot_answer")

    def _who_follows(self, name: str | None) -> Handled | None:
        """With no name, the one who asks is taken to be in turn."""
        table, playing = self.dialog.public(), self.history.seats.playing
        asked = name or table.get("turn")
        if asked not in playing:
            return None
        step = -1 if table.get("direction") == -1 else 1
        return self.out.answer("follows", name=asked, other=playing[(playing.index(str(asked)) + step) % len(playing)])
