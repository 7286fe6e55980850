"""The drinking round: the count, the empty glass, Målfoto and disputes. Dealt and real cards share it."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import replace

from voice.dialog.attention import CHORUS_SECONDS
from voice.dialog.counting import SAY_AGAIN_SECONDS, Follower, highest_heard
from voice.dialog.hageleik.close_calls import PHOTO_FINISH_SECONDS, CloseCalls, Moment
from voice.dialog.hageleik.rulebook import T
from voice.dialog.hageleik.state import PhotoFinishState, TableState, table_state
from voice.dialog.hageleik.unheard import WhoWasLate
from voice.dialog.half_said import HalfSaid, with_answer
from voice.dialog.history import Change, History
from voice.dialog.output import IGNORED, TAKEN, TENTATIVE, Handled
from voice.dialog.part import Part
from voice.dialog.questions import QUESTION_SECONDS, Asking, Question
from voice.dialog.timers import Action
from voice.dialog.tools import Tools
from voice.games.hageleik.drinking import Happened, Round
from voice.games.hageleik.moves import (
    Count,
    CountDone,
    EmptyGlass,
    Move,
    MoveOn,
    Overrule,
    PhotoFinish,
    Reopen,
    SitOut,
    SkipTo,
)
from voice.language.intent import Expect, Intent

MOST_MISSING = 2  # the next move ends a count unasked if at most this many numbers are left


class DrinkingRound(Part[T, Move, Happened]):
    """`go_on` says what the game is waiting for, once a Målfoto has been let stand."""

    def __init__(self, tools: Tools, history: History[T, Move, Happened], go_on: Action) -> None:
        super().__init__(tools, history)
        self._go_on = go_on
        self._follower = Follower()
        self._close_calls = CloseCalls()
        self._who_was_late = WhoWasLate(tools, history, go_on)
        self._photo: tuple[Question | None, PhotoFinishState] | None = None  # shown while its question is open
        self._unnamed = HalfSaid[Intent](tools, "which_drinker")  # it hasn't said which of two drinkers it is about
        self._passed_on: str | None = None  # of two drinkers, the one whose verdict came last
        self._asked_if_done = False
        self._asked_if_over: Question | None = None  # "Ferdig telt?", with the next player's move waiting for a yes
        self._has_told_of_two = False  # that it can't follow the two counts that are under way
        self._still_due: int | None = None  # the number that somebody may have been saying as a glass was tapped
        self._began = 0  # the version in which this count began; a key hit since then still counts

    @property
    def together(self) -> bool:
        return len(self.game.rounds) > 1

    def state(self, phase: str, paused: bool) -> TableState:
        photo_finish = self._photo[1] if self._photo and self._photo[0] is self.questions.open else None
        return table_state(self.game, phase, paused, photo_finish, self._asking, self._who_was_late.unsure)

    @property
    def _asking(self) -> Asking | None:
        if self._unnamed.what is None:
            return None
        caught = self._unnamed.what.slots.get("caught")
        text = self.out.text("instead_of_whom", name=caught) if caught else self.out.text("about_whom")
        return {"kind": "which_drinker", "text": text, "names": list(self.game.drinkers)}

    def moved(self, change: Change[T, Move, Happened]) -> None:
        if isinstance(change.move, PhotoFinish):  # only a note for the recap
            return
        self._has_told_of_two &= self.together
        self._follower.forget()
        self._who_was_late.moved(change)
        is_number = isinstance(change.move, Count | SkipTo)
        if not is_number:
            self._close_calls.forget()
        self.drop_half_said()
        before, after = change.before.drinkers, change.after.drinkers
        if not is_number or after != before:
            self._began, self._asked_if_done = self.tools.journal.version + 1, False
        if new := [name for name in after if name not in before]:
            self._passed_on = new[0] if len(new) == 1 else None

    def outlives(self, tap: Intent) -> bool:
        """These keys are hit in mid-count, and must not lose to a number that is on its way to the page."""
        return tap.name in ("empty", "count_next", "count_done", "sit_out") and (tap.version or 0) >= self._began

    def prompt(self) -> None:
        round_ = self.game.rounds[0]
        if self.together or not round_.counted:
            self.out.say("drinks", names=self.game.drinkers, to=round_.to)
        else:
            self.out.say("drinking", name=round_.drinker, to=round_.to, counter=round_.counter)

    def hint_values(self) -> Mapping[str, object]:
        rounds = self.game.rounds
        drinker = self.out.language.roster.shortest(rounds[0].drinker) if rounds else ""
        number = rounds[0].counted + 1 if rounds else 1
        return {"number": number, "drinker": drinker, "sitter": f"{drinker} " if self.together else ""}

    def unhinted(self) -> Collection[str]:
        return ("count", "empty", "name") if self.together else ("empty_named",)

    # Intents

    def expects(self) -> list[Expect]:
        table = self.game
        here, drinkers = {"name": table.seats.playing}, {"name": table.drinkers}
        dispute = Expect("drinks", "rare", here)
        if not table.rounds:
            late_glass = [self._expect_glass()] if self._close_calls.numbers else []
            return [*late_glass, dispute] if table.closed else []
        done = Expect("count_done", "usual" if self.together else "rare")
        verdicts = [self._expect_glass(), done, Expect("sit_out", "rare", drinkers), dispute]
        highest = highest_heard(table.rounds[0].to)
        if self.together:  # numbers are listened for only so that they aren't taken for anything else
            answer = [Expect("name", "due", drinkers), Expect("no", spoken=False)] if self._unnamed.what else []
            named = [Expect("empty_named", "usual", drinkers), Expect("caught", "usual", here)]
            numbers = [Expect("count", number=each) for each in range(1, highest + 1)]
            return [*answer, *named, *verdicts, *numbers, Expect("count_next", spoken=False)]
        numbers = self._follower.expects(table.rounds[0].counted, highest, now=self.timers.now)
        return [
            *(replace(each, expectancy="due") if each.number == self._still_due else each for each in numbers),
            *verdicts,
            Expect("empty_named", "rare", {**drinkers, "caught": ()}),
            Expect("count_next", spoken=False),
        ]

    def _expect_glass(self) -> Expect:
        language = self.out.language
        words = [word for word in language.values("short_empty") if not language.is_name(str(word))]
        return Expect("empty", "usual", {"short_empty": words})

    def respond(self, intent: Intent) -> Handled:
        match intent.name:
            case "count_next" if self.together:
                return self._count_one_of_two(intent)
            case "count" if self.together:
                return self._pass_over_number(intent)
            case "count" | "count_next":
                return self._count(intent)
            case "empty" | "empty_named":
                return self._empty(intent)
            case "count_done" if (asked := self._asked_if_over) and asked is self.questions.open:
                asked.yes()  # the question's own words are a yes, so the move that waits is played
                return TAKEN
            case "count_done":
                return self._make(CountDone())
            case "sit_out":
                drinker = self._which_drinker(intent)
                return self._make(SitOut(drinker)) if drinker else TAKEN
            case "drinks" | "caught":
                return self._dispute(intent.slots.get("name"))
            case "name" if self._unnamed.what:
                return self.respond(with_answer(self._unnamed.what, intent))
        self.drop_half_said()
        return TAKEN

    def doubt(self, intent: Intent) -> Handled | None:
        if intent.name == "count":
            return self._count(intent)
        return IGNORED if intent.name == "empty" and not self.game.rounds else None

    def end_for(self, next_move: Action) -> Handled:
        """The next player has moved, so the table thinks that the count is over."""

        def play() -> Handled:
            self.out.unsay()  # drop the line about whose turn it is, since that player has already moved
            next_move()
            return TAKEN

        def end_and_play() -> None:
            """The table has confirmed that the count is over, so an undo of the move doesn't bring it back."""
            self._make(CountDone())
            while self.game.rounds:
                self.history.make(CountDone(), undoable=False)
            play()

        round_ = self.game.rounds[0]
        if round_.to - round_.counted + sum(to for _, to in self.game.waiting) > MOST_MISSING:
            self.questions.ask("ask_count_done", end_and_play)
            self._asked_if_over = self.questions.open
            return TAKEN
        self._make(MoveOn())
        return play()

    def _make(self, move: Move) -> Handled:
        self.out.cut()
        self.history.make(move)
        return TAKEN

    # The count

    def _count(self, intent: Intent) -> Handled:
        if len(self.game.rounds) != 1 or intent.speaker in self.game.drinkers:
            return IGNORED
        spoken, handled = intent.source == "voice", IGNORED
        numbers = [self.game.rounds[0].counted + 1] if intent.name == "count_next" else intent.every("number")
        for number in (each for each in numbers if type(each) is int):
            if spoken and not intent.doubtful and (glass := self._close_calls.glass_that_overtook(number, intent)):
                return self._number_after_glass(glass, intent)
            round_ = self.game.rounds[0]
            if spoken and self._close_calls.is_of_last_count(number, intent):
                continue
            if self._follower.takes(number, intent, round_.counted, round_.to):
                handled = TAKEN if number == round_.counted + 1 and handled is not TENTATIVE else TENTATIVE
                self._take_number(Moment(intent, round_, number))
                if number >= round_.to:
                    break
        if self._follower.may_be_done:
            self.timers.at("done", intent.end + SAY_AGAIN_SECONDS, self._ask_if_done)
        return handled

    def _pass_over_number(self, number: Intent) -> Handled:
        """One microphone can't follow two counts, and the table is told so once. Phones need no such warning."""
        by_phone = self.tools.senses.phones.issuperset(each.counter for each in self.game.rounds)
        if not (self._has_told_of_two or by_phone or self.questions.open):
            self._has_told_of_two = True
            self.out.say("two_counts")
        return IGNORED

    def _count_one_of_two(self, key: Intent) -> Handled:
        """The table enters the number of a counter who has no phone."""
        round_ = self.game.round_of(key.slots.get("name"))
        return self._take_number(Moment(key, round_, round_.counted + 1)) if round_ else IGNORED

    def number_to_tap(self, seat: str, round_: Round) -> int | None:
        """The number that this seat may tap. It may skip counters with no phone, who may just have gone unheard."""
        counters = self.game.counters_to_come(round_)
        if seat not in counters or self.tools.senses.phones.intersection(counters[: counters.index(seat)]):
            return None
        return round_.counted + 1 + counters.index(seat)

    def tap_number(self, tap: Intent) -> Handled:
        """From a phone, which names the round. It counts only if it is that seat's next number."""
        number, round_ = tap.slots["number"], self.game.round_of(tap.slots["name"])
        if tap.speaker is None or type(number) is not int:
            return IGNORED
        if not self.together and (glass := self._close_calls.glass_that_overtook(number, tap)):
            return self._number_after_glass(glass, tap)
        if round_ is None or number != self.number_to_tap(tap.speaker, round_):
            return IGNORED
        return self._take_number(Moment(tap, round_, number), None if tap.speaker == round_.counter else tap.speaker)

    def _take_number(self, number: Moment, skipper: str | None = None) -> Handled:
        which = self.game.rounds.index(number.round)
        self._make(SkipTo(skipper, number.number, which) if skipper else Count(number.number, which))
        self.out.cue("counted", number=number.number)
        self._close_calls.note_number(number)
        self.timers.at("photo", number.said.end + CHORUS_SECONDS, self._close_calls.forget_numbers)
        return TAKEN

    def _ask_if_done(self) -> None:
        if self._follower.may_be_done and not self._asked_if_done:
            self._asked_if_done = True
            self.questions.ask("ask_done", lambda: self._make(CountDone()))

    # The empty glass

    def tap_glass(self, tap: Intent) -> Handled:
        """From a phone. It counts if that seat was drinking when it was made."""
        was_drinking = tap.speaker in self.game.drinkers or (
            not self.together and self._close_calls.number_that_raced(tap)
        )
        return self._empty(tap) if was_drinking else IGNORED

    def _empty(self, intent: Intent) -> Handled:
        bare_word = intent.name == "empty" and intent.slots.get("short_empty")
        # "Tom" means empty, but it may also be a player's name.
        calls_for_tom = bare_word and self.out.language.is_name(str(bare_word))
        if calls_for_tom or self._close_calls.is_same_glass(intent, self.together):
            return IGNORED
        number = None if self.together else self._close_calls.number_that_raced(intent)
        if number and intent.start < number.said.start:
            return self._glass_before_number(number, intent)
        if number and number.ended_round:
            return self._glass_after_last_number(number, intent)
        if not self.game.rounds:
            return IGNORED
        if not (drinker := self._which_drinker(intent)):
            return TAKEN
        round_ = self.game.rounds[self.game.drinkers.index(drinker)]
        caught = intent.slots.get("caught") or (self._unnamed.what.slots.get("caught") if self._unnamed.what else None)
        is_free = caught in self.game.seats.playing and caught not in self.game.drinkers
        is_known = is_free or self._could_follow_count(round_, intent)
        counters = self.game.counters_to_come(round_)
        self._make(EmptyGlass(drinker, caught if is_free else None))
        if self.game.may_hand_over(round_):
            self._close_calls.note_glass(Moment(intent, round_))
            if intent.source == "tap":
                self._keep_number_due(round_.counted + 1, intent)
            if number:
                self._ask_photo_number_first(number, intent)
            elif not is_known:
                self._who_was_late.ask(counters)
        return TAKEN

    def _keep_number_due(self, number: int, glass: Intent) -> None:
        """A tapped glass takes effect while a number may still be on its way. Keep that due, so it is heard."""
        self._still_due = number
        self.timers.at("still due", glass.start + PHOTO_FINISH_SECONDS, lambda: setattr(self, "_still_due", None))

    def _could_follow_count(self, round_: Round, glass: Intent) -> bool:
        """Whether the owed number would have reached the laptop. One microphone can't follow two counts."""
        senses = self.tools.senses
        by_phone = glass.source == "tap" and glass.speaker is not None  # otherwise, numbers can come the same way
        return round_.counter in senses.phones or (not self.together and (senses.hears or not by_phone))

    # Målfoto. A shout takes longer to arrive than a tap, so either may have been played before the other.

    def _glass_before_number(self, number: Moment, glass: Intent) -> Handled:
        drinker, caught = number.round.drinker, self._who_said(number)
        may_hand_over = self.game.may_hand_over(number.round)
        if drinker in self.game.drinkers:
            self._make(EmptyGlass(drinker, caught))
        elif self.game.closed and may_hand_over:
            self._make(Reopen(caught))
        else:
            return IGNORED
        if may_hand_over:
            self._close_calls.note_glass(Moment(glass, self._after(number)), owed_number_came=True)
            if number.is_photo_finish(glass):
                self._ask_photo_glass_first(number, glass)
        return TAKEN

    def _glass_after_last_number(self, number: Moment, glass: Intent) -> Handled:
        if not self.game.closed:
            return IGNORED
        self._close_calls.forget_numbers()
        self._ask_photo_number_first(number, glass)
        return TAKEN

    def _number_after_glass(self, glass: Moment, said: Intent) -> Handled:
        number = Moment(said, glass.round, glass.round.counted + 1)
        if said.start < glass.said.start:
            self._let_count(number)
            self._close_calls.note_glass(Moment(glass.said, self._after(number)))
            if number.is_photo_finish(glass.said):
                self._ask_photo_number_first(number, glass.said)
        elif number.is_photo_finish(glass.said):
            self._ask_photo_glass_first(number, glass.said)
        else:
            return IGNORED
        return TENTATIVE

    def _let_count(self, number: Moment) -> Handled:
        """The player who said this number has been caught, but was in time after all."""
        return self._make(CountDone()) if number.ended_round else self._dispute(self._after(number).counter)

    def _after(self, number: Moment) -> Round:
        counter = self.game.seats.after(self._who_said(number), [number.round.drinker])
        return replace(number.round, counted=number.number, counter=counter)

    def _ask_photo_number_first(self, number: Moment, glass: Intent) -> None:
        in_time = self._who_said(number)

        def overturn() -> Handled:
            return self._make(Reopen(in_time)) if number.ended_round else self._dispute(in_time)

        self._ask_photo("photo_number_first", number, glass, number.round.drinker, overturn)

    def _ask_photo_glass_first(self, number: Moment, glass: Intent) -> None:
        self._ask_photo("photo_glass_first", number, glass, self._who_said(number), lambda: self._let_count(number))

    def _who_said(self, number: Moment) -> str:
        round_, missed = number.round, min(number.number, number.round.to) - number.round.counted - 1
        return self.game.seats.after(round_.counter, [round_.drinker], missed) if missed else round_.counter

    def _ask_photo(self, key: str, number: Moment, glass: Intent, late: str, overturn: Action) -> None:
        """The order in time stands, unless the table says no."""
        counter, seconds = self._who_said(number), round(number.margin_to(glass), 2)
        self.history.make(PhotoFinish(counter, number.round.drinker, seconds), undoable=False)
        self.out.cut()
        self.out.unsay()
        drinkers = self.game.drinkers
        verdict = self.out.text("caught_short", name=drinkers[0]) if drinkers else self.out.text("round_over")
        self.questions.ask(key, self._go_on, overturn, name=counter, verdict=verdict)
        self._photo = (self.questions.open, {"late": late, "seconds": seconds})
        self.out.cue("photo_finish", **self._photo[1])

    # Disputes, and which of two drinkers is meant

    def _dispute(self, name: str | None) -> Handled:
        table = self.game
        if name is None or name not in table.seats.playing:
            return IGNORED
        if name in table.drinkers:
            return TAKEN
        self.out.corrected()
        if not table.rounds:
            return self._make(Reopen(name))
        drinker = self._passed_on if self.together else table.drinkers[0]
        if drinker is None or drinker not in table.drinkers:
            self._ask_which_drinker(Intent("empty_named", {"caught": name}))
            return TAKEN
        return self._make(Overrule(drinker, name))

    def ask_if_instead(self, name: str) -> Handled:
        """In another's round, "Nils må drikke" may be a dispute, or only talk."""
        if name in self.game.drinkers:
            return IGNORED
        return self.questions.ask("ask_instead", lambda: self._dispute(name), name=name)

    def _which_drinker(self, intent: Intent) -> str | None:
        """The drinker that an intent is about. None if that is unclear, and the table has been told or asked."""
        drinkers, named = self.game.drinkers, intent.slots.get("name")
        if named is not None and named not in drinkers:
            self.out.say("not_drinking", names=drinkers)
            return None
        drinker = named or (intent.speaker if intent.speaker in drinkers else None if self.together else drinkers[0])
        if drinker is None:
            self._ask_which_drinker(intent)
        return drinker

    def _ask_which_drinker(self, about: Intent) -> None:
        self._unnamed.ask(about, QUESTION_SECONDS, "which_drinker", names=self.game.drinkers)

    def drop_half_said(self) -> None:
        self._unnamed.drop()
