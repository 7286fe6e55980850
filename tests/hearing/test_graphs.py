"""Our Whisper graphs, held against the transformers implementation."""

import importlib.util
import subprocess
import sys

import numpy as np
import pytest

from voice import espeak
from voice.audio.resampling import resample
from voice.hearing.templates import unit_length
from voice.hearing.whisper import graphs, tuning
from voice.hearing.whisper.cache import prepared
from voice.hearing.whisper.checkpoint import Checkpoint
from voice.hearing.whisper.features import SILENCE, log_mel
from voice.hearing.whisper.judge import Judge
from voice.hearing.whisper.network import Network, encode, open_session
from voice.hearing.whisper.preparing import keys_and_values, no_tail, tail_of

LAYERS, WIDTH = 6, 512


@pytest.fixture(scope="module")
def reference(base, need):
    need(importlib.util.find_spec("transformers"), "needs the extra 'reference'")
    from transformers import WhisperForConditionalGeneration

    return WhisperForConditionalGeneration.from_pretrained(base).eval().requires_grad_(False)


@pytest.fixture(scope="module")
def samples():
    return np.pad(resample(*espeak.speak("ned på spar konge", "nb")), 3000)


@pytest.fixture(scope="module")
def window(samples):
    mel = log_mel(samples)
    return np.pad(mel, ((0, 0), (0, 3000 - mel.shape[1])), constant_values=SILENCE)[None]


@pytest.fixture(scope="module")
def expected(reference, window):
    import torch

    return reference.model.encoder(torch.from_numpy(window), output_hidden_states=True)


def exact(base, build):
    checkpoint = Checkpoint(base)
    return open_session(build(checkpoint.weights, checkpoint.config, quantize=False).SerializeToString())


def cosine(ours, theirs):
    return (unit_length(ours) * unit_length(theirs)).sum(axis=1).mean()


def test_the_mel_picture_is_whispers(reference, samples):
    from transformers import WhisperFeatureExtractor

    theirs = WhisperFeatureExtractor()(samples, sampling_rate=16_000).input_features[0]
    ours = log_mel(samples, level=False)
    np.testing.assert_allclose(ours[:, :-2], theirs[:, : ours.shape[1] - 2], atol=1e-3)


def test_the_encoder_matches_on_a_whole_window_and_with_the_rest_of_it_as_a_tail(base, window, expected):
    session = exact(base, graphs.encoder)
    whole = Network(session, no_tail(LAYERS, WIDTH))
    layer4, encoded = whole.run(["layer4", "encoded"], mel=window)
    np.testing.assert_allclose(layer4, expected.hidden_states[4][0], atol=0.05)
    np.testing.assert_allclose(encoded, expected.last_hidden_state[0], atol=0.05)

    tailed = Network(session, tail_of(*keys_and_values(whole, LAYERS, 120, mel=window)))
    (short,) = tailed.run(["encoded"], mel=window[:, :, :240])
    assert cosine(short[:110], encoded[:110]) > 0.999


def test_the_quantized_encoder_with_its_merged_tail_stays_close(base, samples, expected):
    layer4, encoded = encode(Network.load(prepared(Checkpoint(base), print), "encoder"), samples, ["layer4", "encoded"])
    assert cosine(layer4, expected.hidden_states[4][0, : len(layer4)].numpy()) > 0.97
    assert cosine(encoded, expected.last_hidden_state[0, : len(encoded)].numpy()) > 0.93


def test_preparing_stops_when_the_program_that_asked_for_it_is_gone(base, tmp_path):
    command = [sys.executable, "-m", "voice.hearing.whisper.preparing", str(base), str(tmp_path)]
    orphan = subprocess.run(command, input=b"", capture_output=True, check=False)
    assert (orphan.returncode, orphan.stderr) == (1, b"")
    assert not (tmp_path / "decoder-tail.npz").exists()


def test_a_tuning_runs_as_it_was_trained(base, reference, samples, tmp_path, monkeypatch):
    import torch

    from models.training.encoder import Encoder

    checkpoint, mel = Checkpoint(base), log_mel(samples)[None]
    tail = dict(np.load(prepared(checkpoint, print, tuned=True) / "encoder-tail.npz"))
    monkeypatch.setattr("models.training.encoder.HALF_PRECISION", False)
    torch.manual_seed(0)
    student = Encoder(checkpoint.weights, tail, LAYERS).requires_grad_(False)
    before = student(torch.from_numpy(mel))["layer6"][0].numpy()
    for parameter in student.parameters():
        parameter += 0.02 * torch.randn_like(parameter)
    after = student(torch.from_numpy(mel))["layer6"][0].numpy()
    np.savez(tmp_path / tuning.TUNING_FILE, **student.tuning(checkpoint.weights))
    monkeypatch.setattr(tuning.paths, "shipped", lambda name: tmp_path)
    graph = graphs.encoder(tuning.tuned(checkpoint.weights), checkpoint.config, quantize=False)
    (ours,) = Network(open_session(graph.SerializeToString()), tail).run(["layer6"], mel=mel)
    assert cosine(ours, after) > 0.9999
    assert cosine(ours, before) < 0.99


def test_a_tree_of_phrases_scores_as_each_phrase_does_alone(base, reference, expected):
    import torch
    from tokenizers import Tokenizer

    encoded, tokenizer = expected.last_hidden_state, Tokenizer.from_file(str(base / "tokenizer.json"))
    start = [tokenizer.token_to_id(f"<|{name}|>") for name in ("startoftranscript", "no", "transcribe", "notimestamps")]
    endings = [tokenizer.token_to_id(name) for name in ("<|endoftext|>", ".", "!", "?", ",", "...")]

    def alone(text):
        tokens = tokenizer.encode(f" {text}", add_special_tokens=False).ids
        logits = reference(encoder_outputs=(encoded,), decoder_input_ids=torch.tensor([start + tokens])).logits
        log_probs = logits[0, len(start) - 1 :].log_softmax(-1)
        return float(log_probs[range(len(tokens)), tokens].sum() + log_probs[-1, endings].logsumexp(0))

    phrases = ["ned på spar konge", "ned på spar knekt", "ned på", "opp"]
    judge = Judge(Network(exact(base, graphs.decoder), no_tail(LAYERS, WIDTH)), base / "tokenizer.json", encoded)
    ours = judge.scores(encoded[0].numpy(), [(phrase,) for phrase in phrases], "nb")
    np.testing.assert_allclose(ours, [alone(phrase) for phrase in phrases], atol=0.02)
