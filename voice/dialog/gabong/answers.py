"""Answers about a Gabong match as it stands. They read only the score sheet and the public state, never a hand."""

from __future__ import annotations

from voice.dialog.gabong import lines
from voice.dialog.output import TAKEN, Handled, Output
from voice.games.cards import Card, parse_card
from voice.games.gabong.match import Match
from voice.games.gabong.state import DealtState
from voice.games.gabong.values import EIGHT, Rules
from voice.language.intent import Intent

_ABOUT_THE_CARDS = ("secret", "hand_size", "cards_left", "what_lies", "last_move", "which_way")


def with_real_cards(out: Output, match: Match, round_: int, question: Intent, name: str | None) -> Handled | None:
    if question.name in _ABOUT_THE_CARDS:
        return out.answer("cannot_see")
    if question.name == "may_play":
        out.say("cannot_see")
        return out.answer("rule_following")
    return _of_the_sheet(out, match, round_, question, name)


def with_dealt_cards(
    out: Output, match: Match, table: DealtState, question: Intent, name: str | None
) -> Handled | None:
    match question.name:
        case "secret":
            return out.answer("wont_tell")
        case "cards_left":
            return out.answer("in_draw_pile", cards=lines.some_cards(out, table["deck"]))
        case "hand_size":
            return _hand_sizes(out, table["hand_sizes"], name)
        case "which_way":
            return out.answer("clockwise" if table["direction"] == 1 else "anticlockwise")
        case "last_move":
            if not (play := table["last_play"]):
                return out.answer("no_move_yet")
            cards = [out.language.word("card", parse_card(code)) for code in play["cards"]]
            return out.answer("last_played", name=play["by"], cards=cards)
        case "what_lies":
            _say_top(out, table)
            if table["turn"] and not table["closing"]:
                out.say("owes" if table["owed"] else "next_is", name=table["turn"], number=table["owed"])
            return TAKEN
        case "may_play":
            return what_may_be_played(out, table, match.rules)
    return _of_the_sheet(out, match, table["round"], question, name)


def what_may_be_played(out: Output, table: DealtState, rules: Rules) -> Handled:
    """What the rules allow on the top card, whether or not the player holds it."""
    if table["phase"] != "play" or table["closing"]:
        return out.answer("round_is_over")
    name, top = table["turn"], _say_top(out, table)
    if table["owed"]:
        return out.answer("may_stop_two" if rules.eight_stops_two else "may_add_two", name=name, number=table["owed"])
    otherwise = out.text("or_pass" if table["has_drawn"] else "or_draw")
    key = "may_follow_eight" if top.rank == EIGHT else "may_follow"
    return out.answer(key, name=name, suit=table["suit"], rank=top.rank, otherwise=otherwise)


def _say_top(out: Output, table: DealtState) -> Card:
    top = parse_card(table["top"])
    out.say("top_is", card=top)
    if table["suit"] != top.suit:
        out.say("suit_is", suit=table["suit"])
    return top


def _hand_sizes(out: Output, sizes: dict[str, int], name: str | None) -> Handled:
    if name and name not in sizes:
        return out.answer("refused_not_playing", name=name)
    held = (
        out.text("holds", name=each, cards=lines.some_cards(out, sizes[each])) for each in ([name] if name else sizes)
    )
    return out.answer("plainly", answer=" ".join(held))


def _of_the_sheet(out: Output, match: Match, round_: int, question: Intent, name: str | None) -> Handled | None:
    match question.name:
        case "points_of" if "behind" in question.slots and name:
            out.say("has_points", name=name, points=match.totals.get(name, 0))
            return TAKEN if name == match.ranking[0] else _who_leads(out, match)
        case "points_of" if name:
            return out.answer("has_points", name=name, points=match.totals.get(name, 0))
        case "points_of":
            lines.say_standings(out, match)
            return TAKEN
        case "who_leads":
            worst = "most" if match.rules.scoring == "lowest" else "least"
            return _who_is_last(out, match) if question.slots.get("extreme") == worst else _who_leads(out, match)
        case "who_is_last":
            return _who_is_last(out, match)
        case "who_won":
            return _who_won(out, match)
        case "which_round" | "how_far":
            return _which_round(out, match, round_)
        case "who_deals":
            return out.answer("dealer_is", name=match.dealer)
        case "why_drinks" | "who_drinks":
            return out.answer("nobody_drinks_in_gabong")
    return None


def _level_with(match: Match, name: str) -> list[str]:
    return [each for each in match.ranking if match.totals[each] == match.totals[name]]


def _who_leads(out: Output, match: Match) -> Handled:
    if match.over:
        lines.say_winners(out, match)
        return TAKEN
    if not (match.results or match.adjustments):
        return out.answer("no_scores")
    names = _level_with(match, match.ranking[0])
    # In full, since less talk drops this line where nobody has asked for it.
    line = out.text("leads" if len(names) == 1 else "leads_shared", names=names, points=match.totals[names[0]])
    return out.answer("plainly", answer=line)


def _who_is_last(out: Output, match: Match) -> Handled:
    if not (match.results or match.adjustments):
        return out.answer("no_scores")
    names = _level_with(match, match.ranking[-1])
    return out.answer("is_last", names=names, points=match.totals[names[0]])


def _who_won(out: Output, match: Match) -> Handled:
    """The match if it is over, and the last round."""
    if match.over:
        lines.say_winners(out, match)
    if not match.results:
        return TAKEN if match.over else out.answer("no_round_yet")
    last = match.results[-1]
    key = "nobody_went_out" if last.out is None else "won_by_gabong" if last.gabong else "won_round"
    out.say(key, name=last.out, round=len(match.results))
    return TAKEN if match.over else _who_leads(out, match)


def _which_round(out: Output, match: Match, round_: int) -> Handled:
    rounds = match.rules.rounds
    if match.over:
        return out.answer("match_is_over")
    if rounds is None:
        return out.answer("round_of_any", round=round_)
    left = rounds - round_
    key = "round_is_last" if left == 0 else "round_with_one_left" if left == 1 else "round_with_more_left"
    return out.answer(key, round=round_, rounds=rounds, left=left)
