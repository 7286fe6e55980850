"""What the laptop can take in and keep just now. The party tells the dialog, which has no I/O of its own."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Senses:
    phones: frozenset[str] = frozenset()  # the seats whose phones are connected
    hears: bool = True  # the microphone is listening, or typed lines take its place
    saves: bool = True  # the disk takes every step
