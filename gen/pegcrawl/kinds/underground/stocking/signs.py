"""What gives things away: tells, the traps in passages, hints of neighbours, rumours and wanderers."""

from pegcrawl.engine.tables.roller import Roller, Wish
from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.text import Text, join, room_number, sentence, separated, without_stop
from pegcrawl.engine.world.details import Detail, Rumour
from pegcrawl.kinds.underground.model import End, Faction, Room
from pegcrawl.kinds.underground.stocking import contents, load
from pegcrawl.kinds.underground.stocking.creatures import role_of
from pegcrawl.kinds.underground.stocking.fights import on_the_move
from pegcrawl.kinds.underground.stocking.imprint import way_of_living
from pegcrawl.kinds.underground.stocking.monsters import band_of, gather, how_many, pick_monster, without_the_leader
from pegcrawl.kinds.underground.stocking.planting import landmark
from pegcrawl.kinds.underground.stocking.rules import ANY
from pegcrawl.kinds.underground.stocking.scene import ANY_ROOM, Scene

TRUE_SHARE = 0.7  # of rumours, at most
WANDERERS = 6
WANDERERS_IN_A_SMALL_DUNGEON = 4
FEWEST_MONSTERS = 2  # among them


def _in_a_passage(level: int) -> list[str]:
    return ["passage", "small", "long", "dry", "upper" if level == 1 else "lower"]


def arm_ways(scene: Scene) -> None:
    """A tell at each end of a secret way, and a trap in each trapped one."""
    for number, link in enumerate(scene.dungeon.ways):
        room = scene.dungeon.room(link.source)
        roller = scene.roller.at(f"way/{number}", _in_a_passage(room.level))
        if link.hidden:
            link.ends = [End(room=end, tell=without_stop(roller.deal("tell"))) for end in link.rooms]
        if link.kind == "trapped" or link.trap:
            seen, link.trap, _ = contents.trap(scene, room, ANY, roller)
            link.trap.text = separated(" ", [seen, link.trap.text])


def note_secret_doors(scene: Scene) -> None:
    hidden = [link for link in scene.dungeon.links if link.hidden]
    scene.secret_doors = [scene.phrase("truth-door", there=room_number(link.source)) for link in hidden]
    # For a creature that is met outside any room's entry.
    truths = [*scene.dungeon.story.truths, *scene.secret_doors] or [scene.phrase("truth-idle")]
    scene.roller = scene.roller.giving(fact=scene.roller.at("news").stream.pick(truths))


