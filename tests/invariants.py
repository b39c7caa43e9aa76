"""What must hold of every adventure. The tests check a sample of seeds, and sweep.py thousands."""

import re
from collections import Counter
from itertools import combinations

import networkx as nx

from pegcrawl.api.output import atlas_of
from pegcrawl.draw.fonts import label_box
from pegcrawl.draw.shapes import Label, Stamps
from pegcrawl.floorplan.geometry import overlap, segments_cross
from pegcrawl.floorplan.verify import crossing_squares, verify
from pegcrawl.handouts.key import entry
from pegcrawl.model.saved import to_json
from pegcrawl.toys.board import Cell
from pegcrawl.typeset.blocks import runs

SLIPS = re.compile(
    r"\$|\.\.(?!\.)|,,| [,.]|\S  +\S|\ba (?!one|once|ewe|eu)[aeio][a-z]{3}|\ban [bcdfgj-np-tv-z][a-z]{3}"
)
COMPASS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


def walkable(graph):
    walk = nx.DiGraph()
    walk.add_nodes_from(graph)
    for a, b, kind in graph.edges(data="kind"):
        walk.add_edges_from([(min(a, b), max(a, b))] + [(max(a, b), min(a, b))] * (kind != "chute"))
    return walk


def reached_with_keys(graph, kinds):
    reached = {1}
    while True:
        usable = [
            (a, b) for a, b, link in graph.edges(data=True) if link["kind"] in kinds and link["key"] in (None, *reached)
        ]
        wider = reached | {room for pair in usable if reached & set(pair) for room in pair}
        if wider == reached:
            return reached
        reached = wider


def check_seeded_dungeon(dungeon):
    graph = dungeon.graph
    assert sorted(graph) == list(range(1, 21))
    for rooms in (range(1, 11), range(11, 21)):
        level = graph.subgraph(rooms)
        assert nx.is_connected(level) and nx.is_planar(level)
        assert max(degree for _, degree in level.degree) <= 5
    assert reached_with_keys(graph, ("passage", "trapped", "stairs", "locked")) == set(graph)
    assert nx.shortest_path_length(graph, 1, 11) >= 5
    assert not any(added for *_, added in graph.edges(data="added")) and not dungeon.notes
    assert not any(crossing_squares(dungeon, level) for level in (1, 2))
    assert any(link.ends[0].stub[-1] == link.ends[1].stub[-1] for link in dungeon.links if link.kind == "stairs")
    stock = Counter(room.stock for room in dungeon.rooms)
    assert dungeon.room(11).stock == "boss" and stock["boss"] == 1
    for kind, share, with_treasure in (
        ("monster", 1 / 3, 1 / 2),
        ("trap", 1 / 6, 1 / 3),
        ("special", 1 / 6, 0),
        ("empty", 1 / 3, 1 / 6),
    ):
        rooms = [room for room in dungeon.rooms if room.stock == kind]
        assert abs(len(rooms) - 19 * share) <= 1
        assert abs(sum("treasure" in roles(room) for room in rooms) - len(rooms) * with_treasure) <= 1
        assert kind == "empty" or all({kind, "game" * (kind == "special")} & roles(room) for room in rooms)
    check_dungeon(dungeon)


def roles(room):
    return {detail.role for detail in room.details}


def check_dungeon(dungeon):
    verify(dungeon)
    assert nx.is_strongly_connected(walkable(dungeon.graph))
    for field in ("title", "description"):
        texts = [getattr(room, field).lower() for room in dungeon.rooms]
        assert all(texts) and len(set(texts)) == len(texts), field
    saved = to_json(dungeon).decode()
    assert not (slip := SLIPS.search(saved)), saved[slip.start() - 40 : slip.end() + 40]
    story = dungeon.story
    names = [story.names["founder"], story.names["boss"], *(faction.leader for faction in story.factions)]
    assert len(set(names)) == len(names)
    for room in dungeon.rooms:
        check_entry(dungeon, room)
    check_references(dungeon)
    if len(dungeon.rooms) >= 8:
        assert len(story.factions) == 2 and not set(story.factions[0].rooms) & set(story.factions[1].rooms)
        assert all(nx.is_connected(dungeon.graph.subgraph(faction.rooms)) for faction in story.factions)
        assert sum("room" in detail.text and detail.fixed for room in dungeon.rooms for detail in room.details) >= 4
        assert 2 <= sum(paper.room is not None for paper in story.papers) <= 3
    listed = {creature.name.lower() for creature in story.bestiary}
    assert {
        detail.row.lower() for room in dungeon.rooms for detail in room.details if detail.role == "monster"
    } <= listed


