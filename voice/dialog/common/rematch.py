"""A rematch: the same game and people again, with the next player first. The party starts it."""

from voice.dialog.common.part import CommonPart
from voice.dialog.history import G, H, M
from voice.dialog.output import TAKEN, Handled
from voice.language.intent import Expect, Intent


class Rematch(CommonPart[G, M, H]):
    def expects(self) -> list[Expect]:
        if self.dialog.RESTS_WHEN_OVER:  # it has no end, and no first player
            return []
        if self.dialog.over:
            return [Expect("rematch", "rare"), Expect("play_again", "rare")]
        return [Expect("rematch", "rare", wake=True)]  # in mid-match, "ein runde til" means the next round

    def unhinted(self) -> tuple[str, ...]:
        return () if self.dialog.over else ("rematch",)

    def respond(self, intent: Intent) -> Handled:
        if not self.dialog.over:
            return self.questions.ask("ask_new_game", self._start, drastic=True, game=self.dialog.setup.game)
        self._start()
        return TAKEN

    def _start(self) -> None:
        self.out.request("rematch")
