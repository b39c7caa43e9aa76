import re
import shlex

import pegcrawl
from samples import EXAMPLES, ROOT

DOCS = ROOT / "docs"


def blocks(page):
    """Each block of code, with its language and the prose before it."""
    return re.findall(r"(.*?)```(\w+)\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.S)


def test_the_tutorial_works_and_ends_at_the_example_theme(run, write, tmp_path):
    for prose, language, code in blocks("tutorial.md"):
        if language != "sh":
            write(re.findall(r"`(mine/\S+\.\w+)`", prose)[-1], code)
        for command in code.splitlines() if language == "sh" else ():
            result = run(*shlex.split(command)[1:])
            assert result.status == 0 and "Warning" not in result.err, result.err
    for path in (EXAMPLES / "icehouse/themes/icehouse").iterdir():
        assert (tmp_path / "mine/themes/icehouse" / path.name).read_text() == path.read_text()
    assert "rotunda" in (tmp_path / "dungeon-2/adventure.json").read_text(encoding="utf-8")


def test_the_python_page_runs_and_lists_the_whole_api(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for _, _, code in blocks("python.md"):
        exec(code, {})
    page = (DOCS / "python.md").read_text(encoding="utf-8")
    assert all(f"`{name}" in page and getattr(pegcrawl, name) for name in pegcrawl.__all__)


def test_every_link_leads_somewhere():
    for page in [ROOT / "README.md", *DOCS.glob("*.md")]:
        for target in re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), (page.name, target)
