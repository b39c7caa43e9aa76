"""What the page can ask. The server keeps nothing between requests, and no request names a path."""

import base64
import io
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal, cast

import msgspec
from msgspec.structs import replace
from starlette.responses import Response

from pegcrawl.app import editing
from pegcrawl.app.api import WORKSHOP
from pegcrawl.app.formats import atlas_of, files_with_parts, parse_formats
from pegcrawl.app.leaflets import card_pdf
from pegcrawl.app.recipe import Recipe, clean_seed, make, parse_rules
from pegcrawl.app.registry import every_option
from pegcrawl.app.saved import SAVED, parse_adventure, saved_form
from pegcrawl.app.unlike import MOST_ADVENTURES, marks_of
from pegcrawl.app.web import viewing
from pegcrawl.app.web.preview import choices, game_preview, preview
from pegcrawl.app.web.rewriting import rewrite
from pegcrawl.engine.draw.png import to_png
from pegcrawl.engine.errors import BadInput, choose, warn
from pegcrawl.engine.files import folder_name
from pegcrawl.engine.handouts.atlas import Atlas
from pegcrawl.engine.handouts.build import HANDOUTS, has_pages, set_handout
from pegcrawl.engine.handouts.looks import FILES
from pegcrawl.engine.options import TextFile
from pegcrawl.engine.reading.templates import built_in
from pegcrawl.engine.reading.text import decode
from pegcrawl.engine.tables.packs import Packs
from pegcrawl.engine.toys.cube_file import MOST_CUBES, parse_cube
from pegcrawl.engine.world.adventure import Adventure, Look
from pegcrawl.kinds.cube.generate import seeded_cube
from pegcrawl.kinds.cube.scoring import CubeRules
from pegcrawl.kinds.games import load_game

