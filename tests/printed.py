"""Reads real PDFs back."""

import re

import pypdfium2 as pdfium
from PIL import ImageOps
from pypdfium2 import raw

from pegcrawl.engine.floorplan.geometry import overlap

MM = 72 / 25.4


def pages_of(path):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pdfium.PdfDocument(path)]


def text_of(path):
    return " ".join(pages_of(path))


def bookmarks_of(path):
    return [(mark.get_title(), mark.get_dest().get_index() + 1) for mark in pdfium.PdfDocument(path).get_toc()]


def texts_on(page):
    return list(page.get_objects([raw.FPDF_PAGEOBJ_TEXT], max_depth=1))


def check_pages(path, margin=13, least_filled=0.25):
    """No text outside the margins or over other text, and no page nearly empty."""
    for number, page in enumerate(pdfium.PdfDocument(path), 1):
        width, height = page.get_size()
        edge = margin * MM - 2.5  # a flourish may overhang
        boxes = sorted(
            (box for text in texts_on(page) if (box := text.get_bounds())[2] > box[0]), key=lambda box: box[1]
        )
        for n, box in enumerate(boxes):
            assert edge <= box[0] and box[2] <= width - edge and edge <= box[1] and box[3] <= height - edge, (
                path,
                number,
                box,
            )
            for other in boxes[n + 1 :]:
                if other[1] > box[3]:
                    break
                assert not overlap(box, other, -2.2), (path, number, box, other)
        if page.get_textpage().get_text_range().startswith("Notes") and len(boxes) < 6:
            continue  # ruled, to keep a map facing its key
        lowest = min(box[1] for box in boxes if box[1] > edge + 12)
        assert lowest < height * (1 - least_filled), (path, number, "nearly empty")


def note_of(path):
    """A Markdown file, with its links as bold numbers, as the pages have them."""
    return re.sub(r"\[([^\[\]]+)\]\(#[^)]*\)", r"**\1**", path.read_text(encoding="utf-8"))


def filled(path, folded=False, margin=13):
    """For each page, how far down its ink goes, as a share of what lies between its head and its footer."""
    shares = []
    for side in pdfium.PdfDocument(path):
        picture = ImageOps.invert(side.render(scale=0.5).to_pil().convert("L"))
        top, bottom, width = margin * MM / 2, picture.height - margin * MM / 2 - 8, picture.width / (1 + folded)
        for left in (0, width)[: 1 + folded]:
            ink = picture.crop((left, top, left + width, bottom)).getbbox()
            shares.append(ink[3] / (bottom - top) if ink else 0)
    return shares
