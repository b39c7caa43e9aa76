"""What to make, checked; and making it."""

import os
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from pegcrawl.cube.generate import make_cube_dungeon
from pegcrawl.cube.scoring import CubeRules
from pegcrawl.dungeon.generate import make_dungeon
from pegcrawl.dungeon.links import DungeonRules
from pegcrawl.errors import BadInput, Place, choose, quoted
from pegcrawl.games import load_game
from pegcrawl.model.adventure import Adventure, GameCard, Made
from pegcrawl.model.dungeon import DungeonFacts
from pegcrawl.mystery.board import MysteryRules, mystery_pegs
from pegcrawl.mystery.generate import make_mystery
from pegcrawl.reading.text import read_text
from pegcrawl.resources import RELEASE
from pegcrawl.stocking.rules import StockingRules
from pegcrawl.streams import Stream, fresh_seed
from pegcrawl.tables.library import load_library
from pegcrawl.tables.packs import Packs, choose_variants, digest
from pegcrawl.toys.board import Board
from pegcrawl.toys.board_file import parse_board
from pegcrawl.toys.cube_file import MOST_CUBES, parse_cubes, parse_each
from pegcrawl.village.generate import make_village
from pegcrawl.village.rules import VillageRules, village_pegs

PathLike = str | os.PathLike[str]
AnyRules = DungeonRules | CubeRules | VillageRules | MysteryRules

RULES: dict[str, type[AnyRules]] = {
    "dungeon": DungeonRules,
    "village": VillageRules,
    "cube": CubeRules,
    "mystery": MysteryRules,
}
OPTIONS = {
    "dungeon": ("board", "theme", "party_level"),
    "village": ("board", "setting", "ivanovik", "magda", "spider"),
    "cube": ("rooms", "scramble", "cubes", "theme", "party_level"),
    "mystery": ("board", "setting"),
}
ALL_OPTIONS = tuple(dict.fromkeys(option for options in OPTIONS.values() for option in options))
LONGEST_SEED = 200


class Typed(NamedTuple):
    """A file's text, and its name for messages."""

    text: str
    file: str

    @staticmethod
    def read(path: PathLike | None) -> "Typed | None":
        return None if path is None else Typed(read_text(Path(path)), str(path))


class Recipe(msgspec.Struct, frozen=True, kw_only=True):
    kind: str
    seed: str
    board: Typed | None = None
    cubes: Typed | None = None
    scramble: tuple[str, ...] = ()
    rooms: int | None = None
    theme: str | None = None
    setting: str | None = None
    party_level: int | None = None
    ivanovik: str | None = None
    magda: str | None = None
    spider: str | None = None
    rules: tuple[tuple[str, str], ...] = ()
    tables: tuple[str, ...] = ()


def clean_seed(seed: str | int | None) -> str:
    text = fresh_seed() if seed is None else unicodedata.normalize("NFC", str(seed))
    if not text.strip() or len(text) > LONGEST_SEED or any(unicodedata.category(each) in ("Cc", "Cs") for each in text):
        raise BadInput(f"A seed is 1 to {LONGEST_SEED} characters of text on one line. Give another, or leave it out.")
    return text


def parse_rules(rules: Iterable[str] | Mapping[str, object] | None) -> tuple[tuple[str, str], ...]:
    if isinstance(rules, Mapping):
        return tuple((name, str(value)) for name, value in rules.items())
    pairs = [rule.partition("=") for rule in rules or ()]
    for name, equals, _ in pairs:
        if not equals:
            raise BadInput(f"The rule {quoted(name)} has no value. Write it as NAME=VALUE, such as games=off.")
    return tuple((name, value) for name, _, value in pairs)


def family(kind: str) -> str:
    """Both kinds of dungeon use the same themes."""
    return "dungeon" if kind == "cube" else kind


