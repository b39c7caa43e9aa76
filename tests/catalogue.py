"""The toy and the graph, which a seed keeps in every release."""

import pegcrawl
from samples import CASES


def lines_of(seed):
    dungeon = pegcrawl.make_dungeon(seed)
    yield f"seed {seed}"
    for grid in (dungeon.board.left, dungeon.board.right):
        yield (
            f"  {' '.join('-'.join(ends) for ends in grid.ships.values())}; red {' '.join(grid.red)}; "
            f"white {' '.join(grid.white)}"
        )
    yield "  " + ", ".join(
        f"{link.source}-{link.target} {link.kind}" + f" (key {link.key})" * bool(link.key) for link in dungeon.links
    )
    village, mystery = pegcrawl.make_village(seed), pegcrawl.make_mystery(seed)
    yield "  village: " + " ".join(f"{site.cell}:{site.card or site.roll or site.id}" for site in village.sites)
    yield f"  mystery: culprit {mystery.facts.culprit}; " + " ".join(
        f"{tie.source}-{tie.target}" for tie in mystery.network.edges
    )
    cube = pegcrawl.make_cube(seed, rooms=6)
    yield f"  cube: {cube.rooms[0].colours} " + " ".join(f"{link.source}-{link.target}" for link in cube.links)


def check_seed(seed):
    kept, lines = (CASES / "catalogue.txt").read_text(encoding="utf-8").splitlines(), list(lines_of(seed))
    assert lines == kept[seed * len(lines) :][: len(lines)]
