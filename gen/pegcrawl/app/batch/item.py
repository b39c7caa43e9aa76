"""Making one item, and the receipt that lets a later run skip it."""

from pathlib import Path
from typing import Any

import msgspec
import networkx as nx
from msgspec.structs import replace

from pegcrawl.app.batch.jobs import Item
from pegcrawl.app.folder import Folder, digest_of, open_folder
from pegcrawl.app.formats import atlas_of
from pegcrawl.app.pack import Origin, Pack
from pegcrawl.app.recipe import check, is_made_alike, make
from pegcrawl.app.saved import SAVED, read_adventure
from pegcrawl.engine.draw.png import to_png
from pegcrawl.engine.draw.shapes import Drawing, Label, Stamps
from pegcrawl.engine.draw.shapes import Path as Stroke
from pegcrawl.engine.errors import warn
from pegcrawl.engine.files import changing
from pegcrawl.engine.handouts.atlas import Atlas
from pegcrawl.engine.options import TextFile
from pegcrawl.engine.tables.packs import digest
from pegcrawl.engine.workshop import Workshop
from pegcrawl.engine.world.adventure import Adventure

RECEIPTS = ".index"
THUMBNAIL = 230  # pixels, on its longer side


class Receipt(msgspec.Struct):
    asked: str
    files: list[str]
    row: dict[str, str | int]
    caption: str = ""
    saved: str = ""  # a digest of the adventure.json that was printed, so that an edit is noticed


def receipt_of(out: Path, folder: str) -> Receipt | None:
    try:
        return msgspec.json.decode((out / RECEIPTS / f"{folder}.json").read_bytes(), type=Receipt)
    except (OSError, msgspec.DecodeError):
        return None


def make_item(item: Item, out: Path, force: bool, workshop: Workshop) -> bool:
    """Whether there was anything to do."""
    name, asked = item.folder, _asked(item, workshop)
    if not force and _is_done(out, name, asked):
        return False
    adventure = make(item.recipe, workshop)
    with open_folder(out / name) as folder:
        origin = None if force else _as_saved(adventure, folder, workshop)
        atlas = atlas_of(replace(origin.adventure if origin else adventure, look=item.look), workshop)
        thumbnail = _thumbnail(atlas)
        report = Pack(atlas, folder, origin).write(item.formats, force)
        files = [path.relative_to(out).as_posix() for path in report.written]
        row, caption = _row(atlas, name)
        receipt = Receipt(asked, [*files, f"{RECEIPTS}/{name}.png"], row, caption, _saved_digest(folder.path))
        with changing(out / RECEIPTS, "new") as change:
            change.write(f"{name}.png", thumbnail)
            change.write(f"{name}.json", msgspec.json.encode(receipt))
    for message in report.on_backups():
        warn(message)
    return True


def _asked(item: Item, workshop: Workshop) -> str:
    request = check(item.recipe, workshop)
    typed = [value.text if isinstance(value, TextFile) else value for value in request.options.values()]
    return digest(request.seed, request.made, typed, item.look, sorted(item.formats))


def _saved_digest(folder: Path) -> str:
    """With those of its parts."""
    files = [*folder.glob(SAVED), *sorted(folder.glob(f"*/{SAVED}"))]
    return digest_of(b"".join(file.read_bytes() for file in files)) if files else ""


def _is_done(out: Path, name: str, asked: str) -> bool:
    receipt = receipt_of(out, name)
    if not receipt or receipt.asked != asked or receipt.saved != _saved_digest(out / name):
        return False
    return all((out / file).is_file() for file in receipt.files)


def _as_saved(fresh: Adventure, folder: Folder, workshop: Workshop) -> Origin | None:
    """The same adventure as it lies in the folder, edited or from an earlier release. Other tables make another."""
    file = folder.path / SAVED
    if not file.is_file():
        return None
    saved = read_adventure(file, workshop)
    has_other_tables = saved.made.is_of_this_release and saved.made.tables != fresh.made.tables
    if has_other_tables or not is_made_alike(saved, fresh, workshop):
        return None
    return Origin(file, saved)


def adventure_of(item: Item, out: Path, workshop: Workshop) -> Adventure:
    """As saved, so that a booklet shows hand edits."""
    saved = out / item.folder / SAVED
    return read_adventure(saved, workshop) if saved.is_file() else make(item.recipe, workshop)


def _thumbnail(atlas: Atlas[Any]) -> bytes:
    """The first map, less what would be only noise at this size."""
    drawing = atlas.map("gm", 1)
    shapes = [
        shape
        for shape in drawing.shapes
        if not (isinstance(shape, Stamps) and shape.tag in ("hatching", "litter", "legend"))
        and not (isinstance(shape, Label) and shape.tag != "number")
        and not (isinstance(shape, Stroke) and shape.dash)
    ]
    box = (drawing.box[0], drawing.body[1], drawing.box[2], drawing.body[3]) if drawing.body else drawing.box
    small = Drawing(box, drawing.paper, shapes)
    return to_png(small, max(2, round(THUMBNAIL / max(small.width, small.height))), atlas.workshop.sprites)


def _row(atlas: Atlas[Any], folder: str) -> tuple[dict[str, str | int], str]:
    """Its row in index.csv, and its caption on the contact sheet."""
    adventure: Adventure = atlas.adventure
    theme, summary = atlas.kind.theme_of(adventure), atlas.kind.summary(adventure)
    graph: nx.Graph[str | int] = nx.Graph((edge.source, edge.target) for edge in adventure.network.edges)
    row: dict[str, str | int] = {
        "seed": adventure.seed,
        "title": adventure.title,
        "theme": theme,
        "folder": folder,
        "kind": adventure.kind,
        "loops": len(graph.edges) - len(graph) + nx.number_connected_components(graph),
        "dead_ends": sum(len(graph[node]) == 1 for node in graph),
    }
    return row | summary.columns, ", ".join(filter(None, [theme, *summary.caption]))
