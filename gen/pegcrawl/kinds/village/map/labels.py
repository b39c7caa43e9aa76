"""Each site's name and marks, as one block, set where it covers nothing that matters."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pegcrawl.engine.draw.fonts import fitted, text_width
from pegcrawl.engine.draw.shapes import Box, Face, Label, Point, Shape, Stamp, Stamps, moved, polygon, rectangle
from pegcrawl.engine.floorplan.geometry import overlap
from pegcrawl.engine.maps.style import Style
from pegcrawl.kinds.village.map.ground import picture
from pegcrawl.kinds.village.map.layout import SIDE
from pegcrawl.kinds.village.model import Site, card_face, suit_of

MARK = 0.56  # the height of a row of marks
FORBIDDEN = 1000
NEAR_GAPS, FAR_GAPS = (0.04, 0.42, 0.8), (1.3, 1.9)  # between a label and what it names
FEW_SPOTS = 6  # with fewer free near by, it looks farther

_EXTRAS = {"black-joker": "Joker", "red-joker": "Joker", "rules": "Rules", "advertisement": "Advert"}
_SIDES = [(x, y) for x in (-1, -0.5, 0, 0.5, 1) for y in (-1, -0.5, 0, 0.5, 1) if 1 in (abs(x), abs(y))]
_SETTINGS = ((0.52, 3.6, 0), (0.5, 2.2, 0.1), (0.42, 1.7, 1.2), (0.34, 1.3, 3))  # type size, widest line, and its cost


class Block(NamedTuple):
    """Shapes about the origin."""

    shapes: list[Shape]
    width: float
    height: float
    cost: float = 0


class Wish(NamedTuple):
    beside: Box
    blocks: list[Block]  # the ways that it may be set


def card_mark(site: Site, style: Style) -> Block:
    """Its card, or a kicker's roll. A joker has a fool's cap, so that it is never read as a jack."""
    is_joker = site.card in ("black-joker", "red-joker")
    face = card_face(site.card) if suit_of(site.card) else _EXTRAS.get(site.card or "") or f"Roll {site.roll}"
    is_red = suit_of(site.card) in ("♥", "♦") or site.card == "red-joker"
    size = 0.38 if suit_of(site.card) else 0.3
    cap = 0.42 if is_joker else 0
    width = text_width(face, "number") * size + 0.2 + cap
    shapes: list[Shape] = [
        polygon(rectangle(-width / 2, -0.24, width / 2, 0.24), style["floor"], style["ink"], 0.03),
        Label((cap / 2, 0), face, size, style["red" if is_red else "ink"], "number", tag="card"),
    ]
    if is_joker:
        shapes.append(Stamps([(picture(f"{site.card}", style), 0.29 - width / 2, 0)]))
    return Block(shapes, width, MARK)


def stamp_mark(stamp: Stamp) -> Block:
    return Block([Stamps([(stamp, 0, 0)], "mark")], MARK, MARK)


def in_a_row(blocks: Sequence[Block]) -> Block:
    width = sum(block.width + 0.05 for block in blocks) - 0.05
    shapes, x = list[Shape](), -width / 2
    for block in blocks:
        shapes += moved(block.shapes, x + block.width / 2, 0)
        x += block.width + 0.05
    return Block(shapes, width, max(block.height for block in blocks), sum(block.cost for block in blocks))


def _stacked(top: Block, bottom: Block) -> Block:
    shapes = [*moved(top.shapes, 0, -bottom.height / 2), *moved(bottom.shapes, 0, top.height / 2)]
    return Block(shapes, max(top.width, bottom.width), top.height + bottom.height, top.cost + bottom.cost)


def blocks_for(name: str, marks: Sequence[Block], style: Style, face: Face = "bold", scale: float = 1) -> list[Block]:
    if not name:
        return [in_a_row(marks)] if marks else []
    blocks = []
    for largest, widest, cost in _SETTINGS:
        lines, size = fitted(name, "bold", largest * scale, widest * scale, lines=2)
        shapes: list[Shape] = [
            Label(
                (0, (n - (len(lines) - 1) / 2) * size * 0.95),
                line,
                size,
                style["ink"],
                face,
                0.5,
                style["wall"],
                "name",
            )
            for n, line in enumerate(lines)
        ]
        width = max(text_width(line, "bold") for line in lines) * size + 0.14
        words = Block(shapes, width, len(lines) * size * 0.95 + 0.04, cost + 6 * (largest * scale - size))
        blocks += [_stacked(words, in_a_row(marks)), in_a_row([words, *marks])] if marks else [words]
    return blocks


class _Spot(NamedTuple):
    cost: float
    box: Box
    block: Block


def set_labels(wishes: list[Wish], buildings: list[Box], hidden_way: list[Point], ways: list[Point]) -> list[Shape]:
    """Each in turn takes its best spot; then each looks again, knowing where the others are."""
    choices = []
    for wish in (wish for wish in wishes if wish.blocks):
        spots = _spots(wish, NEAR_GAPS, buildings, hidden_way, ways)
        if sum(spot.cost < FORBIDDEN for spot in spots) < FEW_SPOTS:
            spots = _spots(wish, (*NEAR_GAPS, *FAR_GAPS), buildings, hidden_way, ways)
        choices.append(spots)
    choices.sort(key=lambda spots: sum(spot.cost < FORBIDDEN for spot in spots))
    chosen: dict[int, _Spot] = {}
    for _ in range(3):
        for number, spots in enumerate(choices):
            others = [spot.box for other, spot in chosen.items() if other != number]
            chosen[number] = _best(spots, others)
    return [
        shape
        for _, (left, top, right, bottom), block in chosen.values()
        for shape in moved(block.shapes, (left + right) / 2, (top + bottom) / 2)
    ]


def _best(spots: list[_Spot], others: list[Box]) -> _Spot:
    best, least = spots[0], math.inf
    for spot in spots:
        if spot.cost >= least:
            break
        crowding = sum(FORBIDDEN if overlap(spot.box, box) else 0.7 for box in others if overlap(spot.box, box, 0.25))
        if spot.cost + crowding < least:
            best, least = spot, spot.cost + crowding
    return best


def _spots(
    wish: Wish, gaps: tuple[float, ...], buildings: list[Box], hidden_way: list[Point], ways: list[Point]
) -> list[_Spot]:
    """The cheapest first."""
    left, top, right, bottom = wish.beside
    x, y = (left + right) / 2, (top + bottom) / 2
    near = [box for box in buildings if overlap(box, wish.beside, 5) and box != wish.beside]
    hidden_way, ways = ([point for point in line if math.dist(point, (x, y)) < 5] for line in (hidden_way, ways))
    spots = []
    for block in wish.blocks:
        across, down = block.width / 2, block.height / 2
        for gap in gaps:
            for side_x, side_y in _SIDES:
                at_x = min(max(x + side_x * (right - x + across + gap), across + 0.1), SIDE - across - 0.1)
                at_y = min(max(y + side_y * (bottom - y + down + gap), down + 0.1), SIDE - down - 0.1)
                box = (at_x - across, at_y - down, at_x + across, at_y + down)
                cost = block.cost + 0.55 * math.dist((x, y), (at_x, at_y)) + 0.15 * (side_y < 1)
                cost += 2.4 if overlap(box, wish.beside, 0.3) else 0  # it hides the yard
                # Near another building, it might be taken for that one's.
                cost += sum(FORBIDDEN if overlap(box, each) else 2.5 for each in near if overlap(box, each, gap + 0.2))
                cost += FORBIDDEN * (overlap(box, wish.beside) + _covered(box, hidden_way, 0.14))
                spots.append(_Spot(cost + 0.45 * _covered(box, ways, 0.1), box, block))
    return sorted(spots, key=lambda spot: spot.cost)


def _covered(box: Box, points: list[Point], margin: float) -> int:
    left, top, right, bottom = box[0] - margin, box[1] - margin, box[2] + margin, box[3] + margin
    return sum([left < x < right and top < y < bottom for x, y in points])
