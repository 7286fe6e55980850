"""Builds an evening's ear and mouth. They share the sound card, and the ear must not obey what the mouth plays."""

import threading
from functools import partial

import numpy as np

from voice.audio.devices import Clock
from voice.audio.notices import Notices
from voice.audio.sound_check import LiveSoundCheck
from voice.audio.switchboard import Switchboard
from voice.audio.timeline import Playback
from voice.downloads import models
from voice.downloads.progress import as_text
from voice.hearing.listener import Listener
from voice.hearing.recognizers import Recognizer
from voice.live.ear import LiveEar
from voice.recording.recorder import Recorder
from voice.speaking.mouth import LiveMouth
from voice.speaking.voices import Voices
from voice.system.onnx_runtime import check_onnxruntime


class LiveSound:
    """Returns at once: devices open, and models are fetched and loaded, on threads of their own."""

    def __init__(
        self,
        clock: Clock,
        lang: str,
        recognizer: str | None = None,
        model: str | None = None,
        device: str | None = None,
        listen: bool = True,
        mute: bool = False,
        listener: Listener | None = None,
        speaker: str | None = None,
        recorder: Recorder | None = None,
    ) -> None:
        """A `listener` that is already open takes the place of `recognizer` and `model`."""
        load = (lambda: listener) if listener else partial(self._load, Recognizer.choose(recognizer, model))
        playback = Playback(watcher=recorder.played if recorder else None)
        self._notices = Notices(clock)
        voice_failed = partial(self._notices.show_briefly, "voice_failed")
        self._wants_voices = not mute
        if listen:
            self._notices.show("model_loading")
        self.ear = LiveEar(clock, playback, self._notices, load if listen else None, recorder)
        captured = self._captured if listen else None
        self._switchboard = Switchboard(clock, playback, self._notices, captured, device or None, mute, speaker or None)
        self.page = self._switchboard.page
        play = None if mute else self._switchboard.play
        self.mouth = LiveMouth(Voices(voice_failed), play, lang, voice_failed, self._switchboard.mix_in)
        self.check = LiveSoundCheck(clock, playback, self._switchboard, self.mouth)
        self._switchboard.start()

    def close(self) -> None:
        self.mouth.close()
        self._switchboard.close()
        self.ear.close()

    def _captured(self, frames: np.ndarray, rate: int) -> None:
        (self.check if self.check.is_listening else self.ear).captured(frames, rate)

    def _load(self, recognizer: Recognizer) -> Listener:
        check_onnxruntime()  # before a long download
        # When a failed download is retried, the notice changes only once bytes arrive.
        recognizer.fetch(as_text(self._downloading))
        self._notices.show("model_loading")
        self._notices.clear("model_downloading")
        self._notices.clear("model_missing")
        if self._wants_voices and models.natural_voices_due():
            self._wants_voices = False
            threading.Thread(target=models.fetch_natural_voices, name="voices", daemon=True).start()
        if recognizer.kind == "vosk":
            return recognizer.open(partial(self._notices.show_briefly, "words_dropped"))
        return recognizer.open(partial(self._notices.show, "model_loading"))

    def _downloading(self, bar: str) -> None:
        self._notices.show("model_downloading", bar)
        self._notices.clear("model_missing")
