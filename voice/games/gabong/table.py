"""One dealt round: hands, piles, turns, and cheating with its challenge."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from voice.games.cards import KING, Card, Shuffle
from voice.games.gabong.moves import CallGabong, Challenge, Draw, Happened, Pass, Penalize, Play, TableMove
from voice.games.gabong.values import (
    EIGHT,
    HAND_SIZE,
    ONE_AT_A_TIME,
    SPECIAL_RANKS,
    THREE,
    TWO,
    Rules,
    is_gabong,
)
from voice.games.moves import Refused
from voice.games.seats import Rename, Seats

CARDS_PER_TWO = 2
FULL_RUN = 4
FEWEST_IN_A_ROUND = 2  # a deal needs three, but two can play it out


@dataclass(frozen=True)
class Window:
    """A play that can still be challenged, and all that is needed to take it back."""

    play: Play
    cheat: bool
    before: Table
    penalties: tuple[tuple[str, int], ...] = ()  # cards given since for other faults; they are kept


@dataclass(frozen=True)
class Verdict:
    by: str
    of: str
    caught: bool
    hidden: bool


@dataclass(frozen=True)
class Table:
    players: tuple[str, ...]
    hands: Mapping[str, tuple[Card, ...]]
    deck: tuple[Card, ...]  # top first
    pile: tuple[Card, ...]  # top last
    suit: str
    turn: str
    direction: int = 1
    owed: int = 0
    run: int = 0  # cards of the top's rank in a row, when it is an ordinary one
    has_drawn: bool = False
    empty_passes: int = 0  # in a row, by players who found nothing to draw
    drew_nothing: bool = False
    last_play: Play | None = None  # without its hidden card
    window: Window | None = None
    verdict: Verdict | None = None
    out: str | None = None
    gabong: bool = False
    absent: frozenset[str] = frozenset()  # they have left in mid-round, and their hands lie until it is scored
    eight_stops_two: bool = False

    @property
    def present(self) -> tuple[str, ...]:
        return tuple(name for name in self.players if name not in self.absent)

    @property
    def top(self) -> Card:
        return self.pile[-1]

    @property
    def ended(self) -> bool:
        return self.out is not None or self.empty_passes >= len(self.players) - len(self.absent)

    @property
    def exhausted(self) -> bool:
        return not self.deck and len(self.pile) == 1

    def after(self, name: str, seats: int = 1) -> str:
        return Seats(self.players[:: self.direction], self.absent).after(name, steps=seats)

    def follows(self, card: Card) -> bool:
        if self.owed:
            return card.rank == TWO or (card.rank == EIGHT and self.eight_stops_two)
        return card.rank in (EIGHT, self.top.rank) or card.suit == self.suit

    def sums(self, name: str, rules: Rules) -> bool:
        return is_gabong([card.rank for card in self.hands[name]], self.top.rank, rules)


def deal(players: tuple[str, ...], dealer: str, cards: Sequence[Card]) -> Table:
    seats, first = len(players), players.index(dealer)
    dealt = seats * HAND_SIZE
    hands = {name: tuple(cards[(seat - first) % seats : dealt : seats]) for seat, name in enumerate(players)}
    # At a full table every card left may be special. The last is then turned, and has no effect.
    turned = next((i for i in range(dealt, len(cards)) if cards[i].rank not in SPECIAL_RANKS), len(cards) - 1)
    top = cards[turned]
    return Table(
        players,
        hands,
        deck=tuple(cards[turned + 1 :]),
        pile=tuple(cards[dealt : turned + 1]),
        suit=top.suit,
        turn=players[(first + 1) % seats],
        run=int(top.rank not in SPECIAL_RANKS),
    )


def apply(table: Table, move: TableMove, rules: Rules, shuffle: Shuffle) -> tuple[Table, list[Happened]]:
    if move.name not in table.present:
        raise Refused("not_playing", move.name)
    if isinstance(move, Challenge):
        return _challenge(table, move.name, rules, shuffle)
    if table.ended:
        raise Refused("not_now")
    if isinstance(move, CallGabong):
        return _gabong(table, move.name, rules, shuffle)
    if isinstance(move, Penalize):
        return penalize(table, move.name, 1, shuffle), [Happened("penalized", move.name)]
    if isinstance(move, Play):
        _check_held(table, move)
    if move.name != table.turn:
        return penalize(table, move.name, 1, shuffle), [Happened("out_of_turn", move.name)]
    if isinstance(move, Play):
        return _play(table, move, rules, shuffle)
    return _draw(table, move, shuffle) if isinstance(move, Draw) else _pass(table, move)


def following(table: Table, ring: Seats, rules: Rules) -> Table:
    """The round with the match's seats and rules. Whoever has left is skipped, and the next player owes for them."""
    changed = _with_seats_and_rules(table, ring, rules)
    if changed.absent != table.absent and not table.ended:
        changed = replace(changed, empty_passes=0)  # or the round might end without everybody having passed
    if table.window:  # its turn stays the player's, since a challenge goes on from there
        before = _with_seats_and_rules(table.window.before, ring, rules)
        changed = replace(changed, window=replace(table.window, before=before))
    return _end_turn(changed) if changed.turn in changed.absent else changed


