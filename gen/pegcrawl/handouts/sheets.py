"""Each method on one page, from the same rules that the generator reads, for doing it by hand."""

from collections.abc import Mapping
from string import Template

from pegcrawl.cube.scoring import ASPECTS, CubeRules, option_odds, score, tally
from pegcrawl.draw.shapes import Drawing
from pegcrawl.dungeon.links import DungeonRules
from pegcrawl.handouts.parts import CREDIT
from pegcrawl.maps.toys import draw_board, face_shapes
from pegcrawl.model.dungeon import BETWEEN_LEVELS
from pegcrawl.mystery.board import MysteryRules
from pegcrawl.tables.packs import Packs, choose_variants
from pegcrawl.typeset.blocks import Band, Block, Group, Heading, Paragraph, Picture, Run, Section, Table, Text, labelled
from pegcrawl.village.rules import VillageRules

_SUITS = {"s": "♠", "h": "♥", "d": "♦", "c": "♣"}
_WORKED_FACE = "BBWBBGRYO"


def _page(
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


def _grids(left: str, right: str) -> Band:
    return Band([Picture(draw_board(None, (left, right)), yields=True)])


def _blank(headings: list[str], widths: list[float], rows: list[str]) -> Table:
    return Table(widths, [[row, *[""] * (len(headings) - 1)] for row in rows], headings, boxed=True)


def _dungeon(packs: Packs, asked: Mapping[str, str]) -> Section:
    rules = packs.rules("dungeon", DungeonRules)
    choose_variants(rules.variants, asked)
    pegs: list[list[Text]] = [
        [
            f"{peg.sits_in}{f', {peg.grid} grid' * bool(peg.grid)}",
            peg.kind,
            "other level" if peg.kind in BETWEEN_LEVELS else "same level",
        ]
        for peg in rules.pegs
    ]
    values = {"boss": rules.boss_room, "links": rules.most_links_on_a_level, "steps": rules.fewest_steps_to_boss}
    rooms = [
        _blank(["Room", "Leads to", "Holds"], [1.2, 3, 4], [str(level * 10 + n) for n in range(1, 11)])
        for level in (0, 1)
    ]
    meaning = Group([Table([4, 3, 4], pegs, ["Peg in", "Link", "Row's room is on"])])
    return _page(
        "The Battleship dungeon",
        rules.method,
        values,
        _grids("Level 1", "Level 2"),
        Band([Group([each]) for each in rooms], 2),
        beside=meaning,
    )


def _village(packs: Packs, asked: Mapping[str, str]) -> Section:
    rules = packs.rules("village", VillageRules)
    variants = choose_variants(rules.variants, asked)
    adds = rules.kicker_adds[variants["kicker-roll"]]
    values: dict[str, object] = {
        "sites": ", ".join(
            f"the {site.replace('-', ' ').replace('time cube', 'Time Cube')} ({ship})"
            for ship, site in rules.sites.items()
        ),
        "base": rules.kicker_base,
        "courts": ", ".join(f"{ship} {rank.upper()}" for ship, rank in rules.courts.items()),
        "extras": ", ".join(rules.extras).replace("-", " "),
        "score": rules.score_base,
        "each": rules.score_per_red,
        "magda": rules.magda_pegs_a_level,
        "sick": f"{rules.magda_level_if_infected:+}".replace("-", "−"),
        "well": rules.ivanovik_level_if_well,
        "activity": ", ".join(
            f"{change:+} if he is {state}".replace("-", "−")
            for change, state in (
                (rules.activity[variants["activity"]].infected, "infected"),
                (rules.activity[variants["activity"]].well, "not infected"),
            )
            if change
        ),
    }
    values |= {colour: ", ".join(map(str, numbers)) for colour, numbers in adds.items()}
    values |= {
        parity: ", ".join(f"{colour} {_SUITS[suit]}" for colour, suit in suits.items())
        for parity, suits in rules.suits.items()
    }
    sites = [f"Home {n}" for n in range(1, 11)] + [
        "Red kicker",
        "Black kicker",
        "Boat house",
        "Church",
        "Time Cube",
        "Dice score",
    ]
    roster: list[Block] = [
        Group([_blank(["Site", "Cell", "Card or roll", "Infected"], [3, 2, 3, 2.4], half)])
        for half in (sites[:8], sites[8:])
    ]
    return _page(
        "The Dunnsmouth set-up",
        rules.method,
        values,
        _grids("Left grid: the sites", "Right grid: the cards"),
        Band(roster, 2),
    )


def _mystery(packs: Packs, asked: Mapping[str, str]) -> Section:
    rules = packs.rules("mystery", MysteryRules)
    choose_variants(rules.variants, asked)
    values: dict[str, object] = {
        "resource": rules.resource,
        "holders": rules.fewest_holders,
        "traits": rules.traits,
        "telling": rules.telling,
    }
    values |= {"hidden": ", ".join(f"{kind.replace('-', ' ')} ({ship})" for ship, kind in rules.hidden_ties.items())}
    values |= {str(grade): row for grade, row in rules.threats.items()}
    cast = _blank(
        ["", "Name", *(f"Trait {n + 1}" for n in range(rules.traits)), "Clue or threat"],
        [1, 5, *[3] * rules.traits, 6],
        [str(n) for n in range(1, 11)],
    )
    return _page(
        "The Battleship mystery (house rules)",
        rules.method,
        values,
        _grids("Left grid: the ties", "Right grid: clues and threats"),
        Band([cast]),
    )


def _cube(packs: Packs, asked: Mapping[str, str]) -> Section:
    rules = packs.rules("cube", CubeRules)
    twelve = choose_variants(rules.variants, asked)["options"] == "12"
    weights, face = rules.scoring, _WORKED_FACE
    counted = zip(tally(face), (weights.edge, weights.corner, weights.touching), ("edges", "corner", "touching pairs"))
    working = " + ".join(f"{count} {name} × {weight}" for count, weight, name in counted if weight)
    picture = Picture(Drawing((-0.1, -0.1, 3.1, 3.1), shapes=face_shapes(face, 0, 0)), height=0.08 if twelve else 0.12)
    worked = Group([picture, Paragraph(labelled("A blue face:", f"{working} = {score(face, weights)}."), "centred")])
    odds, tables = option_odds(rules, twelve), list[Block]()
    for aspect in ASPECTS:
        rows: list[list[Text]] = [
            [
                [Run(rules.band_name(band), "bold"), Run((" even", " odd")[half] * twelve)],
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
    method = (
        rules.method
        + [
            "Even or odd: count the face's squares of the opposite colour (white and yellow, red and orange, "
            "blue and green)."
        ]
        * twelve
    )
    values = {"edge": weights.edge, "corner": weights.corner, "touching": weights.touching}
    return _page("The Rubik's Cube dungeon", method, values, Band(tables, 2 + twelve), beside=worked)


SHEETS = {"dungeon": _dungeon, "village": _village, "cube": _cube, "mystery": _mystery}
