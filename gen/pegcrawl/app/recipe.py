"""What to make; checking it; and making it."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from pegcrawl.engine.errors import BadInput, choose, quoted
from pegcrawl.engine.kind import Kind, Request
from pegcrawl.engine.options import Family, Listing, TextFile
from pegcrawl.engine.reading.sheets import as_csv
from pegcrawl.engine.reading.text import read_text
from pegcrawl.engine.reading.workbook import is_a_workbook, read_workbook
from pegcrawl.engine.resources import RELEASE
from pegcrawl.engine.streams import Stream, fresh_seed
from pegcrawl.engine.tables.dealing import Dealer, cycle
from pegcrawl.engine.tables.library import load_library
from pegcrawl.engine.tables.packs import Packs, choose_variants, digest
from pegcrawl.engine.workshop import Workshop
from pegcrawl.engine.world.adventure import Adventure, Provenance

LONGEST_SEED = 200


class Recipe(msgspec.Struct, frozen=True, kw_only=True):
    kind: str
    seed: str
    options: dict[str, Any] = {}  # by name; one that is None or empty was left out
    rules: tuple[tuple[str, str], ...] = ()
    tables: tuple[str, ...] = ()


class Parts(NamedTuple):
    """Makes and rerolls the parts of an adventure that has some."""

    tables: tuple[str, ...]
    whole: Provenance
    name: str
    workshop: Workshop

    def make(self, kind: str, seed: str, **options: object) -> Adventure:
        known = variants_of(self.workshop.kind(kind), self.workshop.bookcase.open(self.tables))
        rules = tuple((rule, value) for rule, value in self.whole.rules.items() if rule in known)
        part = make(Recipe(kind=kind, seed=seed, options=options, rules=rules, tables=self.tables), self.workshop)
        part.made.part_of = self.name
        return part

    def reroll(self, adventure: Adventure) -> Adventure:
        from pegcrawl.app import editing  # which imports this

        return editing.reroll(adventure, (), (), self.tables, self.workshop)


def name_of(kind: str, seed: str) -> str:
    return f"{kind} with the seed {seed}"


def text_file(path: Path) -> TextFile:
    """Or the text itself, if it is in braces, as a printed recipe has a board."""
    if re.fullmatch(r"\{.*:.*\}", str(path), re.DOTALL):
        return TextFile(" ".join(str(path).split()), "the board")
    if is_a_workbook(path):
        return TextFile("\n".join(as_csv(sheet.lines) for sheet in read_workbook(path)), str(path))
    return TextFile(read_text(path), str(path))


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


def listing_of(kind: str, workshop: Workshop) -> Listing:
    return workshop.listings[choose("kind", kind, workshop.listings)]


def variants_of(kind: Kind[Any], packs: Packs) -> dict[str, list[str]]:
    """Each rule that `--rule` can change, with its values."""
    for name, shape in kind.rule_files.items():
        variants: dict[str, list[str]] = packs.rules(name, shape).variants
        return variants
    return {}


def check(recipe: Recipe, workshop: Workshop) -> Request:
    """Read all of its options, files and rules, short of making the adventure."""
    listing = listing_of(recipe.kind, workshop)
    kind, options = listing.load(), _options(recipe, listing)
    packs = workshop.bookcase.open(recipe.tables)
    rules = [packs.rules(name, shape) for name, shape in kind.rule_files.items()]
    made = Provenance(release=RELEASE, packs=[Path(folder).resolve().name for folder in recipe.tables])
    request = Request(
        recipe.seed,
        options,
        made,
        packs,
        workshop,
        Parts(recipe.tables, made, name_of(listing.name, recipe.seed), workshop),
    )
    of_the_toy = kind.check(request)
    preferred: dict[str, str] = {}
    if family := listing.family:
        request.tables = load_library(packs, family, _theme(request, listing, family))
        request.library.check_that_all_are_used()
        made.options[family.option.key] = request.library.name
        made.tables, preferred = digest(request.library.digest, rules), request.library.variants
        kind.check_with_tables(request)
    for option in listing.options:
        if option.type in ("text", "number") and options[option.name] is not None:
            made.options.setdefault(option.key, options[option.name])
        elif option.type == "adventures" and options[option.name]:
            made.options[option.key] = digest(sorted(options[option.name]))
    made.options.update(of_the_toy)
    declared = variants_of(kind, packs)
    preferred = {rule: value for rule, value in preferred.items() if rule in declared}
    made.rules = choose_variants(declared, preferred, dict(recipe.rules))
    usual = choose_variants(declared, preferred)
    made.changed_rules = [rule for rule, value in made.rules.items() if value != usual[rule] and rule != "units"]
    return request


def _options(recipe: Recipe, listing: Listing) -> dict[str, Any]:
    given = {name: value for name, value in recipe.options.items() if value is not None and value != ()}
    options = {option.name: given.pop(option.name, option.default) for option in listing.options}
    for name in given:
        takes = ", ".join(f"--{option.key}" for option in listing.options) or "none of its own"
        raise BadInput(f"A {listing.name} has no --{name.replace('_', '-')}. It takes: {takes}.")
    for option in listing.options:
        if options[option.name] is not None:
            option.check(options[option.name])
    return options


def _theme(request: Request, listing: Listing, family: Family) -> str:
    """Or the setting."""
    known, asked = request.packs.names(family), request.options[family.option.name]
    tones = {name: request.packs.tone(family, name) for name in known}
    tone = request.options.get("tone") and choose("tone", request.options["tone"], sorted(set(tones.values()) - {""}))
    if asked is not None:
        theme = choose(f"{family.option.key} for a {listing.name}", asked, known)
        if tone and tones[theme] != tone:
            raise BadInput(f"The theme {theme} is not {tone}. Leave out --tone or --theme.")
        return theme
    if not family.is_dealt:
        return family.default or Stream(request.seed, "theme").pick(known)
    request.made.dealt_option = family.option.key
    dealer = Dealer(request.seed, request.options.get("unlike") or ())
    # The cycle slips a place now and then, or a theme would only ever meet some of the plots.
    in_turn = cycle("themes", (name for name in known if not tone or tones[name] == tone), dealer.slipping(36))
    in_turn = listing.load().themes_for(request, list(in_turn), partial(load_library, request.packs, family))
    return min(in_turn, key=lambda name: dealer.times_run(f"theme {name}"))


def make(recipe: Recipe, workshop: Workshop) -> Adventure:
    adventure: Adventure = listing_of(recipe.kind, workshop).load().make(check(recipe, workshop))
    return adventure


def identity(adventure: Adventure, workshop: Workshop) -> str:
    """The same for an adventure however it has been edited, rerolled or printed, and in whichever release."""
    made, toy = adventure.made, workshop.kind(adventure.kind).toy(adventure)
    return digest(
        adventure.kind, adventure.seed, sorted(made.options.items()), sorted(made.rules.items()), made.packs, toy
    )


def is_made_alike(saved: Adventure, fresh: Adventure, workshop: Workshop) -> bool:
    """Whether one command made both. Where it leaves the theme to the seed, an earlier release dealt another."""
    dealt, made = fresh.made.dealt_option, fresh.made
    if dealt in saved.made.options and not saved.made.is_of_this_release:
        made = replace(made, options=made.options | {dealt: saved.made.options[dealt]})
    return identity(saved, workshop) == identity(replace(fresh, made=made), workshop)
