"""An .xlsx or .ods file as sheets. It is measured first, since a small one can unpack to gigabytes."""

import io
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import IO
from xml.etree.ElementTree import Element, ParseError, iterparse

from pegcrawl.engine.errors import BadInput, Place
from pegcrawl.engine.reading.nodes import MOST_NODES
from pegcrawl.engine.reading.sheets import Line, Sheet
from pegcrawl.engine.reading.text import MOST_BYTES, read_bytes

WORKBOOKS = (".xlsx", ".ods")
MOST_UNPACKED = 30 * 1024 * 1024

_UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\u200b\ufeff\ufffe\uffff]")


def is_a_workbook(path: Path) -> bool:
    return path.suffix.lower() in WORKBOOKS


def read_workbook(path: Path) -> list[Sheet]:
    return sheets_in(read_bytes(path), str(path))


def sheets_in(data: bytes, file: str) -> list[Sheet]:
    """Those that are in view and hold anything."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    sheets = []
    try:
        _Measure(file).workbook(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for each in book.sheets_metadata:
            if each.visible == SheetVisibleEnum.Visible and each.typ == SheetTypeEnum.WorkSheet:
                rows = book.get_sheet_by_name(each.name, load_merged_cells=False).to_python(skip_empty_area=False)
                lines = [Line(Place(file, number), list(map(_as_typed, row))) for number, row in enumerate(rows, 1)]
                sheets += [Sheet(lines, each.name)] if any(any(line.cells) for line in lines) else []
    except (CalamineError, zipfile.BadZipFile, zlib.error, ParseError, ValueError, LookupError, RuntimeError, EOFError):
        cause = "This workbook is damaged or has a password. Save it again, or save the sheet as CSV."
        raise BadInput(cause, Place(file)) from None
    if not sheets:
        raise BadInput("This workbook is empty. Save it again, or remove it.", Place(file))
    return sheets


def _as_typed(cell: object) -> str:
    if isinstance(cell, date):
        return f"{cell:%Y-%m-%d}"
    if isinstance(cell, float):
        return f"{cell:.10g}"
    return unicodedata.normalize("NFC", " ".join(_UNSEEN.sub(" ", str(cell)).split()))


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _attribute(element: Element, name: str) -> str:
    return next((value for key, value in element.items() if key.rpartition("}")[2] == name), "")


def _length(element: Element) -> int:
    """An .ods writes a run of spaces as its count."""
    spaces = sum(abs(int(_attribute(each, "c") or 0)) for each in element.iter() if _name(each) == "s")
    return spaces + sum(map(len, element.itertext())) + len(_attribute(element, "string-value"))


class _Measure:
    def __init__(self, file: str) -> None:
        self.place = Place(file)
        self.shared: list[int] = []  # the lengths of the texts that an .xlsx keeps once for many cells
        self.characters = self.earlier_cells = self.row = self.height = self.width = 0

    def workbook(self, data: bytes) -> None:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
                raise self._too_large("unpacks to over 30 MB")
            if archive.testzip() or any(name.endswith("workbook.bin") for name in archive.namelist()):
                raise zipfile.BadZipFile
            for part in sorted(archive.infolist(), key=lambda part: "sharedstrings" not in part.filename.lower()):
                if part.filename.lower().endswith(".xml") and part.file_size:
                    self._part(archive.open(part))

    def _part(self, xml: IO[bytes]) -> None:
        for _, element in iterparse(xml):
            name = _name(element)
            if name == "si":
                self.shared.append(_length(element))
            elif name in ("row", "table-row"):
                self._row(element)
                element.clear()
            elif name in ("sheetData", "table"):
                self.earlier_cells += self.height * self.width
                self.row = self.height = self.width = 0

    def _row(self, row: Element) -> None:
        times = abs(int(_attribute(row, "number-rows-repeated") or 1))
        self.row = int(row.get("r") or self.row + times)
        for down, across, characters in self._filled_cells(row):
            self.height, self.width = max(self.height, down), max(self.width, across)
            self.characters += characters * times
        if self.earlier_cells + self.height * self.width > MOST_NODES:
            raise self._too_large(f"spans over {MOST_NODES:,} cells")
        if self.characters > MOST_BYTES:
            raise self._too_large("holds over 5 MB of text")

    def _filled_cells(self, row: Element) -> Iterator[tuple[int, int, int]]:
        column = 0
        for cell in row:
            times = abs(int(_attribute(cell, "number-columns-repeated") or 1))
            column += times
            if address := re.fullmatch(r"([A-Z]{1,9})(\d{1,12})", cell.get("r", "").upper()):
                column = sum((ord(letter) - 64) * 26**place for place, letter in enumerate(reversed(address[1])))
            if len(cell) or _attribute(cell, "value-type"):
                is_shared = cell.get("t") == "s"
                length = self.shared[int(cell.findtext("{*}v") or 0)] if is_shared else _length(cell)
                yield int(address[2]) if address else self.row, column, length * times

    def _too_large(self, cause: str) -> BadInput:
        return BadInput(f"This workbook {cause}, which is the limit. Copy the table alone into a new one.", self.place)
