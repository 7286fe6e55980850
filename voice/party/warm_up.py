"""The warm-up with no game after it, for `hagefyr models audition`."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from voice.party.audience import Listener
from voice.party.party import Party
from voice.ports.sayable import Heard
from voice.ports.sound import Ear, Mouth
from voice.storage.settings import Settings


def run_warm_up(
    ear: Ear, mouth: Mouth | None, lang: str, clock: Callable[[], float], listener: Listener | None = None
) -> list[Heard]:
    """Start the ear, run the warm-up to its end, and return the words that the ear learned from."""
    taught: list[Heard] = []

    def learn(heard: Heard) -> None:
        taught.append(heard)
        ear.learn(heard)

    party = Party(Settings(lang=lang), clock, ear=ear, mouth=mouth)
    party.microphone.learn = learn
    if listener:
        party.subscribe(listener)
    party.call(partial(party.stage.start_warm_up, lang, party.loop.stop))
    ear.start(party.report)
    party.run()
    return taught
