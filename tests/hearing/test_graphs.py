"""Our Whisper graphs, held against the transformers implementation."""

import importlib.util
import shutil
import subprocess
import sys

import numpy as np
import pytest
from safetensors.numpy import save_file

from voice.audio.resampling import resample
from voice.hearing.acoustic import OnnxModel, open_session
from voice.hearing.bundle import Bundle
from voice.hearing.frames import SILENCE, log_mel
from voice.hearing.likeness import unit_length
from voice.hearing.whisper import graphs
from voice.hearing.whisper.checkpoint import Checkpoint
from voice.hearing.whisper.decoder import LANGUAGE_TOKENS, Decoder
from voice.hearing.whisper.tailed import Network, keys_and_values, no_tail, tail_of
from voice.speaking import espeak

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
    (encoded,) = whole.run(["encoded"], mel=window)
    np.testing.assert_allclose(encoded, expected.last_hidden_state[0], atol=0.05)

    tailed = Network(session, tail_of(*keys_and_values(whole, LAYERS, 120, mel=window)))
    (short,) = tailed.run(["encoded"], mel=window[:, :, :240])
    assert cosine(short[:110], encoded[:110]) > 0.999


def test_the_shipped_models_embedding_stays_whispers_so_that_learned_voices_still_fit(model, samples, expected):
    embedding = model.hear(samples).embedding
    assert cosine(embedding, expected.hidden_states[4][0, : len(embedding)].numpy()) > 0.9


def test_preparing_stops_when_the_program_that_asked_for_it_is_gone(base, tmp_path):
    command = [sys.executable, "-m", "voice.hearing.whisper.preparing", str(base), str(tmp_path)]
    orphan = subprocess.run(command, input=b"", capture_output=True, check=False)
    assert (orphan.returncode, orphan.stderr) == (1, b"")
    assert not (tmp_path / "decoder-tail.npz").exists()


def test_a_tuning_runs_as_it_was_trained(base, reference, samples, monkeypatch):
    import torch

    from models.training import network

    checkpoint, bundle, mel = Checkpoint(base), Bundle.shipped(), torch.from_numpy(log_mel(samples)[None])
    monkeypatch.setattr(network, "HALF_PRECISION", False)
    torch.manual_seed(0)
    student = network.Network(checkpoint.weights, dict(np.load(bundle.file)), LAYERS).eval().requires_grad_(False)
    before = student(mel)[0][0].numpy()
    for parameter in student.parameters():
        parameter += 0.01 * torch.randn_like(parameter)
    after = student(mel)[0][0].numpy()
    graph = graphs.acoustic_model(checkpoint.tuned(student.tuning()), checkpoint.config, quantize=False)
    ours = OnnxModel(bundle.manifest, graph.SerializeToString()).hear(samples).log_probs
    assert np.abs(ours - after[: len(ours)]).mean() < 0.02 < 0.2 < np.abs(ours - before[: len(ours)]).mean()


@pytest.mark.parametrize("is_tied", [True, False])
def test_a_checkpoints_own_output_weights_are_used(base, tmp_path, is_tied):
    """NB-Whisper has trained them apart from its embeddings."""
    for name in ("config.json", "tokenizer.json"):
        shutil.copy(base / name, tmp_path)
    own = {} if is_tied else {"proj_out.weight": np.full(2, 7.0)}
    save_file({"model.decoder.embed_tokens.weight": np.ones(2), **own}, tmp_path / "model.safetensors")
    assert Checkpoint(tmp_path).weights("proj_out.weight").tolist() == [1 if is_tied else 7] * 2


def test_nynorsk_is_asked_for_by_its_own_token(base):
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(base / "tokenizer.json"))
    assert "<|nn|>" in LANGUAGE_TOKENS["nn"]
    assert None not in [tokenizer.token_to_id(token) for tokens in LANGUAGE_TOKENS.values() for token in tokens]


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
    decoder = Decoder(Network(exact(base, graphs.decoder), no_tail(LAYERS, WIDTH)), base / "tokenizer.json", encoded)
    ours = decoder.scores(encoded[0].numpy(), [(phrase,) for phrase in phrases], "<|no|>")
    np.testing.assert_allclose(ours, [alone(phrase) for phrase in phrases], atol=0.02)
