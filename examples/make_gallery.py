"""Remakes examples/gallery/. Run it with `make gallery`; the picture of the page needs Chromium."""

import io
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

import pegcrawl
from serving import chromium, served

GALLERY = Path(__file__).parent / "gallery"
HEIGHT = 1000


def picture(adventure, page=None, file="gm.pdf", **look):
    with tempfile.TemporaryDirectory() as folder:
        pegcrawl.render(adventure, folder, formats="png" if page is None else "pdf", **look)
        if page is None:
            image = Image.open(Path(folder, "map-gm-1.png")).convert("RGB")
        else:
            image = pypdfium2.PdfDocument(Path(folder, file).read_bytes())[page].render(4).to_pil()
    return image.resize((image.width * HEIGHT // image.height, HEIGHT), Image.Resampling.LANCZOS)


def keep(name, *images, colours=64):
    sheet = Image.new("RGB", (sum(image.width + 12 for image in images) - 12, HEIGHT), "#cccccc")
    for n, image in enumerate(images):
        sheet.paste(image, (sum(each.width + 12 for each in images[:n]), 0))
    sheet.quantize(colours, Image.Quantize.FASTOCTREE).save(GALLERY / f"{name}.png", optimize=True)


def screenshot():
    with served() as address, chromium() as browser:
        page = browser.new_page(viewport={"width": 1400, "height": HEIGHT})
        page.goto(f"{address}?kind=dungeon&seed=12&theme=crypt")
        page.wait_for_selector("#lock-4")
        page.click("#spot-4")
        page.click("#lock-4")
        page.click("#toy-toggle")
        return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def main():
    GALLERY.mkdir(exist_ok=True)
    keep("page", screenshot())
    crypt = pegcrawl.make_dungeon(12, theme="crypt")
    keep("dungeon", *(picture(crypt, page) for page in (0, 3, 4)))
    keep("props", *(picture(crypt, page, "cutouts.pdf") for page in (0, 1)), picture(crypt, 0, "player.pdf"))
    keep(
        "styles",
        picture(pegcrawl.make_dungeon(3, theme="temple"), style="parchment"),
        picture(pegcrawl.make_cube(5, theme="caves"), style="blueprint"),
    )
    keep("campaign", picture(pegcrawl.make_campaign(3)), colours=128)
    keep(
        "village-and-mystery",
        picture(pegcrawl.make_village(4, setting="fen")),
        picture(pegcrawl.make_village(12, setting="upland")),
        picture(pegcrawl.make_mystery(2, setting="manor")),
        colours=128,
    )


if __name__ == "__main__":
    main()
