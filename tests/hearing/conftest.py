import numpy as np
import pytest

from voice.downloads import models
from voice.hearing.bundle import Bundle
from voice.hearing.learned import LearnedVoices
from voice.hearing.opening import open_model
from voice.hearing.recognizer import Spotter


@pytest.fixture(scope="session")
def base(need):
    folder = models.local_folder("openai/whisper-base") or models.catalogue.find("openai/whisper-base").folder
    need((folder / "config.json").is_file(), "needs Whisper base: run 'hagefyr models fetch'")
    return folder


@pytest.fixture(scope="session")
def model(base):
    return open_model(Bundle.shipped(), base, print)


@pytest.fixture
def listener(model):
    return Spotter(model, LearnedVoices())


@pytest.fixture(scope="session")
def numbers(speech):
    """Human recordings of 1 to 20, by language and number."""
    from bench.hearing.material import recorded_numbers

    return {lang: {said.meaning: said.samples for said in recorded_numbers(lang)} for lang in ("nb", "sv")}


@pytest.fixture(scope="session")
def say(need):
    """Synthetic speech that is not eSpeak."""
    from models.material import synthetic

    voice = synthetic.TRAINING_VOICES[0]
    need(models.is_installed(models.catalogue.find(voice)), f"needs a voice: run 'hagefyr models fetch {voice}'")
    return synthetic.steady


@pytest.fixture(scope="session")
def in_room():
    """Sounds and pauses (in seconds) end to end, over a faint hiss."""

    def join(*parts):
        sound = np.concatenate([np.zeros(round(part * 16_000)) if np.isscalar(part) else part for part in parts])
        return (sound + np.random.default_rng(0).normal(0, 2e-4, len(sound))).astype(np.float32)

    return join
