"""`say`, `hear`, `models` and `doctor`, run as a user runs them."""

import json
import shutil
import subprocess

import numpy as np
import pytest
import soundfile

from models.material import synthetic
from tests.fakes import HAGEFYR, RATE, Hub, tone


def run(*arguments):
    command = [*HAGEFYR, *map(str, arguments)]
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", timeout=300)


def refusal(*arguments):
    result = run(*arguments)
    assert result.returncode == 2 and len(result.stderr.splitlines()) == 1, result.stderr
    return result.stderr


def heard(*arguments):
    result = run("hear", *arguments)
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.fixture
def no_portaudio(tmp_path, monkeypatch):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))


@pytest.fixture
def swedish_number(installed, speech):
    installed("base")
    return lambda number: speech / "asterisk-sv" / f"digits_{number}.flac"


def test_say_writes_a_wav_file_and_prints_nothing(tmp_path):
    result = run("say", "Ned på spar konge", "--lang", "nn", "--out", tmp_path / "line.wav")
    samples, rate = soundfile.read(tmp_path / "line.wav")
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
    assert 0.5 < len(samples) / rate < 4 and np.abs(samples).max() > 0.3


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["say", "hei"], "PortAudio"),
        (["say", "hei", "--out", "no/such/folder.wav"], "folder.wav"),
        (["say", "?!"], "'?!'"),
        (["say", "hei " * 2000], "5000"),
        (["hear", "a.wav"], "--context"),
        (["hear", "--context", "dance", "a.wav"], "'dance'"),
        (["hear", "--context", "move", "--expect", "3", "a.wav"], "'3'"),
        (["hear", "--context", "count", "missing.wav"], "'missing.wav'"),
        (["hear", "--phrases", "missing.txt", "a.wav"], "'missing.txt'"),
        (["models", "fetch", "--from", "nowhere"], "'nowhere'"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_wrong_call_gets_one_line(no_portaudio, cache, arguments, named):
    assert named in refusal(*arguments)


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("\n---\n", ["no phrases"]),
        ("ja\n" + "nei " * 100, ["line 2", "'nei nei", "200"]),
        ("".join(f"ord {number}\n" for number in range(2001)), ["2001", "2000"]),
    ],
    ids=["empty", "long line", "many"],
)
def test_an_unusable_phrase_list_gets_one_line(tmp_path, text, parts):
    (tmp_path / "list.txt").write_text(text)
    line = refusal("hear", "--phrases", tmp_path / "list.txt", "a.wav")
    assert all(part in line for part in ["list.txt", *parts])


def test_a_failed_download_is_one_line_from_every_command(hub, tmp_path):
    soundfile.write(tmp_path / "a.wav", tone(1), RATE)
    for command in (
        ["models", "fetch"],
        ["hear", "--context", "count", tmp_path / "a.wav"],
        ["play", "hageleik", "--players", "Ola,Ingrid,Nils", "--no-screen", "--audio", tmp_path / "a.wav"],
    ):
        assert "'openai/whisper-base'" in refusal(*command)
    assert "not fetched" in run("models", "list").stdout


def test_after_fetching_nothing_asks_the_network(swedish_number, monkeypatch):
    with Hub() as hub:
        monkeypatch.setenv("HF_ENDPOINT", hub.url)
        (line,) = heard("--lang", "sv", "--context", "count", "--expect", 12, swedish_number(12))
    assert hub.requests == []
    assert line["file"] == str(swedish_number(12)) and line["compute_ms"] > 0
    (number,) = line["heard"]
    assert (number["intent"], number["value"], number["text"]) == ("count", 12, "tolv")
    assert 0 <= number["start"] < number["end"] < 1.5


def test_a_phrase_comes_back_as_its_line_and_each_file_is_heard_afresh(swedish_number, tmp_path):
    (tmp_path / "list.txt").write_text("Fyra!\r\n\r\n12\r\n  Ner på kungen.\r\n", encoding="utf-16")
    soundfile.write(tmp_path / "silence.wav", np.zeros(RATE), RATE)
    files = [swedish_number(12), tmp_path / "silence.wav", swedish_number(4), swedish_number(12)]
    lines = heard("--lang", "sv", "--phrases", tmp_path / "list.txt", *files)
    assert [[(one["intent"], one["text"]) for one in line["heard"]] for line in lines] == [
        [("phrase", "12")],
        [],
        [("phrase", "Fyra!")],
        [("phrase", "12")],
    ]
    assert lines[0]["heard"] == lines[3]["heard"]
    (forced,) = heard("--lang", "sv", "--phrases", tmp_path / "list.txt", "--force", swedish_number(19))
    assert len(forced["heard"]) == 1


