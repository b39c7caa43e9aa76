"""What the GM is told: the truth, each person's part, the three acts, spare clues, and a solution to read aloud."""

from pegcrawl.engine.text.text import BLANK, Text, join, sentence, separated, without_stop
from pegcrawl.engine.world.details import Detail
from pegcrawl.kinds.mystery.case.casebook import Casebook
from pegcrawl.kinds.mystery.case.evidence import names_in_motive
from pegcrawl.kinds.mystery.company import detail
from pegcrawl.kinds.mystery.model import Suspect

ACTS = {"minor": "Act one", "serious": "Act two", "grave": "Act three"}  # by the grade of the threats in each


def _motive(book: Casebook, person: int) -> Text:
    return book.say(book.motives[person], "", **names_in_motive(book, person))


def _gainsaid_by(book: Casebook, room: int) -> dict[str, Text]:
    return {"company": book.names(book.witnesses_in(room, book.night.hour)), **book.at(here=room)}


def _flaw(book: Casebook, tag: str) -> Text:
    first, second = book.night.claims[book.parts.culprit], book.grounds.side
    told = (("first", first), ("second", second))
    return separated(" ", [book.phrase(f"{tag}-{story}", **_gainsaid_by(book, room)) for story, room in told])


def truth(book: Casebook, culprit: Suspect) -> list[Detail]:
    return [
        detail("The culprit", join(culprit.name, ", the ", culprit.role_quoted, f" ({culprit.id})")),
        detail("Why", _motive(book, culprit.id)),
        detail("How", book.say(book.crime, "method")),
        detail("When and where", book.phrase("when")),
        detail("The flaw", _flaw(book, "flaw")),
        detail("If cornered", book.say(book.crime, "cornered"), "cornered"),
    ]


def timeline(book: Casebook) -> list[Detail]:
    """The culprit's night."""
    night, culprit = book.night, book.parts.culprit
    moments = []
    for time, room in enumerate(night.rooms[culprit]):
        what = ", for the crime" if time == night.hour else ", on the errand" if time == night.errand_hour else ""
        text = join(book.name(culprit), " is ", book.at(here=room)["here.in"], what)
        moments.append(detail(str(without_stop(sentence(book.times[time]))), text))
    return [*moments, detail("Morning", book.say(book.crime, "found"))]


def tell_parts(book: Casebook, suspects: list[Suspect]) -> None:
    night, parts = book.night, book.parts
    for suspect in suspects:
        person, told = suspect.id, []
        if person in parts.suspects:
            told.append(detail("Motive", _motive(book, person), "motive"))
        if person in night.claims:
            claim = book.phrase("alibi-false", **_gainsaid_by(book, night.claims[person]))
            errand = book.say(book.errands[person], one=suspect.name)
            time = night.errand_hour if person == parts.culprit else night.hour
            where = join(sentence("at ", book.times[time], ", ", book.at(here=night.errands[person])["here.in"]), " ")
            told += [detail("Alibi", claim, "lie"), detail("Hides", join(where, errand), "errand")]
        elif person in parts.suspects:
            room = night.rooms[person][night.hour]
            others = [each for each in book.witnesses_in(room, night.hour) if each != person]
            told.append(
                detail("Alibi", book.phrase("alibi-true", company=book.names(others), **book.at(here=room)), "alibi")
            )
        suspect.details += told


def clock(book: Casebook) -> list[Detail]:
    """What happens if the players stall: in each act its threats, and then a push."""
    *hours, last = (book.roller.say(row) for row in book.roller.rows("hour"))
    company, liar = book.company, book.name(book.parts.liars[0])
    pushes = [book.phrase("push-one"), book.phrase("push-two", one=liar), book.phrase("push-three")]
    steps = []
    for number, (grade, push) in enumerate(zip(ACTS, pushes)):
        threats = [
            company.briefly(text, known=True)
            for row, text in sorted(company.threats, key=lambda each: each[0])
            if company.grade(row) == grade
        ]
        step = detail(hours[(2 * number + 1) * len(hours) // (2 * len(ACTS))], separated(" ", [*threats, push]))
        step.row = ACTS[grade]
        steps.append(step)
    return [*steps, detail(last, book.say(book.crime, "ending"))]


def acts(book: Casebook) -> list[Detail]:
    parts = book.parts
    told = [
        book.phrase("act-one", company=book.names(parts.suspects)),
        book.phrase("act-two", company=book.names(sorted(book.night.claims))),
        book.phrase("act-three"),
    ]
    return [Detail(label=join(name), text=text, row=name) for name, text in zip(ACTS.values(), told)]


def spares(book: Casebook) -> list[Detail]:
    culprit = book.parts.culprit
    return [
        detail("Who", book.phrase("spare-who", **_gainsaid_by(book, book.grounds.side))),
        detail("How", book.say(book.crime, "spare")),
        detail("Why", book.say(book.motives[culprit], "spare", **names_in_motive(book, culprit))),
    ]


def solution(book: Casebook) -> list[Text]:
    night, parts = book.night, book.parts
    cleared = []
    for person in sorted(parts.others):
        room = night.rooms[person][night.hour]
        if person in parts.liars:
            gist = book.roller.say(book.errands[person], "gist")
            cleared.append(book.phrase("reveal-liar", one=book.name(person), gist=gist, **book.at(here=room)))
        else:
            cleared.append(book.phrase("reveal-honest", one=book.name(person), **book.at(here=room)))
    return [
        separated(" ", [book.phrase("reveal-opening", company=book.names(parts.suspects)), *cleared]),
        separated(" ", [_flaw(book, "reveal"), book.phrase("reveal-lies") if parts.twin in parts.holders else BLANK]),
        separated(" ", [_motive(book, parts.culprit), book.say(book.crime, "method"), book.phrase("reveal-closing")]),
    ]
