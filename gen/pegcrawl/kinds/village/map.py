"""The village in its swamp. Given the players' view, it draws their map."""

import math
from itertools import pairwise

from pegcrawl.engine.draw.fonts import fitted
from pegcrawl.engine.draw.shapes import (
    Box,
    Drawing,
    Label,
    Path,
    Point,
    Shape,
    Stamp,
    Stamps,
    between,
    circle,
    line,
    polygon,
    rectangle,
)
from pegcrawl.engine.floorplan.geometry import distance_to_segment, wobble
from pegcrawl.engine.maps.frame import framed
from pegcrawl.engine.maps.stamps import stamp, symbols
from pegcrawl.engine.maps.style import Style
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.toys.board import LINES, ROWS, Cell
from pegcrawl.kinds.village.model import RELIC, Site, Village, card_face

CELL = 2.4
SIDE = 10 * CELL
SHORT_CARDS = {"black-joker": "Jb", "red-joker": "Jr", "rules": "Ru", "advertisement": "Ad"}


def spot(site: Site) -> Point:
    """A little above the middle of its cell: the label has the strip below."""
    row, column = Cell.named(site.cell)
    return (column - 0.5) * CELL, (row - 0.5) * CELL - 0.16


def cell_box(site: Site) -> Box:
    row, column = Cell.named(site.cell)
    return (column - 1) * CELL, (row - 1) * CELL, column * CELL, row * CELL


def _picture(name: str, style: Style, scale: float = 1.0, infected: bool = False) -> Stamp:
    strokes = symbols("scenery")[name].draw
    if infected:
        strokes = tuple(
            " ".join("infected" if word in ("wall", "thatch", "moss") else word for word in each.split())
            for each in strokes
        )
    return stamp(name, strokes, style, 0, scale)


def draw_village(village: Village, style: Style) -> Drawing:
    # The scenery knows nothing of the relic, so that no gap in the reeds gives it away.
    public = [site for site in village.sites if site.id != RELIC]
    ways = [(path, spot(village.site(path.source)), spot(village.site(path.target))) for path in village.network.edges]
    walks = [((a[0], a[1] + 0.3), (b[0], b[1] + 0.3)) for path, a, b in ways if not path.secret]
    shapes = _swamp(public, walks, style, Stream(str(village.scenery), "art/swamp"))
    shapes += _boardwalks(walks, style)
    shapes += [line([a, b], style["bark"], 0.11, (0.001, 0.27)) for path, a, b in ways if path.secret]
    shapes += [
        polygon(_pool(*spot(site), 0.95, 0.85, 1), style["wall"], style["ink"], 0.02)
        for site in village.sites
        if site.id == RELIC
    ]
    buildings = [
        (
            _picture(
                f"home-{1 + (sum(Cell.named(site.cell)) * 3 + Cell.named(site.cell).row + village.scenery) % 5}"
                if site.icon == "home"
                else site.icon,
                style,
                1.0,
                site.infected,
            ),
            *spot(site),
        )
        for site in village.sites
    ]
    shapes.append(Stamps(buildings, "building"))
    for site in village.sites:
        shapes += _name(site, village, style) + (_marks(site, village, style) if village.figures else [])
    shapes += _border(style)
    legend = [(_picture("boardwalk", style), "Boardwalk")]
    if village.figures:
        legend += [
            (_picture(name, style), symbols("scenery")[name].name)
            for name in ("hidden-path", "infected")[: 1 + any(site.infected for site in village.sites)]
        ]
        legend += [
            (_badge(letter, style), name[:1].upper() + name[1:]) for letter, name, site in _residents(village) if site
        ]
    return framed(shapes, (-1, -1, SIDE + 1, SIDE + 1), style, village.title, "", legend, (CELL / 2, 2, "One cell"))


def _pool(x: float, y: float, across: float, down: float, salt: int) -> list[Point]:
    phases = [wobble(x, y, salt + n) * math.tau for n in range(3)]
    points = []
    for step in range(steps := 20 + int(10 * across)):
        angle = math.tau * step / steps
        swell = (
            1
            + 0.14 * math.sin(2 * angle + phases[0])
            + 0.12 * math.sin(3 * angle + phases[1])
            + 0.06 * math.sin(5 * angle + phases[2])
        )
        points.append(
            (
                min(max(x + across * swell * math.cos(angle), 0), SIDE),
                min(max(y + down * swell * math.sin(angle), 0), SIDE),
            )
        )
    return points


