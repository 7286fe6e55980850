"""From half a move to a dealt card: holding it, asking about it, echoing it and cancelling it."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass, replace
from typing import Any

from voice.dialog.base import QUESTION_SECONDS
from voice.dialog.counting import LONGEST_SKIP
from voice.dialog.hageleik import expects
from voice.dialog.hageleik.drinking import DrinkingDialog
from voice.games.cards import ACE, JACK, RANK_CODES, RANKS, SUITS, Card
from voice.games.hageleik import piles
from voice.games.hageleik.game import Game
from voice.games.hageleik.piles import DIRECTIONS, Named, Place
from voice.language.intent import Expect, Intent

HALF_MOVE_SECONDS = 6.0  # longer, and a word from the talk completes a move
WHICH_PILE_SECONDS = 15.0
UNSPOKEN_HALF_MOVE_SECONDS = 30.0  # a key or a tap is no accident
LATE_ECHO_SECONDS = 2.0  # the room, or an impatient player, may repeat a move after its card has turned
MOST_MISSING = 2  # numbers; the next move ends such a count without a question

_MOVE_PARTS = ("guess", "direction", "pile", "suit", "correction")
_CARD_CODE = re.compile(r"(?<!\w)(10|[2-9AJQK])([SHDC♠♥♦♣]?)(?!\w)", re.IGNORECASE)
_RANK_OF_CODE = {code: rank for rank, code in RANK_CODES.items()}


@dataclass(frozen=True)
class _Pending:
    direction: str | None = None
    places: tuple[Place, ...] = ()  # several while the table is asked which
    doubtful: bool = False


class GuessingDialog(DrinkingDialog[Game]):
    _pending: _Pending | None = None
    _covered: tuple[str, Card, float] | None = None  # the last spoken move: its direction, its card and when
    _moved_at = -math.inf

    @property
    def deciding(self) -> bool:
        return self._pending is not None

    def apply(self, move: dict[str, Any]) -> None:
        before = self.table
        super().apply(move)
        self._moved_at = -math.inf if self.replaying else self.now
        if (self.table.turn, self.table.grid) != (before.turn, before.grid) or self.table.busy or self.table.too_few:
            self.drop_held()

    def drop_held(self) -> None:
        super().drop_held()
        self._pending = None
        self.cancel("half")

    def expected_in_play(self) -> list[Expect]:
        game, pending = self.table, self._pending
        ranks = {pile[-1].rank for row in game.grid for pile in row}
        if game.rounds and (game.deck or len(game.grid) > 1) and not game.advance:
            return super().expected_in_play() + expects.piles("guess", ranks, len(game.grid), "rare")[:1]
        if game.busy or game.over:
            return super().expected_in_play()
        own = expects.piles("guess", ranks, len(game.grid))
        if pending:
            # A pile alone is often a word from the talk, and must not make more of the talk a move.
            corrections = expects.piles("correction", ranks, len(game.grid))
            own += [Expect("no"), *(replace(each, spoken=bool(pending.direction)) for each in corrections)]
        if self.holding:  # a quick table is ahead of the card
            return own + [Expect("count", "rare", number=number) for number in range(1, LONGEST_SKIP + 1)]
        needs_pile = bool(pending and pending.direction and len(pending.places) != 1)
        own.append(Expect("direction", "due" if pending and not pending.direction else "usual"))
        own += expects.piles("pile", ranks, len(game.grid), "usual" if needs_pile else "rare")[: 2 if needs_pile else 1]
        if pending and len(pending.places) > 1:
            own.append(Expect("suit", "due", {"suit": {game.top(place).suit for place in pending.places}}))
        return own + super().expected_in_play()

    def understand(self, line: str) -> Intent | None:
        """Who types may also copy a card as the board shows it: "ned på K♠", "opp på 10H"."""
        if intent := super().understand(line):
            return intent
        speaker, text = self.language.split_speaker(line)
        in_words = _CARD_CODE.sub(self._card_in_words, text)
        intent = super().understand(in_words) if in_words != text else None
        if intent and intent.name in _MOVE_PARTS and (intent.name == "guess" or self._pending):
            return replace(intent, speaker=speaker, text=text.strip())
        return None

    def _card_in_words(self, code: re.Match[str]) -> str:
        rank, suit = code[1].upper(), code[2].upper()
        return f"{self.language.word('suit', suit) if suit in SUITS else suit} {_RANK_OF_CODE[rank]}"

    def respond(self, intent: Intent) -> None:
        if intent.name == "guess" and self.table.rounds:
            self._move_in_a_count(intent)
        elif intent.name in _MOVE_PARTS:
            self._take(intent)
        elif intent.name == "no":
            self._cancel()
        else:
            self.release_held()
            super().respond(intent)

    def doubt(self, intent: Intent, expect: Expect) -> None:
        if intent.name == "count" and self.holding:
            self.ignore()
        elif intent.name in (*_MOVE_PARTS, "no") and not self.table.rounds:
            self.respond(intent)
        else:
            super().doubt(intent, expect)

    def undo(self) -> None:
        if self._pending and self._pending.direction and len(self._pending.places) == 1:  # it is being asked about
            self._cancel()
        else:
            self.drop_held()
            super().undo()

    def public(self) -> dict[str, Any]:
        pending = self._pending
        if pending is None:
            return {**super().public(), "pending": None}
        row, column = pending.places[0] if len(pending.places) == 1 else (None, None)
        shown = {"direction": pending.direction, "row": row, "column": column, "dealing": self.holding}
        return {**super().public(), "pending": shown | {"piles": [list(place) for place in pending.places]}}

    def hint_values(self) -> dict[str, Any]:
        top = self.table.top(self._pending.places[0] if self._pending and self._pending.places else Place(1, 1))
        direction = "down" if top.rank > len(RANKS) / 2 else "up"
        return {**super().hint_values(), "rank": top.rank, "suit": top.suit, "direction": direction}

    def hints(self) -> list[dict[str, str]]:
        """Of the ways to make a move, only the half that is missing."""
        pending = self._pending
        if pending is None:
            wanted = "" if self.table.rounds else "guess"
        elif not pending.direction:
            wanted = "direction"
        else:
            wanted = {0: "pile", 1: ""}.get(len(pending.places), "suit")
        hints = [hint for hint in super().hints() if hint["intent"] == wanted or hint["intent"] not in _MOVE_PARTS]
        return sorted(hints, key=lambda hint: hint["intent"] != wanted) if pending else hints

    def _move_in_a_count(self, intent: Intent) -> None:
        game, direction, named = self.table, intent.slots.get("direction"), _named_pile(intent)
        if direction not in DIRECTIONS or named is None or intent.speaker not in (None, game.turn):
            return self.ignore()
        if intent.source == "voice" and self._covered:
            was, card, when = self._covered
            if direction == was and named.rank == card.rank and intent.start < when + LATE_ECHO_SECONDS:
                return self.ignore()
        if not piles.fitting(game.grid, named):
            return self.ignore()

        def end_and_play() -> None:
            while self.table.rounds:
                self.move("count_done")
            self.unsay()
            self._take(replace(intent, end=self.now))

        missing = game.rounds[0].to - game.rounds[0].counted + sum(to for _, to in game.waiting)
        return end_and_play() if missing <= MOST_MISSING else self.ask("ask_count_done", end_and_play)

    def _cancel(self) -> None:
        self.drop_held()
        self.drop_question()
        self.cut()
        self.corrected()
        self.say("cancelled")

    def _take(self, intent: Intent) -> None:
        direction, named = intent.slots.get("direction"), _named_pile(intent)
        if direction not in (None, *DIRECTIONS) or (direction is None and named is None):
            return self.ignore()
        if intent.speaker not in (None, self.table.turn):
            return self.say("not_your_turn", name=self.table.turn)
        if intent.source == "voice" and intent.name == "guess" and not self._is_new_move(intent, direction, named):
            return self.ignore()
        if intent.source == "voice" and direction is None and named and self._is_stray_number(intent, named):
            return self.ignore()
        pending = self._pending or _Pending()
        if intent.name == "correction":
            self.corrected()
        if direction and named:
            pending = _Pending()
        pending = _Pending(direction or pending.direction, pending.places, intent.doubtful or pending.doubtful)
        if named is None:
            return self._go_on(pending, intent, dealer_chose=False)
        fitting = piles.fitting(self.table.grid, named)
        if intent.name == "suit":
            fitting = [place for place in fitting if place in pending.places]
        if not fitting:
            return self._no_such_pile(intent, named, pending.direction)
        places = self._narrowed(fitting, named)
        return self._go_on(replace(pending, places=places), intent, dealer_chose=len(places) < len(fitting))

    def _narrowed(self, fitting: list[Place], named: Named) -> tuple[Place, ...]:
        rule = "biggest" if named == Named() else self.table.rules["ambiguous_pile"]
        if rule == "ask":
            return tuple(fitting)
        return (piles.dealers_choice(self.table.grid, fitting, smallest=rule == "smallest"),)

    def _is_new_move(self, intent: Intent, direction: str | None, named: Named | None) -> bool:
        """Sort a whole spoken move from an echo of the last one. One that follows a waiting move lets that be dealt."""
        if named is None:
            return True
        places = piles.fitting(self.table.grid, named)
        if self.holding and self._pending:
            if intent.doubtful:
                return False
            if self._pending.places[0] in places and named != Named():
                return direction != self._pending.direction  # a change of mind, if not the same again
            self.release_held()
            return not (self.table.busy or self.table.over)
        if self._covered and not places:
            was, card, when = self._covered
            return not (direction == was and named.rank == card.rank and intent.start < when + LATE_ECHO_SECONDS)
        return True

    def _is_stray_number(self, intent: Intent, named: Named) -> bool:
        """Just after a move, a bare number is a count running over or the table repeating the card."""
        is_number = named == Named(named.rank) and named.rank in range(ACE + 1, JACK)
        return is_number and not self._pending and intent.start < self._moved_at + LATE_ECHO_SECONDS

    def _no_such_pile(self, intent: Intent, named: Named, direction: str | None) -> None:
        if intent.doubtful or direction is None:
            return self.ignore()
        if self.holding or intent.name in ("guess", "correction"):
            self.drop_held()
            self.drop_question()
        self.cut()
        if named.rank is None or named.row is not None:
            return self.say("no_such_pile")
        if named.suit is not None:
            return self.say("no_such_card", card=Card(named.rank, named.suit))
        return self.say("no_ace" if named.rank == ACE else "no_such_rank", rank=named.rank)

    def _go_on(self, pending: _Pending, intent: Intent, dealer_chose: bool) -> None:
        self.drop_held()
        self.drop_question()
        spoken = intent.source == "voice"
        if pending.direction and len(pending.places) == 1:
            return self._whole_move(pending, pending.direction, intent, dealer_chose)
        seconds = HALF_MOVE_SECONDS
        if pending.direction and pending.places:
            self._ask_which(pending.places)
            seconds = WHICH_PILE_SECONDS
        else:
            self.trusted = False  # half a move may be a word from the talk, and nobody bothers to correct it
        self._pending = pending
        return self.at("half", self.now + (seconds if spoken else UNSPOKEN_HALF_MOVE_SECONDS), self.drop_held, True)

    def _ask_which(self, places: tuple[Place, ...]) -> None:
        suits = [self.table.top(place).suit for place in places]
        self.cut()
        if len(set(suits)) > 1:
            words = [self.language.word("suit", suit) for suit in dict.fromkeys(suits)]
            self.say("which_suit", suits=words)
        else:
            self.say("which_place")

    def _whole_move(self, pending: _Pending, direction: str, intent: Intent, dealer_chose: bool) -> None:
        (place,) = pending.places
        top = self.table.top(place)

        def deal() -> None:
            self._covered = (direction, top, self.now)
            self.play({"do": "guess", "direction": direction, **place._asdict()})

        self.cut()
        if intent.source != "voice":
            if dealer_chose:
                self.say("echo", direction=direction, card=top)
            return deal()
        hopeless = piles.is_hopeless(direction, top)
        if pending.doubtful or hopeless:
            self.trusted = False
            self.ask("ask_hopeless" if hopeless else "ask_move", deal, self._cancel, direction=direction, card=top)
            self.at("half", self.now + QUESTION_SECONDS, self.drop_held, after_speech=True)
        else:
            self.say("echo", direction=direction, card=top)
            self.hold(intent, deal)
        self._pending = replace(pending, doubtful=False)
        return None


def _named_pile(intent: Intent) -> Named | None:
    """None if it names no pile, or names one in a way that no sentence can."""
    rank, suit, row, column = (intent.slots.get(slot) for slot in ("rank", "suit", "row", "column"))
    numbers_fit = all(value is None or type(value) is int for value in (rank, row, column))
    half_a_place = rank is None and (row is None) != (column is None)
    if not numbers_fit or rank not in (None, *RANKS) or suit not in (None, *SUITS) or half_a_place:
        return None
    named = Named(rank, suit, row, column)
    return named if named != Named() or intent.slots.get("dealers_choice") else None
