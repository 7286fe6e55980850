import hashlib
import io
import os
import random
import time
import zipfile
from types import SimpleNamespace

import pytest
import urllib3

from voice.downloads import catalogue, models, progress
from voice.downloads.catalogue import File, Model
from voice.hearing.recognizers import Recognizer, installed_recognizers
from voice.system.errors import UserError

NAME = "NbAiLab/nb-whisper-base"
WEIGHTS = random.Random(0).randbytes(1_000_000)
CHECKPOINT = {"config.json": b'{"model_type": "whisper"}', "tokenizer.json": b"{}", "model.safetensors": WEIGHTS}


@pytest.fixture
def hub(hub):
    hub.files.update(CHECKPOINT)
    return hub


def refusal(name=NAME):
    with pytest.raises(UserError) as error:
        models.folder_of(name, progress.quietly)
    assert "\n" not in str(error.value)
    return str(error.value)


def test_a_checkpoint_is_fetched_once_with_a_progress_bar(hub):
    bars = []
    folder = models.folder_of(NAME, progress.as_text(bars.append))
    assert {name: (folder / name).read_bytes() for name in CHECKPOINT} == CHECKPOINT
    assert len(bars) > 3 and bars[-1].endswith("[####################] 100%")
    hub.requests.clear()
    assert models.folder_of(NAME) == folder
    models.fetch(catalogue.find(NAME))
    assert hub.requests == []
    assert installed_recognizers() == [Recognizer("whisper", NAME)]


@pytest.mark.parametrize("takes_ranges", [True, False])
def test_a_half_finished_download_is_never_used_and_goes_on_later(hub, takes_ranges):
    hub.break_after = 600_000
    assert "broke" in refusal()
    assert not catalogue.find(NAME).folder.exists()
    hub.break_after, hub.takes_ranges = None, takes_ranges
    hub.requests.clear()
    assert (models.folder_of(NAME) / "model.safetensors").read_bytes() == WEIGHTS
    (resumed,) = {ranged for method, _, ranged in hub.requests if method == "GET"}
    assert int(resumed.removeprefix("bytes=").rstrip("-")) > 500_000


def test_wrong_bytes_are_thrown_away(hub):
    hub.corrupts = True
    assert "checksum" in refusal()
    hub.corrupts = False
    assert (models.folder_of(NAME) / "model.safetensors").read_bytes() == WEIGHTS


def test_the_default_model_is_pinned_to_a_revision_and_to_its_digests(hub):
    message = refusal("base")
    assert "checksum" in message and "models fetch" in message and "keys" in message
    assert hub.requests[0][1] == f"/openai/whisper-base/resolve/{catalogue.find('base').revision}/config.json"


def test_every_model_in_the_catalogue_is_pinned_and_has_a_licence():
    for model in catalogue.pinned().values():
        assert len(model.revision) == 40 or all(file.digest for file in model.files)
        assert model.licence != Model.licence


def test_no_network_is_one_line(hub):
    hub.__exit__()
    assert "127.0.0.1 can't be reached" in refusal()


