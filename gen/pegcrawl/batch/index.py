"""index.csv, and the contact sheet."""

import csv
import io
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from pegcrawl.batch.item import COLUMNS, RECEIPTS, receipt_of
from pegcrawl.draw.fonts import fitted
from pegcrawl.files import write_file
from pegcrawl.typeset.blocks import Run
from pegcrawl.typeset.pages import Page, Sheet
from pegcrawl.typeset.pdf import open_book, plain

A_FILE = 2_000  # thumbnails; more go into index-2.pdf and so on, so that memory stays level
CELL = (130.0, 180.0)

Row = dict[str, str | int]


def _rows(out: Path, folders: Iterable[str]) -> Iterator[Row]:
    return (receipt.row for folder in folders if (receipt := receipt_of(out, folder)))


def _inert(cell: str | int) -> str | int:
    """A spreadsheet would run a cell that starts with one of these."""
    return (
        f"'{cell}"
        if isinstance(cell, str) and cell.lstrip(" ").startswith(("=", "+", "-", "@", "\t", "\r", "\n"))
        else cell
    )


def write_index(out: Path, folders: list[str], sheet: Sheet) -> None:
    text = io.StringIO()
    writer = csv.DictWriter(text, COLUMNS)
    writer.writeheader()
    writer.writerows({column: _inert(cell) for column, cell in row.items()} for row in _rows(out, folders))
    # Excel needs the byte-order mark to read UTF-8; plain ASCII is spared it.
    write_file(out / "index.csv", text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig"))
    for start in range(0, len(folders), A_FILE):
        name = f"index-{start // A_FILE + 1}.pdf" if start else "index.pdf"
        write_file(out / name, _contact_sheet(out, _rows(out, folders[start : start + A_FILE]), sheet))


def _figures(row: Row) -> str:
    words = {
        "steps_to_boss": "{} steps to the boss",
        "dice_score": "score {}",
        "infected": "{} infected",
        "clues": "{} clues",
    }
    words = {"loops": "{} loops", **words} if "rooms" in row else words
    return ", ".join(
        [str(row["theme"]), *(text.format(row[column]) for column, text in words.items() if column in row)]
    )


def _contact_sheet(out: Path, rows: Iterator[Row], sheet: Sheet) -> bytes:
    across, down = (
        int((sheet.width - 2 * sheet.margin) / CELL[0] + 0.1),
        int((sheet.height - 2 * sheet.margin - 14) / CELL[1] + 0.1),
    )
    width, height = (sheet.width - 2 * sheet.margin) / across, (sheet.height - 2 * sheet.margin - 14) / down
    with open_book("Index", sheet[:2]) as book:
        while page := list(islice(rows, across * down)):
            for n, row in enumerate(page):
                x, y = sheet.margin + n % across * width, sheet.height - sheet.margin - (n // across + 1) * height
                picture = str(out / RECEIPTS / f"{row['folder']}.png")
                book.picture(picture, (x, y + 38, width - 8, height - 42))
                captions = (Run(str(row["title"]), "bold"), Run(str(row["folder"])), Run(_figures(row), "italic"))
                for line, run in enumerate(captions):
                    (text,), size = fitted(run.text[:80], run.face, 8.5, width - 8)
                    book.write([plain(x, y + 28 - 10 * line, size, run._replace(text=text))])
            book.paint(Page(margin=sheet.margin), sheet, "Index", book.count + 1, "", set(), 0)
            book.turn()
        return book.finish()
