"""Leaving a game: for a new one, another one or an earlier one, or to quit. The party does the leaving."""

from voice.dialog.common.part import CommonPart
from voice.dialog.history import G, H, M
from voice.dialog.output import IGNORED, TAKEN, Handled
from voice.dialog.tools import Tools
from voice.language.intent import Expect, Intent

_INTENTS = ("new_game", "switch_game", "previous_game", "reopen_game", "quit")


def ask_to_close(tools: Tools) -> None:
    """Ask whether to close the program."""

    def close() -> None:
        tools.out.say("goodbye")
        tools.out.request("quit")

    tools.questions.ask("ask_quit" if tools.senses.saves else "ask_quit_unsaved", close, drastic=True)


class Leaving(CommonPart[G, M, H]):
    HARMLESS = _INTENTS  # each asks a question of its own before a game is left

    def expects(self) -> list[Expect]:
        return [Expect(name, "rare", wake=True) for name in _INTENTS]

    def respond(self, intent: Intent) -> Handled:
        if intent.name == "quit":
            self.dialog.ask_to_quit()
            return TAKEN
        if intent.name == "reopen_game":
            return self._leave_for("reopen_game", intent, "ask_reopen_game")
        if intent.name == "previous_game":
            return self._leave_for("previous_game", intent, "ask_previous_game")
        return self._another_game(intent)

    def _another_game(self, intent: Intent) -> Handled:
        setup, language = self.dialog.setup, self.out.language
        the_other = "hageleik" if setup.game == "gabong" else "gabong"
        game = intent.slots.get("game", setup.game if intent.name == "new_game" else the_other)
        cards = intent.slots.get("cards")  # None: as the table last had them in that game
        if game not in language.values("game") or cards not in (None, *language.values("card_mode")):
            return IGNORED
        is_this_game = setup.is_of(game, cards)
        if intent.name == "switch_game" and is_this_game and not self.dialog.over:
            self.out.request("switch_game", game=game, cards=cards)  # no move is left behind, so nothing is asked
            return TAKEN
        if intent.name == "new_game" or is_this_game:
            question = "ask_new_game" if game == setup.game else "ask_switch_game"
            return self._leave_for("new_game", intent, question, game=game, cards=cards)
        return self._leave_for("switch_game", intent, "ask_switch_game", game=game, cards=cards)

    def _leave_for(self, request: str, intent: Intent, question: str, **which: object) -> Handled:
        """A shout may be misheard and a tap may slip, so those are asked about while the game is on."""

        def leave() -> None:
            self.out.request(request, **which)

        if self.dialog.over or intent.source == "typed":
            leave()
            return TAKEN
        return self.questions.ask(question, leave, drastic=True, game=which.get("game"))
