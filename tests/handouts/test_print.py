"""What makes a printout look bought: props, a title piece, full pages, and its recipe."""

import json
import re
import shlex
from fractions import Fraction
from xml.etree import ElementTree

import pypdfium2
import pytest
from markdown_it import MarkdownIt

import pegcrawl
from inside import as_data, atlas_of
from pegcrawl.engine.handouts.build import set_handout
from printed import MM, filled, pages_of, text_of
from samples import CASES, EXAMPLES


@pytest.fixture(scope="module")
def dungeon():
    return pegcrawl.make_dungeon(1)


def test_a_dungeon_has_props_of_many_forms_and_cards_of_one_size_to_a_sort(dungeon, tmp_path):
    forms = {paper.form for paper in dungeon.story.papers}
    assert {"cipher", "alphabet", "sketch"} < forms and len(forms) >= 6
    pegcrawl.render(dungeon, tmp_path, formats="pdf")
    cutouts = pypdfium2.PdfDocument(tmp_path / "cutouts.pdf")
    assert not any(list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])) for page in cutouts)
    (cipher,) = [paper for paper in dungeon.story.papers if paper.form == "cipher"]
    assert str(cipher.text).lower() not in text_of(tmp_path / "cutouts.pdf").lower()
    assert str(cipher.text) in text_of(tmp_path / "gm.pdf")
    pages = set_handout(atlas_of(dungeon), "cutouts").pages
    assert len({placed.piece.height for page in pages for placed in page.placed if placed.piece.height}) == 2
    assert text_of(tmp_path / "cutouts.pdf").count(dungeon.title) > len(dungeon.story.papers)
    first = pages_of(tmp_path / "gm.pdf")[0]
    assert len(dungeon.pitch) == 3 and all(str(line) in first for line in dungeon.pitch)
    assert re.search(r"Level 1 · 4 characters · Old-school · About \d hours", first)


@pytest.mark.parametrize("template", ["standard", "zine"])
@pytest.mark.parametrize("kind", ["dungeon", "cube", "village --setting upland", "mystery"])
@pytest.mark.sample(4)
def test_no_page_but_the_last_is_under_three_fifths_used(run, tmp_path, kind, template):
    assert run(*kind.split(), "--seed", 5, "--template", template, "--format", "pdf", "--out", "o").status == 0
    if template == "zine":
        assert min(filled(tmp_path / "o/gm.pdf", folded=True, margin=10)[1:]) >= 0.6  # the back cover is first
    else:
        assert min(filled(tmp_path / "o/gm.pdf")[:-1]) >= 0.6


@pytest.mark.parametrize("seed", [1, 2])
def test_a_large_cube_has_squares_of_four_millimetres(tmp_path, seed):
    pegcrawl.render(pegcrawl.make_cube(seed, rooms=15), tmp_path, formats="pdf")
    pages = pypdfium2.PdfDocument(tmp_path / "gm.pdf")
    maps = [page for page, words in zip(pages, pages_of(tmp_path / "gm.pdf")) if "1 square" in words]
    scales = [max(abs(path.get_matrix().a) for path in page.get_objects([2], max_depth=1)) for page in maps]
    assert scales and min(scales) >= 4 * MM


def test_one_page_keeps_the_hooks_and_says_what_of_the_gms_it_leaves_out(run, write, dungeon, tmp_path):
    saved = as_data(dungeon)
    saved["graph"]["nodes"][2]["description"] = "Mine, in two sentences. Both are kept."
    saved["story"]["approach"] = "My own way in."
    write("o/adventure.json", json.dumps(saved))
    result = run("render", "o", "--template", "one-page", "--format", "pdf")
    (page,) = pages_of(tmp_path / "o/gm.pdf")
    assert all(words in page for words in ("Hooks.", "Wandering (d", "Mine, in two sentences. Both are kept."))
    assert "story.approach" in result.err and "description" not in result.err


