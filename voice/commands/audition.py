"""`hagefyr models audition`: the warm-up, and then each installed recognizer is tried on it."""

import time
from contextlib import closing
from typing import TYPE_CHECKING, Any

import typer

from voice.commands import options
from voice.system.errors import UserError, to_stderr

if TYPE_CHECKING:
    from voice.diagnostics.audition import Sample, SampleCollector, Score
    from voice.hearing.recognizers import Recognizer
    from voice.ports.sayable import Heard

FEWEST_WORDS = 10


def audition(
    lang: options.Lang = None, device: options.Device = None, model: options.Model = None, mute: options.Mute = False
) -> None:
    """Run the warm-up, try each installed recognizer on it (and --model), and keep the best."""
    from voice.audio import devices
    from voice.diagnostics.audition import Sample, SampleCollector
    from voice.hearing.recognizers import Recognizer, installed_recognizers
    from voice.storage import settings

    lang, extras = options.language(lang), [Recognizer.choose(None, model)] if model else []
    extras += _in_use()
    try:
        devices.find("input", device)
    except devices.NoDevice as error:
        raise UserError(f"the audition needs a microphone: {error}") from error
    usual = Recognizer.choose()
    collector = SampleCollector(usual.open(to_stderr))
    taught = _warm_up(collector, lang, device, mute)
    samples = [heard.evidence for heard in taught if isinstance(heard.evidence, Sample)]
    if len(samples) < FEWEST_WORDS:
        raise UserError(f"only {len(samples)} words were heard, and {FEWEST_WORDS} are needed; try 'hagefyr doctor'")
    scores = _scores(list(dict.fromkeys([usual, *installed_recognizers(), *extras])), samples, lang)
    collector.teach(taught)
    if not scores:
        raise UserError("no recognizer could be loaded; try 'hagefyr doctor'")
    winner = max(scores, key=lambda recognizer: scores[recognizer].rank)
    try:
        settings.update(recognizer=winner.kind, model=winner.model)
    except OSError as error:
        raise UserError(f"'{winner.model}' won, but '{settings.path()}' can't be written: {error.strerror}") from error
    typer.echo(f"Kept {winner.model} in {settings.path()}")


def _in_use() -> "list[Recognizer]":
    """The settings' recognizer. It may be a folder or a hub model that no list shows, and must be tried too."""
    from voice.hearing.recognizers import Recognizer

    kind, model = options.recognizer_and_model(None, None)
    try:
        return [Recognizer.choose(kind, model)]
    except UserError as error:
        to_stderr(f"{model or kind} is left out: {error}")
        return []


def _warm_up(collector: "SampleCollector", lang: str, device: str | None, mute: bool) -> "list[Heard]":
    from voice.live.sound import LiveSound
    from voice.party.warm_up import run_warm_up

    began = time.monotonic()

    def clock() -> float:
        return time.monotonic() - began

    def show(event: dict[str, Any]) -> None:
        if event["type"] in ("said", "heard"):
            typer.echo(event["text"] if event["type"] == "said" else f"  > {event['text']}")

    with closing(LiveSound(clock, lang, device=device, mute=mute, listener=collector)) as sound:
        return run_warm_up(sound.ear, sound.mouth, lang, clock, show)


def _scores(recognizers: "list[Recognizer]", samples: "list[Sample]", lang: str) -> "dict[Recognizer, Score]":
    from voice.diagnostics.audition import score

    scores = {}
    for recognizer in recognizers:
        try:
            scores[recognizer] = result = score(recognizer.open(to_stderr), samples, lang)
        except UserError as error:
            to_stderr(f"{recognizer.model} is left out: {error}")
            continue
        typer.echo(
            f"{recognizer.model}: {result.right} of {len(samples)} right, {result.false_alarms} false alarms, "
            f"{result.seconds_a_word * 1000:.0f} ms a word"
        )
    return scores
