"""The output folder never loses what a GM has made."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

import pegcrawl
from printed import text_of
from samples import EXAMPLES

SMALL = ("--square-px", 20)
CUBE = ("cube", "--rooms", 1)  # the quickest of adventures
NOTE = "\nMy players hate this bit.\n"


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def append(path, text=NOTE):
    path.write_bytes(path.read_bytes() + text.encode())
    return path.read_bytes()


def retitle(file, title):
    file.write_text(json.dumps(json.loads(file.read_bytes()) | {"title": title}), encoding="utf-8")
    return file.read_bytes()


@pytest.mark.parametrize(
    "command",
    [
        "render a",
        "reroll a --room 2",
        "rename a victim Zed",
        "mystery --seed 1 --format md --square-px 10 --out a",
        "village --seed 2 --force --out a",
    ],
)
@pytest.mark.sample(3)
def test_notes_in_our_markdown_are_kept_and_the_gm_is_told(run, tmp_path, command):
    run("mystery", "--seed", 1, "--format", "md,json", *SMALL, "--out", "a")
    with_notes = append(tmp_path / "a/gm.md")
    result = run(*command.split())
    assert result.status == 0 and "gm.backup-1.md" in result.err
    assert (tmp_path / "a/gm.backup-1.md").read_bytes() == with_notes


def test_doing_the_same_again_makes_no_backup(run, tmp_path):
    make = (*CUBE, "--seed", 1, "--format", "md,json,pdf,png", *SMALL, "--out", "a")
    run(*make)
    before = contents(tmp_path / "a")
    assert run(*make).status == run("render", "a").status == run(*make, "--force").status == 0
    assert contents(tmp_path / "a") == before


def test_an_adventure_that_was_only_printed_is_kept_when_another_takes_its_place(run, tmp_path):
    run("mystery", "--seed", 1, "--format", "pdf,md", *SMALL, "--out", "a")
    before = contents(tmp_path / "a")
    result = run("village", "--seed", 2, "--format", "pdf,md", *SMALL, "--out", "a")
    after = contents(tmp_path / "a")
    assert result.status == 0 and "cutouts.backup-1.pdf" in result.err and "cutouts.pdf" not in after
    assert all(content in after.values() for name, content in before.items() if not name.startswith("."))


def test_files_that_are_not_ours_are_left_or_kept(run, write, tmp_path):
    for name in ("gm.md", "notes.txt", "player.pdf"):
        write(f"a/{name}", f"my {name}")
    run(*CUBE, "--seed", 1, *SMALL, "--out", "a")
    run(*CUBE, "--seed", 2, *SMALL, "--out", "a", "--force")
    run("render", "a")
    after = contents(tmp_path / "a")
    assert (after["gm.md"], after["notes.txt"]) == (b"my gm.md", b"my notes.txt")
    assert after["player.backup-1.pdf"] == b"my player.pdf"


def test_force_leaves_nothing_stale(run, tmp_path):
    run("dungeon", "--seed", 7, "--format", "pdf,png,json,svg,uvtt", *SMALL, "--out", "a")
    former, painted = (tmp_path / "a/adventure.json").read_bytes(), append(tmp_path / "a/map-gm-2.svg")
    assert run("village", "--seed", 8, "--format", "pdf", *SMALL, "--out", "a").status == 2
    assert run("village", "--seed", 8, "--format", "pdf", *SMALL, "--out", "a", "--force").status == 0
    run("village", "--seed", 8, "--format", "pdf,png,json,svg", *SMALL, "--out", "fresh")
    backups = {"adventure.backup-1.json": former, "map-gm-2.backup-1.svg": painted}
    assert contents(tmp_path / "a") == contents(tmp_path / "fresh") | backups


def test_the_api_warns_of_a_backup_and_returns_what_was_asked_for(tmp_path):
    pegcrawl.render(pegcrawl.make_village(1), tmp_path, square_px=10)
    with pytest.warns(pegcrawl.PegcrawlWarning, match="adventure.backup-1.json"):
        files = pegcrawl.render(pegcrawl.make_village(2), tmp_path, formats="pdf", square_px=10, force=True)
    assert [file.name for file in files] == ["gm.pdf", "player.pdf"] and pegcrawl.load(tmp_path).seed == "2"


@pytest.mark.parametrize("held", ["gm.pdf", "cutouts.pdf", "map-player-1.png", "adventure.json", ".pegcrawl.json"])
@pytest.mark.sample(2)
def test_a_file_that_is_open_elsewhere_is_named_and_nothing_changes(run, tmp_path, monkeypatch, held):
    run("mystery", "--seed", 1, "--format", "pdf,png,json,md", *SMALL, "--out", "a")
    append(tmp_path / "a/gm.md")
    before = contents(tmp_path / "a")

    def unless_held(method, which):
        def guarded(*paths, **options):
            if Path(paths[which]).name == held:
                raise PermissionError(13, "The process cannot access the file")
            return method(*paths, **options)

        return guarded

    monkeypatch.setattr(Path, "replace", unless_held(Path.replace, 1))
    monkeypatch.setattr(Path, "unlink", unless_held(Path.unlink, 0))
    result = run(*CUBE, "--seed", 2, *SMALL, "--out", "a", "--force")
    assert result.status == 1 and f"{held}: The process cannot access the file" in result.err
    assert contents(tmp_path / "a") == before


def test_threads_that_save_to_one_path_leave_one_whole_file(tmp_path):
    adventures = [pegcrawl.make_village(1), pegcrawl.make_village(2, setting="fen")]
    with ThreadPoolExecutor(2) as pool:
        for _ in range(60):
            list(pool.map(pegcrawl.save, adventures, [tmp_path / "a.json"] * 2))
            assert json.loads((tmp_path / "a.json").read_bytes())["seed"] in ("1", "2")
    assert list(contents(tmp_path)) == ["a.json"]


def test_rerolls_at_once_all_count(run, tmp_path):
    run("mystery", "--seed", 1, *SMALL, "--out", "a")
    before = pegcrawl.load(tmp_path / "a").graph
    command = [sys.executable, "-m", "pegcrawl", "reroll", "a", "--room"]
    children = [subprocess.Popen([*command, room], cwd=tmp_path, stderr=subprocess.DEVNULL) for room in "123"]
    assert [child.wait() for child in children] == [0, 0, 0]
    after = pegcrawl.load(tmp_path / "a").graph
    assert [number for number in after if after.nodes[number]["name"] != before.nodes[number]["name"]] == [1, 2, 3]
    assert all(after.nodes[number]["name"] in text_of(tmp_path / "a/gm.pdf") for number in after)
    assert len(list(tmp_path.glob("a/adventure.backup-*.json"))) == 3


def test_a_file_under_another_name_can_be_rendered_edited_and_rendered_again(run, tmp_path):
    pegcrawl.save(pegcrawl.make_mystery(1), tmp_path / "mine.json")
    assert run("render", "mine.json").status == 0
    typed = retitle(tmp_path / "mine.json", "My own title")
    assert run("render", "mine.json").status == 0 and (tmp_path / "mine.json").read_bytes() == typed
    assert "My own title" in text_of(tmp_path / "gm.pdf") and pegcrawl.load(tmp_path).title == "My own title"
    assert run("reroll", "mine.json", "--room", 1).status == 0
    assert pegcrawl.load(tmp_path) == pegcrawl.load(tmp_path / "mine.json")
    retitle(tmp_path / "adventure.json", "Now this one is edited")
    assert run("render", "mine.json").status == 2


def test_another_file_does_not_overwrite_the_folders_adventure(run, tmp_path):
    run(*CUBE, "--seed", 1, *SMALL, "--out", ".")
    pegcrawl.save(pegcrawl.make_village(2), tmp_path / "other.json")
    before = contents(tmp_path)
    assert run("render", "other.json").status == 2 and contents(tmp_path) == before


def test_a_look_is_remembered_with_all_that_it_needs(run, write, tmp_path, monkeypatch):
    write("night.yaml", (EXAMPLES / "night.yaml").read_bytes())
    write("base.yaml", "size: 12\n")
    write("mine.yaml", "extends: base.yaml\nmystery:\n  gm: [[truth]]\n")
    run("mystery", "--seed", 1, *SMALL, "--style", "night.yaml", "--out", "a")
    assert run("render", "a", "--paper", "letter", "--template", "mine.yaml").status == 0
    write("night.yaml", "extends: toner\n")
    assert "add --style night.yaml" in run("render", "a").err
    for name in ("night.yaml", "base.yaml", "mine.yaml"):
        (tmp_path / name).unlink()
    monkeypatch.chdir(tmp_path / "a")
    assert run("reroll", ".", "--room", 1).status == 0
    assert [page.get_size() for page in pypdfium2.PdfDocument(Path("gm.pdf").read_bytes())] == [(612, 792)]
    assert Image.open("map-gm-1.png").convert("RGB").getpixel((0, 0)) == pytest.approx((0x14, 0x21, 0x3D), abs=2)


BATCH = ("batch", *CUBE, "--count", 2, "--jobs", 1, *SMALL, "--out", "b")


@pytest.mark.parametrize("why", ["the edit alone", "other paper", "a missing map"])
@pytest.mark.sample(1)
def test_a_batch_prints_lists_and_binds_an_item_as_edited(run, tmp_path, why):
    run(*BATCH, "--booklet")
    retitle(tmp_path / "b/cube-2/adventure.json", "My own title")
    if why == "a missing map":
        (tmp_path / "b/cube-2/map-gm-1.png").unlink()
    result = run(*BATCH, *(("--paper", "letter") if why == "other paper" else ()))
    assert result.status == 0 and "0 failed" in result.err and "--force" not in result.err
    assert pegcrawl.load(tmp_path / "b/cube-2").title == "My own title"
    assert "My own title" in (tmp_path / "b/index.csv").read_text(encoding="utf-8")
    assert all("My own title" in text_of(tmp_path / "b" / name) for name in ("cube-2/gm.pdf", "booklet-gm.pdf"))
    assert (tmp_path / "b/cube-2/map-gm-1.png").exists()


def test_a_forced_batch_keeps_edits_as_backups_and_leaves_no_old_booklet(run, write, tmp_path):
    write("b/index.csv", "my own list")
    assert "index.backup-1.csv" in run("batch", "mystery", "--count", 1, *SMALL, "--out", "b", "--booklet").err
    edit = retitle(tmp_path / "b/mystery-1/adventure.json", "My own title")
    assert run("batch", "mystery", "--count", 1, *SMALL, "--out", "b", "--setting", "manor", "--force").status == 0
    assert (tmp_path / "b/index.backup-1.csv").read_text() == "my own list"
    assert (tmp_path / "b/mystery-1/adventure.backup-1.json").read_bytes() == edit
    assert pegcrawl.load(tmp_path / "b/mystery-1").title in text_of(tmp_path / "b/booklet-gm.pdf")
    assert run("batch", "village", "--count", 1, "--jobs", 1, *SMALL, "--out", "b").status == 0
    assert sorted(path.name for path in tmp_path.glob("b/booklet*")) == ["booklet-gm.pdf", "booklet-player.pdf"]


def test_a_batch_of_another_recipe_is_still_refused(run, tmp_path):
    run(*BATCH, "--theme", "mine")
    before = contents(tmp_path / "b/cube-1")
    assert run(*BATCH, "--theme", "crypt").status == 1 and contents(tmp_path / "b/cube-1") == before


@pytest.mark.parametrize(
    ("folder", "command"),
    [
        ("village-1", "village --seed 1 --setting fen --out"),
        ("village-1", "render"),
        ("village-1", "rename --square-px 12 {} magda Zed"),
        ("no-json", "mystery --seed 5 --format md --out"),
        ("batch", "batch mystery --count 2 --jobs 1 --out"),
    ],
)
@pytest.mark.sample(3)
def test_a_folder_of_release_0_2_0_works_and_loses_nothing(run, released, folder, command):
    path = released / "folders" / folder
    before = contents(path)
    words = [path if word == "{}" else word for word in (command if "{}" in command else f"{command} {{}}").split()]
    assert run(*words).status == 0
    after = contents(path)
    assert all(content in after.values() for name, content in before.items() if not name.startswith(".index"))
    assert run(*words).status == 0 and contents(path) == after


def test_a_folder_of_release_0_2_0_still_refuses_another_adventure(run, released):
    assert run("village", "--seed", 2, "--out", released / "folders/village-1").status == 2
