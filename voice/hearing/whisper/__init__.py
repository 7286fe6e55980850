"""The Whisper recognizer."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from voice.hearing.whisper.evidence import Witnesses
    from voice.hearing.whisper.whisper_listener import WhisperListener


def open_witnesses(base: Path, judge: Path | None, report: Callable[[str], None]) -> "Witnesses":
    from voice.hearing.whisper.cache import prepared
    from voice.hearing.whisper.checkpoint import Checkpoint
    from voice.hearing.whisper.espeak_templates import EspeakTemplates
    from voice.hearing.whisper.evidence import Witnesses
    from voice.hearing.whisper.network import Network
    from voice.hearing.whisper.second_opinion import SecondOpinion
    from voice.hearing.whisper.spotter import Spotter

    spotting, judging = Checkpoint(base), Checkpoint(judge or base)
    base_folder = prepared(spotting, report, tuned=True)
    judge_folder = base_folder if judging.fingerprint() == spotting.fingerprint() else prepared(judging, report)
    spotter = Spotter(Network.load(base_folder, "encoder"))
    opinion = SecondOpinion(judging, judge_folder, shares_encoder=judge_folder == base_folder)
    return Witnesses(spotter, opinion, EspeakTemplates(spotter, base_folder / "templates"))


def open_listener(base: Path, judge: Path | None, report: Callable[[str], None]) -> "WhisperListener":
    """`base` is whisper-base's folder, which the phoneme head needs. `judge` is another checkpoint to weigh in."""
    from voice.hearing.learned import LearnedVoices
    from voice.hearing.whisper.whisper_listener import WhisperListener

    return WhisperListener(open_witnesses(base, judge, report), LearnedVoices.load(report))
