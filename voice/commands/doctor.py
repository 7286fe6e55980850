"""`hagefyr doctor`: checks all that a party needs, and gives the fix for each fault."""

import itertools

import typer

from voice.commands import options
from voice.system.errors import UserError


def doctor(
    lang: options.Lang = None,
    recognizer: options.Recognizer = None,
    model: options.Model = None,
    device: options.Device = None,
    speaker: options.Speaker = None,
) -> None:
    """Check the microphone, speaker, echo, voices and models. Exits 1 if something needs mending."""
    from voice.audio import devices
    from voice.audio.connected import ROLES
    from voice.diagnostics import checkup
    from voice.hearing.recognizers import Recognizer
    from voice.language.additions import ignored_files
    from voice.screen import texts
    from voice.storage import settings

    language, saved = options.language(lang), settings.load()
    chosen = Recognizer.choose(*options.recognizer_and_model(recognizer, model))
    lines = {each: texts.load(each)["sound"]["spoken"] for each in texts.LANGUAGES}
    names = (device or saved.device, speaker or saved.speaker)
    found = [checkup.Finding(checkup.NOTE, "Words", line) for line in ignored_files(language)]
    found += [checkup.Finding(checkup.NOTE, "Settings", line) for line in settings.ignored_files()]
    for (kind, role), name in zip(ROLES.items(), names, strict=True):
        try:
            if name:
                devices.check_name(name, kind)
        except UserError as error:
            found.append(checkup.Finding(checkup.FAULT, role.title(), str(error), "Plug it in. The default is tried."))
    typer.echo("When the test line has been spoken, count aloud to ten from the table.")
    faults = 0
    for finding in itertools.chain(found, checkup.examine(language, lines, chosen, *names)):
        faults += finding.verdict == checkup.FAULT
        typer.echo(f"{finding.verdict:<6}{finding.part + ':':<12}{finding.found}")
        if finding.fix:
            typer.echo(f"{'':<6}{'Fix:':<12}{finding.fix}")
    if faults:
        raise typer.Exit(1)