def test_hear_gives_a_moves_parts(installed, tmp_path):
    installed("base"), installed(synthetic.TRAINING_VOICES[0])
    files = [tmp_path / f"{take}.flac" for take in range(3)]
    for take, file in enumerate(files):
        soundfile.write(file, np.pad(synthetic.steady("Ner på kungen", "sv", 0.8 + take / 10), RATE), RATE)
    moves = [one for line in heard("--lang", "sv", "--context", "move", *files) for one in line["heard"]]
    assert ("guess", "down", 13) in [(one["intent"], one.get("direction"), one.get("rank")) for one in moves]


def test_the_doctor_gives_a_fix_for_each_fault(no_portaudio, hub):
    result = run("doctor")
    lines = result.stdout.splitlines()
    faults = [index for index, line in enumerate(lines) if line.startswith("FAULT")]
    assert [lines[index].split()[1] for index in faults] == ["Microphone:", "Speaker:", "Model:"]
    assert all("Fix:" in lines[index + 1] for index in faults)
    assert (result.returncode, result.stderr, hub.requests) == (1, "", [])


def test_a_missing_microphone_is_one_line(no_portaudio, installed):
    installed("base")
    result = run("play", "hageleik", "--players", "Ola,Ingrid,Nils", "--no-screen", "--mute", "--events", "-")
    assert result.stderr.count("PortAudio") == 1 and "Traceback" not in result.stderr
    assert all(json.loads(line)["type"] for line in result.stdout.splitlines())


def test_with_no_microphone_and_no_model_both_are_told(no_portaudio, hub):
    result = run("play", "hageleik", "--players", "Ola,Ingrid,Nils", "--no-screen", "--mute")
    assert result.returncode == 2 and len(result.stderr.splitlines()) == 2
    assert "PortAudio" in result.stderr and "models fetch" in result.stderr


def test_without_the_visual_cpp_runtime_one_line_names_the_cure_and_keys_still_play(no_portaudio, hub, tmp_path):
    (tmp_path / "onnxruntime.py").write_text("raise ImportError('DLL load failed while importing pybind11_state')")
    command = [*HAGEFYR, "count", "--players", "A,B,C", "--drinker", "A", "--to", "1", "--no-screen", "--events", "-"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*command, "--lang", "nn"], **pipes, encoding="utf-8") as game:
        assert next(line for line in game.stderr if "ONNX" in line).count("Visual C++") == 1
        out, errors = game.communicate("ein\n", timeout=120)
    assert '"phase": "over"' in out and "Traceback" not in errors and hub.requests == []
    assert "Visual C++" in run("doctor").stdout
    soundfile.write(tmp_path / "a.wav", tone(1), RATE)
    assert "Visual C++" in refusal(*command[len(HAGEFYR) :], "--audio", tmp_path / "a.wav")
    assert "Visual C++" in refusal("hear", "--lang", "nb", "--context", "count", tmp_path / "a.wav")


def test_a_microphone_left_at_home_stops_only_a_call_that_names_it(no_portaudio, hub, home):
    play = ["play", "hageleik", "--players", "Ola,Ingrid,Nils", "--no-screen", "--mute"]
    assert "'Røde'" in refusal(*play, "--device", "Røde")
    home.mkdir()
    (home / "settings.toml").write_text('device = "Røde"', encoding="utf-8")
    result = run(*play)
    assert "the default one listens" in result.stderr and "Ola" in result.stdout


def test_our_lines_get_out_while_portaudio_has_silenced_standard_error(hub, tmp_path, monkeypatch):
    silencing = "import os; os.dup2(os.open(os.devnull, os.O_WRONLY), 2); raise OSError"
    (tmp_path / "sounddevice.py").write_text(silencing)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert "PortAudio" in refusal("say", "hei")


def test_a_checkpoint_folder_with_damaged_weights_is_one_line(installed, tmp_path):
    for name in ("config.json", "tokenizer.json"):
        shutil.copy(installed("base") / name, tmp_path)
    (tmp_path / "model.safetensors").write_bytes(b"half a download")
    soundfile.write(tmp_path / "a.wav", tone(1), RATE)
    result = run("hear", "--context", "count", "--model", tmp_path, tmp_path / "a.wav")
    assert result.returncode == 2 and str(tmp_path) in result.stderr.splitlines()[-1]
    assert "Traceback" not in result.stderr


def test_settings_that_notepad_has_renamed_are_pointed_out_at_the_start(home):
    home.mkdir()
    (home / "settings.toml.txt").write_text('lang = "sv"', encoding="utf-8")
    result = run("play", "hageleik", "--players", "Ola,Ingrid,Nils", "--typed", "--mute", "--no-screen")
    assert result.returncode == 0 and f"'{home / 'settings.toml.txt'}' is not read" in result.stderr
