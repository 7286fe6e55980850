"""Showing how far a download has come."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

Progress = Callable[[str, int, int], None]  # the model's name, bytes here, bytes in all

_BAR_WIDTH = 20


def quietly(name: str, done: int, total: int) -> None:
    """Shows nothing."""


def as_text(show: Callable[[str], None], steps: int = _BAR_WIDTH) -> Progress:
    """A bar in one line of text, shown each time that it grows by a step."""
    shown = ("", -1)

    def progress(name: str, done: int, total: int) -> None:
        nonlocal shown
        share = min(done / max(total, 1), 1.0)
        if (name, int(share * steps)) != shown:
            shown = (name, int(share * steps))
            bar = ("#" * int(share * _BAR_WIDTH)).ljust(_BAR_WIDTH, "-")
            show(f"Downloading {name} ({total / 1e6:.0f} MB) [{bar}] {int(share * 100)}%")

    return progress


@contextmanager
def on_terminal() -> Iterator[Progress]:
    """A live bar on standard error, or a few plain lines where that is no terminal. Nothing, if nothing is fetched."""
    from rich import progress as bars
    from rich.console import Console

    console = Console(stderr=True, soft_wrap=True)
    if not console.is_terminal:
        yield as_text(lambda line: console.print(line, markup=False, highlight=False), steps=4)
        return
    columns = (bars.BarColumn(), bars.DownloadColumn(), bars.TransferSpeedColumn(), bars.TimeRemainingColumn())
    display = bars.Progress("{task.description}", *columns, console=console, redirect_stdout=False)
    tasks: dict[str, bars.TaskID] = {}

    def progress(name: str, done: int, total: int) -> None:
        if name not in tasks:
            display.start()
            tasks[name] = display.add_task(name, total=total)
        display.update(tasks[name], completed=done)

    try:
        yield progress
    finally:
        if tasks:
            display.stop()
