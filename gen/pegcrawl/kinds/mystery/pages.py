"""The parts of a mystery's handouts."""

from collections.abc import Sequence

from pegcrawl.engine.floorplan.geometry import middle_of
from pegcrawl.engine.handouts.parts import CREDIT, Part, Source, bullets, notes, under
from pegcrawl.engine.maps.locator import locate_places
from pegcrawl.engine.maps.toys import draw_board
from pegcrawl.engine.text.text import join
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
from pegcrawl.engine.world.details import Detail
from pegcrawl.kinds.mystery import case_pages
from pegcrawl.kinds.mystery.cards import clues
from pegcrawl.kinds.mystery.map import node_box
from pegcrawl.kinds.mystery.model import Mystery, Suspect, Tie, clue_letter


def _moments(heading: str, details: Sequence[Detail]) -> Block:
    return Group([Heading(heading), Table([3, 8], [[[Run(str(each.label), "bold")], each.text] for each in details])])


def truth(source: Source[Mystery]) -> list[Band]:
    case = source.adventure.case
    told = [Paragraph(labelled(f"{each.label}.", each.text)) for each in case.truth if each.role != "lie"]
    lies = [Paragraph(each.text, "bullet") for each in case.truth if each.role == "lie"]
    blocks = [
        Heading("The truth"),
        Paragraph(labelled("The victim.", join(case.victim, "."))),
        *told,
        *under("The lies", lies),
    ]
    return [
        Band(
            [
                *blocks,
                *under("What the players are told", [Paragraph(case.brief, "small")]),
                *notes(source.adventure, source.adventure.board),
            ],
            0,
        )
    ]


def clock(source: Source[Mystery]) -> Sequence[Band | Section]:
    mystery, case = source.adventure, source.adventure.case
    if inquiry := mystery.inquiry:
        return [
            *case_pages.acts(mystery, inquiry),
            case_pages.night(source, inquiry),
            case_pages.scenes(source, inquiry),
        ]
    return [Band([_moments("Timeline", case.timeline), _moments("The clock, if they dawdle", case.clock)], 0)]


def in_brief(source: Source[Mystery]) -> list[Band]:
    """The night and the clock, with no map."""
    mystery = source.adventure
    steps = [Paragraph(labelled(f"{each.label}.", each.text), "terse") for each in mystery.case.clock]
    night = [case_pages.who_was_where(mystery, mystery.inquiry)] if mystery.inquiry else []
    return [Band([Heading("The clock"), *steps] if steps and source.brevity < 2 else [], 0), *night]


def _called(suspect: Suspect) -> str:
    return f"{suspect.name}, {suspect.role}, at {suspect.place}" if suspect.place else f"{suspect.name}, {suspect.role}"


def _if_hidden(tie: Tie) -> str:
    return ", hidden" if tie.hidden else ""


def _entry(mystery: Mystery, suspect: Suspect) -> Group:
    traits = "; ".join(f"{trait.lower()}: {value}" for trait, value in suspect.traits.items())
    blocks: list[Block] = [
        Paragraph(labelled(f"{suspect.id}. {_called(suspect)}.", suspect.description), "entry", suspect.who),
        *([] if mystery.inquiry else [Paragraph(labelled("Traits:", f"{traits}."), "bullet")]),
        *bullets(suspect.details),
    ]
    if mystery.inquiry:
        return Group([*blocks, *case_pages.cards_from(mystery, mystery.inquiry, suspect.who)])
    ties: list[Run] = []
    for tie in (tie for tie in mystery.network.edges if suspect.id in (tie.source, tie.target)):
        other = mystery.suspect(tie.source + tie.target - suspect.id)
        found_there = f"{other.name}: " if other.place else ""
        ties += [Run(str(other.place or other.name), "italic", other.who)]
        ties += [Run(f" ({found_there}{tie.label}{_if_hidden(tie)})"), Run(", ")]
    if ties:
        blocks.append(Paragraph(labelled("Leads to:" if suspect.place else "Ties:", [*ties[:-1], Run(".")]), "bullet"))
    return Group(blocks)


def _ties(mystery: Mystery) -> list[Block]:
    return [
        Paragraph(labelled(f"{tie.source}–{tie.target}{_if_hidden(tie)}:", tie.text), "after")
        for tie in mystery.network.edges
    ]


def ties(source: Source[Mystery]) -> list[Band]:
    return [Band(under("The ties", _ties(source.adventure)), 0)]


