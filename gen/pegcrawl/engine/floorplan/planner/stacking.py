"""Turns each level and moves it under the last, so that the chief stairs lie above each other and outlines agree."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from pegcrawl.engine.floorplan.geometry import Box, Point, bounds
from pegcrawl.engine.floorplan.plan import (
    Annex,
    Bridge,
    Chamber,
    Overlay,
    Passage,
    Plan,
    Portal,
    Spread,
    contour_of,
    points_of,
)
from pegcrawl.engine.floorplan.shapes import STEPS, Side, Square, centre_of, square_at
from pegcrawl.engine.floorplan.sketch import LevelSketch
from pegcrawl.engine.streams import Stream

MARGIN = 4  # squares between the origin and the first floor
UPRIGHT = 0.8  # width over height, so that the map of a level fills a page
WIDE = 0.95  # a large level shares its page with the start of its key

_SIDES = list(STEPS)


class Move(NamedTuple):
    """Quarter turns clockwise about the origin, and then a shift."""

    turns: int
    across: int = 0
    down: int = 0

    def point(self, point: Point) -> Point:
        x, y = point
        for _ in range(self.turns):
            x, y = -y, x
        return round(x + self.across, 2), round(y + self.down, 2)

    def square(self, square: Square) -> Square:
        return square_at(self.point(centre_of(square)))

    def box(self, box: Box) -> Box:
        return bounds([self.point(box[:2]), self.point(box[2:])])

    def side(self, side: Side) -> Side:
        return _SIDES[(_SIDES.index(side) + self.turns) % 4]

    def contour(self, contour: str) -> str:
        return contour_of(map(self.point, points_of(contour)))

    def block(self, at: Square, extent: tuple[int, int]) -> tuple[Square, tuple[int, int]]:
        left, top, right, bottom = map(round, self.box((*at, at[0] + extent[0], at[1] + extent[1])))
        return (left, top), (right - left, bottom - top)


def turned(plan: Plan, turns: int) -> Plan:
    """Of one level, before it is furnished."""
    left, top, _, _ = Move(turns).box(_box_of(plan))
    move = Move(turns, MARGIN - math.floor(left), MARGIN - math.floor(top))
    chambers = [_chamber(each, move) for each in plan.chambers]
    return Plan(
        regions=[*chambers, *(_passage(each, move, 0) for each in plan.passages)],
        portals=[_portal(each, move, 0) for each in plan.portals],
        overlays=[_overlay(each, move) for each in plan.overlays],
    )


def stacked(plans: list[Plan], levels: list[LevelSketch], stream: Stream) -> Plan:
    moves: list[Move] = []
    boxes: list[Box] = []
    heads: dict[str, Square] = {}  # of the ways that go down, where they have come to lie
    for plan, level in zip(plans, levels):
        box, own = _box_of(plan), _heads_of(plan)
        choices = _under(own, heads, level) or [Move(turns) for turns in range(4)]
        luck = stream.branch(level.number)
        move = min(choices, key=lambda move: _misfit(move, box, boxes, own, heads, level) + 4 * luck.random())
        moves.append(move)
        boxes.append(move.box(box))
        heads = {way: move.square(square) for way, square in own.items()}
    left, top = (math.floor(min(box[n] for box in boxes)) - MARGIN for n in (0, 1))
    chambers, passages, portals, overlays = list[Chamber](), list[Passage](), list[Portal](), list[Overlay]()
    for plan, move in zip(plans, moves):
        move, before = Move(move.turns, move.across - left, move.down - top), len(passages)
        chambers += [_chamber(each, move) for each in plan.chambers]
        passages += [_passage(each, move, before) for each in plan.passages]
        portals += [_portal(each, move, before) for each in plan.portals]
        overlays += [_overlay(each, move) for each in plan.overlays]
    return Plan(regions=[*chambers, *passages], portals=portals, overlays=overlays)


def _box_of(plan: Plan) -> Box:
    corners = [point for chamber in plan.chambers for point in chamber.floor]
    return bounds([*corners, *(centre_of(square) for passage in plan.passages for square in passage.course)])


def _heads_of(plan: Plan) -> dict[str, Square]:
    """The far end of each alcove, by its way."""
    ways = [portal.way for portal in plan.portals]
    return {each.way: plan.passage(each.passage).course[-1] for each in plan.portals if ways.count(each.way) == 1}


def _under(own: dict[str, Square], above: dict[str, Square], level: LevelSketch) -> list[Move]:
    """Each move that brings a flight of stairs under its head; or, with no stairs, a chute or shaft."""
    arrivals = [way for way in level.ways if way.name in above]
    moves = []
    for way in [way for way in arrivals if way.build == "stairs"] or arrivals:
        for turns in range(4):
            x, y = Move(turns).square(own[way.name])
            moves.append(Move(turns, above[way.name][0] - x, above[way.name][1] - y))
    return moves


def _misfit(
    move: Move, box: Box, boxes: Iterable[Box], own: dict[str, Square], above: dict[str, Square], level: LevelSketch
) -> float:
    """The page that it needs alone and with the levels above, and how far its other ways up lie from their heads."""
    moved, shape = move.box(box), UPRIGHT if len(level.rooms) <= 11 else WIDE
    whole = bounds(corner for each in (*boxes, moved) for corner in (each[:2], each[2:]))
    pages = [max((right - left) / shape, bottom - top) for left, top, right, bottom in (moved, whole)]
    strays = sum(math.dist(move.square(square), above[way]) for way, square in own.items() if way in above)
    return 0.5 * pages[0] + 0.5 * pages[1] + 0.2 * (whole[2] - whole[0] + whole[3] - whole[1]) + 0.1 * strays


def _annex(annex: Annex, move: Move) -> Annex:
    at, extent = move.block(annex.at, annex.extent)
    return replace(annex, at=at, extent=extent, side=move.side(annex.side))


def _chamber(chamber: Chamber, move: Move) -> Chamber:
    at, extent = move.block(chamber.at, chamber.extent)
    return replace(
        chamber,
        at=at,
        extent=extent,
        turn=(chamber.turn + move.turns) % 4,
        annexes=tuple(_annex(each, move) for each in chamber.annexes),
        pillars=tuple(map(move.point, chamber.pillars)),
        wall=move.contour(chamber.wall),
        boulders=tuple(map(move.contour, chamber.boulders)),
    )


def _passage(passage: Passage, move: Move, before: int) -> Passage:
    course = list(map(move.square, passage.course))
    return replace(
        passage, id=passage.id + before, course=course, wall=move.contour(passage.wall), line=move.contour(passage.line)
    )


def _portal(portal: Portal, move: Move, before: int) -> Portal:
    return replace(
        portal,
        passage=portal.passage + before,
        side=move.side(portal.side),
        square=move.square(portal.square),
        jambs=portal.jambs and (move.point(portal.jambs[0]), move.point(portal.jambs[1])),
        mouth=portal.mouth and move.point(portal.mouth),
    )


def _overlay(overlay: Overlay, move: Move) -> Overlay:
    if isinstance(overlay, Spread):
        return replace(overlay, edge=move.contour(overlay.edge))
    if isinstance(overlay, Bridge):
        return replace(overlay, ends=(move.point(overlay.ends[0]), move.point(overlay.ends[1])))
    return overlay
