"""Which microphones and speakers there are. Run as a program, it prints them; so it imports nothing heavy."""

import importlib
import json
import subprocess
import sys
from contextlib import suppress
from dataclasses import asdict, dataclass
from types import ModuleType
from typing import Any, Literal

from voice.audio.silencing import silence_alsa

Kind = Literal["input", "output"]
Device = dict[str, Any]  # as sounddevice describes it

ROLES: dict[Kind, str] = {"input": "microphone", "output": "speaker"}
_SURVEY_SECONDS = 4


class NoDevice(Exception):
    """The message says why, and what to do."""


def portaudio() -> ModuleType:
    silence_alsa()
    try:
        return importlib.import_module("sounddevice")
    except Exception as error:  # OSError without the library, PortAudioError when it can't start
        fix = "install the package libportaudio2 (or portaudio)" if sys.platform == "linux" else "reinstall Hagefyr"
        raise NoDevice(f"PortAudio could not be loaded; {fix}") from error


@dataclass(frozen=True)
class Connected:
    devices: list[Device]
    default: Device
    usual_system: int  # Windows lists each device once for each of its sound systems

    def find(self, name: str | None) -> Device:
        """The default device, or one by its number or by a part of its name."""
        if name is None:
            return self.default
        wanted = name.strip().casefold()
        matching = [device for device in self.devices if wanted == str(device["index"])] or [
            device for device in self.devices if wanted in device["name"].casefold()
        ]
        if not matching:
            there = ", ".join(dict.fromkeys(f"'{device['name']}'" for device in self.devices)) or "none"
            raise NoDevice(f"none is called '{name}' (connected: {there})")
        return min(
            matching, key=lambda one: (one["name"].strip().casefold() != wanted, one["hostapi"] != self.usual_system)
        )

    @property
    def names(self) -> list[str]:
        """To choose from."""
        return list(dict.fromkeys(one["name"] for one in self.devices if one["hostapi"] == self.usual_system))


def connected(kind: Kind) -> Connected:
    """As PortAudio found them when it started."""
    library = portaudio()
    try:
        found = [device for device in library.query_devices() if device[f"max_{kind}_channels"] > 0]
        return Connected(found, library.query_devices(kind=kind), library.default.hostapi)
    except library.PortAudioError as error:
        raise NoDevice("none is connected") from error
    except ValueError as error:  # a name in an unknown encoding, or a default device with no channels
        raise NoDevice(f"the devices can't be listed ({error})") from error


def survey() -> dict[Kind, Connected]:
    """As they are now. PortAudio lists anew only with every stream closed, so another process is asked."""
    command = [sys.executable, "-P", "-m", __name__]
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_SURVEY_SECONDS)
        return {kind: Connected(**fields) for kind, fields in json.loads(done.stdout).items()}
    except (OSError, ValueError, subprocess.TimeoutExpired):
        return {}


if __name__ == "__main__":
    listed = {}
    for each in ROLES:
        with suppress(NoDevice):
            listed[each] = asdict(connected(each))
    print(json.dumps(listed))
