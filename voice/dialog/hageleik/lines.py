"""What the laptop says of what has happened, and the names in its examples."""

from collections.abc import Iterable

from voice.dialog.hageleik.rulebook import T
from voice.dialog.history import Step
from voice.dialog.output import Output
from voice.games.hageleik.drinking import Happened, Table
from voice.games.hageleik.moves import Move
from voice.games.hageleik.piles import ROWS, Place

_CUED = ("hageluking", "sips", "game_over")


def announce(out: Output, happened: Iterable[Happened]) -> None:
    for what, details in happened:
        out.say(_reply_for(what, details), **details)
        if what in _CUED:
            out.cue(what, **details)
        elif isinstance(place := details.get("place"), Place):
            out.cue("dealt", **place._asdict(), card=str(details["card"]), won=what == "won")


def _reply_for(what: str, details: dict[str, object]) -> str:
    if what == "sips" and details["sips"] == 1:
        return "one_sip"
    return "last_hageluking" if what == "hageluking" and details["number"] == ROWS - 1 else what


def say_turn(out: Output, name: str, undone: Step[T, Move] | None) -> None:
    """The bare name is enough, except after an undo, whose reply often ends in a name too."""
    if undone is None:
        out.say("next", name=name)
    else:
        out.say("tries_again" if undone.key == "guess" and undone.values["name"] == name else "turn", name=name)


def example_names(out: Output, table: Table, first: str) -> dict[str, str]:
    """For the hints: a player, and the two after them who aren't drinking."""
    other, third = (table.seats.after(first, table.drinkers, steps) for steps in (1, 2))
    examples = {"name": first, "other": other, "third": third}
    return {field: out.language.roster.shortest(name) for field, name in examples.items()}
