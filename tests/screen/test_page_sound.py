"""The real command, with the page's microphone and speaker in place of the sound card."""

import csv
import json

import numpy as np
import soundfile
from playwright.sync_api import expect

from tests.screen.wire import wait_until
from voice.audio.page import PageAudio
from voice.audio.timeline import Playback
from voice.downloads import catalogue, models

RATE = 16_000
TABLE = ("--players", "Ola,Ingrid,Nils", "--lang", "nb", "--port", 0)
STARTING_MS = 120_000  # the model may have to be prepared first


def counting_to(last, speech):
    with (speech / "manifest.tsv").open(encoding="utf-8") as manifest:
        rows = [row for row in csv.DictReader(manifest, delimiter="\t") if row["path"].startswith("gcompris-nb/")]
    files = {row["value"]: speech / row["path"] for row in rows if row["kind"] == "number"}
    pause = np.zeros(RATE // 2)
    return np.concatenate([part for n in range(1, last + 1) for part in (pause, soundfile.read(files[str(n)])[0])])


def test_a_recording_as_the_browser_s_microphone_counts_a_round(
    need, speech, microphone_file, hagefyr, window, tmp_path
):
    need(models.is_installed(catalogue.find("openai/whisper-base")), "needs 'hagefyr models fetch'")
    soundfile.write(microphone_file, counting_to(5, speech), RATE, "PCM_16")
    events = tmp_path / "events.jsonl"
    _, url = hagefyr("count", *TABLE, "--mute", "--events", events, "--drinker", "Ola", "--to", 5, HAGEFYR_SOUND="page")
    page = window(url)
    page.locator(".brand").click()  # browsers open no sound before a click
    expect(page.locator("#stage h1")).to_have_text("Hvem skal drikke?", timeout=STARTING_MS)
    expect(page.locator("#heard")).to_contain_text("fem")
    expect(page.locator("#listening")).to_have_text("Lytter")
    heard = [event for event in map(json.loads, events.read_text("utf-8").splitlines()) if event["type"] == "heard"]
    assert len(heard) >= 2 and {event["intent"] for event in heard} == {"count"}


def test_the_newest_window_records_and_an_older_one_takes_over(microphone_file, evening, window):
    soundfile.write(microphone_file, 0.3 * np.sin(2 * np.pi * 440 * np.arange(RATE) / RATE), RATE, "PCM_16")
    blocks = []
    sound = PageAudio(lambda: 0.0, Playback(), lambda frames, rate: blocks.append((frames[:, 0], rate)))
    sound.want_microphone(True)
    url = evening(sound=sound).url

    def hears_the_tone():
        samples, rate = blocks[-1] if blocks else (np.zeros(1), 0)
        return abs(np.abs(np.fft.rfft(samples)).argmax() * rate / len(samples) - 440) < 20

    older, newer = window(url), window(url)
    for page in (older, newer):
        page.locator(".setup h1").click()
    wait_until(hears_the_tone)
    newer.close()
    wait_until(lambda: len(sound._windows) == 1)
    blocks.clear()
    wait_until(hears_the_tone)


def test_the_page_speaks_where_no_speaker_opens(hagefyr, window):
    _, url = hagefyr("play", "hageleik", *TABLE, "--typed", HAGEFYR_SOUND="page")
    page = window(url)
    page.locator(".pile").first.wait_for()
    page.evaluate("""() => {
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function () {
            document.body.dataset.loud = this.buffer.getChannelData(0).some((sample) => sample > 0.05);
            start.call(this);
        };
    }""")
    page.evaluate("heldFromMs = 0")  # or the line is given up on when the speaker is slow to open
    page.locator("[data-key=repeat]").click()
    expect(page.locator("body")).to_have_attribute("data-loud", "true")
