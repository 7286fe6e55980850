"""A model is a folder with a manifest, and all that is derived from one can be made again."""

import json
import shutil
from pathlib import Path

import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper, numpy_helper

from voice.dialog import contexts
from voice.hearing.bundle import MANIFEST, Bundle
from voice.hearing.opening import open_model
from voice.hearing.recognizers import Recognizer
from voice.system import paths
from voice.system.errors import UserError

RATE, FRAME = 16_000, 640
LETTERS = "aeioutrsfmk"


def tones(text):
    """The speech of a language in which each letter is a pitch."""
    beep = lambda letter: np.sin(2 * np.pi * 200 * (1 + LETTERS.index(letter)) * np.arange(FRAME) / RATE)  # noqa: E731
    sound = np.concatenate([np.pad(beep(letter), (0, FRAME)) for letter in text])
    return np.pad(0.1 * sound, 25 * FRAME).astype(np.float32)


def pitch_graph():
    turns = 2 * np.pi * 200 * np.arange(len(LETTERS) + 1)[:, None] * np.arange(FRAME) / RATE
    constants = {"shape": np.array([-1, FRAME]), "blank": 8 * np.eye(len(turns), dtype=np.float32)[0]}
    constants |= {
        "sin": np.sin(turns).T.astype(np.float32),
        "cos": (np.cos(turns) * (turns[:, 1:2] > 0)).T.astype(np.float32),
    }
    steps = [
        ("Reshape", "samples shape", "frames"),
        *(("MatMul", f"frames {part}", f"by_{part}") for part in ("sin", "cos")),
        *(("Abs", f"by_{part}", f"size_{part}") for part in ("sin", "cos")),
        ("Sum", "size_sin size_cos blank", "logits"),
        ("LogSoftmax", "logits", "log_probs"),
    ]
    graph = helper.make_graph(
        [helper.make_node(kind, inputs.split(), [output]) for kind, inputs, output in steps],
        "pitches",
        *([helper.make_tensor_value_info(name, TensorProto.FLOAT, None)] for name in ("samples", "log_probs")),
        [numpy_helper.from_array(value, name) for name, value in constants.items()],
    )
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 20)], ir_version=9)


@pytest.fixture
def folder(tmp_path):
    """A bundle that shares nothing with the shipped one: not its input, frame rate, alphabet or weights."""
    onnx.save(pitch_graph(), tmp_path / "model.onnx")
    manifest = {"format": 2, "name": "pitches", "file": "model.onnx", "input": "samples", "frame_seconds": 0.04}
    manifest |= {"alphabet": "spelling", "phones": ["", *LETTERS], "score": {"fit": 1.0, "constant": 1.0}}
    (tmp_path / MANIFEST).write_text(json.dumps(manifest))
    return tmp_path


@pytest.mark.parametrize("sample", [None, "bundle-1.json"])
def test_another_bundle_needs_no_code_and_no_download(folder, sample):
    if sample:
        shutil.copyfile(Path(__file__).parent / "samples" / sample, folder / MANIFEST)
    recognizer, sayable = Recognizer.choose(model=str(folder)), contexts.count_context("nb", 4).sayable
    listener = recognizer.open()
    heard = listener.feed(np.concatenate([tones("fire"), tones("muka"), tones("fem")]), sayable)
    assert [one.number for one in heard if one.intent] == [4, 5]
    assert recognizer.needs() == [str(folder)]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 3}, "has format 3"),
        ({"file": "gone.onnx"}, "lacks its file 'gone.onnx'"),
        ({"frame_seconds": "fast"}, "frame_seconds"),
        ({"phones": ["", "a"]}, "its 2 phones"),
        ({"score": {"colour": 1}}, "'colour'"),
        ({"rarity": [0.0, 1.0]}, "'rarity' has 2 numbers"),
    ],
)
def test_a_wrong_manifest_is_refused_with_its_cause(folder, change, cause):
    (folder / MANIFEST).write_text(json.dumps(json.loads((folder / MANIFEST).read_text()) | change))
    with pytest.raises(UserError, match=cause):
        Recognizer.choose(model=str(folder)).open()


def test_a_damaged_prepared_model_is_made_again_from_the_download(base, model, tmp_path, monkeypatch):
    for kept in (paths.cache() / "prepared").glob("*-*-*/"):
        if not (kept / "decoder.onnx").exists():
            shutil.copytree(kept, tmp_path / "prepared" / kept.name)
    monkeypatch.setattr(paths, "cache", lambda: tmp_path)
    for graph in tmp_path.glob("prepared/*/encoder.onnx"):
        with graph.open("r+b") as file:
            file.seek(graph.stat().st_size // 2)
            file.write(bytes(100_000))
    reports, sound = [], tones("fire")
    mended = open_model(Bundle.shipped(), base, reports.append)
    assert len(reports) == 1
    np.testing.assert_allclose(mended.hear(sound).log_probs, model.hear(sound).log_probs, atol=1e-3)
