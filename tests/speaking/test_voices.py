import os
import shutil
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import espeakng_loader
import numpy as np
import pytest

from tests.fakes import wait_until
from voice.downloads import catalogue
from voice.speaking import espeak, pronunciation, system, system_worker, voices
from voice.speaking.mouth import LiveMouth
from voice.speaking.piper import Piper
from voice.speaking.voices import ESPEAK, PIPER, RATE, SYSTEM, Voices

imitates_no_sapi = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in engine does not imitate SAPI")

# pyttsx3 with its known faults: it prints, it speaks only once, and it may hang or keep the wrong voice.
FAULTY_ENGINE = """
import os, struct, time, types, wave
class Engine:
    spoken = False
    properties = {"voice": "Samantha"}
    def getProperty(self, name):
        tags = dict(pair.split("=") for pair in os.environ["VOICES"].split())
        listed = [types.SimpleNamespace(id=id, languages=[tag]) for id, tag in tags.items()]
        return listed if name == "voices" else self.properties[name]
    def setProperty(self, name, value):
        if value != "Broken":
            self.properties[name] = value
    def connect(self, topic, finished):
        self.finished = finished
    def save_to_file(self, text, file):
        self.text, self.file = text, file
    def runAndWait(self):
        if "hang" in self.text or Engine.spoken:
            time.sleep(600)
        Engine.spoken = True
        with wave.open(self.file, "wb") as file:
            file.setparams((1, 2, 16000, 0, "NONE", ""))
            file.writeframes(struct.pack("<4h", 0, 9000, 0, -9000) * 100 * len(self.text))
        print("Audio saved to", self.file, flush=True)
        self.finished(name=None, completed=True)
init = Engine
"""


@pytest.fixture
def speakers(cache, tmp_path, monkeypatch):
    (tmp_path / "pyttsx3.py").write_text(FAULTY_ENGINE)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setenv("VOICES", "Samantha=en_US")
    monkeypatch.setattr(voices, "HAS_SYSTEM_VOICE", sys.platform != "win32")  # the stand-in
    failures = []
    opened = Voices(failures.append)
    opened.failures = failures
    yield opened
    opened.close()


@imitates_no_sapi
def test_fifty_announcements_by_the_systems_voice_all_give_sound_and_print_nothing(speakers, monkeypatch, capfd):
    monkeypatch.setenv("VOICES", "Samantha=en_US Nora=nb_NO")
    for number in range(50):
        assert np.abs(speakers.render(f"Tel til {number}", "nn")).max() > 0.1
        assert speakers.last_used == SYSTEM
    assert capfd.readouterr() == ("", "")


@imitates_no_sapi
def test_a_hung_voice_is_killed_and_the_next_takes_over(speakers, monkeypatch):
    monkeypatch.setenv("VOICES", "Alva=sv_SE")
    speakers.render("Nia.", "sv")
    process = speakers._open[SYSTEM, "sv"]._process
    monkeypatch.setattr(system, "HUNG_SECONDS", 0.3)
    assert len(speakers.render("Sara, hang!", "sv")) > RATE / 3
    assert speakers.last_used == ESPEAK and process.poll() is not None
    speakers.render("Tia.", "sv")
    assert len(speakers.failures) == 1 and "hung" in speakers.failures[0]


@imitates_no_sapi
@pytest.mark.parametrize("listed", ["Samantha=en_US Alva=sv_SE Nobody=nod", "Samantha=en_US Broken=nb_NO"])
def test_a_norwegian_line_is_never_read_by_a_voice_of_another_language(speakers, monkeypatch, listed):
    monkeypatch.setenv("VOICES", listed)
    speakers.render("Ned på spar konge", "nn")
    assert speakers.last_used == ESPEAK and speakers.failures == []


def test_the_systems_voice_is_chosen_by_language():
    listed = [("Zira", ["en-US"]), ("Jon", ["nb-NO"]), ("Bengt", ["SV_se"]), ("Nameless", [])]
    assert [system_worker.choose(listed, lang) for lang in ("nn", "nb", "sv")] == ["Jon", "Jon", "Bengt"]


def test_a_voice_that_windows_hides_from_pyttsx3_is_found(monkeypatch):
    def token(name, language):
        return SimpleNamespace(Id=name, GetAttribute={"Language": language}.get)

    old, new = system_worker._WINDOWS_LISTS
    registry = {old: [token("Zira", "409;9")], new: [token("Mark", "409"), token("Jon", "414"), token("Bengt", "41D")]}
    category = SimpleNamespace()
    category.SetId = lambda place, create: setattr(category, "EnumerateTokens", registry[place].copy)
    client = SimpleNamespace(CreateObject=lambda name: category)
    monkeypatch.setitem(sys.modules, "comtypes", SimpleNamespace(client=client, COMError=OSError))
    monkeypatch.setitem(sys.modules, "comtypes.client", client)
    found = system_worker.windows_voices()
    assert [system_worker.choose(found, lang).Id for lang in ("nn", "sv")] == ["Jon", "Bengt"]


def test_an_engine_that_hangs_at_its_start_ends_with_the_game(speakers, tmp_path):
    (tmp_path / "pyttsx3.py").write_text("import time; time.sleep(600)")
    command = [sys.executable, "-P", system_worker.__file__, "nn", tmp_path / "line.wav"]
    assert subprocess.run(command, stdin=subprocess.DEVNULL, timeout=60).returncode == 1


