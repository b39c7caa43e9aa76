"""The Foundry module. cases/foundry-fields.json has each document's fields, from foundry-vtt-types 13.345.1."""

import io
import json
import re
import shutil
import subprocess
import zipfile
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image

import pegcrawl
from inside import atlas_of
from pegcrawl.engine.floorplan.geometry import contains
from pegcrawl.engine.maps.level import draw_floor
from pegcrawl.engine.text.text import join
from samples import CASES

FIELDS = {sort: set(names.split()) for sort, names in json.loads((CASES / "foundry-fields.json").read_bytes()).items()}
FIELDS["Scene"].add("levels")  # of version 14
WITHIN = {
    "pages": "JournalEntryPage", "results": "TableResult", "items": "Item", "walls": "Wall", "lights": "AmbientLight",
    "notes": "Note", "tokens": "Token",
}  # fmt: skip
HOSTILE = "<b>@UUID[Actor.x]{y} [[/r 1d6]] &Reference[z]"


class Module:
    def __init__(self, adventure, folder, **look):
        (path,) = pegcrawl.render(adventure, folder, formats="module", square_px=20, **look)
        self.zip = zipfile.ZipFile(path)
        self.id = json.loads(self.zip.read("module.json"))["id"]
        self.documents = json.loads(self.zip.read("documents.json"))["documents"]
        self.zip.extractall(folder / self.id)
        self.script = str(folder / self.id / "import.mjs")
        self.pages = {
            (each["_id"], page["_id"]): page for each in self.documents["JournalEntry"] for page in each["pages"]
        }

    def check(self):
        for sort, documents in self.documents.items():
            check_documents(sort, documents)
            assert all(each["_stats"]["coreVersion"] for each in documents)
        text = json.dumps(self.documents)
        assert set(re.findall(rf"modules/{self.id}/([\w/.]+)", text)) <= set(self.zip.namelist())
        assert set(re.findall(r"@UUID\[JournalEntry\.(\w+)\.JournalEntryPage\.(\w+)\]", text)) <= self.pages.keys()
        for entry in self.documents["JournalEntry"]:
            seen = {page["ownership"]["default"] for page in entry["pages"]}
            assert entry["ownership"] == {"default": 0} and seen == {2 if entry["name"].endswith("handouts") else 0}
        for scene in self.documents["Scene"]:
            picture = Image.open(io.BytesIO(self.zip.read(scene["background"]["src"].split("/", 2)[2])))
            assert picture.size == (scene["width"], scene["height"]) and scene["notes"]
            assert all((note["entryId"], note["pageId"]) in self.pages for note in scene["notes"])
            assert all(note["iconSize"] >= 32 and note["fontSize"] >= 8 for note in scene["notes"])
            assert all(token["hidden"] for token in scene["tokens"])
            for each in (*scene["notes"], *scene["tokens"], *scene["lights"]):
                assert each["x"] in range(scene["width"]) and each["y"] in range(scene["height"])


def check_documents(sort, documents):
    assert len({each["_id"] for each in documents}) == len(documents)
    for each in documents:
        assert each.keys() <= FIELDS[sort] and re.fullmatch("[0-9a-zA-Z]{16}", each["_id"]) and each.get("name", "x")
        for key in each.keys() & WITHIN.keys():
            check_documents(WITHIN[key], each[key])


@pytest.fixture(scope="module")
def dungeon():
    dungeon = pegcrawl.make_dungeon(7, party_level=4)
    dungeon.room(2).description = dungeon.story.wandering[0] = join(HOSTILE)
    return dungeon


@pytest.fixture(scope="module")
def module(dungeon, tmp_path_factory):
    return Module(dungeon, tmp_path_factory.mktemp("module"), system="5e")


