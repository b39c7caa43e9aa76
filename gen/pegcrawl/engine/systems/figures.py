"""Works out a system's figures for one creature, and fills them into the system's own words."""

import math
import re
from collections.abc import Mapping

from pegcrawl.engine.dice import PATTERN, Dice, parse_dice
from pegcrawl.engine.errors import BadInput, quoted, unknown
from pegcrawl.engine.systems.creature import Creature
from pegcrawl.engine.systems.fights import nth
from pegcrawl.engine.systems.system import DiceRule, Figure, System
from pegcrawl.engine.systems.units import in_metres
from pegcrawl.engine.text import english
from pegcrawl.engine.text.mechanics import read_mechanic

LONGEST_FIGURE = 2000
MOST_DEPTH = 30

# $ac; $+bonus, with its sign; $,xp, with commas; $(level)d8, where letters follow.
NAME = re.compile(r"\$([+,]?)(?:\(([A-Za-z][\w-]*)\)|([A-Za-z]\w*(?:-\w+)*))")
_DISTANCE = re.compile(r"\$<([^<>]*)>")
_NUMBER = re.compile(r"[+-]?\d{1,12}(\.\d+)?")


def average_of(dice: Dice) -> float:
    return (dice.number * (dice.sides + 1) / 2 + dice.plus) * dice.times


def as_dice(words: str) -> Dice | None:
    """Nothing, for a plain number or for dice that nobody could roll."""
    try:
        return parse_dice(words) if PATTERN.fullmatch(words) else None
    except BadInput:
        return None


def as_number(words: str) -> int | float | None:
    if not _NUMBER.fullmatch(words):
        return None
    return float(words) if "." in words else int(words)


def _written(number: float) -> str:
    return str(int(number)) if number == int(number) else f"{number:.6f}".rstrip("0")


def facts_of(creature: Creature, party_level: int) -> dict[str, str]:
    """What every system may ask of a creature."""
    attack = creature.weapon()
    return {
        "name": str(creature.name),
        "level": str(creature.level),
        "party-level": str(party_level),
        "specials": str(creature.specials),
        "morale": str(creature.morale),
        "attack": attack.name,
        "dice": attack.dice,
        **{fact: getattr(creature, fact) for fact in ("armour", "role", "size", "moves", "nature", "harm")},
    }


class Figures:
    def __init__(self, system: System, creature: Creature, party_level: int, metric: bool) -> None:
        self.system, self.creature, self.metric = system, creature, metric
        self._facts = facts_of(creature, party_level)
        self._known: dict[str, str] = {}
        self._depth = 0

    def fill(self, template: str, **given: object) -> str:
        """A value is put in once and never read again, so a $ in a creature's name is only a $."""
        pieces = []
        for number, piece in enumerate(_DISTANCE.split(template)):
            words = NAME.sub(lambda match: self._shown(match, given), piece)
            pieces.append(in_metres(read_mechanic(words)) if number % 2 and self.metric else words)
        return "".join(pieces)

    def unfolded(self, template: str) -> str:
        """A line that is only a figure's name stands for that figure's own template, bold type and all."""
        for _ in range(MOST_DEPTH):
            match = NAME.fullmatch(template)
            figure = self.system.figures.get((match[2] or match[3]).lower()) if match else None
            parts = [figure] if isinstance(figure, str) else self._parts(figure) if figure else []
            if len(parts) != 1 or (isinstance(figure, Figure) and (figure.times or figure.least or figure.most)):
                break
            template = parts[0]
        return template

    def number(self, template: str) -> float:
        words = self.fill(template)
        number = as_number(words)
        if number is None:
            raise BadInput(f"{quoted(template)} must come to a number, but comes to {quoted(words)}.")
        return number

    def _shown(self, match: re.Match[str], given: Mapping[str, object]) -> str:
        sign, name = match[1], match[2] or match[3]
        value = str(given[name.lower()]) if name.lower() in given else self.value(name.lower())
        if sign and (number := as_number(value)) is not None:
            return f"{number:{sign}}".replace("-", "−")
        if name[0].isupper():
            words = value.lstrip()
            return value.removesuffix(words) + english.capital(words)
        return value

    def value(self, name: str) -> str:
        if name not in self.system.figures:
            if name not in self._facts:
                raise BadInput(unknown("figure", name, [*self.system.figures, *self._facts]))
            return self._facts[name]
        if name not in self._known:
            self._depth += 1
            if self._depth > MOST_DEPTH:
                raise BadInput(f"${name} is worked out from itself, or through over {MOST_DEPTH} others. Simplify it.")
            figure = self.system.figures[name]
            self._known[name] = self.fill(figure) if isinstance(figure, str) else self._worked_out(figure)
            self._depth -= 1
            if len(self._known[name]) > LONGEST_FIGURE:
                raise BadInput(f"${name} comes to over {LONGEST_FIGURE:,} characters. Shorten it.")
        return self._known[name]

    def _worked_out(self, figure: Figure) -> str:
        if typed := self.creature.figure_as_typed(figure.typed):
            return typed
        if figure.dice:
            return self._dice(figure.dice)
        parts = [self.fill(part) for part in self._parts(figure)]
        if figure.average:
            words = self.fill(figure.average)
            dice = as_dice(words)
            parts.append(str(max(1, math.floor(average_of(dice)))) if dice else str(as_number(words) or 0))
        numbers = [number for part in parts if (number := as_number(part)) is not None]
        if len(numbers) < len(parts) or not (parts or figure.least):
            return "".join(parts)
        total: float = sum(numbers)
        if figure.times:
            total = math.floor(total * self.number(figure.times) + 0.5)
        if figure.least:
            total = max(total, self.number(figure.least))
        if figure.most:
            total = min(total, self.number(figure.most))
        return _written(total)

    def _parts(self, figure: Figure) -> list[str]:
        parts, facts = list(figure.add), self._facts
        for items, place in (
            (figure.level, int(facts["level"])),
            (figure.party_level, int(facts["party-level"]) - 1),
            (figure.specials, int(facts["specials"])),
        ):
            if items:
                parts.append(nth(items, place))
        for fact in ("armour", "role", "size", "moves", "nature"):
            choices: dict[str, str] = getattr(figure, fact)
            if (chosen := choices.get(facts[fact].lower(), choices.get("other"))) is not None:
                parts.append(chosen)
        return parts

    def _dice(self, rule: DiceRule) -> str:
        sides, each, plus = (round(self.number(part)) for part in (rule.sides, rule.each, rule.plus))
        a_die = max(1, (sides + 1) / 2 + each)
        count = max(1, round((self.number(rule.about) - plus) / a_die))
        added = count * each + plus
        return f"{count}d{sides}{added:+}" if added else f"{count}d{sides}"
