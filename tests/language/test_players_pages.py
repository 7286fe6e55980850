"""The pages for players teach only what is understood."""

import re
from pathlib import Path

import pytest

from voice.language.files import SCOPES
from voice.language.intent import Expect
from voice.language.language import Language


@pytest.mark.parametrize(("page", "lang"), [("players-no.md", "nn"), ("players-sv.md", "sv")])
def test_every_quoted_line_is_a_command(page, lang):
    text = (Path(__file__).parents[2] / "docs" / page).read_text(encoding="utf-8")
    games = [Language(lang, scope) for scope in SCOPES]
    for game in games:
        game.seat(["Ola", "Sara", "Nils"], {})
    quoted = re.findall("[«”](.+?)[»”]", text)
    understood = [line for line in quoted if any(game.parse(line, [*map(Expect, game.intents())]) for game in games)]
    assert understood == quoted and len(quoted) > 25
