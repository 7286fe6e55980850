"""Vosk as a recognizer: with a run-time grammar if the model allows one, else by matching its free transcript."""

import contextlib
import functools
import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import vosk

from voice.hearing.vosk.grammar import Grammar, Match, letters_of
from voice.hearing.vosk.utterances import RATE, Cutter, Utterance
from voice.ports.sayable import Heard, Sayable
from voice.system.errors import UserError

# A grammar makes something of any sound, at full confidence. So the words must fill the utterance, and a free decoding
# must not fit the sound much better: its lead in log likelihood may be this much, and so much more for each second.
LEAST_COVER = 0.55
FREE_LEAD, FREE_LEAD_A_SECOND = 10.0, 5.0
MOST_ERRORS = 0.15  # of the letters, in free text
_RUN_SECONDS = 1.5  # a count with no pauses is answered in pieces this long
_PADDING = RATE // 5
_WORDS_NAMED = 12
_FOREIGN_SHARE = 0.8  # of the words; a model that lacks more is for another language
_GRAMMARS_KEPT = 32


class _Decoded(NamedTuple):
    letters: str
    times: list[tuple[float, float]]  # of each letter's word, in seconds from the first sample
    likelihood: float


class _Decoder:
    """One for each grammar. Vosk's call to change the grammar aborts in mid-utterance, and is missing on macOS."""

    def __init__(self, model: Any, grammar: str | None = None) -> None:
        self._recognizer = vosk.KaldiRecognizer(model, RATE, *([grammar] if grammar else []))
        self._recognizer.SetWords(True)
        self._recognizer.SetMaxAlternatives(1)  # the only way to get the likelihood
        self._fed = 0

    def decode(self, samples: np.ndarray) -> _Decoded:
        pcm = (np.pad(samples, _PADDING).clip(-1, 1) * 32767).astype("<i2")
        origin = (self._fed + _PADDING) / RATE  # Vosk's times run on from one utterance to the next
        self._fed += len(pcm)
        self._recognizer.AcceptWaveform(pcm.tobytes())
        best: dict[str, Any] = next(iter(json.loads(self._recognizer.FinalResult()).get("alternatives", ())), {})
        words = [(letters_of(word["word"].lower()), word["start"], word["end"]) for word in best.get("result", ())]
        times = [(start - origin, end - origin) for letters, start, end in words for _ in letters]
        return _Decoded("".join(word[0] for word in words), times, best.get("confidence", 0.0))


