"""A match that the laptop deals: round after round of `table`, written on the score sheet of `match`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from voice.games.cards import Card, Shuffle, stacked_deck
from voice.games.gabong import match as matches
from voice.games.gabong import table as tables
from voice.games.gabong.match import Match, Result
from voice.games.gabong.moves import (
    Challenge,
    Deal,
    DealtMove,
    EndMatch,
    Happened,
    MatchMove,
    Penalize,
    Score,
    TableMove,
    Touch,
)
from voice.games.gabong.table import FEWEST_IN_A_ROUND, Table
from voice.games.gabong.values import DECKS, MIN_PLAYERS, points
from voice.games.moves import Refused
from voice.games.seats import Join, Remove, Rename


@dataclass(frozen=True)
class DealtGame:
    match: Match
    table: Table
    computers: frozenset[str] = frozenset()
    round: int = 1
    touched: frozenset[str] = frozenset()  # who have picked up their cards
    begun: bool = False  # play has started, so that a dealer who never looks can't keep the others waiting

    @property
    def people(self) -> list[str]:
        return [name for name in self.match.players if name not in self.computers]

    @property
    def scored(self) -> bool:
        return len(self.match.results) == self.round

    @property
    def phase(self) -> str:
        return "over" if self.match.over else "round_over" if self.scored else "play"

    @property
    def closing(self) -> bool:
        """A last card is down, and not yet scored."""
        return self.phase == "play" and self.table.ended

    @property
    def under_way(self) -> bool:
        """A round is being played. A deal to too few is none: it is made again when somebody comes."""
        return self.phase == "play" and len(self.table.players) >= MIN_PLAYERS

    @property
    def lacks_players(self) -> bool:
        return not (self.under_way or self.match.over) and self.match.next_ring.too_few

    @property
    def free_to_touch(self) -> bool:
        return self.begun or self.match.dealer in self.touched | self.table.absent


def new_game(match: Match, computers: frozenset[str], top: Sequence[Card], shuffle: Shuffle) -> DealtGame:
    table = tables.deal(match.players, match.dealer, stacked_deck(top, DECKS, shuffle))
    return DealtGame(match, tables.following(table, match.ring, match.rules), computers)


def apply(game: DealtGame, move: DealtMove, shuffle: Shuffle) -> tuple[DealtGame, list[Happened]]:
    if isinstance(move, TableMove):
        return _at_the_table(game, move, shuffle)
    if isinstance(move, MatchMove):
        return _on_the_sheet(game, move, shuffle)
    if isinstance(move, Touch):
        return _touch(game, move.name, shuffle)
    if isinstance(move, Deal):
        if game.phase != "round_over":
            raise Refused("not_now")
        if game.lacks_players:
            raise Refused("too_few_to_deal")
        match, joined = matches.seat_those_waiting(game.match)
        dealt = new_game(match.with_next_dealer(), game.computers, (), shuffle)
        return replace(dealt, round=game.round + 1), [*joined, Happened("round_began")]
    return _score(game, move)


def taken_back(earlier: DealtGame, now: DealtGame, shuffle: Shuffle) -> DealtGame:
    """The earlier game, with the draw pile shuffled if anybody has seen into it since."""
    if (earlier.round, set(earlier.table.players)) == (now.round, set(now.table.players)):
        earlier = replace(earlier, touched=now.touched, begun=now.begun)
    if earlier.scored:  # its last card can be challenged as before, unless the next round has been seen
        return earlier if earlier.round == now.round else _beyond_challenge(earlier)
    if earlier.table.deck == now.table.deck:
        return earlier
    table = replace(earlier.table, deck=tuple(shuffle(earlier.table.deck)))
    if table.window:
        before = replace(table.window.before, deck=tuple(shuffle(table.window.before.deck)))
        table = replace(table, window=replace(table.window, before=before))
    return replace(earlier, table=table)


def _beyond_challenge(game: DealtGame) -> DealtGame:
    return replace(game, table=replace(game.table, window=None))


def _at_the_table(game: DealtGame, move: TableMove, shuffle: Shuffle) -> tuple[DealtGame, list[Happened]]:
    match = game.match
    if game.phase != "play":
        if not isinstance(move, Challenge):
            raise Refused("not_now")
        if game.table.window:
            match = replace(match, results=match.results[:-1])
    table, happened = tables.apply(game.table, move, match.rules, shuffle)
    begun = game.begun or (move.name == game.table.turn and not isinstance(move, Penalize))
    game = replace(game, match=match, table=table, begun=begun)
    if table.ended and table.window is None:
        game, scored = _score(game, Score())
        happened += scored
    return game, happened


def _on_the_sheet(game: DealtGame, move: MatchMove, shuffle: Shuffle) -> tuple[DealtGame, list[Happened]]:
    scored: list[Happened] = []
    if isinstance(move, EndMatch) and game.closing:  # the round was played out, so it counts
        game, scored = _score(game, Score())
        if game.match.over:
            return game, scored
    waited = game.phase == "play" and not game.under_way  # the deal waited for players
    # Those who have a hand come and go at once, and so do those on a break who are removed. Others wait for a deal.
    movable = {*game.table.players, *(game.match.away if isinstance(move, Remove) else ())}
    match, happened = matches.apply(game.match, move, movable=movable if game.under_way else None)
    computers = game.computers | {move.name} if isinstance(move, Join) and move.computer else game.computers
    if waited and match.players != game.match.players and not isinstance(move, Rename):
        match = match.with_next_dealer() if match.dealer in match.away else match
        return replace(new_game(match, computers, (), shuffle), round=game.round), happened
    game = replace(game, match=match, computers=computers)
    if isinstance(move, Rename):
        computers, touched = (frozenset(map(move, names)) for names in (game.computers, game.touched))
        game = replace(game, table=tables.renamed(game.table, move), computers=computers, touched=touched)
    if game.phase != "play":
        return _beyond_challenge(game), scored + happened
    table = tables.following(game.table, match.ring, match.rules)
    if len(table.present) < min(FEWEST_IN_A_ROUND, len(game.table.present)):
        raise Refused("too_few")
    return replace(game, table=table), scored + happened


def _touch(game: DealtGame, name: str, shuffle: Shuffle) -> tuple[DealtGame, list[Happened]]:
    if game.phase != "play" or name in game.touched or name not in game.table.present:
        raise Refused("not_now")
    touched = replace(game, touched=game.touched | {name})
    if touched.free_to_touch:
        return touched, []
    return replace(touched, table=tables.penalize(game.table, name, 1, shuffle)), [Happened("touched_early", name)]


def _score(game: DealtGame, move: Score) -> tuple[DealtGame, list[Happened]]:
    happened: list[Happened] = []
    if game.closing:
        table = game.table
        hands = {name: points(card.rank for card in hand) for name, hand in table.hands.items()}
        match, happened = matches.record(game.match, Result(table.out, table.gabong, hands))
        game = replace(game, match=match)
    elif not game.scored:
        raise Refused("not_now")
    return _beyond_challenge(game) if move.final else game, happened
