"""What the table has asked to be taught, and what it has been told. It lasts for the evening, from game to game."""

from dataclasses import dataclass, field


@dataclass
class Learning:
    games: set[str] = field(default_factory=set)  # their special rules are told as they come up
    offered: set[str] = field(default_factory=set)  # the games whose lesson has been offered or given
    told: set[str] = field(default_factory=set)  # the tips, by the keys of their replies

    def take_up(self, saved: "Learning") -> None:
        """A saved game goes on with its tips, unless the table has had its say about them tonight."""
        self.games |= saved.games - self.offered
        self.offered |= saved.games
        self.told |= saved.told
