"""The one reader of text that people have saved: deck files, settings, grammar additions and phrase lists."""

import codecs
import unicodedata
from pathlib import Path

from voice.system.errors import UserError, quoted

MAX_FILE_BYTES = 1_000_000

# UTF-32 first: its little-endian mark begins with UTF-16's.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\x1a"))  # stray marks, zero-width spaces and DOS's end of file
_PLAIN = _INVISIBLE | {0xA0: " "}  # a no-break space is pasted in, or slips in on a Mac


def encoding_of(start: bytes) -> str:
    """What a byte order mark announces, else UTF-8."""
    return next((encoding for mark, encoding in _BYTE_ORDER_MARKS if start.startswith(mark)), "utf-8-sig")


def repair_encoding(text: str) -> str:
    """Decode an argument or a typed line again: as UTF-8 or, failing that, as Windows' Western code page.

    A Windows pipe may give either. Detectors such as charset_normalizer guess wrong on a line as short as "på".
    """
    data = text.encode(errors="surrogateescape")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def read_text(path: Path, what: str) -> str:
    """The file's text, composed (NFC) and with `\\n` line ends. `what` names it in messages: "deck file"."""
    source = f"{what} {quoted(path)}"
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise UserError(f"can't read the {source}: {error.strerror or error}") from None
    if len(data) > MAX_FILE_BYTES:
        raise UserError(f"the {source} is larger than the limit of {MAX_FILE_BYTES} bytes")
    try:
        text = data.decode(encoding_of(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise UserError(f"{source}, line {line}: not UTF-8 or UTF-16 text; save it as UTF-8") from None
    if "\0" in text:
        raise UserError(f"the {source} is not text, or is UTF-16 with no byte order mark; save it as UTF-8")
    return unicodedata.normalize("NFC", text.translate(_PLAIN).replace("\r\n", "\n").replace("\r", "\n"))
