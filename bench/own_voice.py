"""Does the laptop obey its own voice, and does it hear a first number over it?  python -m bench.own_voice

Announcements are played into simulated rooms, 0 to 1 s late, through the live ear's canceller, recognizer and guard.
The peers in the same run are no protection at all, and WebRTC's AEC3 (through livekit) told the true delay.
"""

import argparse
import itertools
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy import signal

from bench import acoustics, corpus, synthetic
from voice import espeak
from voice.audio.echo import EchoCanceller
from voice.audio.resampling import RATE, resample
from voice.audio.timeline import Playback
from voice.dialog import contexts
from voice.listening.own_voice import OwnVoiceGuard
from voice.listening.recognizers import Recognizer
from voice.sayable import Heard, Sayable

BLOCK = 512
TALKER_LEVEL, ROOM_LEVEL = 0.04, 0.001

# Each kind of announcement, with the state in which the laptop would take it for a command.
LINES = {
    "nn": {
        "move": ["Ned på spar konge", "Opp på hjarter fem?", "Ni. Ingrid.", "Likt på ruter åtte", "Pause."],
        "count": ["Fire! Ingrid drikk. Tel til sju.", "Ein.", "Tomt glas? Nils rakk det ikkje. Nils drikk."],
    },
    "nb": {
        "move": ["Opp på kløver to", "Ned på rad to, kolonne tre", "Konge. Ola.", "Si opp, ned eller likt.", "Angret."],
        "count": ["To! Ola drikker. Tell til tre.", "Tre.", "Målfoto! Tomt glass. Ja eller nei?"],
    },
    "sv": {
        "move": ["Ner på spader kung", "Upp på hjärter två?", "Nia. Sara.", "Lika på ruter sex", "Paus."],
        "count": ["Fyra! Sara dricker. Räkna till sju.", "Ett.", "Två! Nils hann inte. Nils dricker."],
    },
}
# Human speakers who say "one"; the guard's thresholds were set with the synthetic training voice instead.
COUNTERS = {"nn": "gcompris-nb", "nb": "gcompris-nb", "sv": "asterisk-sv"}
ONE = {"nn": "ein", "nb": "en", "sv": "ett"}


@dataclass(frozen=True)
class Loudspeaker:
    name: str
    level_db: float  # of the echo, over a talker at the table
    direct_db: float | None  # the direct sound over the reverberation; None is a plain wire
    drive: float = 0.0  # how hard it is overdriven
    drift: float = 0.0  # its clock against the microphone's

    def echo(self, played: np.ndarray, delay: float, seed: int) -> np.ndarray:
        sound = np.tanh(self.drive * played) / self.drive if self.drive else played
        if self.direct_db is not None:
            sound = signal.sosfilt(signal.butter(2, 250, "high", fs=RATE, output="sos"), sound)
            room = acoustics.room(seed % 3).copy()
            room *= 10 ** (-self.direct_db / 20) / np.linalg.norm(room)
            room[0] += 1
            sound = signal.fftconvolve(sound, room)[: len(sound)]
        sound = resample(sound, RATE, RATE * (1 + self.drift))
        sound = np.concatenate([np.zeros(int(delay * RATE)), sound, np.zeros(RATE)])[: len(played)]
        return sound * TALKER_LEVEL * 10 ** (self.level_db / 20) / acoustics.rms(sound[np.abs(sound) > 1e-3])


LOUDSPEAKERS = (
    Loudspeaker("a wire, as loud as the talker", 0, None),
    Loudspeaker("the laptop's, +10 dB, distorting", 10, 10, drive=1.5),
    Loudspeaker("a far one, +3 dB, drifting 60 ppm", 3, 0, drive=1.0, drift=60e-6),
)


@dataclass
class Scene:
    microphone: np.ndarray
    playback: Playback
    canceller: EchoCanceller
    delay: float
    turns: list[tuple[float, Sayable]]  # what may be said, from each time on
    numbers: list[float]  # when a talker says "one"


def scene(lang: str, speaker: Loudspeaker, voice: str, seed: int, talker: np.ndarray | None, tuning: bool) -> Scene:
    """The start of an evening, with nothing known of the room. With a talker, only counts are announced."""
    random = np.random.default_rng(seed)
    lines = [(kind, text) for kind, texts in LINES[lang].items() for text in texts]
    lines = [("count", LINES[lang]["count"][0])] * 4 if talker is not None else lines
    sayables = {"move": contexts.move_context(lang).sayable, "count": contexts.count_context(lang, 1).sayable}
    playback, turns, numbers = Playback(kept_seconds=60), [], []
    delay, at = seed % 5 / 4, 1.5
    played, talk = np.zeros((2, 60 * RATE), np.float32)
    for index in random.permutation(len(lines)):
        kind, text = lines[index]
        samples = _announcement(text, lang, voice, tuning)
        turns.append((at, sayables[kind]))
        played[round(at * RATE) :][: len(samples)] = samples
        playback.began(at, samples)
        if talker is not None:
            numbers.append(at + delay + random.uniform(0.1, len(samples) / RATE - 0.4))
            talk[round(numbers[-1] * RATE) :][: len(talker)] = acoustics.at_level(talker, TALKER_LEVEL)
        at += len(samples) / RATE + 2.2
    played, talk = played[: int(at * RATE)], talk[: int(at * RATE)]
    microphone = speaker.echo(played, delay, seed) + talk + random.normal(0, ROOM_LEVEL, len(played))
    return Scene(microphone.clip(-1, 1).astype(np.float32), playback, EchoCanceller(playback), delay, turns, numbers)


