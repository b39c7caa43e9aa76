"""What a generator needs of its tables, as tables/forms/ declares it."""

from itertools import product

import msgspec

from pegcrawl.engine.floorplan.props import prop_kinds
from pegcrawl.engine.reading.nodes import read_yaml
from pegcrawl.engine.reading.typed import Form, convert
from pegcrawl.engine.resources import TABLES


class TableForm(Form, frozen=True, kw_only=True):
    about: str = ""
    least: int = 1  # 0 for a table that may be left out
    blank: bool = False  # a row may have no text, as in a form not yet filled in
    needs: tuple[str, ...] = ()
    may: dict[str, str] = msgspec.field(default_factory=dict)  # with the value taken where it is left out
    numbers: dict[str, tuple[int, int]] = msgspec.field(default_factory=dict)
    choices: dict[str, tuple[str, ...]] = msgspec.field(default_factory=dict)
    parts: dict[str, str] = msgspec.field(default_factory=dict)  # fields that hold rows of another form
    names: dict[str, str] = msgspec.field(default_factory=dict)  # fields that name a row of another table
    tags: tuple[str, ...] = ()  # each needs a row
    gives: tuple[str, ...] = ()
    distinct: tuple[str, ...] = ()  # no two rows may agree in all of these
    loose: bool = False  # if no row has the tags that are asked for, any will do
    declares: tuple[str, ...] = ()  # parts whose rows' texts are $names, within the row that has them
    figures: bool = False  # its rows are monsters, whose figures may be in any game's terms
    hand: float = 0  # the share of its rows that one adventure uses, by which the next seed moves on; at least one

    def field_names(self) -> list[str]:
        return list(dict.fromkeys([*self.needs, *self.may, *self.parts, "plural", "article"]))

    def allowed(self, key: str) -> tuple[str, ...]:
        return tuple(prop_kinds()) if key in ("prop", "fittings") else self.choices.get(key, ())


class Forms(Form, frozen=True, kw_only=True):
    situations: tuple[tuple[str, ...], ...] = ()  # one word of each group holds at any time
    gives: tuple[str, ...] = ()
    tables: dict[str, TableForm] = msgspec.field(default_factory=dict)
    parts: dict[str, TableForm] = msgspec.field(default_factory=dict)

    def every_situation(self) -> list[frozenset[str]]:
        return [frozenset(words) for words in product(*self.situations)]


def load_forms(family: str) -> Forms:
    return convert(read_yaml(TABLES / "forms" / f"{family}.yaml"), Forms)
