"""The benchmark's results, as a table and a plot."""

from dataclasses import dataclass, field
from pathlib import Path

from models.material.table import SCENES

CONDITIONS = (*SCENES, "music", "clipped")
STEADY = tuple(each for each in CONDITIONS if each not in ("laugh", "chorus", "stretched"))  # can be laid over any clip


@dataclass
class Row:
    measure: str
    speech: str  # human or synthetic
    amount: str  # how many clips, rounds or minutes
    ours: dict[str, float] = field(default_factory=dict)  # by condition
    peer: dict[str, float] = field(default_factory=dict)
    style: str = ".0%"

    def cell(self, condition: str) -> str:
        if condition not in self.ours:
            return ""
        ours = format(self.ours[condition], self.style)
        return f"{ours} ({self.peer[condition]:{self.style}})" if condition in self.peer else ours

    def line(self) -> str:
        return f"| {' | '.join([self.measure, self.speech, self.amount, *map(self.cell, CONDITIONS)])} |"


HEAD = f"| Measure (peer) | Speech | Amount | {' | '.join(CONDITIONS)} |\n{'|---' * (3 + len(CONDITIONS))}|"


def plot(rows: list[Row], file: Path) -> None:
    import matplotlib

    matplotlib.use("Agg")
    from matplotlib import pyplot

    noise = [condition for condition in CONDITIONS if condition.split()[0] in ("quiet", "neighbour", "babble")]
    rows = [row for row in rows if row.peer and all(condition in row.ours for condition in noise)]
    if not rows:
        return
    figure, panels = pyplot.subplots(1, len(rows), figsize=(4.4 * len(rows), 3.2), sharey=True, squeeze=False)
    for panel, row in zip(panels[0], rows, strict=True):
        for shares, name, style in ((row.ours, "Hagefyr", "o-"), (row.peer, "faster-whisper", "s--")):
            points = [(place, 100 * shares[each]) for place, each in enumerate(noise) if each in shares]
            panel.plot(*zip(*points, strict=True), style, label=name)
        panel.set_xticks(range(len(noise)), noise, fontsize=8)
        panel.set(ylim=(0, 103))
        panel.set_title(f"{row.measure}\n{row.speech}, {row.amount}", fontsize=9)
        panel.grid(alpha=0.3)
    panels[0][0].set_ylabel("Right, %")
    panels[0][0].legend(loc="lower left")
    figure.tight_layout()
    figure.savefig(file, dpi=90)
