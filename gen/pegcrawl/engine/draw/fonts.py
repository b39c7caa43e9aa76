"""The fonts, and the fallback from one to the next, glyph by glyph."""

import hashlib
import os
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from pegcrawl.engine.draw.shapes import Box, Face, Label
from pegcrawl.engine.draw.shapes import Path as Stroke
from pegcrawl.engine.errors import BadInput, Place, warn
from pegcrawl.engine.resources import FONTS

EM = 1000
MOST_WIDTHS = 20_000
USER_FONTS = "PEGCRAWL_FONTS"
MISSING = "\N{REPLACEMENT CHARACTER}"

_FILES: dict[Face, tuple[str, ...]] = {
    "body": ("Alegreya-Regular",),
    "bold": ("Alegreya-Bold",),
    "italic": ("Alegreya-Italic",),
    "title": ("IMFellEnglishSC", "Alegreya-Bold"),
    "number": ("DejaVuSerifCondensed-Bold",),
    "hand": ("MarckScript-Regular", "Alegreya-Italic"),
}


class Font:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.name = path.stem if path.parent == FONTS else "user-" + hashlib.sha256(bytes(path)).hexdigest()[:8]
        try:
            font = TTFont(self.name, str(path), asciiReadable=False)  # so that only the glyphs used are embedded
        except (TTFError, OSError) as error:
            raise BadInput(
                f"Cannot use this font ({error}). Name a TrueType (.ttf) file in {USER_FONTS}.", Place(str(path))
            ) from None
        pdfmetrics.registerFont(font)
        face = font.face
        self.widths: dict[str, float] = {
            chr(code): face.charWidths[code] / 1000 for code, glyph in face.charToGlyph.items() if glyph
        }
        self.outline = lru_cache(maxsize=512)(self._outline)

    @cached_property
    def _tables(self) -> Any:
        from fontTools import ttLib  # only SVGs need it

        return ttLib.TTFont(self.path, lazy=True, fontNumber=0)

    def _outline(self, character: str) -> str:
        """As an SVG path, EM high."""
        from fontTools.pens.svgPathPen import SVGPathPen
        from fontTools.pens.transformPen import TransformPen

        glyphs, scale = self._tables.getGlyphSet(), EM / self._tables["head"].unitsPerEm
        pen = SVGPathPen(glyphs, lambda number: f"{number:.0f}")
        glyphs[self._tables.getBestCmap().get(ord(character), ".notdef")].draw(
            TransformPen(pen, (scale, 0, 0, -scale, 0, 0))
        )
        return str(pen.getCommands())


class _Widths(dict[str, float]):
    """Of words in one face. Those that need another font are not kept, since they may call for a warning."""

    def __init__(self, face: Face) -> None:
        self.face = face

    def __missing__(self, text: str) -> float:
        known = first_font(self.face).widths
        if not (text.isprintable() and known.keys() >= set(text)):
            return sum(font.widths.get(each, 0.5) for font, run in pieces(text, self.face) for each in run)
        if len(self) > MOST_WIDTHS:
            self.clear()
        self[text] = sum(map(known.__getitem__, text))
        return self[text]


class _FontCase:
    """The fonts that have been read. reportlab's own register lasts as long as the process, so one case does too."""

    def __init__(self) -> None:
        self.font = lru_cache(maxsize=None)(Font)
        self.first = lru_cache(maxsize=None)(lambda face: next(self.for_face(face, "")))
        self.widths = {face: _Widths(face) for face in _FILES}

    def for_face(self, face: Face, added: str) -> Iterator[Font]:
        """One at a time: most adventures never need the large fallback."""
        for name in (*_FILES[face], "DejaVuSans"):
            yield self.font(FONTS / f"{name}.ttf")
        for entry in map(Path, filter(None, added.split(os.pathsep))):
            yield from map(self.font, sorted(entry.glob("*.[tT][tT][fFcC]")) if entry.is_dir() else [entry])


def first_font(face: Face) -> Font:
    return _CASE.first(face)


def pieces(text: str, face: Face) -> list[tuple[Font, str]]:
    """The text in runs of one font each."""
    first = first_font(face)
    if not text.isascii() and any(unicodedata.bidirectional(character) in ("R", "AL") for character in text):
        warn(
            "Some text runs from right to left, as Hebrew and Arabic do. PDFs and maps print its letters in the wrong "
            "order. Use --format md for it, or write it in Latin letters."
        )
    if text.isprintable() and (text.isascii() or first.widths.keys() >= set(text)):
        return [(first, text)]
    added = os.environ.get(USER_FONTS, "")
    glyphs = []
    for character in unicodedata.normalize("NFC", text):
        if character.isspace() or unicodedata.category(character) == "Cc":
            character = " "
        elif unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f":
            continue
        font = (
            first
            if character in first.widths
            else next((font for font in _CASE.for_face(face, added) if character in font.widths), None)
        )
        if font is None:
            warn(
                f'No font has "{character}" (U+{ord(character):04X}), so a mark stands in for it. To print it, set the '
                f"environment variable {USER_FONTS} to a .ttf file that has it, or to a folder of them."
            )
        glyphs.append((font, character) if font else (_CASE.font(FONTS / "DejaVuSans.ttf"), MISSING))
    return [
        (font, "".join(character for _, character in run)) for font, run in groupby(glyphs, key=lambda glyph: glyph[0])
    ]


def text_width(text: str, face: Face) -> float:
    """In font sizes."""
    return round(_CASE.widths[face][text], 4)


def widths_in(face: Face) -> Mapping[str, float]:
    return _CASE.widths[face]


_CASE = _FontCase()


def label_box(label: Label) -> Box:
    width = text_width(label.text, label.face) * label.size
    left, y = label.at[0] - width * label.align, label.at[1]
    return left, y - label.size * 0.45, left + width, y + label.size * 0.5


def halo_of(label: Label) -> Stroke:
    """A rounded plate behind a label. An outline would put its text in a PDF twice."""
    left, _, right, _ = label_box(label)
    inset, y = min(label.size * 0.3, (right - left) / 2), label.at[1] + label.size * 0.03
    return Stroke([[(left + inset, y), (right - inset, y)]], label.halo, label.size * 0.95)


def fitted(text: str, face: Face, size: float, width: float, lines: int = 1) -> tuple[list[str], float]:
    """The text in one line or two, and the size at which they fit the width."""
    words = text.split()
    options = [[" ".join(words)]]
    if lines > 1 and text_width(text, face) * size > width:
        options += [[" ".join(words[:cut]), " ".join(words[cut:])] for cut in range(1, min(len(words), 12))]
    widest, best = min((max(text_width(each, face) for each in option), option) for option in options)
    return best, min(size, width / widest) if widest else size
