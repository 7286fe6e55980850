"""The routes of the set-up page's sound check. Each takes seconds, so they run in a thread pool."""

from contextlib import suppress
from dataclasses import asdict
from typing import Annotated

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from voice.ports.sound import SoundCheck
from voice.screen import guard, texts
from voice.storage import settings
from voice.system.errors import UserError

_Name = Annotated[str, msgspec.Meta(min_length=1, max_length=500)]


class _Choice(msgspec.Struct):
    microphone: _Name | None
    speaker: _Name | None


def routes(check: SoundCheck) -> list[Route]:
    def devices(request: Request) -> Response:
        return JSONResponse({role: asdict(there) for role, there in check.devices().items()})

    async def choose(request: Request) -> Response:
        length = request.headers.get("content-length", "")
        if not (length.isdecimal() and int(length) <= guard.MAX_MESSAGE_BYTES):
            return PlainTextResponse("Too long", 413)
        try:
            choice = msgspec.json.decode(await request.body(), type=_Choice)
        except (msgspec.DecodeError, UnicodeError) as error:
            return PlainTextResponse(str(error), 400)
        check.choose(choice.microphone, choice.speaker)
        with suppress(OSError, UserError):  # the choice still holds for this evening
            await run_in_threadpool(settings.update, device=choice.microphone, speaker=choice.speaker)
        return JSONResponse({})

    def run(request: Request) -> Response:
        if (lang := request.path_params["lang"]) not in texts.LANGUAGES:
            return PlainTextResponse("No such language", 404)
        return JSONResponse([asdict(finding) for finding in check.run(texts.load(lang)["sound"]["spoken"], lang)])

    return [
        Route("/sound/devices", devices),
        Route("/sound/devices", choose, methods=["PUT"]),
        Route("/sound/check/{lang}", run, methods=["POST"]),
    ]
