"""Speed and memory, side by side with dungeongen in one run. `make bench [ONLY="NAME..."]`; Unix only.

dungeongen needs Debian's libegl1 and libgl1. Ours and the peer's runs alternate, so that a busy spell slows both.
"""

import json
import math
import os
import subprocess
import sys
import tempfile
import time
import warnings
from functools import partial
from pathlib import Path
from statistics import mean, median

PEER = """
from dungeongen.layout import DungeonGenerator, GenerationParams
from dungeongen.webview.adapter import convert_dungeon
def draw(seed, path):
    layout = DungeonGenerator(GenerationParams(room_count=(20, 20))).generate(seed=seed)
    convert_dungeon(layout).render_to_png(path, 2550, 3300)
"""
PEGCRAWL = (sys.executable, "-m", "pegcrawl")
KINDS = ("dungeon", "cube", "cube --rooms 60", "village", "village --setting fen", "mystery")
SEEDS = range(1, 31)
ROOT = Path(__file__).parents[2]


def timed(work, *arguments, **options):
    start = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - start


def process(*command):
    """Its seconds, and the peak MiB of the largest process in its tree."""
    start = time.perf_counter()
    child = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0, command
    return time.perf_counter() - start, usage.ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024)


def pack_of(folder, make, seed, **options):
    import pegcrawl

    with tempfile.TemporaryDirectory(dir=folder) as out:
        pegcrawl.render(make(seed, **options), out)


def warm_up(folder):
    import pegcrawl

    for seed in range(100, 112):  # so that every theme is loaded
        pack_of(folder, pegcrawl.make_dungeon, seed)


def warm(folder):
    import pegcrawl
    from inside import atlas_of, to_png

    peer = {}
    exec(PEER, peer)

    def one_png(dungeon):
        drawing = atlas_of(dungeon).map("gm", 1)
        scale = max(70, math.ceil(math.sqrt(2550 * 3300 / drawing.width / drawing.height)))
        (folder / "map.png").write_bytes(to_png(drawing, scale))

    pack = partial(pack_of, folder)
    works = {
        "dungeongen, one PNG": lambda seed: timed(peer["draw"], seed, str(folder / "peer.png")),
        "one PNG of as many pixels": lambda seed: timed(one_png, pegcrawl.make_dungeon(seed)),
        "dungeon pack": lambda seed: timed(pack, pegcrawl.make_dungeon, seed),
        "cube pack, 12 rooms": lambda seed: timed(pack, pegcrawl.make_cube, seed),
        "cube pack, 60 rooms": lambda seed: timed(pack, pegcrawl.make_cube, seed, rooms=60),
        "fen village pack": lambda seed: timed(pack, pegcrawl.make_village, seed, setting="fen"),
        "mystery pack": lambda seed: timed(pack, pegcrawl.make_mystery, seed),
    }
    warm_up(folder)
    times = {name: [work(0)][:0] for name, work in works.items()}
    for seed in SEEDS:
        for row, (name, work) in enumerate(works.items()):
            times[name].append(work(seed + 1000 * row))  # seeds of its own, so that no row finds another's work cached
    for name, seconds in times.items():
        print(
            f"warm, {name}: {median(seconds):.3f} s, ratio "
            f"{median(seconds) / median(times['dungeongen, one PNG']):.2f} (mean {mean(seconds):.3f} s)"
        )


def slowest(folder):
    """The slowest are timed again, and keep the lesser time, so that a busy spell is not taken for a slow seed."""
    import pegcrawl

    warm_up(folder)
    times = {seed: timed(pack_of, folder, pegcrawl.make_dungeon, seed) for seed in range(1, 201)}
    usual, first = median(times.values()), max(times.values())
    for seed in sorted(times, key=times.get)[-10:]:
        times[seed] = min(times[seed], timed(pack_of, folder, pegcrawl.make_dungeon, seed))
    last = max(times.values())
    print(f"200 dungeons: median {usual:.2f} s; slowest {last / usual:.1f} times that ({first / usual:.1f} at first)")


def boards(folder):
    """Each beside a default pack."""
    import pegcrawl
    from samples import any_board

    warm_up(folder)
    warnings.simplefilter("ignore")
    for pegs in (40, 60, 100):
        usual, dense = [], []
        for seed in SEEDS[:9]:
            (folder / "board.json").write_text(json.dumps(any_board(seed, pegs)), encoding="utf-8")
            usual.append(timed(pack_of, folder, pegcrawl.make_dungeon, 1000 * pegs + seed))
            dense.append(timed(pack_of, folder, pegcrawl.make_dungeon, seed, board=folder / "board.json"))
        times = [each / median(usual) for each in dense]
        print(f"{pegs} pegs: {median(dense):.1f} s, {median(times):.1f} times a pack; at worst {max(times):.1f}")


def large(folder):
    for words in (*KINDS, "village --setting upland", "campaign"):
        flags = (*words.split(), "--square-px", 300, "--force", "--out", folder)
        seconds, peaks = zip(*(process(*PEGCRAWL, *flags, "--seed", seed) for seed in SEEDS[:3]))
        print(f"300 px, {words}: {median(seconds):.0f} s, {max(peaks) * 1.048576:.0f} MB", flush=True)


