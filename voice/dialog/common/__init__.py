"""The parts that every game has. To give all games a new one, write a `CommonPart` in a file here and list it."""

from typing import Any

from voice.dialog.common.leaving import Leaving
from voice.dialog.common.part import CommonPart
from voice.dialog.common.pausing import Pausing
from voice.dialog.common.reminding import Reminding

# Where two listen for the same words, the first gets them. `GameDialog` adds `Undoing` and `Reseating` in front.
COMMON_PARTS: tuple[type[CommonPart[Any, Any, Any]], ...] = (
    Pausing,
    Reminding,
    Leaving,
)
