"""From half a move to a dealt card: holding it, asking about it, echoing it and cancelling it."""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from voice.dialog.counting import LONGEST_SKIP
from voice.dialog.hageleik import naming
from voice.dialog.hageleik.drinking import DrinkingRound
from voice.dialog.hageleik.state import PendingState
from voice.dialog.half_said import HalfSaid
from voice.dialog.history import Change, History, Unfinished
from voice.dialog.last_command import LastCommand
from voice.dialog.output import IGNORED, TAKEN, TENTATIVE, Handled
from voice.dialog.part import Part
from voice.dialog.questions import QUESTION_SECONDS
from voice.dialog.tools import Tools
from voice.games.cards import ACE, JACK, RANKS, Card
from voice.games.hageleik import piles
from voice.games.hageleik.drinking import Happened
from voice.games.hageleik.game import Game
from voice.games.hageleik.moves import MakeGuess, Move
from voice.games.hageleik.piles import DIRECTIONS, Named, Place
from voice.language.intent import Expect, Intent, Source

CANCEL_SECONDS = 1.3  # from the end of a spoken move until it is played
HALF_MOVE_SECONDS = 6.0  # if it were longer, a word from the talk would often complete a move
WHICH_PILE_SECONDS = 15.0
UNSPOKEN_HALF_MOVE_SECONDS = 30.0  # a key or a tap is deliberate, so its half is kept longer
CORRECTION_SECONDS = 3.0  # after "nei", a pile alone keeps the direction: "ned på dama … nei … kongen"
LATE_ECHO_SECONDS = 2.0  # the room, or an impatient player, may repeat a move after its card has turned
LATE_CORRECTION_SECONDS = 5.0  # after a card has turned, "nei, opp på fem" may still be about that card

MOVE_INTENTS = ("guess", "direction", "pile", "suit", "correction")


@dataclass(frozen=True)
class _Pending:
    """A move whose card has not been turned."""

    direction: str | None = None
    places: tuple[Place, ...] = ()  # several while the table is asked which
    doubtful: bool = False
    held: bool = False  # whole and echoed: it is dealt in a moment, unless somebody says no


