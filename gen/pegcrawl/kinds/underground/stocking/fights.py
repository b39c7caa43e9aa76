"""A dungeon's fights: how hard each is to be, and who is in it."""

from pegcrawl.engine.systems.fights import Grade
from pegcrawl.engine.tables.roller import Roller, Wish
from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.text import Piece, Text, join, with_stop, without_stop
from pegcrawl.engine.world.details import Detail
from pegcrawl.kinds.underground.model import OF_THE_PLOT, Room
from pegcrawl.kinds.underground.roster import foes_in, threat_from
from pegcrawl.kinds.underground.stocking.contents import tag_of, thing
from pegcrawl.kinds.underground.stocking.creatures import role_of, threat
from pegcrawl.kinds.underground.stocking.imprint import way_of_living
from pegcrawl.kinds.underground.stocking.monsters import (
    Allowance,
    Group,
    band_of,
    gather,
    how_many,
    is_free,
    pick_monster,
    without_the_leader,
)
from pegcrawl.kinds.underground.stocking.rules import ANY, Order
from pegcrawl.kinds.underground.stocking.scene import Scene

TWISTS = ("led", "caster", "flier")
THINNEST = 0.4
APART = "apart"  # the mood of monsters whose room a plot's people must share


def grade_fights(scene: Scene) -> None:
    """The deeper and stronger, the harder. One that is already planted, such as the deadly one, is left out."""
    dungeon, rules, orders = scene.dungeon, scene.rules, scene.orders
    rooms = [room for room in dungeon.rooms if orders[room.id].monster and room.role != "lair"]
    rooms = [room for room in rooms if not _is_deadly(scene, room) and not has_the_plots_people(room)]
    rooms.sort(key=lambda room: -scene.danger(room) * orders[room.id].strength)
    high, moderate = int(len(rooms) * rules.high_fights + 0.25), round(len(rooms) * rules.moderate_fights)
    for place, room in enumerate(rooms):
        grade: Grade = "high" if place < high else "moderate" if place < high + moderate else "low"
        if orders[room.id].strength < 1:
            grade = "low"
        if grade == "low" and any(faction.seat == room.id for faction in dungeon.story.factions):
            grade = "moderate"
        scene.grades[room.id] = grade
    scene.thinning = _thinning(scene, has_a_deadly_fight=any(_is_deadly(scene, room) for room in dungeon.rooms))
    if scene.is_high_level:
        wild = [
            room for room in rooms if not (room.faction and orders[room.id].people) and orders[room.id].strength >= 1
        ]
        scene.twists = {room.id: TWISTS[place % len(TWISTS)] for place, room in enumerate(wild)}


def has_the_plots_people(room: Room) -> bool:
    return any(detail.row == OF_THE_PLOT for detail in room.details)


def _thinning(scene: Scene, has_a_deadly_fight: bool) -> float:
    spare = scene.rules.most_fighting * scene.budget("moderate") * len(scene.dungeon.rooms) / 20 - scene.budget("high")
    if has_a_deadly_fight:
        spare -= 2 * scene.budget("high")
    of_the_plot = [room for room in scene.dungeon.rooms if has_the_plots_people(room) and room.role != "lair"]
    spare -= sum(threat_from(foes_in(scene.dungeon, room.details)) for room in of_the_plot)
    wanted = sum(map(scene.budget, scene.grades.values()))
    return max(THINNEST, min(1.0, spare / wanted)) if wanted and len(scene.grades) > 1 else 1.0


def _is_deadly(scene: Scene, room: Room) -> bool:
    warnings = (detail for other in scene.dungeon.rooms for detail in other.details_of("warning"))
    return any(room.id in warning.text.rooms() for warning in warnings)


def fight_phrase(roller: Roller, tag: str, **values: Piece) -> Text:
    return roller.giving(**values).deal("fight-phrases", tag)


def allowance_in(scene: Scene, room: Room, fixed: list[Detail]) -> Allowance:
    """What is left once the boss or a leader is counted."""
    budget: float = scene.budget("high" if room.role == "lair" else scene.grades.get(room.id, "moderate"))
    if room.role != "lair":
        budget *= min(1.0, scene.orders[room.id].strength + 0.25) * scene.thinning
    allowance = Allowance(budget, scene.budget("high"), scene.rules.most_monsters[room.size], scene.danger(room))
    return allowance.less(threat_from(foes_in(scene.dungeon, fixed)))


