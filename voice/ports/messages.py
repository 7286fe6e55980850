"""Every message that a page or a phone may send, and the one place where they are checked.

Only their types are checked here. What a message means, and who may send it, is for its receiver to judge.
"""

from collections.abc import Mapping
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, field

from voice.ports.text import MAX_LINE_LENGTH, languages

MAX_ITEMS = 200

Text = Annotated[str, Meta(max_length=MAX_LINE_LENGTH)]
Texts = Annotated[list[Text], Meta(max_length=MAX_ITEMS)]
Numbers = Annotated[list[int], Meta(max_length=MAX_ITEMS)]
Seconds = Annotated[float, Meta(ge=-1e12, le=1e12)]
Lang = Annotated[str, Meta(pattern=rf"\A({'|'.join(languages())})\Z")]
Sounds = Annotated[dict[Text, Text], Meta(max_length=MAX_ITEMS)]
Scalar = Text | bool | int | float | None
Values = Annotated[dict[Text, Scalar | Annotated[list[Scalar], Meta(max_length=MAX_ITEMS)]], Meta(max_length=MAX_ITEMS)]


class _KnownSlots(Struct):
    """The slots of our own games. Another game's may hold any of `Values`."""

    name: Text | Texts | None = None
    new: Text | None = None
    caught: Text | None = None
    game: Text | None = None
    topic: Text | None = None
    direction: Text | None = None
    suit: Text | None = None
    wish: Text | None = None
    cards: Text | Texts | None = None
    hidden: Text | Texts | None = None
    number: int | Numbers | None = None
    rank: int | None = None
    ranks: Numbers | None = None
    top: int | None = None
    row: int | None = None
    column: int | None = None
    points: int | None = None
    round: int | None = None


class Message(Struct, tag_field="type", kw_only=True):
    """A subclass's `tag` is the message's `type`."""


# For the party


class Tap(Message, tag="intent"):
    intent: Text
    slots: Values | None = None
    version: int | None = None  # of the state that the page showed
    speaker: Text | None = None
    at: Seconds | None = None  # when it was made, by a phone's own clock
    age: Annotated[float, Meta(ge=0, le=60)] | None = None  # seconds since then, as the phones' server estimates it

    def __post_init__(self) -> None:
        msgspec.convert(self.slots or {}, _KnownSlots)


class TypedLine(Message, tag="text"):
    text: Text = ""


class Start(Message, tag="start"):
    game: Text
    players: Texts
    cards: Text | None = None  # the game's default
    lang: Lang | None = None
    rules: Annotated[dict[Text, Scalar], Meta(max_length=MAX_ITEMS)] = field(default_factory=dict)
    sounds: Sounds = field(default_factory=dict)
    intro: bool = False
    warm_up: bool = False


class Resume(Message, tag="resume"):
    id: Text | None = None  # of a saved game in the lobby; None is the latest unfinished one
    lang: Lang | None = None


class Discard(Message, tag="discard"):
    id: Text | None = None  # as for `Resume`
    lang: Lang | None = None


class OpenLobby(Message, tag="lobby"):
    pass


class CheckNames(Message, tag="check_names"):
    players: Texts
    game: Text | None = None
    lang: Lang | None = None
    sounds: Sounds = field(default_factory=dict)


class SayName(Message, tag="say_name"):
    name: Text = ""
    sound: Text = ""
    lang: Lang | None = None


class StartWarmUp(Message, tag="warm_up"):
    lang: Lang | None = None


class Skip(Message, tag="skip"):
    """Skip the warm-up or a lesson."""


class ChangeSettings(Message, tag="settings"):
    lang: Lang | None = None
    volume: Annotated[float, Meta(ge=0, le=1)] | None = None
    less_talk: bool | None = None
    push_to_talk: bool | None = None
    tick: bool | None = None

    def changes(self) -> dict[str, object]:
        return {name: value for name, value in msgspec.structs.asdict(self).items() if value is not None}


class SwitchMicrophone(Message, tag="microphone"):
    on: bool


class Talk(Message, tag="talk"):
    """Push to talk."""

    held: bool


class ForgetVoices(Message, tag="forget_voices"):
    pass


class Teach(Message, tag="teach"):
    """List, add, forget or try out a phrase that the table teaches."""

    action: Literal["list", "add", "forget", "try"]
    command: Text = ""
    phrase: Text = ""
    lang: Lang | None = None


class Quit(Message, tag="quit"):
    pass


# For the table's server


class SoundRate(Message, tag="sound_rate"):
    rate: int


class Peek(Message, tag="peek"):
    seat: Text | None = None


class PeekTap(Tap, tag="peek_intent"):
    pass


class FreeSeat(Message, tag="free_seat"):
    seat: Text


class SwitchPhones(Message, tag="switch_phones"):
    """Open or close the phones' server, in a game that can do without."""

    on: bool


class FindAddresses(Message, tag="find_addresses"):
    pass


# For the phones' server


class Hello(Message, tag="hello"):
    key: Text | None = None
    token: Text | None = None


class Claim(Message, tag="claim"):
    seat: Text


class Pong(Message, tag="pong"):
    sent: Seconds  # from the ping
    at: Seconds


_AnyMessage = (
    Tap | TypedLine | Start | Resume | Discard | OpenLobby | CheckNames | SayName | StartWarmUp | Skip | ChangeSettings
    | SwitchMicrophone | Talk | ForgetVoices | Quit | SoundRate | Peek | PeekTap | FreeSeat | FindAddresses
    | SwitchPhones | Hello | Claim | Teach | Pong
)  # fmt: skip


def read(sent: str | Mapping[str, object]) -> Message | None:
    """From JSON, as text or decoded. None for what no page of ours sends: that is dropped without an answer."""
    try:
        return (
            msgspec.json.decode(sent, type=_AnyMessage) if isinstance(sent, str) else msgspec.convert(sent, _AnyMessage)
        )
    except (msgspec.MsgspecError, UnicodeError, RecursionError):
        return None


def written(message: Message) -> dict[str, object]:
    return msgspec.to_builtins(message)
