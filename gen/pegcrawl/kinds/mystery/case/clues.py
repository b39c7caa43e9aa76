"""The clues to the culprit's traits: noticed by whoever was next door to the scene, or else found there."""

from pegcrawl.engine.streams import Stream
from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.text import Text, join, sentence
from pegcrawl.kinds.mystery.case.casebook import Casebook, spoken, who
from pegcrawl.kinds.mystery.case.marks import set_marks
from pegcrawl.kinds.mystery.model import Card, Clue, Suspect, Trait, clue_letter
from pegcrawl.kinds.mystery.puzzle import VALUES, Fact

PRICE = "when asked whether they noticed or found anything"


def lay_clues(book: Casebook, suspects: list[Suspect]) -> tuple[list[Trait], list[Clue]]:
    company, parts, roller = book.company, book.parts, book.roller
    telling = [company.pegs[holder].row >= company.rules.telling for holder in parts.holders]
    profiles, facts = set_marks(parts, telling, company.rules.traits, Stream(company.request.seed, "puzzle"))
    rows = [roller.pick("case-traits") for _ in range(company.rules.traits)]
    rows.sort(key=lambda row: row.name)
    values = [[roller.pick(row.table("values")) for _ in range(VALUES)] for row in rows]
    for suspect in suspects:
        suspect.traits = {row.name: own[value].name for row, own, value in zip(rows, values, profiles[suspect.id])}
    told = [(holder, fact, True) for holder, fact in zip(parts.holders, facts)]
    told += [(parts.culprit, fact, False) for fact in _lies(book, profiles, facts)]
    told.sort(key=lambda each: each[0])
    clues: list[Clue] = []
    for number, (holder, fact, is_true) in enumerate(told):
        value, is_first = values[fact.trait][fact.value], not number or told[number - 1][0] != holder
        later = [each for each, _, _ in (*told[number:], *told[:number]) if each != holder]
        card, text = _card(book, holder, value, fact.holds, is_first, later[0])
        means = sentence("the culprit ", roller.say(value, "is" if fact.holds else "is-not"))
        if not is_true:
            card.lines, card.means = [text], join("A lie.")
            continue
        card.clue = len(clues)
        book.lead("who", card, join(f"Clue {clue_letter(len(clues))}. ", means))
        clues.append(
            Clue(
                holder=holder,
                trait=rows[fact.trait].name,
                value=value.name,
                holds=fact.holds,
                text=text,
                means=means,
                price=join(PRICE),
                added=is_first and holder in company.casting.extra_holders,
            )
        )
    ask = join("It is on each statement's card.")
    return [Trait(name=row.name, values=sorted(v.name for v in own), ask=ask) for row, own in zip(rows, values)], clues


def _lies(book: Casebook, profiles: dict[int, tuple[int, ...]], facts: list[Fact]) -> list[Fact]:
    """As many cards as the culprit's twin holds, each false of the culprit and true of some innocent suspect."""
    parts, guilty = book.parts, profiles[book.parts.culprit]
    count = parts.holders.count(parts.twin)
    false = [Fact(trait, value, value != own) for trait, own in enumerate(guilty) for value in range(VALUES)]
    false = [
        fact
        for fact in book.roller.stream.shuffled(false)
        if not all(fact.clears(profiles[each]) for each in parts.others)
    ]
    # A flat contradiction of one true clue would leave only two to choose between.
    false.sort(
        key=lambda fact: any(true.trait == fact.trait and (true.holds or true.value == fact.value) for true in facts)
    )
    by_trait = {fact.trait: fact for fact in reversed(false)}
    return [fact for fact in false if by_trait[fact.trait] is fact][:count]


def _card(book: Casebook, holder: int, value: Row, holds: bool, is_first: bool, further: int) -> tuple[Card, Text]:
    """A liar cannot speak of the hour that they lie about, and so has found something."""
    night, grounds = book.night, book.grounds
    tag, names = "found", dict[str, Text | str]()
    for moment, time in (("during", night.hour), ("after", night.hour + 1)):
        if tag == "found" and is_first and time < len(book.times):
            room = night.rooms[holder][time]
            is_hidden = time == night.hour and holder in night.claims
            # Whoever the culprit then walks in on would know who it was.
            is_joined = moment == "after" and room == night.rooms[book.parts.culprit][time]
            if room in grounds.beside(grounds.scene) and not is_hidden and not is_joined:
                tag, names = moment, {"hour": book.times[time], **book.at(here=room)}
    key = "found" if tag == "found" else "noticed"
    text = spoken(
        book.phrase(tag, **names),
        book.say(value, key if holds else f"not-{key}"),
        book.phrase("ask-further", other=book.name(further)),
    )
    title = "remembers" if key == "noticed" else "has found something" if is_first else "adds"
    card = book.card("clue", who(holder), join(book.name(holder), " ", title))
    card.points = [who(further)]
    return card, text