def drop_hints(scene: Scene) -> None:
    """Rooms with words to spare hint at the monsters next door, which then stay where they are."""
    dungeon, roller = scene.dungeon, scene.roller.at("hints")
    loads = {room.id: load.load_of(scene, room, room.details) for room in dungeon.rooms}
    left = scene.rules.hints * max(1, len(dungeon.rooms) // 20)
    for room in sorted(dungeon.rooms, key=lambda room: loads[room.id]):
        has_space = loads[room.id] + load.BULLETS["hint"] <= scene.rules.most_words
        if left and has_space and room.stock not in ("monster", "boss") and _hint(scene, room, roller):
            left -= 1


def _hint(scene: Scene, room: Room, roller: Roller) -> bool:
    """Whether there was a neighbour to hint at."""
    dungeon = scene.dungeon
    for link, portal in dungeon.exits(room.id):
        if not link.is_corridor or link.hidden:
            continue
        there = dungeon.room(link.other(room.id))
        for monster in there.details_of("monster"):
            row = roller.library["monsters"].named(dungeon.entity(monster.who).row)
            if row and not monster.fixed:
                sign = without_stop(roller.giving(their="their", them="them").say(row, "sign"))
                text = scene.phrase("hint", sign=sign, side=portal.side, there=room_number(there.id))
                hint = Detail(role="hint", label=join("Nearby"), text=text, who=monster.who, way=link.name, fixed=True)
                room.details.append(hint)
                for detail in there.details_of("monster", "leader"):
                    detail.fixed = True
                return True
    return False


def spread_rumours(scene: Scene) -> None:
    """Fill the table to a size that a die can roll."""
    dungeon, roller = scene.dungeon, scene.roller.at("rumours", ANY_ROOM)
    rumours = dungeon.story.rumours
    if risky := [link for link in dungeon.links if link.hidden or link.trap]:
        link = roller.stream.pick(risky)
        text = scene.phrase(
            "rumour-door" if link.hidden else "rumour-trap",
            where=landmark(scene, dungeon.room(link.source)),
            side=dungeon.side_of(link),
            there=room_number(link.source),
        )
        rumours.append(Rumour(text=text, true=True, way=link.name))
    size = next((die for die in (4, 6, 8, 10, 12, 20) if len(rumours) <= die * TRUE_SHARE), len(rumours))
    while len(rumours) < size:
        rumours.append(Rumour(text=sentence(roller.deal("false-rumour")), true=False))
    dungeon.story.rumours = roller.stream.shuffled(rumours)


def send_wanderers(scene: Scene) -> None:
    """The dungeon's own inhabitants, on the move. The last is only a sign of one."""
    dungeon, story, roller = scene.dungeon, scene.dungeon.story, scene.roller.at("wandering", _in_a_passage(1))
    for faction in story.factions:
        story.wandering.append(_patrol(scene, faction, roller))
    details = [detail for room in dungeon.rooms for detail in room.details_of("monster", "company")]
    residents = {dungeon.entity(detail.who).row for detail in details}
    size = WANDERERS if len(dungeon.rooms) >= scene.rules.rooms_for_factions else WANDERERS_IN_A_SMALL_DUNGEON
    size = next((die for die in (size, 6, 8, 10, 12, 20) if len(story.wandering) + FEWEST_MONSTERS <= die), 0)
    while len(story.wandering) < size:
        row = _wanderer(scene, residents, roller)
        group = gather(scene, roller, row, how_many(scene, row, on_the_move(scene)))
        story.wanderers.append(group.who)
        if len(story.wandering) == size - 1:
            text = scene.phrase("wander-sign", sign=without_stop(group.roller.given["sign"]), group=group.name)
        else:
            living = way_of_living(scene, group.roller, row)
            doing = group.roller.say(living) if living else group.roller.say(row, "doing")
            text = sentence(group.name, " ", group.roller.given["are"], " ", doing)
        story.wandering.append(text)


def _wanderer(scene: Scene, residents: set[str], roller: Roller) -> Row:
    abroad = {scene.dungeon.entity(who).row for who in scene.dungeon.story.wanderers}
    wishes: list[Wish] = [lambda row: row.name not in abroad, lambda row: row.name in residents]
    if scene.is_high_level:
        # Where a plot's people have left few rooms to monsters, these supply what a strong party should meet.
        met = [row for row in roller.library["monsters"].rows if row.name in residents | abroad]
        kinds: list[Wish] = [lambda row: role_of(row) == "caster", lambda row: row.get("moves") == "fly"]
        wishes[1:1] = [kind for kind in kinds if not any(map(kind, met))]
    return pick_monster(scene, roller, ANY, on_the_move(scene), *wishes)


def _patrol(scene: Scene, faction: Faction, roller: Roller) -> Text:
    band = band_of(scene, faction, roller)
    assert band  # just drawn from these tables
    group = gather(scene, band.roller, band.member, how_many(scene, band.member, on_the_move(scene, "moderate")))
    scene.dungeon.story.wanderers.append(group.who)
    if scene.orders[faction.seat].people:
        doing = group.roller.say(group.roller.pick(band.row.table("doing"), without_the_leader))
    else:
        doing = group.roller.deal("roaming")
    return sentence(group.name, " of ", faction.name, ", ", doing)