THUMBNAIL = 280  # pixels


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
    square_px: int | None = None
    part: str = ""  # of a campaign, by its folder
    edits: dict[str, str] = {}  # by where each text is saved; a part's start with its folder and a slash
    written: tuple[str, ...] = ()  # the paths of earlier edits
    revealed: tuple[str, ...] = ()
    played: Annotated[tuple[str, ...], msgspec.Meta(max_length=MOST_ADVENTURES)] = ()  # their marks, for `unlike`
    rerolls: bool = False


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
            elif option.type == "adventures":
                value = tuple(sorted(asked.played))
            options[option.name] = value
        seed, rules = clean_seed(asked.seed), parse_rules(asked.rules)
        return Recipe(kind=asked.kind, seed=seed, options=options, rules=rules, tables=self.tables)

    def _adventure(self, asked: Question) -> Adventure:
        if asked.adventure is None:
            adventure = make(self._recipe(asked), WORKSHOP)
        else:
            adventure = parse_adventure(asked.adventure, SAVED, WORKSHOP)
        # Only built-in looks, or the adventure's copy of its own: any other would be a path.
        named = {}
        for name, folder in FILES.items():
            own, wanted = getattr(adventure.look, f"own_{name}"), getattr(asked, name)
            if own and own.name == wanted == getattr(adventure.look, name):
                continue
            named[name] = choose(name, wanted, built_in(folder))
        look = replace(adventure.look, square_px=Look().square_px, is_square_px_given=False)
        adventure.look = WORKSHOP.looks.changed(look, paper=asked.paper, square_px=asked.square_px, **named)
        return adventure

    def _edited(self, asked: Question) -> tuple[Adventure, dict[str, str]]:
        """With why each edit that could not be made was refused."""
        adventure, refused = self._adventure(asked), {}
        for address, words in asked.edits.items():
            folder, _, path = address.rpartition("/")
            try:
                adventure = _within(adventure, folder, partial(rewrite, path=path, typed=words, workshop=WORKSHOP))
            except BadInput as error:
                refused[address] = error.faults[0].cause
        return adventure, refused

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
        shown = replace(adventure, look=replace(adventure.look))
        for name, folder in FILES.items():
            if getattr(shown.look, name) not in built_in(folder) and not getattr(shown.look, f"own_{name}"):
                warn(f"The page cannot read the {name} {getattr(shown.look, name)}, and uses the usual one.")
                setattr(shown.look, name, getattr(Look(), name))
        if missing := [
            pack for pack in adventure.made.packs if pack not in [Path(each).resolve().name for each in self.tables]
        ]:
            warn(f"It was made with the tables {', '.join(missing)}. To reroll with those, serve them too.")
        recipe = viewing.recipe_of(atlas_of(shown, WORKSHOP))
        return {"adventure": saved_form(adventure, WORKSHOP).decode(), "recipe": recipe, "title": adventure.title}

    def view(self, body: bytes) -> dict[str, Any]:
        """After any edits, and then any reroll. The players' has nothing else of the adventure."""
        asked = self._read(body)
        adventure, refused = self._edited(asked)
        if asked.side == "player":
            return viewing.players_view(_atlas(adventure, asked.part), asked.level)
        if asked.rerolls:
            reroll = partial(editing.reroll, rooms=asked.reroll, keep=asked.keep, tables=self.tables, workshop=WORKSHOP)
            adventure = _within(adventure, asked.part, reroll)
        saved, prefix = saved_form(adventure, WORKSHOP).decode(), f"{asked.part}/" if asked.part else ""
        written = [path.removeprefix(prefix) for path in (*asked.written, *asked.edits)]
        view = viewing.gm_view(_atlas(adventure, asked.part), asked.level, written)
        return {**view, "adventure": saved, "refused": refused, "marks": marks_of(adventure, WORKSHOP)}

    def screen(self, body: bytes) -> dict[str, str]:
        asked = self._read(body)
        return viewing.screen_view(_atlas(self._edited(asked)[0], asked.part), list(asked.revealed))

    def thumbnail(self, body: bytes) -> dict[str, str]:
        """Of the GM's map."""
        atlas = atlas_of(self._adventure(self._read(body)), WORKSHOP)
        drawing = atlas.map("gm", atlas.kind.showpiece(atlas.gm))
        picture = to_png(drawing, max(4, round(THUMBNAIL / max(drawing.width, drawing.height))), WORKSHOP.sprites)
        return {"png": base64.b64encode(picture).decode()}

    def cubes(self, body: bytes) -> dict[str, Any]:
        """Each room's squares, or why it has none, whether or not the others are sound."""
        asked = self._read(body)
        options, seed, cubes = self._recipe(asked).options, clean_seed(asked.seed), []
        typed, usual = options["scramble"], self._packs().rules("cube", CubeRules).rooms
        for room in range(1, min(MOST_CUBES, max(len(typed), options["rooms"] or len(typed) or usual)) + 1):
            cube: dict[str, Any] = {"seeded": seeded_cube(seed, room), "colours": "", "wrong": []}
            try:
                cube["colours"] = parse_cube(typed[room - 1]) if room <= len(typed) else cube["seeded"]
            except BadInput as error:
                cube["wrong"] = [cell for fault in error.faults for cell in fault.cells]
            cubes.append(cube)
        return {"cubes": cubes}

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
        atlas = _atlas(self._edited(asked)[0], asked.part)
        adventure, listing = atlas.adventure, WORKSHOP.listings[atlas.adventure.kind]
        if asked.download.endswith(".pdf"):
            name = choose("file", asked.download, [f"{each}.pdf" for each in HANDOUTS if has_pages(atlas, each)])
            handout = set_handout(atlas, name.removesuffix(".pdf"))
            assert handout
            return _attachment(name, handout.pdf())
        files = files_with_parts(atlas, parse_formats(None if asked.download == "pack" else asked.download, listing))
        if len(files) == 1:
            return _attachment(*files.popitem())
        archive, folder = io.BytesIO(), folder_name(adventure.kind, adventure.seed)
        with zipfile.ZipFile(archive, "w") as zipped:
            for name, content in files.items():
                zipped.writestr(zipfile.ZipInfo(f"{folder}/{name}"), content)
        return _attachment(f"{folder}.zip", archive.getvalue())


def _atlas(adventure: Adventure, part: str) -> Atlas[Any]:
    atlas = atlas_of(adventure, WORKSHOP)
    return atlas.parts[choose("part", part, atlas.parts)] if part else atlas


def _within(adventure: Adventure, folder: str, change: Callable[[Adventure], Adventure]) -> Adventure:
    """The whole, once it or its part in that folder is changed."""
    if not folder:
        return change(adventure)
    kind = WORKSHOP.kind(adventure.kind)
    parts = kind.parts_of(adventure)
    folder = choose("part", folder, parts)
    kind.adopt(adventure, {folder: change(parts[folder])})
    return adventure


def _attachment(name: str, content: bytes) -> Response:
    return Response(
        content,
        media_type="application/octet-stream",
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )
