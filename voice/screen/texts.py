"""The pages' words, from grammars/<lang>/screen.yaml."""

from functools import cache
from typing import Any

import yaml

from voice import paths
from voice.language.files import languages

LANGUAGES = tuple(sorted(languages(), key=lambda lang: lang != "nn"))  # in the order of the page's buttons


@cache
def load(lang: str) -> dict[str, Any]:
    return yaml.safe_load((paths.shipped("grammars") / lang / "screen.yaml").read_text(encoding="utf-8-sig"))
