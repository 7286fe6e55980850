"""The dialog of a drinking round: the count, the empty glass, Målfoto and disputes."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict, replace
from typing import Any

from voice.dialog.base import CHORUS_SECONDS, QUESTION_SECONDS
from voice.dialog.counting import SAY_AGAIN_SECONDS, Follower, highest_heard
from voice.dialog.hageleik.counting import PHOTO_FINISH_SECONDS, STRAGGLER_SECONDS, Moment
from voice.dialog.hageleik.seating import SeatedDialog, T
from voice.dialog.setup import Setup
from voice.language.intent import Expect, Intent
from voice.language.language import Language


class DrinkingDialog(SeatedDialog[T]):
    def __init__(self, setup: Setup, language: Language) -> None:
        super().__init__(setup, language)
        self._follower = Follower()
        self._number: Moment | None = None  # the last move, while it may still be half of a Målfoto
        self._glass: Moment | None = None
        self._chorus: Moment | None = None  # the last empty glass, while others may still be calling it
        self._unnamed: Intent | None = None  # of two drinkers, it hasn't said which
        self._photo: dict[str, Any] | None = None
        self._passed_on: str | None = None  # of two drinkers, the one whose verdict came last
        self._asked_if_done = False
        self._round_version = 0  # since then, the count alone has moved

    @property
    def together(self) -> bool:
        return len(self.table.rounds) > 1

    def apply(self, move: dict[str, Any]) -> None:
        drinkers = self.table.drinkers
        super().apply(move)
        self._number = self._glass = self._chorus = None
        self._follower.forget()
        if move["do"] != "count" or self.table.drinkers != drinkers:
            self._round_version, self._asked_if_done = self.version + 1, False
        if new := [name for name in self.table.drinkers if name not in drinkers]:
            self._passed_on = new[0] if len(new) == 1 else None

    def expected_in_play(self) -> list[Expect]:
        table = self.table
        here = {"name": table.seats.playing}
        if not table.rounds:
            late_glass = [self._empty_glass()] if self._number and table.closed else []
            return late_glass + ([Expect("drinks", "rare", here)] if table.closed else [])
        drinkers = {"name": table.drinkers}
        ending = [Expect("count_done", "usual" if self.together else "rare"), Expect("sit_out", "rare", drinkers)]
        verdicts = [self._empty_glass(), *ending, Expect("drinks", "rare", here)]
        round_ = table.rounds[0]
        if self.together:
            named = [Expect("empty_named", "usual", drinkers), Expect("caught", "usual", here)]
            answer = [Expect("name", "due", drinkers)] if self._unnamed else []
            numbers = [Expect("count", number=number) for number in range(1, highest_heard(round_.to) + 1)]
            return [*answer, *named, *verdicts, *numbers]
        return [
            *self._follower.expects(round_.counted, highest_heard(round_.to)),
            *verdicts,
            Expect("empty_named", "rare", {**drinkers, "caught": ()}),
            Expect("count_next", spoken=False),
        ]

    def _empty_glass(self) -> Expect:
        words = [word for word in self.language.values("short_empty") if not self.language.is_name(str(word))]
        return Expect("empty", "usual", {"short_empty": words})

    def respond(self, intent: Intent) -> None:
        match intent.name:
            case "count" | "count_next":
                self._count(intent)
            case "empty" | "empty_named":
                self._empty(intent)
            case "count_done":
                self.move("count_done")
            case "sit_out":
                if drinker := self._which_drinker(intent):
                    self.move("sit_out", drinker=drinker)
            case "drinks" | "caught":
                self._dispute(self.named(intent))
            case "name" if self._unnamed:
                self.respond(replace(intent, name=self._unnamed.name, slots={**self._unnamed.slots, **intent.slots}))
            case _:
                super().respond(intent)

    def is_stale(self, intent: Intent) -> bool:
        """The key for the empty glass is hit in mid-count, and must not lose to a number on its way to the page."""
        if intent.name in ("empty", "count_done", "sit_out") and intent.source == "tap" and intent.version is not None:
            return intent.version < self._round_version
        return super().is_stale(intent)

    def doubt(self, intent: Intent, expect: Expect) -> None:
        if intent.name == "count":
            self._count(intent)
        elif intent.name == "empty" and not self.table.rounds:
            self.ignore()
        else:
            super().doubt(intent, expect)

    def prompt_round(self) -> None:
        round_ = self.table.rounds[0]
        if self.together or not round_.counted:
            self.say("drinks", names=self.table.drinkers, to=round_.to)
        else:
            self.say("drinking", name=round_.drinker, to=round_.to, counter=round_.counter)

    def public(self) -> dict[str, Any]:
        fields = ("drinker", "to", "counted", "counter")
        return {
            **super().public(),
            "drinking": [{name: asdict(each)[name] for name in fields} for each in self.table.rounds],
            "waiting": [name for name, _ in self.table.waiting],
            "photo_finish": self._photo,
        }

    def hint_values(self) -> dict[str, Any]:
        rounds = self.table.rounds
        drinker = self.shortest_name(rounds[0].drinker) if rounds else ""
        return {
            **super().hint_values(),
            "number": rounds[0].counted + 1 if rounds else 1,
            "drinker": drinker,
            "sitter": f"{drinker} " if self.together else "",
        }

    def hints(self) -> list[dict[str, str]]:
        unhelpful = ("count", "empty", "name") if self.together else ("empty_named",)
        return [hint for hint in super().hints() if hint["intent"] not in unhelpful]

    def drop_question(self) -> None:
        super().drop_question()
        self._photo = self._unnamed = None

    def _count(self, intent: Intent) -> None:
        if len(self.table.rounds) != 1 or intent.speaker in self.table.drinkers:
            return self.ignore()
        spoken = intent.source == "voice"
        numbers = [self.table.rounds[0].counted + 1] if intent.name == "count_next" else intent.every("number")
        taken = False
        for number in (each for each in numbers if type(each) is int):
            if (
                spoken
                and not intent.doubtful
                and self._glass
                and self._belongs_to_old_count(self._glass, intent, number)
            ):
                return None
            if spoken and self._repeats_last_round(number):
                continue
            round_ = self.table.rounds[0]
            if self._follower.takes(number, intent, round_.counted, round_.to):
                taken = True
                self.trusted &= number == round_.counted + 1
                self.move("count", number=number)
                self.cue("counted", number=number)
                if spoken:
                    self._number = Moment(intent.start, intent.end, spoken, round_, number)
                    self.at("photo", intent.end + CHORUS_SECONDS, self._forget_number, after_speech=True)
                if number >= round_.to:
                    break
        if self._follower.may_be_done:
            self.at("done", intent.end + SAY_AGAIN_SECONDS, self._ask_if_done, after_speech=True)
        return None if taken else self.ignore()

    def _ask_if_done(self) -> None:
        if self._follower.may_be_done and not self._asked_if_done:
            self._asked_if_done = True
            self.ask("ask_done", lambda: self.move("count_done"))

    def _repeats_last_round(self, number: int) -> bool:
        """When one round follows straight on another, a second voice may still be saying the number that ended it."""
        last = self._number
        return last is not None and 1 < last.round.to <= min(last.number, number)

    def _forget_number(self) -> None:
        self._number = None

    def _empty(self, intent: Intent) -> None:
        bare_word = intent.name == "empty" and intent.slots.get("short_empty")
        if bare_word and self.language.is_name(str(bare_word)):  # somebody called for Tom
            return self.ignore()
        if self._is_same_glass(intent):
            return self.ignore()
        spoken, number = intent.source == "voice", self._number
        gap = number.gap_to(intent.start, intent.end) if spoken and number else None
        close = gap is not None and gap <= PHOTO_FINISH_SECONDS
        if close and number and number.number >= number.round.to:
            return self._glass_after_last_number(number, gap or 0.0)
        if not self.table.rounds:
            return self.ignore()
        if not (drinker := self._which_drinker(intent)):
            return None
        round_ = self.table.rounds[self.table.drinkers.index(drinker)]
        caught = intent.slots.get("caught") or (self._unnamed and self._unnamed.slots.get("caught"))
        is_free = caught in self.table.seats.playing and caught not in self.table.drinkers
        self.move("empty", drinker=drinker, **({"caught": caught} if is_free else {}))
        if len(self.table.rounds) != 1 or not self.table.rounds[0].hand_overs > round_.hand_overs:
            return None
        self._glass = self._chorus = Moment(intent.start, intent.end, spoken, round_)
        if close and number:
            in_time = self._who_said(number)
            self._photo_finish(drinker, gap or 0.0, "photo_number_first", lambda: self._dispute(in_time), in_time)
        return None

    def _is_same_glass(self, intent: Intent) -> bool:
        """Several people shout it, and the host hits the key as well. The next drinker can't be done that soon."""
        last = self._chorus
        if last is None or intent.source == "typed" or not (last.spoken or intent.source == "voice"):
            return False
        return last.gap_to(intent.start, intent.end) < CHORUS_SECONDS

    def _glass_after_last_number(self, number: Moment, gap: float) -> None:
        if not self.table.closed:
            return self.ignore()
        in_time = self._who_said(number)
        self._number = None
        return self._photo_finish(
            number.round.drinker, gap, "photo_number_first", lambda: self.move("reopen", to=in_time), in_time
        )

    def _who_said(self, number: Moment) -> str:
        round_, missed = number.round, min(number.number, number.round.to) - number.round.counted - 1
        return self.table.seats.after(round_.counter, [round_.drinker], missed) if missed else round_.counter

    def _belongs_to_old_count(self, glass: Moment, intent: Intent, number: int) -> bool:
        """Deal with the number that was owed when the glass was called empty."""
        old, gap = glass.round, glass.gap_to(intent.start, intent.end)
        came_first = intent.start < glass.start  # a key is quicker than the recognizer
        patience = PHOTO_FINISH_SECONDS if glass.spoken else 0.0
        if number != old.counted + 1 or not (came_first or gap <= (patience if number == 1 else STRAGGLER_SECONDS)):
            return False
        self._glass, self.trusted = None, False

        def number_counts() -> None:
            if number >= old.to:
                self.move("count_done")
            else:
                self._dispute(self.table.seats.after(old.counter, [old.drinker]))

        if came_first:
            number_counts()
        elif glass.spoken and gap <= PHOTO_FINISH_SECONDS:
            self._photo_finish(old.counter, gap, "photo_glass_first", number_counts, old.counter)
        else:
            self.ignore()
        return True

    def _photo_finish(self, late: str, gap: float, key: str, overturn: Callable[[], None], counter: str) -> None:
        """The order on the audio clock stands, unless the table says no."""
        self.cut()
        self.unsay()
        reply, drinkers = self.language.reply, self.table.drinkers
        verdict = reply("caught", short=True, name=drinkers[0]) if drinkers else reply("round_over")
        self.ask(key, self.prompt, overturn, name=counter, verdict=verdict)
        self._photo = {"late": late, "seconds": round(gap, 2)}
        self.cue("photo_finish", **self._photo)

    def _which_drinker(self, intent: Intent) -> str | None:
        drinkers, named = self.table.drinkers, intent.slots.get("name")
        if named is not None and named not in drinkers:
            self.say("not_drinking", names=drinkers)
            return None
        drinker = named or (intent.speaker if intent.speaker in drinkers else None if self.together else drinkers[0])
        if drinker is None:
            self._ask_which_drinker(intent)
        return drinker

    def _ask_which_drinker(self, about: Intent) -> None:
        self.say("which_drinker", names=self.table.drinkers)
        self._unnamed = about
        self.at("question", self.now + QUESTION_SECONDS, self.drop_question, after_speech=True)

    def _dispute(self, name: str | None) -> None:
        table = self.table
        if name is None or name not in table.seats.playing:
            return self.ignore()
        if name in table.drinkers:
            return None
        self.corrected()
        if not table.rounds:
            return self.move("reopen", to=name)
        if self.together and self._passed_on not in table.drinkers:
            return self._ask_which_drinker(Intent("empty_named", {"caught": name}))
        return self.move("verdict", **{"from": self._passed_on if self.together else table.drinkers[0], "to": name})
