"""A Rubik's Cube as 54 colour letters: faces up, right, front, down, left, back, each row by row."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from pegcrawl.engine.streams import Stream

FACES = "URFDLB"
COLOURS = "WRGYOB"
COLOUR_NAMES = dict(zip(COLOURS, ("white", "red", "green", "yellow", "orange", "blue")))
SOLVED = "".join(colour * 9 for colour in COLOURS)

Vector = tuple[int, int, int]

# For each face: the way that it looks, and the ways that its columns and rows run. x is right, y up, z front.
_FRAMES: tuple[tuple[Vector, Vector, Vector], ...] = (
    ((0, 1, 0), (1, 0, 0), (0, 0, 1)),
    ((1, 0, 0), (0, 0, -1), (0, -1, 0)),
    ((0, 0, 1), (1, 0, 0), (0, -1, 0)),
    ((0, -1, 0), (1, 0, 0), (0, 0, -1)),
    ((-1, 0, 0), (0, 0, 1), (0, -1, 0)),
    ((0, 0, -1), (-1, 0, 0), (0, -1, 0)),
)
# Each move: the face that it turns as, and its layers, counted from the middle toward that face.
MOVES: dict[str, tuple[str, tuple[int, ...]]] = {
    **{face: (face, (1,)) for face in FACES},
    **{face.lower(): (face, (1, 0)) for face in FACES},
    **{move: (face, (0,)) for move, face in zip("MES", "LDF")},
    **{move: (face, (1, 0, -1)) for move, face in zip("xyz", "RUF")},
}


def _pieces(names: str) -> list[tuple[int, ...]]:
    return [tuple(FACES.index(name[0]) * 9 + int(name[1]) - 1 for name in piece.split()) for piece in names.split(",")]


_CORNERS = _pieces("U9 R1 F3, U7 F1 L3, U1 L1 B3, U3 B1 R3, D3 F9 R7, D1 L9 F7, D7 B9 L7, D9 R9 B7")
_EDGES = _pieces("U6 R2, U8 F2, U4 L2, U2 B2, D6 R8, D2 F8, D4 L8, D8 B8, F6 R4, F4 L6, B6 L4, B4 R6")


def opposite(colour: str) -> str:
    return COLOURS[(COLOURS.index(colour) + 3) % 6]


def _dot(a: Sequence[int], b: Sequence[int]) -> int:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def _sources(move: str) -> tuple[int, ...]:
    """For each square, the square whose sticker a clockwise quarter turn brings there."""
    face, layers = MOVES[move]
    axis = _FRAMES[FACES.index(face)][0]

    def turned(v: Sequence[int]) -> tuple[int, ...]:
        return tuple(
            axis[i] * _dot(axis, v) + v[(i + 1) % 3] * axis[(i + 2) % 3] - v[(i + 2) % 3] * axis[(i + 1) % 3]
            for i in range(3)
        )

    stickers: list[tuple[tuple[int, ...], tuple[int, ...]]] = [
        (tuple(out[i] + column * across[i] + row * down[i] for i in range(3)), out)
        for out, across, down in _FRAMES
        for row in (-1, 0, 1)
        for column in (-1, 0, 1)
    ]
    sources = list(range(54))
    for square, (piece, out) in enumerate(stickers):
        if _dot(piece, axis) in layers:
            sources[stickers.index((turned(piece), turned(out)))] = square
    return tuple(sources)


def turn(cube: str, moves: Iterable[tuple[str, int]]) -> str:
    sources: dict[str, tuple[int, ...]] = {}
    for move, quarters in moves:
        if move not in sources:
            sources[move] = _sources(move)
        for _ in range(quarters % 4):
            cube = "".join(cube[square] for square in sources[move])
    return cube


def _odd(order: Sequence[int]) -> bool:
    return sum(a > b for a, b in combinations(order, 2)) % 2 == 1


def random_cube(stream: Stream) -> str:
    """Uniform over the legal states: the pieces at random, then the last twist, flip and swap that make it legal."""
    corners, edges = stream.shuffled(range(8)), stream.shuffled(range(12))
    if _odd(corners) != _odd(edges):
        edges[-2:] = edges[:-3:-1]
    squares = list(SOLVED)
    for slots, order, sides in ((_CORNERS, corners, 3), (_EDGES, edges, 2)):
        twists = [stream.below(sides) for _ in order[1:]]
        for slot, piece, twist in zip(slots, order, [*twists, -sum(twists) % sides]):
            for side, home in enumerate(slots[piece]):
                squares[slot[(side + twist) % sides]] = SOLVED[home]
    return "".join(squares)


def why_unsolvable(cube: str) -> str:
    """Why no turning reaches this cube, or nothing if some does. The cube may be held any way up."""
    centres = cube[4::9]
    holds = [turn(SOLVED, [(tilt, tilts), ("y", spins)]) for tilt in "xz" for tilts in range(4) for spins in range(4)]
    solved = next((held for held in holds if held[4::9] == centres), None)
    if solved is None:
        return "the centres are not arranged as on a real cube"
    parities = []
    for slots, name, wrong in ((_CORNERS, "corner", "a corner is twisted"), (_EDGES, "edge", "an edge is flipped")):
        homes = ["".join(solved[square] for square in slot) for slot in slots]
        twisted = {home[-t:] + home[:-t]: (n, t) for n, home in enumerate(homes) for t in range(len(home))}
        found = [twisted.get("".join(cube[square] for square in slot), (-1, 0)) for slot in slots]
        order = [piece for piece, _ in found]
        if sorted(order) != list(range(len(slots))):
            return f"some {name} is missing, doubled or mirrored"
        if sum(twist for _, twist in found) % len(slots[0]):
            return wrong
        parities.append(_odd(order))
    return "two pieces are swapped" if parities[0] != parities[1] else ""
