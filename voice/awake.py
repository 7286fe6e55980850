"""Keeps the laptop awake during play: nobody touches it, so it would otherwise go to sleep in mid-game."""

import ctypes
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

_CONTINUOUS, _SYSTEM_REQUIRED, _DISPLAY_REQUIRED = 0x80000000, 0x1, 0x2

# Each holds the machine awake while `cat` runs, and `cat` ends with its input: however we die, nothing is left behind.
_INHIBITORS = (
    ("caffeinate", "-d", "-i", "cat"),
    ("gnome-session-inhibit", "--app-id", "hagefyr", "--reason", "A game is on", "--inhibit", "idle:suspend", "cat"),
    ("kde-inhibit", "--power", "--screenSaver", "cat"),
    ("systemd-inhibit", "--what=idle", "--who=Hagefyr", "--why=A game is on", "cat"),
)


@contextmanager
def stay_awake() -> Iterator[None]:
    """Does what the system allows, and never fails. Closing the lid still puts the laptop to sleep."""
    with ExitStack() as undo:
        if sys.platform == "win32":
            set_state = ctypes.windll.kernel32.SetThreadExecutionState
            set_state(ctypes.c_uint(_CONTINUOUS | _SYSTEM_REQUIRED | _DISPLAY_REQUIRED))
            undo.callback(set_state, ctypes.c_uint(_CONTINUOUS))
        else:
            for command in _INHIBITORS:
                if shutil.which(command[0]):
                    with suppress(OSError):
                        quiet = subprocess.DEVNULL
                        undo.callback(
                            _end, subprocess.Popen(command, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet)
                        )
        yield


def _end(inhibitor: "subprocess.Popen[bytes]") -> None:
    try:
        inhibitor.communicate(timeout=1)
    except subprocess.TimeoutExpired:
        inhibitor.kill()
        inhibitor.wait()
