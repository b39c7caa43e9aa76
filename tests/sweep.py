"""The invariants over thousands of seeds, and the figures that the manual quotes. `python tests/sweep.py [NAME...]`"""

import json
import sys
import tempfile
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations
from pathlib import Path
from statistics import mean
from unittest.mock import patch

import figures
import invariants
import pegcrawl
from inside import atlas_of, open_packs, theme_named, to_json
from pegcrawl.engine.floorplan.geometry import segments_cross
from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.tables.table import Table
from pegcrawl.kinds.cube.scoring import CubeRules
from printed import check_pages
from samples import THEMES, any_board


def noting_rows(make):
    """The adventure, and where each row stands that was drawn for it."""
    drawn = set()

    def noted(method):
        def wrapper(*arguments, **options):
            row = method(*arguments, **options)
            drawn.add((*row.place, row.name))
            return row

        return wrapper

    with patch.object(Roller, "pick", noted(Roller.pick)), patch.object(Roller, "_draw", noted(Roller._draw)):
        made = make()
    shapes = theme_named(made.facts.theme)["shapes"]
    return made, drawn | {(*row.place, row.name) for room in made.rooms if (row := shapes.named(room.shape))}


def dungeon(seed):
    made, drawn = noting_rows(
        lambda: pegcrawl.make_dungeon(seed, theme=THEMES[seed % 6], party_level=1 + seed // 6 % 10)
    )
    invariants.check_seeded_dungeon(made)
    return made.facts.theme, {str(room.description) for room in made.rooms}, drawn


def cube(seed):
    rooms, options = (
        1 + seed % 60,
        {"theme": THEMES[seed // 60 % 6], "party_level": 1 + seed % 10, "rules": {"options": (6, 12)[seed // 7 % 2]}},
    )
    made, drawn = noting_rows(lambda: pegcrawl.make_cube(seed, rooms=rooms, **options))
    invariants.check_cube(made, rooms, open_packs().rules("cube", CubeRules))
    return drawn


def systems(seed):
    """Every level and party of two to six in turn, as dungeons and as cubes of twelve rooms."""
    level, size, is_cube = 1 + seed % 10, 2 + seed // 10 % 5, seed // 50 % 2
    made = (pegcrawl.make_cube if is_cube else pegcrawl.make_dungeon)(seed, party_level=level, party_size=size)
    grades, in_range, (gold, xp) = figures.check_figures(made)
    assert 1 / 3 <= gold < xp <= 2 / 3, (level, size, gold, xp)
    bestiary = made.story.bestiary
    kinds = (any(each.spells for each in bestiary), any(each.moves == "fly" for each in bestiary))
    led = any(len(each.foes) > 1 and made.room(each.room).role != "lair" for each in atlas_of(made).roster.encounters)
    return made.kind, level, grades, in_range, gold, xp, (*kinds, led)


def report_systems(results):
    for kind in ("dungeon", "cube"):
        _, _, grades, in_range, gold, xp, _ = zip(*(each for each in results if each[0] == kind))
        counts = Counter(grade for each in grades for grade in each)
        print(
            f"{kind} fights:",
            ", ".join(f"{count / counts.total():.0%} {grade}" for grade, count in counts.most_common()),
        )
        print(f"{kind}: {mean(one for each in in_range for one in each):.1%} of 5e creatures are in the SRD's range")
        print(
            f"{kind}: gold is {min(gold):.2f} to {max(gold):.2f} of a level, and all XP {min(xp):.2f} to {max(xp):.2f}"
        )
        high = zip(*(each[-1] for each in results if each[0] == kind and each[1] >= 5))
        print(f"{kind}, from level 5: a caster, a flier, a led group in", *(f"{mean(each):.0%}" for each in high))


def village(seed):
    made = pegcrawl.make_village(seed, setting=("dunnsmouth", "fen")[seed % 2])
    invariants.check_village(made)
    if seed < 200:
        figures.check_wording(made)
        figures.check_cairn(made)


def typed(make, board, seed):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "board.json").write_text(json.dumps(board), encoding="utf-8")
        return make(seed, board=Path(folder, "board.json"))


def typed_dungeon(seed):
    invariants.check_dungeon(typed(pegcrawl.make_dungeon, any_board(seed, seed % 30), seed))


def typed_mystery(seed):
    colours = (("red",), ("white",), ("red", "white"), ("red", "red", "red", "white"))[seed % 4]
    invariants.check_mystery(
        json.loads(to_json(typed(pegcrawl.make_mystery, any_board(seed, seed % 23, colours, True), seed)))
    )


def mystery(seed):
    """Whom each lazy guess would accuse: the culprit's share of the blame, where the guess ties."""
    made = pegcrawl.make_mystery(seed)
    invariants.check_mystery(json.loads(to_json(made)))
    for side in ("gm", "player"):
        invariants.check_labels(atlas_of(made).map(side, 1))
    if seed < 200:
        figures.check_wording(made)
    public = Counter(n for tie in made.network.edges if not tie.hidden for n in (tie.source, tie.target))
    measures = {
        "place in the list": lambda who: who.id,
        "height on the map": lambda who: who.public_at[1],
        "distance from the map's middle": lambda who: abs(who.public_at[0] - 14) + abs(who.public_at[1] - 11),
        "traits shared with others": lambda who: sum(
            len(who.traits.items() & other.traits.items()) for other in made.suspects
        ),
        "public ties": lambda who: public[who.id],
        "length of entry": lambda who: sum(
            len(str(text)) for text in (who.description, *(each.text for each in who.details))
        ),
    }
    guesses = {}
    for name, measure in measures.items():
        for extreme in (min, max):
            accused = [who.id for who in made.suspects if measure(who) == extreme(map(measure, made.suspects))]
            guesses[f"{extreme.__name__} {name}"] = (made.facts.culprit in accused) / len(accused)
    lines = [(made.suspect(tie.source).at, made.suspect(tie.target).at) for tie in made.network.edges]
    return guesses | {"crossings": sum(segments_cross(*a, *b) for a, b in combinations(lines, 2))}


def pages(seed):
    made = (
        pegcrawl.make_dungeon,
        lambda seed: pegcrawl.make_dungeon(seed, party_level=1 + seed // 15 % 10),
        pegcrawl.make_cube,
        lambda seed: pegcrawl.make_village(seed, setting=("fen", "dunnsmouth")[seed % 2]),
        pegcrawl.make_mystery,
    )[seed % 5](seed)
    if hasattr(made, "rooms"):
        invariants.check_maps(made)
    with tempfile.TemporaryDirectory() as folder:
        for paper in ("a4", "letter"):
            system = ("old-school", "5e", "cairn")[seed // 5 % 3]
            for path in pegcrawl.render(made, folder, formats="pdf", paper=paper, system=system):
                check_pages(path, least_filled=0 if path.name == "cutouts.pdf" else 0.25)
        return Path(folder, "gm.pdf").stat().st_size


SWEEPS = {
    dungeon: 2000,
    cube: 1000,
    systems: 1000,
    typed_dungeon: 120,
    village: 2000,
    mystery: 2000,
    typed_mystery: 500,
    pages: 350,
}


def attempt(sweep, seed):
    try:
        return sweep(seed)
    except Exception as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        return AssertionError(f"{sweep.__name__} {seed}: {frame.name}: {frame.line[:90]} {error!r:.400}")


def every_row(table):
    for row in table.rows:
        yield row
        yield from (inner for field in row.fields.values() if isinstance(field, Table) for inner in every_row(field))


def report(results):
    if results.get("systems"):
        report_systems(results["systems"])
    if "dungeon" in results:
        for theme in THEMES:
            sets = [descriptions for name, descriptions, _ in results["dungeon"] if name == theme][:100]
            print(
                f"{theme}: two dungeons share {mean(len(a & b) / 20 for a, b in combinations(sets, 2)):.1%} of "
                "their descriptions"
            )
    if "dungeon" in results and "cube" in results:
        drawn = set().union(*results["cube"], *(rows for *_, rows in results["dungeon"]))
        for theme in THEMES:
            library = theme_named(theme)
            members = {row for row in library["monsters"].rows if "member" in row.tags}  # these come by their faction
            rows = [
                row
                for table in library.tables.values()
                for row in every_row(table)
                if row not in members and theme in row.place.file
            ]
            missed = [row for row in rows if (*row.place, row.name) not in drawn]
            print(
                f"{theme}: {len(rows) - len(missed)} of {len(rows)} rows were drawn",
                *(f"  {row.place}: {row.name}" for row in missed[:12]),
                sep="\n",
            )
    for guess in results.get("mystery", [{}])[0]:
        print(f"mystery, {guess}: {mean(each[guess] for each in results['mystery']):.3f}")
    if "pages" in results:
        print(f"largest gm.pdf: {max(results['pages']) // 1000} kB")


def main(names):
    results, failures = {}, 0
    with ProcessPoolExecutor() as pool:
        for sweep, count in SWEEPS.items():
            if sweep.__name__ in names or not names:
                outcomes = list(pool.map(attempt, [sweep] * count, range(count), chunksize=10))
                failed = [each for each in outcomes if isinstance(each, AssertionError)]
                print(f"{sweep.__name__}: {count - len(failed)} of {count} pass", *failed[:12], sep="\n", flush=True)
                results[sweep.__name__] = [each for each in outcomes if not isinstance(each, AssertionError)]
                failures += len(failed)
    report(results)
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