class Guessing(Part[Game, Move, Happened]):
    def __init__(self, tools: Tools, history: History[Game, Move, Happened], round_: DrinkingRound[Game]) -> None:
        super().__init__(tools, history)
        self._round = round_
        self._half_said = HalfSaid[_Pending](tools, "pending")
        self._pending_since: object = None  # the history's latest step at the time that the move was begun
        self._last_move = LastCommand[tuple[str, int]]()  # its direction, and the rank of the card that it covered
        self._source: Source = "typed"  # of the last whole move, dealt or not
        self._moved_at = -math.inf
        self._cancelled: tuple[str | None, float] = (None, -math.inf)  # the last cancelled move's direction, and when

    @property
    def _pending(self) -> _Pending | None:
        return self._half_said.what

    @property
    def deciding(self) -> bool:
        return self._pending is not None

    @property
    def holding(self) -> bool:
        return self._pending is not None and self._pending.held

    @property
    def shown(self) -> PendingState | None:
        pending = self._pending
        if pending is None:
            return None
        row, column = pending.places[0] if len(pending.places) == 1 else (None, None)
        places = [list(place) for place in pending.places]
        return {"direction": pending.direction, "row": row, "column": column, "dealing": pending.held, "piles": places}

    @property
    def missing_half(self) -> str | None:
        """The intent that would complete the move."""
        pending = self._pending
        if pending is None:
            return None
        return {0: "pile", 1: None}.get(len(pending.places), "suit") if pending.direction else "direction"

    def moved(self, change: Change[Game, Move, Happened]) -> None:
        before, after = change.before, change.after
        if change.move and not self.tools.journal.replaying:
            self._moved_at = self.timers.now
        self._cancelled = (None, -math.inf)
        if (after.turn, after.grid) != (before.turn, before.grid) or after.busy or after.too_few:
            self.drop_half_said()

    def hint_values(self) -> Mapping[str, object]:
        top = self.game.top(self._pending.places[0] if self._pending and self._pending.places else Place(1, 1))
        return {"rank": top.rank, "suit": top.suit, "direction": "down" if top.rank > len(RANKS) / 2 else "up"}

    def unhinted(self) -> Collection[str]:
        """Of the ways to make a move, only the half that is missing."""
        wanted = self.missing_half if self._pending or self.game.rounds else "guess"
        return [intent for intent in MOVE_INTENTS if intent != wanted]

    # The move that waits

    def drop_half_said(self) -> None:
        self._half_said.drop()

    def deal_held(self) -> None:
        """Turn the card of an echoed move now, if there is one."""
        if self._pending and self._pending.held:
            self._deal(self._pending)

    def unfinished(self) -> Unfinished | None:
        """A move whose card has not been turned, unless a step has been made since it was begun."""
        pending = self._pending
        if pending is None or self._pending_since is not self.history.latest:
            return None
        return Unfinished(self._name_of(pending), self._withdraw, lambda: self._put_back(pending))

    def _name_of(self, pending: _Pending) -> str:
        words = self.out.language.word
        direction = [words("direction", pending.direction)] if pending.direction else []
        card = [words("card", self.game.top(pending.places[0]))] if len(pending.places) == 1 else []
        said = ", ".join(direction + card)
        return self.out.text("step_pending" if said else "step_pile", words=said)

    def _withdraw(self) -> None:
        """Drop the move, and any question about it."""
        self._half_said.drop()
        self.questions.drop()

    def _put_back(self, pending: _Pending) -> None:
        self.out.say("redone_pending")
        self._go_on(replace(pending, held=False), Intent("guess"), dealer_chose=False)

    # Intents

    def is_late_correction(self, intent: Intent) -> bool:
        """Whether a spoken move may be meant in place of the one just dealt, and not as the next player's."""
        return (
            intent.source == "voice"
            and intent.name in MOVE_INTENTS
            and self._pending is None
            and intent.start < self._moved_at + LATE_CORRECTION_SECONDS
            and self.out.language.opens_as_a_correction(intent.text)
        )

    def expects(self) -> list[Expect]:
        game, pending, grid = self.game, self._pending, self.game.grid
        if game.rounds and (game.deck or len(grid) > 1) and not game.advance:  # the next move ends a count
            return [naming.on_the_table("guess", grid, "rare")]
        if game.busy or game.over:
            return []
        own = [naming.on_the_table("guess", grid), naming.not_on_the_table("guess", grid)]
        if pending:
            # A pile alone is often a word from the talk, and must not make more of the talk a move.
            correction = naming.on_the_table("correction", grid, any_rank=True)
            own += [Expect("no"), replace(correction, spoken=bool(pending.direction))]
        if self.holding:  # a quick table starts counting before the card has turned
            return own + [Expect("count", "rare", number=number) for number in range(1, LONGEST_SKIP + 1)]
        own.append(Expect("direction", "due" if self.missing_half == "direction" else "usual"))
        if self.missing_half in ("pile", "suit"):
            own += [naming.on_the_table("pile", grid), naming.not_on_the_table("pile", grid)]
        else:
            own.append(naming.on_the_table("pile", grid, "rare"))
        if pending and len(pending.places) > 1:
            own.append(Expect("suit", "due", {"suit": {game.top(place).suit for place in pending.places}}))
        return own

    def respond(self, intent: Intent) -> Handled:
        if intent.name == "no":
            return self._cancel()
        if intent.name == "count":
            self.deal_held()
            return self._round.respond(intent)
        return self._move_in_a_count(intent) if self.game.rounds else self._take(intent)

    def doubt(self, intent: Intent) -> Handled | None:
        if intent.name == "count":
            return IGNORED
        return None if self.game.rounds else self.respond(intent)  # a doubtful move is asked about once it is whole

    def _cancel(self) -> Handled:
        self._cancelled = (self._pending.direction if self._pending else None, self.timers.now)
        self._withdraw()
        self.out.cut()
        self.out.corrected()
        return self.out.answer("cancelled")

    def _move_in_a_count(self, intent: Intent) -> Handled:
        direction, named = intent.slots.get("direction"), naming.named_pile(intent)
        if direction not in DIRECTIONS or named is None or intent.speaker not in (None, self.game.turn):
            return IGNORED
        if self._echoes_last_move(intent, named) or not piles.fitting(self.game.grid, named):
            return IGNORED
        return self._round.end_for(lambda: self._take(replace(intent, end=self.timers.now)))

    def _take(self, intent: Intent) -> Handled:
        direction, named = intent.slots.get("direction"), naming.named_pile(intent)
        if direction not in (None, *DIRECTIONS) or (direction is None and named is None):
            return IGNORED
        if intent.speaker not in (None, self.game.turn):
            return self.out.answer("not_your_turn", name=self.game.turn)
        if intent.source == "voice" and named and not self._is_meant(intent, named):
            return IGNORED
        if intent.name == "correction":
            self.out.corrected()
        earlier = _Pending() if self._pending is None or (direction and named) else self._pending
        if (
            self._pending is None
            and intent.source == "voice"
            and intent.start < self._cancelled[1] + CORRECTION_SECONDS
        ):
            earlier = _Pending(self._cancelled[0])
        if intent.name == "correction" and named and named == Named(suit=named.suit) != Named() and earlier.places:
            named = Named(self.game.top(earlier.places[0]).rank, named.suit)  # "nei, ruter"
        pending = _Pending(direction or earlier.direction, earlier.places, intent.doubtful or earlier.doubtful)
        if named is None:
            return self._go_on(pending, intent, dealer_chose=False)
        fitting = piles.fitting(self.game.grid, named)
        if intent.name == "suit":
            fitting = [place for place in fitting if place in pending.places]
        if not fitting:
            return self._no_such_pile(intent, named) if pending.direction and not intent.doubtful else IGNORED
        places = self._narrowed(fitting, named)
        return self._go_on(replace(pending, places=places), intent, dealer_chose=len(places) < len(fitting))

    def _narrowed(self, fitting: list[Place], named: Named) -> tuple[Place, ...]:
        rule = "biggest" if named == Named() else self.game.rules["ambiguous_pile"]
        if rule == "ask":
            return tuple(fitting)
        return (piles.dealers_choice(self.game.grid, fitting, smallest=rule == "smallest"),)

    def _is_meant(self, shout: Intent, named: Named) -> bool:
        """Whether a spoken pile is meant, and no echo of the last move. A new move lets a held one be dealt first."""
        direction, pending = shout.slots.get("direction"), self._pending
        if direction is None:
            # Just after a move, a bare number is a count running over or the table repeating the card.
            is_number = named == Named(named.rank) and named.rank in range(ACE + 1, JACK)
            return not (is_number and pending is None and shout.start < self._moved_at + LATE_ECHO_SECONDS)
        if shout.name != "guess":
            return True
        places = piles.fitting(self.game.grid, named)
        if pending is None or not pending.held:
            return (bool(places) and self._source != "tap") or not self._echoes_last_move(shout, named)
        if shout.doubtful:
            return False
        if pending.places[0] in places and named != Named():
            return direction != pending.direction  # a change of mind, if not the same again
        self.deal_held()
        return not (self.game.busy or self.game.over)

    def _echoes_last_move(self, intent: Intent, named: Named) -> bool:
        if intent.source != "voice":
            return False
        said = (intent.slots.get("direction"), named.rank)
        is_repeat = self._last_move.is_repeated_by(intent, LATE_ECHO_SECONDS, lambda move: move == said)
        return is_repeat or self._last_move.was_tapped_during(intent)

    def _no_such_pile(self, intent: Intent, named: Named) -> Handled:
        if self.holding or intent.name in ("guess", "correction"):
            self._withdraw()
        self.out.cut()
        if named.rank is None or named.row is not None:
            return self.out.answer("no_such_pile")
        if named.suit is not None:
            return self.out.answer("no_such_card", card=Card(named.rank, named.suit))
        return self.out.answer("no_ace" if named.rank == ACE else "no_such_rank", rank=named.rank)

    def _go_on(self, pending: _Pending, intent: Intent, dealer_chose: bool) -> Handled:
        self._withdraw()
        self._pending_since = self.history.latest
        if pending.direction and len(pending.places) == 1:
            return self._whole_move(pending, pending.direction, intent, dealer_chose)
        is_which = bool(pending.direction and pending.places)
        if is_which:
            self._ask_which(pending.places)
        seconds = WHICH_PILE_SECONDS if is_which else HALF_MOVE_SECONDS
        self._half_said.keep(pending, seconds if intent.source == "voice" else UNSPOKEN_HALF_MOVE_SECONDS)
        return TAKEN if is_which else TENTATIVE  # nobody bothers to correct half a move that was only talk

    def _ask_which(self, places: tuple[Place, ...]) -> None:
        suits = list(dict.fromkeys(self.game.top(place).suit for place in places))
        self.out.cut()
        if len(suits) > 1:
            self.out.say("which_suit", suits=[self.out.language.word("suit", suit) for suit in suits])
        else:
            self.out.say("which_place")

    def _whole_move(self, pending: _Pending, direction: str, intent: Intent, dealer_chose: bool) -> Handled:
        top, spoken = self.game.top(pending.places[0]), intent.source == "voice"
        hopeless, self._source = piles.is_hopeless(direction, top), intent.source
        self.out.cut()
        if spoken and (pending.doubtful or hopeless):
            self._half_said.keep(replace(pending, doubtful=False), QUESTION_SECONDS)
            key = "ask_hopeless" if hopeless else "ask_move"
            self.questions.ask(key, lambda: self._deal(pending), self._cancel, direction=direction, card=top)
            return TENTATIVE
        if spoken or dealer_chose:
            self.out.say("echo", direction=direction, card=top)
        if spoken:
            self._half_said.keep(replace(pending, held=True), CANCEL_SECONDS, self.deal_held, since=intent.end)
        else:
            self._deal(pending)
        return TAKEN

    def _deal(self, pending: _Pending) -> None:
        assert pending.direction is not None
        (place,) = pending.places
        self.drop_half_said()
        self._last_move.note((pending.direction, self.game.top(place).rank), self._source, self.timers.now)
        self.history.make(MakeGuess(pending.direction, *place))
