"""Questions about the rules."""

from voice.dialog.hageleik.rulebook import T
from voice.dialog.output import IGNORED, Handled
from voice.dialog.part import Part
from voice.games.hageleik.drinking import Happened
from voice.games.hageleik.moves import Move
from voice.language.intent import Expect, Intent


class RuleHelp(Part[T, Move, Happened]):
    def expects(self) -> list[Expect]:
        return [Expect("rule_help", "rare", wake=True)]

    def respond(self, intent: Intent) -> Handled:
        topic = intent.slots.get("topic")
        if topic not in self.out.language.values("topic"):
            return IGNORED
        self.out.cut()
        return self.out.answer(f"faq_{topic}")
