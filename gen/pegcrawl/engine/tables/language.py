"""The text of a row, parsed: `$name`, `$(a name)`, `$(2d6 name)`, `$(this|that)`, `$<save/dodge>`; and
conditions on tags.

A dollar starts every reference because it is safe unquoted anywhere in YAML, and `<b>`, `{x}` and `D&D` stay text.
"""

import re
from collections.abc import Iterator, Set
from typing import NamedTuple

from pegcrawl.engine.dice import PATTERN, Dice, parse_dice
from pegcrawl.engine.errors import BadInput, quoted, warn
from pegcrawl.engine.text.mechanics import EXAMPLES, is_mechanic, read_mechanic
from pegcrawl.engine.text.spans import Mechanic

MOST_NESTING = 20

NAME = re.compile(r"[^\W\d_]\w*(?:-\w+)*")
_RULE = re.compile(r"\$<([^<>/]*)(?:/([^<>]*))?>")
_SPECIAL = re.compile(r"[$()|]")


class Condition(NamedTuple):
    """Holds if every clause does; a clause holds if any of its (tag, wanted) pairs does."""

    clauses: tuple[tuple[tuple[str, bool], ...], ...] = ()

    def holds(self, tags: Set[str]) -> bool:
        return all(any((tag in tags) == wanted for tag, wanted in clause) for clause in self.clauses)

    def words(self) -> list[str]:
        return [tag for clause in self.clauses for tag, _ in clause]

    def __str__(self) -> str:
        return ", ".join(" or ".join(("" if yes else "not ") + tag for tag, yes in clause) for clause in self.clauses)


ALWAYS = Condition()


class Reference(NamedTuple):
    name: str
    field: str = ""
    capital: bool = False
    article: bool = False
    plural: bool = False
    new: bool = False
    number: Dice | int | None = None
    tagged: Condition = ALWAYS
    binds: str = ""
    capitals: bool = False


class Choice(NamedTuple):
    options: tuple["Pattern", ...]


class Rule(NamedTuple):
    """A mechanic whose words are known only once they are rolled: $<$damage/fire>."""

    words: "Pattern"
    notes: tuple[str, ...]


class Pattern(NamedTuple):
    source: str
    parts: tuple[str | Dice | Reference | Choice | Mechanic | Rule, ...] = ()  # empty where the source is plain

    def references(self) -> Iterator[Reference]:
        for part in self.parts:
            if isinstance(part, Reference):
                yield part
            elif isinstance(part, Choice):
                for option in part.options:
                    yield from option.references()
            elif isinstance(part, Rule):
                yield from part.words.references()

    def unmarked(self) -> str:
        """The source, with each mechanic as its plain words."""
        return _RULE.sub(r"\1", self.source) if self.parts else self.source


def parse_condition(source: str) -> Condition:
    clauses = []
    for clause in re.split(r",| and ", " ".join(source.lower().split())) if source.strip() else []:
        pairs = []
        for term in clause.split(" or "):
            tag = term.strip().removeprefix("not ")
            if not NAME.fullmatch(tag):
                raise BadInput(
                    f"{quoted(source)} is not a condition. Write one like `large, not wet` or `round or cave`."
                )
            pairs.append((tag, tag == term.strip()))
        clauses.append(tuple(pairs))
    return Condition(tuple(clauses))


def parse_pattern(source: str, depth: int = 0) -> Pattern:
    if "$" not in source:
        return Pattern(source)
    if depth > MOST_NESTING:
        raise BadInput(f"Choices are nested more than {MOST_NESTING} deep. Move some to a table of their own.")
    parts: list[str | Dice | Reference | Choice | Mechanic | Rule] = []
    at = 0
    while (dollar := source.find("$", at)) >= 0:
        parts.append(source[at:dollar])
        if source.startswith("$(", dollar):
            pieces, at = _bracketed(source, dollar + 2)
            if len(pieces) > 1:
                parts.append(Choice(tuple(parse_pattern(piece.strip(), depth + 1) for piece in pieces)))
            else:
                parts.append(_phrase(pieces[0]))
        elif rule := _RULE.match(source, dollar):
            parts.append(_rule(rule, depth))
            at = rule.end()
        elif name := NAME.match(source, dollar + 1):
            parts.append(Reference(_key(name[0]), capital=name[0][0].isupper()))
            at = name.end()
        else:  # "$5" is a price, and "$$" a dollar before a word
            parts.append("$")
            at = dollar + (2 if source.startswith("$$", dollar) else 1)
    parts.append(source[at:])
    return Pattern(source, tuple(part for part in parts if part != ""))


def _rule(match: re.Match[str], depth: int) -> str | Mechanic | Rule:
    words, notes = parse_pattern(match[1], depth + 1), tuple((match[2] or "").lower().split())
    if words.parts:
        return Rule(words, notes)
    if not is_mechanic(words.source):  # it may be meant as it stands
        warn(f"{quoted(match[0])} is no rule that pegcrawl knows, so it is printed as it stands. {EXAMPLES}")
        return match[0]
    return read_mechanic(words.source, notes)


def _key(name: str) -> str:
    return name.lower().replace("_", "-")


def _bracketed(source: str, start: int) -> tuple[list[str], int]:
    """What stands between here and the matching bracket, split at its own bars, and where it ends."""
    pieces, depth = [], 0
    for mark in _SPECIAL.finditer(source, start):
        if mark[0] == "(":
            depth += 1
        elif mark[0] == ")" and depth:
            depth -= 1
        elif mark[0] in "|)" and not depth:
            pieces.append(source[start : mark.start()])
            start = mark.end()
            if mark[0] == ")":
                return pieces, start
    raise BadInput(f"A `$(` in {quoted(source)} is never closed. Add the `)`, or write `$$` for a dollar sign.")


def _phrase(source: str) -> Dice | Reference:
    """[a | plural | capitals | NUMBER | DICE] [new] NAME[.FIELD] [tagged CONDITION] [as NAME]"""
    if PATTERN.fullmatch(source.strip()):
        return parse_dice(source)
    words = source.split()
    capital = source.lstrip()[:1].isupper()
    binds, tagged = "", ALWAYS
    if len(words) > 2 and words[-2] == "as" and NAME.fullmatch(words[-1]):
        binds, words = _key(words[-1]), words[:-2]
    if "tagged" in words[1:-1]:
        at = words.index("tagged", 1)
        tagged, words = parse_condition(" ".join(words[at + 1 :])), words[:at]
    *before, target = [word.lower() for word in words] or [""]
    new = before[-1:] == ["new"]
    lead = " ".join(before[:-1] if new else before)
    name, _, field = target.partition(".")
    number: Dice | int | None = None
    if re.fullmatch(r"[0-9]{1,6}", lead):
        number = int(lead)
    elif PATTERN.fullmatch(lead):
        number = parse_dice(lead)
    if not NAME.fullmatch(name) or (number is None and lead not in ("", "a", "an", "plural", "capitals")):
        raise BadInput(
            f"Cannot read {quoted(f'$({source})')}. Write one like $(a monster), $(2d6), "
            "$(2d6 monster) or $(red|green)."
        )
    article, plural, capitals = lead in ("a", "an"), lead == "plural", lead == "capitals"
    return Reference(_key(name), _key(field), capital, article, plural, new, number, tagged, binds, capitals)
