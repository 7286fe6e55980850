"""eSpeak NG from its wheel: how words are pronounced, and a voice that every machine has."""

import ctypes
import functools
import os
import re
import shutil
import sys
import tempfile
import threading
import zlib
from contextlib import suppress
from pathlib import Path

import espeakng_loader
import numpy as np

from voice.system import paths
from voice.system.errors import UserError

_VOICES = {"nn": "nb", "no": "nb"}  # eSpeak has one Norwegian
_SYNCHRONOUS, _DONT_EXIT, _UTF8, _IPA = 2, 0x8000, 1, 2
_RATE, _PITCH = 1, 3
_PHONEME_INPUT = 0x100
_PATH_ENCODING = "mbcs" if sys.platform == "win32" else "utf-8"  # eSpeak opens files with the ANSI calls
_LONGEST_PATH = 140  # bytes; eSpeak has room for 160, and for little more with a file's name
_LANGUAGE_SWITCH = re.compile(r"\([a-z-]+\)")
_Callback = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.POINTER(ctypes.c_short), ctypes.c_int, ctypes.c_void_p)

# IPA -> eSpeak's own names for its phonemes, where the two differ.
_NAMES = "ˈ' ˌ, ː: ɡg rR ŋN ʃS ʂS ɕS; çs; ɧsx ʈt ɖd ɳn ɑA æa ɛE ə@ ɪI ʉu- ɵ8 øY œW ɔO ʊU"
_PHONEME_NAMES = {pair[0]: pair[1:] for pair in _NAMES.split()} | {"æʉ": "aU", "œʉ": "aU", "œy": "Yy", "æː": "E:"}
_SWEDISH_NAMES = {"ə": "E-", "æ": "E"}

_lock = threading.Lock()  # the library has one global state


def _data_folder() -> str:
    """From an install in a deep folder, the data is reached by a link in the cache, or a copy."""
    data = espeakng_loader.get_data_path()
    if len(os.fsencode(data)) <= _LONGEST_PATH:
        return data
    link = paths.cache() / f"espeak-{zlib.crc32(os.fsencode(data)):x}"
    with suppress(OSError):  # it is there already, or the cache can't be written
        link.parent.mkdir(parents=True, exist_ok=True)
        if sys.platform != "win32":
            link.symlink_to(data, target_is_directory=True)
        elif not link.is_dir():  # only an administrator may make links
            with tempfile.TemporaryDirectory(dir=link.parent) as draft:
                shutil.copytree(data, Path(draft) / "data").rename(link)
    return str(link) if link.is_dir() else data


class _Library:
    def __init__(self) -> None:
        self.calls = ctypes.CDLL(espeakng_loader.get_library_path())
        data = _data_folder()
        self.rate: int = self.calls.espeak_Initialize(
            _SYNCHRONOUS, 0, data.encode(_PATH_ENCODING, "replace"), _DONT_EXIT
        )
        if self.rate <= 0:
            raise UserError(f"eSpeak NG can't read its data in '{data}'; install Hagefyr in a shorter, plain path")
        self.calls.espeak_TextToPhonemes.restype = ctypes.c_char_p
        self.chunks: list[np.ndarray] = []
        self._callback = _Callback(self._collect)
        self.calls.espeak_SetSynthCallback(self._callback)
        self._voice = ""

    def _collect(self, samples: "ctypes._Pointer[ctypes.c_short]", count: int, _events: int) -> int:
        if count > 0:
            self.chunks.append(np.ctypeslib.as_array(samples, (count,)).copy())
        return 0

    def choose(self, lang: str, variant: str = "") -> None:
        voice = _VOICES.get(lang, lang) + (f"+{variant}" if variant else "")
        if voice != self._voice:
            if self.calls.espeak_SetVoiceByName(voice.encode()) != 0:
                raise UserError(f"eSpeak NG has no voice '{voice}'")
            self._voice = voice


_library = functools.cache(_Library)


def _encode(text: str) -> bytes:
    return text.replace("\0", " ").encode(errors="ignore")


def phonemes(text: str, lang: str, separator: str = "") -> str:
    """IPA with stress marks. Words and clauses are separated by spaces, phonemes by `separator` (one character)."""
    mode = _IPA | (ord(separator) << 8 if separator else 0)
    rest = ctypes.c_char_p(encoded := _encode(text))
    clauses = []
    with _lock:
        library = _library()
        library.choose(lang)
        while rest.value and encoded:
            clauses.append(library.calls.espeak_TextToPhonemes(ctypes.byref(rest), _UTF8, mode).decode())
    return _LANGUAGE_SWITCH.sub("", " ".join(clauses)).strip()


def speak(
    text: str, lang: str, variant: str = "", words_a_minute: int = 175, pitch: int = 50
) -> tuple[np.ndarray, int]:
    """Float32 mono samples and their rate. `variant` is one of eSpeak's, such as "f3"; pitch runs from 0 to 99.

    The text may hold words in `notation`.
    """
    encoded, flags = _encode(text), _UTF8 | _PHONEME_INPUT
    with _lock:
        library = _library()
        library.choose(lang, variant)
        library.calls.espeak_SetParameter(_RATE, words_a_minute, 0)
        library.calls.espeak_SetParameter(_PITCH, pitch, 0)
        library.chunks = [np.zeros(0, np.int16)]
        library.calls.espeak_Synth(encoded, ctypes.c_size_t(len(encoded) + 1), 0, 1, 0, flags, None, None)
        return np.concatenate(library.chunks).astype(np.float32) / 32768, library.rate


def notation(ipa: str, lang: str) -> str:
    """A word in IPA, as eSpeak takes it in the middle of a text."""
    names = _PHONEME_NAMES | (_SWEDISH_NAMES if lang == "sv" else {})
    spelt = re.sub("|".join(sorted(names, key=len, reverse=True)), lambda letters: names[letters[0]], ipa)
    return f"[[{spelt}]]"
