"""What the table has asked to be taught, and what it has been told. It lasts for the evening, from game to game."""

from dataclasses import dataclass, field


@dataclass
class Learning:
    games: set[str] = field(default_factory=set)  # their special rules are told as they come up
    offered: set[str] = field(default_factory=set)  # the games whose lesson has been offered or given
    told: set[str] = field(default_factory=set)  # the tips, by the keys of their replies
