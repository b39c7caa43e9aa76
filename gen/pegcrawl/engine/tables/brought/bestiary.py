"""A monster's figures, under whatever headings and in whichever game's terms they were typed."""

import re
from fractions import Fraction

from pegcrawl.engine.dice import PATTERN, Dice
from pegcrawl.engine.errors import BadInput, Place
from pegcrawl.engine.reading.nodes import Node, read_yaml, tidy_key
from pegcrawl.engine.resources import TABLES
from pegcrawl.engine.systems.fights import level_of_challenge
from pegcrawl.engine.tables.brought.faces import DATE
from pegcrawl.engine.tables.brought.fields import rows_in
from pegcrawl.engine.tables.brought.reading import Reading, some

MOST_HIT_DICE = 30
HIT_POINTS_A_DIE = 4.5
ARMOURS = {"plate": 16, "chain": 14, "leather": 11, "none": -99}  # the least ascending class of each
BOTH_WAYS = 19  # an ascending class and its descending one add up to this

_BLANKS = ("", "-", "–", "—", "?", "n/a", "na", "null")
_HIT_DICE = re.compile(
    r"(?:hd)?(\d{1,3}(?:/\d|[.,]\d{1,3})?)(?:d(\d{1,2}))?(?:([+-])(\d{1,3}))?(hp|hd)?(\**)(?![\d/d])"
)
_FRACTIONS = str.maketrans({"½": "1/2", "¼": "1/4", "⅛": "1/8", "⁄": "/", "−": "-", "–": "-"})


def rows_of_a_bestiary(node: Node) -> Node:
    """Another tool's JSON has them in a list under some key, or each under its name."""
    if not isinstance(node.value, dict) or {"rows", "add", "remove"} & set(map(tidy_key, node.value)):
        return node
    if "name" in node.fields("A monster"):
        return Node([node], node.place)
    if lists := [each for each in node.value.values() if isinstance(each.value, list)]:
        return max(lists, key=lambda each: len(each.value))
    named = [(name, each.fields("A monster"), each.place) for name, each in node.value.items()]
    return Node([Node({"name": Node(name, place), **fields}, place) for name, fields, place in named], node.place)


def read_figures(table: Node, reading: Reading, is_strict: bool) -> None:
    """In a file written for pegcrawl, a figure that cannot be read is a fault. In any other it is left out."""
    spellings = read_yaml(TABLES / "forms" / "spellings.yaml").plain()
    headings = {_squeezed(each): field for field, others in spellings.items() for each in (field, *others)}
    unread: dict[str, list[Node]] = {}
    descending: list[Node] = []
    for row in rows_in(table):
        fields: dict[str, Node] = {}
        typed = row.fields("A row")
        if len(typed) == 1 and "name" not in typed:  # "Sign: keep out" is a row's text
            continue
        for key in sorted(typed, key=lambda key: key != "name"):
            field = headings.get(_squeezed(key), key)
            fields[field if field not in fields else f"other {key}"] = typed[key]
        monster = _Monster(fields, row.place)
        row.value = fields
        descending += [monster.guessed] if monster.guessed else []
        for field, node in monster.unread.items():
            unread.setdefault(field, []).append(node)
            if is_strict:
                raise BadInput(f"Cannot read {some([str(node.value)])} as `{field}`. {_HOW[field]}", node.place)
    for field, nodes in unread.items():
        how = f"These values of `{field}` are left out: {some([str(node.value) for node in nodes])}."
        reading.doubt(how, _HOW[field], nodes[0].place)
    if descending:
        how = f"Armour classes under 10 are read as descending: {some([str(node.value) for node in descending])}."
        reading.doubt(how, "To say which they are, head the column `aac` or `dac`.", descending[0].place)


_HOW = {
    "hd": "Write hit dice like 3, 3+1, 1/2 or 4*, up to 30.",
    "cr": "Write a challenge rating like 1/4 or 5, up to 30.",
    "hp": "Write hit points as a number.",
    "armour": "Write none, leather, chain or plate, or a class like 15 or 7 [12].",
    "morale": "Write morale as a number from 2 to 12.",
}


