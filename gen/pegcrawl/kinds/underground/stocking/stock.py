"""The passes that turn a graph into a dungeon, and those that give some of its rooms new contents."""

from collections.abc import Callable, Collection, Mapping

from pegcrawl.engine.kind import Request
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.tables.dealing import Dealer, mark_of
from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.world.naming import drop_unmentioned, link_written_names
from pegcrawl.engine.world.records import texts_in
from pegcrawl.kinds.games import attach_cards
from pegcrawl.kinds.underground import THEMES
from pegcrawl.kinds.underground.model import Dungeon, DungeonFacts, Stock
from pegcrawl.kinds.underground.situation.choosing import deal_hand
from pegcrawl.kinds.underground.situation.plots import NAMES_OF_ANY_PLACE, begin_plot, finish_plot
from pegcrawl.kinds.underground.stocking import included, signs
from pegcrawl.kinds.underground.stocking.architecture import draw_plan
from pegcrawl.kinds.underground.stocking.creatures import update_bestiary
from pegcrawl.kinds.underground.stocking.fights import grade_fights
from pegcrawl.kinds.underground.stocking.magic import plant_magic
from pegcrawl.kinds.underground.stocking.planting import bind
from pegcrawl.kinds.underground.stocking.rooms import write_entry
from pegcrawl.kinds.underground.stocking.rules import Order, StockingRules
from pegcrawl.kinds.underground.stocking.scaling import scale_rules
from pegcrawl.kinds.underground.stocking.scene import ANY_PASSAGE, ANY_ROOM, Scene
from pegcrawl.kinds.underground.stocking.survey import assign_roles, place_keys
from pegcrawl.kinds.underground.stocking.terror import plant_terror
from pegcrawl.kinds.underground.stocking.titles import kind_of, name_room, name_rooms
from pegcrawl.kinds.underground.stocking.treasure import share_out

TANGLED = 2  # links a room

Orders = Mapping[int, Order]


def facts_asked(request: Request) -> DungeonFacts:
    options = request.options
    return DungeonFacts(
        theme=request.library.name, party_level=options["party_level"], party_size=options["party_size"]
    )


def stock_dungeon(
    dungeon: Dungeon, goal: int | None, deal: Callable[[], Orders], request: Request, from_a_deck: bool
) -> None:
    """`deal` is called once the rooms know their roles. Rooms may trade the cards of a deck, to suit the plot."""
    seed, library, rules = dungeon.seed, request.library, request.packs.rules("stocking", StockingRules)
    assign_roles(dungeon, goal)
    place_keys(dungeon, goal, Stream(seed, "keys"))
    orders = dict(deal())
    for room in dungeon.rooms:
        room.stock = "boss" if room.id == goal else _stock(orders[room.id])
    is_a_tangle = len(dungeon.links) > TANGLED * len(dungeon.rooms)
    tell = request.workshop.tell if is_a_tangle else lambda _: None
    tell(f"Planning {len(dungeon.links)} ways between {len(dungeon.rooms)} rooms, which takes a while")
    # The plan has a roller of its own, so that no change to the prose can move a wall.
    draw_plan(dungeon, orders, rules, Roller(library, Stream(seed, "plan"), ANY_PASSAGE), request.workshop.planner)

    tell("Stocking the rooms")

    # Cubes start elsewhere in each cycle, or they would tell the story of the dungeon with the same seed.
    dealer = Dealer(seed if from_a_deck else f"{dungeon.kind} {seed}", request.options["unlike"] or ())
    hand = deal_hand(request, dealer, len(dungeon.rooms))
    roller = Roller(library, Stream(seed, f"stock/{dungeon.kind}"), ANY_PASSAGE, dealer=dealer)
    scene = Scene(dungeon, orders, rules, roller, hand.peril, may_swap_orders=from_a_deck)
    scene.roller = scene.roller.giving(damage=scene.damage(dungeon.rooms[0]))
    dungeon.facts.tone = request.packs.tone(THEMES, library.name) or None
    plot = begin_plot(scene, hand)
    asked = included.rows_asked(request)
    included.reserve_rooms(scene, asked)
    name_rooms(scene)
    share_out(scene)
    plot.plant()
    finish_plot(plot.stage)
    signs.note_secret_doors(scene)
    included.plant_monsters(scene, asked)
    plant_terror(scene)
    plant_magic(scene)
    signs.spread_rumours(scene)
    grade_fights(scene)
    for room in dungeon.rooms:
        write_entry(scene, room)
    signs.drop_hints(scene)
    signs.send_wanderers(scene)
    update_bestiary(scene)
    scale_rules(scene)
    drop_unmentioned(dungeon)
    link_written_names(dungeon)
    used = [*rows_shown(dungeon), *(row.name for row in scene.roller.drawn)]
    dungeon.made.dealt = " ".join(sorted({mark_of(name) for name in used if name}))
    attach_cards(dungeon, request.packs)
    tell("Drawing its large maps")