def _swamp(sites: list[Site], walks: list[tuple[Point, Point]], style: Style, stream: Stream) -> list[Shape]:
    spots = [spot(site) for site in sites]
    boat = next((spot(site) for site in sites if site.icon == "boat-house"), (0.0, 0.0))
    meres = [(boat[0], boat[1] + 0.3, 2.5, 1.9)]
    # A creek from the boat house to the nearest edge, so that a boat has somewhere to go.
    mouth = min([(0, boat[1]), (SIDE, boat[1]), (boat[0], 0), (boat[0], SIDE)], key=lambda edge: math.dist(edge, boat))
    for step in range(1, steps := math.ceil(math.dist(mouth, boat) / 1.1) + 1):
        x, y = between(boat, mouth, step / (steps - 1))
        meres.append((x + 0.7 * math.sin(step), y + 0.7 * math.sin(step), 1.15, 1.05))
    for _ in range(60):
        x, y, size = stream.uniform(0, SIDE), stream.uniform(0, SIDE), stream.uniform(0.9, 3.0)
        if all(math.dist((x, y), each) > size + 0.3 for each in spots) and all(
            math.dist((x, y), mere[:2]) > 0.75 * (size + mere[2]) for mere in meres
        ):
            meres.append((x, y, size, size * 0.68))
    waters = [_pool(*mere, 0) for mere in meres]
    islands = [_pool(x, y + 0.3, 1.05, 0.62, 2) for (x, y), site in zip(spots, sites) if site.icon != "boat-house"]
    shapes: list[Shape] = [
        Path([rectangle(0, 0, SIDE, SIDE)], fill=style["marsh"], closed=True, hidden_edge=True),
        Path(
            [_pool(stream.uniform(0, SIDE), stream.uniform(0, SIDE), 2.6, 1.4, 5) for _ in range(14)],
            fill=style["bank"],
            closed=True,
            hidden_edge=True,
        ),
        Path(waters, style["ripple"], 0.08, closed=True),
        Path(waters, fill=style["shallows"], closed=True, hidden_edge=True),
        Path(
            [_pool(x, y, across - 0.35, down - 0.3, 0) for x, y, across, down in meres],
            fill=style["mere"],
            closed=True,
            hidden_edge=True,
        ),
        Path(
            [[(n * CELL, 0), (n * CELL, SIDE)] for n in range(1, 10)]
            + [[(0, n * CELL), (SIDE, n * CELL)] for n in range(1, 10)],
            style["reed"],
            0.03,
            dash=(0.001, 0.199),
        ),
        Path(islands, fill=style["bank"], closed=True, hidden_edge=True),
    ]
    prints = []
    for row in range(23):
        for column in range(20):
            at = 0.55 + (column + stream.uniform(0, 0.8)) * 1.15, 0.7 + (row + stream.uniform(0, 0.7)) * 1.0
            luck, kind = stream.random(), stream.between(1, 3)
            if any(abs(at[0] - x) < 1.45 and -1.3 < at[1] - y < 1.7 for x, y in spots) or any(
                distance_to_segment(at, *walk) < 0.55 for walk in walks
            ):
                continue
            depth = min(math.hypot((at[0] - x) / across, (at[1] - y) / down) for x, y, across, down in meres)
            if depth < 0.72:
                name = "ripples" if luck < 0.55 else "lilies" if luck < 0.75 else ""
            elif depth < 1.3:
                name = "reeds-1" if luck < 0.7 else ""
            else:
                name = (
                    ("willow", "dead-tree-1", "dead-tree-2")[kind - 1]
                    if luck < 0.2
                    else f"reeds-{kind}"
                    if luck < 0.7
                    else ""
                )
            prints += [(_picture(name, style), *at)] if name else []
    return [*shapes, Stamps(prints, "scenery")]


def _plank(heading: int, style: Style) -> Stamp:
    x, y = 0.13 * math.cos(heading * math.pi / 24), 0.13 * math.sin(heading * math.pi / 24)
    return stamp("plank", (f"bark line {-x:.3f} {-y:.3f} {x:.3f} {y:.3f}",), style)


