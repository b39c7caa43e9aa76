"""What each person says of the night: the truth, but for the liars' one hour; and what the liars say when pressed."""

from itertools import groupby

from pegcrawl.engine.text.text import BLANK, Text, join, separated
from pegcrawl.engine.toys.board import LINES
from pegcrawl.kinds.mystery.case.casebook import Casebook, spoken, who
from pegcrawl.kinds.mystery.case.night import TIMES
from pegcrawl.kinds.mystery.model import Card

Doings = dict[tuple[int, int, bool], Text]  # by room, time, and whether it is so


def take_statements(book: Casebook) -> None:
    night, culprit = book.night, book.parts.culprit
    book.errands = {
        liar: book.roller.pick(book.grounds.rows[room].table("errands")) for liar, room in night.errands.items()
    }
    doings: Doings = {}
    cards = {person: _statement(book, person, doings) for person in LINES}
    for liar in sorted(night.errands):
        _overhear(book, liar, cards)
        _press(book, liar)
    for tag, room in (("breaks-first", night.claims[culprit]), ("breaks-second", book.grounds.side)):
        witness = next(each for each in book.witnesses_in(room, night.hour) if each in book.parts.witnesses)
        book.lead("who", cards[witness], book.phrase(tag, **book.at(here=room)))


def _statement(book: Casebook, person: int, doings: Doings) -> Card:
    night, card = book.night, book.card("statement", who(person), book.name(person))
    said = []
    for time in TIMES:
        is_a_lie = time == night.hour and person in night.claims
        room = night.claims[person] if is_a_lie else night.rooms[person][time]
        company = () if is_a_lie else tuple(each for each in night.in_room(room, time) if each != person)
        said.append((room, company, is_a_lie, time))
    hours = []
    for (room, company, is_a_lie), run in groupby(said, key=lambda each: each[:3]):
        times = [time for *_, time in run]
        key = (room, times[0], not is_a_lie)
        if key not in doings or is_a_lie:
            doings[key] = book.roller.say(book.grounds.rows[room], "doing")
        hour = separated(" and ", [separated(", ", [book.times[time] for time in times[:-1]]), book.times[times[-1]]])
        names = {"hour": hour, "doing": doings[key], "company": book.names(company) if company else BLANK}
        hours.append(book.phrase("with-others" if company else "alone", **names, **book.at(here=room)))
        card.points += [who(each) for each in company if each and who(each) not in card.points]
    card.lines = [spoken(book.say(book.roller.pick("case-voices")), *hours)]
    return card


def _overhear(book: Casebook, liar: int, cards: dict[int, Card]) -> None:
    """An errand leaves a trace, and is heard by someone honest next door."""
    night, room, errand = book.night, book.night.errands[liar], book.errands[liar]
    time = night.errand_hour if liar == book.parts.culprit else night.hour
    trace = book.scene_card(room)
    trace.lines.append(book.say(errand, "trace", one=book.name(liar)))
    trace.means = separated(" ", [trace.means, book.phrase("means-trace", one=book.name(liar))])
    listeners = [person for beside in book.grounds.beside(room) for person in book.witnesses_in(beside, time)]
    if listeners:
        listener = min(listeners, key=lambda person: (len(cards[person].lines), person in book.parts.others))
        card, sound = cards[listener], book.roller.say(errand, "heard")
        card.lines.append(spoken(book.phrase("heard", hour=book.times[time], sound=sound, **book.at(there=room))))
        card.points.append(trace.source)
        tag = "means-heard-early" if liar == book.parts.culprit else "means-heard"
        card.means = separated(" ", [card.means, book.phrase(tag, one=book.name(liar), hour=book.times[time])])


def _press(book: Casebook, liar: int) -> None:
    """The culprit's second story is told just as the others' are."""
    night, errand = book.night, book.errands[liar]
    card = book.card("pressed", who(liar), join(book.name(liar), ", pressed"))
    places = book.at(here=night.errands[liar], claimed=night.claims[liar])
    card.lines = [spoken(book.phrase("admits", **places), book.say(errand, "confession"))]
    card.points = [book.locations[night.errands[liar]].who]
    card.means = join("False again." if liar == book.parts.culprit else "True.")
