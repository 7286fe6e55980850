"""The `hagefyr` command. A wrong call or an unusable file exits 2 with one line on standard error."""

import io
import itertools
import os
import signal
import sys
import threading
from contextlib import suppress
from types import FrameType

import typer

from voice.commands import doctor, hear, models, play, say
from voice.commands.options import with_play_options
from voice.system.errors import UserError, quoted

INTERRUPTED = 130
LONGEST_MESSAGE = 1000

app = typer.Typer(
    add_completion=False, pretty_exceptions_enable=False, context_settings={"help_option_names": ["-h", "--help"]}
)
app.callback(invoke_without_command=True)(with_play_options(play.welcome, without=["typed"]))
app.command()(with_play_options(play.play))
app.command()(with_play_options(play.count))
app.command()(with_play_options(play.resume))
app.command()(hear.hear)
app.command()(say.say)
app.add_typer(models.app, name="models")
app.command()(doctor.doctor)

# Typer carries its own Click in newer releases, and exports only this subclass of the error that we want.
_UsageError: type[Exception] = next(kind for kind in typer.BadParameter.__mro__ if kind.__name__ == "ClickException")


def main() -> None:
    _fill_closed_descriptors()
    _keep_own_stderr()
    _accept_any_text()
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), _interrupt)
    _exit(run())


def run() -> int:
    """Runs the command line, and gives the exit status."""
    try:
        return app(prog_name="hagefyr", standalone_mode=False) or 0
    except (UserError, _UsageError) as error:
        return _refuse(_message(error))
    except OSError as error:  # what no command expects, such as a standard output that takes nothing
        return _refuse(
            f"{error.strerror or error}: {quoted(error.filename)}" if error.filename else f"can't go on: {error}"
        )
    except (KeyboardInterrupt, typer.Abort):
        return INTERRUPTED


def _refuse(message: str) -> int:
    with suppress(OSError):
        print(f"hagefyr: {_one_line(message)}", file=sys.stderr)
    return 2


def _exit(status: int) -> None:
    """All is saved and closed by now. A normal exit would crash if a thread were still loading a model."""
    is_flushed = True
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except (OSError, ValueError):  # Python would try again, and complain
            is_flushed = False
    if is_flushed and threading.active_count() == 1:
        sys.exit(status)
    os._exit(status)


def _fill_closed_descriptors() -> None:
    """Otherwise a saved game could get the number of a closed standard stream, and libraries would print into it."""
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        pass
    os.close(descriptor)
    if sys.stderr is None:  # `print` would then take standard output, where the events may go
        sys.stderr = os.fdopen(os.dup(2), "w")


def _keep_own_stderr() -> None:
    """Descriptor 2 is silenced while PortAudio starts and sound is decoded, so our own messages use a copy of it."""
    if (stream := sys.__stderr__) is not None and stream is sys.stderr:
        sys.stderr = os.fdopen(os.dup(stream.fileno()), "w", buffering=1, encoding=stream.encoding)


def _accept_any_text() -> None:
    """A narrow encoding gets a question mark for an emoji, not a crash. Windows' pipes and files get UTF-8."""
    encoding = "utf-8" if sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING") else None
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")


def _interrupt(number: int, frame: FrameType | None) -> None:
    """Being told to end, or losing the terminal, tidies up as Ctrl-C does."""
    raise KeyboardInterrupt


def _message(error: Exception) -> str:
    """Typer's messages don't always quote the value that they are about."""
    message = getattr(error, "format_message", error.__str__)()
    if isinstance(error, UserError):
        return message
    flags = getattr(getattr(error, "param", None), "opts", ())
    words = [part for word in sys.argv[1:] for part in (word.split("=", 1) if word.startswith("--") else [word])]
    given = [value for flag, value in itertools.pairwise(words) if flag in flags]
    got = f" (got {given[-1]!r})" if given and repr(given[-1]) not in message else ""
    return f"{message.rstrip('.')}{got}; see --help"


def _one_line(message: str) -> str:
    line = " ".join(message.splitlines())
    half = LONGEST_MESSAGE // 2
    return line if len(line) <= LONGEST_MESSAGE else f"{line[:half]} ... {line[-half:]}"
