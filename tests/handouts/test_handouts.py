import json

import pypdfium2
import pytest

import pegcrawl
from pegcrawl.engine.resources import FONTS
from pegcrawl.engine.text.text import join
from printed import bookmarks_of, check_pages, pages_of, text_of, texts_on

HOSTILE = 'D&D <dragon> a<b <img src="x"> =1+1'


@pytest.mark.parametrize("paper", ["letter", "a5"])
@pytest.mark.parametrize(
    "command", [["dungeon"], ["cube", "--rooms", 17], ["village"], ["village", "--setting", "fen"], ["mystery"]]
)
@pytest.mark.sample(5)
def test_pages_are_sound(run, tmp_path, command, paper):
    assert run(*command, "--seed", "unseen", "--paper", paper, "--format", "pdf", "--out", "o").status == 0
    names = ["gm.pdf", "player.pdf"] if command == ["village"] else ["cutouts.pdf", "gm.pdf", "player.pdf"]
    assert sorted(path.name for path in (tmp_path / "o").glob("*.pdf")) == names
    for path in (tmp_path / "o" / name for name in names):
        may_be_short = paper == "a5" or path.name == "cutouts.pdf"
        check_pages(path, 10 if paper == "a5" else 13, 0 if may_be_short else 0.25)
        sizes = {tuple(map(round, page.get_size())) for page in pypdfium2.PdfDocument(path)}
        assert sizes == {{"a4": (595, 842), "letter": (612, 792), "a5": (420, 595)}[paper]}
        assert ("unseen" in text_of(path)) == (path.name == "gm.pdf") and b"unseen" not in path.read_bytes()
        assert bookmarks_of(path) and b"Helvetica" not in path.read_bytes()


def test_each_map_faces_its_key_and_room_numbers_are_links(tmp_path):
    dungeon = pegcrawl.make_dungeon(7)
    pegcrawl.render(dungeon, tmp_path)
    pages, marks = pages_of(tmp_path / "gm.pdf"), dict(bookmarks_of(tmp_path / "gm.pdf"))
    for room in dungeon.rooms:
        start = marks[f"Level {room.level}"]
        assert start % 2 == 0 and f"{room.id}. {room.title}." in " ".join(pages[start - 1 : start + 1])
    assert any("The board, and the graph" in page for page in pages)
    assert (tmp_path / "gm.pdf").read_bytes().count(b"/Subtype /Link") > 60
    assert (tmp_path / "gm.pdf").stat().st_size < 600_000 and (tmp_path / "map-gm-1.png").stat().st_size < 3_000_000


@pytest.mark.parametrize("words", [300, 2500])
def test_a_very_long_room_still_lays_out(tmp_path, words):
    dungeon = pegcrawl.make_dungeon(2)
    dungeon.room(4).description = join(" ".join(f"word{n}" for n in range(words)), " ", "x" * 200)
    pegcrawl.render(dungeon, tmp_path, formats="pdf")
    check_pages(tmp_path / "gm.pdf", least_filled=0)
    assert all(f"word{n} " in text_of(tmp_path / "gm.pdf") for n in (0, words // 2, words - 1))


@pytest.mark.parametrize("seed", range(3))
def test_one_page_is_one_side(run, tmp_path, seed):
    assert (
        run(
            "dungeon", "--seed", seed, "--template", "one-page", "--format", "pdf", "--paper", "letter", "--out", "o"
        ).status
        == 0
    )
    (page,) = pages_of(tmp_path / "o/gm.pdf")
    assert "Level 1" in page and "Level 2" in page and "20. " in page
    check_pages(tmp_path / "o/gm.pdf", margin=9)


def test_what_cannot_fit_names_a_template_that_can(run, tmp_path):
    refused = run("cube", "--seed", 1, "--rooms", 60, "--template", "one-page", "--out", "o")
    assert refused.status == 2 and "--template standard" in refused.err and not (tmp_path / "o").exists()


def test_a_zine_is_imposed_for_folding(run, tmp_path):
    run("dungeon", "--seed", 1, "--template", "zine", "--format", "pdf", "--out", "o")
    sides = pypdfium2.PdfDocument(tmp_path / "o/gm.pdf")
    count, (width, height) = 2 * len(sides), sides[0].get_size()
    assert count % 4 == 0 and (round(width), round(height)) == (842, 595)
    for n, side in enumerate(sides):
        corners = [
            side.get_textpage().get_text_bounded(right - 50, 20, right, 38).strip() for right in (width / 2, width)
        ]
        assert corners == [str(page) for page in ((count - n, n + 1) if n % 2 == 0 else (n + 1, count - n))]


def test_a_battlemap_square_is_an_inch(run, tmp_path):
    run("cube", "--seed", 1, "--rooms", 3, "--template", "battlemap", "--format", "pdf", "--out", "o")
    document = pypdfium2.PdfDocument(tmp_path / "o/player.pdf")
    assert f"{len(document) - 1} sheets" in pages_of(tmp_path / "o/player.pdf")[0]
    paths = list(document[1].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH]))
    assert {abs(path.get_matrix().a) for path in paths if path.level} == {72}
    marks = sorted({round(sum(path.get_bounds()[::2]) / 2) for path in paths if not path.level})
    assert marks[1] - marks[0] == 7 * 72


