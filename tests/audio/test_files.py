import tracemalloc

import numpy as np
import pytest
import soundfile
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.fakes import RATE, SAYABLE, Beeps, pitch_of, tone
from voice.audio import files, resampling
from voice.audio.files import Recording
from voice.live.from_file import listen_to
from voice.ports.sayable import Heard
from voice.system.errors import UserError


@pytest.mark.parametrize(
    ("name", "rate", "channels", "subtype"),
    [
        ("a.wav", 8_000, 1, "ULAW"),
        ("a.wav", 96_000, 6, "PCM_24"),
        ("blåbær 🎉.WAV", 16_000, 1, "FLOAT"),
        ("a.flac", 44_100, 2, None),
        ("a.ogg", 22_050, 2, "VORBIS"),
        ("a.ogg", 48_000, 1, "OPUS"),
        ("a.mp3", 44_100, 2, None),
    ],
)
def test_any_format_rate_and_channel_count_is_read(tmp_path, name, rate, channels, subtype):
    soundfile.write(tmp_path / name, np.tile(tone(2, rate)[:, None], channels), rate, subtype)
    samples = files.read((tmp_path / name).rename(tmp_path / f"{name}.raw"))  # the name must not matter
    assert len(samples) == pytest.approx(2 * RATE, abs=200)
    assert pitch_of(samples) == pytest.approx(440, abs=2)
    assert np.abs(np.diff(samples[800:-800])).max() < 0.08, "a click between two reads"


def test_floats_on_the_scale_of_integers_are_not_clipped(tmp_path):
    soundfile.write(tmp_path / "a.wav", tone(1) * 32768, RATE, subtype="FLOAT")
    assert np.allclose(files.read(tmp_path / "a.wav"), tone(1))


def test_a_flac_that_does_not_state_its_length_is_read_to_its_end(tmp_path):
    soundfile.write(tmp_path / "a.flac", tone(1.2), RATE)
    data = (tmp_path / "a.flac").read_bytes()
    (tmp_path / "a.flac").write_bytes(data[:22] + bytes(4) + data[26:])  # as a recorder that wrote to a pipe leaves it
    assert np.allclose(files.read(tmp_path / "a.flac"), tone(1.2), atol=1e-4)


def test_an_mp3_has_no_clicks_between_reads(tmp_path):
    soundfile.write(tmp_path / "a.mp3", tone(3), RATE)
    assert np.allclose(files.read(tmp_path / "a.mp3"), soundfile.read(tmp_path / "a.mp3")[0], atol=1e-5)


def test_channels_in_opposite_phase_do_not_cancel(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.stack([tone(1), -tone(1)], axis=1), RATE)
    assert files.read(tmp_path / "a.wav").max() > 0.25


def _cut_flac(path):
    soundfile.write(path, np.random.default_rng(0).uniform(-1, 1, 3 * RATE), RATE, format="FLAC")
    path.write_bytes(path.read_bytes()[:50_000])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "No such file|cannot find"),
        (lambda path: path.mkdir(), "folder"),
        (lambda path: path.write_bytes(b""), "not a whole"),
        (lambda path: path.write_bytes(b"\xff\xfb\x90\x00 these are words" * 99), "not a whole"),
        (lambda path: soundfile.write(path, np.zeros(0), RATE), "no sound"),
        (lambda path: soundfile.write(path, np.full(99, np.nan), RATE, "FLOAT"), "NaN"),
        (lambda path: soundfile.write(path, np.zeros(99), 2), "1000"),
        (lambda path: path.write_bytes(b"\0\0\0\x1cftypM4A " + bytes(999)), "m4a.*ffmpeg -i"),
        (lambda path: path.write_bytes(b"\x1a\x45\xdf\xa3" + bytes(999)), "WebM.*ffmpeg -i"),
        (_cut_flac, "cut short"),
    ],
)
def test_an_unusable_recording_gets_one_line(tmp_path, capfd, make, cause):
    make(tmp_path / "bad.wav")
    with pytest.raises(UserError, match=f"'.*bad.wav'.*({cause})"):
        files.read(tmp_path / "bad.wav")
    assert capfd.readouterr() == ("", "")


@settings(max_examples=60)
@given(st.integers(0, 43), st.integers(0, 255), st.integers(0, 400))
def test_a_damaged_header_is_read_or_refused(tmp_path_factory, position, byte, length):
    data = bytearray(files.as_wav(tone(0.01), RATE))
    data[position] = byte
    path = tmp_path_factory.getbasetemp() / "fuzzed.wav"
    path.write_bytes(data[:length])
    try:
        assert np.isfinite(files.read(path)).all()
    except UserError as error:
        assert "fuzzed.wav" in str(error)


def test_a_long_recording_is_streamed(tmp_path):
    soundfile.write(tmp_path / "long.flac", np.zeros((600 * 8000, 2), np.int16), 8000)
    tracemalloc.start()
    length = sum(map(len, Recording(tmp_path / "long.flac").blocks(1600)))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert length == 600 * RATE and peak < 2_000_000


def test_a_recording_is_heard_on_its_own_clock_and_to_its_last_sample(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.concatenate([np.zeros(RATE), tone(0.5), np.zeros(RATE), tone(0.25)]), RATE)
    reports = list(listen_to(Recording(tmp_path / "a.wav"), Beeps(), lambda: SAYABLE))
    assert [(one.start, one.end) for one in reports if isinstance(one, Heard)] == [(1, 1.5), (2.5, 2.75)]
    assert reports[-1].at == reports[-1].settled == 2.75


@pytest.mark.parametrize(("source", "target"), [(48_000, RATE), (44_100, RATE), (8_000, RATE), (22_050, 48_000)])
def test_without_soxr_the_rate_is_changed_all_the_same(monkeypatch, source, target):
    monkeypatch.setattr(resampling, "soxr", None)
    too_high = tone(1, source, 12_000) if source > 24_000 else 0
    resampler = resampling.Resampler(source, target)
    blocks = [resampler(block) for block in np.array_split(tone(1, source) + too_high, 333)]
    samples = np.concatenate([*blocks, resampler(np.zeros(0), last=True)])
    assert len(samples) == target
    assert np.abs(samples - tone(1, target))[200:-200].max() < 0.003


@pytest.mark.parametrize(("rate", "most"), [(48_000, 0.040), (8_000, 0.120)])
def test_a_stream_is_held_back_no_longer_than_the_resampler_says(rate, most):
    resampler, block = resampling.Resampler(rate), np.zeros(round(rate * 0.032), np.float32)
    given = np.cumsum([len(resampler(block)) for _ in range(500)]) / RATE
    assert (np.arange(1, 501) * 0.032 - given).max() < most
