"""The one thread that calls PortAudio.

Windows may refuse a device to any thread but the one that started PortAudio. And a call can hang for good, as on a
Bluetooth headset that has stalled, so nobody waits for it for long.
"""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from voice.audio.connected import NoDevice

HUNG_SECONDS = 8.0  # a Bluetooth device may take half of this to open

_Result = TypeVar("_Result")
_thread = ThreadPoolExecutor(1, "PortAudio")
_overdue: Future[Any] | None = None


def call(job: Callable[[], _Result]) -> _Result:
    """Run the job and wait. Raises `NoDevice` if it hangs, or at once if an earlier job still does."""
    global _overdue
    if _overdue is None or _overdue.done():
        future = _thread.submit(job)
        try:
            return future.result(HUNG_SECONDS)
        except TimeoutError:
            _overdue = future
    raise NoDevice("the sound system does not answer")


def post(job: Callable[[], object]) -> None:
    """Queue the job without waiting. It runs even if an earlier one hangs for a while."""
    _thread.submit(job)
