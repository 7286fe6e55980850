"""What a divided line comes to: the commands that were meant, or none if it is talk.

A command counts when the rest of its clause means nothing of its own. Asides and lead-ins are closed classes of words,
so whatever is left over has a meaning: "ikkje", "ville", "er det", "på do".

A "piece" is a span that is a command or a part of one. `spans.py` explains the other terms.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence

from voice.language.beside import ABOUT_THE_PAST, MOVES, SHOUTS, UNMISTAKABLE, stands_beside_talk
from voice.language.corrections import amended, can_amend, slots_of, with_last_cards
from voice.language.matching import Filled
from voice.language.spans import BEFORE_A_CORRECTION, Command, Line, Span

_NAMING = {"name", "drinks", "rather_name"}  # beside a remark these are talk: "skål, Nils" names nobody
# These count with a hedge such as "kanskje", which makes talk of any other command.
_MAY_BE_HEDGED = {"guess", "correction", "advance", "name", "names", "points", "bare_points", "play"}
_RESULTS = {"right", "wrong", "wrong_alone", "equal", "equal_alone"}  # with real cards
_HALVES = {"direction", "pile", "suit", "name", "play_what"}
# After these, another command may follow in the same breath.
_MAY_BE_FOLLOWED = {"count", "empty", "empty_named", "undo", "draw", "yes", "guess_aloud"}
# Intents that tell of the same event. If a line has two, the first listed wins:
# "tomt, Ola er tom" empties one glass.
_SAME_EVENT = (
    ("empty_named", "empty"),
    ("gabong_by", "gabong", "out", "i_am_out"),
    ("name", "me"),
    ("start_round", "wrong", "wrong_alone"),
    ("equal", "equal_alone"),
    ("play", "typed_play"),
    ("points", "hand", "long_hand"),
    ("leave", "remove", "pause"),
    ("back", "join"),
    ("undo", "no"),
)


def commands_in(line: Line, spans: Sequence[Span], addressed: bool, loose: Collection[str] = ()) -> list[Command]:
    """`addressed`: the wake word was said. The `loose` intents then stand among any words that don't mark talk."""
    left_over = [span for span in spans if span.is_left_over]
    talk = {line.clause_of[span.start] for span in left_over if not loose or line.marks[span.start]}
    candidates = [span for span in spans if (span.command if loose else span.is_piece)]
    pieces = [span for span in candidates if not _own_clauses(line, span) & talk or _is_own_sentence(line, spans, span)]
    if not any(span.command for span in pieces) or any(map(line.is_false_friend, pieces)):
        return []
    commands = _merged(line, spans, pieces, has_talk=bool(left_over))
    intents = {command.intent for command in commands}
    if not commands or _is_taken_back(line, spans, pieces) or _is_undecided(line, spans, pieces):
        return []
    if loose:
        names_another = any(span.is_name for span in spans if span not in pieces)
        has_own_object = any(_has_unknown_object(line, spans, span) for span in pieces)
        return commands if intents <= set(loose) and not names_another and not has_own_object else []
    asides = {span.kinds for span in spans}
    if (intents & _NAMING and {"remark"} in asides) or (intents - _MAY_BE_HEDGED and {"hedge"} in asides):
        return []
    if intents == {"names"} and _is_greeting(line, spans):
        return []
    if {"lead"} in asides and any("speaker" in slots_of(command.filled) for command in commands):  # "eg trur Ola tek …"
        return []
    if intents & _RESULTS and _is_unclear_result(spans, commands[-1]):
        return []
    if "count" in intents and any("again" in kinds for kinds in asides):
        return []
    if not addressed and ({"request"} in asides or _is_asked(line, pieces) or _is_advice(line, spans, pieces)):
        return []
    if not intents <= UNMISTAKABLE and _is_about_somebody(line, spans):
        return []
    return commands if not talk or stands_beside_talk(line, spans, pieces, intents, addressed) else []


def _own_clauses(line: Line, piece: Span) -> set[int]:
    """The clauses that must hold no other words. An undo may run on into its reason: "angre, det var feil"."""
    is_undo = piece.command and piece.command.intent in ABOUT_THE_PAST
    return {line.clause_of[piece.start]} if is_undo else line.clauses(piece)


