"""The cube on one page, to do it by hand, from the same rules that the generator reads."""

from collections.abc import Mapping

from pegcrawl.engine.draw.shapes import Drawing
from pegcrawl.engine.handouts.sheets import method_page
from pegcrawl.engine.maps.toys import face_shapes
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
)
from pegcrawl.kinds.cube.scoring import ASPECTS, CubeRules, option_odds, score, tally

_WORKED_FACE = "BBWBBGRYO"


def method_sheet(rules: CubeRules, variants: Mapping[str, str]) -> Section:
    twelve = variants["options"] == "12"
    weights, face = rules.scoring, _WORKED_FACE
    counted = zip(tally(face), (weights.edge, weights.corner, weights.touching), ("edges", "corner", "touching pairs"))
    working = " + ".join(f"{count} {name} × {weight}" for count, weight, name in counted if weight)
    picture = Picture(Drawing((-0.1, -0.1, 3.1, 3.1), shapes=face_shapes(face, 0, 0)), height=0.08 if twelve else 0.12)
    worked = Group([picture, Paragraph(labelled("A blue face:", f"{working} = {score(face, weights)}."), "centred")])
    odds, tables = option_odds(rules, twelve), list[Block]()
    for aspect in ASPECTS:
        rows: list[list[Inline]] = [
            [
                [Run(rules.band_name(band), "bold"), Run((" even", " odd")[half] if twelve else "")],
                rules.options(aspect)[band][half].label.capitalize(),
                f"{float(chance):.2%}",
            ]
            for (band, half), chance in odds.items()
        ]
        tables.append(
            Group(
                [
                    Heading(f"{rules.colours[aspect].capitalize()}: {aspect}"),
                    Table([3 + 2 * twelve, 11, 3 + twelve], rows, row_height=0 if twelve else 19),
                ]
            )
        )
    method = list(rules.method)
    if twelve:
        method.append(
            "Even or odd: count the face's squares of the opposite colour (white and yellow, red and orange, "
            "blue and green)."
        )
    values = {"edge": weights.edge, "corner": weights.corner, "touching": weights.touching}
    return method_page("The Rubik's Cube dungeon", method, values, Band(tables, 2 + twelve), beside=worked)
