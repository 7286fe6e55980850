"""`hagefyr doctor`: checks all that a party needs, and gives the fix for each fault."""

import typer

from voice.commands import options


def doctor(
    lang: options.Lang = None,
    recognizer: options.Recognizer = None,
    model: options.Model = None,
    device: options.Device = None,
) -> None:
    """Check the microphone, speaker, echo, voices and models. Exits 1 if something needs mending."""
    from voice.listening import checkup
    from voice.listening.recognizers import Recognizer
    from voice.storage import settings

    language = options.language(lang)
    chosen = Recognizer.choose(*options.listening(recognizer, model))
    faults = 0
    for finding in checkup.examine(language, chosen, device or settings.load().device or None):
        faults += finding.verdict == checkup.FAULT
        typer.echo(f"{finding.verdict:<6}{finding.part + ':':<12}{finding.found}")
        if finding.fix:
            typer.echo(f"{'':<6}{'Fix:':<12}{finding.fix}")
    if faults:
        raise typer.Exit(1)
