"""When a tap was made, by the laptop's clock."""

from collections import deque

SAMPLES = 40  # over a minute's worth, in which two clocks drift a few milliseconds apart
OLDEST_TAP_SECONDS = 2.0  # one that claims to be older counts as this old


class PhoneClock:
    """The phone answers each ping with its own time, which it read somewhere between our sending and receiving.

    So each round trip bounds the offset from both sides. The quickest trip out and the quickest trip back, which
    needn't be the same one, give the tightest bounds, and the estimate is their middle. All times are in seconds.
    """

    def __init__(self) -> None:
        self._bounds: deque[tuple[float, float]] = deque(maxlen=SAMPLES)

    def note(self, sent: float, phone_time: float, received: float) -> None:
        if sent > received:  # it answers no ping of ours
            return
        self._bounds.append((phone_time - received, phone_time - sent))
        while (tightest := self._tightest())[0] > tightest[1]:  # the phone's clock has drifted, or stood still
            self._bounds.popleft()

    def age(self, phone_time: float | None, now: float) -> float:
        """Seconds since the phone's clock showed this time, or 0 if that is unknown."""
        if phone_time is None or not self._bounds:
            return 0.0
        offset = sum(self._tightest()) / 2
        return min(max(now - (phone_time - offset), 0.0), OLDEST_TAP_SECONDS)

    def _tightest(self) -> tuple[float, float]:
        return max(low for low, _ in self._bounds), min(high for _, high in self._bounds)
