"""A private PulseAudio whose microphone hears its speaker, as in a room."""

import itertools
import json
import os
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import numpy as np
import pytest
import soundfile

from tests.fakes import HAGEFYR, RATE, wait_until
from voice.downloads import catalogue, models


class Room:
    def __init__(self, folder):
        self.folder = Path(folder)  # short, since it holds a socket
        self.environment = {key: value for key, value in os.environ.items() if not key.startswith("PULSE_")}
        own = {"XDG_RUNTIME_DIR": folder, "XDG_CONFIG_HOME": folder, "HAGEFYR_SOUND": ""}
        self.environment |= own
        self.variables = own | {"PULSE_SERVER": f"unix:{folder}/pulse/native"}  # to lay over any other environment
        self.server = self.game = None

    def plug_in(self):
        modules = ["module-native-protocol-unix", "module-null-sink sink_name=room norewinds=1"]
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", *(f"--load={module}" for module in modules)]
        self.server = subprocess.Popen(command, env=self.environment, stderr=subprocess.DEVNULL)
        wait_until(lambda: self.run("pactl", "set-default-source", "room.monitor").returncode == 0)

    def unplug(self):
        self.server.terminate()
        self.server.wait()

    def run(self, *command):
        return subprocess.run(command, env=self.environment, capture_output=True, encoding="utf-8", timeout=120)

    def start(self, *arguments):
        command = [*HAGEFYR, *arguments, "--players", "Ola,Sara,Nils", "--lang", "sv", "--no-screen", "--events", "-"]
        with (self.folder / "events").open("wb") as events, (self.folder / "errors").open("wb") as errors:
            pipes = {"stdin": subprocess.PIPE, "stdout": events, "stderr": errors}
            # A shell's background job, such as a CI run, hands on a Ctrl-C that is ignored.
            heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
            self.game = subprocess.Popen(command, env=self.environment, process_group=0, preexec_fn=heed, **pipes)

    def events(self, kind):
        lines = (self.folder / "events").read_text(encoding="utf-8").split("\n")[:-1]
        return [event for event in map(json.loads, lines) if event["type"] == kind]

    def errors(self):
        return (self.folder / "errors").read_text(encoding="utf-8")

    def say(self, samples):
        soundfile.write(self.folder / "said.wav", np.pad(samples, RATE // 4), RATE)
        self.run("paplay", "--latency-msec=100", self.folder / "said.wav")

    def say_until_heard(self, *takes):
        """Nothing tells when the model is loaded, and a busy machine may skip sound; so repeat, as a player would."""
        before, again = len(self.events("heard")), itertools.cycle(takes)

        def is_heard():
            self.say(next(again))
            deadline = time.monotonic() + 4
            wait_until(lambda: len(self.events("heard")) > before or time.monotonic() > deadline)
            return len(self.events("heard")) > before

        wait_until(is_heard, seconds=120)

    def interrupt(self):
        """As Ctrl-C does. No library may have the last word, and no process may stay."""
        os.killpg(self.game.pid, signal.SIGINT)
        assert self.game.wait(60) == 130
        assert all(line.startswith("hagefyr: ") for line in self.errors().splitlines()), self.errors()
        with pytest.raises(ProcessLookupError):
            os.killpg(self.game.pid, 0)

    def close(self):
        for process in filter(None, (self.game, self.server)):
            process.kill()
            process.communicate()


@contextmanager
def open_room(need):
    need(all(map(shutil.which, ("pulseaudio", "pactl", "paplay"))), "needs PulseAudio")
    need(models.is_installed(catalogue.find("base")), "needs 'hagefyr models fetch'")
    with tempfile.TemporaryDirectory() as folder:
        opened = Room(folder)
        try:
            opened.plug_in()
            yield opened
        finally:
            opened.close()
            if opened.game:  # pytest shows this when a test fails
                print(opened.errors(), opened.events("heard"))
