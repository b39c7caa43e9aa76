"""What gives things away: tells, the traps in passages, hints of neighbours, rumours and wanderers."""

from pegcrawl.model.dungeon import Detail, Link, Rumour
from pegcrawl.model.entry import word_count
from pegcrawl.stocking import contents
from pegcrawl.stocking.architecture import situation
from pegcrawl.stocking.monsters import band_of, gather, pick_monster
from pegcrawl.stocking.rules import ANY
from pegcrawl.stocking.scene import Scene, landmark
from pegcrawl.tables.english import sentence

WANDERERS = 6


def arm_ways(scene: Scene) -> None:
    """A tell at each end of a secret way, and a trap in each trapped one."""
    for number, link in enumerate(scene.dungeon.ways):
        room = scene.dungeon.room(link.source)
        roller = scene.roller.at(
            f"way/{number}",
            ["passage", "small", "long", "dry", *(word for word in situation(room) if word in ("upper", "lower"))],
        )
        for end in link.ends:
            if end.door == "secret":
                end.tell = roller.deal("tell").rstrip(".")
        if link.kind == "trapped" or link.trap:
            seen, link.trap, _ = contents.trap(scene, room, ANY, roller)
            link.trap.text = f"{seen} {link.trap.text}"

        if link.hidden and link.target:
            scene.dungeon.story.truths.append(scene.phrase("truth-door", there=link.source))


def drop_hints(scene: Scene) -> None:
    """Rooms with words to spare hint at the monsters next door, which then stay where they are."""
    dungeon, roller = scene.dungeon, scene.roller.at("hints")
    left = scene.rules.hints * max(1, len(dungeon.rooms) // 20)
    for room in sorted(dungeon.rooms, key=lambda room: word_count(dungeon, room)):
        for link, end in dungeon.exits(room.id):
            if not left or not link.corridor or link.hidden or room.stock in ("monster", "boss"):
                continue
            there = dungeon.room(link.other(room.id))
            monster = next((detail for detail in there.details if detail.role == "monster" and not detail.fixed), None)
            if monster and (row := roller.library["monsters"].named(monster.row)):
                sign = roller.giving(their="their", them="them").say(row, "sign").rstrip(".")
                text = scene.phrase("hint", sign=sign, side=end.side, there=there.id)
                room.details.append(Detail(role="hint", label="Nearby", text=text, row=row.name, fixed=True))
                if word_count(dungeon, room) > scene.rules.most_words:
                    room.details.pop()
                else:
                    monster.fixed = True
                    left -= 1
                break


def spread_rumours(scene: Scene) -> None:
    """Fill the table to a size that a die can roll, about three in eight false."""
    dungeon, roller = scene.dungeon, scene.roller.at("rumours", ["room", "medium", "square", "upper", "dry"])
    rumours = dungeon.story.rumours
    risky: list[Link] = [link for link in dungeon.links if link.hidden or link.trap]
    if risky:
        link = roller.stream.pick(risky)
        room = dungeon.room(link.source)
        tag = "rumour-door" if link.hidden else "rumour-trap"
        rumours.append(
            Rumour(text=scene.phrase(tag, where=landmark(room), side=link.ends[0].side, there=room.id), true=True)
        )
    size = 4 if len(rumours) < 3 else 6 if len(rumours) < 5 else 8
    rumours += [Rumour(text=sentence(roller.deal("false-rumour")), true=False) for _ in range(size - len(rumours))]
    dungeon.story.rumours = roller.stream.shuffled(rumours)


def send_wanderers(scene: Scene) -> None:
    """The dungeon's own inhabitants, on the move."""
    story, roller = scene.dungeon.story, scene.roller.at("wandering", ["passage", "small", "long", "upper", "dry"])
    for faction in story.factions:
        if band := band_of(scene, faction, roller):
            row, member, theirs = band
            group = gather(scene, theirs, member, 0.9, 8)
            story.wanderers.append(member.name)
            if scene.orders[faction.seat].people:
                doing = group.roller.pick(row.table("doing"), lambda doing: "$leader" not in doing.text.source.lower())
                story.wandering.append(sentence(f"{group.name} of {faction.name}, {group.roller.say(doing)}"))
            else:
                story.wandering.append(scene.phrase("wander-leader", leader=faction.leader, group=group.name))
    residents = {
        detail.row for room in scene.dungeon.rooms for detail in room.details if detail.role in ("monster", "company")
    }
    size = WANDERERS if len(scene.dungeon.rooms) >= scene.rules.rooms_for_factions else 4
    while len(story.wandering) < size:
        row = pick_monster(
            scene, roller, ANY, 1, lambda row: row.name not in story.wanderers, lambda row: row.name in residents
        )
        group = gather(scene, roller, row, 0.7, 8)
        story.wanderers.append(row.name)
        if len(story.wandering) == size - 1:
            story.wandering.append(
                scene.phrase("wander-sign", sign=group.roller.given["sign"].rstrip("."), group=group.name)
            )
        else:
            story.wandering.append(sentence(f"{group.name}, {group.roller.say(row, 'doing')}"))
