"""What the pages, the keyboard and the grammars must agree on: the languages, and the longest line."""

from functools import cache

from voice.system import paths

MAX_LINE_LENGTH = 1000
EVERYDAY = "everyday"  # the one folder in grammars/ that is no language: it holds wordings that they share


@cache
def languages() -> tuple[str, ...]:
    """Each language is a folder in grammars/."""
    folders = (path.parent.name for path in paths.shipped("grammars").glob("*/common.yaml"))
    return tuple(sorted(name for name in folders if name != EVERYDAY))
