"""The parts that every game has. To give all games a new one, write a `CommonPart` in a file here and list it."""

from typing import Any

from voice.dialog.common.adjusting import Adjusting
from voice.dialog.common.answering import Answering
from voice.dialog.common.house_rules import HouseRules
from voice.dialog.common.leaving import Leaving
from voice.dialog.common.part import CommonPart
from voice.dialog.common.pausing import Pausing
from voice.dialog.common.rematch import Rematch
from voice.dialog.common.reminding import Reminding
from voice.dialog.common.rule_help import RuleHelp

# Where two listen for the same words, the first gets them. `GameDialog` adds `Undoing` and `Reseating` in front.
COMMON_PARTS: tuple[type[CommonPart[Any, Any, Any]], ...] = (
    Pausing,
    Rematch,
    Reminding,
    Leaving,
    Adjusting,
    HouseRules,
    Answering,
    RuleHelp,
)
