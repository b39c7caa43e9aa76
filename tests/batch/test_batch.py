import csv
import json
import os
import shutil
import signal
import subprocess
import sys
import time
from multiprocessing.connection import wait
from pathlib import Path

import pytest

from pegcrawl.app.batch import workers
from printed import bookmarks_of, pages_of, text_of
from samples import CASES

QUICK = ("--square-px", 10, "--out", "b")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="finds the workers through /proc")


def index(folder):
    with (folder / "index.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_items_are_the_single_commands_bytes_and_a_rerun_does_only_what_is_missing(run, tmp_path):
    assert (
        run("batch", "dungeon", "--count", 3, "--seed", 9, "--theme", "mine", "--levels", 1, "--jobs", 2, *QUICK).status
        == 0
    )
    run("dungeon", "--seed", 11, "--theme", "mine", "--levels", 1, "--square-px", 10)
    assert {path.name: path.read_bytes() for path in (tmp_path / "b/dungeon-11").iterdir()} == {
        path.name: path.read_bytes() for path in (tmp_path / "dungeon-11").iterdir()
    }
    rows = index(tmp_path / "b")
    assert [(row["seed"], row["theme"], row["folder"]) for row in rows] == [
        (str(n), "mine", f"dungeon-{n}") for n in (9, 10, 11)
    ]
    assert all(int(row["steps_to_boss"]) >= 3 and row["title"] in text_of(tmp_path / "b/index.pdf") for row in rows)
    (tmp_path / "b/dungeon-10/gm.pdf").unlink()
    again = run("batch", "dungeon", "--count", 3, "--seed", 9, "--theme", "mine", "--levels", 1, "--jobs", 1, *QUICK)
    assert again.err.startswith("1 made, 2 already there, 0 failed") and index(tmp_path / "b") == rows


@pytest.mark.sample(0)
def test_two_machines_ranges_join_into_one_batch(run, tmp_path):
    for seed, out in ((1, "b"), (2, "other")):
        run("batch", "cube", "--rooms", 5, "--count", 1, "--seed", seed, "--format", "json", "--out", out)
    shutil.copytree(tmp_path / "other", tmp_path / "b", dirs_exist_ok=True)
    assert run("batch", "cube", "--rooms", 5, "--count", 2, "--format", "json", "--out", "b").err.startswith(
        "0 made, 2 already"
    )
    saved = [json.loads(path.read_bytes()) for path in sorted(tmp_path.glob("b/*/adventure.json"))]
    assert [(row["history"], row["boss"]) for row in index(tmp_path / "b")] == [
        (each["facts"]["history"] or "", each["story"]["boss"]["row"]) for each in saved
    ]


def test_a_failed_item_costs_no_other_and_formulas_are_made_safe(run, write, tmp_path):
    assert run("batch", "cube", "--rooms", 1, "--count", 3, "--seed", "=1+1", *QUICK).status == 0
    rows = index(tmp_path / "b")
    assert [row["seed"] for row in rows] == ["'=1+1-1", "'=1+1-2", "'=1+1-3"]
    write(f"c/{rows[1]['folder']}", "a file in the way")
    result = run("batch", "cube", "--rooms", 1, "--count", 3, "--seed", "=1+1", "--square-px", 10, "--out", "c")
    assert result.status == 1 and "seed =1+1-2 failed" in result.err and index(tmp_path / "c") == rows[::2]


def test_a_plan_and_its_booklets(run, tmp_path):
    assert run("batch", "--plan", CASES / "saved/plan-format-1.yaml", "--booklet", *QUICK).status == 0
    rows = index(tmp_path / "b")
    assert [row["folder"] for row in rows] == ["village-1", "dungeon-2", "dungeon-3", "dungeon-4", "cube-5"]
    for name, wanted in (("gm", rows), ("player", rows), ("cutouts", rows[1:])):
        path = tmp_path / f"b/booklet-{name}.pdf"
        pages, marks = pages_of(path), bookmarks_of(path)
        for row in wanted:
            page = next(page for title, page in marks if title == row["title"])
            assert (
                page % 2 == 1
                and pages[page - 1].endswith(str(page))
                and row["title"] in pages[1]
                and f". {page}" in pages[1]
            )
            numbered = f"{rows.index(row) + 1}. {row['title']}"
            assert numbered in pages[1] and numbered in pages[page - 1]
        assert ("seed" in pages[1]) == (name == "gm")


def test_a_plan_is_checked_whole_before_any_work(run, write, tmp_path):
    plan = (
        "- village\n- {kind: dungeon, theme: cript}\n- {kind: cube, romos: 3}\n- {kind: village, seed: "
        "1}\n- {kind: mystery, rooms: 2}\n"
    )
    result = run("batch", "--plan", write("plan.yaml", plan), *QUICK)
    assert result.status == 2 and not (tmp_path / "b").exists()
    for words in (
        "line 2: Unknown theme",
        'line 3: Unknown key "romos"',
        "line 4: This job and the one on line 1",
        "line 5: A mystery has no --rooms",
    ):
        assert words in result.err


@pytest.mark.parametrize(
    "options", [("--count", 100_001), ("--count", 501, "--booklet"), ("--count", 0), ("--count", 1, "--jobs", 0), ()]
)
def test_too_much_is_refused_at_once(run, tmp_path, options):
    assert run("batch", "dungeon", *options).status == 2 and not list(tmp_path.iterdir())


def until(condition):
    for _ in range(1200):
        if found := condition():
            return found
        time.sleep(0.05)
    raise AssertionError("it never happened")


def running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2] != "Z"
    except OSError:
        return False


