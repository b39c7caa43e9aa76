"""From a crime and a company of ten to a whole case."""

from typing import cast

from pegcrawl.engine.kind import Request
from pegcrawl.engine.streams import Stream
from pegcrawl.engine.tables.dealing import Dealer
from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.tables.table import Row
from pegcrawl.engine.text.spans import Pause
from pegcrawl.engine.text.text import capital, join, sentence
from pegcrawl.engine.toys.board import LINES, Board
from pegcrawl.engine.world.cast import enlist
from pegcrawl.kinds.mystery.board import Casting
from pegcrawl.kinds.mystery.case import evidence, story
from pegcrawl.kinds.mystery.case.casebook import Casebook
from pegcrawl.kinds.mystery.case.clues import lay_clues
from pegcrawl.kinds.mystery.case.grounds import Grounds, draw_plan, lay_grounds
from pegcrawl.kinds.mystery.case.night import TIMES, VICTIM, pass_the_night
from pegcrawl.kinds.mystery.case.parts import cast_parts
from pegcrawl.kinds.mystery.case.statements import take_statements
from pegcrawl.kinds.mystery.company import Company
from pegcrawl.kinds.mystery.model import Case, Claim, Ground, Inquiry, Location, Mystery, MysteryFacts, Tie, Whereabouts

SURVIVED = ("theft", "disappearance")


def situation_of(shape: str | None) -> frozenset[str]:
    return frozenset(["alive" if shape in SURVIVED else "dead"])


def write_case(request: Request, board: Board, ties: list[Tie], casting: Casting, crime: Row) -> Mystery:
    book, teller = _open_the_book(request, board, ties, casting, crime)
    company, parts = book.company, book.parts
    suspects = [company.suspect(person, book.roller, False, person in parts.threats) for person in LINES]
    company.tell_ties(book.roller)

    evidence.search_the_scene(book, teller)
    take_statements(book)
    traits, clues = lay_clues(book, suspects)
    evidence.find_motives(book)
    evidence.point_to_the_rest(book)
    story.tell_parts(book, suspects)

    case = Case(
        victim=join(company.victim, Pause(", "), book.roller.say(crime, "victim")),
        brief=company.briefly(sentence(book.roller.say(crime, "brief"))),
        opening=casting.opening,
        traits=traits,
        truth=story.truth(book, suspects[parts.culprit - 1]),
        timeline=story.timeline(book),
        clock=story.clock(book),
    )
    night = [
        Whereabouts(time=book.times[time], person=person, place=book.locations[room].name, room=room)
        for time in TIMES
        for person in LINES
        for room in [book.night.rooms[person][time]]
    ]
    facts = MysteryFacts(
        culprit=parts.culprit,
        clues=clues,
        shape=crime.get("shape"),
        suspects=parts.suspects,
        night=night,
        leads=book.leads,
    )
    mystery = company.mystery(capital(book.roller.say(crime, "title")), facts, suspects, case)
    mystery.pitch = [company.briefly(line) for line in book.roller.at("pitch").sentences(crime, "pitch")]
    mystery.inquiry = inquiry = _inquiry(book, teller)
    for suspect in suspects if company.in_places else ():
        suspect.place = inquiry.location(inquiry.found_in[suspect.id]).name
    return mystery


def _open_the_book(
    request: Request, board: Board, ties: list[Tie], casting: Casting, crime: Row
) -> tuple[Casebook, int]:
    """The night comes first. Also returns the witness who can tell of the means."""
    seed, shape = request.seed, crime.get("shape")
    roller = Roller(request.library, Stream(seed, "case"), situation_of(shape), dealer=Dealer(seed))
    company = Company(request, board, ties, casting, roller)
    grounds = lay_grounds(crime, roller.at("grounds"))
    parts = cast_parts(company, Stream(seed, "parts"))
    night = pass_the_night(grounds, parts, shape, Stream(seed, "night"))
    times = [row.name for row in request.library["case-ground"].rows[-1].rows_of("times")]
    book = Casebook(company, crime, grounds, parts, night, _locations(company, grounds, roller), times, roller)
    teller = roller.stream.pick([person for person in parts.witnesses if person != casting.opening])
    target = company.new_person("target", roller) if "target" in crime.fields else company.victim
    book.roller = roller.giving(
        victim=company.victim,
        target=target,
        culprit=book.name(parts.culprit),
        scapegoat=book.name(parts.liars[-1]),
        first=book.name(casting.opening),
        teller=book.name(teller),
        hour=times[night.hour],
        seeming=times[night.hour + (shape == "false-time")],
        **book.at(scene=grounds.scene, side=grounds.side, store=grounds.store, papers=grounds.papers),
    )
    return book, teller


def _locations(company: Company, grounds: Grounds, roller: Roller) -> dict[int, Location]:
    locations = {}
    for room, row in grounds.rows.items():
        entity = enlist(
            company.cast, "scene" if room == grounds.scene else f"place-{room}", "place", row.name, written=True
        )
        look = sentence(roller.giving(victim=company.victim).say(row, "look"))
        locations[room] = Location(id=room, who=entity.id, name=entity.mention(), look=look)
    return locations


def _inquiry(book: Casebook, teller: int) -> Inquiry:
    request, night, grounds = book.company.request, book.night, book.grounds
    ground = cast(Ground, request.library["case-ground"].rows[-1].name)
    found_in = {book.company.casting.opening: grounds.scene, teller: grounds.store}
    rooms = Stream(request.seed, "morning").shuffled(room for room in grounds.rows if room not in found_in.values())
    found_in |= zip((person for person in LINES if person not in found_in), rooms)
    return Inquiry(
        ground=ground,
        locations=list(book.locations.values()),
        doors=sorted((min(pair), max(pair)) for pair in grounds.doors.edges),
        plan=draw_plan(grounds, ground, request.workshop.planner, Stream(request.seed, "layout")),
        scenery=Stream(request.seed, "art").below(1_000_000),
        times=book.times,
        hour=night.hour,
        scene=grounds.scene,
        victim_was=night.rooms[VICTIM],
        found_in=dict(sorted(found_in.items())),
        claims=[
            Claim(person=liar, room=room, when_pressed=night.errands[liar])
            for liar, room in sorted(night.claims.items())
        ],
        cards=book.cards,
        acts=story.acts(book),
        spares=story.spares(book),
        solution=story.solution(book),
    )
