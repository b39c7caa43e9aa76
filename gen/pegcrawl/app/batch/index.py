"""index.csv, and the contact sheet."""

import csv
import io
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from pegcrawl.app.batch.item import RECEIPTS, Receipt, receipt_of
from pegcrawl.engine.draw.fonts import fitted
from pegcrawl.engine.handouts.atlas import Files
from pegcrawl.engine.typeset.blocks import Run
from pegcrawl.engine.typeset.pages import Page, Sheet
from pegcrawl.engine.typeset.pdf import open_book, plain

A_FILE = 2_000  # thumbnails; more go into index-2.pdf and so on, so that memory stays level
CELL = (130.0, 180.0)

# Scripts may go by their places, so these come first and in this order; a kind's other columns follow.
COLUMNS = (
    "seed", "title", "theme", "folder", "kind", "party_level", "rooms", "levels", "loops", "dead_ends", "steps_to_boss",
    "dice_score", "infected", "clues", "history", "boss",
)  # fmt: skip


def receipts_of(out: Path, folders: Iterable[str]) -> Iterator[Receipt]:
    return (receipt for folder in folders if (receipt := receipt_of(out, folder)))


def _inert(cell: str | int) -> str | int:
    """A spreadsheet would run a cell that starts with one of these."""
    return (
        f"'{cell}"
        if isinstance(cell, str) and cell.lstrip(" ").startswith(("=", "+", "-", "@", "\t", "\r", "\n"))
        else cell
    )


def index_files(out: Path, folders: list[str], sheet: Sheet, event: str) -> Files:
    columns = dict.fromkeys(COLUMNS)
    for receipt in receipts_of(out, folders):
        columns |= dict.fromkeys(receipt.row)
    text = io.StringIO()
    writer = csv.DictWriter(text, list(columns))
    writer.writeheader()
    for receipt in receipts_of(out, folders):
        writer.writerow({column: _inert(cell) for column, cell in receipt.row.items()})
    # Excel needs the byte-order mark to read UTF-8; plain ASCII is spared it.
    yield "index.csv", text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")
    for start in range(0, len(folders), A_FILE):
        name = f"index-{start // A_FILE + 1}.pdf" if start else "index.pdf"
        yield name, _contact_sheet(out, receipts_of(out, folders[start : start + A_FILE]), sheet, event or "Index")


def _contact_sheet(out: Path, receipts: Iterator[Receipt], sheet: Sheet, title: str) -> bytes:
    across, down = (
        int((sheet.width - 2 * sheet.margin) / CELL[0] + 0.1),
        int((sheet.height - 2 * sheet.margin - 14) / CELL[1] + 0.1),
    )
    width, height = (sheet.width - 2 * sheet.margin) / across, (sheet.height - 2 * sheet.margin - 14) / down
    with open_book(title, sheet[:2]) as book:
        while page := list(islice(receipts, across * down)):
            for n, receipt in enumerate(page):
                row = receipt.row
                x, y = sheet.margin + n % across * width, sheet.height - sheet.margin - (n // across + 1) * height
                picture = str(out / RECEIPTS / f"{row['folder']}.png")
                book.picture(picture, (x, y + 38, width - 8, height - 42))
                captions = (Run(str(row["title"]), "bold"), Run(str(row["folder"])), Run(receipt.caption, "italic"))
                for line, run in enumerate(captions):
                    (text,), size = fitted(run.text[:80], run.face, 8.5, width - 8)
                    book.write([plain(x, y + 28 - 10 * line, size, run._replace(text=text))])
            book.add([Page(margin=sheet.margin)], sheet, title)
        return book.finish()
