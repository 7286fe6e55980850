"""Keeps the C libraries' complaints off the terminal, where a fault gets one line of ours."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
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
