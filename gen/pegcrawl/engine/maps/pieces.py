"""What a table game's card gives to cut out: dice faces, mats and cards."""

from pegcrawl.engine.draw.fonts import fitted
from pegcrawl.engine.draw.shapes import Drawing, Label, Shape, circle, line, polygon, rectangle

INK, WHITE, TINT = "#000000", "#ffffff", "#d8d8d8"
WIDTH = 36.0


def draw_tokens(labels: list[str], rows: list[list[str]]) -> Drawing:
    """Squares to stick on dice. The black dice's are tinted, since solid black drinks toner."""
    shapes: list[Shape] = []
    for y, row in enumerate(rows):
        for x, face in enumerate(row):
            shapes.append(polygon(rectangle(x, y, x + 1, y + 1), TINT if "Black" in labels else WHITE, INK, 0.02))
            shapes.append(Label((x + 0.5, y + 0.5), face + "." * (face in "69"), 0.5, INK, "number"))
    return Drawing((-0.1, -0.1, max(map(len, rows), default=0) + 0.1, len(rows) + 0.1), shapes=shapes)


def _emblem(name: str, x: float, y: float) -> list[Shape]:
    if name == "rock":
        rim = [(-1.4, 0.9), (-1.5, -0.1), (-0.7, -1.1), (0.6, -1.2), (1.5, -0.2), (1.3, 0.9)]
        return [
            polygon([(x + dx, y + dy) for dx, dy in rim], TINT, INK, 0.1),
            line([(x - 0.7, y - 1.1), (x - 0.2, y), (x + 1.5, y - 0.2)], INK, 0.06),
        ]
    if name == "paper":
        lines = (line([(x - 0.7, y + dy), (x + 0.7, y + dy)], INK, 0.06) for dy in (-0.7, -0.2, 0.3, 0.8))
        return [polygon(rectangle(x - 1.1, y - 1.4, x + 1.1, y + 1.4), WHITE, INK, 0.1), *lines]
    if name == "scissors":
        blades = [
            polygon([(x - side * 0.6, y + 0.7), (x + side * 0.9, y - 1.5), (x + side * 0.3, y - 0.1)], TINT, INK, 0.08)
            for side in (-1, 1)
        ]
        return [*blades, *(polygon(circle(x + side * 0.75, y + 1.0, 0.42), WHITE, INK, 0.12) for side in (-1, 1))]
    return []


def draw_cards(labels: list[str], rows: list[list[str]]) -> Drawing:
    shapes: list[Shape] = []
    width = WIDTH / max(1, len(labels))
    for n, label in enumerate(labels):
        x = (n + 0.5) * width
        (text,), size = fitted(label.capitalize(), "title", 1.0, width - 1)
        shapes += [
            polygon(rectangle(n * width + 0.2, 0.1, (n + 1) * width - 0.2, 6), WHITE, INK, 0.05),
            Label((x, 5.1), text, size, INK, "title"),
        ]
        shapes += _emblem(label, x, 2.5) + [
            Label((x, 2.5), row[n], 2.2, "#8c8c8c", "number") for row in rows if n < len(row)
        ]
    return Drawing((0, 0, WIDTH, 6.1), shapes=shapes)
