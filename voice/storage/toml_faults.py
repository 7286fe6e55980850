"""Why a line that somebody typed is not TOML, and the line as it should be."""

from __future__ import annotations

import json
import re
import tomllib

_SETTING = re.compile(r"(?P<key>[^=:]+)[=:]\s*(?P<value>.*?)(?:\s+#[^\"']*)?")
_HEADING = re.compile(r"\[+\s*([^][]+?)\s*\]*")
_QUOTES = "\"'“”„«»‘’´`"
_LONGEST_QUOTED = 120


def explain(text: str, error: Exception) -> tuple[int, str]:
    """The number of the line that `tomllib` refused, and the cause with how to fix it."""
    lines = text.split("\n")
    place = re.search(r"at line (\d+)", str(error))
    number = int(place[1]) if place else len(text.rstrip().split("\n"))
    cause = re.sub(r" \(at .*", "", str(error)).lower()
    # A list that lacks its last bracket is only noticed further down, so look back for it.
    unclosed = (at for at in range(number, 0, -1) if re.fullmatch(r"[^#=]*=\s*\[[^]]*[^]\s,]\s*", lines[at - 1]))
    number = next(unclosed, number) if "unclosed array" in cause else number
    line = lines[number - 1].strip()
    quoted = repr(line[:_LONGEST_QUOTED])
    if "twice" in cause or "overwrite" in cause:
        return number, f"{quoted} is given further up too; keep one of them"
    cause, mended = _mended(line) or (cause, "")
    if mended and len(mended) <= _LONGEST_QUOTED and _parses(mended):
        return number, f"in {quoted}, {cause}; write: {mended}"
    return number, f"{cause} in {quoted}; write `key = value`, with text in straight quotes"


def as_line(key: str, value: str) -> str:
    return f"{_key(key)} = {_text(value)}"


def _mended(line: str) -> tuple[str, str] | None:
    """What is wrong, and the corrected line."""
    if heading := _HEADING.fullmatch(line):
        mended = f"[{'.'.join(heading[1].replace('.', ' ').split())}]"
        return ("a heading stands in brackets, with dots between its words", mended) if mended != line else None
    if not (parts := _SETTING.fullmatch(line)):
        return None
    key, value = parts["key"].strip(), parts["value"].strip()
    causes = []
    if not _parses(f"{key} = 0"):
        key = _key(key.strip(_QUOTES))
        causes.append("a name with spaces or letters beyond A to Z needs straight quotes")
    if line[parts.end("key")] == ":":
        causes.append("the value comes after =")
    if value and not _parses(f"key = {value}"):
        cause, value = _value(value)
        causes.append(cause)
    return (", and ".join(causes), f"{key} = {value}") if causes else None


def _value(typed: str) -> tuple[str, str]:
    if typed.lower() in ("true", "false"):
        return "true and false have small letters", typed.lower()
    if re.fullmatch(r"\d*[.,]\d+", typed):
        return "a number has a point, with a digit on each side", str(float(typed.replace(",", ".")))
    if percent := re.fullmatch(r"(\d{1,3}) ?%", typed):
        return "a share is a number from 0 to 1", str(int(percent[1]) / 100)
    if typed.startswith("[") or re.search(rf"[{_QUOTES}]\s*[,;]\s*[{_QUOTES}]", typed):
        items = filter(None, (each.strip(f" {_QUOTES}") for each in re.split("[,;]", typed.strip("[]"))))
        return "a list stands in brackets, with each text in straight quotes", f"[{', '.join(map(_text, items))}]"
    if "\\" in typed:
        return "text with a backslash needs single quotes", f"'{typed.strip(_QUOTES)}'"
    return "text needs straight quotes", _text(typed.strip(_QUOTES))


def _key(name: str) -> str:
    return name if re.fullmatch(r"[\w-]+", name, re.ASCII) else _text(name)


def _text(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _parses(text: str) -> bool:
    try:
        tomllib.loads(text)
    except (ValueError, RecursionError):
        return False
    return True
