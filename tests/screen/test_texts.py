import re

import pytest

from voice.screen import texts
from voice.screen.site import STATIC

SCRIPTS = "\n".join(path.read_text(encoding="utf-8") for path in STATIC.rglob("*.js"))


def flat(section, prefix=""):
    found = {}
    for key, value in section.items():
        assert isinstance(key, str), f"{prefix}{key} needs quotes"
        found |= flat(value, f"{prefix}{key}.") if isinstance(value, dict) else {prefix + key: value}
    return found


def blanks(lang):
    return {key: set(re.findall(r"\{\w+\}", text)) for key, text in flat(texts.load(lang)).items() if text}


@pytest.mark.parametrize("lang", texts.LANGUAGES)
def test_every_language_has_every_text_with_the_same_blanks(lang):
    assert blanks(lang) == blanks("nn")


def test_every_text_that_a_script_names_exists():
    sections = "|".join(texts.load("nn"))
    named = set(re.findall(rf'"((?:{sections})\.[\w.]+)"', SCRIPTS)) | set(re.findall(r'\bt\("([\w.]+)"', SCRIPTS))
    assert len(named) > 100
    keys = blanks("nn").keys()
    assert named - keys - {key.rpartition(".")[0] for key in keys} == set()


def test_no_script_turns_text_into_markup():
    assert not re.search(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write", SCRIPTS)
