"""What must hold of every adventure. The tests check a sample of seeds, and sweep.py thousands."""

import math
import re
from collections import Counter, defaultdict
from itertools import combinations, pairwise

import networkx as nx

import plans
from inside import atlas_of, crossing_squares, verify
from pegcrawl.engine.draw.fonts import label_box
from pegcrawl.engine.draw.shapes import Label, Stamps
from pegcrawl.engine.floorplan.geometry import overlap, paced, segments_cross
from pegcrawl.engine.floorplan.walls import trace
from pegcrawl.engine.text.spans import Quote
from pegcrawl.engine.toys.board import Cell
from pegcrawl.engine.typeset.blocks import runs
from pegcrawl.engine.world.records import texts_in
from pegcrawl.kinds.underground.floors import floor_of
from pegcrawl.kinds.underground.key import Key

SLIPS = re.compile(
    r"\$|(?<!\.)\.\.(?!\.)|,,| [,.]|\S  +\S|\ba (?!one|once|ewe|eu)[aeio][a-z]{3}|\ban [bcdfgj-np-tv-z][a-z]{3}"
)
OF_A_PLOT = ("scene", "mechanism", "relic", "talk", "clue", "betrayal", "note")
COMPASS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}

PUZZLES = ("cipher", "alphabet", "sketch")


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
        wanted = {"special", "game"} if kind == "special" else {kind}
        assert kind == "empty" or all(wanted & roles(room) or has_people(room) for room in rooms)
    check_dungeon(dungeon)


