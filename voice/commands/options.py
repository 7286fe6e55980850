"""The options that several commands share."""

import functools
import inspect
import sys
from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from voice.system.errors import UserError, quoted

MAX_PORT = 65535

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


@dataclass(frozen=True, kw_only=True)
class PlayOptions:
    """The options that `play`, `count` and `resume` share."""

    lang: Lang = None
    typed: Typed = False
    audio: Audio = None
    events: Events = None
    no_screen: NoScreen = False
    port: Port = None
    mute: Mute = False
    recognizer: Recognizer = None
    model: Model = None
    device: Device = None
    speaker: Speaker = None
    record: Record = None

    @property
    def is_live(self) -> bool:
        """The microphone is the input."""
        return not self.typed and self.audio is None

    @property
    def has_sound(self) -> bool:
        """The microphone or the speaker is needed."""
        return self.audio is None and not (self.typed and self.mute)

    def check(self) -> None:
        if self.typed and self.audio is not None:
            raise UserError(f"--typed and --audio {quoted(self.audio)} can't both take the microphone's place")
        if self.port is not None and not 0 <= self.port <= MAX_PORT:
            raise UserError(f"there is no port '{self.port}'; --port takes 0 to {MAX_PORT}")
        if self.events == "-" and sys.stdout is None:
            raise UserError("--events '-' writes to standard output, which is closed")


Command = Callable[..., None]


def with_play_options(command: Command, without: Collection[str] = ()) -> Command:
    """Show Typer each field of `PlayOptions` as an option, and hand them to the command as its parameter `chosen`."""
    shared = {name: each for name, each in inspect.signature(PlayOptions).parameters.items() if name not in without}
    own = [each for name, each in inspect.signature(command, eval_str=True).parameters.items() if name != "chosen"]
    parameters = [*own, *shared.values()]

    @functools.wraps(command)
    def run(**values: Any) -> None:
        chosen = PlayOptions(**{name: values.pop(name) for name in shared})
        command(chosen=chosen, **values)

    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {each.name: each.annotation for each in parameters}
    return run


def language(given: str | None) -> str:
    from voice.ports.text import languages
    from voice.storage import settings

    if given is None:
        return settings.load().lang
    if lang := settings.language_named(given):
        return lang
    raise UserError(f"there is no language {given!r}; choose {', '.join(languages())}")


def recognizer_and_model(recognizer: str | None, model: str | None) -> tuple[str | None, str | None]:
    """The settings' recognizer and model go together, so they count only when the command line names neither."""
    from voice.storage import settings

    if recognizer is not None or model is not None:
        return recognizer, model
    saved = settings.load()
    return saved.recognizer, saved.model


def device(
    kind: Literal["input", "output"], option: str | None, setting: str | None, warnings: list[str]
) -> str | None:
    """A wrong option is refused. The settings' device may be unplugged, and then the default is used."""
    from voice.audio import devices

    try:
        if name := option or setting:
            devices.check_name(name, kind)
    except UserError as error:
        if option:
            raise
        warnings.append(f"hagefyr: {error}; the default one {'listens' if kind == 'input' else 'speaks'} instead")
    return name
