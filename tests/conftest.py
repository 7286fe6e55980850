import gc
import os
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from tests.fakes import Hub, SoundCard
from voice.audio import connected
from voice.downloads import catalogue, models

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# The grammars compiled for all these tables are millions of objects, which the collector would walk again and again.
gc.set_threshold(100_000, 20, 20)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the user's own games or voices."""
    monkeypatch.setenv("HAGEFYR_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def need():
    """Skips where something is missing, except under .ci/run, where every test must run."""

    def check(present, reason):
        if not present:
            (pytest.fail if os.environ.get("HAGEFYR_ALL_TESTS") else pytest.skip)(reason)

    return check


@pytest.fixture(scope="session")
def speech(need):
    folder = Path(__file__).parents[2] / "shared" / "speech"
    need(folder.is_dir(), "needs the recordings in ../shared/speech")
    return folder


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
