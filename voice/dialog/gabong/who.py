"""The question "Kven?", after a shout that may have come from anybody. Real and dealt cards share it."""

from collections.abc import Collection

from voice.dialog.output import Output
from voice.dialog.questions import Asking
from voice.language.intent import Expect

WHO_SECONDS = 8.0  # the question is dropped after this, so that a name in the talk ends no round


def answers(names: Collection[str]) -> list[Expect]:
    nobody = [Expect("no", "rare"), Expect("nobody", "rare")]
    return [Expect("name", "due", {"name": names}), Expect("me", spoken=False), *nobody]


def shown(out: Output, claim: str, names: Collection[str]) -> Asking:
    """The laptop only says "Kven?", but the screen has room for what it is about."""
    return {"kind": f"who_{claim}", "names": list(names), "text": out.text(f"who_{claim}")}
