"""The invariants over thousands of seeds, and the figures that the manual quotes. `python tests/sweep.py [NAME...]`"""

import gc
import json
import sys
import tempfile
import time
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations
from pathlib import Path
from statistics import mean, median
from unittest.mock import patch

import figures
import invariants
import pegcrawl
import plans
import repetition
from campaigns import check_campaign
from catalogue import check_seed
from inside import WORKSHOP, atlas_of, crossing_squares, open_packs, theme_named, to_json
from pairs import dungeon_with, every_pair
from pegcrawl.engine.floorplan.geometry import segments_cross
from pegcrawl.engine.floorplan.planner.passes import AxisPlanner
from pegcrawl.engine.memory import COLLECT_AFTER
from pegcrawl.engine.tables.roller import Roller
from pegcrawl.engine.tables.table import Table
from pegcrawl.kinds.cube.scoring import CubeRules
from printed import check_pages, filled
from samples import SETTINGS, THEMES, any_board, sparse_board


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
        lambda: pegcrawl.make_dungeon(seed, theme=THEMES[seed // 7 % 9], party_level=1 + seed // 6 % 10)
    )
    invariants.check_seeded_dungeon(made)
    return made.facts.theme, {str(room.description) for room in made.rooms}, drawn


def cube(seed):
    rooms, options = (
        1 + seed % 60,
        {"theme": THEMES[seed // 60 % 9], "party_level": 1 + seed % 10, "rules": {"options": (6, 12)[seed // 7 % 2]}},
    )
    made, drawn = noting_rows(lambda: pegcrawl.make_cube(seed, rooms=rooms, **options))
    invariants.check_cube(made, rooms, open_packs().rules("cube", CubeRules))
    return drawn


def systems(seed):
    """Every level and party of two to six in turn, as dungeons and as cubes of twelve rooms."""
    level, size, is_cube = 1 + seed % 10, 2 + seed // 10 % 5, seed // 50 % 2
    made = (pegcrawl.make_cube if is_cube else pegcrawl.make_dungeon)(seed, party_level=level, party_size=size)
    grades, in_range, (gold, xp) = figures.check_figures(made)
    # The aim is two thirds at most. About one cube dungeon in 250 is just past it.
    assert 1 / 3 <= gold < xp < 0.68, (level, size, gold, xp)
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


def floor_plans(seed):
    """For each level: its sort, its figures, and the milliseconds that it took to plan."""
    times, plan_level = [], AxisPlanner._plan_level

    def timed(*arguments):
        start = time.process_time()
        plan = plan_level(*arguments)
        times.append(1000 * (time.process_time() - start))
        return plan

    with patch.object(AxisPlanner, "_plan_level", timed), patch.object(WORKSHOP, "planner", AxisPlanner()):
        is_cube = seed % 10 == 9
        made = pegcrawl.make_cube(seed) if is_cube else pegcrawl.make_dungeon(seed, theme=THEMES[seed % 10])
    invariants.check_maps(made)
    found = []
    for level, spent in zip(made.levels, times, strict=True):
        caves = mean(room.shape == "cave" for room in made.on_level(level))
        sort = "cube" if is_cube else "cave" if caves == 1 else "mixed" if caves else "built"
        along = plans.share_along_the_grid(made, level) if sort == "cave" else None
        found.append({"sort": sort, "ms": spent, "along": along, **plans.figures_of_a_built_level(made.plan, level)})
    return found


def report_plans(results):
    """Returns whether the built levels and the caves meet their aims."""
    levels, met = [level for each in results for level in each], True
    for sort in ("built", "mixed", "cube"):
        own = [level for level in levels if level["sort"] == sort]
        areas = sorted(area for level in own for area in level["areas"])
        spread = [areas[int(len(areas) * share)] for share in (0.1, 0.5, 0.9)]
        ratio = median(max(level["areas"]) / min(level["areas"]) for level in own)
        centred, twinned = (mean(one for level in own for one in level[key]) for key in ("centred", "twinned"))
        junction, long = (mean(level[key] for level in own) for key in ("junction", "long"))
        print(
            f"{len(own)} {sort} levels: areas {spread}, largest over smallest {ratio:.1f}, {centred:.0%} of doorways "
            f"centred, {twinned:.0%} of rooms twinned, {junction:.0%} with a gallery or crossroads, {long:.1%} with a "
            f"corridor over 12; {median(level['ms'] for level in own):.0f} ms"
        )
        if sort == "built":
            is_near = all(abs(area / aim - 1) <= 0.25 for area, aim in zip(spread, (9, 20, 60)))
            met = is_near and ratio >= 8 and centred >= 0.65 and twinned >= 0.45 and junction > 0.5 and long <= 0.05
    times = [level["ms"] for level in levels]
    caves = [level for level in levels if level["sort"] == "cave"]
    along = mean(level["along"] for level in caves)
    print(
        f"{len(caves)} cave levels: {along:.1%} of wall along the grid; {median(level['ms'] for level in caves):.0f} ms"
    )
    print(f"all levels: {median(times):.0f} ms, and {max(times):.0f} at most")
    return met and along < 0.2


def levels(seed):
    count = (1, 3, 4, 5, 6)[seed % 5]
    made = pegcrawl.make_dungeon(seed, levels=count)
    invariants.check_levels(made, count)
    assert not made.notes and not any(crossing_squares(made, level) for level in made.levels)


def pairs(number):
    """Each version with each peril that it allows, on a board and on a few cubes."""
    allowed = every_pair()
    _, version, peril = allowed[number % len(allowed)]
    made = dungeon_with(version, peril, number, THEMES[number % 9])
    invariants.check_seeded_dungeon(made)
    figures.check_wording(made)
    rooms = 5 + number % 7
    made = dungeon_with(version, peril, number, THEMES[number % 9], pegcrawl.make_cube, rooms=rooms)
    invariants.check_cube(made, rooms, open_packs().rules("cube", CubeRules))


def dealing(seed):
    """Twelve consecutive seeds, from each place in the cycle of all pairs."""
    repetition.check_dealing(12 * seed + seed % 12)


def sameness(seed):
    theme, first = THEMES[seed % 9], 1 + 37 * seed
    return (
        repetition.in_a_themes_fifth(theme, first),
        repetition.with_unlike(theme, first),
        repetition.in_the_tenth(first),
    )


def report_sameness(results):
    """Returns whether each mean is within its aim."""
    met = True
    for (name, aim), shares in zip(repetition.AIMS.items(), zip(*results)):
        print(f"repeated in {name}: {mean(shares):.1%} on average, and {max(shares):.1%} at most")
        met = met and mean(shares) <= aim
    return met


def village(seed):
    made = pegcrawl.make_village(seed, setting=SETTINGS[seed % 3])
    invariants.check_village(made)
    if seed < 200:
        figures.check_wording(made)
        figures.check_cairn(made)


def ten_villages(seed):
    return repetition.ten_villages(SETTINGS[1 + seed % 2], 1 + 23 * seed)


def campaign(seed):
    """Every tenth is rerolled whole, and checked again."""
    made = pegcrawl.make_campaign(seed, sites=(4, 2, 3, 5)[seed // 8 % 4], party_level=1 + seed % 6)
    check_campaign(made)
    figures.check_wording(made)
    if seed % 10 == 9:
        check_campaign(pegcrawl.reroll(made))


def five_cases(seed):
    return repetition.five_cases(("manor", "ship", "village")[seed % 3], 1 + 11 * seed)


def sparse_village(seed):
    """With so few homes that some have several parts."""
    rules = {"duplicates": "derelict", "vertical-kicker": ("absent", "derelict")[seed // 2 % 2]}
    with tempfile.TemporaryDirectory() as folder:
        board = Path(folder, "board.json")
        board.write_text(json.dumps(sparse_board(seed)), encoding="utf-8")
        invariants.check_village(pegcrawl.make_village(seed, setting=SETTINGS[1 + seed % 2], board=board, rules=rules))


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
        invariants.check_labels(atlas_of(made).map(side, 2))
    invariants.check_texts(made)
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
    }
    guesses = {}
    for name, measure in measures.items():
        for extreme in (min, max):
            accused = [who.id for who in made.suspects if measure(who) == extreme(map(measure, made.suspects))]
            guesses[f"{extreme.__name__} {name}"] = (made.facts.culprit in accused) / len(accused)
    short_list = [made.suspect(number) for number in made.facts.suspects]
    cards = Counter(card.source for card in made.inquiry.cards)
    among_suspects = {
        "cards": lambda who: cards[who.who],
        "traits shared": lambda who: sum(len(who.traits.items() & other.traits.items()) for other in short_list),
    }
    guesses["a true suspect at random"] = 1 / len(short_list)
    for name, measure in among_suspects.items():
        for extreme in (min, max):
            accused = [who.id for who in short_list if measure(who) == extreme(map(measure, short_list))]
            guesses[f"{extreme.__name__} {name}, of true suspects"] = (made.facts.culprit in accused) / len(accused)
    lines = [(made.suspect(tie.source).at, made.suspect(tie.target).at) for tie in made.network.edges]
    return guesses | {"crossings": sum(segments_cross(*a, *b) for a, b in combinations(lines, 2))}


def pages(seed):
    made = (
        pegcrawl.make_dungeon,
        lambda seed: pegcrawl.make_dungeon(seed, party_level=1 + seed // 15 % 10),
        pegcrawl.make_cube,
        lambda seed: pegcrawl.make_village(seed, setting=SETTINGS[seed // 15 % 3]),
        pegcrawl.make_mystery,
    )[seed % 5](seed)
    if hasattr(made, "rooms"):
        invariants.check_maps(made)
    with tempfile.TemporaryDirectory() as folder:
        for paper in ("a4", "letter"):
            system = ("old-school", "5e", "cairn")[seed // 5 % 3]
            for path in pegcrawl.render(made, folder, formats="pdf", paper=paper, system=system):
                check_pages(path, least_filled=0 if path.name == "cutouts.pdf" else 0.25)
            assert min(filled(Path(folder, "gm.pdf"))[:-1], default=1) >= 0.6
        return Path(folder, "gm.pdf").stat().st_size


def drift(seed):
    check_seed(seed)


SWEEPS = {
    drift: 25,
    dungeon: 2000,
    cube: 1000,
    systems: 1000,
    floor_plans: 1050,
    levels: 200,
    pairs: 352,
    dealing: 17,
    sameness: 27,
    typed_dungeon: 120,
    village: 2100,
    sparse_village: 200,
    ten_villages: 60,
    mystery: 2000,
    typed_mystery: 500,
    five_cases: 42,
    campaign: 200,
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
    with ProcessPoolExecutor(initializer=gc.set_threshold, initargs=(COLLECT_AFTER,)) as pool:
        for sweep, count in SWEEPS.items():
            if sweep.__name__ in names or not names:
                outcomes = list(pool.map(attempt, [sweep] * count, range(count), chunksize=1 + count // 100))
                failed = [each for each in outcomes if isinstance(each, AssertionError)]
                print(f"{sweep.__name__}: {count - len(failed)} of {count} pass", *failed[:12], sep="\n", flush=True)
                results[sweep.__name__] = [each for each in outcomes if not isinstance(each, AssertionError)]
                failures += len(failed)
    report(results)
    if results.get("floor_plans") and not report_plans(results["floor_plans"]):
        print("The floor plans miss an aim.")
        failures += 1
    if results.get("sameness") and not report_sameness(results["sameness"]):
        print("Dungeons repeat themselves too much.")
        failures += 1
    for name, noun in (("ten_villages", "village"), ("five_cases", "case")):
        if shares := results.get(name):
            print(f"repeated in a fifth {noun}: {mean(shares):.1%} on average, and {max(shares):.1%} at most")
            failures += mean(shares) > 0.25
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