@pytest.mark.skipif(sys.platform != "linux", reason="lends our eSpeak NG to pyttsx3's Linux driver")
def test_the_real_pyttsx3_speaks_through_the_worker(cache, monkeypatch, capfd):
    monkeypatch.setenv("LD_LIBRARY_PATH", str(Path(espeakng_loader.get_library_path()).parent))
    monkeypatch.setenv("ESPEAK_DATA_PATH", espeakng_loader.get_data_path())
    voice = system.SystemVoice("sv")
    try:
        (short, rate), (long, _) = voice.speak("Nia."), voice.speak("Fyra! Sara dricker. Räkna till sju.")
    finally:
        voice.close()
    assert rate / 5 < len(short) < len(long) / 2
    assert capfd.readouterr() == ("", "")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the system has voices of its own")
def test_on_linux_the_corrected_sounds_are_spoken_though_the_system_has_espeak(cache, monkeypatch):
    monkeypatch.setenv("LD_LIBRARY_PATH", str(Path(espeakng_loader.get_library_path()).parent))
    monkeypatch.setenv("ESPEAK_DATA_PATH", espeakng_loader.get_data_path())
    rendered, speak = [], espeak.speak
    monkeypatch.setattr(espeak, "speak", lambda text, *a, **k: rendered.append(text) or speak(text, *a, **k))
    with closing(Voices(pytest.fail)) as speakers:
        speakers.render("Geir", "nb")
    assert rendered == [espeak.notation(pronunciation.listed("Geir", "nb")[0], "nb")]


def test_espeak_works_from_an_install_in_a_deep_folder(cache, tmp_path):
    deep = tmp_path / "skrivebord".ljust(150 - len(str(tmp_path)), "_")  # too deep for eSpeak, but not for Windows
    deep.mkdir()
    shutil.copytree(Path(espeakng_loader.__file__).parent, deep / "espeakng_loader")
    script = (
        f"import sys; sys.path.insert(0, {str(deep)!r}); from voice.speaking import espeak; espeak.speak('sju', 'sv')"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
    assert len(list(cache.glob("espeak-*"))) == 1


@pytest.fixture
def english_voice(installed):
    return installed("en_US-john-medium") / "en_US-john-medium.onnx"


def test_a_piper_voice_is_preferred_once_it_is_there(english_voice, speakers):
    speakers.render("Ni. Ingrid.", "nb")
    assert speakers.last_used == ESPEAK
    norwegian = catalogue.find("no_NO-talesyntese-medium")
    norwegian.folder.mkdir(parents=True)
    for ending in ("", ".json"):
        shutil.copy(f"{english_voice}{ending}", norwegian.folder / f"{norwegian.name}.onnx{ending}")
    assert RATE / 2 < len(speakers.render("Ni. Ingrid.", "nb")) < 4 * RATE
    assert speakers.last_used == PIPER
    speakers.render("Nia.", "sv")
    assert speakers.last_used == ESPEAK

    os.truncate(norwegian.folder / f"{norwegian.name}.onnx", 1000)
    assert len(speakers.render("Ti.", "nn")) and speakers.last_used == ESPEAK and PIPER in speakers.failures[0]


def test_piper_is_given_the_languages_phonemes_and_the_punctuation(english_voice, monkeypatch):
    piper = Piper(english_voice, "sv")
    monkeypatch.setattr(piper, "speak_phonemes", lambda ipa, speed: ipa)
    assert piper.speak("Fyra! Sju, ja") == "{}! {}, {}".format(
        *(espeak.phonemes(w, "sv") for w in ("Fyra", "Sju", "ja"))
    )


def test_sentences_are_cached_within_a_bound(speakers, monkeypatch):
    monkeypatch.setattr(voices, "CACHE_SECONDS", 3)
    rendered, speak = [], espeak.speak
    monkeypatch.setattr(espeak, "speak", lambda text, *a, **k: rendered.append(text) or speak(text, *a, **k))
    speakers.render("Ni. Nils.", "nn")
    speakers.render("Ti. Nils.", "nn")
    assert rendered == ["Ni.", "Nils.", "Ti."]
    for number in range(30):
        speakers.render(str(number), "nn")
    assert sum(map(len, speakers._cache.values())) <= 3 * RATE
    assert len(speakers.render(" … ", "nn")) == 0


def test_the_mouth_finishes_every_line_once_whether_played_or_cut(speakers):
    played, finished, playing = [], [], threading.Event()

    def play(samples, rate, cut):
        played.append(float(np.abs(samples).max()))
        if len(played) == 1:
            playing.set()
            cut.wait()

    mouth = LiveMouth(speakers, play, "nn", pytest.fail)
    for name in ("cut short", "dropped"):
        mouth.say("Ni.", "nn", lambda name=name: finished.append(name))
    playing.wait()
    mouth.cut()
    mouth.set_volume(0.5)
    mouth.say("Ni.", "nn", lambda: finished.append("played"))
    wait_until(lambda: len(finished) == 3)
    mouth.close()
    mouth.say("Ni.", "nn", lambda: finished.append("too late"))
    assert sorted(finished) == ["cut short", "dropped", "played", "too late"]
    assert played[1:] == [pytest.approx(played[0] / 4)]


def test_a_line_that_cannot_be_played_is_reported_and_the_next_is_spoken(speakers):
    outcomes, failures, finished = iter([0, 1]), [], []
    mouth = LiveMouth(speakers, lambda *line: 1 / next(outcomes), "nn", failures.append)
    for number in range(2):
        mouth.say("Ni.", "nn", lambda number=number: finished.append(number))
    wait_until(lambda: finished == [0, 1])
    mouth.close()
    assert failures == ["A line could not be spoken: division by zero"] and not list(outcomes)
