"""Renders one line with the system's voice, and exits. Run as: system_worker.py LANG FILE, with the text on stdin.

pyttsx3 goes silent or hangs on its second line on Windows and macOS, so each line gets a process of its own. Started
early, that process has its engine ready by the time the text comes.
"""

import os
import queue
import re
import sys
import threading
import time
from pathlib import Path
from typing import Any

NO_VOICE = 3  # the exit status

_TAGS = {"nn": ("nn", "nb", "no"), "nb": ("nb", "no", "nn"), "sv": ("sv",)}
_WINDOWS_TAGS = {"414": "nb", "814": "nn", "41d": "sv", "81d": "sv"}
# The voices that Windows' Settings install are listed only in the second place, where pyttsx3 does not look.
_WINDOWS_LISTS = (
    r"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech\Voices",
    r"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices",
)
_WORDS_A_MINUTE = 180
_LONGEST_LIFE_SECONDS = 40  # after its text has come; the game gives up on it sooner


def choose(voices: list[tuple[Any, list[str]]], lang: str) -> Any:
    """The best of (voice, language tags) for the language, or None. Never a voice of another language."""
    for wanted in _TAGS.get(lang, ()):
        for voice, tags in voices:
            if any(re.split(r"[-_]", tag.casefold())[0] == wanted for tag in tags):
                return voice
    return None


def windows_voices() -> list[tuple[Any, list[str]]]:
    import comtypes.client

    voices = []
    for place in _WINDOWS_LISTS:
        try:
            category = comtypes.client.CreateObject("SAPI.SpObjectTokenCategory")
            category.SetId(place, False)
            for token in category.EnumerateTokens():
                codes = token.GetAttribute("Language").casefold().split(";")
                voices.append((token, [_WINDOWS_TAGS.get(code.lstrip("0"), "") for code in codes]))
        except comtypes.COMError:
            continue
    return voices


def read_or_exit(texts: "queue.SimpleQueue[str]") -> None:
    """On a thread of its own, so that a hung engine never outlives a game that was killed."""
    if text := sys.stdin.buffer.read().decode():
        texts.put(text)
        time.sleep(_LONGEST_LIFE_SECONDS)
    os._exit(1)


def main(lang: str, file: str) -> int:
    texts: queue.SimpleQueue[str] = queue.SimpleQueue()
    threading.Thread(target=read_or_exit, args=(texts,), daemon=True).start()
    try:
        import pyttsx3

        engine = pyttsx3.init()
    except Exception:  # no engine on this system
        return NO_VOICE
    if sys.platform == "win32":
        if (token := choose(windows_voices(), lang)) is None:
            return NO_VOICE
        engine.proxy._driver._tts.Voice = token
        chosen = token.Id
    else:
        listed = [(voice.id, [str(tag) for tag in voice.languages]) for voice in engine.getProperty("voices")]
        if (chosen := choose(listed, lang)) is None:
            return NO_VOICE
        engine.setProperty("voice", chosen)
    engine.setProperty("rate", _WORDS_A_MINUTE)
    text = texts.get()
    finished = threading.Event()
    engine.connect("finished-utterance", lambda *_, **__: finished.set())
    engine.save_to_file(text, file)
    engine.runAndWait()
    if sys.platform == "linux":  # eSpeak's driver returns before it has written the file
        finished.wait(10)
    # pyttsx3 swallows a failure to set the voice, and would then have spoken English.
    if engine.getProperty("voice") != chosen:
        return NO_VOICE
    return 0 if Path(file).is_file() else 1


if __name__ == "__main__":
    os._exit(main(*sys.argv[1:]))  # the engines' own clean-up is known to hang