@pytest.mark.parametrize(
    "words",
    [
        ["cube", "--rooms", 5, "--party-level", 3, "--scramble", "R U F2 D'", "--rule", "options=12"],
        ["village", "--board", EXAMPLES / "boards/village.yaml", "--setting", "fen", "--system", "5e"],
        ["dungeon", "--levels", 1, "--theme", "mine", "--paper", "letter"],
        ["mystery", "--shape", "theft"],
    ],
)
def test_the_recipe_on_the_last_page_makes_the_adventure_again(run, tmp_path, words):
    run(*words, "--seed", "a seed", "--format", "pdf,json", "--out", "o")
    last = pages_of(tmp_path / "o/gm.pdf")[-1]
    saved = json.loads((tmp_path / "o/adventure.json").read_bytes())
    recipe = rf"pegcrawl {saved['made']['release']}\. To make it again: pegcrawl (.*?) {re.escape(saved['title'])} ·"
    again = run(*shlex.split(re.search(recipe, last)[1]), "--json").json
    for each in (saved, again):
        each.pop("board", None)  # the recipe leaves out its title
        each.pop("made")
    assert again == saved


def test_an_svg_needs_no_font(dungeon, tmp_path):
    pegcrawl.render(dungeon, tmp_path, formats="svg")
    svg = ElementTree.parse(tmp_path / "map-gm-1.svg")
    assert dungeon.title in [text.text for text in svg.iterfind(".//{*}text")]
    assert all(text.get("fill-opacity") == "0" for text in svg.iterfind(".//{*}text"))


def test_markdown_is_a_note_whose_links_reach_headings_and_which_keeps_line_breaks(run, write, dungeon, tmp_path):
    saved = as_data(dungeon)
    saved["graph"]["nodes"][2] |= {"description": "One line\n- and [another]", "title": "Hall #3 [east]"}
    write("o/adventure.json", json.dumps(saved))
    run("render", "o", "--format", "md", "--square-px", 10)
    _, front, note = (tmp_path / "o/gm.md").read_text(encoding="utf-8").split("---\n", 2)
    assert f"title: {dungeon.title}" in front and note.count("> [!quote] ") >= len(dungeon.story.papers)
    assert "One line<br />\n- and [another]" in MarkdownIt().render(note)
    assert "(#3.%20Hall%203%20east)" in note and "### 3. Hall \\#3 \\[east\\]" in note


def test_text_that_runs_from_right_to_left_gets_a_warning(tmp_path):
    village = pegcrawl.load(CASES / "saved/village-format-2.json")
    village.title = "שלום"
    with pytest.warns(pegcrawl.PegcrawlWarning, match="right to left"):
        pegcrawl.render(village, tmp_path, formats="pdf")


PLAN = """title: Winter <Con>
copies: 3
jobs:
  - {kind: cube, rooms: 9, label: "Table 3, Saturday 10:00"}
  - {kind: village, label: Table 4, copies: 2}
"""


def test_a_convention_kit(run, write, tmp_path):
    words = ["--booklet", "--template", "zine", "--format", "pdf,json", "--jobs", 1, "--out", "b"]
    assert run("batch", "--plan", write("plan.yaml", PLAN), *words).status == 0
    sides = pages_of(tmp_path / "b/handouts.pdf")
    dividers = [number for number, side in enumerate(sides) if "behind this sheet" in side.lower()]
    assert len(sides) % 2 == 0 and [number % 2 for number in dividers] == [0, 0]
    first, second = sides[: dividers[1]], sides[dividers[1] :]
    assert "3 players’ packs" in first[0] and first[2] == first[4] == first[6] != first[8] and not any(first[1::2])
    assert "2 players’ packs" in second[0] and len(second) == 6
    assert all("Winter <Con> · Table 3, Saturday 10:00" in side for side in first[2::2])
    for name in ("gm", "player"):
        booklet = pypdfium2.PdfDocument(tmp_path / f"b/booklet-{name}.pdf")
        assert len(booklet) % 2 == 0 and booklet[0].get_width() > booklet[0].get_height()
        cover = pages_of(tmp_path / f"b/booklet-{name}.pdf")[0]
        assert all(words in cover for words in ("Winter <Con>", "Dunnsmouth", "Table 4"))
    assert len(pages_of(tmp_path / "b/booklet-cutouts.pdf")) % 4 == 0


def test_the_games_explain_themselves(run, tmp_path):
    run("card", "broadside")
    assert all(word in text_of(tmp_path / "card-broadside.pdf") for word in ("Supercharged:", "Warship", "Iron ribs"))
    assert 0.5 < Fraction(run("odds", "six-seconds", "--json").json["win"]) < 0.9
    assert run("play", "broadside", "--seed", 5).out.split("\n\n")[0].count("\n") == 2
