"""Talking to our own servers as a page does. Every connection goes to loopback."""

import http.client
import json
import socket
import time

from websockets.sync.client import connect

PATIENCE = 30


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)
    return result


def get(port, path="/", **headers):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
    try:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        response.body = response.read()
        return response
    finally:
        connection.close()


class Reader:
    """`log` keeps all that has been received."""

    def __init__(self, line):
        self.socket, self.log = line, []

    def send(self, type, **fields):
        self.socket.send(json.dumps({"type": type, **fields}))

    def receive(self):
        data = self.socket.recv(PATIENCE)
        self.log.append(json.loads(data) if isinstance(data, str) else {"type": "bytes", "data": data})
        return self.log[-1]

    def until(self, type, where=lambda message: True):
        while (message := self.receive())["type"] != type or not where(message):
            pass
        return message


class Client(Reader):
    """A WebSocket. `host` and `origin` only set the headers."""

    def __init__(self, port, host=None, origin="same", **options):
        host = host or f"127.0.0.1:{port}"
        self._opened = connect(
            f"ws://{host}/socket",
            sock=socket.create_connection(("127.0.0.1", port)),
            origin=f"http://{host}" if origin == "same" else origin,
            close_timeout=0.2,
            **{"max_queue": None, **options},
        )
        super().__init__(self._opened.__enter__())

    def close(self):
        self._opened.__exit__(None, None, None)
