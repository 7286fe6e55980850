"""The operating system's voice, through pyttsx3 in processes that can be killed."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import soundfile

from voice.audio.files import to_mono
from voice.speaking import system_worker

HUNG_SECONDS = 6.0
_SECONDS_A_LETTER = 0.005


class NoVoice(Exception):
    """The system has none for the language."""


class SystemVoice:
    def __init__(self, lang: str) -> None:
        self._lang = lang
        self._folder = Path(tempfile.mkdtemp(prefix="hagefyr-"))
        self._file = self._folder / ("line.aiff" if sys.platform == "darwin" else "line.wav")
        self._process = self._start()

    def speak(self, text: str) -> tuple[np.ndarray, int]:
        self._file.unlink(missing_ok=True)
        try:
            self._process.communicate(text.encode(errors="ignore"), HUNG_SECONDS + _SECONDS_A_LETTER * len(text))
        except subprocess.TimeoutExpired:
            raise TimeoutError("it hung") from None
        if self._process.returncode == system_worker.NO_VOICE:
            raise NoVoice
        if self._process.returncode:
            raise ChildProcessError(f"it stopped with status {self._process.returncode}")
        frames, rate = soundfile.read(self._file, dtype="float32", always_2d=True)
        self._process = self._start()
        return to_mono(frames), rate

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        if self._process.stdin:
            self._process.stdin.close()
        shutil.rmtree(self._folder, ignore_errors=True)

    def _start(self) -> "subprocess.Popen[bytes]":
        # -P: the script's folder must not be searched for modules. The engines print, so their output goes nowhere.
        command = [sys.executable, "-P", system_worker.__file__, self._lang, str(self._file)]
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
