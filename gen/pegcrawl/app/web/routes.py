"""The page's addresses, and how an answer, a warning or a refusal is sent."""

import json
import re
import threading
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from pegcrawl.app.web.answers import Answers
from pegcrawl.app.web.guard import Guard
from pegcrawl.engine.errors import BadInput, Fault, PegcrawlError, PegcrawlWarning
from pegcrawl.engine.resources import FONTS

MOST_BYTES = 2 * 1024 * 1024
STATIC = Path(__file__).parent / "static"
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".html": "text/html",
    ".ttf": "font/ttf",
    ".svg": "image/svg+xml",
}
MOST_WARNINGS = 10  # with a download

# One piece of work at a time: fonts cannot be shared by threads, and the interpreter would take turns anyway.
_WORKING = threading.Lock()


def _for_the_page(message: str) -> str:
    """It has a form where the command line has flags."""
    message = re.sub(r"--scramble (\d+): ", r"Room \1's cube: ", message)
    message = message.replace("--tables", "`pegcrawl serve --tables`").replace("--unlike", "Unlike")
    return re.sub(
        r"(?<![\w-])(?<!serve )--([a-z][a-z-]+)", lambda flag: flag[1].replace("-", " ").capitalize(), message
    )


def _refusal(faults: list[Fault], status: int) -> Response:
    texts = [fault.cause if fault.cells and fault.place.line else str(fault) for fault in faults]
    told = [{"text": _for_the_page(text), "cells": fault.cells} for text, fault in zip(texts, faults)]
    return JSONResponse({"faults": told}, status)


def _answer(work: Callable[[bytes], Any], body: bytes) -> Response:
    with _WORKING, warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", PegcrawlWarning)
        try:
            result = work(body)
        except BadInput as error:
            return _refusal(error.faults, 400)
        except PegcrawlError as error:
            return _refusal([Fault(str(error))], 422)
    told = list(dict.fromkeys(_for_the_page(str(each.message)) for each in caught if each.category is PegcrawlWarning))
    if not isinstance(result, Response):
        return Response(msgspec.json.encode({**result, "warnings": told}), media_type="application/json")
    result.headers["Pegcrawl-Warnings"] = json.dumps(told[:MOST_WARNINGS])
    return result


def _route(work: Callable[[bytes], Any]) -> Route:
    async def endpoint(request: Request) -> Response:
        body = b""
        try:
            async for chunk in request.stream():
                if len(body := body + chunk) > MOST_BYTES:
                    return _refusal([Fault("That is over the limit of 2 MB. Is it the right file?")], 413)
        except ClientDisconnect:  # the page has since asked for something else
            return Response(status_code=400)
        return await run_in_threadpool(_answer, work, body)

    return Route(f"/api/{work.__name__}", endpoint, methods=["POST"])


def _file(address: str, path: Path) -> Route:
    return Route(address, lambda _: FileResponse(path, media_type=_TYPES[path.suffix]))


def make_app(port: int, tables: tuple[str, ...] = ()) -> ASGIApp:
    answers = Answers(tables)
    routes = [_route(getattr(answers, name)) for name in vars(Answers) if not name.startswith("_")]
    routes += [
        _file(f"/{path.name}", path) for path in (*STATIC.iterdir(), *FONTS.glob("*.ttf")) if path.suffix in _TYPES
    ]
    pages = [_file("/", STATIC / "index.html"), _file("/screen", STATIC / "screen.html")]
    return Guard(Starlette(routes=[*pages, *routes]), port)
