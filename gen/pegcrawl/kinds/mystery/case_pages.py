"""The pages that a case with a night adds: for the GM, how to run it; for the players, the place and a sheet."""

from pegcrawl.engine.handouts.parts import Source, bullets, under
from pegcrawl.engine.text import english
from pegcrawl.engine.text.text import join, separated
from pegcrawl.engine.typeset.blocks import (
    Band,
    Block,
    Group,
    Heading,
    Inline,
    Paragraph,
    Picture,
    Run,
    Section,
    Table,
    labelled,
    runs,
)
from pegcrawl.engine.world.cast import short_name
from pegcrawl.kinds.mystery.floor_plan import FLOOR_PLAN
from pegcrawl.kinds.mystery.model import Card, Inquiry, Mystery, Suspect
from pegcrawl.kinds.mystery.trail import draw_trail

HOW_TO_RUN = (
    "Every card is free. A search gives a place's cards. Questioning gives a statement; a remark or a clue comes "
    "when they ask for anything more. A liar is pressed by being told who says otherwise; the culprit, "
    "pressed twice, is cornered. Whoever threatens is guarding their secret, and stops once it is out."
)


def acts(mystery: Mystery, inquiry: Inquiry) -> list[Band]:
    blocks: list[Block] = [Heading("Three acts", bookmark=True), Paragraph(HOW_TO_RUN, "small")]
    for act in inquiry.acts:
        stalls = [step for step in mystery.case.clock if step.row == act.row]
        lines = [
            Paragraph(labelled(f"If they stall ({str(step.label).lower()}):", step.text), "bullet") for step in stalls
        ]
        blocks.append(Group([Paragraph(labelled(f"{act.label}.", act.text), "entry"), *lines]))
    known = {act.row for act in inquiry.acts}
    blocks += [
        Paragraph(labelled(f"{step.label}.", step.text), "entry")
        for step in mystery.case.clock
        if step.row not in known
    ]
    return [Band([*blocks, Group(under("Spare clues, for anywhere", bullets(inquiry.spares)))], 0)]


def _room(inquiry: Inquiry, room: int) -> str:
    return english.capital(english.bare(str(inquiry.location(room).name)))


def _night_of(mystery: Mystery, inquiry: Inquiry, suspect: Suspect) -> list[Inline]:
    name = Run(
        f"{suspect.id}. {short_name(str(suspect.name))}",
        "bold" if suspect.id in mystery.facts.suspects else "body",
        suspect.who,
    )
    row: list[Inline] = [[name]]
    for time in inquiry.times:
        rooms = [each.room for each in mystery.facts.night if each.person == suspect.id and each.time == time]
        is_the_hour = time == inquiry.times[inquiry.hour]
        cell = [Run(_room(inquiry, room), "bold" if is_the_hour else "body") for room in rooms]
        lies = [claim for claim in inquiry.claims if is_the_hour and claim.person == suspect.id]
        row.append(cell + [Run(f" (says {_room(inquiry, claim.room).lower()})", "italic") for claim in lies])
    return row


def night(source: Source[Mystery], inquiry: Inquiry) -> Section:
    return Section([Band([source.map(FLOOR_PLAN)]), who_was_where(source.adventure, inquiry)], pages=1)


def who_was_where(mystery: Mystery, inquiry: Inquiry) -> Band:
    rows = [_night_of(mystery, inquiry, suspect) for suspect in mystery.suspects]
    victim: Inline = [Run(short_name(mystery.entity("victim").name), "italic")]
    rows.append([victim, *(_room(inquiry, room) for room in inquiry.victim_was)])
    widths = [3.0, *(6.5 if time == inquiry.hour else 3.6 for time in range(len(inquiry.times)))]
    table = Table(widths, rows, ["", *map(english.capital, inquiry.times)])
    note = Paragraph("True suspects and the hour of the crime are in bold.", "small")
    return Band([Heading("Who was where", bookmark=True), table, note])


def card_line(mystery: Mystery, inquiry: Inquiry, card: Card) -> Block:
    """Its heading, and what follows from it."""
    leads = [
        (question, lead.text)
        for question, leads in mystery.facts.leads.items()
        for lead in leads
        if 0 <= lead.card < len(inquiry.cards) and inquiry.cards[lead.card] is card
    ]
    title = "Statement" if card.sort == "statement" else "On a search" if card.sort == "scene" else str(card.title)
    line = [Run(f"{title}{',' if card.spot else '.'} ", "italic"), *runs(join(card.spot, ". ") if card.spot else "")]
    for question, text in leads:
        line += [*labelled(f"{question.capitalize()}:", text), Run(" ")]
    return Paragraph([*line, *runs(card.means)], "bullet")


def cards_from(mystery: Mystery, inquiry: Inquiry, source: str) -> list[Block]:
    cards = [(number, card) for number, card in enumerate(inquiry.cards) if card.source == source]
    has_a_lead = {lead.card for leads in mystery.facts.leads.values() for lead in leads}
    telling = [card for number, card in cards if card.means or number in has_a_lead]
    return [card_line(mystery, inquiry, card) for card in telling]


def scenes(source: Source[Mystery], inquiry: Inquiry) -> Section:
    mystery = source.adventure
    entries: list[Block] = []
    for location in sorted(inquiry.locations, key=lambda each: (each.id != inquiry.scene, str(each.name))):
        here = [mystery.suspect(person).name for person, room in inquiry.found_in.items() if room == location.id]
        found = join(" ", separated(", ", here), " is here.") if here else ""
        heading = Paragraph(
            labelled(f"{_room(inquiry, location.id)}.", join(location.look, found)), "entry", location.who
        )
        entries.append(Group([heading, *cards_from(mystery, inquiry, location.who)]))
    for name in ("victim", "target"):
        if any(card.source == name for card in inquiry.cards):
            entries.append(
                Paragraph(labelled(f"{mystery.entity(name).name}", "has a card, for whoever asks."), "entry")
            )
    diagram = Picture(draw_trail(mystery, inquiry, source.atlas.style), height=0.4)
    return Section(
        [
            Band([Heading("Where each lead points", bookmark=True), diagram]),
            Band([Heading("Scenes to search", bookmark=True)]),
            Band(entries, 0),
        ],
        pages=1,
    )


def solution(inquiry: Inquiry) -> list[Band]:
    return [
        Band([Group(under("The solution, to read aloud", [Paragraph(text, "small") for text in inquiry.solution]))])
    ]


def place_and_times(source: Source[Mystery], inquiry: Inquiry) -> Section:
    mystery = source.adventure
    people = [*(f"{each.id}. {each.name}" for each in mystery.suspects), str(mystery.case.victim.before_pause())]
    rows: list[list[Inline]] = [[[Run(person, "bold")], *[""] * (len(inquiry.times) + 1)] for person in people]
    headings = ["", *map(english.capital, inquiry.times), "Motive?"]
    table = Table([4.5, *[3.2] * len(inquiry.times), 3.2], rows, headings, row_height=24, boxed=True)
    advice = "Note where each says that they were. People move by one door between one time and the next."
    blocks: list[Block] = [Heading("Who was where?", bookmark=True), Paragraph(advice, "small"), table]
    return Section([Band([source.map(FLOOR_PLAN)]), Band(blocks)], pages=1)
