"""What the sheets share that set a method out on one page, for doing it by hand."""

from collections.abc import Mapping
from string import Template

from pegcrawl.engine.handouts.parts import CREDIT
from pegcrawl.engine.maps.toys import draw_board
from pegcrawl.engine.typeset.blocks import Band, Block, Heading, Paragraph, Picture, Section, Table, labelled


def method_page(
    title: str, method: list[str], values: Mapping[str, object], *rest: Band, beside: Block | None = None
) -> Section:
    steps: list[Block] = [
        Paragraph(labelled(f"{n}.", Template(step).safe_substitute(values))) for n, step in enumerate(method, 1)
    ]
    credit = Paragraph(f"{CREDIT}. What is marked house is ours.", "small")
    return Section(
        [
            Band([Heading(title, 1, bookmark=True)]),
            Band([*steps, *([beside] if beside else [])], 2),
            *rest,
            Band([credit]),
        ],
        pages=1,
    )


def blank_grids(left: str, right: str) -> Band:
    return Band([Picture(draw_board(None, (left, right)), yields=True)])


def blank_table(headings: list[str], widths: list[float], rows: list[str]) -> Table:
    return Table(widths, [[row, *[""] * (len(headings) - 1)] for row in rows], headings, boxed=True)
