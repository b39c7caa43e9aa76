"""Words an adventure's rules for one game system. Nothing else in it changes."""

import math
import re
from typing import TypeVar

from msgspec.structs import replace

from pegcrawl.engine.dice import Dice
from pegcrawl.engine.systems.creature import Creature
from pegcrawl.engine.systems.figures import Figures, as_dice, average_of
from pegcrawl.engine.systems.system import System
from pegcrawl.engine.systems.units import in_metres
from pegcrawl.engine.text import english
from pegcrawl.engine.text.mechanics import DIFFICULTIES, HARMS, TESTS, round_price, unit_of
from pegcrawl.engine.text.spans import Mechanic, Span
from pegcrawl.engine.text.text import BLANK, Text, join
from pegcrawl.engine.world.records import Record, with_texts

R = TypeVar("R", bound=Record)

MINUTES_A_TURN = 10
NOBODY = Creature(name=BLANK, hit_dice=1, armour="none", attack=BLANK, morale=7, trick=BLANK)

_ARTICLE_AT_THE_END = re.compile(r"\b([Aa])n? $")


class Speaker:
    def __init__(self, system: System, party_level: int, metric: bool, creature: Creature | None = None) -> None:
        """With a creature, the rules are its own, and so as hard as it is."""
        self.system, self.words, self.party_level, self.metric = system, system.words, party_level, metric
        self.creature = creature
        self.figures = self.figures_of(creature or NOBODY)

    def figures_of(self, creature: Creature) -> Figures:
        return Figures(self.system, creature, self.party_level, self.metric)

    def of(self, creature: Creature) -> "Speaker":
        return Speaker(self.system, self.party_level, self.metric, creature)

    def fill(self, template: str, **given: object) -> str:
        return self.figures.fill(template, **given)

    def worded(self, record: R) -> R:
        """A copy. Its creatures stay as they are, for each to be worded as its own."""
        return with_texts(record, self.say, unless=Creature)

    def say(self, text: Text) -> Text:
        if not any(isinstance(span, Mechanic) for span in text.spans):
            return text
        spans = list(text.spans)
        for n, span in enumerate(spans):
            if isinstance(span, Mechanic) and (said := self._rule(span)) != span:
                spans[n] = replace(said, words=english.capital(said.words)) if _opens_a_sentence(spans, n) else said
                _make_agree(spans, n, said.words)
        return join(*spans)

    def _rule(self, rule: Mechanic) -> Mechanic:
        if rule.party_level not in (0, self.party_level):
            return Speaker(self.system, rule.party_level, self.metric, self.creature)._rule(rule)
        if rule.kind == "sum":
            return self._sum(rule)
        wordings = {
            "test": self._test,
            "harm": self._harm,
            "healing": self._harm,
            "distance": self._distance,
            "time": self._time,
            "morale": self._morale,
            "armour": self._armour,
            "level": self._level,
            "aim": self._aim,
            "spell": self._spell,
        }
        words = wordings[rule.kind](rule) if rule.kind in wordings else ""
        return replace(rule, words=words) if words else rule

    def _test(self, rule: Mechanic) -> str:
        words = self.words
        if "guessed" in rule.notes and not words.guesses:
            return ""
        names: dict[str, str] = {str(test): name for test, name in words.test_names.items()}
        test = next((note for note in rule.notes if note in TESTS), None)
        if test is None and not words.guesses:
            return ""
        difficulties: dict[str, str] = {str(level): each for level, each in words.difficulties.items()}
        difficulty = difficulties.get(next((note for note in rule.notes if note in DIFFICULTIES), "usual"), "")
        if self.creature and words.creature_difficulty:
            difficulty = words.creature_difficulty
        template = words.tests if "singular" in rule.notes else words.test
        test = test or "dodge"
        return self.fill(template, test=names.get(test, test), difficulty=self.fill(difficulty))

    def _harm(self, rule: Mechanic) -> str:
        template, dice = self.words.harm if rule.kind == "harm" else self.words.healing, as_dice(rule.amount)
        if not template or not dice:
            return ""
        more = Dice(math.ceil(dice.number * self.words.more_dice), dice.sides, dice.plus)
        steps = [step for most, step in sorted(self.words.dice_steps.items()) if math.floor(average_of(dice)) <= most]
        unit = unit_of(rule)
        harm = next((f" {note}" for note in rule.notes if note in HARMS), "") if unit in ("", " damage") else ""
        average = max(1, math.floor(average_of(more)))
        return self.fill(template, dice=steps[0] if steps else more, average=average, type=harm, unit=unit)

    def _sum(self, rule: Mechanic) -> Mechanic:
        """Only a worth is scaled. A price that a table or the GM wrote stays as it is."""
        amount = words = rule.amount
        if amount.isdigit():
            share = self.figures.number(self.words.worth) if "worth" in rule.notes else 1
            gold = int(amount) if share == 1 else round_price(int(amount) * share)
            amount, words = str(gold), f"{gold:,}"
        if amount == rule.amount and self.words.coin == "gp":
            return rule
        return replace(rule, words=f"{words} {self.words.coin}" if unit_of(rule) else words, amount=amount)

    def _distance(self, rule: Mechanic) -> str:
        return in_metres(rule) if self.metric else ""

    def _time(self, rule: Mechanic) -> str:
        if rule.amount in ("", "1"):
            return self.fill(self.words.turn)
        minutes = int(rule.amount) * MINUTES_A_TURN if rule.amount.isdigit() else f"{rule.amount} × {MINUTES_A_TURN}"
        return self.fill(self.words.turns, minutes=minutes, turns=rule.amount)

    def _morale(self, rule: Mechanic) -> str:
        if rule.amount.isdigit():
            return self.figures_of(replace(NOBODY, morale=int(rule.amount))).fill(self.words.morale)
        if "noun" in rule.notes:
            return self.fill(self.words.morale_check)
        return self.fill(self.words.checks_morale if "singular" in rule.notes else self.words.check_morale)

    def _armour(self, rule: Mechanic) -> str:
        armour = rule.notes[0] if rule.notes else "none"
        return self.figures_of(replace(self.creature or NOBODY, armour=armour)).fill(self.words.armour)

    def _level(self, rule: Mechanic) -> str:
        if not rule.amount.isdigit():
            return ""
        return self.figures_of(replace(NOBODY, hit_dice=int(rule.amount))).fill(self.words.level)

    def _aim(self, rule: Mechanic) -> str:
        template = self.words.worse_aim if rule.amount.startswith("-") else self.words.better_aim
        return self.fill(template, amount=rule.amount)

    def _spell(self, rule: Mechanic) -> str:
        return self.fill(self.words.spell, rank=rule.amount)


def _opens_a_sentence(spans: list[Span], n: int) -> bool:
    span = spans[n]
    return isinstance(span, Mechanic) and span.words[:1].isupper()


def _make_agree(spans: list[Span], n: int, words: str) -> None:
    """An eight-foot pole is a 2.5-metre pole, and a turn's work is 10 minutes' work."""
    if n and isinstance(before := spans[n - 1], str):
        spans[n - 1] = _ARTICLE_AT_THE_END.sub(lambda match: f"{match[1]}{english.article(words)[1:]} ", before)
    if n + 1 < len(spans) and isinstance(after := spans[n + 1], str) and after.startswith("'s") and words.endswith("s"):
        spans[n + 1] = "'" + after[2:]
