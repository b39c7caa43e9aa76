"""What the page can ask. The server keeps nothing between requests, and no request names a path."""

import io
import threading
import warnings
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

import msgspec
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from pegcrawl.api import output
from pegcrawl.api.leaflets import card_pdf
from pegcrawl.api.preview import choices, game_preview, preview
from pegcrawl.api.recipe import Checked, Recipe, Typed, clean_seed, parse_rules
from pegcrawl.api.reroll import reroll_rooms
from pegcrawl.errors import BadInput, PegcrawlError, PegcrawlWarning, choose
from pegcrawl.files import folder_name
from pegcrawl.games import load_game
from pegcrawl.model.adventure import Adventure, Look
from pegcrawl.model.saved import to_json
from pegcrawl.reading.templates import built_in
from pegcrawl.reading.text import decode
from pegcrawl.resources import FONTS
from pegcrawl.tables.packs import Packs
from pegcrawl.web.guard import Guard

MOST_BYTES = 2 * 1024 * 1024
STATIC = Path(__file__).parent / "static"
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".html": "text/html",
    ".ttf": "font/ttf",
    ".svg": "image/svg+xml",
}

# One piece of work at a time: fonts cannot be shared by threads, and the interpreter would take turns anyway.
_WORKING = threading.Lock()


class Ask(msgspec.Struct, forbid_unknown_fields=True):
    """A recipe; or a saved adventure's text, which then stands in for it."""

    kind: str = "dungeon"
    seed: str | None = None
    theme: str | None = None
    setting: str | None = None
    party_level: int | None = None
    rooms: int | None = None
    board: str | None = None
    scramble: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    adventure: str | None = None
    style: str = "ink"
    paper: str = "a4"
    template: str = "standard"
    side: Literal["gm", "player"] = "gm"
    level: int = 1
    reroll: tuple[int, ...] = ()
    keep: tuple[int, ...] = ()
    download: str = ""
    game: str = ""


class Desk:
    def __init__(self, tables: tuple[str, ...]) -> None:
        self.tables = tables

    def _adventure(self, ask: Ask) -> Adventure:
        if ask.adventure is not None:
            adventure = output.parse_adventure(ask.adventure, output.SAVED)
        else:
            options = {
                name: getattr(ask, name) for name in ("kind", "theme", "setting", "party_level", "rooms", "scramble")
            }
            board = Typed(ask.board, "The board") if ask.board else None
            adventure = Checked(
                Recipe(
                    seed=clean_seed(ask.seed), board=board, rules=parse_rules(ask.rules), tables=self.tables, **options
                )
            ).make()
        # Only built-in looks: a style or template of one's own is a path.
        style, template = (
            choose("style", ask.style, built_in("styles")),
            choose("template", ask.template, built_in("pages")),
        )
        adventure.look = output.restyled(Look(), ask.paper, template, style)
        return adventure

    def _shown(self, adventure: Adventure, ask: Ask) -> dict[str, Any]:
        return {"adventure": to_json(adventure).decode(), **preview(adventure, ask.side, ask.level)}

    def choices(self, _: bytes) -> dict[str, Any]:
        return choices(Packs.open(self.tables))

    def show(self, body: bytes) -> dict[str, Any]:
        return self._shown(self._adventure(ask := _ask(body)), ask)

    def open(self, body: bytes) -> dict[str, Any]:
        return {"adventure": to_json(output.parse_adventure(decode(body, "The file"), "The file")).decode()}

    def reroll(self, body: bytes) -> dict[str, Any]:
        return self._shown(reroll_rooms(self._adventure(ask := _ask(body)), ask.reroll, ask.keep, self.tables), ask)

    def game(self, body: bytes) -> dict[str, Any]:
        return {"html": game_preview(load_game(_ask(body).game, Packs.open(self.tables)))}

    def download(self, body: bytes) -> Response:
        """A game's card; one of the PDFs; one format; or the whole pack. Several files come as a zip."""
        ask = _ask(body)
        if ask.game:
            game = load_game(ask.game, Packs.open(self.tables))
            return _attachment(f"card-{game.name}.pdf", card_pdf(game, ask.paper))
        adventure, one_pdf = self._adventure(ask), ask.download.endswith(".pdf")
        formats = output.parse_formats(
            None if ask.download == "pack" else "pdf" if one_pdf else ask.download, adventure.kind
        )
        files = output.pack_files(output.atlas_of(adventure), formats)
        if one_pdf or len(files) == 1:
            name = choose("file", ask.download, files) if one_pdf else next(iter(files))
            return _attachment(name, files[name])
        archive, folder = io.BytesIO(), folder_name(adventure.kind, adventure.seed)
        with zipfile.ZipFile(archive, "w") as zipped:
            for name, content in files.items():
                zipped.writestr(zipfile.ZipInfo(f"{folder}/{name}"), content)
        return _attachment(f"{folder}.zip", archive.getvalue())


def _ask(body: bytes) -> Ask:
    try:
        return msgspec.json.decode(body, type=Ask)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise BadInput(
            f"The request cannot be read ({error}). Check the address, or start again from the first page."
        ) from None


def _attachment(name: str, content: bytes) -> Response:
    return Response(
        content,
        media_type="application/octet-stream",
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )


def _answer(work: Callable[[bytes], Any], body: bytes) -> Response:
    with _WORKING, warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", PegcrawlWarning)
        try:
            result = work(body)
        except BadInput as error:
            return JSONResponse(
                {
                    "faults": [
                        {"text": fault.cause if fault.cells else str(fault), "cells": fault.cells}
                        for fault in error.faults
                    ]
                },
                400,
            )
        except PegcrawlError as error:
            return JSONResponse({"faults": [{"text": str(error), "cells": []}]}, 422)
    told = list(dict.fromkeys(str(each.message) for each in caught if each.category is PegcrawlWarning))
    return result if isinstance(result, Response) else JSONResponse({**result, "warnings": told})


def _route(work: Callable[[bytes], Any]) -> Route:
    async def endpoint(request: Request) -> Response:
        body = b""
        async for chunk in request.stream():
            if len(body := body + chunk) > MOST_BYTES:
                return JSONResponse(
                    {"faults": [{"text": "That is over the limit of 2 MB. Is it the right file?", "cells": []}]}, 413
                )
        return await run_in_threadpool(_answer, work, body)

    return Route(f"/api/{work.__name__}", endpoint, methods=["POST"])


def _file(address: str, path: Path) -> Route:
    return Route(address, lambda _: FileResponse(path, media_type=_TYPES[path.suffix]))


def make_app(port: int, tables: tuple[str, ...] = ()) -> ASGIApp:
    desk = Desk(tables)
    routes = [_route(work) for work in (desk.choices, desk.show, desk.open, desk.reroll, desk.game, desk.download)]
    routes += [
        _file(f"/{path.name}", path) for path in (*STATIC.iterdir(), *FONTS.glob("*.ttf")) if path.suffix in _TYPES
    ]
    return Guard(Starlette(routes=[_file("/", STATIC / "index.html"), *routes]), port)