def test_offline_mode_asks_nobody(hub, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    assert "HF_HUB_OFFLINE" in refusal()
    assert hub.requests == []


def test_an_unknown_or_sharded_checkpoint_is_explained(hub):
    del hub.files["model.safetensors"]
    assert "shards" in refusal()
    hub.files.clear()
    assert "404" in refusal()


def test_a_cache_that_cannot_be_written_is_one_line(hub, cache):
    cache.write_text("a file in the folder's place")
    assert "Could not store" in refusal()


def test_fetching_mends_a_damaged_model(hub):
    model = catalogue.find(NAME)
    weights = models.folder_of(NAME) / "model.safetensors"
    weights.write_bytes(WEIGHTS[::-1])
    assert models.damaged_file(model) == "model.safetensors"
    models.fetch(model)
    assert weights.read_bytes() == WEIGHTS
    os.truncate(weights, 10)
    assert not models.is_installed(model)


def test_models_are_carried_over_in_a_folder(hub, tmp_path, monkeypatch):
    models.folder_of(NAME)
    stick = tmp_path / "memory stick"
    models.copy_out(stick)
    monkeypatch.setenv("HAGEFYR_CACHE", str(tmp_path / "other laptop"))
    hub.requests.clear()
    assert [model.name for model in models.copy_in(stick)] == [NAME]
    next(stick.rglob("*.safetensors")).write_bytes(WEIGHTS[::-1])
    with pytest.raises(UserError, match="damaged"):
        models.copy_in(stick)
    assert (models.folder_of(NAME) / "model.safetensors").read_bytes() == WEIGHTS
    assert hub.requests == []


def test_a_folder_with_whisper_base_needs_nothing_else_but_any_other_checkpoint_needs_base(installed, request):
    carried = installed("base")
    request.getfixturevalue("cache")
    assert Recognizer.choose(None, str(carried)).needs() == [str(carried)]
    assert Recognizer.choose(None, "tiny").needs() == ["openai/whisper-tiny", catalogue.BASE]


def test_natural_voices_that_cannot_be_had_are_no_fault(hub):
    hub.files |= {"sv_SE-nst-medium.onnx": b"voice", "sv_SE-nst-medium.onnx.json": b"{}"}
    assert models.natural_voices_due()
    assert [voice.name for voice in models.fetch_natural_voices()] == ["no_NO-talesyntese-medium"]
    assert not models.natural_voices_due()
    assert models.voice_file("sv_SE-nst-medium").read_bytes() == b"voice"


VOICES = {f"{voice.name}.onnx{ending}": b"voice" for voice in catalogue.natural_voices() for ending in ("", ".json")}


@pytest.fixture
def waits(monkeypatch):
    waited = []
    monkeypatch.setattr(urllib3.util.retry, "time", SimpleNamespace(sleep=waited.append, time=time.time))
    return waited


def test_a_busy_hub_is_asked_again_when_it_says(hub, waits):
    hub.files |= VOICES
    hub.refusals = [(429, {"Retry-After": 42}), None, (503, {"Retry-After": 99999})]
    assert models.fetch_natural_voices() == [] and not models.natural_voices_due()
    assert (waits[0], waits[-1]) == (42, 300)


def test_the_hubs_own_header_tells_how_long_its_rate_limit_lasts(hub, waits):
    hub.files |= VOICES
    hub.refusals = [(status, {"RateLimit": '"resolvers";r=0;t=20'}) for status in (429, 503)]
    assert models.fetch_natural_voices() == []
    assert waits == [21, 2], "only a 429 is about the limit"


def test_a_later_start_tries_again_for_voices_that_a_busy_hub_kept_back(hub, waits, cache):
    hub.files |= VOICES
    hub.refusals = [(429, {})] * 10
    assert len(models.fetch_natural_voices()) == 2
    (cache / "models" / "voices-tried").touch()  # as the first release left it
    assert models.natural_voices_due() and models.fetch_natural_voices() == []


def test_a_voice_that_its_pinned_revision_lacks_comes_from_the_latest(hub):
    hub.files |= VOICES
    hub.lost_revision = catalogue.natural_voices()[0].revision
    assert models.fetch_natural_voices() == []
    assert all(map(models.is_installed, catalogue.natural_voices()))


def test_a_vosk_archive_is_unpacked(hub):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("tiny-0.1/am/final.mdl", "model")
    data = hub.files["tiny-0.1.zip"] = packed.getvalue()
    model = Model("tiny-0.1", "vosk", (File("tiny-0.1.zip", len(data), hashlib.md5(data).hexdigest()),), site=hub.url)
    models.fetch(model)
    assert Recognizer.choose(None, str(model.folder)).kind == "vosk"
    assert models.is_installed(model) and not list(catalogue.store().rglob("*.zip"))


@pytest.mark.parametrize(
    ("kind", "model", "named"),
    [
        ("siri", None, "'siri'"),
        (None, "no such thing", "'no such thing'"),
        (None, "./missing/folder", "'./missing/folder'"),
        (None, "x" * 5000, "xxx"),
        ("vosk", "small", "'small'"),
        (None, "en_US-john-medium", "'en_US-john-medium'"),
        ("vosk", ".", "final.mdl"),
        ("whisper", ".", "config.json"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_wrong_recognizer_or_model_is_named(kind, model, named, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(UserError, match=named):
        Recognizer.choose(kind, model)


def test_models_go_by_their_short_names():
    assert Recognizer.choose() == Recognizer("whisper", catalogue.BASE)
    assert Recognizer.choose("Whisper", "Small").needs() == ["openai/whisper-small", catalogue.BASE]
    assert Recognizer.choose("vosk").needs() == [catalogue.SWEDISH_VOSK]
