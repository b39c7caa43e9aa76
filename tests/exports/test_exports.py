import base64
import io
import json
import re
from itertools import pairwise

import networkx as nx
import pytest
from PIL import Image, ImageDraw

import pegcrawl
from inside import atlas_of
from pegcrawl.engine.maps.level import draw_floor
from pegcrawl.kinds.underground.floors import floor_of
from samples import CASES

GRAIN = 4  # pixels to a square, for flooding


def read_universal(folder, level):
    scene = json.loads((folder / f"level-{level}.dd2vtt").read_bytes())
    assert scene["format"] == 0.3 and set(scene) >= {"objects_line_of_sight", "lights", "environment"}
    size, scale = scene["resolution"]["map_size"], scene["resolution"]["pixels_per_grid"]
    picture = Image.open(io.BytesIO(base64.b64decode(scene["image"])))
    assert picture.size == (size["x"] * scale, size["y"] * scale)
    assert (folder / f"level-{level}.png").read_bytes() == base64.b64decode(scene["image"])
    walls = [((a["x"], a["y"]), (b["x"], b["y"])) for line in scene["line_of_sight"] for a, b in pairwise(line)]
    assert all(portal["closed"] for portal in scene["portals"])
    doors = [tuple((end["x"], end["y"]) for end in portal["bounds"]) for portal in scene["portals"]]
    return picture, scale, walls, doors, len(scene["lights"])


def read_foundry(folder, level):
    scene = json.loads((folder / f"foundry-{level}.json").read_bytes())
    picture, scale = Image.open(folder / scene["background"]["src"]), scene["grid"]["size"]
    assert picture.size == (scene["width"], scene["height"]) and scene["padding"] == 0
    lines = [
        (wall["door"], ((wall["c"][0] / scale, wall["c"][1] / scale), (wall["c"][2] / scale, wall["c"][3] / scale)))
        for wall in scene["walls"]
    ]
    return (
        picture,
        scale,
        [line for door, line in lines if not door],
        [line for door, line in lines if door],
        len(scene["lights"]),
    )


@pytest.mark.parametrize("scale", [70, None])
@pytest.mark.parametrize(("read", "kind"), [(read_universal, "uvtt"), (read_foundry, "foundry")])
@pytest.mark.parametrize(
    "make",
    [
        lambda: pegcrawl.make_dungeon(3, theme="temple"),
        lambda: pegcrawl.make_cube(4, theme="caves", rules={"options": 12}),
    ],
)
@pytest.mark.sample(4)
def test_a_scene_as_an_importer_reads_it(tmp_path, make, read, kind, scale):
    dungeon = make()
    pegcrawl.render(dungeon, tmp_path, formats=kind, square_px=scale)
    scale = scale or 100
    for level in dungeon.levels:
        picture, pixels, walls, doors, lights = read(tmp_path, level)
        rooms, grey = dungeon.on_level(level), picture.convert("L")
        assert pixels == scale and lights == sum(
            detail.lit and sum(prop.kind == detail.prop for prop in dungeon.plan.props(room.id))
            for room in rooms
            for detail in room.details
        )
        near = scale // 11
        for a, b in walls:
            x, y = round((a[0] + b[0]) / 2 * scale), round((a[1] + b[1]) / 2 * scale)
            assert grey.crop((x - near, y - near, x + near + 1, y + near + 1)).getextrema()[0] < 60
        # The way in is the first door, and the scene's origin follows from where the plan has it.
        left, top = origin(dungeon, level)
        numerals = floor_of(dungeon, level).numerals
        spots = {room: (round((x - left) * GRAIN), round((y - top) * GRAIN)) for room, (x, y) in numerals.items()}
        graph = nx.Graph(
            (link.source, link.target)
            for link in dungeon.links
            if link.is_corridor and not (kind == "uvtt" and link.hidden)
        )
        graph.add_nodes_from(spots)
        shut = Image.new("L", (picture.width // scale * GRAIN, picture.height // scale * GRAIN))
        for line in walls + doors[: level == 1]:
            ImageDraw.Draw(shut).line([(round(x * GRAIN), round(y * GRAIN)) for x, y in line], 255)
        for part in (part for part in nx.connected_components(graph) if part <= spots.keys()):
            flooded = shut.copy()
            ImageDraw.floodfill(flooded, spots[min(part)], 128)
            assert flooded.getpixel((0, 0)) == 0
            assert {room for room, spot in spots.items() if flooded.getpixel(spot) == 128} == part


def origin(dungeon, level):
    return draw_floor(floor_of(dungeon, level), atlas_of(dungeon).style).box[:2]


def test_foundry_has_secret_and_locked_doors(tmp_path):
    pegcrawl.render(
        pegcrawl.make_dungeon(1, board=CASES / "dungeon/plain.yaml"), tmp_path, formats="foundry", square_px=20
    )
    doors = {(wall["door"], wall["ds"]) for wall in json.loads((tmp_path / "foundry-1.json").read_bytes())["walls"]}
    assert doors == {(0, 0), (1, 0), (1, 2), (2, 0)}


def test_pillars_block_sight_and_lights_are_gentle(run, tmp_path):
    words = ["dungeon", "--seed", 3, "--theme", "temple", "--format", "uvtt,foundry", "--out", "o", "--square-px"]
    assert "20 pixels or more" in run(*words, 19).err and not (tmp_path / "o").exists()
    run(*words, 20)
    pillars = sum(len(each.pillars) for each in pegcrawl.make_dungeon(3, theme="temple").plan.chambers)
    lines = [
        line for n in (1, 2) for line in json.loads((tmp_path / f"o/level-{n}.dd2vtt").read_bytes())["line_of_sight"]
    ]
    assert pillars and pillars == sum(len(line) == 5 and round(line[1]["x"] - line[0]["x"], 2) == 0.4 for line in lines)
    scenes = [json.loads((tmp_path / f"o/foundry-{n}.json").read_bytes()) for n in (1, 2)]
    assert {light["config"]["alpha"] for scene in scenes for light in scene["lights"]} == {0.05}
    assert scenes[0]["_stats"]["coreVersion"].startswith("13.")


def test_crossing_corridors_get_a_warning(run):
    assert (
        "Corridors cross on level 1"
        in run("dungeon", "--board", CASES / "dungeon/crossing.yaml", "--format", "uvtt", "--square-px", 20).err
    )


@pytest.mark.parametrize("kind", ["dungeon", "cube", "village", "mystery"])
def test_graphml_and_json_are_the_same_graph_and_markdown_has_its_pictures(run, tmp_path, kind):
    run(kind, "--seed", 1, "--format", "json,graphml,md", "--square-px", 10, "--out", ".")
    graph = nx.node_link_graph(json.loads((tmp_path / "adventure.json").read_bytes())["graph"], edges="edges")
    read = nx.read_graphml(tmp_path / "graph.graphml", node_type=type(next(iter(graph))))
    assert list(read) == list(graph) and nx.utils.edges_equal(read.edges, graph.edges)
    for ours, theirs in [
        *((graph.nodes[n], read.nodes[n]) for n in graph),
        *((graph.edges[e], read.edges[e]) for e in graph.edges),
    ]:
        assert ours.keys() == theirs.keys()
        assert all(value == theirs[key] or value == json.loads(theirs[key]) for key, value in ours.items())
    pictures = re.findall(r"!\[.*\]\((.*)\)", (tmp_path / "gm.md").read_text(encoding="utf-8"))
    assert pictures and all((tmp_path / picture).exists() for picture in pictures)
