"""The dialog as the party sees it, with the commands that every game has.

A dialog does no I/O and reads no clock. The party tells it the time, hands it intents, and takes what came of them.
A game with seats and undo subclasses `game.GameDialog`, which fills in most of this.
"""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from voice.dialog.attention import AWAKE_SECONDS as AWAKE_SECONDS
from voice.dialog.attention import CHORUS_SECONDS as CHORUS_SECONDS
from voice.dialog.attention import INSIST_SECONDS as INSIST_SECONDS
from voice.dialog.feedback import Feedback
from voice.dialog.output import IGNORED, TAKEN, TENTATIVE, Handled, Outcome
from voice.dialog.questions import QUESTION_SECONDS, Question
from voice.dialog.senses import Senses
from voice.dialog.setup import Setup
from voice.dialog.timers import Action
from voice.dialog.tools import Tools
from voice.games.cards import Card
from voice.games.moves import Line
from voice.games.seats import Company, Seats
from voice.language.intent import Expect, Intent

if TYPE_CHECKING:
    from voice.language.language import Language

CANCEL_SECONDS = 1.3  # from the end of a spoken move until it is played
HINTS_SPOKEN = 3

_LEAVING = ("new_game", "switch_game", "reopen_game", "quit")
# A tap on these means the same whatever has happened since the page was drawn.
_NEVER_STALE = {"repeat", "whose_turn", "help", "standings", "pause", "unpause", *_LEAVING}
_NEVER_STALE |= {"seat_move"}  # it is checked against what that seat may do now
_NEED_NO_CHECK = {"repeat", "whose_turn", "help", *_LEAVING}  # harmless, or they ask anyway

_SHARED = (
    *(Expect(name, "rare") for name in ("repeat", "whose_turn", "help", "wake")),
    *(Expect(name, "rare", wake=True) for name in _LEAVING),
)

T = TypeVar("T")


class _Kept(Generic[T]):
    """An attribute of the dialog that one of its tools keeps."""

    def __init__(self, path: str) -> None:
        owner, _, self._name = f"_tools.{path}".rpartition(".")
        self._owner = attrgetter(owner)

    def __get__(self, dialog: Dialog, kind: type | None = None) -> T:
        return getattr(self._owner(dialog), self._name)

    def __set__(self, dialog: Dialog, value: T) -> None:
        setattr(self._owner(dialog), self._name, value)