def _with_seats_and_rules(table: Table, ring: Seats, rules: Rules) -> Table:
    players = tuple(name for name in ring.order if name in table.hands)
    absent = ring.away.intersection(players)
    return replace(table, players=players, absent=absent, eight_stops_two=rules.eight_stops_two)


def renamed(table: Table, new: Rename) -> Table:
    play, window, verdict = table.last_play, table.window, table.verdict
    if window:
        penalties = tuple((new(name), count) for name, count in window.penalties)
        laid = replace(window.play, name=new(window.play.name))
        window = Window(laid, window.cheat, renamed(window.before, new), penalties)
    return replace(
        table,
        players=tuple(map(new, table.players)),
        hands={new(name): hand for name, hand in table.hands.items()},
        turn=new(table.turn),
        last_play=play and replace(play, name=new(play.name)),
        window=window,
        verdict=verdict and replace(verdict, by=new(verdict.by), of=new(verdict.of)),
        out=new(table.out),
        absent=frozenset(map(new, table.absent)),
    )


def penalize(table: Table, name: str, count: int, shuffle: Shuffle) -> Table:
    table = _give(table, name, count, shuffle)
    if table.window is None:
        return table
    return replace(table, window=replace(table.window, penalties=(*table.window.penalties, (name, count))))


def _give(table: Table, name: str, count: int, shuffle: Shuffle) -> Table:
    deck, pile = table.deck, table.pile
    if count > len(deck) and len(pile) > 1:
        deck, pile = (*deck, *shuffle(pile[:-1])), pile[-1:]
    return replace(table, hands={**table.hands, name: table.hands[name] + deck[:count]}, deck=deck[count:], pile=pile)


def _end_turn(table: Table, seats: int = 1) -> Table:
    return replace(table, turn=table.after(table.turn, seats), has_drawn=False, drew_nothing=False)


def _laid(play: Play) -> tuple[Card, ...]:
    return play.cards if play.hidden is None else (play.hidden, *play.cards)


def _check_held(table: Table, play: Play) -> None:
    if not play.cards or Counter(_laid(play)) - Counter(table.hands[play.name]):
        raise Refused("not_held", play.name)


def _play(table: Table, play: Play, rules: Rules, shuffle: Shuffle) -> tuple[Table, list[Happened]]:
    rank = play.cards[0].rank
    if any(card.rank != rank for card in play.cards):
        raise Refused("one_rank")
    if len(play.cards) > 1 and rank in ONE_AT_A_TIME:
        raise Refused("one_at_a_time")
    cheat = play.hidden is not None or not table.follows(play.cards[0])
    if cheat and not rules.cheating:
        if not play.hidden:
            _refuse_if_owing(table)
        raise Refused("no_cheating" if play.hidden else "does_not_follow")

    hand = list(table.hands[play.name])
    for card in _laid(play):
        hand.remove(card)
    wish = play.suit if rank == EIGHT else None
    played = replace(
        table,
        hands={**table.hands, play.name: tuple(hand)},
        pile=table.pile + _laid(play),
        suit=wish or play.cards[-1].suit,
        owed=0,
        run=0,
        empty_passes=0,
        last_play=Play(play.name, play.cards, wish),
        window=Window(play, cheat, before=replace(table, window=None)) if rules.cheating else None,
        verdict=None,
    )
    happened = [Happened("played", play.name, cards=play.cards, suit=wish)]
    if not hand:
        return replace(played, out=play.name, has_drawn=False), [*happened, Happened("last_card", play.name)]
    played, effects = _take_effect(played, table, len(play.cards), shuffle)
    return played, happened + effects


