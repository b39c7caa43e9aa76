import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

PACK = {
    "gm.pdf",
    "player.pdf",
    "cutouts.pdf",
    "adventure.json",
    *(f"map-{side}-{n}.png" for side in ("gm", "player") for n in (1, 2)),
}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_the_default_command_writes_the_pack_and_says_where(run, tmp_path):
    result = run("dungeon")
    (folder,) = tmp_path.iterdir()
    assert set(contents(folder)) == {*PACK, ".pegcrawl.json"} and result.out == ""
    assert folder.name in result.err and f"seed {folder.name.removeprefix('dungeon-')}" in result.err


@pytest.mark.parametrize(
    "command",
    [
        "dungeon --format pdf,png,json,svg,md,uvtt,foundry,graphml",
        "cube --rooms 20",
        "village --setting fen",
        "mystery",
    ],
)
@pytest.mark.sample(2)
def test_the_same_bytes_whatever_the_hash_seed(tmp_path, command):
    for hashing in ("1", "2"):
        arguments = [
            sys.executable,
            "-m",
            "pegcrawl",
            *command.split(),
            "--seed",
            "0",
            "--square-px",
            "20",
            "--out",
            tmp_path / hashing,
        ]
        subprocess.run(arguments, env={**os.environ, "PYTHONHASHSEED": hashing}, check=True)
    assert contents(tmp_path / "1") == contents(tmp_path / "2")


@pytest.mark.parametrize("kind", ["dungeon", "cube", "village", "mystery"])
@pytest.mark.sample(2)
def test_render_makes_the_same_files_with_no_tables(run, tmp_path, monkeypatch, kind):
    run(kind, "--seed", 7, "--paper", "letter", "--style", "toner", "--square-px", 20, "--out", "a")
    monkeypatch.setattr("pegcrawl.engine.tables.packs.Bookcase.open", None)
    assert run("render", "a/adventure.json", "--out", "b").status == 0
    assert contents(tmp_path / "a") == contents(tmp_path / "b")


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("dungeon --board nowhere.yaml", "nowhere.yaml: There is no such file"),
        ("dungeon --theme cript", 'Did you mean "crypt"?'),
        ("dungeon --rule game=off", 'Unknown rule "game"'),
        ("village --rule church=blue", "red, middle-holes"),
        ("village --rule church", "NAME=VALUE"),
        ("village --setting manor", "dunnsmouth, fen"),
        ("village --format uvtt", "for dungeons"),
        ("dungeon --party-level 11", "1 to 10"),
        ("dungeon --square-px 0", "10 to 300"),
        ("dungeon --paper a3", "a4, letter, a5"),
        ("cube --rooms 61", "1 to 60"),
        ("cube --rooms 1 --scramble R --scramble U", "2 cubes were typed"),
        ("sheet castle", "Unknown kind"),
    ],
)
def test_bad_input_exits_with_2_and_writes_nothing(run, tmp_path, command, words):
    result = run(*command.split())
    assert result.status == 2 and words in result.err and not list(tmp_path.iterdir())


def test_an_unwritable_folder_exits_with_1(run, write):
    write("taken", "a file")
    result = run("village", "--out", "taken/pack")
    assert result.status == 1 and "Cannot write to" in result.err


def test_a_full_disk_replaces_nothing(run, tmp_path, monkeypatch):
    run("village", "--seed", 1, "--out", "v")
    before, write_bytes = contents(tmp_path / "v"), Path.write_bytes

    def filling(path, data):
        write_bytes(path, data[:10])
        if "png" in path.name:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", filling)
    result = run("village", "--seed", 2, "--out", "v", "--force")
    assert result.status == 1 and "No space left" in result.err and contents(tmp_path / "v") == before


def test_the_same_adventure_from_another_release_is_overwritten(run, write):
    saved = run("village", "--seed", 1, "--json").out
    path = write("village-1/adventure.json", saved.replace('"release": "', '"release": "0.0.'))
    assert path.read_text(encoding="utf-8") != saved
    assert run("village", "--seed", 1, "--format", "json").status == 0 and path.read_text(encoding="utf-8") == saved


def test_a_different_adventure_is_not_overwritten(run, write, tmp_path):
    mine = write("v/mine.txt", "my notes")
    assert [
        run("village", "--seed", 1, "--out", "v", "--format", "json", "--paper", paper).status
        for paper in ("a4", "letter")
    ] == [0, 0]
    refused = run("village", "--seed", 2, "--out", "v", "--format", "json")
    assert refused.status == 2 and "--force" in refused.err
    assert run("village", "--seed", 2, "--out", "v", "--format", "json", "--force").status == 0 and mine.exists()


def test_seeds_make_safe_and_distinct_folders(run, tmp_path):
    seeds = ("../x", "..\\x", "x", "X", "CON", "a:b?", "Дракон", "x. ", "-5", "5")
    for seed in seeds:
        assert run("village", f"--seed={seed}", "--format", "json").status == 0
    names = [path.name for path in tmp_path.iterdir()]
    assert len({name.lower() for name in names}) == len(seeds)
    assert all(name.startswith("village-") and name.replace("-", "").isalnum() and name.isascii() for name in names)


def test_help_loads_no_heavy_library():
    script = "import sys; from pegcrawl.app.cli import main\ntry: main(['--help'])\nfinally: print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "typer" in loaded and not {"networkx", "PIL", "reportlab"} & set(loaded)
