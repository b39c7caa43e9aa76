"""Prints plots with perils, for reading: `python tests/pairs.py PLOT [PERIL ...]`, or `any` for every plot.

Each version comes in full with its first peril. With the others, only the lines that differ are printed.
"""

import sys
from unittest.mock import patch

import pegcrawl
from pegcrawl.app.api import WORKSHOP
from pegcrawl.engine.tables.library import load_library
from pegcrawl.kinds.underground import THEMES
from pegcrawl.kinds.underground.situation.choosing import Hand
from pegcrawl.kinds.underground.situation.versions import perils_for

OF_THE_PLOT = ("boss", "person", "leader", "escort", "scene", "mechanism", "relic", "talk", "clue", "paper")


def every_pair(theme="crypt"):
    """The names of each version and each peril that may be dealt together, with the version's plot."""
    library = load_library(WORKSHOP.bookcase.open(), THEMES, theme)
    versions, perils = library["dungeon-plots"].rows, library["dungeon-perils"].rows
    return [(one.get("plot"), one.name, peril.name) for one in versions for peril in perils_for(one, perils)]


def dungeon_with(version, peril, seed=1, theme="crypt", make=pegcrawl.make_dungeon, **options):
    def dealt(request, *_):
        return Hand(request.library["dungeon-plots"].named(version), request.library["dungeon-perils"].named(peril))

    with patch("pegcrawl.kinds.underground.stocking.stock.deal_hand", dealt):
        return make(seed, theme=theme, **options)


def lines_of(dungeon):
    story = dungeon.story
    yield f"{dungeon.title}. {story.history}"
    yield from (f"{each.label} {each.text}" for chapter in story.chapters for each in chapter.topics)
    yield from (f"Clock: {each}" for each in [*story.clock, story.doom])
    yield from (f"Hook: {each}" for each in story.hooks)
    for room in dungeon.rooms:
        for detail in room.details:
            if detail.role in OF_THE_PLOT or detail.row == "plot":
                yield f"[{room.id}] {detail.seen} {''.join(map(str, detail.bullet()))}"
    yield from (f"Paper, {each.title}: {each.text} {each.signed}" for each in story.papers)
    yield from (f"Wandering: {each}" for each in story.wandering[:3])


def main(plot, *perils):
    seen = set()
    for its_plot, version, peril in every_pair():
        if plot in (its_plot, "any") and (peril in perils or not perils):
            print(f"\n## {version} + {peril}")
            dungeon = dungeon_with(version, peril)
            print("Rule:", dungeon.story.chapters[0].topics[0].text)
            seen.add(f" {dungeon.story.chapters[0].topics[0].text}")
            for line in lines_of(dungeon):
                plain = "".join(each for each in line if not each.isdigit())
                if plain not in seen and line not in seen:
                    print(" ".join(line.split()))
                seen.add(plain)


if __name__ == "__main__":
    main(*sys.argv[1:])
