"""The pages' words, from grammars/<lang>/screen.yaml."""

from functools import cache
from typing import Any

import yaml

from voice import paths

LANGUAGES = ("nn", "nb", "sv")


@cache
def load(lang: str) -> dict[str, Any]:
    return yaml.safe_load((paths.shipped("grammars") / lang / "screen.yaml").read_text(encoding="utf-8-sig"))