def cast(source: Source[Mystery]) -> list[Section]:
    mystery = source.adventure
    entries = [
        Heading("The cast"),
        *(_entry(mystery, suspect) for suspect in mystery.suspects),
        *under("The ties", _ties(mystery)),
    ]
    spots = {suspect.id: middle_of(node_box(suspect)[:2], node_box(suspect)[2:]) for suspect in mystery.suspects}
    ties = [(spots[tie.source], spots[tie.target]) for tie in mystery.network.edges]
    locator = Picture(locate_places({str(number): at for number, at in spots.items()}, ties), height=0.2)
    return [
        Section([Band([source.map(1, 0.62)]), Band(entries, 0, locator)], pages=2, bookmark="The cast", facing=True)
    ]


def checklist(source: Source[Mystery]) -> list[Band]:
    mystery = source.adventure
    rows: list[list[Inline]] = []
    for n, clue in enumerate(mystery.facts.clues):
        holder = Run(str(mystery.suspect(clue.holder).name), "body", f"suspect-{clue.holder}")
        rows.append(
            [
                [Run(f"{clue_letter(n)}. ", "bold"), holder],
                clue.means if mystery.inquiry else [Run(f"{clue.means} ", "bold"), *runs(clue.text)],
                *("×" if clue.clears(suspect) else "" for suspect in mystery.suspects),
            ]
        )
    table = Table(
        [5, 17, *[1] * len(mystery.suspects)],
        rows,
        ["Clue", "It shows", *(str(suspect.id) for suspect in mystery.suspects)],
        boxed=True,
    )
    if mystery.inquiry:
        note = Paragraph("A cross clears that person. Any one holder may be missed.", "small")
        return [
            Band([Heading("Which clue clears whom", bookmark=True), note, table]),
            *([] if source.brevity else case_pages.solution(mystery.inquiry)),
        ]
    advice = (
        "A cross clears that suspect. Every innocent is cleared by two holders, so any one may be missed. "
        "The cards are with the cut-outs. The victim never said whom they were meeting."
    )
    return [
        Band(
            [
                Heading("Which clue clears whom", bookmark=True),
                Paragraph(advice, "small"),
                table,
                Group(under("How to learn the traits", _asks(mystery))),
            ]
        )
    ]


def _asks(mystery: Mystery) -> list[Block]:
    return [Paragraph(labelled(f"{trait.name}:", trait.ask), "bullet") for trait in mystery.case.traits]


def board(source: Source[Mystery]) -> list[Band]:
    picture = Picture(
        draw_board(source.adventure.board, ("Left grid: the ties", "Right grid: clues and threats")), height=0.27
    )
    return [
        Band(
            [
                Group(
                    [
                        Heading("The boards", bookmark=True),
                        picture,
                        Paragraph(f"{CREDIT}, as an idea; how it plays is all house rules.", "small"),
                    ]
                )
            ]
        )
    ]


def brief(source: Source[Mystery]) -> list[Band]:
    mystery = source.adventure
    start = f"You begin with {_called(mystery.suspect(mystery.case.opening))}. The culprit is one of these ten."
    if mystery.inquiry:
        scene, first = mystery.inquiry.location(mystery.inquiry.scene), mystery.suspect(mystery.case.opening)
        start = f"You begin at {scene.name}, with {first.name}, {first.role}. The culprit is one of these ten."
    opening = Group([Heading("This morning", bookmark=True), Paragraph(mystery.case.brief), Paragraph(start)])
    return [Band([source.map(1, 0.7)]), Band([opening, *under("What everybody knows", _ties(mystery))], 0)]


def grid(source: Source[Mystery]) -> Sequence[Band | Section]:
    mystery = source.adventure
    traits = mystery.case.traits
    choices = ["\n".join(trait.values) for trait in traits]
    rows: list[list[Inline]] = [
        [[Run(f"{each.id}. {each.name}", "bold"), Run(f"\n{each.role}", "italic")], *choices, ""]
        for each in mystery.suspects
    ]
    rows.append([[Run("The culprit", "bold")], *choices, ""])
    table = Table(
        [5, *[3.4] * len(traits), 3],
        rows,
        ["Suspect", *(trait.name for trait in traits), "Cleared by"],
        row_height=48 if not source.sheet.is_small else 0,
        boxed=True,
    )

    advice = "Ring what you learn of each suspect. In the last row, ring or strike out what the clues say."
    heading = Heading("Who did it?", bookmark=True)
    if mystery.inquiry:
        advice += " What people noticed or found is true, unless it is the culprit who tells it. Say who, how and why."
        sheet = Section([Band([heading, Paragraph(advice, "small"), table])], pages=1)
        return [case_pages.place_and_times(source, mystery.inquiry), sheet]
    return [Band([heading, Paragraph(advice, "small"), *_asks(mystery), table])]


PARTS: dict[str, Part[Mystery]] = {
    "truth": truth,
    "clock": clock,
    "in-brief": in_brief,
    "cast": cast,
    "ties": ties,
    "checklist": checklist,
    "board": board,
    "brief": brief,
    "grid": grid,
    "clues": clues,
}
