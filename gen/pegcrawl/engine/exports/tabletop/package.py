"""A module being put together: its documents' ids, and its pictures."""

import hashlib
from typing import Any

from pegcrawl.engine.draw.png import to_png
from pegcrawl.engine.draw.shapes import Drawing
from pegcrawl.engine.exports.tabletop.foundry import STATS, Document
from pegcrawl.engine.handouts.atlas import Atlas
from pegcrawl.engine.tables.packs import digest

NONE, OBSERVER = 0, 2  # what players may do with a document
LONGEST_NAME = 200


class Package:
    def __init__(self, atlas: Atlas[Any]) -> None:
        """Its id outlasts any edit or reroll, so that a new export is known for the same adventure."""
        adventure, made = atlas.adventure, atlas.adventure.made
        recipe = adventure.seed, sorted(made.options.items()), made.changed_rules, made.packs
        self.id = f"pegcrawl-{adventure.kind}-{digest(*recipe, atlas.kind.toy(adventure))[:6]}"
        self.sprites = atlas.workshop.sprites
        self.files: dict[str, bytes] = {}
        self.documents: dict[str, list[Document]] = {
            name: [] for name in ("Folder", "JournalEntry", "RollTable", "Actor", "Scene")
        }

    def id_of(self, *path: object) -> str:
        """Sixteen letters and digits, the same at every export."""
        return hashlib.sha256(ascii((self.id, *path)).encode()).hexdigest()[:16]

    def document(self, name: str, *path: object, sees: int = NONE) -> Document:
        named = " ".join(name.split())[:LONGEST_NAME] or "Untitled"
        return {"_id": self.id_of(*path), "name": named, "ownership": {"default": sees}, "_stats": STATS}

    def add(self, sort: str, document: Document, folder: str) -> None:
        """In the sidebar's folder of that name."""
        home = {"_id": self.id_of("folder", sort), "name": folder.strip() or "Untitled", "type": sort, "sorting": "m"}
        if not any(each["_id"] == home["_id"] for each in self.documents["Folder"]):
            self.documents["Folder"].append(home | {"_stats": STATS})
        self.documents[sort].append(document | {"folder": home["_id"], "sort": 100 * len(self.documents[sort])})

    def file(self, png: bytes) -> str:
        """Its address. It is named for its content, so a player cannot guess one, and a browser keeps no stale one."""
        name = f"pictures/{hashlib.sha256(png).hexdigest()[:16]}.png"
        self.files[name] = png
        return f"modules/{self.id}/{name}"

    def picture(self, drawing: Drawing, pixels: int) -> str:
        """About so many along its longer side."""
        return self.file(to_png(drawing, max(1, round(pixels / max(drawing.width, drawing.height))), self.sprites))