def _refuse_if_owing(table: Table) -> None:
    if table.owed:
        raise Refused("two_eight_or_draw" if table.eight_stops_two else "two_or_draw")


def _take_effect(table: Table, before: Table, count: int, shuffle: Shuffle) -> tuple[Table, list[Happened]]:
    rank, following = table.top.rank, table.after(table.turn)
    if rank == TWO:
        return _end_turn(replace(table, owed=before.owed + CARDS_PER_TWO * count)), []
    if rank == THREE:
        return _end_turn(table, 2), [Happened("skipped", following)]
    if rank == KING and count % 2:
        return _end_turn(replace(table, direction=-table.direction)), [Happened("reversed")]
    if rank in SPECIAL_RANKS:
        return _end_turn(table), []
    run = count + (before.run if before.top.rank == rank else 0)
    if run < FULL_RUN:
        return _end_turn(replace(table, run=run)), []
    return _end_turn(_give(table, following, rank, shuffle), 2), [Happened("four_in_a_row", following, rank)]


def _draw(table: Table, move: Draw, shuffle: Shuffle) -> tuple[Table, list[Happened]]:
    if table.has_drawn:
        raise Refused("already_drew")
    drawn = replace(_give(table, move.name, table.owed or 1, shuffle), window=None, owed=0)
    count = len(drawn.hands[move.name]) - len(table.hands[move.name])
    if table.owed:
        return _end_turn(drawn), [Happened("paid" if count else "drew_nothing", move.name, count)]
    happened = Happened("drew" if count else "drew_nothing", move.name, count)
    return replace(drawn, has_drawn=True, drew_nothing=not count), [happened]


def _pass(table: Table, move: Pass) -> tuple[Table, list[Happened]]:
    _refuse_if_owing(table)
    if not table.has_drawn and not table.exhausted:
        raise Refused("draw_first")
    empty_handed = table.drew_nothing or not table.has_drawn
    table = _end_turn(replace(table, window=None, empty_passes=table.empty_passes + 1 if empty_handed else 0))
    return table, [Happened("all_passed") if table.ended else Happened("passed", move.name)]


def _gabong(table: Table, name: str, rules: Rules, shuffle: Shuffle) -> tuple[Table, list[Happened]]:
    if not table.sums(name, rules):
        return penalize(table, name, rules.false_gabong, shuffle), [Happened("false_gabong", name, rules.false_gabong)]
    # The hand goes in under the pile, so that the card which it summed to stays in sight.
    pile = table.hands[name] + table.pile
    table = replace(table, hands={**table.hands, name: ()}, pile=pile, owed=0, window=None, out=name, gabong=True)
    return table, [Happened("gabong", name)]


def _challenge(table: Table, name: str, rules: Rules, shuffle: Shuffle) -> tuple[Table, list[Happened]]:
    window = table.window
    if window is None:
        raise Refused("nothing_to_challenge" if rules.cheating else "no_cheating")
    player = window.play.name
    if name == player:
        raise Refused("own_play")
    verdict = Verdict(name, player, caught=window.cheat, hidden=window.play.hidden is not None)
    if not window.cheat:
        table = replace(_give(table, name, 1, shuffle), window=None, verdict=verdict)
        return table, [Happened("wrong_challenge", name)]

    restored = window.before
    if _drew_for_a_run(table):
        restored = replace(restored, deck=tuple(shuffle(restored.deck)))  # the next player has seen its top
    for other, count in window.penalties:
        restored = _give(restored, other, count, shuffle)
    # A cheat who owed cards for twos draws them together with the penalty card.
    count = 1 + restored.owed
    restored = _end_turn(replace(_give(restored, player, count, shuffle), owed=0, verdict=verdict))
    return restored, [Happened("caught_hiding" if verdict.hidden else "caught", player, count)]


def _drew_for_a_run(table: Table) -> bool:
    return table.out is None and table.top.rank not in SPECIAL_RANKS and table.run == 0
