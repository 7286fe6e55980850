"""Typed lines from standard input, in whatever encoding a shell or a script gives them."""

from __future__ import annotations

import codecs
import io
import sys
from collections.abc import Callable, Iterator
from functools import cache

from voice.ports.text import MAX_LINE_LENGTH
from voice.system.textfile import encoding_of, repair_encoding

_CHUNK_BYTES = 65_536
_LONGEST_BYTE_ORDER_MARK = 4


@cache
def stdin_lines() -> Iterator[str]:
    """Unbuffered, since a thread that waits inside Python's buffer keeps the program from exiting cleanly."""
    if sys.stdin is None:
        return iter(())
    return lines(getattr(sys.stdin.buffer, "raw", sys.stdin.buffer).read)


def lines(read: Callable[[int], bytes | None]) -> Iterator[str]:
    """Yield each line when it is whole. An overlong one is cut just past the limit, so it is refused but answered."""

    def chunk() -> bytes:
        try:
            return read(_CHUNK_BYTES) or b""
        except (OSError, ValueError):  # closed, or a terminal that has hung up
            return b""

    data = chunk()
    while 0 < len(data) < _LONGEST_BYTE_ORDER_MARK and data[0] in b"\xff\xfe\xef\0" and (more := chunk()):
        data += more
    encoding = encoding_of(data)
    errors = "surrogateescape" if encoding == "utf-8-sig" else "replace"
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(errors), translate=True)
    rest = ""
    while True:
        *whole, rest = (rest + decoder.decode(data, final=not data)).split("\n")
        rest = rest[: MAX_LINE_LENGTH + 1]
        yield from (repair_encoding(line[: MAX_LINE_LENGTH + 1]) for line in whole)
        if not data:
            break
        data = chunk()
    if rest:
        yield repair_encoding(rest)
