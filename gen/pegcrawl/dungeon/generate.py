"""From a seed or a typed board to a stocked dungeon of twenty rooms."""

from collections import Counter

from msgspec.structs import replace

from pegcrawl.dungeon.links import ROOMS, DungeonRules, level_of, read_links, seeded_board
from pegcrawl.dungeon.repair import repair
from pegcrawl.errors import BadInput
from pegcrawl.model.adventure import Made, Network
from pegcrawl.model.dungeon import NOWHERE, Dungeon, DungeonFacts, Link, Room
from pegcrawl.stocking.rules import ANY, Dealt, Order, StockingRules
from pegcrawl.stocking.stock import stock_dungeon
from pegcrawl.stocking.survey import ENTRANCE
from pegcrawl.streams import Stream
from pegcrawl.tables.library import Library
from pegcrawl.toys.board import Board


def make_dungeon(
    seed: str,
    board: Board | None,
    facts: DungeonFacts,
    made: Made,
    library: Library,
    rules: DungeonRules,
    stocking: StockingRules,
) -> Dungeon:
    board = board or seeded_board(rules, Stream(seed, "board"))
    links = read_links(rules, board.left, board.right)
    added = repair(links, rules.boss_room)
    dungeon = Dungeon(
        seed=seed,
        title="",
        notes=[
            "Not every room could be reached and left again, "
            f"so {'stairs were' if link.kind == 'stairs' else 'a passage was'} "
            f"added between rooms {link.source} and {link.target}."
            for link in added
        ],
        facts=facts,
        made=made,
        network=Network(
            nodes=[Room(id=room, level=level_of(room)) for room in ROOMS],
            edges=sorted(links + added, key=lambda link: (link.source, link.target)),
        ),
        entrance=Link(source=ENTRANCE, target=NOWHERE, kind="passage"),
        board=board.saved(),
    )
    stock_dungeon(dungeon, rules.boss_room, lambda: _deal(dungeon, stocking, Stream(seed, "deck")), library, stocking)
    return dungeon


def _order(stock: str, treasure: bool = False, trace: bool = False) -> Order:
    if stock == "boss":
        return Order(treasure="hoard")
    return Order(
        monster=ANY * (stock == "monster"),
        people=stock == "monster",
        trap=ANY * (stock == "trap"),
        special=ANY * (stock == "special"),
        extra="trace" * trace,
        treasure=ANY * treasure,
    )


def _deal(dungeon: Dungeon, rules: StockingRules, stream: Stream) -> dict[int, Order]:
    """From a deck, to the levels in turn, so that no dungeon and no level is all one thing."""
    parts = sum(rules.stock.values())
    if not parts:
        raise BadInput("`stock` in rules/stocking.yaml deals nothing. Give one of its parts a number above 0.")
    counts: Counter[Dealt] = Counter()
    for _ in dungeon.rooms:
        counts[max(rules.stock, key=lambda stock: rules.stock[stock] * len(dungeon.rooms) / parts - counts[stock])] += 1
    counts["monster" if counts["monster"] else counts.most_common(1)[0][0]] -= 1  # the boss
    deck = [stock for stock in stream.shuffled(rules.stock) for _ in range(counts[stock])]
    levels = [
        stream.shuffled(room for room in dungeon.on_level(level) if room.role != "lair") for level in dungeon.levels
    ]
    hands = sorted(((n + 0.5) / len(rooms), room.id) for rooms in levels for n, room in enumerate(rooms))
    dealt = {room: stock for (_, room), stock in zip(hands, deck)}
    orders = {room.id: _order(dealt.get(room.id, "boss")) for room in dungeon.rooms}
    for stock, share in rules.treasure.items():
        rooms = stream.shuffled(room for room in dungeon.rooms if dealt.get(room.id) == stock)
        rooms.sort(key=lambda room: (room.role != "dead-end", room.id == ENTRANCE))
        for room in rooms[: round(len(rooms) * share)]:
            orders[room.id] = _order(stock, treasure=True)
    for number in stream.shuffled(room for room, stock in dealt.items() if stock == "empty")[: rules.traces]:
        orders[number] = replace(orders[number], extra="trace")
    return orders


def orders_of(dungeon: Dungeon) -> dict[int, Order]:
    """The orders that a saved dungeon was stocked to: a reroll keeps the proportions."""
    roles = {room.id: {detail.role for detail in room.details} for room in dungeon.rooms}
    return {
        room.id: _order(room.stock, "treasure" in roles[room.id], "trace" in roles[room.id]) for room in dungeon.rooms
    }