def check_entry(dungeon, room):
    printed = ["".join(run.text for run in runs(block.text)) for block in entry(dungeon, room)[0].blocks]
    assert len(" ".join(printed).split()) <= 110, (room.id, printed)
    exits = re.findall(r"(North|East|South|West): [a-z ]+?(?:to|from) (\d+)", printed[-1])
    assert sorted(int(number) for _, number in exits) == sorted(dungeon.graph[room.id])
    (left, top), (width, height) = room.at, room.extent
    for side, number in exits:
        link, end = next(way for way in dungeon.exits(room.id) if way[0].other(room.id) == int(number))
        x, y = link.doorway(end)
        assert ((x >= left + width) - (x < left), (y >= top + height) - (y < top)) == COMPASS[side.lower()]
        assert bool(end.tell) == link.hidden
    assert {detail.prop for detail in room.details if detail.prop} == {prop.kind for prop in room.props}


def check_references(dungeon):
    """Whatever names a room is true there."""
    story = dungeon.story

    def named(text):
        return [dungeon.room(int(number)) for number in re.findall(r"\broom (\d+)", text)]

    def holds(room, role, label=""):
        return any(detail.role == role and label.lower() in detail.label.lower() for detail in room.details)

    for link in dungeon.links:
        if link.locked:
            keys = [detail for detail in dungeon.room(link.key).details if detail.role == "key"]
            assert any(
                link.lock in key.label.lower() and f"{link.source} and {link.target}" in key.text for key in keys
            )
        assert link.kind != "trapped" or all(word in link.trap.text for word in ("Set off by", "Avoid"))
    for room in dungeon.rooms:
        for detail in room.details:
            there = named(detail.text)
            if detail.role == "hint":
                assert any(other.row == detail.row and other.role == "monster" for other in there[0].details)
                end = next(end for link, end in dungeon.exits(room.id) if link.other(room.id) == there[0].id)
                assert f"to the {end.side}" in detail.text
            elif detail.role == "boss":
                assert holds(there[-1], "token") and there[-1] is not room
            elif detail.role == "token":
                assert there[0].stock == "boss"
            elif detail.role == "prize":
                assert any(
                    (each.seat == there[0].id and room.id not in each.rooms) or len(dungeon.rooms) < 8
                    for each in story.factions
                )
            elif detail.role == "paper":
                paper = next(paper for paper in story.papers if paper.title == detail.label)
                assert paper.room == room.id and there[0].title.lower().removeprefix("the ") in paper.text.lower()
                assert holds(
                    there[0],
                    {"A torn page": "token", "Written orders": "prize", "An inscription": "treasure"}[paper.title],
                )
            elif there:
                assert any(truth in detail.text for truth in story.truths), detail
    for truth in story.truths:
        (room,) = named(truth)
        if thing := re.match(r"where the (.*) can be found", truth):
            assert holds(room, "key", thing[1]) or holds(room, "token", thing[1]) or holds(room, "prize", thing[1])
        else:
            assert (
                any(link.hidden for link, _ in dungeon.exits(room.id))
                if "secret way" in truth
                else room.stock == "boss"
            )
    for faction in story.factions:
        seat, prize = named(faction.text)[0], named(faction.text)[-1]
        assert (holds(seat, "leader", faction.leader) or holds(seat, "camp")) and holds(prize, "prize")
    for rumour in story.rumours:
        assert all(room.title.lower().removeprefix("the ") in rumour.text.lower() for room in named(rumour.text))


def check_cube(dungeon, rooms, rules):
    assert [room.id for room in dungeon.rooms] == list(range(1, rooms + 1))
    steps = nx.single_source_shortest_path_length(dungeon.graph, 1)
    assert len(steps) == rooms and max(Counter(room.level for room in dungeon.rooms).values()) <= 15
    assert [steps[room.id] for room in dungeon.rooms if room.stock == "boss"] == [max(steps.values())] * (rooms > 1)
    assert not any(crossing_squares(dungeon, level) for level in dungeon.levels)
    for room in dungeon.rooms:
        said = {
            aspect: rules.options(aspect)[int(band.option[0]) - 1]["ab".index(band.option[1])]
            for aspect, band in room.bands.items()
        }
        assert (room.shape, room.size) == (said["structure"].shape, said["structure"].size)
        assert said["structure"].terrain in (None, room.terrain)
        # The way in is the oldest link to an earlier room; it is not the cube's to say.
        ways = [link for link, _ in dungeon.exits(room.id) if link is not dungeon.entrance]
        drawn = Counter(
            "secret" if link.hidden else "locked" if link.locked else "trapped" if link.trap else "passage"
            for link in ways
            if not link.added
        )
        onward = Counter(said["exits"].ways)
        came_by_added = any(link.added and link.target == room.id for link in ways)
        assert onward <= drawn and (drawn - onward).total() == (room.id > 1 and not came_by_added)
        assert bool(said["encounter"].monster) == ("monster" in roles(room))
        assert bool(said["special"].trap) == ("trap" in roles(room))
        assert bool(said["reward"].treasure) == ("treasure" in roles(room))
    check_dungeon(dungeon)


