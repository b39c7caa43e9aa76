"""The whole adventure as one Foundry module."""

import io
import json
import zipfile
from html import escape
from typing import Any

from pegcrawl.engine.draw.png import to_png
from pegcrawl.engine.draw.shapes import Point
from pegcrawl.engine.exports.tabletop import tokens
from pegcrawl.engine.exports.tabletop.actors import actor_of
from pegcrawl.engine.exports.tabletop.foundry import Document, plain_scene, walled_scene
from pegcrawl.engine.exports.tabletop.journal import Journal
from pegcrawl.engine.exports.tabletop.package import Package
from pegcrawl.engine.exports.tabletop.scene import Scene, encoded, square_px_of
from pegcrawl.engine.handouts.atlas import Atlas, Files
from pegcrawl.engine.maps.venues import Pin, Venue
from pegcrawl.engine.resources import RELEASE, TEMPLATES
from pegcrawl.engine.systems.creature import Creature
from pegcrawl.engine.tables.packs import digest

COUNTER_PX = 200
NAME_ON_HOVER = 20  # for its owner, who is the GM
READ_ME = """\
{title}

1. In Foundry's Data/modules folder, make a folder with exactly this name:

       {id}

2. Unpack this zip into it, so that module.json lies directly in that folder. Restart Foundry.
3. In your world, turn the module on under Manage Modules, and press Yes when it offers to import.

Leave the module installed: the pictures are in it.
"""


def module_files(atlas: Atlas[Any]) -> Files:
    package, title = Package(atlas), atlas.adventure.title
    journals = {folder: Journal(each, folder, package) for folder, each in {"": atlas, **atlas.parts}.items()}
    for journal in journals.values():
        _Part(journal, journals, title).add_all()
    for document in (document for documents in package.documents.values() for document in documents):
        document["flags"] = {package.id: {"digest": digest(document)}}
    files = {
        "module.json": json.dumps(_manifest(atlas, package), ensure_ascii=False, indent=2).encode(),
        "README.txt": READ_ME.format(title=title, id=package.id).encode(),
        "import.mjs": (TEMPLATES / "foundry" / "import.mjs").read_bytes(),
        "documents.json": encoded(
            {"title": title, "digest": digest(package.documents), "documents": package.documents}
        ),
        **package.files,
    }
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            zipped.writestr(entry, content, zipfile.ZIP_STORED if name.endswith(".png") else zipfile.ZIP_DEFLATED)
    yield "foundry-module.zip", archive.getvalue()


def _manifest(atlas: Atlas[Any], package: Package) -> Document:
    """It names no version as verified, since none was run."""
    credit = escape(atlas.speaker.system.credit)
    return {
        "id": package.id,
        "title": atlas.adventure.title.strip() or package.id,
        "description": f"<p>An adventure made with pegcrawl. {credit}</p>",
        "version": RELEASE,
        "compatibility": {"minimum": "13"},
        "esmodules": ["import.mjs"],
    }


class _Part:
    """The whole, or one of its parts."""

    def __init__(self, journal: Journal, journals: dict[str, Journal], home: str) -> None:
        self.journal, self.journals, self.home = journal, journals, home
        self.atlas, self.package, self.folder = journal.atlas, journal.package, journal.folder
        self.counters: dict[str, str] = {}
        self.actors: set[str] = set()

    def add_all(self) -> None:
        package, atlas = self.package, self.atlas
        package.add("JournalEntry", self.journal.book(), self.home)
        package.add("JournalEntry", self.journal.handouts(), self.home)
        for table in self.journal.tables():
            package.add("RollTable", table, self.home)
        for creature in atlas.roster.creatures:
            counter, actor_id = self._counter(str(creature.name.before_pause())), self._actor_id(creature)
            if actor_id not in self.actors and (actor := actor_of(creature, atlas, counter, actor_id, package)):
                package.add("Actor", actor, self.home)
                self.actors.add(actor_id)
        for venue in atlas.kind.venues(atlas):
            package.add("Scene", self._scene(venue), self.home)

    def _actor_id(self, creature: Creature) -> str:
        return self.package.id_of(self.folder, "actor", creature.who or str(creature.name))

    def _counter(self, name: str) -> str:
        if name not in self.counters:
            self.counters[name] = self.package.picture(tokens.draw_counter(name), COUNTER_PX)
        return self.counters[name]

    def _ground(self, venue: Venue, name: str) -> tuple[Document, Point]:
        """With where the picture's corner is on the map."""
        if venue.floor:
            scene = Scene(self.atlas, venue.floor, venue.drawing)
            document = walled_scene(scene, name, self.package.file(scene.picture))
            # A plan with its rooms' names on it is of a place that the players know, and is lit.
            return document | {"tokenVision": not venue.drawing}, scene.corner
        assert venue.drawing
        drawing, px = venue.drawing, square_px_of(self.atlas.adventure.look)
        picture = self.package.file(to_png(drawing, px, self.package.sprites))
        grid = {"type": 0, "size": px, "distance": round(venue.unit[0], 2), "units": venue.unit[1]}
        return plain_scene(name, picture, (round(drawing.width * px), round(drawing.height * px)), grid), drawing.box[
            :2
        ]

    def _scene(self, venue: Venue) -> Document:
        package, path = self.package, (self.folder, "scene", venue.name)
        head = package.document(f"{self.atlas.adventure.title}: {venue.name.lower()}", *path)
        scene, (left, top) = self._ground(venue, head["name"])
        px = scene["grid"]["size"]

        def pixels(at: Point) -> dict[str, int]:
            return {"x": round((at[0] - left) * px), "y": round((at[1] - top) * px)}

        sizes = {"iconSize": max(32, round(px * 0.6)), "fontSize": min(128, max(8, round(px * 0.3)))}
        scene["notes"] = [self._entry_of(pin) | pixels(pin.at) | sizes | {"text": pin.label} for pin in venue.pins]
        scene["tokens"] = [
            {
                "name": each.name,
                **pixels(corner),
                "width": side,
                "height": side,
                "texture": {"src": self._counter(each.name)},
                "hidden": True,
                "disposition": -1,
                "displayName": NAME_ON_HOVER,
                "actorId": actor if (actor := self._actor_id(each.creature)) in self.actors else None,
            }
            for each, corner, side in tokens.placed(venue)
        ]
        for sort in ("walls", "lights", "notes", "tokens"):
            for number, embedded in enumerate(scene[sort]):
                embedded["_id"] = package.id_of(*path, sort, number)
        return scene | head | {"navigation": False, "backgroundColor": "#222222"}

    def _entry_of(self, pin: Pin) -> Document:
        """Or the first page, where it has none."""
        journal = self.journals[pin.anchor] if pin.anchor and pin.anchor in self.journals else self.journal
        return {"entryId": journal.id, "pageId": journal.by_anchor.get(pin.anchor, journal.ids[0])}
