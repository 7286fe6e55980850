"""Telling the user what is wrong, in one line of text."""

import sys


class UserError(Exception):
    """A wrong call or an unusable file. The message is one line that names the cause and the offending value."""


def one_line(error: BaseException) -> str:
    """A library's error, fit to be quoted in a line of ours."""
    return " ".join((str(error) or type(error).__name__).split())[:200]


def to_stderr(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


def quoted(path: object) -> str:
    """A path in a message. Like `repr`, but with Windows' backslashes single, so that it can be copied."""
    return repr(str(path)).replace("\\\\", "\\")
