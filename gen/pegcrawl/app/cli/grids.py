"""Tables on the terminal."""

from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

MOST_ROWS_RULED = 500


def print_grid(title: str, headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    print(title)
    if len(rows) > MOST_ROWS_RULED:  # measuring every cell would take minutes
        print("\n".join("\t".join(row) for row in [headings, *rows]))
        return
    table = Table(box=box.SIMPLE_HEAD)
    for heading in headings:
        table.add_column(Text(heading), overflow="fold")
    for row in rows:
        table.add_row(*map(Text, row))  # as Text, so that brackets in a user's row are not read as styles
    console = Console()
    Console(width=None if console.is_terminal else 400).print(table)
