"""Cubes as a GM types them: a scramble, or 54 squares."""

import re

from pegcrawl.engine.errors import NOWHERE, BadInput, Fault, Place, quoted, refuse, warn
from pegcrawl.engine.toys.cube import COLOUR_NAMES, COLOURS, FACES, MOVES, SOLVED, turn, why_unsolvable
from pegcrawl.engine.toys.timers import scrambles_in, without_remarks

MOST_MOVES = 2_000
MOST_CUBES = 60

_PRIMES = "'’‘′`´"
_MOVE = re.compile(rf"([A-Za-z]w?|\))([{_PRIMES}]?)([0-9]{{0,4}})([{_PRIMES}]?)")
_GAPS = re.compile(r"[\s,;/|]+")
_FACES_APART = re.compile(r"(?:[\s,;/|]*[A-Za-z]{9}){6}\s*")  # perhaps by //, which is then no comment
_TIMES = re.compile(r"\)(?:[xX]|\s*[*×^]\s*|\s*[xX]\s+|\s+[xX](?!2\b))([0-9]+)")


def parse_cubes(text: str, file: str) -> list[str]:
    lines = scrambles_in(text, file)
    if not 1 <= len(lines) <= MOST_CUBES:
        raise BadInput(f"The file has {len(lines)} cubes. Give 1 to {MOST_CUBES}, one on each line.", Place(file))
    return parse_each(lines)


def parse_each(lines: list[tuple[Place, str]]) -> list[str]:
    cubes: list[str] = []
    faults: list[Fault] = []
    for place, line in lines:
        try:
            cubes.append(parse_cube(line, place))
        except BadInput as error:
            faults += error.faults
    refuse(faults)
    return cubes


def parse_cube(text: str, place: Place = NOWHERE) -> str:
    if len(text) > 10 * MOST_MOVES:
        raise BadInput(f"This is too long for a cube: the limit is {MOST_MOVES:,} moves.", place)
    text = text if _FACES_APART.fullmatch(text) else without_remarks(text)
    groups = _GAPS.sub(" ", text).split()
    letters = "".join(groups)
    if letters.isascii() and letters.isalpha() and _are_squares(groups):
        return _squares(groups, place)
    if re.search(r"\)\s+x2\b", text):
        warn('"x2" after a bracket and a space is read as a turn of the whole cube. For a repeat, write )2.', place)
    return turn(SOLVED, _moves(_TIMES.sub(lambda times: f"){times[1]}".ljust(len(times[0])), text), place))


def _are_squares(groups: list[str]) -> bool:
    letters = "".join(groups).upper()
    if len(letters) >= 27 and set("GO") & set(letters):  # no move has these letters
        return True
    if all(len(group) == 1 for group in groups):  # single spaced letters are moves, unless they are a whole cube
        return all(letters.count(face) == 9 for face in FACES) and len(set(letters[4::9])) == 6
    return 50 <= len(letters) <= 58 and not all(re.fullmatch("[A-Za-z]w?", group) for group in groups)


def _squares(groups: list[str], place: Place) -> str:
    letters = "".join(groups).upper()
    as_faces = sum(map(letters.count, "UFDL")) > sum(map(letters.count, "WGYO"))
    alphabet = FACES if as_faces else COLOURS
    faults = [
        f"Square {n} is {quoted(letter)}. Use the colours {COLOURS} or the faces {FACES}, not a mixture."
        for n, letter in enumerate(letters, 1)
        if letter not in alphabet
    ][:5]
    cube = letters.translate(str.maketrans(alphabet, COLOURS))
    if len(cube) != 54:
        faults.append(f"There are {len(cube)} squares, and a cube has 54. Count them again, nine to a face.")
    if len(groups) == 6:
        faults += [f"Face {n} has {len(group)} squares, not 9." for n, group in enumerate(groups, 1) if len(group) != 9]
    found = [Fault(cause, place) for cause in faults]
    for colour, name in COLOUR_NAMES.items():
        squares = [n for n, letter in enumerate(cube, 1) if letter == colour]
        if len(squares) != 9:
            numbers = ", ".join(map(str, squares[:20])) or "1 to 54"
            cause = f"There are {len(squares)} {name} squares, not 9. Check squares {numbers}."
            found.append(Fault(cause, place, tuple(f"square {n}" for n in squares if len(squares) > 9)))
        if len(cube) == 54 and cube[4::9].count(colour) > 1:
            cause = f"More than one face has a {name} centre. Check the fifth square of each face."
            found.append(Fault(cause, place, tuple(f"square {n}" for n in squares if n % 9 == 5)))
    refuse(found)
    if why := why_unsolvable(cube):
        warn(
            f"No turning reaches this cube: {why}. It is read all the same. The faces may have been copied in "
            "another order (up, right, front, down, left, back), or a sticker mistyped.",
            place,
        )
    return cube


def _moves(text: str, place: Place) -> list[tuple[str, int]]:
    groups: list[list[tuple[str, int]]] = [[]]
    at = 0
    while at < len(text):
        match = _MOVE.match(text, at)
        if text[at].isspace() or text[at] in ",;(":
            groups += [[]] if text[at] == "(" else []
            at += 1
            continue
        move = match[1] if match else text[at]
        move = move[0].lower() if len(move) == 2 and move[0] in FACES else move.lower() if move in "XYZ" else move
        if not match or (match[2] and match[4]) or (move not in MOVES and (move != ")" or len(groups) == 1)):
            remedy = (
                "Write commutators out in full."
                if text[at] in "[]"
                else "Moves are U R F D L B, M E S, x y z and Rw, each with ' or 2."
            )
            raise BadInput(
                f"{quoted(match[0] if match else text[at])} at character {at + 1} is not a move. {remedy}", place
            )
        count, backward = int(match[3] or 1), bool(match[2] or match[4])
        moves = groups.pop() if move == ")" else [(move, 1)]
        if move != ")" and count not in (1, 2, 3):
            raise BadInput(
                f"{quoted(match[0])} at character {at + 1} is not a move. A face turns 1, 2 or 3 quarters.", place
            )
        if sum(map(len, groups)) + len(moves) * count > MOST_MOVES:
            raise BadInput(f"The scramble passes {MOST_MOVES:,} moves at character {at + 1}. Shorten it.", place)
        groups[-1] += ([(name, -quarters) for name, quarters in reversed(moves)] if backward else moves) * count
        at = match.end()
    if len(groups) > 1:
        raise BadInput(f"The bracket at character {text.rindex('(') + 1} is never closed. Add a `)`.", place)
    return groups[0]
