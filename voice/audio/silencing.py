"""Keeps the C libraries' complaints off the terminal, where a fault gets one line of ours."""

import ctypes
import functools
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_lock = threading.RLock()  # two at once could leave it silenced for good


@contextmanager
def libraries_silenced() -> Iterator[None]:
    with _lock, Path(os.devnull).open("wb") as nowhere:
        kept = os.dup(2)
        try:
            os.dup2(nowhere.fileno(), 2)
            yield
        finally:
            os.dup2(kept, 2)
            os.close(kept)


@functools.cache
def silence_alsa() -> None:
    """It prints a line for each underrun, all evening. Any harmless C function will do as its error handler."""
    with suppress(OSError):  # not Linux
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(ctypes.CDLL(None).getpid)
