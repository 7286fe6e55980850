"""Whether a command still counts when another clause of the line has words of its own."""

from __future__ import annotations

from collections.abc import Sequence

from voice.language.corrections import slots_of
from voice.language.spans import Line, Span

# These are seldom said except as commands, so they count beside other words: "eg har trua, opp på toaren". The other
# commands are everyday words, such as a name, and count only as the whole line: "Nils, send meg chipsen" is talk.
UNMISTAKABLE = {
    *("guess", "correction", "advance", "sit_out", "count_done", "start_round", "play", "draw", "points", "penalty"),
    *("undo", "redo", "pause", "unpause", "leave", "back", "join", "next_round", "whose_turn", "repeat", "standings"),
}
SHOUTS = {"empty", "empty_named", "gabong", "gabong_by", "out", "challenge"}  # unmistakable with a "!"
ABOUT_THE_PAST = {"undo", "redo"}
MOVES = {"guess", "play"}


def stands_beside_talk(
    line: Line, spans: Sequence[Span], pieces: Sequence[Span], intents: set[str], addressed: bool
) -> bool:
    left_over = [span for span in spans if span.is_left_over]
    clauses = sorted({line.clause_of[span.start] for span in left_over})
    if not _counts_beside_other_words(line, spans, pieces, intents, clauses, addressed):
        return False
    if "join" in intents and any(span.is_name for span in spans):  # the other name may say where to sit
        return False
    if "play" in intents and _may_tell_the_top_card(spans, pieces):
        return False
    if addressed:
        return True
    later = [clause for clause in clauses if clause >= line.clause_of[pieces[-1].end - 1]]
    earlier = [clause for clause in clauses if clause not in later]
    if any(_is_about_something_else(line, clause, pieces[0], intents) for clause in clauses):
        return False
    if not any(line.clause_says("table_matter", clause) for clause in clauses):
        if all(line.is_whole("also_talk", span) for span in pieces if span.command):  # "eg gjev opp, korken sit fast"
            return False
        if not intents & (MOVES | SHOUTS) and any(_is_afterthought(line, clause) for clause in later):
            return False
    if intents <= ABOUT_THE_PAST:
        return True
    if earlier and _is_answer(line, earlier[-1], pieces[0]):
        return False
    if not any(map(line.tells_of_speaker, clauses)) and _is_report(line, clauses, pieces[0], intents):
        return False
    # Another clause can still make a quotation or a question of it: "…, sa han", "…, er du sikker?".
    subjects = [span for span in spans if span.kinds == {"tag"} and line.clause_of[span.start] in clauses]  # "du må …"
    frames = [span.start for span in (*left_over, *subjects) if "frame" in line.marks[span.start]]
    if earlier and any(line.says("but_now", at) for at in range(line.words_of(earlier[-1])[-1], pieces[0].start + 1)):
        frames = [at for at in frames if at > pieces[0].start]
    return not frames and not any(_casts_doubt(line, clause) for clause in later)


def _counts_beside_other_words(
    line: Line, spans: Sequence[Span], pieces: Sequence[Span], intents: set[str], clauses: list[int], addressed: bool
) -> bool:
    """Whether commands of this kind ever do. `clauses` are those that hold the other words."""
    if intents & SHOUTS:
        is_shouted = addressed or "!" in line.stops[line.clause_of[pieces[-1].end - 1]]
        # "Gabong, eg har fem og fire" needs no "!". "Gabong, det er eit rart ord" speaks of the word.
        return is_shouted or ("gabong" in intents and all(line.clause_says("showing", clause) for clause in clauses))
    if intents == {"names"}:
        return any(span.command and line.says("choosing", span.start) for span in pieces)
    if intents == {"count"}:  # an excuse for being late: "sorry, eg sov, fire"
        is_last = clauses[-1] < line.clause_of[pieces[0].start]
        return is_last and line.says("excuse", 0) and all(map(line.tells_of_speaker, clauses))
    return intents <= UNMISTAKABLE


def _may_tell_the_top_card(spans: Sequence[Span], pieces: Sequence[Span]) -> bool:
    """Several cards are played, and a stray suit may say which lies on top: "to niarar, kløver nedst"."""
    several = any(span.command and "many" in slots_of(span.command.filled) for span in pieces)
    return several and any(slots_of(part) == {"suit"} for span in spans if span not in pieces for part in span.parts)


def _is_about_something_else(line: Line, clause: int, first: Span, intents: set[str]) -> bool:
    """The clause gives the command another time, place, subject or speaker: "etter maten, …", "volumet, …"."""
    at, *rest = line.words_of(clause)
    setting = line.setting(at)
    if "time" in setting or (setting & {"place", "offer"} and not intents & MOVES):  # "på med hjelmen, ned på kongen"
        return True
    is_subject = not rest and at < first.start and line.is_definite(at)
    return is_subject or line.is_whole_clause("quoting", clause)


def _is_answer(line: Line, clause: int, first: Span) -> bool:
    """It comes straight after a question to somebody else: "kva la du? Hjarter dame", not "kva har eg? Tretti"."""
    words = line.words_of(clause)
    if "?" not in line.stops[clause] or words[-1] + 1 != first.start or line.says("so", first.start):
        return False
    is_own = line.tells_of_speaker(clause) or any(line.clause_says(rule, clause) for rule in ("us", "table_matter"))
    return line.clause_says("wants_answer", clause) and not is_own


def _is_report(line: Line, clauses: list[int], first: Span, intents: set[str]) -> bool:
    """A bare amount, or a bare move or score after words about others: "ho prøvde seg, ned på niaren"."""
    if line.is_whole("amount", first):
        return not any(line.clause_says("table_matter", clause) for clause in clauses)
    is_bare = not (line.says("we", first.start) or line.says("so", first.start))
    openings = (line.words_of(clause)[0] for clause in clauses)
    tells_of_others = any(at < first.start and line.says("third_person", at) for at in openings)
    return bool(intents & {*MOVES, "points"}) and is_bare and tells_of_others


def _is_afterthought(line: Line, clause: int) -> bool:
    """The clause gives the words before it another sense: "det er pause, i kampen", "eg står over, desserten altså"."""
    words = line.words_of(clause)
    is_explained = line.says("that_is", words[-1]) and not line.tells_of_speaker(clause)
    return "complement" in line.setting(words[0]) or is_explained


def _casts_doubt(line: Line, clause: int) -> bool:
    """After a command: a question, with or without its mark, a reservation, or a promise to somebody else."""
    words = line.words_of(clause)
    first = next((at for at in words if not line.is_filler(at)), words[0])
    is_question = "?" in line.stops[clause] or "question" in line.marks[first]
    return is_question or line.says("doubt", words[0]) or line.is_promise(clause)
