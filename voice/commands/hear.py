"""`hagefyr hear`: what the recognizer makes of recordings, as a line of JSON a file."""

import json
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from voice.commands import options
from voice.system.errors import UserError, quoted, to_stderr
from voice.system.textfile import read_text, repair_encoding

if TYPE_CHECKING:
    from voice.audio.files import Recording
    from voice.dialog.contexts import Context
    from voice.hearing.listener import Listener
    from voice.ports.sayable import Heard

MAX_FORCED_SECONDS = 30  # Whisper's window
MAX_PHRASES = 2000
MAX_PHRASE_LENGTH = 200  # more than can be said in one utterance


def hear(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="WAV, FLAC, Ogg or MP3 recordings.")],
    lang: options.Lang = None,
    context: Annotated[str | None, typer.Option(metavar="count|move", help="A drinking round, or a turn.")] = None,
    expect: Annotated[int | None, typer.Option(metavar="N", help="In a count, the number that is due.")] = None,
    phrases: Annotated[Path | None, typer.Option(metavar="LIST", help="A file of phrases, one a line.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Take each file as one utterance; reject nothing.")] = False,
    recognizer: options.Recognizer = None,
    model: options.Model = None,
) -> None:
    """Show what the recognizer makes of recordings."""
    from voice.audio.files import Recording
    from voice.hearing.recognizers import Recognizer

    if sys.stdout is None:
        raise UserError("'hear' writes to standard output, which is closed")
    grammar = _context(options.language(lang), context, expect, phrases)
    recordings = [Recording(file) for file in files]
    # Nothing is learned here, so the listener is not closed: that would write the learned voices anew.
    listener = Recognizer.choose(*options.recognizer_and_model(recognizer, model)).open(to_stderr)
    listener.prepare(grammar.sayable)
    for file, recording in zip(files, recordings, strict=True):
        listener.reset()
        began = time.perf_counter()
        described = [
            one for heard in _listen(recording, listener, grammar, force) for one in _described(heard, grammar)
        ]
        compute_ms = round((time.perf_counter() - began) * 1000)
        line = {"file": repair_encoding(file), "compute_ms": compute_ms, "heard": described}
        sys.stdout.buffer.write(json.dumps(line, ensure_ascii=False).encode(errors="backslashreplace") + b"\n")
        sys.stdout.flush()


def _context(lang: str, context: str | None, expect: int | None, phrases: Path | None) -> "Context":
    from voice.dialog import contexts

    context = context and context.strip().casefold()
    if (context is None) == (phrases is None):
        raise UserError("give one of '--context count', '--context move' and '--phrases LIST'")
    if context not in (None, "count", "move"):
        raise UserError(f"there is no --context '{context}'; choose count or move")
    if expect is not None and context != "count":
        raise UserError(f"--expect '{expect}' goes only with '--context count'")
    if phrases is None:
        return contexts.count_context(lang, expect) if context == "count" else contexts.move_context(lang)
    return contexts.phrase_context(lang, _phrases(phrases))


def _phrases(path: Path) -> list[str]:
    """One a line. Lines with no word, such as a rule of dashes, are passed over."""
    source = f"phrase list {quoted(path)}"
    lines = [line.strip() for line in read_text(path, "phrase list").splitlines()]
    for number, line in enumerate(lines, start=1):
        if len(line) > MAX_PHRASE_LENGTH:
            cause = f"{line[:20] + '…'!r} has {len(line)} characters; the limit is {MAX_PHRASE_LENGTH}"
            raise UserError(f"{source}, line {number}: {cause}")
    phrases = [line for line in lines if any(letter.isalpha() or letter.isdecimal() for letter in line)]
    if not phrases:
        raise UserError(f"the {source} has no phrases; write one a line")
    if len(phrases) > MAX_PHRASES:
        raise UserError(f"the {source} has {len(phrases)} phrases; the limit is {MAX_PHRASES}")
    return phrases


def _listen(recording: "Recording", listener: "Listener", grammar: "Context", force: bool) -> "list[Heard]":
    from voice.audio.resampling import RATE
    from voice.live.from_file import listen_to
    from voice.ports.sayable import Heard

    if not force:
        return [
            report for report in listen_to(recording, listener, lambda: grammar.sayable) if isinstance(report, Heard)
        ]
    with closing(recording.blocks(MAX_FORCED_SECONDS * RATE + 1)) as blocks:
        samples = next(blocks, None)
    if samples is not None and len(samples) > MAX_FORCED_SECONDS * RATE:
        raise UserError(f"'{recording.path}' is too long for --force; the limit is {MAX_FORCED_SECONDS} seconds")
    return [] if samples is None else listener.force(samples, grammar.sayable)


def _described(heard: "Heard", grammar: "Context") -> Iterator[dict[str, Any]]:
    first = grammar.understand(heard)
    for intent in (first, *first.then) if first else ():
        slots = dict(intent.slots)
        numbers = intent.every("number") if "number" in slots else []
        slots.pop("number", None)
        rest = {"text": intent.text, "start": round(heard.start, 2), "end": round(heard.end, 2)}
        rest |= {"confidence": round(heard.confidence, 2)} | ({"doubtful": True} if intent.doubtful else {})
        if not numbers:
            yield {"intent": intent.name} | slots | rest
        elif not intent.doubtful:  # a half-heard number moves no count in play
            yield from ({"intent": intent.name, "value": number} | slots | rest for number in numbers)
