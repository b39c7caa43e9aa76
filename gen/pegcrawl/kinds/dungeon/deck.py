"""Deals each room its stock, as from a deck."""

from collections import Counter

from msgspec.structs import replace

from pegcrawl.engine.errors import BadInput
from pegcrawl.engine.streams import Stream
from pegcrawl.kinds.underground.model import ENTRANCE, Dungeon
from pegcrawl.kinds.underground.stocking.rules import ANY, Dealt, Order, StockingRules

_ORDERS = {
    "boss": Order(treasure="hoard"),
    "monster": Order(monster=ANY, people=True),
    "trap": Order(trap=ANY),
    "special": Order(special=ANY),
    "empty": Order(),
}


def _deck(size: int, rules: StockingRules, stream: Stream) -> list[Dealt]:
    """In the rules' proportions, less a card for the boss, with those of a sort together."""
    parts = sum(rules.stock.values())
    if not parts:
        raise BadInput("`stock` in rules/stocking.yaml deals nothing. Give one of its parts a number above 0.")
    counts: Counter[Dealt] = Counter()
    for _ in range(size):
        counts[max(rules.stock, key=lambda stock: rules.stock[stock] * size / parts - counts[stock])] += 1
    counts["monster" if counts["monster"] else counts.most_common(1)[0][0]] -= 1
    return [stock for stock in stream.shuffled(rules.stock) for _ in range(counts[stock])]


def deal(dungeon: Dungeon, rules: StockingRules, stream: Stream) -> dict[int, Order]:
    """To the levels in turn, so that no dungeon and no level is all one thing."""
    deck = _deck(len(dungeon.rooms), rules, stream)
    levels = [
        stream.shuffled(room for room in dungeon.on_level(level) if room.role != "lair") for level in dungeon.levels
    ]
    hands = sorted(((n + 0.5) / len(rooms), room.id) for rooms in levels for n, room in enumerate(rooms))
    dealt = {room: stock for (_, room), stock in zip(hands, deck)}
    orders = {room.id: _ORDERS[dealt.get(room.id, "boss")] for room in dungeon.rooms}
    for stock, share in rules.treasure.items():
        rooms = stream.shuffled(room for room in dungeon.rooms if dealt.get(room.id) == stock)
        rooms.sort(key=lambda room: (room.role != "dead-end", room.id == ENTRANCE))
        for room in rooms[: round(len(rooms) * share)]:
            orders[room.id] = replace(orders[room.id], treasure=ANY)
    for number in stream.shuffled(room for room, stock in dealt.items() if stock == "empty")[: rules.traces]:
        orders[number] = replace(orders[number], extra="trace")
    return orders


def orders_of(dungeon: Dungeon) -> dict[int, Order]:
    """The orders that a saved dungeon was stocked to."""
    orders = {}
    for room in dungeon.rooms:
        order = _ORDERS[room.stock]
        if room.details_of("treasure") and not order.treasure:
            order = replace(order, treasure=ANY)
        if room.details_of("trace"):
            order = replace(order, extra="trace")
        orders[room.id] = order
    return orders
