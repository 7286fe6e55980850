"""Puts the recognizer together from a bundle."""

from collections.abc import Callable
from pathlib import Path

from voice.hearing.acoustic import OnnxModel
from voice.hearing.bundle import Bundle
from voice.hearing.learned import LearnedVoices
from voice.hearing.recognizer import Rescorer, Spotter
from voice.hearing.whisper.cache import prepared
from voice.hearing.whisper.checkpoint import Checkpoint

Report = Callable[[str], None]


def open_model(bundle: Bundle, base: Path, report: Report) -> OnnxModel:
    """`base` is the folder of the Whisper that the bundle tunes, if it tunes one."""
    graph = prepared(Checkpoint(base), report, bundle.file) / "encoder.onnx" if bundle.manifest.base else bundle.file
    return OnnxModel(bundle.manifest, graph)


def open_spotter(bundle: Bundle, base: Path, rescoring: Path | None, report: Report) -> Spotter:
    """`rescoring` is a Whisper checkpoint to weigh in."""
    rescorer: Rescorer | None = None
    if rescoring and (checkpoint := Checkpoint(rescoring)).fingerprint() != Checkpoint(base).fingerprint():
        from voice.hearing.whisper.rescoring import WhisperRescorer

        rescorer = WhisperRescorer(checkpoint, prepared(checkpoint, report))
    return Spotter(open_model(bundle, base, report), LearnedVoices.load(report), rescorer)