@on_linux
@pytest.mark.parametrize("blow", ["kill a worker", "interrupt", "kill"])
@pytest.mark.sample(1)
def test_a_blow_leaves_whole_items_and_no_worker(run, tmp_path, blow):
    arguments = ["batch", "cube", "--rooms", "2", "--count", "6", "--jobs", "2", *map(str, QUICK)]
    command = [
        sys.executable,
        "-c",
        "import signal; signal.signal(2, signal.default_int_handler); from pegcrawl.app.cli import main; main()",
    ]
    with subprocess.Popen([*command, *arguments], cwd=tmp_path, stderr=subprocess.PIPE, text=True) as batch:
        until(lambda: list(tmp_path.glob("b/.index/*.json")))
        children = [int(pid) for pid in Path(f"/proc/{batch.pid}/task/{batch.pid}/children").read_text().split()]
        os.kill(
            children[-1] if blow == "kill a worker" else batch.pid,
            signal.SIGINT if blow == "interrupt" else signal.SIGKILL,
        )
        said = batch.communicate()[1]
    assert batch.returncode == {"interrupt": 130, "kill": -9, "kill a worker": 1}[blow] and "Traceback" not in said
    assert blow != "kill a worker" or ("5 made, 0 already there, 1 failed" in said and "worker process died" in said)
    until(lambda: not any(map(running, children)))
    finished = len(list(tmp_path.glob("b/.index/*.json")))
    assert all(len(list(saved.parent.glob("[!.]*"))) >= 5 for saved in tmp_path.glob("b/*/adventure.json"))
    assert run(*arguments).err.startswith(f"{6 - finished} made, {finished} already there, 0 failed")
    assert not list(tmp_path.glob("b/**/*.part"))


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
@pytest.mark.sample(0)
def test_a_full_disk_leaves_no_half_item_and_the_same_command_carries_on(run, tmp_path):
    arguments = ["batch", "cube", "--count", "3", "--rooms", "2", "--jobs", "1", *map(str, QUICK)]
    assert run(*arguments[:3], 1, "--rooms", 2, *QUICK).status == 0
    cramped = (
        "import resource as r; r.setrlimit(r.RLIMIT_FSIZE, (30000, 30000)); from pegcrawl.app.cli import main; main()"
    )
    full = subprocess.run([sys.executable, "-c", cramped, *arguments], cwd=tmp_path, capture_output=True, text=True)
    assert full.returncode == 1 and "Traceback" not in full.stderr
    assert "seed 2 failed: Cannot write" in full.stderr and "seed 3 failed: Cannot write" in full.stderr
    assert {path.parent.name for path in tmp_path.glob("b/cube-*/*")} == {"cube-1"}
    assert run(*arguments).err.startswith("2 made, 1 already there, 0 failed")


def test_a_hash_in_a_plans_seed_or_file_is_text_and_a_comment_is_a_comment(run, write, tmp_path):
    write("board #2.yaml", (CASES / "village/published-example.yaml").read_bytes())
    plan = """
- kind: village #first
  seed: Evening #3  # the good one
  board: board #2.yaml
- kind: village
  seed: 7 #lucky
  setting: fen #no book
  count: 1 #1 is enough
"""
    assert run("batch", "--plan", write("plan.yaml", plan), "--jobs", 1, *QUICK).status == 0
    assert [(row["seed"], row["theme"]) for row in index(tmp_path / "b")] == [
        ("Evening #3-1", "dunnsmouth"),
        ("7", "fen"),
    ]
    assert index(tmp_path / "b")[0]["dice_score"] == "60"


def test_no_more_workers_are_waited_on_at_once_than_windows_allows(run, monkeypatch):
    """With the limit brought down to two, so that three workers are too many."""
    sizes = []

    def counting(pipes, timeout=None):
        sizes.append(len(pipes))
        return wait(pipes, timeout)

    assert workers.MOST_PIPES_A_WAIT <= 63
    monkeypatch.setattr(workers, "MOST_PIPES_A_WAIT", 2)
    monkeypatch.setattr(workers, "wait", counting)
    assert run("batch", "village", "--count", 4, "--jobs", 3, "--format", "json").err.startswith("4 made")
    assert max(sizes) == 2
