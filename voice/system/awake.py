"""Keeps the laptop awake during play: nobody touches it, so it would otherwise go to sleep in mid-game."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

_LETTING_GO_SECONDS = 1.0


@contextmanager
def stay_awake() -> Iterator[None]:
    """Does what the system allows, and never fails. Closing the lid still puts the laptop to sleep."""
    over = threading.Event()

    def hold() -> None:
        from wakepy import keep

        with keep.presenting(on_fail="pass"):
            over.wait()

    # On a thread of its own, since a desktop that does not answer is waited for.
    holder = threading.Thread(target=hold, name="awake", daemon=True)
    holder.start()
    try:
        yield
    finally:
        over.set()
        holder.join(_LETTING_GO_SECONDS)
