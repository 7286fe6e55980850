"""Gabong's recap, beside the winner. It is worked out from the score sheet, so it follows every correction."""

from voice.games.gabong.match import Match
from voice.games.highlights import Highlight, most_often


def of_match(match: Match) -> list[Highlight]:
    gabongs = (result.out for result in match.results if result.out and result.gabong)
    return [*_best_play(match), *most_often("most_gabongs", gabongs)]


def _best_play(match: Match) -> list[Highlight]:
    """Where the lowest total wins, nobody collects points in a round, so the rounds won are counted instead."""
    won = [(row.points[row.result.out], row.result.out) for row in match.rows if row.result.out]
    if len(won) < 2:
        return []
    if match.rules.scoring == "lowest":
        return most_often("most_rounds", (name for _, name in won))
    points, name = max(won, key=lambda each: each[0])
    return [{"kind": "best_round", "name": name, "points": points}]