def _has_unknown_object(line: Line, spans: Sequence[Span], piece: Span) -> bool:
    """ "Stopp musikken", "Sara skal ha ein øl": the command's last word takes its sense from the words after it."""
    rest = [at for at in line.words_of(line.clause_of[piece.end - 1]) if at >= piece.end and not line.is_filler(at)]
    if not rest or line.says("conjunction", piece.end) or line.says("duration", rest[0]):
        return False
    if any(line.says("table_matter", at) for at in rest):
        return False
    head = rest[:2] if line.says("article", rest[0]) else rest[:1]
    is_unknown = any(span.is_left_over and span.start in head for span in spans)
    return is_unknown and line.says("open_ended", piece.end - 1)


def _is_own_sentence(line: Line, spans: Sequence[Span], piece: Span) -> bool:
    """A move may lack the comma that parts it from other words, if it begins with "eg" or an "og" follows it."""
    if not piece.command or piece.command.intent not in MOVES:
        return False
    others = [span for span in spans if span is not piece and line.clauses(span) & line.clauses(piece)]
    if any(line.marks[span.start] or span.is_name for span in others if not span.kinds):
        return False
    before = any(span.start < piece.start and not span.kinds for span in others)
    after = any(span.start > piece.start and not span.kinds for span in others)
    is_ended = line.says("conjunction", piece.end) and not line.says("numeral", piece.end - 1)  # "ned på to og hent øl"
    has_preposition = any(line.says("on", at) for at in range(piece.start, piece.end))
    if piece.command.intent == "guess" and not has_preposition:
        return False
    is_begun = (
        line.says("we", piece.start) and (line.says("we", others[0].start) or line.says("conjunction", piece.start - 1))
        if before
        else True
    )
    return is_begun and (not after or is_ended)


def _is_asked(line: Line, pieces: Sequence[Span]) -> bool:
    """A question mark makes it talk, unless the command is itself worded as a question: "kan vi ta pause?"."""
    asked = [span for span in pieces if span.command and "?" in line.stops[line.clause_of[span.end - 1]]]
    return any(not any("question" in marks for marks in line.marks[span.start : span.end]) for span in asked)


def _is_unclear_result(spans: Sequence[Span], result: Command) -> bool:
    """A stray name may be the player's, and "eg trur det er feil" is an opinion."""
    has_stray_name = "name" not in slots_of(result.filled) and any(span.is_name for span in spans)
    return has_stray_name or (not result.filled and any("lead" in span.kinds for span in spans))


def _is_advice(line: Line, spans: Sequence[Span], pieces: Sequence[Span]) -> bool:
    kind = line.imperative(next(span for span in pieces if span.command).start)
    is_to_somebody = any(span.is_name or (span.kinds and line.says("you", span.start)) for span in spans)
    return kind == "say" or (kind is not None and is_to_somebody)


def _is_about_somebody(line: Line, spans: Sequence[Span]) -> bool:
    """ "Nils tek fire" tells of Nils."""
    return any(
        one.is_name and "lead" in other.kinds and line.clauses(one) & line.clauses(other)
        for one, other in zip(spans, spans[1:], strict=False)
    )


def _is_greeting(line: Line, spans: Sequence[Span]) -> bool:
    """ "Hei Nils og Sara" chooses nobody."""
    return any(
        one.kinds == {"remark"} and other.command and line.clauses(one) & line.clauses(other)
        for one, other in zip(spans, spans[1:], strict=False)
    )


def _is_taken_back(line: Line, spans: Sequence[Span], pieces: Sequence[Span]) -> bool:
    """A retraction follows the last command ("ned på kongen, nei vent"), or another command that was not taken."""
    last = max((span for span in pieces if span.command or not span.is_name), key=lambda span: span.end)
    if last.command and last.command.intent in ("no", "pause", *ABOUT_THE_PAST):
        return False
    after = [span for span in spans if span.start >= pieces[-1].end]
    return any(span.kinds == {"rather"} or (span.command and span.command.intent in UNMISTAKABLE) for span in after)


def _is_undecided(line: Line, spans: Sequence[Span], pieces: Sequence[Span]) -> bool:
    """ "Ned på kongen, eller opp på toaren" only weighs two moves."""
    return any(
        line.is_whole("either", span)
        and pieces[0].start < span.start < pieces[-1].start
        and not _corrects(spans, pieces[0], pieces[-1])
        for span in spans
    )


