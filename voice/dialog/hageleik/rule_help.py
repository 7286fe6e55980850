"""Questions about the rules."""

from voice.dialog.hageleik.rulebook import T
from voice.dialog.history import History
from voice.dialog.output import IGNORED, Handled
from voice.dialog.part import Part
from voice.dialog.tools import Tools
from voice.games.hageleik.drinking import Happened
from voice.games.hageleik.moves import Move
from voice.language.intent import Expect, Intent


class RuleHelp(Part[T, Move, Happened]):
    """A reply that ends in `_<variant>` takes the place of the usual one."""

    def __init__(self, tools: Tools, history: History[T, Move, Happened], variant: str = "") -> None:
        super().__init__(tools, history)
        self._variant = variant

    def expects(self) -> list[Expect]:
        return [Expect("rule_help", "rare", wake=True)]

    def respond(self, intent: Intent) -> Handled:
        topic = intent.slots.get("topic")
        if topic not in self.out.language.values("topic"):
            return IGNORED
        self.out.cut()
        own = f"faq_{topic}_{self._variant}"
        return self.out.answer(own if self.out.language.has_reply(own) else f"faq_{topic}")