def check_levels(dungeon, levels):
    graph = dungeon.graph
    assert sorted(graph) == list(range(1, 10 * levels + 1)) and len(dungeon.board.grids) == levels
    assert all(room.level == (room.id + 9) // 10 for room in dungeon.rooms)
    assert all(dungeon.room(link.target).level - dungeon.room(link.source).level in (0, 1) for link in dungeon.links)
    assert [room.id for room in dungeon.rooms if room.stock == "boss"] == [10 * levels - 9 if levels > 1 else 10]
    check_dungeon(dungeon)


def roles(room):
    return {detail.role for detail in room.details}


def has_people(room):
    """A plot's, who stand for the room's encounter."""
    return any(detail.row == "plot" for detail in room.details)


def check_texts(adventure):
    """No slip of the pen; no two of the cast share a name; and none is named except by a reference."""
    texts = texts_in(adventure)
    names = [entity.name.lower() for entity in adventure.cast]
    assert len(set(names)) == len(names), Counter(names).most_common(1)
    ids = {entity.id for entity in adventure.cast}
    people = [entity.name for entity in adventure.cast if entity.kind in ("person", "faction")]
    named = re.compile(rf"\b({'|'.join(map(re.escape, people))})\b")
    for path, text in texts.items():
        assert not SLIPS.search(str(text)), (path, str(text))
        assert set(text.mentions()) <= ids, path
        assert not any(named.search(span) for span in text.spans if isinstance(span, str)), (path, text)


def check_dungeon(dungeon):
    verify(dungeon)
    plans.check_plan(dungeon)
    assert nx.is_strongly_connected(walkable(dungeon.graph))
    for field in ("title", "description"):
        texts = [str(getattr(room, field)).lower() for room in dungeon.rooms]
        assert all(texts) and len(set(texts)) == len(texts), field
    check_texts(dungeon)
    key = Key(dungeon, atlas_of(dungeon))
    for room in dungeon.rooms:
        check_entry(dungeon, room, key)
    check_ways(dungeon)
    check_references(dungeon)
    story, details = dungeon.story, [detail for room in dungeon.rooms for detail in room.details]
    check_situation(dungeon)
    if len(dungeon.rooms) >= 8 and dungeon.facts.plot == "ruler":
        assert len(story.factions) == 2 and not set(story.factions[0].rooms) & set(story.factions[1].rooms)
        assert all(nx.is_connected(dungeon.graph.subgraph(faction.rooms)) for faction in story.factions)
        assert sum(bool(detail.text.rooms()) and detail.fixed for detail in details) >= 4
        assert 2 <= sum(paper.room is not None and paper.form not in PUZZLES for paper in story.papers) <= 3
    met = {detail.who for detail in details if detail.role in ("monster", "boss", "leader", "escort", "company")}
    assert met | set(story.wanderers) <= {creature.who for creature in story.bestiary}


def check_situation(dungeon):
    """The plot can be played through, from the saved graph alone."""
    story, graph = dungeon.story, dungeon.graph
    betrayed = {detail.way for room in dungeon.rooms for detail in room.details_of("betrayal")}
    found = nx.DiGraph(walkable(graph))
    for link in (link for link in dungeon.links if link.hidden and link.name not in betrayed):
        found.remove_edges_from([(link.source, link.target), (link.target, link.source)])
    leads = [lead.room for secret in story.secrets for lead in secret.leads]
    works = [room for each in dungeon.facts.mechanisms for room in (each.worked_in, *each.changes)]
    assert {*story.beats.values(), *leads, *works} <= {1, *nx.descendants(found, 1)}
    for each in dungeon.facts.mechanisms:
        for one, other in ((each.worked_in, each.changes[0]), (each.changes[0], each.worked_in)):
            assert any(other in detail.text.rooms() for detail in dungeon.room(one).details_of("mechanism")), one
            assert any(prop.kind == "mechanism" and prop.secret for prop in dungeon.plan.props(one))
    marks = [detail.row for room in dungeon.rooms for detail in room.details if detail.landmark]
    features = [detail.row for room in dungeon.rooms for detail in room.details if detail.role != "mechanism"]
    assert all(features.count(mark) == 1 for mark in marks)
    assert not any(paper.text.rooms() for paper in story.papers)
    if story.boss:
        assert dungeon.room(story.boss.room).details_of("boss")
    if dungeon.facts.peril:
        assert sum(len(room.details_of("relic")) for room in dungeon.rooms) == 1
        assert dungeon.room(1).details_of("scene") and dungeon.room(1).zone <= 1
    if len(dungeon.rooms) >= 10:
        assert dungeon.facts.mechanisms and 2 <= len(story.clock) <= 3 and story.doom
        assert all(stage.rooms() for stage in story.clock)
        assert any(room.details_of("closet") for room in dungeon.rooms)
        assert story.secrets
        for secret in story.secrets:
            assert len({lead.room for lead in secret.leads}) == len({lead.kind for lead in secret.leads}) == 3


def check_entry(dungeon, room, key):
    blocks = key.entry(room)[0].blocks
    printed = " ".join("".join(run.text for run in runs(block.text)) for block in blocks if block.style != "figures")
    is_only_people = len(blocks) == len(room.details_of("boss", "person", "leader", "escort")) + 2 + (
        room.id in key.encounters
    )
    longest = 180 if room.id in dungeon.story.beats.values() else 110
    assert len(printed.split()) <= (1.5 * longest if is_only_people else longest), (room.id, printed)
    exits = dungeon.exits(room.id)
    assert sorted(link.other(room.id) for link, _ in exits if link.target) == sorted(dungeon.graph[room.id])
    assert {run.link for run in blocks[-1].text} >= {f"room-{other}" for other in dungeon.graph[room.id]}
    chamber = dungeon.plan.chamber(room.id)
    (left, top), (width, height) = chamber.at, chamber.extent
    for link, portal in exits:
        x, y = portal.square
        if chamber.wall:  # a cave has no straight walls: its way is only toward that side
            (dx, dy), (across, down) = COMPASS[portal.side], chamber.middle
            assert (x + 0.5 - across) * dx + (y + 0.5 - down) * dy > -0.25 * max(width, height), (room.id, portal.side)
        else:
            assert ((x >= left + width) - (x < left), (y >= top + height) - (y < top)) == COMPASS[portal.side]
        assert bool(link.tell_in(room.id)) == link.hidden
    named, drawn = {detail.prop for detail in room.details} - {""}, {prop.kind for prop in dungeon.plan.props(room.id)}
    named |= roles(room) & {"mechanism", "closet"}
    assert named <= drawn <= named | {room.fittings}
    walls = re.findall(r"(?:^|\. )((?:North|East|South|West)[^:]*):", "".join(run.text for run in blocks[-1].text))
    assert len(set(walls)) == len(exits), (room.id, walls)


def check_ways(dungeon):
    for link in dungeon.links:
        if link.locked:
            (key,) = [detail for detail in dungeon.room(link.key).details_of("key") if detail.way == link.name]
            assert key.text.rooms() == [link.source, link.target]
            assert str(link.lock) in dungeon.entity(key.who).name
        assert link.kind != "trapped" or link.trap.text


def check_references(dungeon):
    """Whatever names a room is true there."""
    story = dungeon.story

    def named(text):
        return [dungeon.room(number) for number in text.rooms()]

    def landmarks(text):
        return {int(span.key.partition("-")[2]) for span in text.spans if isinstance(span, Quote)}

    def puzzle_of(detail):
        puzzles = (paper for paper in story.papers if paper.form in PUZZLES)
        return next((paper for paper in puzzles if paper.title == detail.label), None)

    def holds(room, who):
        return any(detail.who == who and detail.role not in ("hint", "warning") for detail in room.details)

    for room in dungeon.rooms:
        for detail in room.details:
            there = named(detail.text)
            if detail.role in ("hint", "warning"):
                assert holds(there[0], detail.who)
                assert any(link.name == detail.way for link in dungeon.ways_of(there[0].id))
            elif detail.role == "paper" and (puzzle := puzzle_of(detail)):
                assert puzzle.room == room.id
                if puzzle.form == "sketch":
                    assert [each.id for each in there] == [puzzle.marked] and there[0].details_of("treasure", "find")
                else:
                    (other,) = [each for each in story.papers if {each.form, puzzle.form} == {"cipher", "alphabet"}]
                    assert other.room != room.id and other.room in detail.text.rooms()
                if puzzle.form == "cipher":
                    assert dungeon.room(*landmarks(puzzle.text)).details_of("closet")
            elif detail.role in OF_A_PLOT or detail.row == "plot" or (detail.role == "paper" and dungeon.facts.peril):
                continue  # these name their plot's rooms, which check_situation follows
            elif detail.role == "boss":
                assert holds(there[-1], "token") and there[-1] is not room
            elif detail.role == "token":
                assert there[0].stock == "boss"
            elif detail.role == "prize":
                (faction,) = [each for each in story.factions if each.prize == detail.who]
                assert faction.seat == there[0].id and room.id not in faction.rooms
            elif detail.role == "paper":
                (paper,) = [paper for paper in story.papers if paper.title == detail.label]
                assert paper.room == room.id and landmarks(paper.text) == {there[0].id}
                assert there[0].details_of("token", "prize", "treasure")
            elif there and detail.role != "key" and there[0].id != story.beats.get("heart"):
                told = any(truth.rooms() == detail.text.rooms() for truth in story.truths)
                assert told or any(link.hidden for link in dungeon.ways_of(there[0].id)), detail
    for truth in story.truths:
        (room,), things = named(truth), truth.mentions()
        assert holds(room, *things) if things else any(link.hidden for link in dungeon.ways_of(room.id))
    for faction in story.factions:
        seat, prize = named(faction.text)[0], named(faction.text)[-1]
        assert holds(seat, *faction.leader.mentions()) or seat.details_of("camp")
        assert holds(prize, faction.prize)
    for rumour in story.rumours:
        assert not rumour.way or landmarks(rumour.text) == set(rumour.text.rooms())


def check_cube(dungeon, rooms, rules):
    assert [room.id for room in dungeon.rooms] == list(range(1, rooms + 1))
    steps = nx.single_source_shortest_path_length(dungeon.graph, 1)
    assert len(steps) == rooms and max(Counter(room.level for room in dungeon.rooms).values()) <= 15
    goals = [room.id for room in dungeon.rooms if room.stock == "boss"]
    assert len(goals) == (rooms > 1) and all(2 * steps[goal] >= max(steps.values()) for goal in goals)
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
        if has_people(room):
            assert "monster" in roles(room) or said["encounter"].people or not said["encounter"].monster
        else:
            assert bool(said["encounter"].monster) == ("monster" in roles(room))
        assert bool(said["special"].trap) == ("trap" in roles(room))
        assert bool(said["reward"].treasure or room.stock == "boss") == ("treasure" in roles(room))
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
        assert {name for name, _ in props} >= {detail.prop for room in rooms for detail in room.details if detail.prop}
        for room in rooms:
            for _, portal in dungeon.exits(room.id):
                x, y = map(math.floor, portal.doorstep)
                assert not any(overlap(box, (x, y, x + 1, y + 1), -0.1) for _, box in props), room.id
        walls = trace(floor_of(dungeon, level)).walls
        for label in (shape for shape in drawing.shapes if isinstance(shape, Label) and shape.tag == "monster"):
            assert not plans.crosses_a_wall(label_box(label), walls), label.text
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
    check_texts(village)
    atlas = atlas_of(village)
    for side in ("gm", "player"):
        check_labels(atlas.map(side, 1), "building", "mark")
    check_hidden_way(atlas.map("gm", 1))
    if village.plot:
        check_trouble(village)


def check_hidden_way(drawing):
    """It can be seen, and runs under no label or mark."""
    (way,) = (shape for shape in drawing.shapes if getattr(shape, "dash", None) and shape.width > 0.1)
    points = [point for line in way.lines for point in paced(line, 0.05)]
    boxes = [label_box(shape) for shape in drawing.shapes if isinstance(shape, Label)]
    boxes += [box for _, box in stamp_boxes(drawing, "mark")]
    assert len(points) > 10 and not any(overlap((*point, *point), box) for point in points for box in boxes)


def check_trouble(village):
    plot, tale, homes = village.plot, village.tale, [site for site in village.sites if site.card]
    holders = [*village.sites, *village.figures.values()]
    for about in ("cause", "place", "cure"):
        leads = [
            (n, each.role) for n, holder in enumerate(holders) for each in holder.details
            if each.role in ("talk", "trace", "paper") and each.row == about
        ]  # fmt: skip
        assert sorted(kind for _, kind in leads) == ["paper", "talk", "trace"]
        assert len({n for n, _ in leads}) == 3 or len(homes) < 8
    counts = map(len, (plot.endings, plot.by_day, plot.by_night, plot.sayings, plot.papers, tale.rumours, plot.wares))
    assert list(counts) == [3, 6, 6, 10, 2, 8, 6]
    days = [day.day for day in plot.clock]
    assert days == sorted(set(days)) and days[-1] == max(5, round(village.facts.dice_score / 7))
    people = {site.household.who for site in homes}
    assert all(people & set(day.text.mentions()) for day in plot.clock[:-1])
    for site in homes:
        assert site.infected == any(detail.role == "affliction" for detail in site.details)
    if len(homes) >= 8:
        assert len(set(plot.roles.values())) == 6 and len({ending.backer for ending in plot.endings}) == 3
        assert plot.roles["guilty"] not in {ending.backer for ending in plot.endings}
    assert any(detail.role == "treasure" for detail in village.site("time-cube").details)
    assert len({site.household.row for site in homes}) == len(homes)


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
    if saved["inquiry"]:
        suspects = set(saved["facts"]["suspects"])
        assert 4 <= len(suspects) <= 5 and culprit in suspects
        assert all(len(suspects.intersection(left(pair))) > 1 for pair in combinations(clues, 2))
        check_night(saved)
        check_leads(saved)


def check_night(saved):
    """People move by the plan's doors, and only the culprit's two stories both fail."""
    facts, inquiry = saved["facts"], saved["inquiry"]
    ways = defaultdict(set)
    for portal in inquiry["plan"]["portals"]:
        ways[portal["passage"]].add(portal["room"])
    doors = [set(pair) for pair in inquiry["doors"]]
    assert sorted(map(sorted, doors)) == sorted(sorted(rooms) for rooms in ways.values() if len(rooms) == 2)
    assert 8 <= len(inquiry["locations"]) <= 12 and len(facts["night"]) == 40
    was = {n: [each["room"] for each in facts["night"] if each["person"] == n] for n in range(1, 11)}
    for rooms in (*was.values(), inquiry["victim_was"]):
        assert all(one == other or {one, other} in doors for one, other in pairwise(rooms))
    at_the_scene = [
        (n, time) for n, rooms in was.items() for time, room in enumerate(rooms) if room == inquiry["scene"]
    ]
    hour = inquiry["hour"]
    assert at_the_scene == [(facts["culprit"], hour)]
    liars = {claim["person"] for claim in inquiry["claims"]}
    vouched_for = {rooms[hour] for n, rooms in was.items() if n not in liars}
    assert facts["culprit"] in liars and len(liars) >= 3 and liars <= set(facts["suspects"])
    for claim in inquiry["claims"]:
        assert was[claim["person"]][hour] != claim["room"] and claim["room"] in vouched_for
        assert (claim["when_pressed"] in vouched_for) == (claim["person"] == facts["culprit"])
        assert (
            any({claim["when_pressed"], room} in doors for room in vouched_for) or claim["person"] == facts["culprit"]
        )
    names = {entity["id"]: entity["name"].split()[-1] for entity in saved["cast"]}
    places = {location["id"]: location["name"].removeprefix("the ") for location in inquiry["locations"]}
    for n, rooms in was.items():
        (said,) = (
            " ".join(c["lines"]) for c in inquiry["cards"] if (c["sort"], c["source"]) == ("statement", f"suspect-{n}")
        )
        for time, room in enumerate(rooms):
            if not (time == hour and n in liars):
                company = [names[f"suspect-{other}"] for other in was if other != n and was[other][time] == room]
                assert places[room] in said and all(name in said for name in company), (n, time)


def check_leads(saved):
    facts, cards = saved["facts"], saved["inquiry"]["cards"]
    assert facts["leads"].keys() == {"who", "how", "why"}
    trail = nx.DiGraph((card["source"], to) for card in cards for to in card.get("points", ()))
    assert trail.out_degree["scene"] >= 3
    for leads in facts["leads"].values():
        assert len({lead["source"] for lead in leads}) >= 3 and len({lead["kind"] for lead in leads}) >= 2
        assert all(cards[lead["card"]]["source"] == lead["source"] for lead in leads)
        assert {lead["source"] for lead in leads} <= {"scene", *nx.descendants(trail, "scene")}
    assert sorted(card["clue"] for card in cards if "clue" in card) == list(range(len(facts["clues"])))

    def bearing(who):
        sorts = Counter(card["sort"] for card in cards if card["source"] == f"suspect-{who['id']}")
        roles = {detail.get("role") for detail in who["details"]}
        return sorts["clue"], sorts["pressed"], "threat" in roles, "motive" in roles

    suspects = {who["id"]: bearing(who) for who in saved["graph"]["nodes"] if who["id"] in facts["suspects"]}
    assert list(suspects.values()).count(suspects[facts["culprit"]]) > 1 and all(each[3] for each in suspects.values())
