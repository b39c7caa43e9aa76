"""What the page can ask. The server keeps nothing between requests, and no request names a path."""

import io
import threading
import warnings
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal, cast

import msgspec
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from pegcrawl.app import editing
from pegcrawl.app.api import WORKSHOP
from pegcrawl.app.formats import atlas_of, files_of, files_with_parts, parse_formats
from pegcrawl.app.leaflets import card_pdf
from pegcrawl.app.recipe import Recipe, clean_seed, make, parse_rules
from pegcrawl.app.registry import every_option
from pegcrawl.app.saved import SAVED, parse_adventure, saved_form
from pegcrawl.app.web.guard import Guard
from pegcrawl.app.web.preview import choices, game_preview, preview
from pegcrawl.engine.errors import BadInput, PegcrawlError, PegcrawlWarning, choose
from pegcrawl.engine.files import folder_name
from pegcrawl.engine.handouts.looks import FILES
from pegcrawl.engine.options import TextFile
from pegcrawl.engine.reading.templates import built_in
from pegcrawl.engine.reading.text import decode
from pegcrawl.engine.resources import FONTS
from pegcrawl.engine.tables.packs import Packs
from pegcrawl.engine.world.adventure import Adventure, Look
from pegcrawl.kinds.games import load_game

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


class Question(msgspec.Struct, forbid_unknown_fields=True):
    """A recipe, to which the kinds' own options are added; or a saved adventure's text, which then stands in for it."""

    kind: str = "dungeon"
    seed: str | None = None
    rules: tuple[str, ...] = ()
    adventure: str | None = None
    style: str = "ink"
    paper: str = "a4"
    template: str = "standard"
    system: str = "old-school"
    side: Literal["gm", "player"] = "gm"
    level: int = 1
    reroll: tuple[int | str, ...] = ()
    keep: tuple[int | str, ...] = ()
    download: str = ""
    game: str = ""


class Answers:
    """Each public method is a route."""

    def __init__(self, tables: tuple[str, ...]) -> None:
        self.tables = tables
        fields = [option.field() for option in every_option()]
        self._shape = msgspec.defstruct("Question", fields, bases=(Question,))

    def _read(self, body: bytes) -> Question:
        try:
            return cast(Question, msgspec.json.decode(body, type=self._shape))
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            cause = f"The request cannot be read ({error}). Check the address, or start again from the first page."
            raise BadInput(cause) from None

    def _packs(self) -> Packs:
        return WORKSHOP.bookcase.open(self.tables)

    def _recipe(self, asked: Question) -> Recipe:
        """A file's text comes in the request."""
        options = {}
        for option in every_option():
            value = getattr(asked, option.name)
            if option.type == "file":
                value = TextFile(value, f"The {option.key}") if value else None
            elif option.type == "adventures" and value:
                raise BadInput(f"The page reads no files for --{option.key}. Use the command line.")
            options[option.name] = value
        seed, rules = clean_seed(asked.seed), parse_rules(asked.rules)
        return Recipe(kind=asked.kind, seed=seed, options=options, rules=rules, tables=self.tables)

    def _adventure(self, asked: Question) -> Adventure:
        if asked.adventure is None:
            adventure = make(self._recipe(asked), WORKSHOP)
        else:
            adventure = parse_adventure(asked.adventure, SAVED, WORKSHOP)
        # Only built-in looks: one of one's own is a path.
        named = {name: choose(name, getattr(asked, name), built_in(folder)) for name, folder in FILES.items()}
        adventure.look = WORKSHOP.looks.changed(Look(), paper=asked.paper, **named)
        return adventure

    def _shown(self, adventure: Adventure, asked: Question) -> dict[str, Any]:
        saved = saved_form(adventure, WORKSHOP).decode()
        return {"adventure": saved, **preview(adventure, asked.side, asked.level, WORKSHOP)}

    def choices(self, _: bytes) -> dict[str, Any]:
        return choices(self._packs(), WORKSHOP)

    def show(self, body: bytes) -> dict[str, Any]:
        asked = self._read(body)
        return self._shown(self._adventure(asked), asked)

    def open(self, body: bytes) -> dict[str, Any]:
        adventure = parse_adventure(decode(body, "The file"), "The file", WORKSHOP)
        return {"adventure": saved_form(adventure, WORKSHOP).decode()}

    def reroll(self, body: bytes) -> dict[str, Any]:
        asked = self._read(body)
        return self._shown(
            editing.reroll(self._adventure(asked), asked.reroll, asked.keep, self.tables, WORKSHOP), asked
        )

    def game(self, body: bytes) -> dict[str, Any]:
        return {"html": game_preview(load_game(self._read(body).game, self._packs()))}

    def download(self, body: bytes) -> Response:
        """A game's card; one of the PDFs; one format; or the whole pack. Several files come as a zip."""
        asked = self._read(body)
        if asked.game:
            game = load_game(asked.game, self._packs())
            return _attachment(f"card-{game.name}.pdf", card_pdf(game, asked.paper, WORKSHOP))
        adventure = self._adventure(asked)
        atlas, listing = atlas_of(adventure, WORKSHOP), WORKSHOP.listings[adventure.kind]
        if asked.download.endswith(".pdf"):
            files = files_of(atlas, ["pdf"])
            name = choose("file", asked.download, files)
            return _attachment(name, files[name])
        files = files_with_parts(atlas, parse_formats(None if asked.download == "pack" else asked.download, listing))
        if len(files) == 1:
            return _attachment(*files.popitem())
        archive, folder = io.BytesIO(), folder_name(adventure.kind, adventure.seed)
        with zipfile.ZipFile(archive, "w") as zipped:
            for name, content in files.items():
                zipped.writestr(zipfile.ZipInfo(f"{folder}/{name}"), content)
        return _attachment(f"{folder}.zip", archive.getvalue())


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
    answers = Answers(tables)
    routes = [
        _route(work)
        for work in (answers.choices, answers.show, answers.open, answers.reroll, answers.game, answers.download)
    ]
    routes += [
        _file(f"/{path.name}", path) for path in (*STATIC.iterdir(), *FONTS.glob("*.ttf")) if path.suffix in _TYPES
    ]
    return Guard(Starlette(routes=[_file("/", STATIC / "index.html"), *routes]), port)
