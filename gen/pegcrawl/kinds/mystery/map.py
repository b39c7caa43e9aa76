"""A mystery's relationship map. Warm, bitter and hidden ties differ in line, so that none needs colour."""

import math

from pegcrawl.engine.draw.fonts import fitted, label_box
from pegcrawl.engine.draw.shapes import Box, Drawing, Label, Path, Point, Shape, Stamp, between, line, polygon
from pegcrawl.engine.floorplan.geometry import arc, bounds, distance_to_segment, overlap
from pegcrawl.engine.maps.frame import framed
from pegcrawl.engine.maps.style import Style
from pegcrawl.engine.text.english import capital
from pegcrawl.kinds.mystery.model import Mystery, Suspect

HALF_WIDTH, HALF_HEIGHT = 2.15, 0.85


def _stroke(kind: str, a: Point, b: Point, style: Style) -> Path:
    if kind == "warm":
        return line([a, b], style["ink"], 0.1)
    if kind == "hidden":
        return line([a, b], style["ink"], 0.11, (0.001, 0.26))
    length = math.dist(a, b) or 1
    steps, across = max(2, round(length / 0.22)), ((a[1] - b[1]) / length, (b[0] - a[0]) / length)
    teeth = [(between(a, b, n / steps), 0.1 * (-1) ** n) for n in range(steps + 1)]
    return line([(x + across[0] * side, y + across[1] * side) for (x, y), side in teeth], style["ink"], 0.05)


def node_box(suspect: Suspect) -> Box:
    x, y = suspect.at
    return x - HALF_WIDTH, y - HALF_HEIGHT, x + HALF_WIDTH, y + HALF_HEIGHT


def _node(suspect: Suspect, style: Style) -> list[Shape]:
    (x, y), corner = suspect.at, 0.3
    dx, dy = HALF_WIDTH - corner, HALF_HEIGHT - corner
    corners = ((dx, dy), (-dx, dy), (-dx, -dy), (dx, -dy))
    outline = [point for n, (i, j) in enumerate(corners) for point in arc(x + i, y + j, corner, 90 * n, 90 * n + 90, 4)]
    place = str(suspect.place).removeprefix("the ")
    upper, lower = (capital(place), str(suspect.name)) if place else (str(suspect.name), str(suspect.role))
    (upper,), upper_size = fitted(f"{suspect.id}. {upper}", "bold", 0.62, 2 * HALF_WIDTH - 0.3)
    (lower,), lower_size = fitted(lower, "italic", 0.55, 2 * HALF_WIDTH - 0.3)
    return [
        polygon(outline, style["water"] or style["floor"], style["ink"], 0.06),
        Label((x, y - 0.33), upper, upper_size, style["text"], "bold", tag="name"),
        Label((x, y + 0.35), lower, lower_size, style["text"], "italic", tag="role"),
    ]


def draw_ties(mystery: Mystery, style: Style) -> Drawing:
    ties = mystery.network.edges
    ends = [(mystery.suspect(tie.source).at, mystery.suspect(tie.target).at) for tie in ties]
    kinds = ["hidden" if tie.hidden else tie.kind for tie in ties]
    shapes: list[Shape] = [_stroke(kind, a, b, style) for kind, (a, b) in zip(kinds, ends)]
    taken = [node_box(suspect) for suspect in mystery.suspects]
    for tie, (a, b) in sorted(zip(ties, ends), key=lambda pair: math.dist(*pair[1])):
        lines, size = fitted(str(tie.label), "italic", 0.54, 2.45, lines=2)
        options = []
        for share in (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74):
            x, y = between(a, b, share)
            labels = [
                Label(
                    (x, y + (n - (len(lines) - 1) / 2) * size),
                    text,
                    size,
                    style["text"],
                    "italic",
                    halo=style["paper"],
                    tag="tie",
                )
                for n, text in enumerate(lines)
            ]
            box = bounds(corner for label in labels for corner in (label_box(label)[:2], label_box(label)[2:]))
            if not any(overlap(box, other, 0.08) for other in taken):
                options.append((sum(distance_to_segment((x, y), *other) < 0.9 for other in ends), labels, box))
        if options:  # on a board so crowded that a label has no place, the cast still names the tie
            _, labels, box = min(options, key=lambda option: option[0])
            shapes += labels
            taken.append(box)
    shapes += [shape for suspect in mystery.suspects for shape in _node(suspect, style)]
    left, top, right, bottom = bounds(corner for box in taken for corner in (box[:2], box[2:]))
    noun = "lead" if any(suspect.place for suspect in mystery.suspects) else "tie"
    legend = [
        (Stamp((_stroke(kind, (-0.8, 0), (0.8, 0), style),)), f"{kind.capitalize()} {noun}")
        for kind in ("warm", "bitter", "hidden")
        if kind in kinds
    ]
    frame = (math.floor(left - 0.9), math.floor(top - 0.5), math.ceil(right + 0.9), math.ceil(bottom + 0.5))
    return framed(shapes, frame, style, mystery.title, "", legend, None)
