"""Distances in metres, as games round them: five feet are a metre and a half."""

from pegcrawl.engine.text.spans import Mechanic

METRES_A_SQUARE = 1.5

_METRES = {"ft": 0.3, "feet": 0.3, "foot": 0.3, "yard": 1, "yards": 1, "mile": 1600, "miles": 1600}
_SHORT = {"metre": "m", "centimetre": "cm", "kilometre": "km"}


def in_metres(distance: Mechanic) -> str:
    if distance.kind != "distance":
        return distance.words
    typed_unit = next(note for note in distance.notes if note in _METRES)
    if not distance.amount.isdigit():  # dice
        return f"{distance.amount} × {_METRES[typed_unit]:g} m"
    number, unit = int(distance.amount) * _METRES[typed_unit], "metre"
    if number >= 1000:
        number, unit = number / 1000, "kilometre"
    elif 0 < number < 0.9:
        number, unit = number * 100, "centimetre"
    rounded = round(number * 2) / 2 if number < 10 else round(number)
    if "compound" in distance.notes:
        return f"{rounded:g}-{unit}"
    return f"{rounded:,g} {_SHORT[unit]}"
