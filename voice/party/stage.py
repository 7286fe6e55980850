"""What is on: the lobby, game after game, and the warm-up."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from voice.dialog import catalogue
from voice.dialog.base import Dialog
from voice.dialog.common.lessons import has_lesson
from voice.dialog.learning import Learning
from voice.dialog.setup import Setup
from voice.dialog.warm_up import WarmUp
from voice.games.house_rules import Rules
from voice.games.seats import Company, Seats
from voice.party.changes import Changes
from voice.party.loop import Loop
from voice.party.notices import Notices
from voice.party.preferences import Preferences
from voice.party.session import Session, new_session
from voice.party.shelf import Shelf
from voice.party.speaker import Speaker

_ABOUT_ONE_GAME = ("save_damaged", "save_unreadable", "internal_error")
_MODEL_NOT_READY = ("model_downloading", "model_loading")


class Stage:
    """With no session, the lobby is on."""

    def __init__(
        self,
        loop: Loop,
        speaker: Speaker,
        preferences: Preferences,
        notices: Notices,
        changes: Changes,
        typed: bool,
    ) -> None:
        self.shelf = Shelf()
        self.session: Session | None = None
        self.warm_up: WarmUp | None = None  # gets all input in the game's place while it lasts
        self.offers_lessons = False  # True where somebody is there to answer an offer
        self._loop = loop
        self._speaker = speaker
        self._preferences = preferences
        self._notices = notices
        self._typed = typed
        self._changes = changes
        self._learning = Learning()
        self._after_warm_up: Callable[[], None] = self._carry_on
        self._next_version = 0
        self._seats: Seats | None = None  # as they were last remembered
        self._left: Setup | None = None  # of the game that was left last
        self._rules: dict[str, Rules] = {}  # by game, as the table last had them tonight

    @property
    def dialog(self) -> Dialog | None:
        return self.warm_up or (self.session.dialog if self.session else None)

    @property
    def lang(self) -> str:
        return self.dialog.language.lang if self.dialog else self._preferences.now.lang

    def say(self, lines: list[str]) -> None:
        """Speak in the present language, with the players' names pronounced as they have asked."""
        if self.dialog:
            self.dialog.listening()  # tells the language of a name that has just come
        self._speaker.say(lines, self.lang, self.dialog.language.roster.for_voice if self.dialog else str)

    # Games

    def enter(
        self, session: Session, lesson: bool | None = None, warm_up: bool = False, table: Company | None = None
    ) -> None:
        """`lesson` is None if the table hasn't been asked whether it wants one.

        `table` is how people sit now, for a saved game that they come back to from another.
        """
        self.leave_game()
        self.session, dialog = session, session.dialog
        # Versions never repeat, so a tap made in the last game is stale in this one.
        dialog.now, dialog.version = self._loop.now, dialog.version + self._next_version
        dialog.typed, dialog.less_talk = self._typed, self._preferences.now.less_talk
        dialog.tools.saved_rules = self._preferences.now.rules
        self._learning.take_up(dialog.tools.learning)
        dialog.tools.learning = self._learning
        for notice in session.notices:
            self._notices.note(notice)
            dialog.say(f"notice_{notice.key}")
        if session.is_new:
            dialog.begin()
        else:
            dialog.say("reopened" if dialog.over and not dialog.RESTS_WHEN_OVER else "resumed")
            if table and (dialog.RESTS_WHEN_OVER or not dialog.over):
                dialog.reseat(table)
            self._carry_on()
        dialog.listening()  # tells the language the names, which the voice needs
        self._seats = dialog.seats_for_next_game()
        self._speaker.prepare(map(dialog.language.roster.for_voice, dialog.likely_lines()), self.lang)
        if not has_lesson(dialog.setup.game):
            lesson = False
        if lesson is not None:
            self._learning.offered.add(dialog.setup.game)
        if lesson or warm_up:
            dialog.unsay()
        if warm_up:
            session.writer.append(dialog.take_outcome().steps)
            self.start_warm_up(self.lang, self._teach if lesson else None)
        elif lesson:
            self._teach()
        elif self.offers_lessons and session.is_new and self._is_first_game(dialog.setup):
            dialog.lessons.offer()

    def leave_game(self) -> None:
        if self.session:
            self._next_version = self.session.dialog.version + 1
            self._left = self.session.dialog.setup
            self._rules[self._left.game] = self.session.dialog.rules_for_next_game()
            self.shelf.put_away(self.session.writer)
            self._speaker.cut()
        self.session = self.warm_up = None
        self._notices.drop(*_ABOUT_ONE_GAME)

    def start_anew(self, game: str, cards: str | None) -> None:
        """A new game with the same people, as they sit now. Raises `UserError` if they can't play it."""
        self._start(self._next_setup(game, cards))

    def rematch(self) -> None:
        """The same game again, begun by the player on the left of whoever began this one."""
        assert self.session is not None
        old, seats = self.session.dialog.setup, self.session.dialog.seats_for_next_game()
        opener = old.players[0] if old.players[0] in seats.order else seats.order[0]
        self._start(self._next_setup(old.game, old.card_mode).starting_with(seats.after(opener)))

    def _start(self, unchecked: Setup) -> None:
        setup = catalogue.checked(unchecked)
        self.enter(new_session(setup, self._preferences.now.guests))
        self._preferences.remember(setup)

    def switch(self, game: str, cards: str | None) -> None:
        """Go to the game of that kind that these people left unfinished tonight, or else start a new one.

        If that kind is being played, it goes on. But if nobody has moved in it yet, an unfinished one comes first.
        """
        assert self.session is not None
        dialog, people = self.session.dialog, self.session.dialog.company()
        names = people.names
        is_on = dialog.setup.is_of(game, cards)
        left = None if is_on and self.session.writer.saved.has_moves else self.shelf.left_tonight(game, cards, names)
        if not left and is_on:
            dialog.say("resumed")
            return dialog.remind()
        if not left:
            return self.start_anew(game, cards)
        return self._go_on_with(left["id"], people)

    def go_to_previous(self) -> None:
        """Go back to the last other game that these people have played in tonight, whatever its kind."""
        assert self.session is not None
        dialog, people = self.session.dialog, self.session.dialog.company()
        if earlier := self.shelf.played_before(self.session.writer.path, people.names):
            self._go_on_with(earlier["id"], people)
        elif self._left and not dialog.setup.is_of(self._left.game, self._left.card_mode):  # nobody had moved in it
            self.start_anew(self._left.game, self._left.card_mode)
        else:
            dialog.say("no_previous_game")

    def _go_on_with(self, game_id: str, people: Company) -> None:
        setup = self._go_back_to(game_id, people).dialog.setup
        self._preferences.remember(self._next_setup(setup.game, setup.card_mode))

    def reopen(self) -> None:
        """Open the last finished game, so that it can be corrected."""
        assert self.session is not None
        if not (finished := self.shelf.last_finished()):
            self.session.dialog.say("nothing_to_reopen")
        elif finished["id"] == self.session.writer.path.stem:
            self.session.dialog.remind()
        else:
            self._go_back_to(finished["id"], None)

    def _go_back_to(self, game_id: str, table: Company | None) -> Session:
        guests = self._preferences.now.guests
        session = self.shelf.open(game_id, guests)
        session.change_language(self.lang, guests)
        self.enter(session, table=table)
        return session

    def follow_seats(self) -> None:
        """Remember newcomers and corrected names for the next set-up screen."""
        if self.session and (seats := self.session.dialog.seats_for_next_game()) != self._seats:
            self._seats, setup = seats, self.session.dialog.setup
            self._preferences.remember_people(self._next_setup(setup.game, setup.card_mode))

    def _next_setup(self, game: str, cards: str | None) -> Setup:
        assert self.session is not None
        dialog, old = self.session.dialog, self.session.dialog.setup
        seats, computers = dialog.seats_for_next_game(), dialog.computer_players()
        rules = {**self._preferences.now.rules, **self._rules}
        keeps_computers = old.is_of(game, cards)
        ring = tuple(
            name for name in seats.seated if name not in computers or (keeps_computers and name not in seats.away)
        )
        players = replace(seats, order=ring).playing or ring  # a break lasts, unless everybody is on one
        return Setup(
            game,
            players,
            self.lang,
            dialog.rules_for_next_game() if game == old.game else rules.get(game, {}),
            old.sounds,
            seed=None if old.seed is None else old.seed + 1,
            cards=old.cards,
            bots=tuple(name for name in players if name in computers),
            seats=() if players == ring else ring,
            hageleik_cards=old.hageleik_cards,
        ).with_cards(cards)

    def _carry_on(self) -> None:
        if self.session and self.session.dialog.paused:
            self.session.dialog.remind()
        elif self.session:
            self.session.dialog.carry_on()

    # The lesson and the warm-up

    def _is_first_game(self, setup: Setup) -> bool:
        """Whether this game is new to most of the table. `count` is for a table that knows its game."""
        if setup.game == "count" or setup.game in self._learning.offered:
            return False
        people, known = set(setup.players) - set(setup.bots), self.shelf.players_by_game().get(setup.game, [])
        return 2 * len(people.intersection(known)) <= len(people)

    def _teach(self) -> None:
        if self.session:
            self.session.dialog.carry_on_in_silence()  # the warm-up has stopped its timers
            self.session.dialog.lessons.give(self.session.dialog.setup.game)

    def skip(self) -> None:
        if self.warm_up:
            self._speaker.cut()
            self.end_warm_up()
        elif self.session:
            self.session.dialog.lessons.skip()

    def can_hear(self) -> bool:
        return not self._notices.any_of(*_MODEL_NOT_READY)

    def start_warm_up(self, lang: str, then: Callable[[], None] | None = None) -> None:
        self._put_in_front(WarmUp(lang, self.can_hear), then or self._carry_on)

    def try_out(self, trial: WarmUp, ended: Callable[[], None]) -> None:
        def then() -> None:
            ended()
            if self.session:
                self.session.dialog.carry_on_in_silence()

        self._put_in_front(trial, then)

    def _put_in_front(self, warm_up: WarmUp, then: Callable[[], None]) -> None:
        if self.session:
            self.session.dialog.stand_still()
        self._speaker.cut()
        self._after_warm_up, self.warm_up = then, warm_up
        self.warm_up.now = self._loop.now
        self.warm_up.begin()
        self._changes.note()

    def end_warm_up(self) -> None:
        self.warm_up = None
        if self.session:
            self.session.dialog.now = self._loop.now
        self._after_warm_up()