class Checked:
    """A recipe whose options, files and rules have all been read, short of making the adventure."""

    def __init__(self, recipe: Recipe) -> None:
        self.recipe, self.kind = recipe, choose("kind", recipe.kind, RULES)
        for option in ALL_OPTIONS:
            if getattr(recipe, option) not in (None, ()) and option not in OPTIONS[self.kind]:
                takes = ", ".join(f"--{each}" for each in OPTIONS[self.kind]).replace("_", "-")
                raise BadInput(f"A {self.kind} has no --{option.replace('_', '-')}. It takes: {takes}.")
        self.packs = Packs.open(recipe.tables)
        self.rules = self.packs.rules(self.kind, RULES[self.kind])
        self.party_level = 1 if recipe.party_level is None else recipe.party_level
        if not 1 <= self.party_level <= 10:
            raise BadInput(f"There is no party level {self.party_level}. Choose 1 to 10.")
        method = {"village": village_pegs, "mystery": mystery_pegs}.get(self.kind)
        self.board: Board | None = parse_board(*recipe.board, method) if recipe.board else None
        self.cubes = parse_each([(Place(f"--scramble {n}"), text) for n, text in enumerate(recipe.scramble, 1)])
        self.cubes += parse_cubes(*recipe.cubes) if recipe.cubes else []
        self.rooms = recipe.rooms if recipe.rooms is not None else len(self.cubes) or getattr(self.rules, "rooms", 1)
        if not 1 <= self.rooms <= MOST_CUBES:
            raise BadInput(f"A dungeon cannot have {self.rooms} rooms. Choose 1 to {MOST_CUBES}.")
        if self.rooms < len(self.cubes):
            raise BadInput(
                f"{len(self.cubes)} cubes were typed, but --rooms is {self.rooms}. Raise it, or leave it out."
            )
        self.library = load_library(self.packs, family(self.kind), self._scope())
        self.variants = choose_variants(
            self.rules.variants,
            {k: v for k, v in self.library.variants.items() if k in self.rules.variants},
            dict(recipe.rules),
        )
        self.homes = {
            who: site for who in ("ivanovik", "magda", "spider") if (site := getattr(recipe, who)) is not None
        }

    def _scope(self) -> str:
        recipe, known = self.recipe, self.packs.names(family(self.kind))
        themed = family(self.kind) == "dungeon"
        asked = recipe.theme if themed else recipe.setting
        if asked is not None:
            return choose("theme" if themed else f"setting for a {self.kind}", asked, known)
        return "dunnsmouth" if self.kind == "village" else Stream(recipe.seed, "theme").pick(known)

    @cached_property
    def made(self) -> Made:
        options: dict[str, str | int] = {"theme" if family(self.kind) == "dungeon" else "setting": self.library.name}
        rules: list[object] = [self.rules]
        if family(self.kind) == "dungeon":
            options["party-level"] = self.party_level
            rules.append(self.packs.rules("stocking", StockingRules))
        if self.kind == "cube":
            options |= {"rooms": self.rooms, "typed-cubes": len(self.cubes)}
        else:
            options["board"] = "typed" if self.board else "seeded"
        packs = [Path(folder).resolve().name for folder in self.recipe.tables]
        return Made(
            release=RELEASE,
            options=options | self.homes,
            rules=self.variants,
            tables=digest(self.library.digest, rules),
            packs=packs,
        )

    def make(self) -> Adventure:
        seed, rules, made, library = self.recipe.seed, self.rules, self.made, self.library
        adventure: Adventure
        if isinstance(rules, VillageRules):
            adventure = make_village(seed, self.board, self.homes, made, library, rules)
        elif isinstance(rules, MysteryRules):
            adventure = make_mystery(seed, self.board, made, library, rules)
        else:
            facts, stocking = (
                DungeonFacts(theme=library.name, party_level=self.party_level),
                self.packs.rules("stocking", StockingRules),
            )
            if isinstance(rules, CubeRules):
                adventure = make_cube_dungeon(seed, self.cubes, self.rooms, facts, made, library, rules, stocking)
            else:
                adventure = make_dungeon(seed, self.board, facts, made, library, rules, stocking)
        adventure.title = (self.board and self.board.title) or adventure.title
        attach_cards(adventure, self.packs)
        return adventure


def attach_cards(adventure: Adventure, packs: Packs) -> None:
    """The card of each game that a room or site offers is saved with it, since rendering has no tables."""
    offered = dict.fromkeys(
        detail.row for node in adventure.network.nodes for detail in node.details if detail.role == "game"
    )
    kept = {card.game: card for card in adventure.games}
    adventure.games = [kept.get(game) or _card(game, packs) for game in offered]


@lru_cache(maxsize=16)
def _card(game: str, packs: Packs) -> GameCard:
    return load_game(game, packs).card()
