"""Making one item, and the receipt that lets a later run skip it."""

from pathlib import Path

import msgspec
import networkx as nx

from pegcrawl.api.output import SAVED, atlas_of, read_adventure, write_pack
from pegcrawl.api.recipe import Checked
from pegcrawl.batch.jobs import Item
from pegcrawl.draw.png import to_png
from pegcrawl.draw.shapes import Drawing, Label, Stamps
from pegcrawl.draw.shapes import Path as Stroke
from pegcrawl.files import write_files
from pegcrawl.maps.atlas import Atlas
from pegcrawl.model.adventure import Adventure
from pegcrawl.model.dungeon import Dungeon
from pegcrawl.model.mystery import Mystery
from pegcrawl.model.village import Village
from pegcrawl.tables.packs import digest

RECEIPTS = ".index"
THUMBNAIL = 230  # pixels, on its longer side
COLUMNS = (
    "seed", "title", "theme", "folder", "kind", "party_level", "rooms", "levels", "loops", "dead_ends", "steps_to_boss",
    "dice_score", "infected", "clues", "history", "boss",
)  # fmt: skip


class Receipt(msgspec.Struct):
    asked: str
    files: list[str]
    row: dict[str, str | int]


def receipt_of(out: Path, folder: str) -> Receipt | None:
    try:
        return msgspec.json.decode((out / RECEIPTS / f"{folder}.json").read_bytes(), type=Receipt)
    except (OSError, msgspec.DecodeError):
        return None


def make_item(item: Item, out: Path, force: bool) -> bool:
    """Whether there was anything to do."""
    checked, folder = Checked(item.recipe), item.folder
    board = checked.board and (checked.board.saved(), checked.board.title)
    asked = digest(item.recipe.seed, checked.made, board, checked.cubes, item.look, sorted(item.formats))
    receipt = receipt_of(out, folder)
    if receipt and receipt.asked == asked and not force and all((out / file).is_file() for file in receipt.files):
        return False
    adventure = checked.make()
    adventure.look = item.look
    atlas = atlas_of(adventure)
    thumbnail = _thumbnail(atlas)
    files = [f"{folder}/{path.name}" for path in write_pack(atlas, out / folder, item.formats, force)]
    receipt = Receipt(asked, [*files, f"{RECEIPTS}/{folder}.png"], _row(adventure, folder))
    write_files(out / RECEIPTS, {f"{folder}.png": thumbnail, f"{folder}.json": msgspec.json.encode(receipt)})
    return True


def adventure_of(item: Item, out: Path) -> Adventure:
    """As saved, so that a booklet shows hand edits."""
    saved = out / item.folder / SAVED
    return read_adventure(saved) if saved.is_file() else Checked(item.recipe).make()


def _thumbnail(atlas: Atlas) -> bytes:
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
    return to_png(small, max(2, round(THUMBNAIL / max(small.width, small.height))))


def _row(adventure: Adventure, folder: str) -> dict[str, str | int]:
    options = adventure.made.options
    graph: nx.Graph[str | int] = nx.Graph((edge.source, edge.target) for edge in adventure.network.edges)
    row: dict[str, str | int] = {
        "seed": adventure.seed,
        "title": adventure.title,
        "theme": options.get("theme") or options["setting"],
        "folder": folder,
        "kind": adventure.kind,
        "loops": len(graph.edges) - len(graph) + nx.number_connected_components(graph),
        "dead_ends": sum(len(graph[node]) == 1 for node in graph),
    }
    if isinstance(adventure, Dungeon):
        row |= {
            "party_level": adventure.facts.party_level,
            "rooms": len(adventure.rooms),
            "levels": len(adventure.levels),
            "history": adventure.story.names.get("history", ""),
        }
        if boss := adventure.story.boss:
            row |= {"steps_to_boss": adventure.room(boss.room).steps, "boss": boss.row}
    elif isinstance(adventure, Village):
        row |= {"dice_score": adventure.facts.dice_score, "infected": sum(site.infected for site in adventure.sites)}
    elif isinstance(adventure, Mystery):
        row["clues"] = len(adventure.facts.clues)
    return row
