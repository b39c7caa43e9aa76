"""The commands for people who write tables."""

from pathlib import Path
from typing import Annotated

import typer

from pegcrawl.app.cli.options import Seed, say
from pegcrawl.app.cli.options import Tables as Tables

app = typer.Typer(no_args_is_help=True, help="Look at the tables, roll on them, and start or check a pack of your own.")

MOST_SHOWN = 100  # rows

Name = Annotated[str, typer.Argument(help="Such as crypt/monsters. `pegcrawl tables list` has them all.")]
Folder = Annotated[Path, typer.Argument(metavar="DIR", readable=False, help="The pack's folder.")]


@app.command("list")
def list_(
    only: Annotated[str | None, typer.Argument(metavar="[THEME]", help="Only this theme or setting.")] = None,
    tables: Tables = None,
) -> None:
    """Every table, with its number of rows."""
    from pegcrawl.app.api import WORKSHOP
    from pegcrawl.app.shelves import libraries, library_named, rule_files

    packs = WORKSHOP.bookcase.open(tables or ())
    for name in [only] if only else [name for name, _ in libraries(packs)]:
        library = library_named(packs, name)
        for table in sorted(library.tables):
            form = library.forms.tables.get(table)
            print(
                f"{f'{library.name}/{table}':<30} {len(library[table].rows):>4}  {form.about if form else ''}".rstrip()
            )
    if not only:
        print("\n".join(rule_files(packs)))


@app.command()
def show(name: Name, tables: Tables = None) -> None:
    """A table's rows, with their exact odds."""
    import yaml

    from pegcrawl.app.api import WORKSHOP
    from pegcrawl.app.cli.grids import print_grid
    from pegcrawl.app.shelves import find_table, rule_files

    packs = WORKSHOP.bookcase.open(tables or ())
    if name in rule_files(packs):

        class Unquoted(yaml.SafeDumper):
            """We read every value as typed, so 5 needs no quotes to stay text."""

            yaml_implicit_resolvers = {}

        rules = packs.rules_node(*name.split("/")).plain()
        print(yaml.dump(rules, Dumper=Unquoted, sort_keys=False, allow_unicode=True, default_flow_style=None))
        return
    library, table = find_table(packs, name)
    rows = [
        [str(odds), f"{float(odds):.2%}", row.text.source, ", ".join(sorted(row.tags)), str(row.when)]
        for row, odds in zip(table.rows, table.odds())
    ]
    print_grid(f"{library.name}/{table.name}", ["Odds", "", "Row", "Tags", "When"], rows)


@app.command()
def roll(
    name: Name,
    times: Annotated[int, typer.Option("-n", metavar="N", help="How many rolls.")] = 1,
    seed: Seed = None,
    tables: Tables = None,
) -> None:
    """Roll on a table."""
    from pegcrawl.app.api import WORKSHOP
    from pegcrawl.app.recipe import clean_seed
    from pegcrawl.app.shelves import find_table, roll_table

    for result in roll_table(*find_table(WORKSHOP.bookcase.open(tables or ()), name), clean_seed(seed), times):
        print(result)


@app.command()
def copy(name: Name, folder: Folder) -> None:
    """Copy a table, a file of rules or a whole theme into a pack, as a commented start."""
    from pegcrawl.app.api import WORKSHOP
    from pegcrawl.app.shelves import copy_out

    for path in copy_out(name, folder, WORKSHOP.bookcase.open()):
        say(f"Wrote {path}")


@app.command()
def add(
    file: Annotated[Path, typer.Argument(readable=False, help="Text, Markdown, HTML, CSV, JSON, .xlsx or .ods.")],
    folder: Annotated[Path, typer.Argument(metavar="PACK", readable=False, help="The pack's folder; made if need be.")],
    to: Annotated[str, typer.Option(metavar="THEME/TABLE", help="Such as crypt/tell; crypt/monsters.add keeps ours.")],
    roll: Annotated[str, typer.Option(metavar="DICE", help="Such as 2d6; `none` if its numbers are text.")] = "",
    table: Annotated[int | None, typer.Option(metavar="N", min=1, help="Which, if the file has several.")] = None,
) -> None:
    """Show how a file of yours is read, and put it in a pack."""
    from pegcrawl.app.adding import add_table
    from pegcrawl.app.api import WORKSHOP
    from pegcrawl.app.cli.grids import print_grid
    from pegcrawl.engine.errors import warn

    added = add_table(file, folder, to, roll, table or 0, WORKSHOP)
    rows = [
        [
            str(odds),
            f"{float(odds):.2%}",
            row.text.source,
            "; ".join(f"{key}: {row.get(key) or '...'}" for key in row.fields),
        ]
        for row, odds in zip(added.table.rows[:MOST_SHOWN], added.table.odds())
    ]
    count = len(added.table.rows)
    title = (f"{count:,} rows" if count != 1 else "1 row") + (f", rolled on {added.dice}" if added.dice else "")
    print_grid(
        title + (f": the first {MOST_SHOWN}" if len(added.table.rows) > MOST_SHOWN else ""),
        ["Odds", "", "Row", "Fields"],
        rows,
    )
    for doubt in added.doubts:
        warn(doubt.cause, doubt.place)
    say(f"Wrote {added.path}. {added.effect}")


@app.command()
def check(folder: Folder, tables: Tables = None) -> None:
    """Find every fault in a pack, then try it on 50 seeds."""
    from pegcrawl.app.api import WORKSHOP
    from pegcrawl.app.inspection import check_pack

    tried = check_pack(folder, tables or (), WORKSHOP)
    say(f"No faults in {folder}. Tried: {', '.join(tried)}." if tried else f"No faults in {folder}.")
