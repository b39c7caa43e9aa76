"""Reads the sites and their cards from the board."""

from collections.abc import Iterable, Mapping

from pegcrawl.engine.text.text import Text, join
from pegcrawl.engine.toys.board import FLEET, LINES, Board, Cell, Grid
from pegcrawl.kinds.village.model import Site, card_face, suit_of
from pegcrawl.kinds.village.rules import VillageRules

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")


def _distance(a: Site, b: Site) -> int:
    """Squared, so that ties are exact."""
    here, there = Cell.named(a.cell), Cell.named(b.cell)
    return (here.row - there.row) ** 2 + (here.column - there.column) ** 2


def nearest(sites: Iterable[Site], to: Site, farthest: bool = False) -> Site | None:
    """Ties go to the lower column, then the lower row."""
    sign = -1 if farthest else 1
    return min(sites, key=lambda site: (sign * _distance(site, to), Cell.named(site.cell)[::-1]), default=None)


def find_site(sites: list[Site], typed: str) -> Site | None:
    """By its id, or by its cell either way round."""
    tidy = "-".join(typed.lower().split())
    for site in sites:
        cell = site.cell.lower()
        if tidy == site.id or tidy.replace("-", "") in (cell, cell[1:] + cell[0]):
            return site
    return None


def read_sites(board: Board, rules: VillageRules, variants: Mapping[str, str]) -> list[Site]:
    left = board.left
    sites: dict[str, Site] = {}
    read: dict[str, str] = {}  # the card that each home reads, before repeats are replaced

    def found(name: str, cell: Cell) -> Site:
        sites[name] = Site(id=name, cell=str(cell), peg=left.pegs[cell])
        return sites[name]

    for column in LINES:
        for cell in (cell for cell in left.column(column, off_ships=True) if cell in left.pegs):
            home = found(f"home-{column}", cell)
            peg = next(cell for cell in board.right.column(column) if cell in board.right.pegs)
            home.infected = home.peg == "red"
            read[home.id], home.working = _card(board.right, peg, rules, courts=True)
    for ship in sorted(FLEET, key=lambda ship: rules.sites[ship] != "red-kicker"):
        (cell,), holes, name = left.pegs_in(ship), left.ships[ship], rules.sites[ship]
        hole, flat, red = holes.index(cell) + 1, holes[0].row == holes[1].row, left.pegs[cell] == "red"
        if "kicker" in name and not flat and variants["vertical-kicker"] == "absent":
            continue
        site = found(name, cell)
        if name == "church":
            site.infected = red and (variants["church"] == "red" or hole in rules.middle_holes)
        elif "kicker" in name and flat:
            adds = rules.kicker_adds[variants["kicker-roll"]][site.peg][hole - 1]
            site.roll, site.icon = rules.kicker_base + adds, "hut"
            site.working = join(f"flat, {site.peg} in hole {hole}: {rules.kicker_base} + {adds} = {site.roll}")
        elif "kicker" in name:
            site.infected, site.working = red, join("upright: a derelict home")
            if variants["vertical-kicker"] == "home":
                read[name], site.working = _card(left, cell, rules, courts=False)
    _deal(sites, read, rules, variants["duplicates"])
    order = ["time-cube", "church", "boat-house", *(f"home-{column}" for column in LINES), "red-kicker", "black-kicker"]
    return [sites[name] for name in order if name in sites]


def _card(grid: Grid, peg: Cell, rules: VillageRules, courts: bool) -> tuple[str, Text]:
    ship = grid.ship_at(peg) if courts else None
    court = rules.courts.get(ship) if ship else None
    odd = (peg.row + peg.column) % 2 == 1
    card = ((court or RANKS[peg.row - 1]) + rules.suits["odd" if odd else "even"][grid.pegs[peg]]).upper()
    where = f"{grid.side} {peg} in the {ship}" if court else f"{grid.side} {peg}"
    return card, join(f"{where}, {grid.pegs[peg]}, {'odd' if odd else 'even'}: {card_face(card)}")


def _deal(sites: dict[str, Site], read: dict[str, str], rules: VillageRules, duplicates: str) -> None:
    boat = sites["boat-house"]
    if neighbour := nearest((sites[name] for name in read), boat):
        boat.card = "A" + read[neighbour.id][-1]
        boat.working = join(
            f"the nearest home, at {neighbour.cell}, read {card_face(read[neighbour.id])}: {card_face(boat.card)}"
        )
    dealt = {boat.card}
    for name, card in read.items():
        spares: list[str] = list(rules.extras) if duplicates == "extras" else []
        if duplicates == "shift":
            rank = RANKS.index(card[:-1])
            spares = [RANKS[n] + card[-1] for step in range(1, 13) for n in (rank + step, rank - step) if 0 <= n < 13]
        site = sites[name]
        site.card = next((each for each in (card, *spares) if each not in dealt), None)
        dealt.add(site.card)
        if site.card != card:
            instead = card_face(site.card) if suit_of(site.card) else card_face(site.card).lower()
            site.working = join(site.working, ", dealt already, so ", instead or "derelict")
