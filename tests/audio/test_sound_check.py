import numpy as np
import pytest

from tests.fakes import RATE, Clock, tone
from voice.audio import files
from voice.audio.input_watch import InputWatch
from voice.audio.notices import Notices
from voice.audio.resampling import resample
from voice.audio.sound_check import judge
from voice.audio.switchboard import InUse
from voice.audio.timeline import Playback
from voice.diagnostics import checkup
from voice.screen import texts
from voice.speaking import espeak

LINE = resample(*espeak.speak(texts.load("nn")["sound"]["spoken"], "nn"))
COUNT = resample(*espeak.speak("ein, to, tre, fire, fem, seks, sju", "nn", "f3", pitch=70))[: 3 * RATE]
USB, JBL = InUse("USB", ""), InUse("JBL", "")


def room(delay=0.1, echo=0.3, table=0.3, noise=3e-4, seconds=10):
    sound = np.random.default_rng(0).normal(0, noise, seconds * RATE).astype(np.float32)
    sound[round((0.7 + delay) * RATE) :][: len(LINE)] += echo * LINE
    sound[7 * RATE :][: len(COUNT)] += table * COUNT
    return sound


def narrowed(sound):
    return resample(resample(sound, RATE, 8000), 8000, RATE)


def spoken():
    playback = Playback()
    playback.began(0.7, LINE)
    return playback


def findings(sound, microphone=USB, speaker=JBL):
    found = judge(microphone, speaker, spoken(), 0, sound.clip(-1, 1))
    for one in found:
        words = texts.load("nn")["sound"]
        assert one.key in words["found"] and (one.key in words["cure"]) == (one.verdict != "ok")
        assert one.key.endswith("_off") or checkup.SOUND_FINDINGS[one.key][0].format(**one.values)
    return {one.key: one.values for one in found}


@pytest.mark.parametrize(
    ("sound", "keys"),
    [
        (room(), "microphone_ok table_heard speaker_ok echo_ok"),
        (room(table=0), "microphone_ok table_unheard speaker_ok echo_ok"),
        (room(echo=0), "microphone_ok table_heard speaker_unheard"),
        (room(noise=0.05, table=0.05, echo=0.4), "microphone_ok table_drowned speaker_ok echo_ok"),
        (narrowed(room()), "microphone_narrow table_heard speaker_ok echo_ok"),
        (room(table=10), "microphone_clips table_heard speaker_ok echo_ok"),
        (room() / 300, "microphone_faint speaker_ok"),
        (room(echo=0, table=0), "microphone_muted speaker_untested"),
        (room() * 0, "microphone_muted speaker_untested"),
        (room()[:0], "microphone_missing speaker_untested"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_fault_is_told_from_the_others(sound, keys):
    assert list(findings(sound)) == keys.split()


@pytest.mark.parametrize(("delay", "key"), [(0.4, "speaker_ok"), (2.0, "speaker_late"), (3.0, "speaker_late")])
def test_the_speakers_delay_is_given_and_its_late_voice_is_not_the_table(delay, key):
    found = findings(room(delay, table=0))
    assert found[key]["seconds"] == delay and "table_unheard" in found


@pytest.mark.parametrize("flaw", [0.2, tone(10, hertz=50, level=0.01)], ids=["offset", "hum"])
@pytest.mark.parametrize(
    ("sound", "keys"),
    [
        (room(), "microphone_ok table_heard speaker_ok echo_ok"),
        (room() / 300, "microphone_faint"),
        (room(echo=0, table=0), "microphone_muted"),
    ],
    ids=["good", "faint", "muted"],
)
def test_an_offset_or_the_mains_hum_is_no_level(sound, keys, flaw):
    assert " ".join(findings(sound + np.float32(flaw))).startswith(keys)


def test_a_stand_in_for_a_busy_device_is_not_blamed():
    found = findings(room() * 0, InUse("Built-in", "", "'USB' is in use"), InUse("Speakers", "", "'JBL' is in use"))
    assert found == {
        "microphone_busy": {"name": "Built-in", "cause": "'USB' is in use"},
        "speaker_busy": {"name": "Speakers", "cause": "'JBL' is in use"},
    }


def test_devices_that_are_off_or_missing():
    assert list(findings(room()[:0], None, None)) == ["microphone_off", "speaker_off"]
    assert findings(room(echo=0), speaker=InUse(None, "none"))["speaker_missing"] == {"cause": "none"}


def watched(sound, playback=None, rate=48_000):
    """The notices that stand at the end."""
    notices = Notices(Clock())
    watch = InputWatch(playback or Playback(), notices)
    for start in range(0, len(sound), 512):
        watch.hear(start, sound[start : start + 512], rate)
    return [key for key in ("microphone_silent", "microphone_narrow") if notices.is_shown(key)]


def test_in_play_a_microphone_that_not_even_our_voice_moves_is_muted():
    hiss = room(echo=0, table=0, seconds=31) + tone(31, hertz=50, level=0.002)
    assert watched(hiss[: 20 * RATE], spoken()) == watched(hiss) == ["microphone_silent"]
    assert watched(hiss[: 20 * RATE]) == [], "a quiet room"
    assert watched(room(table=0, seconds=25), spoken()) == []
    assert watched(np.concatenate([hiss, COUNT])) == []


def test_in_play_a_narrow_microphone_is_named():
    assert watched(narrowed(room())) == watched(room()[:RATE], rate=8000) == ["microphone_narrow"]
    assert watched(np.concatenate([narrowed(room()), room()])) == []


@pytest.mark.parametrize(("folder", "notices"), [("asterisk-sv", ["microphone_narrow"]), ("commonvoice-sv", [])])
def test_people_on_a_telephone_are_told_from_people_in_the_room(speech, folder, notices):
    clips = [files.read(file) for file in sorted((speech / folder).glob("*.flac"))[:60]]
    assert [watched(np.concatenate(clips[first : first + 10])) for first in range(0, 60, 10)] == [notices] * 6