class VoskListener:
    def __init__(self, folder: Path, report: Callable[[str], None] = lambda line: None) -> None:
        self._model = _load(folder)
        self._report = report
        self._takes_grammars = takes_grammars(folder)
        self._free = _Decoder(self._model)
        self._cutter = Cutter()
        self._grammars: dict[tuple[object, ...], Grammar] = {}
        self._reported: set[str] = set()
        self._tried_until = 0.0
        self._in_vocabulary = functools.cache(lambda word: self._model.vosk_model_find_word(word) >= 0)

    @property
    def settled(self) -> float:
        return self._cutter.settled

    def prepare(self, sayable: Sayable) -> None:
        self._grammar(sayable)

    def feed(self, samples: np.ndarray, sayable: Sayable) -> list[Heard]:
        heard = [one for utterance in self._cutter.feed(samples) for one in self._hear(utterance, sayable)]
        going = self._cutter.so_far() if self._grammar(sayable).has_numbers else None
        if going and going.end - max(going.start, self._tried_until) > _RUN_SECONDS:
            self._tried_until = going.end
            if run := self._hear(going, sayable)[:-1]:  # the last number may be unfinished
                self._cutter.drop_until(run[-1].end)
                heard += run
        return heard

    def finish(self, sayable: Sayable) -> list[Heard]:
        return [one for utterance in self._cutter.finish() for one in self._hear(utterance, sayable)]

    def force(self, samples: np.ndarray, sayable: Sayable) -> list[Heard]:
        heard = self._hear(Utterance(samples, 0.0, 0.0, len(samples) / RATE), sayable, force=True)
        return [one for one in heard if one.intent]

    def reset(self) -> None:
        self._cutter.reset()
        self._tried_until = 0.0

    def learn(self, heard: Heard) -> None:
        """Vosk learns nothing."""

    def forget(self) -> None:
        """Nothing was learned."""

    def close(self) -> None:
        """Nothing to save."""

    def _grammar(self, sayable: Sayable) -> Grammar:
        if sayable.options not in self._grammars:
            if len(self._grammars) >= _GRAMMARS_KEPT:
                del self._grammars[next(iter(self._grammars))]
            grammar = self._grammars[sayable.options] = Grammar(sayable, self._in_vocabulary)
            if dropped := [word for word in grammar.dropped if word not in self._reported]:
                self._reported.update(dropped)
                named = ", ".join(dropped[:_WORDS_NAMED]) + (", …" if len(dropped) > _WORDS_NAMED else "")
                is_foreign = grammar.share_dropped > _FOREIGN_SHARE
                advice = "It will hear little: is it Nordic?" if is_foreign else "See grammars/respellings.yaml."
                self._report(f"The Vosk model lacks {len(dropped)} word(s): {named}. {advice}")
        return self._grammars[sayable.options]

    def _hear(self, utterance: Utterance, sayable: Sayable, force: bool = False) -> list[Heard]:
        ignored = [Heard(utterance.start, utterance.end, version=sayable.version)]
        grammar = self._grammar(sayable)
        if not (utterance.whole or grammar.has_numbers):
            return ignored
        phrases = grammar.for_vosk if self._takes_grammars else None
        decoded = (_Decoder(self._model, phrases) if phrases else self._free).decode(utterance.samples)
        if force and not decoded.letters:
            decoded = self._free.decode(utterance.samples)
        if not decoded.letters:
            return ignored
        matches = grammar.read(decoded.letters) or (grammar.read(decoded.letters, force=True) if force else [])
        errors = sum(match.errors for match in matches) / len(decoded.letters)
        if not matches or not (force or self._is_credible(utterance, decoded, errors, bool(phrases))):
            return ignored

        def heard(match: Match) -> Heard:
            start, end = decoded.times[match.first][0], decoded.times[max(match.last - 1, 0)][1]
            return Heard(
                max(utterance.offset + start, utterance.start),
                max(min(utterance.offset + end, utterance.end), utterance.start),
                match.option.intent,
                " ".join(word.text for word in match.words),
                match.option.number,
                confidence=max(1 - errors, 0.0),
                version=sayable.version,
            )

        return [heard(match) for match in matches]

    def _is_credible(self, utterance: Utterance, decoded: _Decoded, errors: float, by_grammar: bool) -> bool:
        seconds = utterance.end - utterance.start
        if errors > MOST_ERRORS or sum(end - start for start, end in set(decoded.times)) < LEAST_COVER * seconds:
            return False
        if not by_grammar:
            return True
        lead = self._free.decode(utterance.samples).likelihood - decoded.likelihood
        return lead < FREE_LEAD + FREE_LEAD_A_SECOND * seconds


def takes_grammars(folder: Path) -> bool:
    """Whether the model takes run-time grammars. One with a static graph ignores them, and only warns."""
    graph = folder / "graph" if (folder / "graph").is_dir() else folder
    return not (graph / "HCLG.fst").is_file() and (graph / "HCLr.fst").is_file() and (graph / "Gr.fst").is_file()


def _load(folder: Path) -> Any:
    vosk.SetLogLevel(-3)  # its errors become one line of ours
    try:
        if sys.platform == "win32" and not str(folder).isascii():  # Kaldi can't open C:\Users\Bjørn by that name
            with contextlib.chdir(folder):
                return vosk.Model(".")
        return vosk.Model(str(folder))
    except Exception as error:  # Vosk raises the bare class
        raise UserError(f"Vosk can't load the model in '{folder}'; it is incomplete or damaged") from error
