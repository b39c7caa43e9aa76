"""The rules in a text (a test, harm, a sum of money), read from the words that an author typed for them."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from pegcrawl.engine.errors import BadInput, quoted, unknown
from pegcrawl.engine.text.spans import Mechanic, MechanicKind
from pegcrawl.engine.text.text import Text

TESTS = ("dodge", "endure", "resist", "notice", "force")
DIFFICULTIES = ("easy", "medium", "hard")
HARMS = (
    "bludgeoning", "piercing", "slashing", "fire", "cold", "lightning", "thunder", "acid", "poison",
    "necrotic", "radiant", "psychic",
)  # fmt: skip

EXAMPLES = "Write one like $<save/dodge>, $<2d6 damage/fire>, $<100 gp> or $<ten feet>."

_NUMBERS = {
    "a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9,
    "ten": 10, "eleven": 11, "twelve": 12, "fifteen": 15, "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50,
    "sixty": 60, "seventy": 70, "eighty": 80, "ninety": 90, "a hundred": 100,
}  # fmt: skip
_DICE = r"\d{0,3}d\d{1,3}(?:[+-]\d{1,3})?"
_DIGITS = r"\d{1,3}(?:,\d{3}){1,3}|\d{1,9}"
_COUNT = "|".join([_DIGITS, *sorted(_NUMBERS, key=len, reverse=True)])

# What may stand between `$<` and `>`. The first that fits gives the kind.
_WORDINGS: dict[MechanicKind, str] = {
    "test": r"saves?",
    "sum": rf"(?P<amount>{_DICE}|{_DIGITS}) gp",
    "distance": rf"(?P<amount>{_DICE}|{_COUNT})[- ](?P<unit>feet|foot|ft|yards?|miles?)",
    "time": rf"(?:(?P<amount>{_DICE}|{_COUNT}) )?turns?",
    "morale": r"checks? morale|morale checks?|morale (?P<amount>\d{1,2})",
    "armour": r"armour as (?P<unit>leather|chain|plate)",
    "level": r"(?P<amount>\d{1,2}) hit (?:die|dice)",
    "aim": r"(?P<amount>[+−-]\d)(?: to hit)?",
    "harm": rf"(?P<amount>{_DICE}|{_COUNT})(?: (?:extra )?damage| hit points?| hp)?",
}
_READERS = {kind: re.compile(wording, re.IGNORECASE) for kind, wording in _WORDINGS.items()}
_NOTES: dict[MechanicKind, tuple[str, ...]] = {"test": (*TESTS, *DIFFICULTIES), "harm": (*HARMS, "healing")}

# Where nobody has marked them, only wordings that can mean nothing else are taken for rules.
_UNMARKED = re.compile(
    r"(?<![\w+,.-])(?:"
    r"saves?(?=,? or \w| each round)|(?<=must )save(?= to | against |[.,;])"
    rf"|(?:{_DICE}|{_DIGITS}) (?:gp|damage)"
    rf"|(?P<healing>(?:(?<=heal )|(?<=heals )){_DICE}(?: hit points)?)"
    rf"|(?!a )(?:{_DICE}|{_COUNT})[- ](?:feet|foot|ft|yards)"
    rf"|(?:(?<=for )|(?<=after )|(?<=within )|(?<=takes ))(?:{_DICE}|{_COUNT}) turns?|(?<=each )turn"
    r"|checks? morale|morale checks?|morale \d{1,2}|armour as (?:leather|chain|plate)|\d{1,2} hit (?:die|dice)"
    r"|[+−-]\d to hit"
    r")(?!\w)",
    re.IGNORECASE,
)
_SIGNS_OF_A_TEST = {
    "endure": re.compile(r"\b(poison|venom|fume|gas|chok|cough|sick|fever|disease|spore|drown|freez|numb|rot)", re.I),
    "resist": re.compile(r"\b(sleep|fear|flee|fright|charm|obey|forget|weep|curse|mind|dream|believe|confess)", re.I),
    "force": re.compile(r"\b(held|stuck|stick|pinned|drag|swept|grip|seize|pull)", re.I),
}


def read_mechanic(words: str, notes: tuple[str, ...] = ()) -> Mechanic:
    for kind, reader in _READERS.items():
        if match := reader.fullmatch(words):
            for note in notes:
                if note not in _NOTES.get(kind, ()):
                    raise BadInput(unknown(f"note on {quoted(words)}", note, _NOTES.get(kind, ())))
            found = match.groupdict(default="")
            unit = (found["unit"].lower(),) if "unit" in found else ()
            if "healing" in notes:
                return Mechanic(words, "healing", _amount(found["amount"]))
            return Mechanic(words, kind, _amount(found.get("amount", "")), (*notes, *unit, *_grammar(kind, words)))
    raise BadInput(f"{quoted(words)} is no rule that pegcrawl knows. {EXAMPLES}")


def _grammar(kind: MechanicKind, words: str) -> tuple[str, ...]:
    """What other words for the same rule must keep."""
    typed = words.lower()
    if typed == "saves" or typed == "checks morale":
        return ("singular",)
    if typed.startswith("morale check"):
        return ("noun",)
    return ("compound",) if kind == "distance" and re.search("-[a-z]", typed) else ()


def unit_of(rule: Mechanic) -> str:
    """What was typed after its amount, such as " damage"."""
    _, space, unit = rule.words.partition(" ")
    return space + unit


def is_mechanic(words: str) -> bool:
    return any(reader.fullmatch(words) for reader in _READERS.values())


def money(gold: int) -> Mechanic:
    """A worth that was reckoned for the party, which each game system brings to its own scale."""
    return Mechanic(f"{gold:,} gp", "sum", str(gold), ("worth",))


def harm(dice: str, unit: str = "") -> Mechanic:
    """Harm that was reckoned for the party, and so is not scaled again."""
    return Mechanic(dice + unit, "harm", dice, ("reckoned",))


def count_in(label: Text) -> int:
    """The number that it starts with, as in "3 ghouls", whether it was rolled or typed; otherwise one."""
    first = label.spans[0] if label else ""
    if isinstance(first, Mechanic):
        return int(first.amount) if first.kind == "count" and first.amount.isdigit() else 1
    typed = re.match(rf"\s*({_COUNT})\b", first, re.I) if isinstance(first, str) else None
    return int(_amount(typed[1])) if typed else 1


def round_price(gold: float) -> int:
    """As a merchant would."""
    step = 1 if gold < 20 else 5 if gold < 100 else 10 if gold < 1000 else 50 if gold < 10_000 else 100
    return max(1, round(gold / step) * step)


def _amount(typed: str) -> str:
    plain = typed.lower().replace(",", "").replace("−", "-")
    return str(_NUMBERS.get(plain, plain))


def find_mechanics(words: str) -> Iterator[tuple[int, Mechanic]]:
    """Those that plain words hold, each with where it starts."""
    for match in _UNMARKED.finditer(words):
        notes = ("healing",) if match["healing"] else ()
        found = read_mechanic(match[0], notes)
        if found.kind == "test":
            found = replace(found, notes=(*found.notes, "guessed", _likely_test(words)))
        yield match.start(), found


def _likely_test(words: str) -> str:
    """For a game system that must name an ability, where whoever typed the rule named none."""
    return next((test for test, signs in _SIGNS_OF_A_TEST.items() if signs.search(words)), "dodge")
