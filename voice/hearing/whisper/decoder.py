"""Whisper's decoder: how likely is it to write each text down?"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from voice.hearing.whisper.tailed import Network
from voice.system.errors import UserError

# Stock Whisper has heard too little nynorsk, and NB-Whisper writes it only when asked. So a nynorsk table tries both.
LANGUAGE_TOKENS = {"nn": ("<|no|>", "<|nn|>"), "nb": ("<|no|>",), "sv": ("<|sv|>",)}
_ENDINGS = ("<|endoftext|>", ".", "!", "?", ",", "...")
_MOST_BIASES = 5_000
_BATCH = 8  # texts at a time. Each token takes 52,000 scores, and ONNX Runtime never frees that memory.

Spellings = tuple[str, ...]


class Decoder:
    def __init__(self, decoder: Network, tokenizer_file: Path, murmur: np.ndarray) -> None:
        """`murmur` is encoded sound with no words in it: what a phrase scores there is the decoder's bias for it."""
        self._decoder, self._murmur = decoder, murmur
        self._biases: dict[tuple[Spellings, str], float] = {}
        try:
            self._tokenizer = Tokenizer.from_file(str(tokenizer_file))
        except Exception as error:  # the library raises nothing narrower
            raise UserError(f"'{tokenizer_file}' is damaged: {error}") from error
        self._endings = [self._token(ending) for ending in _ENDINGS]

    def _token(self, name: str) -> int:
        token = self._tokenizer.token_to_id(name)
        if token is None:
            raise UserError(f"the model has no token '{name}': it must be a multilingual Whisper")
        return token

    def biases(self, candidates: Sequence[Spellings], language: str) -> np.ndarray:
        if len(self._biases) > _MOST_BIASES:
            self._biases.clear()
        new = list(dict.fromkeys(each for each in candidates if (each, language) not in self._biases))
        for first in range(0, len(new), _BATCH):
            batch = new[first : first + _BATCH]
            self._biases.update(
                zip([(each, language) for each in batch], self.scores(self._murmur, batch, language), strict=True)
            )
        return np.array([self._biases[each, language] for each in candidates])

    def scores(self, encoded: np.ndarray, candidates: Sequence[Spellings], language: str) -> np.ndarray:
        """The log probability of each candidate, summed over its spellings, from one pass over a tree of tokens."""
        start = ("<|startoftranscript|>", language, "<|transcribe|>", "<|notimestamps|>")
        tokens = [self._token(name) for name in start]
        parents = list(range(-1, len(start) - 1))
        known: dict[tuple[int, int], int] = {}
        paths: list[list[list[int]]] = []
        for spellings in candidates:
            paths.append([])
            for spelling in spellings:
                path = [len(start) - 1]
                for token in self._tokenizer.encode(" " + spelling, add_special_tokens=False).ids:
                    if (path[-1], token) not in known:
                        known[path[-1], token] = len(tokens)
                        tokens.append(token)
                        parents.append(path[-1])
                    path.append(known[path[-1], token])
                paths[-1].append(path)
        sees = np.eye(len(tokens), dtype=bool)
        for node, parent in enumerate(parents[1:], 1):
            sees[node] |= sees[parent]
        skipped = len(start) - 1
        (log_probs,) = self._decoder.run(
            ["log_probs"],
            encoded=encoded,
            tokens=np.array(tokens, np.int64),
            positions=sees.sum(axis=1, dtype=np.int64) - 1,
            mask=np.where(sees, 0, -1e9).astype(np.float32),
            asked=np.arange(skipped, len(tokens), dtype=np.int64),
        )

        def score(path: list[int]) -> float:
            written = sum(log_probs[parents[node] - skipped, tokens[node]] for node in path[1:])
            return written + np.logaddexp.reduce(log_probs[path[-1] - skipped, self._endings])

        return np.array([np.logaddexp.reduce([score(path) for path in spelt]) for spelt in paths])
