"""Stand-ins for the model hub, the sound card, the clock and the recognizer."""

import hashlib
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import numpy as np

from voice.audio.connected import Connected
from voice.ports.sayable import Heard, Option, Sayable, Word

RATE = 16_000
HAGEFYR = [sys.executable, "-c", "from voice.cli import main; main()"]
SAYABLE = Sayable("nn", (Option("yes", Word("ja", "nn")),))


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.005)
    return result


def tone(seconds, rate=RATE, hertz=440, level=0.3):
    return (level * np.sin(2 * np.pi * hertz * np.arange(round(seconds * rate)) / rate)).astype(np.float32)


def pitch_of(samples, rate=RATE):
    return np.abs(np.fft.rfft(samples)).argmax() * rate / len(samples)


class Clock:
    now = 100.0

    def __call__(self):
        return self.now


class Hub(ThreadingHTTPServer):
    """Answers as the Hugging Face hub does: large files by a redirect that carries their digest."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _HubHandler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files = {}  # by file name, in any repository
        self.requests = []
        self.break_after = None  # bytes of the file, beyond which the connection breaks
        self.corrupts = False
        self.refusals = []  # for the next requests: a status and its headers, or None to hang up
        self.lost_revision = None
        self.takes_ranges = True

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _HubHandler(BaseHTTPRequestHandler):
    def do_GET(self):
        hub, name = self.server, self.path.rpartition("/")[2]
        hub.requests.append((self.command, self.path, self.headers.get("Range")))
        if hub.refusals:
            return (refusal := hub.refusals.pop(0)) and self._answer(refusal[0], {"Content-Length": 0} | refusal[1])
        if (data := hub.files.get(name)) is None or f"/{hub.lost_revision}/" in self.path:
            return self._answer(404, {"Content-Length": 0})
        if not name.endswith(".json") and "/resolve/" in self.path:
            linked = {"X-Linked-Etag": f'"{hashlib.sha256(data).hexdigest()}"', "X-Linked-Size": len(data)}
            return self._answer(302, {"Location": f"/storage/{name}", "Content-Length": 0} | linked)
        ranged = self.headers.get("Range") if hub.takes_ranges else None
        first = int(ranged.removeprefix("bytes=").rstrip("-")) if ranged else 0
        blob = hashlib.sha1(b"blob %d\0" % len(data) + data).hexdigest()
        self._answer(206 if ranged else 200, {"Content-Length": len(data) - first, "ETag": f'"{blob}"'})
        if self.command == "GET":
            self.wfile.write((data[::-1] if hub.corrupts else data)[first : hub.break_after])
        return None

    do_HEAD = do_GET

    def _answer(self, status, headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, str(value))
        self.end_headers()

    def log_message(self, *_):
        pass


class SoundCard:
    """The part of sounddevice that we use. As in PortAudio, the list of devices is frozen at the start."""

    class PortAudioError(Exception):
        pass

    default = SimpleNamespace(hostapi=0)
    _initialized = 1

    def __init__(self):
        self.plugged_in = [self.device("Built-in Microphone", inputs=2), self.device("Speakers", outputs=2)]
        self.streams = []
        self.busy = set()  # the names that another program has
        self.threads = set()  # that have started PortAudio, listed its devices or opened one
        self._initialize()

    @staticmethod
    def device(name, inputs=0, outputs=0, rate=48_000, claims=None, hostapi=0, picky=True):
        """It opens only at its own rate, and with all its channels if it is `picky`."""
        channels = {"max_input_channels": inputs, "max_output_channels": outputs, "picky": picky}
        return {"name": name, "rate": rate, "default_samplerate": claims or rate, "hostapi": hostapi} | channels

    def _initialize(self):
        self.threads.add(threading.current_thread())
        self._listed = [device | {"index": index} for index, device in enumerate(self.plugged_in)]

    def survey(self):
        listed = [device | {"index": index} for index, device in enumerate(self.plugged_in)]
        by_kind = {kind: [one for one in listed if one[f"max_{kind}_channels"]] for kind in ("input", "output")}
        return {kind: Connected(found, found[0], 0) for kind, found in by_kind.items() if found}

    def _terminate(self):
        assert not self.stream("input") and not self.stream("output")

    def query_devices(self, kind=None):
        self.threads.add(threading.current_thread())
        if kind is None:
            return self._listed
        for device in self._listed:
            if device[f"max_{kind}_channels"]:
                return device
        raise self.PortAudioError("Error querying device -1")

    def InputStream(self, **settings):
        return self._open("input", **settings)

    def OutputStream(self, **settings):
        return self._open("output", **settings)

    def stream(self, kind):
        return next((stream for stream in self.streams if stream.kind == kind and stream.is_open), None)

    def _open(self, kind, samplerate, device, channels, callback, **_):
        listed = self._listed[device]
        self.threads.add(threading.current_thread())
        if listed["name"] in self.busy:
            raise self.PortAudioError("Device unavailable")
        if samplerate != listed["rate"] or (listed["picky"] and channels != listed[f"max_{kind}_channels"]):
            raise self.PortAudioError("Invalid sample rate")
        stream = SimpleNamespace(kind=kind, name=listed["name"], rate=samplerate, channels=channels, is_open=False)
        stream.start = lambda: setattr(stream, "is_open", True)
        stream.close = lambda ignore_errors: setattr(stream, "is_open", False)
        stream.exchange = lambda frames: callback(frames, len(frames), None, None)
        self.streams.append(stream)
        return stream


class Beeps:
    """A recognizer that takes each stretch of loud sound for "ja"."""

    def __init__(self):
        self.fed, self.learned, self.closed = [], [], False
        self.before_feeding = lambda: None
        self._position, self._began = 0, None

    @property
    def settled(self):
        return (self._position if self._began is None else self._began) / RATE

    def feed(self, samples, sayable):
        self.before_feeding()
        self.fed.append(samples)
        loud = np.abs(samples).max() > 0.1
        heard = [] if loud else self.finish(sayable)
        if loud and self._began is None:
            self._began = self._position
        self._position += len(samples)
        return heard

    def finish(self, sayable):
        began, self._began = self._began, None
        if began is None:
            return []
        return [Heard(began / RATE, self._position / RATE, "yes", "ja", version=sayable.version, evidence="frames")]

    def prepare(self, sayable):
        pass

    def learn(self, heard):
        self.learned.append(heard)

    def close(self):
        self.closed = True