def _announcement(text: str, lang: str, voice: str, tuning: bool) -> np.ndarray:
    if voice == "eSpeak":
        samples = corpus.trimmed(resample(*espeak.speak(text, lang)))
    else:
        samples = synthetic.speak(text, lang, synthetic.TRAINING_VOICES[1] if tuning else synthetic.SCORING_VOICE)
    return acoustics.at_level(samples, 0.14).clip(-1, 1)


def unprotected(scene: Scene) -> Iterator[tuple[int, np.ndarray]]:
    for start in range(0, len(scene.microphone), BLOCK):
        yield start, scene.microphone[start : start + BLOCK]


def webrtc(scene: Scene) -> Iterator[tuple[int, np.ndarray]]:
    from livekit import rtc

    module, size = rtc.AudioProcessingModule(echo_cancellation=True), RATE // 100
    late = max(int((scene.delay - 0.04) * RATE), 0)  # AEC3 wants the echo a little after its reference
    for start in range(0, len(scene.microphone) - size, size):
        played, heard = (
            rtc.AudioFrame((samples * 32767).astype(np.int16).tobytes(), RATE, 1, size)
            for samples in (scene.playback.read(start - late, start - late + size), scene.microphone[start:][:size])
        )
        module.process_reverse_stream(played)
        module.set_stream_delay_ms(round(scene.delay * 1000 - late * 1000 / RATE))
        module.process_stream(heard)
        yield start, np.array(heard.data, np.float32) / 32768


def ours(scene: Scene) -> Iterator[tuple[int, np.ndarray]]:
    return itertools.starmap(scene.canceller.process, unprotected(scene))


def commands(scene: Scene, method, listener) -> Iterator[Heard]:
    guard = OwnVoiceGuard(scene.playback)
    listener.reset()
    for start, samples in method(scene):
        sayable = next((sayable for at, sayable in reversed(scene.turns) if at <= start / RATE), scene.turns[0][1])
        guard.passed(start, samples)
        for one in listener.feed(samples, sayable):
            delay = scene.canceller.delay_at(round(one.start * RATE))
            if one.intent and not (method is ours and guard.is_own(one, delay)):
                yield one


def first_number(lang: str, take: int, tuning: bool) -> np.ndarray:
    if tuning:
        return synthetic.speak(ONE[lang], lang, synthetic.TRAINING_VOICES[0], take % 3)
    clips = [clip for clip in corpus.clips("score", COUNTERS[lang]) if clip.kind == "number" and clip.value == "1"]
    return corpus.trimmed(clips[take % len(clips)].samples())


def measure(speaker: Loudspeaker, method, listener, rounds: int, tuning: bool) -> tuple[int, int, int, int]:
    obeyed = lines = heard = said = 0
    cases = itertools.product(range(rounds), ("eSpeak", "Piper"), LINES)
    for seed, (_, voice, lang) in enumerate(cases, 100 if tuning else 0):
        alone = scene(lang, speaker, voice, seed, None, tuning)
        obeyed, lines = obeyed + len(list(commands(alone, method, listener))), lines + len(alone.turns)
        over = scene(lang, speaker, voice, seed, first_number(lang, seed, tuning), tuning)
        found = list(commands(over, method, listener))
        heard += sum(any(one.number == 1 and abs(one.start - at) < 0.5 for one in found) for at in over.numbers)
        obeyed += sum(all(one.end < at or one.start > at + 0.7 for at in over.numbers) for one in found)
        said, lines = said + len(over.numbers), lines + len(over.turns)
    return obeyed, lines, heard, said


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1, help="each is 72 announcements for each loudspeaker")
    parser.add_argument("--tuning", action="store_true", help="other rooms and voices, for setting thresholds")
    parser.add_argument("--no-peers", action="store_true")
    options = parser.parse_args()
    listener = Recognizer.choose().open()
    methods = {"Hagefyr": ours} | ({} if options.no_peers else {"WebRTC AEC3": webrtc, "None": unprotected})
    print("| Loudspeaker | Protection | Commands caused by its own voice | First numbers heard over it |")
    print("|---|---|---|---|")
    for (name, method), speaker in itertools.product(methods.items(), LOUDSPEAKERS):
        obeyed, lines, heard, said = measure(speaker, method, listener, options.rounds, options.tuning)
        print(f"| {speaker.name} | {name} | {obeyed} in {lines} lines | {heard} of {said} |", flush=True)


if __name__ == "__main__":
    main()
