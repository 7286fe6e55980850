"""Which microphones and speakers there are. It also runs as a program that prints them, so it stays light."""

import importlib
import json
import re
import subprocess
import sys
from contextlib import suppress
from dataclasses import asdict, dataclass
from types import ModuleType
from typing import Any, Literal

from voice.audio.silencing import silence_alsa

Kind = Literal["input", "output"]
Device = dict[str, Any]  # as sounddevice describes it
Wanted = str | Device | None  # a number or part of a name, a device found earlier, or None for the default

ROLES: dict[Kind, str] = {"input": "microphone", "output": "speaker"}
_SURVEY_SECONDS = 4
# What the system changes as cards come and go: ALSA's "(hw:1,0)", and Windows' "Microphone (2- USB Audio)".
_CARD_NUMBER = re.compile(r"(?<=\(hw:)\d+|(?<=\()\d+- ")
_CUT_AT = 31  # Windows' default host API (MME) cuts a device's name at this many letters


class NoDevice(Exception):
    """The message says why, and what to do."""


class Busy(NoDevice):
    """The device is connected, but does not open."""


def same_device(one: str, other: str) -> bool:
    """Compare whole names, allowing for what the system renumbers or cuts off."""
    (short, given), (long, _) = sorted((_CARD_NUMBER.sub("", name).strip().casefold(), name) for name in (one, other))
    return long.startswith(short) if len(given) == _CUT_AT else long == short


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
    default_host_api: int  # Windows lists each device once for each host API

    def find(self, wanted: Wanted) -> Device:
        if wanted is None:
            return self.default
        name, system = (
            (wanted, self.default_host_api) if isinstance(wanted, str) else (wanted["name"], wanted["hostapi"])
        )
        part = name.strip().casefold()
        matching = (
            [device for device in self.devices if part == str(device["index"])]
            or [device for device in self.devices if same_device(name, device["name"])]
            or [device for device in self.devices if part in device["name"].casefold()]
        )
        if not matching:
            there = ", ".join(dict.fromkeys(f"'{device['name']}'" for device in self.devices)) or "none"
            raise NoDevice(f"none is called '{name}' (connected: {there})")
        return min(matching, key=lambda one: (one["name"].strip().casefold() != part, one["hostapi"] != system))

    @property
    def names(self) -> list[str]:
        """The names to offer the user, with each device once."""
        return list(dict.fromkeys(one["name"] for one in self.devices if one["hostapi"] == self.default_host_api))


def connected(kind: Kind) -> Connected:
    """The devices that PortAudio found when it started."""
    library = portaudio()
    try:
        found = [device for device in library.query_devices() if device[f"max_{kind}_channels"] > 0]
        return Connected(found, library.query_devices(kind=kind), library.default.hostapi)
    except library.PortAudioError as error:
        raise NoDevice("none is connected") from error
    except ValueError as error:  # a name in an unknown encoding, or a default device with no channels
        raise NoDevice(f"the devices can't be listed ({error})") from error


def survey() -> dict[Kind, Connected]:
    """The devices there are now. PortAudio rescans only with every stream closed, so another process is asked."""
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
