"""Coming and going, swapping seats and putting a name right, in every game."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from typing import TypedDict, cast

from voice.dialog.history import G, H, History, M
from voice.dialog.output import IGNORED, TAKEN, Handled
from voice.dialog.part import Part
from voice.dialog.tools import Tools
from voice.games.moves import Refused
from voice.games.seats import MAX_PLAYERS, MIN_PLAYERS, Back, Join, Leave, Remove, Rename, SeatMove, Seats, Swap
from voice.language import names
from voice.language.intent import Expect, Intent


class SeatState(TypedDict):
    name: str
    away: bool


def seat_states(seats: Seats) -> list[SeatState]:
    return [{"name": name, "away": name in seats.away} for name in seats.seated]


class Seating(Part[G, M, H]):
    """For a game whose moves include `SeatMove`. The microphone needs the wake word unless `listens` says so.

    With `keeps_enough`, nobody may leave if the game could not go on. Otherwise it waits for them.
    """

    def __init__(
        self,
        tools: Tools,
        history: History[G, M, H],
        listens: Callable[[], bool] = lambda: True,
        keeps_enough: bool = False,
    ) -> None:
        super().__init__(tools, history)
        self._keeps_enough = keeps_enough
        self._listens = listens

    def expects(self) -> list[Expect]:
        seats, is_stuck = self.history.seats_with_arrivals, self._is_stuck
        coming_and_going = [
            *([Expect("back", "due" if is_stuck else "rare", {"name": seats.resting})] if seats.resting else []),
            Expect("leave", "rare", {"name": seats.playing}),
            Expect("join", "rare"),
        ]
        if not (is_stuck or self._listens()):  # a keyboard needs no wake word, since it doesn't chatter
            woken = [replace(each, wake=True) for each in coming_and_going]
            coming_and_going = [*woken, *(replace(each, spoken=False) for each in coming_and_going)]
        return [
            *([Expect("unpause", "rare")] if is_stuck else []),  # "hald fram" is answered: too few
            *coming_and_going,
            Expect("swap_seats", "rare", wake=True),
            Expect("rename", "rare", spoken=False),  # a spelling can't be heard
            Expect("remove", "rare", wake=True, spotted=False),
            Expect("remove", "rare", spoken=False),
        ]

    @property
    def _is_stuck(self) -> bool:
        return self.history.lacks_players

    def respond(self, intent: Intent) -> Handled:
        seats, name = self.history.seats_with_arrivals, intent.slots.get("name")
        if intent.name == "unpause":
            return self.out.answer("too_few")
        if intent.name == "join":
            return self._join(intent, after=name if name in seats.seated else None)
        if intent.name == "swap_seats":
            return self._swap(intent)
        if name not in seats.seated:
            return IGNORED
        match intent.name:
            case "leave":
                return self.out.answer("already_away", name=name) if name in seats.away else self._make(Leave(name))
            case "back":
                return self._make(Back(name)) if name in seats.away else self.out.answer("name_taken", name=name)
            case "rename":
                return self._rename(name, _new_name(intent))
        return self._make(Remove(name)) if len(seats.seated) > MIN_PLAYERS else self.out.answer("too_few")

    def hint_values(self) -> Mapping[str, object]:
        resting = self.history.seats_with_arrivals.resting
        return {"away": self.out.language.roster.shortest(resting[0]) if resting else ""}

    def unhinted(self) -> Collection[str]:
        return ("pause", "unpause") if self._is_stuck else ()

    def _swap(self, intent: Intent) -> Handled:
        named = intent.every("name")
        if len(named) == 1 and intent.speaker:  # "Ola: eg byter plass med Nils"
            named = [intent.speaker, *named]
        seated = self.history.seats_with_arrivals.seated
        if len(named) == 2 and named[0] != named[1] and all(name in seated for name in named):
            return self._make(Swap(*named))
        return self.out.answer("swap_whom", name=seated[0], other=seated[-1])

    def _make(self, move: SeatMove) -> Handled:
        is_leaving = isinstance(move, Leave | Remove)
        if self._keeps_enough and is_leaving and self.history.rules.lacks_players(self.history.check(cast(M, move))):
            raise Refused("too_few")
        self.history.make(cast(M, move))
        return TAKEN

    def _join(self, intent: Intent, after: str | None) -> Handled:
        seats, name = self.history.seats_with_arrivals, _new_name(intent)
        if intent.source == "voice":
            name = self.out.language.guest(name)
        if known := next((each for each in seats.order if each in seats.away and names.same_name(each, name)), None):
            if known in seats.removed:  # that seat is gone, so they get a newcomer's
                return self._make(Join(known, after or seats.seated[-1]))
            return self._make(Back(known) if after in (None, known) else Join(known, after))
        if refusal := names.refusal(name, seats.order):
            return self.out.answer(refusal, name=name)
        if len(seats.seated) >= MAX_PLAYERS:
            return self.out.answer("table_full", limit=MAX_PLAYERS)
        move = Join(name, after)
        # Any word can be typed as a name ("pizza blir med"), and a heard one may be only the nearest in a list.
        is_typed_name = intent.source == "typed" and self.out.language.looks_like_a_name(name)
        if after or intent.woken or is_typed_name or intent.source not in ("typed", "voice"):
            return self._make(move)
        self.history.check(cast(M, move))
        return self.questions.ask("ask_join", lambda: self._make(move), name=name)

    def _rename(self, name: str, new: str) -> Handled:
        others = [each for each in self.history.seats_with_arrivals.order if each != name]
        if any(names.same_name(new, each) for each in self.history.seats.removed):  # earlier steps still use that name
            return self.out.answer("name_was_removed", name=new)
        if refusal := names.refusal(new, others):
            return self.out.answer(refusal, name=new)
        return IGNORED if new == name else self._make(Rename(name, new))


def _new_name(intent: Intent) -> str:
    new = intent.slots.get("new")
    return names.tidy(new) if isinstance(new, str) else ""
