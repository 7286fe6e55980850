"""Locks between copies of Hagefyr that share a home folder."""

from pathlib import Path

import filelock

from voice.system import paths


class Lock:
    """The lock files lie outside `games/`, which a sync tool may replace with a copy while they are held."""

    def __init__(self, name: str) -> None:
        self._lock = filelock.FileLock(paths.home() / ".locks" / f"{name}.lock", thread_local=False)

    def acquire(self, wait_seconds: float = 0.0) -> None:
        """Raises `TimeoutError` if another holds it, and another `OSError` if the disk takes no lock file."""
        if not self._lock.is_locked:
            Path(self._lock.lock_file).parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire(timeout=wait_seconds)

    def release(self) -> None:
        self._lock.release(force=True)

    def is_held_by_another(self) -> bool:
        try:
            self.acquire()
        except OSError as error:
            return isinstance(error, TimeoutError)
        self.release()
        return False
