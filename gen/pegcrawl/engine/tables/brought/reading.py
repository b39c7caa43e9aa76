"""What a file was taken to be, and where that was a guess."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pegcrawl.engine.errors import Fault, Place, quoted
from pegcrawl.engine.reading.nodes import Node
from pegcrawl.engine.tables.forms import TableForm

NO_DICE = "none"


class Found(NamedTuple):
    node: Node
    title: str = ""


@dataclass
class Reading:
    file: str
    name: str  # of the table
    form: TableForm | None = None
    roll: str = ""  # as the user says: some dice, or NO_DICE
    which: int = 0  # of a file's several tables, from 1
    names_its_tables: bool = False  # as a YAML file may, whatever its own name
    doubts: list[Fault] = field(default_factory=list)

    @property
    def place(self) -> Place:
        return Place(self.file, 1)

    def doubt(self, how: str, otherwise: str, place: Place) -> None:
        self.doubts.append(Fault(f"{how} {otherwise}", place))


def some(texts: list[str], most: int = 6) -> str:
    more = f" and {len(texts) - most} more" if len(texts) > most else ""
    return ", ".join(map(quoted, texts[:most])) + more
