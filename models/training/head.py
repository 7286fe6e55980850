"""Trains the head on the stock encoder: `python -m models.training.head WORK_FOLDER`. Its stages are kept there."""

import multiprocessing
import pickle
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
import torch

from bench import corpus, synthetic
from models.training import examples, network, texts
from models.training.network import Example, Head
from models.training.words import Scale, Sentence, cut_into_words
from voice.downloads.models import folder_of, voice_file
from voice.hearing.whisper.cache import prepared
from voice.hearing.whisper.checkpoint import Checkpoint
from voice.hearing.whisper.network import Network
from voice.speaking.piper import Piper

# Each part is one pass over its source, in scenes of its own.
_PARTS = ["piper 0"] * 2 + ["human"] * 6 + ["espeak", "noise", "piper 1", "moves 0", "moves 1"]
_SENTENCES = "commonvoice-other", "commonvoice-sv"
_EPOCHS = 4
_CORES = 2


def stock_encoder(threads: int) -> Network:
    return Network.load(prepared(Checkpoint(folder_of("openai/whisper-base")), print), "encoder", threads)


def words_of(work: Path) -> tuple[dict[str, list[Sentence]], Scale, Head]:
    """The sentences for "train" and for "tune", cut into words."""
    file = work / "words.pickle"
    if not file.is_file():
        clips = corpus.clips("train", *_SENTENCES) + corpus.clips("tune", *_SENTENCES)
        sentences, scale, rough = cut_into_words(clips, stock_encoder(_CORES))
        by_purpose: dict[str, list[Sentence]] = {"train": [], "tune": []}
        for clip, sentence in zip(clips, sentences, strict=True):
            by_purpose[clip.purpose].append(sentence)
        file.write_bytes(pickle.dumps((by_purpose, scale, rough)))
    return pickle.loads(file.read_bytes())


def _examples(source: str, work: Path, random: np.random.Generator) -> Iterator[Example]:
    (sentences, scale, _), encoder = words_of(work), stock_encoder(1)
    if source == "noise":
        return examples.only_noise(1500, encoder, scale, random)
    if source == "human":
        return examples.heard_in_scenes(examples.human(sentences["train"], random), encoder, scale, random, 0.13, 1.7)
    if source == "espeak":
        return examples.heard_in_scenes(examples.from_espeak(3000, random), encoder, scale, random, 0.13, 1.2)
    kind, voice = source.split()
    piper = Piper(voice_file(synthetic.TRAINING_VOICES[int(voice)]), "sv", threads=1)
    text, count = (texts.phrase, 2200) if kind == "piper" else (texts.move, 300)
    twice = (spoken for spoken in examples.from_piper(piper.speak_phonemes, text, count, random) for _ in range(2))
    return examples.heard_in_scenes(twice, encoder, scale, random, 0.25, 1.4)


def _make_part(work: Path, number: int) -> None:
    index = work / f"part{number}.pickle"
    if not index.is_file():
        labels = []
        with index.with_suffix(".frames").open("wb") as file:
            for frames, phones in _examples(_PARTS[number], work, np.random.default_rng(number)):
                file.write(frames.tobytes())
                labels.append((len(frames), phones))
        index.write_bytes(pickle.dumps(labels))
        print(f"part {number}: {len(labels)} examples from {_PARTS[number]}", flush=True)


def _read_part(index: Path, width: int) -> list[Example]:
    """Mapped, not read: all parts together hold about 8 GB."""
    lengths, phones = zip(*pickle.loads(index.read_bytes()), strict=True)
    frames = np.asarray(np.memmap(index.with_suffix(".frames"), np.int8, "c")).reshape(-1, width)
    return list(zip(np.split(frames, np.cumsum(lengths)[:-1]), phones, strict=True))


def main(work: Path) -> None:
    work.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(_CORES)
    _, scale, head = words_of(work)
    with ProcessPoolExecutor(_CORES, multiprocessing.get_context("spawn")) as pool:
        list(pool.map(_make_part, [work] * len(_PARTS), range(len(_PARTS))))
    learning = [one for index in sorted(work.glob("part*.pickle")) for one in _read_part(index, len(scale.mean))]
    torch.set_num_threads(1)  # a second thread gains little on batches this small
    network.train(head, learning, _EPOCHS)
    torch.save(head.state_dict(), work / "head.pt")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