def _boardwalks(walks: list[tuple[Point, Point]], style: Style) -> list[Shape]:
    routes, planks = [], []
    for a, b in walks:
        steps, length = max(1, round(math.dist(a, b) / 1.5)), math.dist(a, b)
        across = (a[1] - b[1]) / length, (b[0] - a[0]) / length
        points = [between(a, b, n / steps) for n in range(steps + 1)]
        routes.append(
            [
                a,
                *((x + across[0] * (kink := 0.4 * wobble(x, y) - 0.2), y + across[1] * kink) for x, y in points[1:-1]),
                b,
            ]
        )
        for start, end in pairwise(routes[-1]):
            count = round(math.dist(start, end) / 0.25)
            for x, y in (between(start, end, n / count) for n in range(count)):
                planks.append((_plank(round(math.atan2(across[1], across[0]) / math.pi * 24) % 24, style), x, y))
    return [
        Path(routes, style["bark"], 0.29),
        Path(routes, style["timber"], 0.22, hidden_edge=True),
        Stamps(planks),
    ]


def _name(site: Site, village: Village, style: Style) -> list[Shape]:
    """In the strip at the foot of its cell, and no wider than leaves its neighbours theirs."""
    text = str(site.title.before_pause() or site.sign)
    row, column = Cell.named(site.cell)
    crowded = column in (1, 10) or any(
        Cell.named(other.cell) in ((row, column - 1), (row, column + 1)) for other in village.sites
    )
    lines, size = fitted(text, "bold", 0.47, CELL - 0.2 if crowded else 2 * CELL - 0.3, lines=2)
    size = min(size, 0.39) if len(lines) > 1 else size
    x, y = spot(site)
    top = y + (0.78 if len(lines) > 1 else 0.88)
    return [
        Label((x, top + n * 0.38), each, size, style["ink"], "bold", halo=style["wall"], tag="name")
        for n, each in enumerate(lines)
        if each
    ]


def _residents(village: Village) -> list[tuple[str, str, str | None]]:
    found: list[tuple[str, str, str | None]] = []
    for who, site in village.homes.items():
        name = str(village.figures[who].name)
        letters = [word[0].upper() for word in reversed(name.split())] + list("XYZ")
        found.append((next(letter for letter in letters if letter not in (each[0] for each in found)), name, site))
    return found


def _badge(letter: str, style: Style) -> Stamp:
    return stamp("resident", ("ink disc 0 0 .21", f"paper text 0 0 .33 {letter}"), style)


def _marks(site: Site, village: Village, style: Style) -> list[Shape]:
    """Down the sides of the cell: the card and infection on the right, whoever lives here on the left."""
    x, y = spot(site)
    here = [letter for letter, _, home in _residents(village) if home == site.id]
    marks = [(_badge(letter, style), x - 0.96, y - 0.72 + 0.48 * n) for n, letter in enumerate(here)]
    marks += [(_picture("infected", style, 0.85), x + 0.94, y + 0.22)] if site.infected else []
    shapes: list[Shape] = [Stamps(marks, "mark")]
    if site.card or site.roll:
        face = SHORT_CARDS.get(site.card or "") or card_face(site.card) or str(site.roll)
        colour = style["red"] if face[-1] in "♥♦" or site.card == "red-joker" else style["ink"]
        outline = rectangle(x + 0.73, y - 0.98, x + 1.19, y - 0.16) if site.card else circle(x + 0.96, y - 0.57, 0.24)
        shapes.append(polygon(outline, style["floor"], style["ink"], 0.03))
        rows = [face[:-1], face[-1]] if site.card else [face]
        for n, text in enumerate(rows):
            size = 0.42 if text in "♠♥♦♣" else 0.36 if len(text) == 1 else 0.3
            shapes.append(
                Label((x + 0.96, y - 0.57 + (n - (len(rows) - 1) / 2) * 0.38), text, size, colour, "number", tag="card")
            )
    return shapes


def _border(style: Style) -> list[Shape]:
    shapes: list[Shape] = [polygon(rectangle(0, 0, SIDE, SIDE), "", style["ink"], 0.09)]
    for n in LINES:
        shapes += [
            Label(((n - 0.5) * CELL, edge), str(n), 0.5, style["ink"], "number", tag="grid")
            for edge in (-0.5, SIDE + 0.52)
        ]
        shapes += [
            Label((edge, (n - 0.5) * CELL), ROWS[n - 1], 0.5, style["ink"], "number", tag="grid")
            for edge in (-0.5, SIDE + 0.5)
        ]
    return shapes
