"""What both Gabong dialogs share: moves and undo, the score sheet, the seats, and the referee."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from voice.dialog.base import Dialog
from voice.dialog.engine import Move
from voice.dialog.gabong import referee, saving, slots
from voice.dialog.setup import Setup
from voice.games.cards import Shuffle
from voice.games.gabong import values
from voice.games.gabong.dealt import DealtGame
from voice.games.gabong.moves import Correct, DealtMove, EndMatch, Happened, Join, Leave, RealMove, Refused, SetTotal
from voice.games.gabong.real import RealGame
from voice.language import names
from voice.language.intent import Expect, Intent

if TYPE_CHECKING:
    from voice.language.language import Language

WHO_SECONDS = 8.0  # "Kven?" is dropped after this, so that a name in the talk ends no round
NOBODY = (Expect("no", "rare"), Expect("nobody", "rare"))  # the other answers to "Kven?"

# Every card is worth a multiple of five, which settles "tretten" against "tretti" for the ear.
FIVES = {"points": frozenset(range(-995, 1000, 5))}

Game = TypeVar("Game", RealGame, DealtGame)


class SheetDialog(Dialog, Generic[Game]):
    def __init__(self, setup: Setup, language: Language, game: Game) -> None:
        super().__init__(setup, language)
        self.game: Game = game
        self.past: list[Game] = []  # the game before each move that can be undone
        self.just: RealMove | DealtMove | None = None  # what "nei" would take back, for a moment after it was said

    @abstractmethod
    def after(self, move: Any, shuffle: Shuffle) -> tuple[Game, list[Happened]]:
        """What the rules make of a move."""

    @abstractmethod
    def rewound(self, earlier: Game) -> Game:
        """The game to go on with after an undo."""

    @abstractmethod
    def act(self, intent: Intent) -> None:
        """Answer one of the mode's own intents. May raise `Refused` or `Malformed`."""

    @property
    def over(self) -> bool:
        return self.game.match.over

    @property
    def seats(self) -> Sequence[str]:
        return self.game.match.seats

    def who_question(self, claim: str, candidates: Sequence[str]) -> dict[str, Any]:
        """The laptop only says "Kven?", but the screen has room for what it is about."""
        return {"kind": f"who_{claim}", "names": list(candidates), "text": self.language.reply(f"who_{claim}")}

    # Moves

    def make(self, move: RealMove | DealtMove, *, undoable: bool = True) -> None:
        self.after(move, list)  # a trial, so that a refused move is never saved
        self.play(saving.written(move, undoable=undoable))

    def apply(self, move: Move) -> None:
        self.just = None
        if move["do"] == "undo":
            self.game = self.rewound(self.past.pop())
        elif move["do"] != "begin":
            game, happened = self.after(saving.read(move), self.shuffle)
            if move["undoable"]:
                self.past.append(self.game)
            self.game = game
            if not self.replaying:
                self.announce(happened)

    def undo(self) -> None:
        if not self.past:
            return self.say("nothing_to_undo")
        self.play({"do": "undo"})
        self.say("taken_back")
        return self.prompt()

    def leave_open(self, move: RealMove | DealtMove, seconds: float) -> None:
        """Let the next few words correct a move that was just made. A typist has until the next move."""
        self.just = move
        if not self.typed:
            self.at("just", self.now + seconds, self._let_stand, after_speech=True)

    def _let_stand(self) -> None:
        self.just = None

    def _dispatch(self, intent: Intent) -> None:
        """The first "avslutt" ends the match and leaves the standings up. The second closes the program."""
        if intent.name == "quit" and not self.over:
            self.ask("ask_end_match", lambda: self.make(EndMatch()), drastic=True)
        else:
            super()._dispatch(intent)

    # Intents

    def understand(self, line: str) -> Intent | None:
        """Typed cards may also be codes: "6H 6S", or "8S, eg vil ha ruter"."""
        if intent := super().understand(line):
            return intent
        speaker, text = self.language.split_speaker(line)
        spelled = slots.spell_codes(text, partial(self.language.word, "card"))
        intent = self.language.parse(spelled, self.listening()) if spelled != text else None
        return intent and replace(intent, speaker=speaker)

    def sheet_expects(self, *, between_rounds: bool) -> list[Expect]:
        expects = [Expect("standings", "rare")]
        # The microphone takes corrections only after the wake word; a keyboard doesn't chatter.
        scored = bool(self.game.match.results) or self.game.phase == "score"
        for intent, only in (("correct", {**FIVES, "round": range(1, self.game.round + 1)}), ("set_total", FIVES)):
            expects += [Expect(intent, "rare", only, wake=True, spoken=scored), Expect(intent, "rare", spoken=False)]
        if not self.over:
            away = self.game.match.away
            expects += [Expect(intent, "rare", spoken=between_rounds) for intent in ("leave", "join")]
            expects.append(Expect("back", "rare", only={"name": away}, spoken=between_rounds and bool(away)))
        expects.append(Expect("quit", "rare", spoken=self.game.phase in ("round_over", "over")))
        return expects + [Expect(question, "rare", wake=True) for question in referee.QUESTIONS]

    def respond(self, intent: Intent) -> None:
        try:
            self._respond(intent)
        except slots.Malformed:
            self.ignore()
        except Refused as refusal:
            self.refuse(refusal)

    def _respond(self, intent: Intent) -> None:
        match intent.name:
            case "standings":
                self._standings()
            case "correct":
                number = intent.slots.get("round")
                points = self.points_of(intent)
                self.make(Correct(self.named(intent), points, None if number is None else slots.whole(number)))
            case "set_total":
                self.make(SetTotal(self.named(intent), slots.whole(intent.slots.get("points"))))
            case "leave":
                self.make(Leave(self.named(intent)))
            case "back":
                self.make(Join(self.named(intent)))
            case "join":
                self._join(intent)
            case question if question in referee.QUESTIONS:
                key, filling = referee.answer(intent, self.game.match.rules)
                self.say(key, cards=self.some_cards(filling.get("number", 1)), **filling)
            case _:
                self.act(intent)

    def named(self, intent: Intent, otherwise: str | None = None) -> str:
        name = intent.slots.get("name") or otherwise or intent.speaker
        if name is None or name not in self.seats:
            raise slots.Malformed
        return name

    @staticmethod
    def points_of(intent: Intent) -> int:
        """A hand's points, given as a total or as its cards."""
        if "points" in intent.slots:
            return slots.whole(intent.slots["points"])
        return values.points(slots.ranks(intent))

    def _join(self, intent: Intent) -> None:
        new = intent.slots.get("new")
        if not isinstance(new, str):
            raise slots.Malformed
        new = names.tidy(new)
        after = self.named(intent) if intent.slots.get("name") else None
        known = next((seat for seat in self.seats if names.same_name(seat, new)), None)
        if known is None and (reason := names.refusal(new, self.seats)):
            return self.say(reason, name=new)
        return self.make(Join(known or new, after))

    # Lines

    def refuse(self, refusal: Refused) -> None:
        if refusal.reason == "not_now":
            self.ignore()
        else:
            self.say(f"refused_{refusal.reason}", name=refusal.name, limit=values.MAX_PLAYERS)

    def announce(self, happened: list[Happened]) -> None:
        for each in happened:
            self.tell(each)

    def tell(self, happened: Happened) -> None:
        match happened.what:
            case "round_began":
                self.say_who_deals()
            case "joined" | "left":
                self.say(happened.what, name=happened.name)
            case "shouted":
                self.say("who")
            case "round_scored":
                self._say_round()
            case "match_over":
                self.cue("game_over")
                self.say_winners()
            case "corrected" | "total_set":
                self.say(f"told_{happened.what}", name=happened.name, points=happened.number)
                self._say_leaders()
            case what:
                if what in ("gabong", "caught", "caught_hiding"):
                    self.cue("gabong" if what == "gabong" else "caught", player=happened.name)
                cards = self.some_cards(happened.number)
                self.say(f"told_{what}", name=happened.name, number=happened.number, cards=cards)

    def some_cards(self, number: int) -> str:
        return self.language.reply("one_card" if number == 1 else "some_cards", number=number)

    def say_who_deals(self) -> None:
        match = self.game.match
        self.say("deals", round=self.game.round, dealer=match.dealer, starter=match.clockwise_from(match.dealer)[0])

    def say_winners(self) -> None:
        if self.game.match.leaders:
            self._say_best("wins")
        else:
            self.say("no_winner")

    def _say_round(self) -> None:
        match = self.game.match
        result = match.results[-1]
        scored = result.points(match.rules)
        if result.out and scored[result.out]:
            self.say("scores", name=result.out, points=scored[result.out])
        before, after = match.running_totals[-2:]
        for name, points in scored.items():
            if after[name] != before[name] + points:
                self.say("halved", name=name, points=after[name])
        if len(match.results) > 1 or match.rules.scoring == "lowest":
            self._say_leaders()

    def _say_leaders(self) -> None:
        if self.game.match.leaders and not self.over:
            self._say_best("leads")

    def _say_best(self, key: str) -> None:
        match = self.game.match
        leaders = match.leaders
        self.say(key if len(leaders) == 1 else f"{key}_shared", names=leaders, points=match.totals[leaders[0]])

    def _standings(self) -> None:
        match = self.game.match
        if not match.results and not match.adjustments:
            return self.say("no_scores")
        lines = [self.language.reply("standing", name=name, points=match.totals[name]) for name in match.ranking]
        return self.say("standings_are", lines=" ".join(lines))
