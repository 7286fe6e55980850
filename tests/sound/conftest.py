import sys

import pytest

from tests.sound.fakes import Hub, SoundCard
from voice.audio import connected
from voice.downloads import catalogue, models


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """An empty model cache."""
    monkeypatch.setenv("HAGEFYR_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def hub(cache, monkeypatch):
    with Hub() as server:
        monkeypatch.setenv("HF_ENDPOINT", server.url)
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
        yield server


@pytest.fixture
def sound_card(monkeypatch):
    card = SoundCard()
    monkeypatch.setitem(sys.modules, "sounddevice", card)
    monkeypatch.setattr(connected, "survey", card.survey)
    monkeypatch.delenv("HAGEFYR_SOUND", raising=False)
    return card


@pytest.fixture(scope="session")
def installed(need):
    """The folder of a downloaded model. Tests download nothing from outside."""

    def folder(name):
        model = catalogue.find(name)
        need(models.is_installed(model), f"needs 'hagefyr models fetch {name}'")
        return model.folder

    return folder