def _squeezed(heading: str) -> str:
    return re.sub(r"[\W_]", "", heading)


def _words(node: Node) -> str:
    """JSON may wrap a figure: {"average": 30, "formula": "4d8+12"}."""
    if isinstance(node.value, list):
        return _words(node.value[0]) if node.value else ""
    if isinstance(node.value, dict):
        return next(
            (_words(node.value[key]) for key in ("value", "average", "ac", "cr", "type") if key in node.value), ""
        )
    return "" if node.value.strip().lower() in _BLANKS else node.value.strip()


def _dice_that_average(hit_points: int) -> str:
    number, sides = max(1, hit_points // 5), 8 if hit_points > 3 else 4
    return str(Dice(number, sides, hit_points - number * (sides + 1) // 2))


class _Monster:
    """Rewrites a row's fields. What `hd` and `armour` cannot hold goes in `typed`, for the game system to print."""

    def __init__(self, fields: dict[str, Node], place: Place) -> None:
        self.fields, self.place = fields, place
        self.typed: dict[str, str] = {}
        self.unread: dict[str, Node] = {}
        self.guessed: Node | None = None
        is_fifth_edition = self._challenge()
        self._hit_dice(is_fifth_edition)
        self._hit_points(is_fifth_edition)
        self._armour(is_fifth_edition)
        self._morale()
        self._attack(is_fifth_edition)
        for key in ("nature", "size") if is_fifth_edition else ():
            self._set(key, re.split(r"\s*[(,]", self._take(key).lower())[0].replace("gargantuan", "huge"))
        if self.typed:
            self._set("typed", "; ".join(f"{key}={value}" for key, value in self.typed.items()))

    def _take(self, key: str) -> str:
        words = _words(self.fields.pop(key)) if key in self.fields else ""
        if date := DATE.fullmatch(words):  # what a spreadsheet makes of 1/2 and 1-1
            low, high = sorted(map(int, date.groups()))
            return f"{low}{'-' if low == high else '/'}{high}"
        return words

    def _set(self, key: str, value: object) -> None:
        if value != "":
            self.fields[key] = Node(str(value), self.place)

    def _challenge(self) -> bool:
        words = self._take("cr")
        match = re.match(
            r"(?:cr ?)?(\d{1,2}(?:/[248]|\.\d{1,3})?)(?![\d/])", words.lower().translate(_FRACTIONS).replace(",", ".")
        )
        found = level_of_challenge(str(Fraction(match[1]).limit_denominator(8))) if match else None
        if found and match:
            self.typed |= {"cr": str(Fraction(match[1]).limit_denominator(8)), "cr-xp": str(found[1])}
            self.level = found[0]
        elif words:
            self.unread["cr"] = Node(words, self.place)
        return bool(found)

    def _hit_dice(self, is_fifth_edition: bool) -> None:
        words = self._take("hd")
        if is_fifth_edition:  # whose hit dice are no measure of a monster
            self.typed |= {"cr-hp-dice": words.replace(" ", "")} if "d" in words and PATTERN.fullmatch(words) else {}
            self._set("hd", self.level)
            return
        match = _HIT_DICE.match(re.sub(r"\s*([+*/-])\s*| (?=h)", r"\1", words.lower().translate(_FRACTIONS)))
        number = Fraction(match[1].replace(",", ".").replace("/0", "")) if match else Fraction()
        if not match or (number > MOST_HIT_DICE and match[5] != "hp"):
            self.unread |= {"hd": Node(words, self.place)} if words else {}
            return
        _, sides, sign, plus, unit, stars = match.groups()
        if unit == "hp" and not sides:
            self.fields.setdefault("hp", Node(match[1], self.place))
            return
        if sign == "-" and int(plus) > number:  # from 3 to 7
            sign = plus = None
        level, modifier = int(number) if int(sides or 8) > 4 or number > 1 else 0, f"{sign}{plus}" if sign else ""
        self._set("hd", level)
        if modifier or stars or sides or number != level or not level:
            dice = f"{max(1, int(number))}d{sides or (8 if level else 4)}{modifier}"
            shown = "½" if number == Fraction(1, 2) and "½" in words else str(number)
            self.typed |= {"hd": shown + (f"d{sides}" if sides not in (None, "8") else "") + modifier, "hp-dice": dice}
            self.typed |= {"stars": stars} if stars else {}

    def _hit_points(self, is_fifth_edition: bool) -> None:
        words = self._take("hp")
        dice, number = re.search(r"\d{1,3}d\d{1,2}( ?[+-] ?\d{1,4})?", words), re.match(r"[1-9]\d{0,3}\b", words)
        scale = "cr-" if is_fifth_edition else ""
        self.typed |= {f"{scale}hp-dice": dice[0].replace(" ", "")} if dice else {}
        if number:
            self.typed[f"{scale}hp"] = number[0]
            if is_fifth_edition:
                self.typed.setdefault("cr-hp-dice", _dice_that_average(int(number[0])))
            elif "hd" not in self.fields:
                self._set("hd", min(MOST_HIT_DICE, round(int(number[0]) / HIT_POINTS_A_DIE)))
        elif words and not dice:
            self.unread["hp"] = Node(words, self.place)

    def _armour(self, is_fifth_edition: bool) -> None:
        ascending, descending, either = (self._take(key) for key in ("aac", "dac", "armour"))
        words = (ascending or descending or either).lower().translate(_FRACTIONS)
        numbers = [int(number) for number in re.findall(r"(?<![\d+])-?\d{1,2}\b", words)]
        if not numbers:
            named = next((name for name in ARMOURS if name in words), "")
            self._set("armour", named)
            self.unread |= {"armour": Node(words, self.place)} if words and not named else {}
            return
        if "wil" in self.fields and 0 <= numbers[0] <= 3:  # Cairn's, which is taken from damage
            self._set("armour", ("none", "chain", "plate", "plate")[numbers[0]])
            return
        if len(numbers) > 1 and sum(numbers[:2]) in (BOTH_WAYS, BOTH_WAYS + 1):
            down, up = sorted(numbers[:2])
        elif ascending or (not descending and (is_fifth_edition or numbers[0] >= 10)):
            down, up = BOTH_WAYS - numbers[0], numbers[0]
        else:
            down, up = numbers[0], BOTH_WAYS - numbers[0]
            self.guessed = None if descending else Node(either, self.place)
        self.typed |= {"ac": str(up), "ac-descending": str(down)}
        self._set("armour", next(name for name, least in ARMOURS.items() if up >= least))

    def _morale(self) -> None:
        words = self._take("morale")
        number = re.search(r"\d{1,3}", words)
        if number and 2 <= int(number[0]) <= 12:
            self._set("morale", int(number[0]))
        elif words:
            self.unread["morale"] = Node(words, self.place)

    def _attack(self, is_fifth_edition: bool) -> None:
        damage, attack = self._take("damage"), self.fields.get("attack")
        actions = (
            [each.fields("An action") for each in attack.items() if isinstance(each.value, dict)] if attack else []
        )
        if actions and not any("text" in action for action in actions):
            del self.fields["attack"]
            for action in reversed(actions):
                if "name" in action and (
                    dice := re.search(r"\d+d\d+( ?[+-] ?\d+)?", str(Node(action, self.place).plain()))
                ):
                    self._set("attack", f"{_words(action['name']).lower()} {dice[0].replace(' ', '')}")
        elif attack and isinstance(attack.value, str) and (not _words(attack) or (damage and attack.value.isdigit())):
            del self.fields["attack"]
        words = self.fields["attack"].value if "attack" in self.fields else "a blow"
        if damage and isinstance(words, str):
            self._set("attack", words := f"{words} {damage}")
        if is_fifth_edition and isinstance(words, str) and (dice := re.search(r"\d+d\d+( ?[+-] ?\d+)?", words)):
            self.typed["cr-dice"] = dice[0].replace(" ", "")
