import io
import os
from pathlib import Path
from xml.etree import ElementTree

import pypdfium2
import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageFilter, ImageStat

import pegcrawl
from inside import atlas_of, to_png
from pegcrawl.engine.draw.pdf import paint
from pegcrawl.engine.draw.shapes import Drawing, Stamps
from pegcrawl.engine.floorplan.props import prop_kinds
from pegcrawl.engine.maps.stamps import stamp
from pegcrawl.engine.typeset.pdf import open_book
from samples import CASES, EXAMPLES

REFERENCES = Path(__file__).parent / "references"
STYLES = ("ink", "blueprint", "parchment", "toner")


def drawing_of(kind, style):
    adventure = pegcrawl.load(CASES / "saved" / f"{kind}-format-1.json")
    adventure.look.style = style
    return atlas_of(adventure).map("gm", 1)


def picture(drawing, scale):
    return Image.open(io.BytesIO(to_png(drawing, scale))).convert("RGB")


def difference(one, other, blur):
    blurred = [image.filter(ImageFilter.GaussianBlur(blur)) for image in (one, other.resize(one.size))]
    gap = ImageChops.difference(*blurred).convert("L")
    return ImageStat.Stat(gap).mean[0], gap.getextrema()[1]


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("kind", ["dungeon", "village"])
def test_styles_match_their_reference_pictures(kind, style):
    """After a change that is meant, look at the new pictures that REMAKE_REFERENCES=1 writes."""
    made, path = picture(drawing_of(kind, style), 36).reduce(3), REFERENCES / f"{kind}-{style}.png"
    if os.environ.get("REMAKE_REFERENCES"):
        made.quantize(128).save(path, optimize=True)
    reference = Image.open(path).convert("RGB")
    mean, worst = difference(made, reference, 1.5)
    assert made.size == reference.size and mean < 1.2 and worst < 45


@pytest.mark.parametrize("kind", ["dungeon", "cube", "village", "mystery"])
def test_png_and_pdf_look_the_same(kind):
    drawing = drawing_of(kind, "ink")
    with open_book("map", (drawing.width * 50, drawing.height * 50)) as book:
        with book.page():
            paint(book.canvas, drawing, 0, drawing.height * 50, 50)
        page = pypdfium2.PdfDocument(book.finish())[0]
    assert not list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))
    mean, worst = difference(picture(drawing, 50), page.render().to_pil().convert("RGB"), 6)
    assert mean < 2.5 and worst < 50, (mean, worst)


@pytest.mark.parametrize("seed", range(3))
def test_the_players_picture_does_not_change_when_the_secrets_are_deleted(tmp_path, seed):
    dungeon = pegcrawl.make_dungeon(seed)
    before = pegcrawl.render(dungeon, tmp_path / "a", formats="png,pdf", square_px=24)
    assert any(link.hidden for link in dungeon.links)
    dungeon.network.edges = [link for link in dungeon.links if not link.hidden]
    for link in dungeon.links:
        link.trap, link.kind = None, "passage" if link.kind == "trapped" else link.kind
    for room in dungeon.rooms:
        room.details = []
    plan = dungeon.plan.only({room.id for room in dungeon.rooms}, {link.name for link in dungeon.ways})
    dungeon.plan = replace(plan, overlays=[each for each in plan.overlays if getattr(each, "kind", "") != "trap"])
    after = pegcrawl.render(dungeon, tmp_path / "b", formats="png,pdf", square_px=24)
    for one, other in zip(before, after, strict=True):
        assert one.name == "cutouts.pdf" or (one.read_bytes() == other.read_bytes()) == ("player" in one.name)


def test_pngs_are_whole_smooth_squares_and_svg_is_sound(run, tmp_path):
    assert (
        run(
            "dungeon",
            "--seed",
            1,
            "--square-px",
            33,
            "--format",
            "png,svg",
            "--style",
            EXAMPLES / "night.yaml",
            "--out",
            "d",
        ).status
        == 0
    )
    image = Image.open(tmp_path / "d/map-gm-2.png").convert("RGB")
    assert image.width % 33 == image.height % 33 == 0 and image.getpixel((0, 0)) == (0x14, 0x21, 0x3D)
    assert len(image.getcolors(1 << 16)) > 100
    texts = {
        text.text for text in ElementTree.parse(tmp_path / "d/map-gm-2.svg").iter("{http://www.w3.org/2000/svg}text")
    }
    assert texts >= {str(room) for room in range(11, 21)}


@pytest.mark.parametrize("turn", range(2))
def test_every_prop_is_drawn_within_its_floor_and_unlike_the_others(turn):
    style, pictures = atlas_of(pegcrawl.make_village(1)).style, set()
    drawings = [(name, kind, strokes) for name, kind in prop_kinds().items() for strokes in kind.drawings]
    assert all(
        len(kind.drawings) > 1 for name, kind in prop_kinds().items() if name not in ("trap", "closet", "mechanism")
    )
    for name, kind, strokes in drawings:
        drawn = stamp(name, strokes, style, turn)
        width, height = kind.size[::-1] if turn % 2 else kind.size
        assert max(-drawn.box[0], drawn.box[2]) <= width / 2 + 0.1, name
        assert max(-drawn.box[1], drawn.box[3]) <= height / 2 + 0.1, name
        image = picture(Drawing((-2, -2, 2, 2), shapes=[Stamps([(drawn, 0, 0)])]), 40)
        assert image.convert("L").getextrema()[0] < 128, name
        pictures.add(image.tobytes())
    assert len(pictures) == len({strokes for _, _, strokes in drawings}) >= 250


@pytest.mark.parametrize(("kind", "style"), [("dungeon", "ink"), ("cube", "parchment"), ("village", "ink")])
def test_a_picture_made_in_bands_has_no_seams(kind, style, monkeypatch):
    drawing = drawing_of(kind, style)
    whole = picture(drawing, 30)
    monkeypatch.setattr("pegcrawl.engine.draw.png.MOST_AT_ONCE", 0)
    monkeypatch.setattr("pegcrawl.engine.draw.png.A_BAND", whole.width * 150)
    banded = picture(drawing, 30)
    mean, worst = difference(whole, banded, 3)
    assert banded.size == whole.size and mean < 2.5 and worst < 32
