"""The sound check in the real command, with the page's microphone in place of the sound card."""

import tomllib

import numpy as np
import soundfile
from playwright.sync_api import expect

from tests.screen.wire import wait_until
from voice.audio.resampling import RATE, resample
from voice.speaking import espeak


def test_a_telephone_microphone_is_named_with_its_cure_and_a_choice_is_kept(
    microphone_file, hagefyr, window, home, tmp_path
):
    count = resample(*espeak.speak("ein, to, tre, fire, fem, seks, sju", "nn"), 8000)
    soundfile.write(microphone_file, np.pad(resample(count, 8000, RATE), RATE // 2) / 3, RATE, "PCM_16")
    home.mkdir()
    (home / "settings.toml").write_text('speaker = "JBL"')
    no_model = {"HAGEFYR_CACHE": str(tmp_path / "cache"), "HF_HUB_OFFLINE": "1"}
    _, url = hagefyr("--lang", "nn", "--port", 0, HAGEFYR_SOUND="page", **no_model)
    page = window(url)
    page.locator("[data-key=sound-check]").click()
    speaker = page.locator("#sound-check [data-key=speaker]")
    expect(speaker).to_have_value("JBL")
    speaker.select_option(index=0)
    wait_until(lambda: "speaker" not in tomllib.loads((home / "settings.toml").read_text(encoding="utf-8")))
    page.locator("[data-key=run]").click()
    expect(page.locator("[data-finding=microphone_narrow]")).to_contain_text("Vel den innebygde", timeout=60_000)
    expect(page.locator("[data-finding=table_heard]")).to_be_visible()


def test_it_is_in_the_menu_of_a_game_and_says_so_when_there_is_no_sound(evening, window):
    here = evening()
    here.start("hageleik")
    page = window(here.url)
    page.locator(".pile").first.wait_for()
    page.keyboard.press("Escape")
    page.locator("[data-key=sound-check]").click()
    expect(page.locator("#sound-check .outcome")).to_contain_text("kan ikkje køyrast")
