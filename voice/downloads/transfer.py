"""Downloading one file: resumed where it stopped, and checked before it gets its name.

huggingface_hub can't do this for us. It throws away a download that was broken off, and Vosk's model is not on the hub.
"""

import hashlib
import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

import requests
import requests.adapters
import truststore
from urllib3 import BaseHTTPResponse
from urllib3.util import Retry

CONNECT_SECONDS = 5  # short, so that a cabin's dead Wi-Fi costs little
STALL_SECONDS = 60
ATTEMPTS = 3  # for a connection that breaks after it has brought something
BLOCK = 1 << 18


class _HubRetry(Retry):
    """At its rate limit the hub answers 429, with the seconds to wait in `RateLimit: "resolvers";r=0;t=20`."""

    def get_retry_after(self, response: BaseHTTPResponse) -> float | None:
        told = re.search(r";\s*t\s*=\s*(\d{1,9})", response.headers.get("RateLimit", ""))
        if told and response.status == HTTPStatus.TOO_MANY_REQUESTS:  # every answer has the header
            return self.parse_retry_after(told[1]) + 1  # the seconds are rounded
        return super().get_retry_after(response)


# A server that can't be reached is not tried again.
RETRY = _HubRetry(
    connect=0,
    read=2,
    other=0,
    status=4,
    status_forcelist=(429, 500, 502, 503, 504),
    backoff_factor=1,
    retry_after_max=300,
    raise_on_status=False,
)

_PLAIN = {"Accept-Encoding": "identity"}  # sizes and ranges must be those of the file itself
_MD5, _GIT_BLOB, _SHA256 = 32, 40, 64  # a digest's length tells its kind


class TransferError(Exception):
    """The message is a short cause, to be put in a sentence."""


class NotOnServer(TransferError):
    pass


@dataclass(frozen=True)
class Remote:
    url: str
    size: int | None
    digest: str


def hub() -> str:
    return (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")


def describe(url: str) -> Remote:
    """Asks the hub for a file's size and digest."""
    response = _request("HEAD", url, follow=False)
    if response.is_redirect and "X-Linked-Etag" not in response.headers:  # a renamed repository
        response = _request("HEAD", url)
        response = next((step for step in response.history if "X-Linked-Etag" in step.headers), response)
    headers = response.headers
    digest = (headers.get("X-Linked-Etag") or headers.get("ETag", "")).removeprefix("W/").strip('"')
    if not re.fullmatch(r"[0-9a-f]{40}|[0-9a-f]{64}", digest):
        raise TransferError(f"{_host(url)} gave no checksum; a Wi-Fi sign-in page may be in the way")
    size = headers.get("X-Linked-Size") or ("" if response.is_redirect else headers.get("Content-Length", ""))
    return Remote(url, int(size) if size.isdigit() else None, digest)


def download(remote: Remote, target: Path, advanced: Callable[[int], None]) -> None:
    """`advanced` is told how many of the file's bytes are here."""
    if target.is_file() and matches(target, remote.digest):
        return
    # The digest is in the name, so that a part of another revision is never continued.
    part = target.with_name(f"{target.name}.{remote.digest[:12]}.part")
    part.touch()
    for attempt in range(1, ATTEMPTS + 1):
        had = part.stat().st_size
        try:
            if remote.size is None or had < remote.size:
                _append(remote, part, advanced)
        except TransferError:
            if attempt == ATTEMPTS or part.stat().st_size == had:
                raise
            continue
        if matches(part, remote.digest):
            part.replace(target)
            return
        part.write_bytes(b"")
        if not had:  # otherwise the old part may have been at fault, and a fresh start is worth a try
            break
    part.unlink()
    raise TransferError(f"'{target.name}' did not match its checksum, and was thrown away")


def digest_of(path: Path, length: int = _SHA256) -> str:
    digest = hashlib.new({_MD5: "md5", _GIT_BLOB: "sha1", _SHA256: "sha256"}[length], usedforsecurity=False)
    if length == _GIT_BLOB:
        digest.update(b"blob %d\0" % path.stat().st_size)
    with path.open("rb") as file:
        return hashlib.file_digest(file, lambda: digest).hexdigest()


def matches(path: Path, digest: str) -> bool:
    return digest_of(path, len(digest)) == digest


def _append(remote: Remote, part: Path, advanced: Callable[[int], None]) -> None:
    done = part.stat().st_size if remote.size else 0
    with _request("GET", remote.url, {"Range": f"bytes={done}-"} if done else None) as response:
        if response.status_code != HTTPStatus.PARTIAL_CONTENT:
            done = 0
        with part.open("ab" if done else "wb") as file:
            try:
                for block in response.iter_content(BLOCK):
                    done += file.write(block)
                    advanced(done)
                    if remote.size is not None and done > remote.size:
                        return  # not our file; the check will say so
            except requests.RequestException as error:
                raise TransferError(f"the connection to {_host(remote.url)} broke") from error


def _request(method: str, url: str, headers: dict[str, str] | None = None, follow: bool = True) -> requests.Response:
    if os.environ.get("HF_HUB_OFFLINE", "").casefold() in {"1", "true", "yes", "on"}:
        raise TransferError("HF_HUB_OFFLINE is set")
    patience = os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", "")
    timeout = (CONNECT_SECONDS, int(patience) if patience.isdecimal() and int(patience) else STALL_SECONDS)
    truststore.inject_into_ssl()  # a laptop from work or school trusts its own network's certificate
    session = requests.Session()
    for scheme in ("http://", "https://"):
        session.mount(scheme, requests.adapters.HTTPAdapter(max_retries=RETRY))
    try:
        response = session.request(
            method, url, headers=_PLAIN | (headers or {}), stream=True, timeout=timeout, allow_redirects=follow
        )
    except requests.exceptions.SSLError as error:
        raise TransferError(f"the certificate of {_host(url)} is not trusted") from error
    except (requests.RequestException, ValueError) as error:
        raise TransferError(f"{_host(url)} can't be reached") from error
    if not response.ok:
        response.close()
        kind = NotOnServer if response.status_code in {401, 403, 404} else TransferError
        raise kind(f"{_host(url)} answered {response.status_code} for '{url.rpartition('/')[2]}'")
    return response


def _host(url: str) -> str:
    try:
        return urlsplit(url).hostname or f"'{url}'"
    except ValueError:
        return f"'{url}'"
