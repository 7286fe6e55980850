"""What the table may see, and what a seat may. No hand, draw pile or hidden card leaves the rules any other way."""

from dataclasses import dataclass

from voice.games.cards import RANKS, SUITS, Card
from voice.games.gabong.dealt import DealtGame
from voice.games.gabong.match import Match
from voice.games.gabong.real import RealGame
from voice.games.gabong.state import DealtState, PhoneView, RealState, RoundState, SheetState
from voice.games.gabong.table import Table
from voice.games.gabong.values import points

# Every state carries this many of the latest rounds. With no limit, each round would be slower than the last.
SHOWN_ROUNDS = 100


@dataclass(frozen=True)
class SeatView:
    """All that one player knows. Phones draw it, and computer players decide from it."""

    seat: str
    hand: tuple[Card, ...]
    playable: tuple[Card, ...]
    my_turn: bool
    can_gabong: bool
    can_draw: bool
    can_pass: bool
    can_challenge: bool
    cheating: bool
    cards_ahead: int  # in the next player's hand
    last_card: bool  # the play that can be challenged ends the round
    seen_not_to_follow: bool  # that play broke the rules in plain sight of anybody who watched the pile


def seat_view(game: DealtGame, seat: str) -> SeatView:
    table, rules = game.table, game.match.rules
    hand = tuple(sorted(table.hands.get(seat, ()), key=lambda card: (card.rank, SUITS.index(card.suit))))
    playing = game.phase == "play" and not table.ended and seat in table.present
    my_turn = playing and table.turn == seat
    window = table.window
    return SeatView(
        seat,
        hand,
        playable=tuple(card for card in hand if playing and table.follows(card)),
        my_turn=my_turn,
        can_gabong=playing and table.sums(seat, rules),
        can_draw=my_turn and not table.has_drawn,
        can_pass=my_turn and not table.owed and (table.has_drawn or table.exhausted),
        can_challenge=window is not None and window.play.name != seat and seat not in table.absent,
        cheating=rules.cheating,
        cards_ahead=_hand_sizes(table)[table.after(seat)] if playing else 0,
        last_card=table.out is not None,
        seen_not_to_follow=window is not None and not window.before.follows(window.play.cards[0]),
    )


def phone_view(game: DealtGame, seat: str, *, touched: bool) -> PhoneView:
    """Cards lie face down, with all that can be worked out from them, until their owner picks them up."""
    view = seat_view(game, seat)
    hand = view.hand if touched else ()
    return {
        "seat": seat,
        "touched": touched,
        "free_to_touch": game.free_to_touch or seat == game.match.dealer,
        "hand": [str(card) for card in hand],
        "playable": [str(card) for card in view.playable if touched],
        "points": points(card.rank for card in hand),
        "hand_sum": sum(card.rank for card in hand),
        "can_gabong": touched and view.can_gabong,
        "can_draw": view.can_draw,
        "can_pass": view.can_pass,
        "can_challenge": view.can_challenge,
        "my_turn": view.my_turn,
    }


def real_state(game: RealGame) -> RealState:
    return {
        "cards": "real",
        "phase": game.phase,
        "turn": game.turn,
        "round": game.round,
        **_sheet(game.match),
        "out": game.out,
        "gabong": game.gabong,
        "hands": dict(game.hands),
    }


def dealt_state(game: DealtGame) -> DealtState:
    table, players = game.table, game.match.players
    play, verdict, sizes = table.last_play, table.verdict, _hand_sizes(table)
    lying = [name for name in game.match.ring.resting if name in table.absent and game.phase == "play"]
    return {
        "cards": "dealt",
        "phase": game.phase,
        "turn": table.turn if game.phase == "play" else None,
        "round": game.round,
        **_sheet(game.match),
        "top": str(table.top),
        "suit": table.suit,
        "direction": table.direction,
        "owed": table.owed,
        "hand_sizes": {name: sizes.get(name, 0) for name in (*players, *lying)},
        "deck": len(table.deck),
        "run": table.run,
        "has_drawn": table.has_drawn,
        "last_play": {"by": play.name, "cards": list(map(str, play.cards)), "suit": play.suit} if play else None,
        "can_challenge": table.window is not None,
        "closing": game.closing,
        "last_challenge": {"by": verdict.by, "of": verdict.of, "caught": verdict.caught, "hidden": verdict.hidden}
        if verdict
        else None,
        "touched": [name for name in players if has_touched(game, name)],
        "computers": [name for name in players if name in game.computers],
        "cheating": game.match.rules.cheating,
    }


def has_touched(game: DealtGame, name: str) -> bool:
    """Computer players pick up their cards the moment that it is safe."""
    return name in game.touched or (name in game.computers and game.free_to_touch)


def _hand_sizes(table: Table) -> dict[str, int]:
    """A hidden card counts as still in the hand until it can't be challenged, or the number would give it away."""
    sizes = {name: len(hand) for name, hand in table.hands.items()}
    if table.window and table.window.play.hidden and table.out is None:
        sizes[table.window.play.name] += 1
    return sizes


def _sheet(match: Match) -> SheetState:
    shown = match.rows[-SHOWN_ROUNDS:]
    history: list[RoundState] = [
        {
            "round": number,
            "out": row.result.out,
            "gabong": row.result.gabong,
            "hands": dict(row.result.hands),
            "points": dict(row.points),
            "totals": {name: row.totals[name] for name in row.result.hands},
            "halved": list(row.halved),
        }
        for number, row in enumerate(shown, len(match.rows) - len(shown) + 1)
    ]
    return {
        "players": list(match.players),
        "away": list(match.ring.resting),
        "joining": match.ring.arriving(match.waiting),
        "dealer": match.dealer,
        "rounds": match.rules.rounds,
        "scoring": match.rules.scoring,
        "rank_points": [points([rank]) for rank in RANKS],
        "gabong_points": match.rules.gabong_points,
        "scores": dict(match.totals),
        "set_totals": [name for name in match.totals if name in match.set_by_hand],
        "leaders": match.leaders,
        "winners": match.leaders if match.over else [],
        "history": history,
    }
