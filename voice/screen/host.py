"""What the pages need of the party and of the sound side, without importing either."""

from collections.abc import Callable
from typing import Any, Protocol

from voice.ports.sound import Notice
from voice.screen.windows import Message

Subscriber = Callable[[Message], None]


class Host(Protocol):
    """The party. Every call is safe from any thread, and none waits."""

    def subscribe(self, listener: Subscriber, seat: str | None = None) -> Callable[[], None]: ...

    def submit(self, message: Message, seat: str | None = None, reply: Subscriber | None = None) -> None: ...

    def report(self, notice: Notice, /) -> None: ...


class PageSound(Protocol):
    def attach(self, send: Callable[[Any], None], /) -> None: ...

    def detach(self, send: Callable[[Any], None], /) -> None: ...

    def receive(self, send: Callable[[Any], None], pcm: bytes, rate: int, /) -> None: ...
