"""What is on: the lobby, game after game, the introduction and the warm-up."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from voice.dialog import catalogue
from voice.dialog.base import Dialog
from voice.dialog.setup import Setup
from voice.dialog.warm_up import WarmUp
from voice.games.seats import Company, Seats
from voice.party.changes import Changes
from voice.party.loop import Loop
from voice.party.notices import Notices
from voice.party.preferences import Preferences
from voice.party.session import Session, new_session
from voice.party.shelf import Shelf
from voice.party.speaker import Speaker

MOST_INTRO_LINES = 8  # the voice's queue is short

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
        self._loop = loop
        self._speaker = speaker
        self._preferences = preferences
        self._notices = notices
        self._typed = typed
        self._changes = changes
        self._intro: object | None = None  # a token for the introduction that is being spoken
        self._after_warm_up: Callable[[], None] = self._carry_on
        self._next_version = 0
        self._seats: Seats | None = None  # as they were last remembered

    @property
    def dialog(self) -> Dialog | None:
        return self.warm_up or (self.session.dialog if self.session else None)

    @property
    def lang(self) -> str:
        return self.dialog.language.lang if self.dialog else self._preferences.now.lang

    @property
    def in_intro(self) -> bool:
        return self._intro is not None

    def say(self, lines: list[str]) -> None:
        """Speak in the present language, with the players' names pronounced as they have asked."""
        if self.dialog:
            self.dialog.listening()  # tells the language of a name that has just come
        self._speaker.say(lines, self.lang, self.dialog.language.roster.for_voice if self.dialog else str)

    # Games

    def enter(self, session: Session, intro: bool = False, warm_up: bool = False, table: Company | None = None) -> None:
        """`table` is how people sit now, for a saved game that they come back to from another."""
        self.leave_game()
        self.session, dialog = session, session.dialog
        # Versions never repeat, so a tap made in the last game is stale in this one.
        dialog.now, dialog.version = self._loop.now, dialog.version + self._next_version
        dialog.typed, dialog.less_talk = self._typed, self._preferences.now.less_talk
        for notice in session.notices:
            self._notices.note(notice)
            dialog.say(f"notice_{notice.key}")
        if session.is_new:
            dialog.begin()
        else:
            dialog.say("reopened" if dialog.over and not dialog.RESTS_WHEN_OVER else "resumed")
            if table:
                dialog.reseat(table)
            self._carry_on()
        dialog.listening()  # tells the language the names, which the voice needs
        self._seats = dialog.seats_for_next_game()
        self._speaker.prepare(map(dialog.language.roster.for_voice, dialog.likely_lines()), self.lang)
        if intro or warm_up:
            dialog.unsay()
            dialog.stand_still()
            session.writer.append(dialog.take_outcome().steps)
        if warm_up:
            self.start_warm_up(self.lang, self._introduce if intro else None)
        elif intro:
            self._introduce()

    def leave_game(self) -> None:
        if self.session:
            self._next_version = self.session.dialog.version + 1
            self.shelf.put_away(self.session.writer)
            self._speaker.cut()
        self.session = self.warm_up = self._intro = None
        self._notices.drop(*_ABOUT_ONE_GAME)

    def start_anew(self, game: str, cards: str | None) -> None:
        """A new game with the same people, as they sit now. Raises `UserError` if they can't play it."""
        setup = catalogue.checked(self._next_setup(game, cards))
        self.enter(new_session(setup, self._preferences.now.guests))
        self._preferences.remember(setup)

    def switch(self, game: str, cards: str | None) -> None:
        """Go to the game of that kind that these people left unfinished tonight, or else start a new one.

        If that kind is being played, it goes on. But if nobody has moved in it yet, an unfinished one comes first.
        """
        assert self.session is not None
        dialog, people = self.session.dialog, self.session.dialog.company()
        names = {*people.seats.order, *(rename.name for rename in people.renames)}
        is_on = dialog.setup.is_of(game, cards)
        left = None if is_on and self.session.writer.saved.has_moves else self.shelf.left_tonight(game, cards, names)
        if not left and is_on:
            dialog.say("resumed")
            return dialog.remind()
        if not left:
            return self.start_anew(game, cards)
        setup = self._go_back_to(left["id"], people).dialog.setup
        return self._preferences.remember(self._next_setup(setup.game, setup.card_mode))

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
        keeps_computers = old.is_of(game, cards)
        ring = tuple(
            name for name in seats.seated if name not in computers or (keeps_computers and name not in seats.away)
        )
        players = replace(seats, order=ring).playing or ring  # a break lasts, unless everybody is on one
        return Setup(
            game,
            players,
            self.lang,
            old.rules if game == old.game else self._preferences.now.rules.get(game, {}),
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

    # The introduction and the warm-up

    def skip(self) -> None:
        if self.warm_up:
            self._speaker.cut()
            self.end_warm_up()
        elif self._intro:
            self._speaker.cut()
            self._end_intro(self._intro)

    def cut_intro_short(self) -> None:
        """The table has begun to play."""
        if self._intro and self.session:
            self._intro = None
            self._speaker.cut()
            self.session.dialog.carry_on_in_silence()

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
        self._intro, self._after_warm_up, self.warm_up = None, then, warm_up
        self.warm_up.now = self._loop.now
        self.warm_up.begin()
        self._changes.note()

    def end_warm_up(self) -> None:
        self.warm_up = None
        if self.session:
            self.session.dialog.now = self._loop.now
        self._after_warm_up()

    def _introduce(self) -> None:
        assert self.session is not None
        dialog = self.session.dialog
        key = catalogue.GAMES[dialog.setup.game].intro
        if dialog.language.has_reply(f"{key}_{dialog.setup.card_mode}"):
            key = f"{key}_{dialog.setup.card_mode}"
        self._intro = this_intro = object()
        # A sentence at a time, so that the voice begins at once.
        sentences = re.split(r"(?<=[.!?]) ", dialog.language.reply(key), maxsplit=MOST_INTRO_LINES)
        self._speaker.say(sentences, self.lang, finished=partial(self._loop.call, partial(self._end_intro, this_intro)))

    def _end_intro(self, intro: object) -> None:
        if intro is self._intro:
            self._intro = None
            self._carry_on()
            self._changes.note()
