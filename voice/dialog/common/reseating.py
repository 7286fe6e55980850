"""The same people go from game to game, so the seats of one game follow those of the last."""

from __future__ import annotations

from typing import cast

from voice.dialog.common.part import AnyGame, CommonPart
from voice.dialog.history import Change, G, H, M
from voice.games.moves import Refused
from voice.games.seats import Company, Join, Rename, SeatMove, Seats


class Reseating(CommonPart[G, M, H]):
    def __init__(self, dialog: AnyGame[G, M, H]) -> None:
        super().__init__(dialog)
        self._refused: list[SeatMove] = []  # changes made in another game, which this one has refused

    def moved(self, change: Change[G, M, H]) -> None:
        if isinstance(change.move, SeatMove):
            self._refused = [each for each in self._refused if each.name != change.move.name]

    def seats_for_next_game(self) -> Seats:
        seats = self.history.seats_with_arrivals
        for move in self._refused:
            is_beside_nobody = isinstance(move, Join) and move.after not in seats.order
            seats = seats.changed(Join(move.name, None) if is_beside_nobody else move)
        return seats

    def company(self) -> Company:
        people = self.seats_for_next_game().without(self.dialog.computer_players())
        return Company(people, tuple(move for move in self.history.moves if isinstance(move, Rename)))

    def follow(self, table: Company) -> None:
        """People come back to this game from another, and sit like this now."""
        moves = self.company().seats.moves_to(table)
        for done, move in enumerate(moves):
            try:
                with self.out.first_line_only():
                    self.history.make(cast(M, move))
            except Refused as refusal:
                self._refused = moves[done:]
                self.dialog.tell_why_not(refusal)
                break
