"""The game under "Adding a game" in docs/architecture.md, run from that page."""

import re
import sys
from pathlib import Path
from types import ModuleType

from voice.dialog import catalogue


def list_the_game(monkeypatch, name):
    module = ModuleType("another_game")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    monkeypatch.setitem(catalogue.GAMES, name, catalogue.Listing(module.__name__, "hageleik", 8))
    page = (Path(__file__).parents[1] / "docs" / "architecture.md").read_text("utf-8")
    exec(re.search(r"## Adding a game.*?```python\n(.*?)```", page, re.DOTALL)[1], vars(module))
