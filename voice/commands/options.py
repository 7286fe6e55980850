"""The options that several commands share."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from voice.system.errors import UserError

Lang = Annotated[
    str | None, typer.Option("--lang", metavar="nn|nb|sv", help="The language spoken and shown. Default: the system's.")
]
Recognizer = Annotated[str | None, typer.Option("--recognizer", metavar="whisper|vosk", help="What listens.")]
Model = Annotated[str | None, typer.Option("--model", metavar="NAME_OR_FOLDER", help="The recognizer's model.")]
Device = Annotated[str | None, typer.Option("--device", metavar="NAME", help="The microphone.")]
Speaker = Annotated[str | None, typer.Option("--speaker", metavar="NAME", help="The speaker.")]
Record = Annotated[
    Path | None, typer.Option("--record", metavar="FOLDER", help="Keep the sound and the events there, for --audio.")
]
Typed = Annotated[bool, typer.Option("--typed", help="Read lines from standard input in the microphone's place.")]
Audio = Annotated[Path | None, typer.Option("--audio", metavar="FILE", help="A recording in the microphone's place.")]
Events = Annotated[
    str | None, typer.Option("--events", metavar="FILE", help="Write events as JSON Lines; - is standard output.")
]
NoScreen = Annotated[bool, typer.Option("--no-screen", help="Serve no web page.")]
Port = Annotated[int | None, typer.Option("--port", metavar="N", help="The web page's port.")]
Mute = Annotated[bool, typer.Option("--mute", help="Play no sound.")]
Players = Annotated[str | None, typer.Option("--players", metavar="A,B,C", help="The names, in seat order.")]
Rules = Annotated[list[str] | None, typer.Option("--rule", metavar="NAME=VALUE", help="A house rule; may be repeated.")]


def language(given: str | None) -> str:
    from voice.language.files import languages
    from voice.storage import settings

    if given is None:
        return settings.load().lang
    if lang := settings.language_named(given):
        return lang
    raise UserError(f"there is no language {given!r}; choose {', '.join(languages())}")


def listening(recognizer: str | None, model: str | None) -> tuple[str | None, str | None]:
    """The settings' recognizer and model go together, so they count only when the command line names neither."""
    from voice.storage import settings

    if recognizer is not None or model is not None:
        return recognizer, model
    saved = settings.load()
    return saved.recognizer, saved.model


def device(
    kind: Literal["input", "output"], option: str | None, setting: str | None, warnings: list[str]
) -> str | None:
    """A wrong option is refused. The settings' device may have been left at home, and then the default serves."""
    from voice.audio import devices

    try:
        if name := option or setting:
            devices.check_name(name, kind)
    except UserError as error:
        if option:
            raise
        warnings.append(f"hagefyr: {error}; the default one {'listens' if kind == 'input' else 'speaks'} instead")
    return name
