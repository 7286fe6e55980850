"""Does the laptop obey its own voice, and does it hear a first number over it?  python -m bench.own_voice

Announcements are played into simulated rooms, and heard through the live ear's canceller, recognizer and guard. The
peer in the same run is WebRTC's AEC3 (through livekit) in the canceller's place, told the true delay.
"""

import argparse
import functools
import itertools
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np
from scipy import signal

from models.material import acoustics, corpus, synthetic
from voice.audio.echo.own_voice import OwnVoice
from voice.audio.resampling import RATE, resample
from voice.audio.timeline import Playback
from voice.dialog import contexts
from voice.hearing.recognizers import Recognizer
from voice.ports.sayable import Heard, Sayable
from voice.speaking import espeak

BLOCK = 480
_TUNING_SEED = 100
TALKER_LEVEL, NEIGHBOUR_LEVEL, ROOM_LEVEL = 0.04, 0.01, 0.001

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


@functools.cache
def _room(seed: int) -> np.ndarray:
    """The impulse response of a living room (RT60 0.4 to 0.7 s), from 2 to 3 m away."""
    import pyroomacoustics

    random = np.random.default_rng(seed)
    size = random.uniform([5, 4.5, 2.4], [7, 5.5, 2.8])
    absorption, order = pyroomacoustics.inverse_sabine(random.uniform(0.4, 0.7), size)
    box = pyroomacoustics.ShoeBox(size, fs=RATE, materials=pyroomacoustics.Material(absorption), max_order=order)
    microphone, angle = np.array([1.3, 1.1, 0.8]), random.uniform(0.1, 1.4)
    box.add_microphone(microphone)
    box.add_source(microphone + np.array([np.cos(angle), np.sin(angle), 0.15]) * random.uniform(2, 3))
    box.compute_rir()
    response = box.rir[0][0]
    return response[np.argmax(np.abs(response) > 0.3 * np.abs(response).max()) :].astype(np.float32)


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
            room = _room(seed % 3 + seed // _TUNING_SEED * 3).copy()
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
    people: np.ndarray  # what it would have given, had the laptop been silent
    playback: Playback
    delay: float
    turns: list[tuple[float, Sayable]]  # what may be said, from each time on
    numbers: list[float]  # when a talker says "one"


def scene(lang: str, speaker: Loudspeaker, voice: str, seed: int, talker: np.ndarray | None, tuning: bool) -> Scene:
    """The start of an evening, with nothing known of the room.

    With a talker, counts are announced, 0 to 1 s late. With none, all lines are, 0 to 3 s late, and for odd seeds a
    neighbour talks throughout.
    """
    random = np.random.default_rng(seed)
    lines = [(kind, text) for kind, texts in LINES[lang].items() for text in texts]
    lines = [("count", LINES[lang]["count"][0])] * 4 if talker is not None else lines
    sayables = {"move": contexts.move_context(lang).sayable, "count": contexts.count_context(lang, 1).sayable}
    playback, turns, numbers = Playback(kept_seconds=60), [], []
    delay, at = seed % 5 / 4 if talker is not None else seed % 6 * 0.6, 1.5
    played, talk = np.zeros((2, 60 * RATE), np.float32)
    for index in random.permutation(len(lines)):
        kind, text = lines[index]
        samples = _announcement(text, lang, voice, tuning)
        turns.append((at + delay - 0.2, sayables[kind]))
        played[round(at * RATE) :][: len(samples)] = samples
        playback.began(at, samples)
        if talker is not None:
            numbers.append(at + delay + random.uniform(0.1, len(samples) / RATE - 0.4))
            talk[round(numbers[-1] * RATE) :][: len(talker)] = acoustics.at_level(talker, TALKER_LEVEL)
        at += len(samples) / RATE + 2.2
    played, talk = played[: int((at + delay) * RATE)], talk[: int((at + delay) * RATE)]
    if talker is None and seed % 2:
        talk = acoustics.at_level(
            acoustics.babble("tune" if tuning else "score", len(talk), random, 1), NEIGHBOUR_LEVEL
        )
    people = (talk + random.normal(0, ROOM_LEVEL, len(played))).astype(np.float32)
    microphone = (speaker.echo(played, delay, seed) + people).clip(-1, 1).astype(np.float32)
    return Scene(microphone, people, playback, delay, turns, numbers)


def _announcement(text: str, lang: str, voice: str, tuning: bool) -> np.ndarray:
    if voice == "eSpeak":
        samples = corpus.trimmed(resample(*espeak.speak(text, lang)))
    else:
        samples = synthetic.speak(text, lang, synthetic.TRAINING_VOICES[1] if tuning else synthetic.SCORING_VOICE)
    return acoustics.at_level(samples, 0.14).clip(-1, 1)


class Unprotected:
    def __init__(self, scene: Scene) -> None:
        pass

    def take_out(self, start: int, samples: np.ndarray) -> tuple[int, np.ndarray]:
        return start, samples

    def others(self, heard: list[Heard]) -> list[Heard]:
        return heard


class Aec3:
    """In our canceller's place."""

    def __init__(self, scene: Scene) -> None:
        from livekit import rtc

        self.delay = scene.delay * RATE
        self._playback = scene.playback
        self._module = rtc.AudioProcessingModule(echo_cancellation=True)
        self._frame = lambda samples: rtc.AudioFrame((samples * 32767).astype(np.int16).tobytes(), RATE, 1, RATE // 100)
        self._late = max(int((scene.delay - 0.04) * RATE), 0)  # it wants the echo a little after its reference

    def delay_at(self, position: int) -> float:
        return self.delay

    def leak_share(self, start: int, end: int) -> float:
        return 0.0  # it doesn't tell

    def process(self, start: int, samples: np.ndarray) -> tuple[int, np.ndarray]:
        played = self._playback.read(start - self._late, start - self._late + len(samples))
        cleaned = []
        for reference, heard in zip(*(map(self._frame, each.reshape(-1, RATE // 100)) for each in (played, samples))):  # noqa: B905
            self._module.process_reverse_stream(reference)
            self._module.set_stream_delay_ms(round((self.delay - self._late) * 1000 / RATE))
            self._module.process_stream(heard)
            cleaned.append(np.array(heard.data, np.float32) / 32768)
        return start, np.concatenate(cleaned)


def ours(scene: Scene) -> OwnVoice:
    return OwnVoice(scene.playback)


def webrtc(scene: Scene) -> OwnVoice:
    return OwnVoice(scene.playback, Aec3(scene))


def commands(scene: Scene, protection, listener) -> Iterator[Heard]:
    """Doubtful ones too, since they are asked about."""
    own_voice = protection(scene)
    listener.reset()
    for at in range(0, len(scene.microphone) - BLOCK, BLOCK):
        start, samples = own_voice.take_out(at, scene.microphone[at : at + BLOCK])
        sayable = next((sayable for at, sayable in reversed(scene.turns) if at <= start / RATE), scene.turns[0][1])
        yield from (one for one in own_voice.others(listener.feed(samples, sayable)) if one.intent)


def in_silence(scene: Scene, listener) -> list[Heard]:
    return list(commands(replace(scene, microphone=scene.people), Unprotected, listener))


def caused(scene: Scene, found: list[Heard], listener) -> list[Heard]:
    """Those that are neither the talker's, nor made of the neighbour's talk with the laptop silent too."""
    stray = [one for one in found if all(one.end < at or one.start > at + 0.7 for at in scene.numbers)]
    anyway = in_silence(scene, listener) if stray else []
    return [one for one in stray if all(one.end < other.start or one.start > other.end for other in anyway)]


def first_number(lang: str, take: int, tuning: bool) -> np.ndarray:
    if tuning:
        return synthetic.speak(ONE[lang], lang, synthetic.TRAINING_VOICES[0], take % 3)
    clips = [clip for clip in corpus.clips("score", COUNTERS[lang]) if clip.kind == "number" and clip.value == "1"]
    return corpus.trimmed(clips[take % len(clips)].samples())


def ones_heard(scene: Scene, found: Iterable[Heard]) -> int:
    starts = [one.start for one in found if one.number == 1 and not one.doubtful]
    return sum(any(abs(start - at) < 0.5 for start in starts) for at in scene.numbers)


def measure(speaker: Loudspeaker, protection, listener, rounds: int, tuning: bool) -> Counter:
    counts: Counter = Counter()
    cases = itertools.product(range(rounds), ("eSpeak", "Piper"), LINES)
    for seed, (_, voice, lang) in enumerate(cases, _TUNING_SEED if tuning else 0):
        for talker in (None, first_number(lang, seed, tuning)):
            played = scene(lang, speaker, voice, seed, talker, tuning)
            found = list(commands(played, protection, listener))
            stray = caused(played, found, listener)
            counts.update(
                lines=len(played.turns),
                obeyed=sum(not one.doubtful for one in stray),
                doubted=sum(one.doubtful for one in stray),
                said=len(played.numbers),
                heard=ones_heard(played, found),
                in_silence=ones_heard(played, in_silence(played, listener)) if played.numbers else 0,
            )
    return counts


def main() -> None:
    protections = {"ours": ours, "webrtc": webrtc, "none": Unprotected}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1, help="each is 72 announcements for each loudspeaker")
    parser.add_argument("--tuning", action="store_true", help="other rooms and voices, for setting thresholds")
    parser.add_argument("--only", choices=protections, action="append")
    parser.add_argument("--no-peers", dest="only", action="store_const", const=["ours"])
    options = parser.parse_args()
    listener = Recognizer.choose().open()
    print("| Loudspeaker | Canceller | Lines | Obeyed | Half heard | First numbers heard | With a silent laptop |")
    print("|---|---|---|---|---|---|---|")
    for name, speaker in itertools.product(options.only or protections, LOUDSPEAKERS):
        counts = measure(speaker, protections[name], listener, options.rounds, options.tuning)
        row = "{lines} | {obeyed} | {doubted} | {heard} of {said} | {in_silence}".format_map(counts)
        print(f"| {speaker.name} | {name} | {row} |", flush=True)


if __name__ == "__main__":
    main()
