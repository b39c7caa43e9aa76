"""The crew's ship, as kept in a file between fights."""

import json
import re
from pathlib import Path
from typing import Annotated

import msgspec
import yaml

from pegcrawl.engine.errors import BadInput, unknown
from pegcrawl.engine.files import write_file
from pegcrawl.engine.reading.nodes import parse_yaml
from pegcrawl.engine.reading.text import read_text
from pegcrawl.engine.reading.typed import Form, convert, descend
from pegcrawl.engine.tables.packs import Count
from pegcrawl.kinds.games.broadside import Hand, Hull, Rules

FORMAT = 1


class Sailor(Form, frozen=True, kw_only=True):
    name: str
    station: str
    move: str


class Ship(Form, frozen=True, kw_only=True):
    format: int = FORMAT
    name: str = "The ship"
    hull: Hull
    damage: Count = 0
    upgrades: tuple[str, ...] = ()
    crew: Annotated[tuple[Sailor, ...], msgspec.Meta(max_length=12)] = ()
    notes: str = ""

    def boxes(self, rules: Rules) -> int:
        return self.hull + sum(rules.upgrades[name].hull for name in self.upgrades)

    def hands(self, rules: Rules) -> list[Hand]:
        hands, upgrades = [], [rules.upgrades[name] for name in self.upgrades]
        for sailor in self.crew or new_ship(rules, self.hull).crew:
            name = next((each.becomes for each in upgrades if each.move == sailor.move and each.becomes), sailor.move)
            changes: dict[str, int] = {
                key: value for each in upgrades if each.move == name for key, value in each.changes.items()
            }
            hands.append(Hand(sailor.name, sailor.station, name, msgspec.structs.replace(rules.moves[name], **changes)))
        return hands


def new_ship(rules: Rules, hull: int) -> Ship:
    crew = (
        Sailor(name=station.capitalize(), station=station, move=move)
        for station, move in zip(rules.stations, rules.moves)
    )
    return Ship(hull=hull, crew=tuple(crew))


def read_ship(path: Path, rules: Rules) -> Ship:
    node = parse_yaml(read_text(path), str(path))
    if (version := node.fields("A ship").get("format")) and convert(version, int) > FORMAT:
        raise BadInput("This ship was saved in a newer format. Upgrade pegcrawl to sail it.", version.place)
    ship = convert(node, Ship)
    for n, sailor in enumerate(ship.crew):
        if sailor.move not in rules.moves:
            raise BadInput(unknown("move", sailor.move, rules.moves), descend(node, f"crew.{n}.move").place)
    for name in ship.upgrades:
        if name not in rules.upgrades:
            raise BadInput(unknown("upgrade", name, rules.upgrades), descend(node, "upgrades").place)
    return ship


def write_ship(path: Path, ship: Ship) -> None:
    """Only the two lines that a fight changes are rewritten, where that can be done, so that comments stay."""
    text = read_text(path) if path.exists() else ""
    for key, value in (("damage", ship.damage), ("upgrades", list(ship.upgrades))):
        line = f"{key}: {json.dumps(value, ensure_ascii=False)}"
        text, found = re.subn(rf"(?im)^{key}:[^#\n]*?(?=\s*#|$)(\n\s*- .*)*", line.replace("\\", r"\\"), text)
        text = text if found else f"{text.rstrip()}\n{line}\n"
    try:
        kept = convert(parse_yaml(text, str(path)), Ship) == ship
    except BadInput:
        kept = False
    if not kept:
        text = yaml.safe_dump(json.loads(msgspec.json.encode(ship)), sort_keys=False, allow_unicode=True)
    write_file(path, text.encode())