def rows_shown(dungeon: Dungeon) -> list[str]:
    """The names of the rows that a dungeon records. Some are blank."""
    facts, story = dungeon.facts, dungeon.story
    names = [f"theme {facts.theme}", f"plot {facts.plot or 'ruler'}", f"peril {facts.peril}", facts.version or ""]
    names += [facts.history or "", story.boss.row if story.boss else "", *(each.row for each in story.factions)]
    names += [detail.row for room in dungeon.rooms for detail in room.details]
    names += [link.trap.row for link in dungeon.ways if link.trap]
    return [*names, *(room.row for room in dungeon.rooms), *(entity.row for entity in dungeon.cast)]


def _stock(order: Order) -> Stock:
    if order.monster:
        return "monster"
    if order.trap:
        return "trap"
    return "special" if order.special else "empty"


def restock(dungeon: Dungeon, numbers: Collection[int], orders: Orders, request: Request) -> None:
    """New contents for these rooms. The plan, the plot and whatever is fixed stay as they are."""
    old_texts, old_cast = frozenset(texts_in(dungeon).values()), {entity.id for entity in dungeon.cast}
    was_met = {line.who for line in dungeon.story.bestiary}
    stream = Stream(dungeon.seed, f"reroll/{dungeon.made.rerolls}")
    roller = Roller(request.library, stream, ANY_ROOM)
    peril = request.library["dungeon-perils"].named(dungeon.facts.peril or "")
    scene = Scene(dungeon, dict(orders), request.packs.rules("stocking", StockingRules), roller, peril)
    scene.roller = roller.giving(damage=scene.damage(dungeon.rooms[0]))
    for name, text in (NAMES_OF_ANY_PLACE | dungeon.story.names).items():
        bind(scene, name, text, saved=False)
    _remember(scene)
    signs.note_secret_doors(scene)
    share_out(scene)
    grade_fights(scene)
    for room in dungeon.rooms:
        if room.id in numbers:
            if not kind_of(scene, room) or not (room.landmark or room.role == "lair"):
                name_room(scene, room)
            if room.role != "lair":
                room.stock = _stock(orders[room.id])
            write_entry(scene, room)
    update_bestiary(scene)
    scale_rules(scene, old_texts)
    # A creature that the GM has renamed stays in the cast, for the day that it is rolled again.
    drop_unmentioned(dungeon, lambda one: one.id not in old_cast or (one.id in was_met and one.name == one.row))
    link_written_names(dungeon, old_texts)
    attach_cards(dungeon, request.packs)


def _remember(scene: Scene) -> None:
    """Count what the dungeon already holds as drawn, so that a reroll brings something else."""
    library, dungeon = scene.roller.library, scene.dungeon
    used = {detail.row for room in dungeon.rooms for detail in room.details}
    used |= {link.trap.row for link in dungeon.ways if link.trap}
    used |= {entity.row for entity in dungeon.cast}
    tables = [library[name] for name in ("monsters", "traps", "specials", "dressings", "treasures", "gear", "finds")]
    tables += [kind.table("features") for room in dungeon.rooms if (kind := kind_of(scene, room))]
    tables += [history.table("traces") for history in library["histories"].rows]
    scene.roller.drawn.update({row: 1 for table in tables for row in table.rows if row.name in used})
    if scene.peril:
        dealt = set(dungeon.made.dealt.split())
        own = [row for key in ("fixtures", "riders") for row in scene.peril.rows_of(key)]
        scene.roller.drawn.update(row for row in own if mark_of(row.name) in dealt)
    people = [entity.name for entity in dungeon.cast if entity.kind == "person"]
    scene.roller.drawn.update(row for row in library["name"].rows if any(row.name in name for name in people))