def test_pins_and_tokens_lie_on_their_rooms_floor(dungeon, module):
    module.check()
    atlas = atlas_of(dungeon)
    for scene, floor in zip(module.documents["Scene"], atlas.floors(), strict=True):
        left, top = draw_floor(floor, atlas.style).box[:2]

        def room_at(x, y, floor=floor, left=left, top=top):
            return next(each.room for each in floor.chambers if contains(each.floor, (left + x / 20, top + y / 20)))

        opened = {
            room_at(note["x"], note["y"]): module.pages[note["entryId"], note["pageId"]] for note in scene["notes"]
        }
        assert {room: page["name"] for room, page in opened.items()} == {
            room.id: f"{room.id}. {room.title}" for room in dungeon.on_level(floor.number)
        }
        people = Counter(room.id for room in dungeon.on_level(floor.number) for _ in room.details_of("person"))
        assert Counter(room_at(token["x"] + 10, token["y"] + 10) for token in scene["tokens"]) - people == {
            fight.room: sum(foes.number for foes in fight.foes)
            for fight in atlas.roster.encounters
            if fight.room in opened
        }


def test_actors_have_the_bestiarys_figures_and_text_stays_text(dungeon, module, tmp_path):
    pegcrawl.render(dungeon, tmp_path, formats="stats", system="5e")
    stats = json.loads((tmp_path / "stats.json").read_bytes())["creatures"]
    figures = {each["name"]: each["system"]["attributes"] for each in module.documents["Actor"]}
    assert {name: (each["ac"]["flat"], each["hp"]["max"]) for name, each in figures.items()} == {
        each["name"]: (each["ac"], each["hp"]) for each in stats
    }
    assert [table["name"].split()[0] for table in module.documents["RollTable"]] == ["Rumours", "Wandering,"]
    room = next(page["text"]["content"] for page in module.pages.values() if page["name"].startswith("2. "))
    for html in (room, module.documents["RollTable"][1]["results"][0]["description"]):
        assert "&lt;b&gt;@UUID[Actor.x]{y} [[/r" in html.replace("\u2060", "")
        assert not re.search(r"@UUID\[Actor|\[\[|&amp;\w+\[", html)
    assert "@UUID[JournalEntry." in room


@pytest.mark.parametrize(
    "name", ["village-format-1", "village-format-2", "mystery-format-1", "mystery-format-2", "campaign-format-2"]
)
@pytest.mark.sample(3)
def test_every_kind_makes_a_sound_module(tmp_path, name):
    module = Module(pegcrawl.load(CASES / f"saved/{name}.json"), tmp_path)
    module.check()
    assert not module.documents["Actor"] and (len(module.documents["Scene"]) >= 4) == ("campaign" in name)


@pytest.mark.skipif(not shutil.which("node"), reason="there is no Node on the PATH")
@pytest.mark.parametrize(("generation", "system"), [(13, "dnd5e"), (14, "ose")])
def test_importing_twice_makes_no_duplicates_and_overwrites_nothing_unasked(
    dungeon, module, tmp_path, generation, system
):
    newer = Module(pegcrawl.reroll(dungeon, rooms=[3]), tmp_path, system="5e")
    sessions = [
        {"script": module.script, "answers": [True], "isGM": False},
        {"script": module.script, "answers": [True]},
        {"script": module.script, "answers": [], "edit": "Mine"},
        {"script": module.script, "answers": [True], "again": True},
        {"script": newer.script, "answers": [True, False]},
        {"script": newer.script, "answers": [True, True], "again": True},
    ]
    (tmp_path / "plan.json").write_text(json.dumps({"generation": generation, "system": system, "sessions": sessions}))
    command = ["node", Path(__file__).with_name("world.mjs"), tmp_path / "plan.json"]
    worlds = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert newer.id == module.id and [len(world["asked"]) for world in worlds] == [0, 1, 0, 1, 2, 2]
    assert [len(world["RollTable"]) for world in worlds] == [0, 2, 0, 2, 2, 2]
    assert ["Mine" in [each["name"] for each in world["JournalEntry"]] for world in worlds[2:]] == [True] * 3 + [False]
    scene = worlds[-1]["Scene"][0]
    assert ("levels" in scene, "background" in scene) == (generation == 14, generation == 13)
    assert bool(worlds[1]["Actor"]) == bool(scene["tokens"][0]["actorId"]) == (system == "dnd5e")