def test_a_template_of_ones_own(run, write, tmp_path):
    write("mine.yaml", "size: 12\nsmallest: 12\ndungeon:\n  gm: [[bestiary]]\n")
    run("dungeon", "--seed", 1, "--template", "mine.yaml", "--format", "pdf", "--out", "o")
    document = pypdfium2.PdfDocument(tmp_path / "o/gm.pdf")
    assert len(document) == 1 and 12 in {text.get_font_size() for text in texts_on(document[0])}
    write("wrong.yaml", "dungeon:\n  gm: [[bestairy]]\n")
    assert 'Did you mean "bestiary"?' in run("dungeon", "--template", "wrong.yaml").err


def test_any_text_prints_as_typed_in_every_output(run, write, tmp_path):
    words = f"{HOSTILE} Woźniak Дракон ≥ 4 ♠"
    write("pack/themes/crypt/approach.txt", words)
    run("dungeon", "--seed", HOSTILE, "--theme", "crypt", "--tables", "pack", "--format", "json", "--out", "o")
    saved = json.loads((tmp_path / "o/adventure.json").read_bytes())
    saved["title"] = saved["graph"]["nodes"][0]["title"] = words
    write("o/adventure.json", json.dumps(saved))
    result = run("render", "o", "--format", "pdf,svg,md,graphml", "--square-px", 10)
    assert result.status == 0 and "Warning" not in result.err
    first = pages_of(tmp_path / "o/gm.pdf")[0]
    assert (
        f"The way in. {words}" in first and f"seed {HOSTILE}" in first and words in text_of(tmp_path / "o/player.pdf")
    )
    assert "D&amp;D &lt;dragon&gt;" in (tmp_path / "o/map-gm-1.svg").read_text(encoding="utf-8")
    assert r'# D&D \<dragon\> a\<b \<img src="x"\> =1+1' in (tmp_path / "o/gm.md").read_text(encoding="utf-8")


def test_a_character_that_no_font_has_gets_a_warning_and_a_remedy(tmp_path, monkeypatch):
    village = pegcrawl.make_village(1)
    village.title = "龍"
    with pytest.warns(pegcrawl.PegcrawlWarning, match="U\\+9F8D.*PEGCRAWL_FONTS"):
        pegcrawl.render(village, tmp_path, formats="pdf")
    village.title = "\N{MATHEMATICAL BOLD CAPITAL A}"  # only the number font has it
    monkeypatch.setenv("PEGCRAWL_FONTS", str(FONTS))
    pegcrawl.render(village, tmp_path, formats="png")
    assert (tmp_path / "map-gm-1.png").exists()


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("sheet dungeon", "shaft"),
        ("sheet village", "Dice score: 90 − 5 × red"),
        ("sheet cube", "21.46%"),
        ("sheet cube --rule options=12", "A hoard"),
        ("sheet mystery", "old crime (carrier)"),
        ("card ship-captain-crew --rule skin=sailing", "Exeunt Press"),
        ("card spaceship-47", "68.8%"),
        ("card six-seconds", "CC BY-SA 4.0"),
        ("card fishing", "Forlorn Skulk"),
        ("card broadside", "Join the Party"),
    ],
)
def test_sheets_and_cards_are_one_page(run, tmp_path, command, words, paper):
    assert run(*command.split(), "--paper", paper).status == 0
    (path,) = tmp_path.glob("*.pdf")
    (page,) = pages_of(path)
    assert words in page and "$" not in page
    check_pages(path)
