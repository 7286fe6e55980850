"""The recap of a finished game, said as it ends and on request. Each game finds its own highlights."""

from voice.dialog.common.part import AnyGame, CommonPart
from voice.dialog.history import Change, G, H, M
from voice.dialog.output import TAKEN, Handled
from voice.language.intent import Expect, Intent


class Recapping(CommonPart[G, M, H]):
    HARMLESS = ("recap",)

    def __init__(self, dialog: AnyGame[G, M, H]) -> None:
        super().__init__(dialog)
        self._is_over = self._has_just_ended = False

    def moved(self, change: Change[G, M, H]) -> None:
        self._has_just_ended = self.dialog.over and not self._is_over
        self._is_over = self.dialog.over

    def remark(self, change: Change[G, M, H]) -> None:
        if self._has_just_ended:
            self.tell()

    def tell(self) -> None:
        """With less talk, the recap is only shown, unless the table asks for it."""
        if not self.out.less_talk:
            self._say_highlights()

    def expects(self) -> list[Expect]:
        return [Expect("recap", "rare", wake=True)] if self.dialog.over and not self.dialog.RESTS_WHEN_OVER else []

    def respond(self, intent: Intent) -> Handled:
        self.out.cut()
        self.dialog.prompt()  # how the game ended, and then `tell`
        if self.out.less_talk:
            self._say_highlights()
        return TAKEN

    def _say_highlights(self) -> None:
        for highlight in self.dialog.recap():
            self.out.say(f"recap_{highlight['kind']}", **highlight)