def _merged(line: Line, spans: Sequence[Span], pieces: Sequence[Span], has_talk: bool) -> list[Command]:
    """The pieces as commands, after corrections, repeats and false starts. Empty if they don't add up."""
    commands: list[Command] = []
    last: Span | None = None
    for piece in pieces:
        corrects = last is not None and _corrects(spans, last, piece)
        said = commands[-1] if commands else None
        part = said and next((part for part in piece.parts if _fits(said, part)), None)
        if said and corrects and piece.command and (hand := _with_cards_corrected(said, piece.command)):
            commands[-1] = hand
        elif said and part and corrects:
            commands[-1] = Command(said.intent, amended(said.filled, part))
        elif piece.is_name and not _answers_with_a_name(pieces):
            continue  # somebody is spoken to
        elif said and any(set(each) <= set(said.filled) for each in piece.parts):
            pass  # it only repeats a part of the command
        elif piece.command is None:
            if said or piece is pieces[-1]:
                return []
        elif said and {said.intent, piece.command.intent} == {"direction", "pile"} and _is_apart(line, last, piece):
            commands.append(piece.command)  # the game puts the halves together
        elif said is None or corrects:
            commands[-1:] = [piece.command]
        elif together := _together(said, piece.command, has_talk, _is_apart(line, last, piece)):
            commands[-1:] = together
        else:
            return []
        last = piece
    return _with_numbers_joined(commands)


def _with_cards_corrected(said: Command, correction: Command) -> Command | None:
    is_hand = said.intent in ("hand", "long_hand") and correction.intent == "hand"
    filled = with_last_cards(said.filled, correction.filled) if is_hand else None
    return Command(said.intent, filled) if filled else None


def _fits(said: Command, part: Filled) -> bool:
    return can_amend(said.filled, part) or (said.intent in ("wrong", "equal") and slots_of(part) == {"name"})


def _is_apart(line: Line, one: Span | None, other: Span) -> bool:
    return one is None or not line.clauses(one) & line.clauses(other)


def _answers_with_a_name(pieces: Sequence[Span]) -> bool:
    return all(span.command is None or span.command.intent in (*_NAMING, "names", "me") for span in pieces) and any(
        span.command and span.command.intent in ("name", "names") for span in pieces
    )


def _corrects(spans: Sequence[Span], last: Span, piece: Span) -> bool:
    """Whether `piece` corrects `last`: "dama, nei kongen", or "dama, kongen meiner eg"."""
    between = [span for span in spans if last.end <= span.start < piece.start]
    following = [span for span in spans if span.start == piece.end]
    return any(each.kinds & BEFORE_A_CORRECTION for each in between) or any("meant" in each.kinds for each in following)


def _together(first: Command, second: Command, has_talk: bool, is_apart: bool) -> list[Command]:
    """What two commands come to when neither corrects the other. Empty if they make no sense together."""
    if first.intent == second.intent and first.intent != "count":
        if (
            all(dict(first.filled).get(slot, value) == value for slot, value in second.filled)
            or first.intent == "empty"
        ):
            return [max(first, second, key=lambda command: len(command.filled))]
        return [second] if first.intent in UNMISTAKABLE and is_apart and not has_talk else []
    if second.intent == "bare_points" and first.intent in ("hand", "long_hand") and is_apart:  # cards, then a sum
        return [second]
    for alike in _SAME_EVENT:
        if first.intent in alike and second.intent in alike:
            return [min(first, second, key=lambda command: alike.index(command.intent))]
    if first.intent in _HALVES and second.filled:  # "ned på, ned på kongen"
        begins_alike = first.filled[0][0] == second.filled[0][0]
        return [second] if begins_alike or set(first.filled) <= set(second.filled) else []
    runs_on = is_apart or second.intent in (*SHOUTS, "count", "pass")  # but "fem over åtte" is a time of day
    return [first, second] if first.intent in _MAY_BE_FOLLOWED and runs_on else []


def _with_numbers_joined(commands: Sequence[Command]) -> list[Command]:
    joined: list[Command] = []
    for command in commands:
        if joined and command.intent == joined[-1].intent == "count":
            if dict(command.filled).get("number") != dict(joined[-1].filled).get("number", 0) + 1:  # it is no count
                return []
            joined[-1] = Command("count", joined[-1].filled + command.filled)
        else:
            joined.append(command)
    return joined
