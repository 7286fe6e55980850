"""The dialog that each game fills in, with the commands that all games share."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from voice.dialog.engine import Engine
from voice.dialog.setup import Setup
from voice.games.cards import Card
from voice.language.intent import Expect, Intent

if TYPE_CHECKING:
    from voice.language.language import Language

CANCEL_SECONDS = 1.3  # from the end of a spoken move until it is played
QUESTION_SECONDS = 12.0  # an unanswered question is dropped, so that a later "ja" in the talk does nothing
AWAKE_SECONDS = 6.0  # how long a bare wake word lasts
CHORUS_SECONDS = 1.5  # the same shout again within this is somebody else joining in, not a second command
INSIST_SECONDS = 8.0  # who gets no answer says it again within this
HINTS_SPOKEN = 3

# A tap on these means the same whatever has happened since the page was drawn.
_NEVER_STALE = {"repeat", "whose_turn", "help", "standings", "pause", "unpause", "quit", "new_game", "switch_game"}
_NEED_NO_CHECK = {"repeat", "whose_turn", "help", "quit", "new_game", "switch_game"}  # harmless, or they ask anyway
_HARMFUL_TWICE = {"undo", "count_done", "sit_out"}

_SHARED = (
    *(Expect(name, "rare") for name in ("repeat", "whose_turn", "help", "wake")),
    *(Expect(name, "rare", wake=True) for name in ("new_game", "switch_game", "quit")),
)


@dataclass(frozen=True)
class _Question:
    text: str
    yes: Callable[[], None]
    no: Callable[[], None] | None
    drastic: bool


class Dialog(Engine):
    """A game fills in the abstract methods, here and in `Engine`. The party calls those under the last heading."""

    def __init__(self, setup: Setup, language: Language) -> None:
        super().__init__(setup, language)
        self._question: _Question | None = None
        self._held: Callable[[], None] | None = None
        self._awake = False
        self._taken = False
        self._last_shout: Intent | None = None
        self._passed_over: Intent | None = None  # the last rare command that was too doubtful to answer
        self.trusted = False  # hearing may learn from the last intent, unless it is corrected later

    # What a game fills in

    @abstractmethod
    def begin(self) -> None:
        """Start a new game: `play` its first move, and say who starts. A resumed game replays that move instead."""

    @abstractmethod
    def expected(self) -> list[Expect]:
        """The game's own intents that fit now. Nothing else reaches `respond`, not even by a tap."""

    @abstractmethod
    def respond(self, intent: Intent) -> None:
        """Check the intent, then `play` a move, `say` why not, `ask`, `hold` or `ignore`."""

    @abstractmethod
    def public(self) -> dict[str, Any]:
        """The game's fields of the `state` event: all that the table may see."""

    @abstractmethod
    def prompt(self) -> None:
        """Say what the game is waiting for."""

    @abstractmethod
    def undo(self) -> None:
        """`play` a move that takes the last one back, or say `nothing_to_undo`."""

    @property
    def seats(self) -> Sequence[str]:
        """Everybody who can be named, those who are away included."""
        return self.setup.players

    def private(self, seat: str) -> dict[str, Any]:
        """What only this seat may see."""
        return {}

    def expected_in_pause(self) -> list[Expect]:
        return []

    def hint_values(self) -> dict[str, Any]:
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

    def doubt(self, intent: Intent, expect: Expect) -> None:
        """Hearing is unsure. Asking about rare commands would have the laptop answer the room's talk.

        Talk seldom sounds like the same command twice running, though, so whoever insists is answered.
        """
        sure = replace(intent, doubtful=False)
        if expect.expectancy == "rare" and not self._insists(intent):
            self.ignore()
        elif expect.expectancy == "rare" and intent.name in _NEED_NO_CHECK:
            self._dispatch(sure)
        else:
            self.ask("did_you_say", lambda: self._dispatch(sure), text=self._read_back(intent))

    def _read_back(self, intent: Intent) -> str:
        """In the table's own words where we have them, since an unclear shout is often taken in another language."""
        slots = intent.slots
        if len(intent.filled) == 2 and slots.keys() == {"rank", "suit"}:
            return self.language.word("card", Card(slots["rank"], slots["suit"]))
        if name := slots.get("name"):
            return name if intent.name == "name" else intent.text.replace(name.lower(), name)
        hinted = (hint["text"] for hint in self.hints() if hint["intent"] == intent.name and not slots)
        return next(hinted, intent.text).rstrip("!?")

    def is_stale(self, intent: Intent) -> bool:
        """Of two taps made in one state, only the first counts."""
        made_earlier = intent.version is not None and intent.version < self.version
        return intent.source == "tap" and made_earlier and intent.name not in _NEVER_STALE

    def quit(self) -> None:
        """The table has answered yes to quitting."""
        self.say("goodbye")
        self.request("quit")

    # What a game may use

    def ignore(self) -> None:
        """The intent in hand was no command after all: it gets no `heard` event."""
        self._taken = self.trusted = False

    def ask(
        self,
        key: str,
        yes: Callable[[], None],
        no: Callable[[], None] | None = None,
        *,
        drastic: bool = False,
        **values: Any,
    ) -> None:
        """Put a yes-or-no question. Time, or any move, drops it. A drastic one takes no doubtful yes."""
        self.say(key, **values)
        self._question = _Question(self.language.reply(key, **values), yes, no, drastic)
        self.at("question", self.now + QUESTION_SECONDS, self.drop_question, after_speech=True)

    @property
    def asks_drastic(self) -> bool:
        return self._question is not None and self._question.drastic

    def drop_question(self) -> None:
        self._question = None
        self.cancel("question")

    def hold(self, intent: Intent, action: Callable[[], None]) -> None:
        """Let a spoken move wait for a "nei". The game expects that itself, and answers it with `drop_held`."""
        self._held = action
        self.at("held", intent.end + CANCEL_SECONDS, self.release_held, after_speech=True)

    @property
    def holding(self) -> bool:
        return self._held is not None

    def release_held(self) -> None:
        """Play the waiting move now, if there is one."""
        action = self._held
        self.drop_held()
        if action:
            action()

    def drop_held(self) -> None:
        self._held = None
        self.cancel("held")

    def play(self, move: dict[str, Any]) -> None:
        self.drop_question()
        super().play(move)

    # What the party calls

    def stand_still(self) -> None:
        """Let nothing happen by itself until `carry_on`."""
        self.drop_held()
        self.drop_question()
        self._fall_asleep()
        self.stop_timers()

    def carry_on_in_silence(self) -> None:
        lines = list(self._outcome.lines)
        if not self.paused:
            self.carry_on()
        self._outcome.lines = lines

    def remind(self) -> None:
        if self.paused:
            self.say("still_paused")
        else:
            self.prompt()

    def listening(self) -> list[Expect]:
        """All that may be said now."""
        self.language.seat(self.seats, self.setup.sounds)
        answers = [Expect("yes", "due"), Expect("no", "due")] if self._question else []
        if self.paused:
            own = [Expect("unpause", "due"), *self.expected_in_pause()]
        else:
            own = [*self.expected(), Expect("undo", "rare"), *([] if self.over else [Expect("pause", "rare")])]
        expects = answers + [each for each in own if not (answers and each.intent in ("yes", "no"))] + list(_SHARED)
        if self._awake:
            return [replace(each, wake=False, expectancy="usual") if each.wake else each for each in expects]
        return expects

    def understand(self, line: str) -> Intent | None:
        """A typed line, with or without `Name:` in front."""
        expects = self.listening()
        speaker, text = self.language.split_speaker(line)
        intent = self.language.parse(text, expects)
        return intent and replace(intent, speaker=speaker)

    def handle(self, intent: Intent) -> bool:
        """Act on an intent, and tell whether it was taken as a command."""
        expect = next((each for each in self.listening() if each.intent == intent.name), None)
        if expect is None or self.is_stale(intent) or self._is_chorus(intent):
            return False
        self._taken, self.trusted = True, not intent.doubtful
        self._fall_asleep()
        if self._question and intent.name in ("yes", "no"):
            self._answer(self._question, intent)
        elif intent.doubtful and intent.name != "wake":
            self.doubt(intent, expect)
        else:
            self._dispatch(intent)
        if self._taken and intent.source == "voice":
            self._last_shout = intent
        return self._taken

    def state(self) -> dict[str, Any]:
        return {
            "game": self.setup.game,
            "paused": self.paused,
            **self.public(),
            "rules": dict(self.setup.rules),
            "lang": self.language.lang,
            "version": self.version,
            "awake": self._awake,
            "question": self._question.text if self._question else None,
            "can_say": self.hints(),
            "intents": list(dict.fromkeys(each.intent for each in self.listening())),
        }

    def hints(self) -> list[dict[str, str]]:
        return self.language.hints(self.listening(), **self.hint_values())

    def _is_chorus(self, intent: Intent) -> bool:
        last = self._last_shout
        if last is None or intent.source != "voice" or intent.name not in _HARMFUL_TWICE:
            return False
        return (intent.name, intent.slots) == (last.name, last.slots) and intent.start < last.end + CHORUS_SECONDS

    def _insists(self, intent: Intent) -> bool:
        last, self._passed_over = self._passed_over, intent
        if last is None or (last.name, last.slots) != (intent.name, intent.slots):
            return False
        if intent.start >= last.end + INSIST_SECONDS:
            return False
        self._passed_over = None
        return True

    def _answer(self, question: _Question, intent: Intent) -> None:
        if intent.name == "yes" and intent.doubtful and question.drastic:
            return self.ignore()
        self.drop_question()
        self.cut()
        if intent.name == "yes":
            return question.yes()
        self.corrected()
        return (question.no or self.remind)()

    def _dispatch(self, intent: Intent) -> None:
        match intent.name:
            case "wake":
                self._awake = True
                self.at("awake", self.now + AWAKE_SECONDS, self._fall_asleep, after_speech=True)
            case "repeat":
                self._repeat()
            case "whose_turn":
                self.remind()
            case "help":
                self.help()
            case "undo":
                self._undo()
            case "pause":
                self._pause()
            case "unpause" if self.paused:
                self.play({"do": "unpause"})
                self.carry_on()
            case "quit":
                self.ask("ask_quit", self.quit, drastic=True)
            case "new_game" | "switch_game":
                self._another_game(intent)
            case _:
                self.respond(intent)

    def _fall_asleep(self) -> None:
        self._awake = False
        self.cancel("awake")

    def _repeat(self) -> None:
        self.cut()
        if self._last_lines:
            self._outcome.lines.extend(self._last_lines)
        else:
            self.remind()

    def _undo(self) -> None:
        self.cut()
        self.corrected()
        if self.holding:
            self.drop_held()
            self.say("cancelled")
        else:
            self.undo()

    def _pause(self) -> None:
        self.stand_still()
        self.play({"do": "pause"})
        self.cut()
        self.say("paused")

    def _another_game(self, intent: Intent) -> None:
        the_other = "hageleik" if self.setup.game == "gabong" else "gabong"
        game = intent.slots.get("game", self.setup.game if intent.name == "new_game" else the_other)
        cards = intent.slots.get("cards", self.setup.cards)
        if game not in self.language.values("game") or cards not in self.language.values("card_mode"):
            return self.ignore()
        if self.over or intent.source == "typed":  # a shout may be misheard, and a tap may slip
            return self.request("switch", game=game, cards=cards)
        key = "ask_new_game" if game == self.setup.game else "ask_switch_game"
        return self.ask(key, lambda: self.request("switch", game=game, cards=cards), drastic=True, game=game)