def cold(folder):
    """From the wheel, which has its tables ready read."""
    pip = (sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", folder / "wheel", ROOT)
    subprocess.run(pip, check=True)
    installed = ("env", f"PYTHONPATH={folder / 'wheel'}", *PEGCRAWL)
    commands = {
        "dungeongen": lambda seed: (sys.executable, "-c", f"{PEER}\ndraw({seed}, {str(folder / 'peer.png')!r})")
    }

    def ours(program, words, seed):
        return (*program, *words.split(), "--seed", seed, "--out", tempfile.mkdtemp(dir=folder))

    commands["dungeon, from the checkout"] = partial(ours, PEGCRAWL, "dungeon")
    commands |= {words: partial(ours, installed, words) for words in KINDS}
    runs = [{name: process(*command(seed)) for name, command in commands.items()} for seed in SEEDS[:15]]
    for name in commands:
        seconds, peer = (median(run[each][0] for run in runs) for each in (name, "dungeongen"))
        print(f"cold, {name}: {seconds:.2f} s, ratio {seconds / peer:.2f}, {max(run[name][1] for run in runs):.0f} MiB")


def campaign(folder):
    """Against the commands that would make parts of the same sizes, one by one."""
    parts = ("village --setting upland", "cube --rooms 8", "dungeon --levels 1", "cube --rooms 12", "dungeon")

    def command(words, seed):
        return process(*PEGCRAWL, *words.split(), "--seed", seed, "--out", tempfile.mkdtemp(dir=folder))

    runs = [(*command("campaign", seed), sum(command(each, seed)[0] for each in parts)) for seed in SEEDS[:5]]
    whole, peaks, apart = zip(*runs)
    print(f"campaign: {median(whole):.1f} s, {max(peaks):.0f} MiB; its parts one by one: {median(apart):.1f} s")
    print("campaign --booklet: {:.1f} s, {:.0f} MiB".format(*command("campaign --booklet", 1)))


def batch(folder):
    for count, jobs in ((100, 1), (100, 2), (1000, 2)):
        seconds, peak = process(
            *PEGCRAWL, "batch", "dungeon", "--count", count, "--jobs", jobs, "--out", folder / f"{count}-{jobs}"
        )
        print(f"batch of {count}, {jobs} jobs: {seconds / count:.3f} s an item, {peak:.0f} MiB", flush=True)
    seconds, peak = process(*PEGCRAWL, "batch", "dungeon", "--count", 200, "--booklet", "--out", folder / "1000-2")
    print(f"binding 200: {seconds:.0f} s, {peak:.0f} MiB")


def tables(folder):
    def roll(name, content, times):
        (folder / name / "themes/crypt").mkdir(parents=True)
        (folder / name / "themes/crypt/own.yaml").write_text(content, encoding="utf-8")
        start = time.perf_counter()
        child = subprocess.Popen(
            [*PEGCRAWL, "tables", "roll", "crypt/gear", "-n", str(times), "--tables", folder / name],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        peak = os.wait4(child.pid, 0)[2].ru_maxrss / 1024
        print(f"tables, {name}: {time.perf_counter() - start:.2f} s, {peak:.0f} MiB")

    for rows in (10, 10_000, 100_000):
        roll(f"{rows} rows and rolls", "gear:\n" + "".join(f"  - thing {n}\n" for n in range(rows)), rows)
    roll("refusing 400,000 rows", "gear:\n" + "  - x\n" * 400_000, 1)
    roll(
        "refusing an alias bomb",
        "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40)),
        1,
    )
    roll("refusing endless text", "gear: [{text: $gear $gear, weight: 999}, x]", 1)


def odds(_):
    for words in (
        "spaceship-47 --player 20 --opposing 20",
        "six-seconds --dice 8 --npcs 6",
        "broadside --hull 30 --enemy-hull 30",
        "ship-captain-crew",
    ):
        print(f"odds {words}: {process(*PEGCRAWL, 'odds', *words.split(), '--json')[0]:.2f} s")


def page(_):
    """From a click on a peg to its new map on the screen, in Chromium."""
    from serving import chromium, served

    script = """async (id) => {
        const map = document.getElementById("map");
        const drawn = new Promise((done) => new MutationObserver(done).observe(map, {childList: true}));
        const start = performance.now();
        document.getElementById(id).click();
        await drawn;
        await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
        return performance.now() - start;
    }"""
    with served() as address, chromium() as browser:
        tab, times = browser.new_page(), []
        for seed in range(1, 41):
            tab.goto(f"{address}?kind=dungeon&seed={seed}")
            tab.wait_for_selector("body:not([aria-busy]) #key h2")
            tab.click("#toy-toggle")
            time.sleep(0.5)
            # On either grid, and never on the diagonal, where a peg changes nothing.
            column = seed % 10
            cell = f"{'ABCDEFGHIJ'[(column + 1 + seed // 10 * 2) % 10]}{column + 1}"
            times.append(tab.evaluate(script, f"{('left', 'right')[seed % 2]}-{cell}"))
    print(
        f"page, a changed peg: {median(times):.0f} ms; {sum(each < 300 for each in times)} of {len(times)} "
        f"under 300 ms, slowest {max(times):.0f} ms"
    )


if __name__ == "__main__":
    # Those that measure memory come first: a child's peak counts what its parent held when it was started.
    for bench in (cold, large, campaign, tables, odds, batch, warm, slowest, boards, page):
        if bench.__name__ in sys.argv[1:] or not sys.argv[1:]:
            with tempfile.TemporaryDirectory() as scratch:
                bench(Path(scratch))
