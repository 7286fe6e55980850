"""With real cards: the table tells what came of a guess, and puts the laptop right about whose it was."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

from voice.dialog.hageleik.drinking import DrinkingRound
from voice.dialog.half_said import HalfSaid
from voice.dialog.history import Change, History
from voice.dialog.last_command import LastCommand
from voice.dialog.output import IGNORED, TAKEN, TENTATIVE, Handled
from voice.dialog.part import Part
from voice.dialog.tools import Tools
from voice.games.hageleik.drinking import Happened
from voice.games.hageleik.house_rules import LONGEST_COUNT, LONGEST_UNASKED, count_for
from voice.games.hageleik.moves import Amend, CancelHalfResult, Count, HalfResult, Move, Outcome, Result, SetTurn
from voice.games.hageleik.real import RealGame
from voice.games.seats import Back
from voice.language.intent import Expect, Intent
from voice.ports.sayable import Expectancy

SMALLEST_PILE = 2  # the card that lay there, and the new one
CARDS_A_DECK = 52
COUNTING_THE_PILE_SECONDS = 25.0  # after this the laptop asks again, and after as long again a number may be talk
UNASKED_LIKT_SECONDS = 4.0  # "likt" alone is more often the guess itself, and the talk after it is no pile's size
ECHO_SECONDS = 2.0  # several people say the result, and one taps it too
CORRECTION_SECONDS = 20.0  # after this, "nei, Sara" is talk

_OUTCOMES: dict[str, Outcome] = {
    "right": "right",
    "wrong": "wrong",
    "start_round": "wrong",
    "wrong_alone": "wrong",
    "must_drink": "wrong",
    "equal": "same",
    "equal_alone": "same",
}
CORRECTIONS = ("drinks", "other_size")


class Results(Part[RealGame, Move, Happened]):
    def __init__(
        self, tools: Tools, history: History[RealGame, Move, Happened], round_: DrinkingRound[RealGame]
    ) -> None:
        super().__init__(tools, history)
        self.is_fresh = False  # the last move is fresh enough to be corrected by voice
        self._round = round_
        self._overheard = HalfSaid[HalfResult](tools, "overheard")  # a "likt" that may be only the guess; not saved
        self._asked = HalfSaid[HalfResult](tools, "awaited")  # the result whose size the laptop has just asked for
        self._last_result = LastCommand[Result]()

    @property
    def _awaited(self) -> HalfResult | None:
        return self._overheard.what or self.game.awaited

    @property
    def _amendable(self) -> Result | None:
        """Once the count has begun, "nei, fire" is about the count."""
        return None if any(each.counted for each in self.game.rounds) else self.game.open_result

    def moved(self, change: Change[RealGame, Move, Happened]) -> None:
        self.drop_half_said()
        if isinstance(change.move, HalfResult | CancelHalfResult):
            return
        self.is_fresh = not self.tools.journal.replaying
        self.timers.after("fresh", CORRECTION_SECONDS, lambda: setattr(self, "is_fresh", False))

    def unhinted(self) -> Collection[str]:
        results = ("right", "wrong", "equal", "turn_is") if self.game.busy or self.game.awaited else ()
        return ("start_round", *results, *(() if self.game.awaited else ("pile_size",)))

    def moves_of(self, seat: str) -> list[str]:
        """The buttons on a seat's phone. The laptop may be wrong about the turn, so anybody may claim it."""
        if self.game.busy:
            return ["other_size"] if self.size_given_by(seat) else []
        if awaited := self.game.awaited:
            return ["pile_size", "no"] if seat == awaited.player else []
        return ["right", "wrong_alone", "equal_alone"] if seat == self.game.turn else ["turn_is"]

    def size_given_by(self, seat: str) -> int | None:
        """The pile's size in this seat's last result, while that can still be corrected."""
        result = self.game.open_result
        return result.pile if result and result.player == seat else None

    # The result that waits for its number

    def ask_for_size(self, awaited: HalfResult) -> None:
        """The game keeps the result for as long as it takes, but a bare number is trusted only for a while."""
        self._asked.ask(awaited, COUNTING_THE_PILE_SECONDS, "ask_size", self._ask_again, name=awaited.player)

    def _ask_again(self) -> None:
        if (awaited := self.game.awaited) and not self.game.too_few:
            self._asked.ask(awaited, COUNTING_THE_PILE_SECONDS, "ask_size", name=awaited.player)

    def _await(self, half: HalfResult) -> Handled:
        if half == self.game.awaited:
            self.out.cut()
            self.ask_for_size(half)
        else:
            self._make(half)
        return TENTATIVE

    def _overhear(self, half: HalfResult) -> Handled:
        self._overheard.keep(half, UNASKED_LIKT_SECONDS)
        return TENTATIVE

    def drop_half_said(self) -> None:
        self._overheard.drop()

    # Intents

    def expects(self) -> list[Expect]:
        game = self.game
        here = {"name": game.seats.playing}
        sizes = {"name": game.seats.seated, "number": range(SMALLEST_PILE, CARDS_A_DECK * int(game.rules["decks"]) + 1)}
        likely: Expectancy = "rare" if game.busy else "usual"
        own = [] if game.choosing else [Expect("right", likely, here)]  # after a likt, "rett" is only a cheer
        own += [Expect(intent, likely, sizes) for intent in ("wrong", "equal", "start_round")]
        alone = ["wrong_alone"] if game.choosing else ["wrong_alone", "equal_alone"]
        # In a count, a bare "bom" is more likely a jeer or a misheard "tom".
        own += [Expect(intent, likely, here, spoken=not game.busy) for intent in alone]
        if not (game.choosing or self._round.together):  # there it names who is chosen, or who was caught
            own.append(Expect("must_drink", "rare", here))
        if self._amendable:
            own.append(Expect("other_size", "usual", sizes))
        if not game.busy:
            # Guesses are listened for only so that "likt på åtte" isn't taken for "likt, åtte".
            own += [Expect("turn_is", "rare", here), Expect("guess_aloud")]
        if self._awaited:
            is_due = self._asked.what and not self._overheard.what
            own += [Expect("pile_size", "due" if is_due else "usual", sizes), Expect("no")]
        if not game.busy or (game.choosing and game.open_result):
            own.append(Expect("other_player", spoken=False))
        if self._awaited or (game.open_result if game.choosing else not (game.busy or game.closed)):
            own.append(Expect("drinks", "rare", here))  # otherwise it disputes a round
        return own

    def respond(self, intent: Intent) -> Handled:
        name, pile = intent.slots.get("name"), intent.slots.get("number")
        if not (pile is None or type(pile) is int):
            return IGNORED
        # People come back from a break without saying so.
        if name in self.game.seats.resting and intent.name in _OUTCOMES and pile:
            return self.questions.ask("ask_back", lambda: self._welcome_back(name, intent), name=name)
        if name not in (None, *self.game.seats.playing):
            return IGNORED
        if pile is not None and not SMALLEST_PILE <= pile <= LONGEST_COUNT:
            return self.out.answer("no_such_size", limit=LONGEST_COUNT)
        if intent.name == "must_drink" and name and self.game.rounds:
            return self._round.ask_if_instead(name)
        if outcome := _OUTCOMES.get(intent.name):
            return self._take(intent, outcome, name, pile)
        awaited, open_result = self._awaited, self.game.open_result
        match intent.name:
            case "pile_size" if awaited and pile:
                may_be_talk = intent.source == "voice" and not (self._asked.what or self._overheard.what)
                said = replace(intent, doubtful=intent.doubtful or may_be_talk)
                return self._checked(Result(awaited.player, awaited.outcome, pile), said)
            case "other_size" if open_result and pile:
                return self._amend(open_result.player, pile)
            case "drinks" | "turn_is" | "other_player" if name and self.game.awaited:
                return self._await(replace(self.game.awaited, player=name))
            case "drinks" | "other_player" if name and open_result:
                return self._amend(name, open_result.pile)
            case "drinks" | "turn_is" | "other_player" if name:
                return self.out.answer("next", name=name) if name == self.game.turn else self._make(SetTurn(name))
            case "no" if awaited:
                return self._cancel()
            case "guess_aloud":
                self.drop_half_said()
        return IGNORED

    def _cancel(self) -> Handled:
        if self.game.awaited:
            self.history.make(CancelHalfResult())
            self.out.say("cancelled")
        self.drop_half_said()
        self.out.corrected()
        return TAKEN

    def doubt(self, intent: Intent) -> Handled | None:
        """These words are short and common in talk, so only one with a number is worth a question."""
        if "number" in intent.slots and intent.name != "other_size" and not self.game.busy:
            return self.respond(intent)
        if intent.name in ("right", "wrong_alone"):
            return self.respond(replace(intent, doubtful=False)) if self.tools.attention.insists(intent) else IGNORED
        return IGNORED if intent.name in ("guess_aloud", "equal_alone") else None

    def _welcome_back(self, name: str, result: Intent) -> Handled:
        self.history.make(Back(name))
        return self.respond(replace(result, doubtful=False))

    def _take(self, intent: Intent, outcome: Outcome, name: str | None, pile: int | None) -> Handled:
        game, amendable = self.game, self._amendable
        if self._is_echo(intent, outcome, name, pile):
            return IGNORED
        is_amended = amendable and amendable.outcome == outcome and (name == amendable.player or pile == amendable.pile)
        if is_amended and name and pile:
            return self._amend(name, pile)  # the last result over again, with one part put right
        if game.rounds:
            return self._round.end_for(lambda: self._begin(intent, outcome, name, pile))
        if game.choosing:
            by = game.choosing.by
            return self.questions.ask("ask_skip_choice", lambda: self._begin(intent, outcome, name, pile), name=by)
        return self._begin(intent, outcome, name, pile)

    def _is_echo(self, intent: Intent, outcome: Outcome, name: str | None, pile: int | None) -> bool:
        game = self.game
        under_way = [(each.drinker, each.to) for each in game.rounds]
        if outcome == "wrong" and pile and (name, count_for(pile, game.rules)) in under_way:
            return True  # the laptop's own "Ola drikk. Tel til åtte", or somebody passing it on
        last = game.last  # an undo or a correction may have changed it since it was told
        if last is None:
            return False
        is_same = outcome == last.outcome and name in (None, last.player) and pile in (None, last.pile)
        return self._last_result.is_repeated_by(intent, ECHO_SECONDS, lambda _: is_same)

    def _begin(self, intent: Intent, outcome: Outcome, name: str | None, pile: int | None) -> Handled:
        player = name or (self._awaited.player if self._awaited else self.game.turn)
        if outcome == "right" or pile is not None:
            return self._checked(Result(player, outcome, pile or 0), intent)
        may_be_the_guess = outcome == "same" and name is None and intent.source == "voice"
        return (self._overhear if may_be_the_guess else self._await)(HalfResult(player, outcome))

    def _checked(self, result: Result, intent: Intent) -> Handled:
        def make() -> Handled:
            self._last_result.note(result, intent.source, self.timers.now)
            return self._make(result)

        to = count_for(result.pile, self.game.rules)
        if intent.doubtful or (intent.source == "voice" and to > LONGEST_UNASKED):
            self.questions.ask("ask_likt" if result.outcome == "same" else "ask_round", make, name=result.player, to=to)
            if self._asked.what:  # put the reminder off, so that it doesn't talk over this question
                self._asked.keep(self._asked.what, COUNTING_THE_PILE_SECONDS, self._ask_again)
            return TENTATIVE
        return make()

    def _amend(self, player: str, pile: int) -> Handled:
        result = self.game.open_result
        if result is None or (player, pile) == (result.player, result.pile):
            return IGNORED
        self.out.corrected()
        counted = sum(each.counted for each in self.game.rounds) if player == result.player else 0
        self._make(Amend(player, pile))
        if counted:  # those numbers have been said
            self.history.make(Count(counted))
        return TAKEN

    def _make(self, move: Move) -> Handled:
        self.out.cut()
        self.history.make(move)
        return TAKEN
