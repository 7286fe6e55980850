"""Gabong dealt by the laptop: shouts, typed lines and taps become moves, and computer players take their turns.

What is listened for, what is said and how long the laptop waits never depend on a hand, or on whether a play was fair.
"""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from voice.dialog.engine import Move
from voice.dialog.gabong import slots
from voice.dialog.gabong.autoplay import Autoplay, computer_names, seconds_to_wait
from voice.dialog.gabong.races import Races
from voice.dialog.gabong.sheet import NOBODY, WHO_SECONDS, SheetDialog
from voice.dialog.setup import Setup
from voice.games.cards import Shuffle, full_deck
from voice.games.gabong import dealt, views
from voice.games.gabong.dealt import DealtGame
from voice.games.gabong.match import new_match
from voice.games.gabong.moves import (
    CallGabong,
    Challenge,
    Deal,
    DealtMove,
    Draw,
    Happened,
    Join,
    Leave,
    Pass,
    Penalize,
    Play,
    Refused,
    Score,
    TableMove,
    Touch,
)
from voice.games.gabong.values import EIGHT, read_rules
from voice.language.intent import Expect, Intent

if TYPE_CHECKING:
    from voice.language.language import Language

CANCEL_SECONDS = 2.0  # for "nei" after a spoken play
WISH_SECONDS = 4.0  # after an eight: time to notice that the laptop named no suit, and say it again

# All that a phone may do. The rest belongs to the host.
_SEAT_TAPS = {"touch", "play", "draw", "pass", "gabong", "challenge", "next_round"}
_TURNS = ("play", "draw", "pass")
_CHALLENGING = {"challenge", "name", "me", "yes", "wake"}


