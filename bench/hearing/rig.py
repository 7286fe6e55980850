"""Runs sound through our recognizer as the commands do: a clip as `hagefyr hear`, a stream as `--audio`."""

import functools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from bench.hearing.peer import Peer
from models.material.corpus import Purpose
from models.material.stand_ins import Swap
from voice.dialog import catalogue
from voice.dialog.contexts import Context
from voice.dialog.setup import Setup
from voice.hearing.listener import Listener
from voice.hearing.recognizers import Recognizer
from voice.language.intent import Intent
from voice.live.from_file import listen_to
from voice.party import Party
from voice.party.session import new_session
from voice.ports.sayable import Heard, Sayable
from voice.storage.settings import Settings

PLAYERS = ("Ola", "Ingrid", "Nils", "Sara", "Kari", "Erik")
MAIN_CONDITIONS = ("quiet", "neighbour 12")


@dataclass
class _Recording:
    samples: np.ndarray

    def blocks(self, size: int) -> Iterator[np.ndarray]:
        return (self.samples[first : first + size] for first in range(0, len(self.samples), size))


class Swapped:
    """A Listener that hears people's own words in the place of a game's."""

    def __init__(self, listener: Listener, swap: Swap) -> None:
        self._listener, self._swap = listener, functools.lru_cache(maxsize=1)(swap)
        self.reset, self.learn = listener.reset, listener.learn

    @property
    def settled(self) -> float:
        return self._listener.settled

    def feed(self, samples: np.ndarray, sayable: Sayable) -> list[Heard]:
        return self._listener.feed(samples, self._swap(sayable))

    def finish(self, sayable: Sayable) -> list[Heard]:
        return self._listener.finish(self._swap(sayable))


@dataclass
class Rig:
    recognizer: Recognizer
    conditions: tuple[str, ...]
    peer_conditions: tuple[str, ...]
    purpose: Purpose = "score"  # whose voices count and talk

    @functools.cached_property
    def listener(self) -> Listener:
        return self.recognizer.open()

    @functools.cached_property
    def peer(self) -> Peer:
        return Peer()

    def hear(
        self,
        samples: np.ndarray,
        context: Context,
        force: bool = False,
        sure: bool = False,
        listener: Listener | None = None,
    ) -> list[Intent]:
        """Half-heard numbers are left out and, with `sure`, all else that would be asked about."""
        listener, sayable = listener or self.listener, context.sayable
        listener.reset()
        heard = (
            listener.force(samples, sayable) if force else listener.feed(samples, sayable) + listener.finish(sayable)
        )
        meant = [context.understand(one) for one in heard if not (one.doubtful and one.number is not None)]
        return [each for one in meant if one and not (sure and one.doubtful) for each in (one, *one.then)]

    def play(
        self,
        samples: np.ndarray | None,
        setup: Setup,
        learns: bool = False,
        listener: Listener | None = None,
        before: Sequence[str] = (),
        after: Sequence[str] = (),
    ) -> list[dict[str, Any]]:
        """The events of a game that hears this, with lines that are typed `before` and `after` it."""
        events: list[dict[str, Any]] = []
        party = Party(Settings(lang=setup.lang), float)
        party.subscribe(events.append)
        party.enter(new_session(catalogue.checked(setup), ()))
        self.listener.reset()
        learn = self.listener.learn if learns else lambda heard: None
        for line in before:
            party.type(line)
        if samples is not None:
            party.run_recording(partial(listen_to, _Recording(samples), listener or self.listener), learn)
        for line in after:
            party.type(line)
        party.run_pending()
        party.close()
        return events
