"""What a finished game is remembered for."""

from collections import Counter
from collections.abc import Iterable

# As JSON: its "kind", and the values of the reply `recap_<kind>` and of the page's text.
Highlight = dict[str, object]

MOST_SHARING = 2  # a first place that more than this share is no highlight


def most_often(kind: str, names: Iterable[str]) -> list[Highlight]:
    """Who did something most often, if anybody did it twice and stands out."""
    times = Counter(names)
    most = max(times.values(), default=0)
    best = [name for name in times if times[name] == most]
    return [{"kind": kind, "names": best, "times": most}] if most > 1 and len(best) <= MOST_SHARING else []
