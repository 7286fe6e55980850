"""The pages' words, from grammars/<lang>/screen*.yaml. Each section is in one file."""

from functools import cache
from typing import Any

import yaml

from voice.ports.text import languages
from voice.system import paths

LANGUAGES = tuple(sorted(languages(), key=lambda lang: lang != "nn"))  # in the order of the page's buttons


@cache
def load(lang: str) -> dict[str, Any]:
    files = sorted((paths.shipped("grammars") / lang).glob("screen*.yaml"))
    return {key: text for file in files for key, text in yaml.safe_load(file.read_text(encoding="utf-8-sig")).items()}
