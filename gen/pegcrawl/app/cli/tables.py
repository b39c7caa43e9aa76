"""The commands for people who write tables."""

from pathlib import Path
from typing import Annotated

import typer

from pegcrawl.app.cli.options import Seed, say
from pegcrawl.app.cli.options import Tables as Tables

app = typer.Typer(no_args_is_help=True, help="Look at the tables, roll on them, and start or check a pack of your own.")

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
def check(folder: Folder, tables: Tables = None) -> None:
    """Find every fault in a pack, then try it on 50 seeds."""
    from pegcrawl.app.api import WORKSHOP
    from pegcrawl.app.inspection import check_pack

    tried = check_pack(folder, tables or (), WORKSHOP)
    say(f"No faults in {folder}. Tried: {', '.join(tried)}." if tried else f"No faults in {folder}.")
