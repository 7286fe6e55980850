import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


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
