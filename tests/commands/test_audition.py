"""`models audition` round its warm-up and its scoring: who is tried, and what is kept."""

import json
from types import SimpleNamespace

import numpy as np
import pytest

from voice.audio import devices
from voice.commands import audition
from voice.diagnostics import audition as scoring
from voice.downloads import catalogue
from voice.hearing import recognizers
from voice.hearing.recognizers import Recognizer
from voice.ports.sayable import Heard, Option, Word
from voice.storage import settings
from voice.system.errors import UserError


@pytest.fixture
def taught(monkeypatch):
    """A table that says every word, and recognizers of which all but base hear well."""

    def opened(recognizer, report):
        idle = dict.fromkeys(("prepare", "force", "forget", "close", "learn"), lambda *arguments: None)
        return SimpleNamespace(right=10 if recognizer.model == catalogue.BASE else 20, **idle)

    sample = scoring.Sample(np.zeros(1), Option("count", Word("ein", "nn")), None)
    words = [Heard(0, 1, "count", evidence=sample)] * 20
    monkeypatch.setattr(devices, "find", lambda *arguments: None)
    monkeypatch.setattr(recognizers, "installed_recognizers", list)
    monkeypatch.setattr(Recognizer, "open", opened)
    monkeypatch.setattr(audition, "_warm_up", lambda *arguments: words)
    monkeypatch.setattr(scoring, "score", lambda listener, samples, lang: scoring.Score(listener.right, 0, 0.1))
    return words


def test_a_folder_in_the_settings_is_tried_and_keeps_its_place(taught, tmp_path):
    for name in catalogue.WHISPER_FILES:
        (tmp_path / name).write_text(json.dumps({"model_type": "whisper"}))
    settings.update(model=str(tmp_path))
    audition.audition("nn")
    assert settings.load().model == str(tmp_path)


def test_a_folder_that_is_gone_is_left_out(taught, tmp_path, capsys):
    settings.update(model=str(tmp_path / "gone"))
    audition.audition("nn")
    assert "is left out" in capsys.readouterr().err
    assert settings.load().model == catalogue.BASE


def test_too_few_words_change_nothing(taught):
    del taught[3:]
    with pytest.raises(UserError, match="only 3 words"):
        audition.audition("nn")
    assert settings.load().model is None
