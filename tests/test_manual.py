import re
import shlex

import pytest

import pegcrawl
from samples import EXAMPLES, ROOT

DOCS = ROOT / "docs"


def blocks(page):
    """Each block of code, with its language and the prose before it."""
    return re.findall(r"(.*?)```(\w+)\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.S)


def test_the_tutorial_works_and_ends_at_the_example_theme(run, write, tmp_path, monkeypatch):
    monkeypatch.setattr("pegcrawl.app.inspection.SEEDS", 6)
    for prose, language, code in blocks("tutorial.md"):
        if language != "sh":
            write(re.findall(r"`(mine/\S+\.\w+)`", prose)[-1], code)
        for command in code.splitlines() if language == "sh" else ():
            result = run(*shlex.split(command)[1:])
            assert result.status == 0 and "Warning" not in result.err, result.err
    for path in (EXAMPLES / "icehouse/themes/icehouse").iterdir():
        assert (tmp_path / "mine/themes/icehouse" / path.name).read_text() == path.read_text()
    assert "rotunda" in (tmp_path / "dungeon-2/adventure.json").read_text(encoding="utf-8")


def test_the_first_peril_makes_a_dungeon_and_says_what_other_plots_want(run, write, tmp_path):
    (*_, peril), (*_, commands) = blocks("perils.md")
    write("my-pack/themes/common/sneeze.yaml", peril)
    command = shlex.split(commands.splitlines()[-1])[1:]
    assert run(*command, "--format", "md", "--square-px", 10).status == 0
    assert "The Tickling Dust" in (tmp_path / "dungeon-1/gm.md").read_text(encoding="utf-8")
    assert "give sneeze these fields: " in run(*command, "--plot", "hunt").err


def test_the_python_page_runs_and_lists_the_whole_api(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for _, _, code in blocks("python.md"):
        exec(code, {})
    page = (DOCS / "python.md").read_text(encoding="utf-8")
    assert all(f"`{name}" in page and getattr(pegcrawl, name) for name in pegcrawl.__all__)


def test_the_manuals_system_works_as_it_stands(run, write):
    (code,) = [code for _, language, code in blocks("systems.md") if language == "yaml"]
    assert run("cube", "--seed", 1, "--rooms", 4, "--system", write("mine.yaml", code), "--format", "pdf").status == 0


def test_the_manuals_files_and_the_example_boards_work_as_they_stand(run, write):
    board, template, plan = (
        write(f"{page}.yaml", next(code for _, language, code in blocks(f"{page}.md") if language == "yaml"))
        for page in ("boards", "printing", "batches")
    )
    assert run("village", "--board", board, "--json").status == 0
    assert run("dungeon", "--seed", 7, "--template", template, "--format", "pdf").status == 0
    assert run("batch", "--plan", plan, "--format", "json", "--jobs", 1).err.startswith("4 made")
    for kind in ("dungeon", "village", "mystery"):
        assert run(kind, "--board", EXAMPLES / f"boards/{kind}.yaml", "--seed", 1, "--json").status == 0


@pytest.mark.parametrize("name", ["rules/stocking", "rules/village", "games/broadside"])
def test_rules_are_shown_as_one_would_type_them(run, write, name):
    shown = run("tables", "show", name).out
    write(f"pack/{name}.yaml", shown)
    assert not re.search(r"'\d+'", shown) and run("tables", "show", name, "--tables", "pack").out == shown


def test_every_link_leads_somewhere():
    for page in [ROOT / "README.md", *DOCS.glob("*.md")]:
        for target in re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), (page.name, target)
