"""The shape of a game system's file."""

from typing import Annotated, Literal

from msgspec import Meta, field

from pegcrawl.engine.reading.typed import Form

Test = Literal["dodge", "endure", "resist", "notice", "force"]
Grid = Annotated[list[list[str]], Meta(min_length=1)]


class DiceRule(Form, frozen=True, kw_only=True):
    """As many dice as come nearest to an average."""

    about: str
    sides: str
    each: str = "0"  # added for each die
    plus: str = "0"


class Figure(Form, frozen=True, kw_only=True):
    """Its parts are added up if all are numbers, and otherwise joined."""

    typed: str = ""  # a figure of the GM's own bestiary, which stands in place of the rest
    add: list[str] = []
    level: list[str] = []
    party_level: list[str] = []
    specials: list[str] = []
    armour: dict[str, str] = {}
    role: dict[str, str] = {}
    size: dict[str, str] = {}
    moves: dict[str, str] = {}
    nature: dict[str, str] = {}
    average: str = ""
    dice: DiceRule | None = None
    times: str = ""
    least: str = ""
    most: str = ""


class Words(Form, frozen=True, kw_only=True):
    """How it words the rules in a text. Whatever is left blank stays as the tables have it."""

    test: str = ""
    tests: str = ""
    test_names: dict[Test, str] = {}
    difficulties: dict[Literal["easy", "usual", "medium", "hard"], str] = {}
    creature_difficulty: str = ""
    guesses: bool = True
    more_dice: Annotated[float, Meta(gt=0, le=10)] = 1
    dice_steps: dict[int, str] = {}
    harm: str = ""
    healing: str = ""
    worth: str = "1"
    coin: str = "gp"
    turn: str = ""
    turns: str = ""
    check_morale: str = ""
    checks_morale: str = ""
    morale_check: str = ""
    morale: str = ""
    armour: str = ""
    level: str = ""
    better_aim: str = ""
    worse_aim: str = ""
    spell: str = ""
    strength: str = "Level $level"
    lock: str = ""
    secret: str = ""
    wandering: str = "1 in 6 every second turn"
    trait: str = ""
    spells: str = "Spells"
    phase: str = "When half beaten"
    help: str = "Its lair, each round"


class System(Form, frozen=True, kw_only=True):
    title: str = ""
    credit: str = ""
    figures: Annotated[dict[str, str | Figure], Meta(max_length=300)] = {}
    roll: str = ""
    short: str
    brief: str = ""
    brief_key: str = ""
    block: list[str | Grid] = field(default_factory=list)
    stats: dict[str, str] = {}
    stats_as_text: list[str] = []
    words: Words = field(default_factory=Words)
    xp: str = ""
    xp_for_gold: Annotated[float, Meta(ge=0, le=1000)] = 0
    minutes_a_fight: Annotated[int, Meta(ge=0, le=600)] = 20
    advice: list[str] = []