class DealtDialog(SheetDialog[DealtGame]):
    def __init__(self, setup: Setup, language: Language) -> None:
        match = new_match(setup.players, read_rules(setup.rules))
        # Unshuffled until the first move, since only moves may use chance.
        super().__init__(setup, language, dealt.new_game(match, frozenset(setup.bots), (), list))
        self._asking: str | None = None  # "gabong" or "challenge", while the laptop waits to hear whose it was
        self._autoplay = Autoplay(setup.seed)
        self._races = Races()

    # The game

    def begin(self) -> None:
        self.play({"do": "begin"})
        self.announce([Happened("round_began")])
        self._move_on()

    def after(self, move: DealtMove, shuffle: Shuffle) -> tuple[DealtGame, list[Happened]]:
        if isinstance(move, Leave) and self._people() == [move.name]:
            raise Refused("too_few")
        return dealt.apply(self.game, move, shuffle)

    def rewound(self, earlier: DealtGame) -> DealtGame:
        game = dealt.taken_back(earlier, self.game, self.shuffle)
        self._autoplay.let_stand(game)
        return game

    def apply(self, move: Move) -> None:
        if move["do"] == "ask_who":
            self._asking = move["claim"]
            return
        if move["do"] == "begin":
            self.game = dealt.new_game(self.game.match, self.game.computers, self.setup.deck, self.shuffle)
        super().apply(move)
        if move["do"] != "touch":
            self._asking = None

    def play(self, move: Move) -> None:
        before = self.game
        super().play(move)
        self._races.note_change(before, self.game, self.version)

    def public(self) -> dict[str, Any]:
        state = views.dealt_state(self.game)
        if self.typed:
            state["touched"] = state["players"]
        state["asking"] = self._asking and self.who_question(self._asking, self._candidates(self._asking))
        return state

    def private(self, seat: str) -> dict[str, Any]:
        if seat not in self._people():
            return {}
        return views.phone_view(self.game, seat, touched=self.typed or seat in self.game.touched)

    def hint_values(self) -> dict[str, Any]:
        return {"name": self._people()[-1], "card": self.game.table.top}  # any other card might be in somebody's hand

    def _people(self) -> list[str]:
        return [name for name in self.game.match.players if name not in self.game.computers]

    # Intents

    def expected(self) -> list[Expect]:
        game, own = self.game, []
        if self._asking:
            only = {"name": self._candidates(self._asking)}
            own += [Expect("name", "due", only), Expect("me", spoken=False), *NOBODY]
        if isinstance(self.just, Play):
            own += [Expect("no", "rare"), Expect("rather_play", "rare")]
            if self.just.cards[0].rank == EIGHT and not game.closing:
                own.append(Expect("wish", "due"))
        if game.phase == "play" and not game.closing:
            listen = game.table.turn not in game.computers
            # A name that is heard as "trekk" would close the very window that the question is about.
            only_owed = {"debt": (game.table.owed,)}
            own += [Expect(name, "rare" if self._asking else "usual", only_owed, spoken=listen) for name in _TURNS]
            own += [Expect("gabong"), Expect("gabong_by", "rare"), Expect("penalty", "rare")]
            own += [Expect("typed_play", spoken=False), Expect("touch", spoken=False), Expect("what_lies", "rare")]
        if game.phase == "play" or game.table.window:
            own.append(Expect("challenge", spoken=game.table.window is not None))
        if game.phase == "round_over":
            own += [Expect("next_round", "due"), Expect("add_computer", "rare", wake=True)]
        return own + self.sheet_expects(between_rounds=game.phase == "round_over")

    def is_stale(self, intent: Intent) -> bool:
        """A tap that was overtaken is dropped, so it never costs a card."""
        if intent.source != "tap" or intent.speaker is None or intent.version is None:
            return super().is_stale(intent)
        if intent.name == "gabong" and views.seat_view(self.game, intent.speaker).can_gabong:
            return False
        return self._races.tap_is_late(intent.speaker, intent.name, intent.version)

    def handle(self, intent: Intent) -> bool:
        if intent.speaker in self.game.computers:
            return False
        if intent.source == "tap" and intent.speaker and intent.name not in _SEAT_TAPS:
            return False
        if self.is_stale(intent) or (intent.source == "voice" and not self._put_in_order(intent)):
            return False
        if self.game.scored and self.game.table.window and intent.name not in _CHALLENGING and not self.paused:
            self.make(Score(), undoable=False)  # typed play: the chance to reopen the round has passed
            intent = replace(intent, version=None)
        version = self.version
        taken = super().handle(intent)
        if self.version != version and intent.name != "touch":
            self._move_on()
        return taken

    def _put_in_order(self, shout: Intent) -> bool:
        """Tell whether a shout still counts. A Gabong or a challenge that came first takes the later tap back."""
        if self._races.repeats_last_move(shout):
            return False
        if not self._races.tap_overtook(shout):
            return True
        if shout.doubtful or not self._races.only_one_move_since(shout, self.version):
            return False
        then, rules = self.past[-1].table, self.game.match.rules
        if shout.name == "gabong":
            counts = any(then.sums(name, rules) for name in self._people())
        else:
            counts = shout.name == "challenge" and then.window is not None
        if counts:
            self.play({"do": "undo"})
            self.say("shout_came_first")
        return counts

    def act(self, intent: Intent) -> None:
        match intent.name:
            case "play" | "typed_play" | "draw" | "pass":
                self._take_turn(intent, intent.speaker or self.game.table.turn)
            case "rather_play" | "wish":
                self._play_again(intent)
            case "gabong" | "gabong_by":
                self._claim("gabong", intent)
            case "challenge":
                self._claim("challenge", intent)
            case "name" | "me":
                assert self._asking
                self._settle(self._asking, self.named(intent), intent)
            case "no" | "nobody" if self._asking:
                self.corrected()
                self._stop_asking()
            case "no":
                self.cut()
                self.corrected()
                self.undo()
            case "touch":
                self._touch(intent.speaker or self.named(intent))
            case "penalty":
                self.make(Penalize(self.named(intent)))
            case "next_round":
                self.cut()
                self.make(Deal())
            case "what_lies":
                self.prompt()
            case "add_computer":
                self._add_computer()

    def _take_turn(self, intent: Intent, name: str) -> None:
        table = self.game.table
        if name in self.game.computers:
            return self.ignore()
        if intent.name in ("draw", "pass"):
            move: Play | Draw | Pass = Draw(name) if intent.name == "draw" else Pass(name)
        else:
            move = slots.play(intent, name, table.hands.get(name, ()), table.follows)
        self._make_for(intent, move)
        if isinstance(move, Play) and intent.source == "voice":
            self.leave_open(move, WISH_SECONDS if move.cards[0].rank == EIGHT else CANCEL_SECONDS)
        return None

    def _make_for(self, intent: Intent, move: TableMove) -> None:
        self.cut()
        self.make(move)
        self._races.note_move(move, tapped=intent.source == "tap", at=self.now, version=self.version)

    def _play_again(self, intent: Intent) -> None:
        """ "Nei, spar fem", or the suit of an eight after a breath."""
        first = self.just
        assert isinstance(first, Play)
        self.play({"do": "undo"})
        if intent.name == "wish":
            self.cut()
            self.make(replace(first, suit=intent.slots.get("wish", first.suit)))
        else:
            self.corrected()
            self._take_turn(intent, first.name)

    def _candidates(self, claim: str) -> list[str]:
        window = self.game.table.window
        return [name for name in self._people() if claim == "gabong" or not window or name != window.play.name]

    def _claim(self, claim: str, intent: Intent) -> None:
        """A Gabong or a challenge may come from anybody, so find out who, or ask."""
        table, candidates = self.game.table, self._candidates(claim)
        if intent.source == "tap" and intent.speaker:
            return self._settle(claim, intent.speaker, intent)
        if intent.slots.get("name") or intent.speaker:
            return self._settle(claim, self.named(intent), intent)
        if claim == "gabong":
            candidates = [name for name in candidates if table.sums(name, self.game.match.rules)]
        elif table.window is None:
            raise Refused("nothing_to_challenge" if self.game.match.rules.cheating else "no_cheating")
        elif not candidates:
            raise Refused("own_play")
        if len(candidates) == 1:
            return self._settle(claim, candidates[0], intent)
        if self._asking != claim:
            self.just = None
            self.play({"do": "ask_who", "claim": claim})
            self.cut()
            self.say("who")
        return self._wait_for_name()

    def undo(self) -> None:
        if self._asking:
            self._stop_asking()
        else:
            super().undo()

    def _wait_for_name(self) -> None:
        self.at("who", self.now + WHO_SECONDS, self._stop_asking, after_speech=True)

    def _stop_asking(self) -> None:
        if self._asking:
            self.play({"do": "ask_who", "claim": None})

    def _settle(self, claim: str, name: str, intent: Intent) -> None:
        if name in self.game.computers:
            return self.ignore()
        return self._make_for(intent, CallGabong(name) if claim == "gabong" else Challenge(name))

    def _touch(self, name: str) -> None:
        if self.typed or name in self.game.computers:
            return self.ignore()
        return self.make(Touch(name), undoable=not self.game.free_to_touch and name != self.game.match.dealer)

    def _add_computer(self) -> None:
        resting = sorted(self.game.computers & self.game.match.away)
        name = next(iter((*resting, *computer_names(self.seats))), None)
        if name is None:
            raise Refused("too_many")
        self.make(Join(name, computer=True))

    # What the laptop does by itself

    def carry_on(self) -> None:
        self.just = None
        self._autoplay.let_stand(self.game)
        if self._asking:
            self._wait_for_name()
        self.prompt()
        self._move_on()

    def release_held(self) -> None:
        """At the end of a recording, nobody is left to challenge a last card."""
        if self.game.closing and not (self._asking or self.paused):
            self.make(Score(), undoable=False)

    def _move_on(self) -> None:
        self.cancel("move_on")
        if self.paused:
            return
        if self.typed:
            while self._own_move():
                pass
        elif (seconds := seconds_to_wait(self.game)) is not None:
            self.at("move_on", self.now + seconds, self._when_due, after_speech=True)

    def _when_due(self) -> None:
        if self._asking or self._question or self._own_move():
            self._move_on()

    def _own_move(self) -> bool:
        move = self._autoplay.next_move(self.game, self.version, typed=self.typed)
        if isinstance(move, Challenge):
            self.say("computer_challenges", name=move.name)
        if move:
            self.make(move, undoable=False)
        return move is not None

    # Lines

    def likely_lines(self) -> list[str]:
        reply = self.language.reply
        cards = [reply("person_plays", cards=reply("played_one", card=card).capitalize()) for card in full_deck()]
        return [reply("who"), *(reply("next_is", name=name) for name in self._people()), *cards]

    def prompt(self) -> None:
        game, table = self.game, self.game.table
        if self._asking:
            self.say("who")
        elif game.phase == "over":
            self.say_winners()
        elif game.phase == "round_over":
            self.say("ask_next_round")
        elif game.closing:
            self.say("told_last_card", name=table.out)
        else:
            self._say_top()
            self._say_turn()

    def announce(self, happened: list[Happened]) -> None:
        super().announce(happened)
        kinds = {each.what for each in happened}
        if kinds & {"round_began", "caught", "caught_hiding"}:
            self._say_top()
        turned = kinds & {"played", "paid", "passed", "caught", "caught_hiding", "out_of_turn", "drew_nothing"}
        if turned and not self.game.table.ended and not self.game.table.has_drawn:
            self._say_turn()

    def tell(self, happened: Happened) -> None:
        if happened.what != "played":
            return super().tell(happened)
        top, count = happened.cards[-1], len(happened.cards)
        key = "played_one" if count == 1 else "played_set"
        cards = self.language.reply(key, card=top, many=count, rank=top.rank, suit=top.suit)
        if happened.name in self.game.computers:
            self.say("computer_plays", name=happened.name, cards=cards)
        else:
            self.say("person_plays", cards=cards.capitalize())
        if happened.suit and not self.game.table.ended:
            self.say("suit_is", suit=happened.suit)
        return None

    def _say_top(self) -> None:
        table = self.game.table
        self.say("top_is", card=table.top)
        if table.suit != table.top.suit:
            self.say("suit_is", suit=table.suit)

    def _say_turn(self) -> None:
        table = self.game.table
        if table.turn not in self.game.computers:  # their own line names them
            self.say("owes" if table.owed else "next_is", name=table.turn, number=table.owed)