class Dialog(ABC):
    RESTS_WHEN_OVER = False  # "over" is only a break in this game, so it is offered for resuming all the same

    language: _Kept[Language] = _Kept("out.language")
    less_talk = _Kept[bool]("out.less_talk")
    now = _Kept[float]("timers.now")
    version = _Kept[int]("journal.version")
    replaying = _Kept[bool]("journal.replaying")
    typed = _Kept[bool]("typed")
    senses = _Kept[Senses]("senses")

    def __init__(self, setup: Setup, language: Language) -> None:
        self.setup = setup
        self.paused = False
        self.trusted = False  # hearing may learn from the last intent, unless it is corrected later
        self._tools = Tools(language, setup.seed)
        self._feedback = Feedback(self._tools, lambda: next((hint["text"] for hint in self.hints()), None))
        self._doubted: Question | None = None  # asks about what hearing was unsure of
        self._ignored = False
        self._held: Action | None = None

    # What a game fills in

    @abstractmethod
    def begin(self) -> None:
        """Start a new game: `play` its first move, and say who starts. A resumed game replays that move instead."""

    @abstractmethod
    def apply(self, move: Line) -> None:
        """Change the game. The same moves and shuffles must give the same game."""

    @property
    @abstractmethod
    def over(self) -> bool:
        """A game that is over is not offered for resuming."""

    @abstractmethod
    def expected(self) -> list[Expect]:
        """The game's own intents that fit now. Nothing else reaches `respond`, not even by a tap."""

    @abstractmethod
    def respond(self, intent: Intent) -> Handled | None:
        """Check the intent, then play a move, say why not, or ask. None counts as `TAKEN`."""

    @abstractmethod
    def public(self) -> Mapping[str, object]:
        """The game's fields of the `state` event: all that the table may see."""

    @abstractmethod
    def prompt(self) -> None:
        """Say what the game is waiting for."""

    @abstractmethod
    def undo(self) -> None:
        """`play` a move that takes the last one back, or say `nothing_to_undo`."""

    # What a game may change

    @property
    def seats(self) -> Sequence[str]:
        """Everybody who can be named, those who are away included."""
        return self.setup.players

    def seats_for_next_game(self) -> Seats:
        return Seats(tuple(self.state().get("players", self.seats)))

    def company(self) -> Company:
        return Company(self.seats_for_next_game().without(self.computer_players()))

    def reseat(self, table: Company) -> None:
        """People come back to this game from another, and sit like this now."""
        return

    def follow_move(self) -> None:
        """The move that `apply` made is logged. Say what came of it, and set timers."""
        return

    def computer_players(self) -> Collection[str]:
        return self.setup.bots

    def private(self, seat: str) -> Mapping[str, object]:
        """What only this seat may see."""
        return {}

    def expected_in_pause(self) -> list[Expect]:
        return []

    def hint_values(self) -> Mapping[str, object]:
        """For the fields in the grammar's hints."""
        return {}

    def likely_lines(self) -> list[str]:
        """For the voice to render ahead."""
        return []

    def carry_on(self) -> None:
        """After a pause and after resuming a saved game, when no timers run: set them again."""
        self.prompt()

    def help(self) -> None:
        self.cut()
        self.say("help", phrases=[hint["text"] for hint in self.hints()[:HINTS_SPOKEN]])

    def doubt(self, intent: Intent, expect: Expect) -> Handled | None:
        """Hearing is unsure. Asking about rare commands would have the laptop answer the room's talk."""
        sure = replace(intent, doubtful=False)
        if expect.expectancy == "rare" and not (intent.woken or self._tools.attention.insists(intent)):
            return IGNORED
        if expect.expectancy == "rare" and intent.name in _NEED_NO_CHECK:
            return self._dispatch(sure)
        return self.ask("did_you_say", lambda: self._dispatch(sure), text=self._read_back(intent))

    def is_stale(self, intent: Intent) -> bool:
        """Of two taps made in one state, only the first counts."""
        made_earlier = intent.version is not None and intent.version < self.version
        return intent.source == "tap" and made_earlier and intent.name not in _NEVER_STALE

    def ask_to_quit(self) -> None:
        self.ask("ask_quit" if self.senses.saves else "ask_quit_unsaved", self.quit, drastic=True)

    def quit(self) -> None:
        """The table has answered yes to quitting."""
        self.say("goodbye")
        self.request("quit")

    # What the party calls

    def listening(self) -> list[Expect]:
        """All that may be said now."""
        self.language.seat(self.seats, self.setup.sounds)
        answers = [Expect("yes", "due"), Expect("no", "due")] if self._tools.questions.open else []
        if self.paused:
            own = [Expect("unpause", "due"), *self.expected_in_pause()]
        else:
            own = [*self.expected(), Expect("undo", "rare"), *([] if self.over else [Expect("pause", "rare")])]
        expects = answers + [each for each in own if not (answers and each.intent in ("yes", "no"))] + list(_SHARED)
        expects = self._feedback.with_near_misses(expects)
        if self._tools.attention.awake:
            return [replace(e, wake=False, woken=True, expectancy="usual" if e.wake else e.expectancy) for e in expects]
        return expects

    def understand(self, line: str) -> Intent | None:
        """A typed line, with or without `Name:` in front."""
        expects = self.listening()
        speaker, text = self.language.split_speaker(line)
        intent = self.language.parse(text, expects)
        return intent and replace(intent, speaker=speaker or intent.speaker)

    def handle(self, intent: Intent) -> bool:
        """Act on an intent, and tell whether it was taken as a command."""
        attention, question = self._tools.attention, self._tools.questions.open
        expect = next((each for each in self.listening() if each.intent == intent.name), None)
        if expect is None or self.is_stale(intent) or attention.is_chorus(intent):
            return False
        self._ignored, self.trusted = False, not intent.doubtful
        attention.sleep()
        handled: Handled | None
        if question and intent.name in ("yes", "no"):
            handled = self._answer(question, intent)
        elif intent.doubtful and intent.name != "wake":
            handled = self.doubt(intent, expect)
        else:
            handled = self._dispatch(intent)
        if self._tools.questions.open is not question and (intent.doubtful or handled is TENTATIVE):
            self._doubted = self._tools.questions.open
        self.trusted &= handled in (TAKEN, None)
        if handled is IGNORED or self._ignored:
            return False
        attention.note_taken(intent)
        return True

    def follow_up(self, intent: Intent, taken: bool) -> None:
        """After `handle`: answer a try that it met with silence."""
        self._feedback.after(intent, taken)

    def not_understood(self, line: str | None) -> None:
        """A typed line or, with None, an utterance was no intent. It is answered if it was meant for the laptop."""
        self._feedback.not_understood(line)

    def tick(self, now: float, settled: float = math.inf) -> bool:
        return self._tools.timers.tick(now, settled)

    def next_due(self) -> float:
        return self._tools.timers.next_due()

    def take_outcome(self) -> Outcome:
        return self._tools.out.take()

    def state(self) -> dict[str, Any]:
        """The `state` event, as JSON."""
        question = self._tools.questions.open
        return {
            "game": self.setup.game,
            "paused": self.paused,
            **self.public(),
            "rules": dict(self.setup.rules),
            "lang": self.language.lang,
            "version": self.version,
            "awake": self._tools.attention.awake,
            "question": question.text if question else None,
            "can_say": self.hints(),
            "intents": list(dict.fromkeys(each.intent for each in self.listening())),
        }

    def hints(self) -> list[dict[str, str]]:
        return self.language.hints(self.listening(), **self.hint_values())

    def remind(self) -> None:
        if self.paused:
            self.say("still_paused")
        else:
            self.prompt()

    def stand_still(self) -> None:
        """Let nothing happen by itself until `carry_on`."""
        self.drop_held()
        self.drop_question()
        self._tools.attention.sleep()
        self._feedback.stop_asking()
        self.stop_timers()

    def carry_on_in_silence(self) -> None:
        outcome = self._tools.out.outcome
        lines = list(outcome.lines)
        if not self.paused:
            self.carry_on()
        outcome.lines = lines

    # Moves

    def play(self, move: Line) -> None:
        """Make a move that has been checked, and log it. Never call this from `apply`."""
        self.drop_question()
        self._move(move)
        step: dict[str, object] = {"move": move}
        if shuffles := self._tools.journal.shuffles:
            step["shuffles"] = shuffles
        self._tools.out.outcome.steps.append(step | self.marks_for_saving())
        self._follow(move)

    def replay(self, step: Mapping[str, Any]) -> None:
        """Make a saved move again, in silence."""
        with self._tools.replaying():
            self._move(step["move"], step.get("shuffles", ()))
            self._follow(step["move"])

    def marks_for_saving(self) -> dict[str, bool]:
        """A saved game's last line says whether there is anything to resume."""
        return {"resting" if self.RESTS_WHEN_OVER else "over": True} if self.over else {}

    def _move(self, move: Line, saved_shuffles: Sequence[str] = ()) -> None:
        self._tools.journal.begin_move(saved_shuffles)
        if move["do"] in ("pause", "unpause"):
            self.paused = move["do"] == "pause"
        else:
            self.apply(move)

    def _follow(self, move: Line) -> None:
        try:
            if move["do"] not in ("pause", "unpause"):
                self.follow_move()
        finally:
            self._tools.journal.end_move()

    # The commands of every game

    def _answer(self, question: Question, intent: Intent) -> Handled:
        if intent.name == "yes" and intent.doubtful and (question.drastic or question is self._doubted):
            return IGNORED
        self.drop_question()
        self.cut()
        if intent.name == "no":
            self.corrected()
        (question.yes if intent.name == "yes" else question.no or self.remind)()
        return TAKEN

    def _dispatch(self, said: Intent) -> Handled | None:
        if (intent := self._feedback.completed(said)) is None:
            return TENTATIVE
        match intent.name:
            case "wake":
                self._tools.attention.wake()
            case "repeat":
                self.cut()
                if not self._tools.out.repeat():
                    self.remind()
            case "whose_turn":
                self.remind()
            case "help":
                self.help()
            case "undo":
                self._undo()
            case "pause":
                self.stand_still()
                self.play({"do": "pause"})
                self.cut()
                self.say("paused")
            case "unpause" if self.paused:
                self.play({"do": "unpause"})
                self.carry_on()
            case "quit":
                self.ask_to_quit()
            case "new_game" | "switch_game":
                return self._another_game(intent)
            case "reopen_game":
                self._leave_for(intent, "ask_reopen_game")
            case _:
                return self.respond(intent)
        return TAKEN

    def _undo(self) -> None:
        self.cut()
        self.corrected()
        if self._held:
            self.drop_held()
            self.say("cancelled")
        else:
            self.undo()

    def _another_game(self, intent: Intent) -> Handled:
        the_other = "hageleik" if self.setup.game == "gabong" else "gabong"
        game = intent.slots.get("game", self.setup.game if intent.name == "new_game" else the_other)
        cards = intent.slots.get("cards")  # None: as the table last had them in that game
        if game not in self.language.values("game") or cards not in (None, *self.language.values("card_mode")):
            return IGNORED
        is_this_game = self.setup.is_of(game, cards)
        if intent.name == "switch_game" and is_this_game and not self.over:
            self.request("switch_game", game=game, cards=cards)  # no move is left behind, so nothing is asked
        elif intent.name == "new_game" or is_this_game:
            key = "ask_new_game" if game == self.setup.game else "ask_switch_game"
            self._leave_for(replace(intent, name="new_game"), key, game=game, cards=cards)
        else:
            self._leave_for(intent, "ask_switch_game", game=game, cards=cards)
        return TAKEN

    def _leave_for(self, intent: Intent, question: str, **which: object) -> None:
        """A shout may be misheard and a tap may slip, so those are asked about while the game is on."""
        if self.over or intent.source == "typed":
            self.request(intent.name, **which)
        else:
            self.ask(question, lambda: self.request(intent.name, **which), drastic=True, game=which.get("game"))

    def _read_back(self, intent: Intent) -> str:
        """In the table's own words where we have them, since an unclear shout is often taken in another language."""
        slots = intent.slots
        if len(intent.filled) == 2 and slots.keys() == {"rank", "suit"}:
            return self.language.word("card", Card(slots["rank"], slots["suit"]))
        if name := slots.get("name"):
            return name if intent.name == "name" else intent.text.replace(name.lower(), name)
        hinted = (hint["text"] for hint in self.hints() if hint["intent"] == intent.name and not slots)
        return next(hinted, intent.text).rstrip("!?")

    # Shorthands for the tools, which say what each does. Games of others are written against these, so they stay.

    def say(self, key: str, /, **values: object) -> None:
        self._tools.out.say(key, **values)

    @property
    def has_lines(self) -> bool:
        return bool(self._tools.out.outcome.lines)

    def unsay(self) -> None:
        self._tools.out.unsay()

    def cut(self) -> None:
        self._tools.out.cut()

    def cue(self, name: str, /, **values: object) -> None:
        self._tools.out.cue(name, **values)

    def corrected(self) -> None:
        self._tools.out.corrected()

    def request(self, kind: str, /, **values: object) -> None:
        self._tools.out.request(kind, **values)

    def shuffle(self, cards: Sequence[Card]) -> list[Card]:
        return self._tools.journal.shuffle(cards)

    def at(self, name: str, due: float, action: Action, after_speech: bool = False) -> None:
        self._tools.timers.at(name, due, action, after_speech)

    def cancel(self, *names: str) -> None:
        self._tools.timers.cancel(*names)

    def stop_timers(self) -> None:
        self._tools.timers.stop()

    def ask(
        self, key: str, yes: Action, no: Action | None = None, *, drastic: bool = False, **values: object
    ) -> Handled:
        self._tools.questions.ask(key, yes, no, drastic=drastic, **values)
        self._tools.timers.after("question", QUESTION_SECONDS, self.drop_question)  # which a game may have extended
        return TAKEN

    @property
    def asks_drastic(self) -> bool:
        return self._tools.questions.open is not None and self._tools.questions.open.drastic

    def drop_question(self) -> None:
        self._tools.questions.drop()

    def ignore(self) -> None:
        """The same as returning `IGNORED`."""
        self._ignored, self.trusted = True, False

    def hold(self, intent: Intent, action: Action) -> None:
        """Let a spoken move wait for a "nei". The game expects that itself, and answers it with `drop_held`."""
        self._held = action
        self.at("held", intent.end + CANCEL_SECONDS, self.release_held, after_speech=True)

    @property
    def holding(self) -> bool:
        return self._held is not None

    def release_held(self) -> None:
        """Play the waiting move now, if there is one. The party calls it when a recording ends."""
        action = self._held
        self.drop_held()
        if action:
            action()

    def drop_held(self) -> None:
        self._held = None
        self.cancel("held")