def encounter(scene: Scene, room: Room, order: Order, allowance: Allowance, roller: Roller) -> list[Detail]:
    faction = next((each for each in scene.dungeon.story.factions if room.id in each.rooms), None)
    band = band_of(scene, faction, roller) if faction and order.people else None
    if faction and band:
        group = gather(scene, band.roller, band.member, how_many(scene, band.member, allowance))
        wishes = [] if room.id == faction.seat else [without_the_leader]
        return [doing(scene, group, band.row, order, *wishes)]
    twist = scene.twists.get(room.id)
    if twist == "led" and (led := _led_group(scene, order, allowance, roller)):
        return led
    row = pick_monster(scene, roller, order.monster, allowance, *_wishes_for(room, twist))
    number = how_many(scene, row, allowance) if order.strength else 1
    return [doing(scene, gather(scene, roller, row, number), row, order)]


def _wishes_for(room: Room, twist: str | None) -> list[Wish]:
    wishes: list[Wish] = []
    if room.size == "small":
        wishes.append(lambda row: row.get("size") != "huge")
    if twist == "caster":
        wishes.append(lambda row: role_of(row) == "caster")
    if twist == "flier":
        wishes.append(lambda row: row.get("moves") == "fly")
    return wishes


def doing(scene: Scene, group: Group, row: Row, order: Order, *wishes: Wish) -> Detail:
    roller = group.roller
    if order.mood == APART:
        deed = roller.pick("plot-phrases", tagged=APART)
    elif order.mood in ("", "lurking") and (living := way_of_living(scene, roller, row)):
        deed = living
    elif order.mood:
        deed = roller.pick("moods", tagged=order.mood)
    else:
        deed = roller.pick(row.table("doing"), *wishes)
    text = join(roller.given["are"], " ", with_stop(roller.say(deed)))
    return Detail(role="monster", label=group.name, text=text, who=group.who)


def _led_group(scene: Scene, order: Order, allowance: Allowance, roller: Roller) -> list[Detail]:
    """A leader, and two or more of what it leads; or nothing, if no such group fits."""
    tagged = roller.rows("monsters", tag_of(order.monster))
    followers: dict[Row, Row] = {}
    for leader in roller.rows("monsters"):
        led = roller.library["monsters"].named(leader.get("leads")) if leader.get("leads") else None
        if led and (leader in tagged or led in tagged) and is_free(scene, leader) and is_free(scene, led):
            followers[leader] = led

    def fits(leader: Row, budget: float) -> bool:
        return leader in followers and threat(scene, leader) + 2 * threat(scene, followers[leader]) <= budget

    if not any(fits(leader, allowance.limit) for leader in followers):
        return []
    leader = roller.pick("monsters", lambda row: fits(row, allowance.limit), lambda row: fits(row, allowance.budget))
    rest = allowance.less(threat(scene, leader))._replace(most=max(2, allowance.most - 1))
    group = gather(scene, roller, followers[leader], max(2, how_many(scene, followers[leader], rest)))
    head = gather(scene, roller, leader, 1)
    text = fight_phrase(head.roller, "leads", tactic=without_stop(group.roller.say(leader, "tactic")))
    return [
        doing(scene, group, followers[leader], order),
        Detail(role="leader", label=head.name, text=text, who=head.who),
    ]


def escort(scene: Scene, allowance: Allowance, roller: Roller) -> list[Detail]:
    """For the boss, as far as its fight has threat to spare."""
    row = pick_monster(scene, roller, ANY, allowance, lambda row: bool(row.tags & {"guard", "hunter", "brute"}))
    if threat(scene, row) > allowance.budget:
        return []
    group = gather(scene, roller, row, how_many(scene, row, allowance))
    return [Detail(role="escort", label=group.name, text=fight_phrase(group.roller, "escort"), who=group.who)]


def on_the_move(scene: Scene, grade: Grade = "low") -> Allowance:
    return Allowance(scene.budget(grade), scene.budget("high"))


def company(scene: Scene, tag: str, roller: Roller) -> Detail:
    """Monsters that are not here yet."""
    row = pick_monster(scene, roller, ANY, on_the_move(scene))
    group = gather(scene, roller, row, how_many(scene, row, on_the_move(scene)))
    detail = thing(group.roller, roller.pick("extras", tagged=tag), "company").detail
    detail.who, detail.row = group.who, ""
    return detail