def stamp_boxes(drawing, tag):
    return [
        (stamp.name, (x + stamp.box[0], y + stamp.box[1], x + stamp.box[2], y + stamp.box[3]))
        for shape in drawing.shapes
        if isinstance(shape, Stamps) and shape.tag == tag
        for stamp, x, y in shape.prints
    ]


def check_labels(drawing, *clear_of):
    """No label on another, on one of these kinds of stamp, or off the picture."""
    labels = [(shape.text, label_box(shape)) for shape in drawing.shapes if isinstance(shape, Label) and shape.text]
    for (one, a), (other, b) in combinations(labels, 2):
        assert not overlap(a, b, -0.06), (one, other)
    for text, box in labels:
        assert (
            drawing.box[0] <= box[0]
            and box[2] <= drawing.box[2]
            and drawing.box[1] <= box[1]
            and box[3] <= drawing.box[3]
        ), text
        for name, other in (stamp for tag in clear_of for stamp in stamp_boxes(drawing, tag)):
            assert not overlap(box, other, -0.06), (text, name)


def check_maps(dungeon):
    atlas = atlas_of(dungeon)
    for level in dungeon.levels:
        drawing, rooms = atlas.map("gm", level), dungeon.on_level(level)
        assert all(edge == int(edge) for edge in drawing.box)
        numbers = [shape.text for shape in drawing.shapes if isinstance(shape, Label) and shape.tag == "number"]
        assert numbers == [str(room.id) for room in rooms]
        props = stamp_boxes(drawing, "prop")
        assert {name for name, _ in props} == {detail.prop for room in rooms for detail in room.details if detail.prop}
        for room in rooms:
            for link, end in dungeon.exits(room.id):
                (x, y), (dx, dy) = link.doorway(end), COMPASS[end.side]
                assert not any(overlap(box, (x - dx, y - dy, x - dx + 1, y - dy + 1), -0.1) for _, box in props)
        check_labels(drawing, "prop", "pillar")


def check_village(village):
    sites, board, facts = village.sites, village.board, village.facts
    cards = [site.card for site in sites if site.card]
    assert len(cards) == len(set(cards))
    red, white = len(board.left.red), len(board.left.white)
    assert red + white == 15 and (facts.dice_score, facts.spider.hit_dice) == (90 - 5 * red, red)
    assert all(site.cell in getattr(board.left, site.peg) for site in sites)

    def hole(ship, site):
        return sum(Cell.named(village.site(site).cell)) - sum(Cell.named(board.left.ships[ship][0])) + 1

    assert facts.ivanovik.infected == (village.site(facts.ivanovik.site).peg == "red")
    assert facts.ivanovik.level == hole("carrier", "time-cube") + (not facts.ivanovik.infected)
    assert (
        facts.ivanovik.activity
        == hole("battleship", "church") + hole("destroyer", "boat-house") - facts.ivanovik.infected
    )
    assert facts.magda.level == max(0, round(white / 3) - (village.site(facts.magda.site).peg == "red"))
    graph = village.graph
    assert nx.is_connected(graph) and graph.degree["time-cube"] == 1
    paths = [(Cell.named(graph.nodes[a]["cell"]), Cell.named(graph.nodes[b]["cell"])) for a, b in graph.edges]
    assert not any(segments_cross(*one, *other) for one, other in combinations(paths, 2))
    assert "$" not in to_json(village).decode()
    atlas = atlas_of(village)
    for side in ("gm", "player"):
        check_labels(atlas.map(side, 1), "building", "mark")


def check_mystery(saved):
    """By brute force, from the saved form alone."""
    people = {node["id"]: node for node in saved["graph"]["nodes"]}
    clues, culprit = saved["facts"]["clues"], saved["facts"]["culprit"]

    def left(some):
        return [
            n
            for n, who in people.items()
            if all((who["traits"][clue["trait"]] == clue["value"]) == clue["holds"] for clue in some)
        ]

    holders = {clue["holder"] for clue in clues}
    assert left(clues) == [culprit]
    assert all(left([clue for clue in clues if clue["holder"] != gone]) == [culprit] for gone in holders)
    assert all(len(left([clue])) > 1 for clue in clues) and len(holders) >= 3 and culprit not in holders
    known = {saved["case"]["opening"]}
    for _ in people:
        known |= {
            n
            for tie in saved["graph"]["edges"]
            if tie["kind"] in ("warm", "bitter") and known & {tie["source"], tie["target"]}
            for n in (tie["source"], tie["target"])
        }
    assert holders <= known
    assert all(tie["source"] != tie["target"] for tie in saved["graph"]["edges"])
    names = [who["name"] for who in people.values()] + [saved["case"]["victim"].partition(",")[0]]
    assert len(set(names)) == 11 and sorted(people) == list(range(1, 11))
    assert all(4 <= len(who["traits"]) <= 6 for who in people.values()) and "$" not in str(saved)
