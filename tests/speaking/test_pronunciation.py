import shutil

import numpy as np
import pytest

from voice import cli
from voice.downloads import catalogue
from voice.speaking import espeak, pronunciation
from voice.speaking.piper import Piper
from voice.speaking.voices import ESPEAK, PIPER, Voices


@pytest.fixture
def natural_voice(installed, request):
    """An English voice in the Norwegian one's place."""
    english = installed("en_US-john-medium") / "en_US-john-medium.onnx"
    request.getfixturevalue("cache")
    norwegian = catalogue.find("no_NO-talesyntese-medium")
    norwegian.folder.mkdir(parents=True)
    file = norwegian.folder / f"{norwegian.name}.onnx"
    shutil.copy(english, file)
    config = english.with_suffix(".onnx.json").read_text("utf-8")
    file.with_suffix(".onnx.json").write_text(config.replace('"voice": "en"', '"voice": "nb"'), "utf-8")


@pytest.fixture
def plain_voice(cache, tmp_path, monkeypatch):
    """The texts that eSpeak is given, on a system with no voice of its own."""
    (tmp_path / "pyttsx3.py").write_text("raise ImportError")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    given, speak = [], espeak.speak
    monkeypatch.setattr(espeak, "speak", lambda text, *rest: given.append(text) or speak(text, *rest))
    return given


@pytest.mark.parametrize("lang", ["nn", "nb", "sv"])
@pytest.mark.parametrize("name", ["Christian", "Christine", "Christoffer", "Christel"])
def test_chr_is_a_k(name, lang):
    assert pronunciation.phonemes(name, lang).startswith("kr")


def test_only_names_are_respelled_and_no_mark_is_read_aloud():
    assert pronunciation.for_espeak("Thea, Philip: Opphev gjesthuset", "nb") == "Tea, Filip: Opphev gjesthuset"
    assert pronunciation.phonemes("«Gabong»!", "nb") == "ɡɑbˈɔŋ"
    assert pronunciation.phonemes("sju", "sv") == "sxˈʉː"


def test_piper_is_given_the_corrected_phonemes(natural_voice, monkeypatch):
    given = []
    monkeypatch.setattr(Piper, "speak_phonemes", lambda _, ipa, speed: given.append(ipa) or (np.ones(999), 22_050))
    voices = Voices(pytest.fail)
    voices.render("Christine, ned på Hageleik?", "nn")
    assert given == ["krɪstˈiːnə, nˈeː poː hˈɑːɡəlˌæɪk?"] and voices.last_used == PIPER


@pytest.mark.parametrize("sample", [np.nan, np.inf, 0])
def test_a_piper_voice_that_gives_no_sound_is_replaced(natural_voice, plain_voice, monkeypatch, sample):
    monkeypatch.setattr(Piper, "speak_phonemes", lambda *_: (np.append(np.zeros(999), sample), 22_050))
    failures = []
    voices = Voices(failures.append)
    assert np.abs(voices.render("Ni.", "nn")).max() > 0.1
    assert voices.last_used == ESPEAK and len(failures) == 1 and PIPER in failures[0]


def test_say_uses_the_lexicon_and_a_names_spelling(plain_voice, home, monkeypatch):
    home.mkdir()
    (home / "settings.toml").write_text('[sounds]\nSean = "Sjån"', encoding="utf-8")
    monkeypatch.setattr("sys.argv", ["hagefyr", "say", "Sean: Gabong!", "--lang", "nb", "--out", str(home / "a.wav")])
    assert cli.run() == 0
    assert plain_voice == ["Sjån: [[gAb'ON]]!"]
