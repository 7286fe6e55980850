"""`hagefyr count`: drinking rounds for a table that deals real cards."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING

from voice.dialog.game import GameDialog
from voice.dialog.hageleik import answers, lines, rare_events
from voice.dialog.hageleik.drinking import DrinkingRound
from voice.dialog.hageleik.results import COUNTING_THE_PILE_SECONDS
from voice.dialog.hageleik.rulebook import CountRulebook
from voice.dialog.hageleik.state import TableState
from voice.dialog.half_said import HalfSaid, with_answer
from voice.dialog.history import Change, History
from voice.dialog.output import IGNORED, TAKEN, TENTATIVE, Handled
from voice.dialog.part import Part
from voice.dialog.seating import Seating
from voice.dialog.setup import Setup
from voice.dialog.tools import Tools
from voice.dialog.wit import Wit
from voice.games.hageleik.drinking import Happened, Table
from voice.games.hageleik.house_rules import LONGEST_COUNT, LONGEST_UNASKED, MAX_CHAIN
from voice.games.hageleik.moves import Move, StartRound
from voice.language.intent import Expect, Intent

if TYPE_CHECKING:
    from voice.language.language import Language

HOUSE_RULES = (MAX_CHAIN,)


class StartingRounds(Part[Table, Move, Happened]):
    def __init__(self, tools: Tools, history: History[Table, Move, Happened]) -> None:
        super().__init__(tools, history)
        self._drinker = HalfSaid[Intent](tools, "drinker")  # "Ola må drikke", which lacks its count

    def moved(self, change: Change[Table, Move, Happened]) -> None:
        self.drop_half_said()

    def drop_half_said(self) -> None:
        self._drinker.drop()

    def expects(self) -> list[Expect]:
        if self.game.busy:  # if heard now, it is most likely the laptop's own "Ola drikk. Tel til åtte"
            return [Expect("start_round", spoken=False)]
        only: dict[str, Collection[object]] = {"name": self.game.seats.playing, "number": range(1, LONGEST_COUNT + 1)}
        answer = [Expect("pile_size", "due", only)] if self._drinker.what else []
        return [*answer, Expect("start_round", only=only), Expect("must_drink", "rare", only)]

    def respond(self, intent: Intent) -> Handled:
        if intent.name == "pile_size" and self._drinker.what:
            intent = with_answer(self._drinker.what, intent)
        name, to = intent.slots.get("name"), intent.slots.get("number")
        if name not in self.game.seats.playing:
            return IGNORED
        if intent.name == "must_drink" and to is None:
            self._drinker.ask(intent, COUNTING_THE_PILE_SECONDS, "ask_size", name=name)
            return TENTATIVE
        if type(to) is not int or not 1 <= to <= LONGEST_COUNT:
            return self.out.answer("count_too_long", limit=LONGEST_COUNT)
        move = StartRound(name, to)
        if intent.doubtful or (intent.source == "voice" and to > LONGEST_UNASKED):
            return self.questions.ask("ask_round", lambda: self._start(move), name=name, to=to)
        return self._start(move)

    def doubt(self, intent: Intent) -> Handled:
        return IGNORED if intent.name == "must_drink" else self.respond(intent)

    def unhinted(self) -> Collection[str]:
        return ("start_round",) if self.game.busy else ()

    def _start(self, move: StartRound) -> Handled:
        self.out.cut()
        self.history.make(move)
        return TAKEN


class CountDialog(GameDialog[Table, Move, Happened]):
    RESTS_WHEN_OVER = True

    def __init__(self, setup: Setup, language: Language) -> None:
        super().__init__(setup, language, CountRulebook(setup))
        tools, history = self.tools, self.history
        self._round = DrinkingRound(tools, history, self.prompt)
        self._in_a_pause = (Seating(tools, history),)
        wit = Wit(tools, history, setup, rare_events.at_any_table)
        self.parts = [wit, StartingRounds(tools, history), self._round, *self._in_a_pause]

    def parts_listening(self) -> Sequence[Part[Table, Move, Happened]]:
        return self._in_a_pause if self.paused or self.game.too_few else self.parts

    @property
    def over(self) -> bool:
        return not self.game.busy

    def public(self) -> TableState:
        phase = "over" if self.over else "drink"
        return self._round.state(phase, self.paused)

    def answer(self, question: Intent, name: str | None) -> Handled | None:
        return answers.of_the_count(self.tools.out, self.history, question, name)

    def begin(self) -> None:
        self.history.begin()
        if self.setup.drinker and self.setup.to:
            self.history.make(StartRound(self.setup.drinker, self.setup.to))
        else:
            self.prompt()

    def announce(self, change: Change[Table, Move, Happened]) -> None:
        lines.announce(self.tools.out, change.happened)
        if change.before.too_few and not (change.after.too_few or self.paused):
            self.prompt()

    def prompt(self) -> None:
        if self.game.too_few:
            self.say("too_few")
        elif self.over:
            self.say("name_a_drinker")
        else:
            self._round.prompt()

    def hint_values(self) -> Mapping[str, object]:
        first = self.game.seats.here_or_next(self.game.seats.order[0])
        return {**super().hint_values(), **lines.example_names(self.tools.out, self.game, first)}


create = CountDialog
