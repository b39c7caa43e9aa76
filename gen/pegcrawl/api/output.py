"""From an adventure to its files, and a saved adventure back again."""

from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from pegcrawl.draw.png import to_png
from pegcrawl.draw.svg import to_svg
from pegcrawl.errors import BadInput, Place, choose
from pegcrawl.exports.graphml import to_graphml
from pegcrawl.exports.tabletop import Scene
from pegcrawl.files import write_files
from pegcrawl.floorplan.verify import PlanError, verify
from pegcrawl.handouts.build import HANDOUTS, check_parts, document_of, set_handout
from pegcrawl.handouts.template import page_template
from pegcrawl.maps.atlas import Atlas
from pegcrawl.maps.style import load_style
from pegcrawl.model.adventure import Adventure, Look
from pegcrawl.model.dungeon import Dungeon
from pegcrawl.model.saved import from_json, to_json
from pegcrawl.reading.text import read_text
from pegcrawl.typeset.markdown import to_markdown
from pegcrawl.typeset.pages import PAPERS

SAVED = "adventure.json"
DEFAULT_FORMATS = ("pdf", "png", "json")
# With a file that shows that a folder holds the format.
FORMATS = {
    "pdf": "gm.pdf",
    "png": "map-player-1.png",
    "json": SAVED,
    "svg": "map-gm-1.svg",
    "md": "gm.md",
    "uvtt": "level-1.dd2vtt",
    "foundry": "foundry-1.json",
    "graphml": "graph.graphml",
}
TABLETOP = ("uvtt", "foundry")


def parse_formats(formats: str | Iterable[str] | None, kind: str) -> tuple[str, ...]:
    typed = formats.replace(",", " ").split() if isinstance(formats, str) else formats
    chosen = tuple(
        dict.fromkeys(choose("format", name, FORMATS) for name in (DEFAULT_FORMATS if typed is None else typed))
    )
    if not chosen:
        raise BadInput(f"No format was named. Choose from: {', '.join(FORMATS)}.")
    for name in TABLETOP:
        if name in chosen and kind not in ("dungeon", "cube"):
            raise BadInput(f"The format {name} is for dungeons, and a {kind} has no walls. Use png or svg for its map.")
    return chosen


def formats_in(folder: Path) -> list[str]:
    """The default formats and any others that the folder holds, so that a fresh rendering leaves nothing stale."""
    return [name for name, file in FORMATS.items() if name in DEFAULT_FORMATS or (folder / file).exists()]


def restyled(
    look: Look,
    paper: str | None = None,
    template: str | None = None,
    style: str | None = None,
    square_px: int | None = None,
) -> Look:
    """The look with these changes, checked."""
    changes = {"paper": paper, "template": template, "style": style, "square_px": square_px}
    look = replace(look, **{name: value for name, value in changes.items() if value is not None})
    look.paper = choose("paper", look.paper, PAPERS)
    if not 10 <= look.square_px <= 300:
        raise BadInput(f"A square cannot be {look.square_px} pixels. Choose a --square-px from 10 to 300.")
    load_style(look.style)
    check_parts(page_template(look.template), look.template)
    return look


def atlas_of(adventure: Adventure) -> Atlas:
    return Atlas(adventure, load_style(adventure.look.style))


def pack_files(atlas: Atlas, formats: Iterable[str]) -> dict[str, bytes]:
    """adventure.json comes last: once it is there, the rest is."""
    files = {name: content for each in formats for name, content in _files(atlas, each, formats)}
    return dict(sorted(files.items(), key=lambda file: file[0] == SAVED))


def _files(atlas: Atlas, format_: str, formats: Iterable[str]) -> Iterator[tuple[str, bytes]]:
    adventure, scale = atlas.adventure, atlas.adventure.look.square_px
    if format_ == "pdf":
        yield from ((f"{name}.pdf", handout.pdf()) for name in HANDOUTS if (handout := set_handout(atlas, name)))
    elif format_ in ("png", "svg"):
        play = to_png if format_ == "png" else to_svg
        yield from (
            (f"map-{side}-{n}.{format_}", play(atlas.map(side, n), scale))
            for side in ("gm", "player")
            for n in atlas.levels(side)
        )
    elif format_ == "json":
        yield SAVED, to_json(adventure)
    elif format_ == "graphml":
        yield FORMATS[format_], to_graphml(adventure)
    elif format_ == "md":
        template = page_template("standard")
        document = document_of(atlas, "gm", template, template.sheet("a4"))
        document.sections += document_of(atlas, "cutouts", template, template.sheet("a4")).sections
        yield FORMATS[format_], to_markdown(document)
        if "png" not in formats:  # the pictures that it links
            yield from ((f"map-gm-{n}.png", to_png(atlas.map("gm", n), scale)) for n in atlas.levels("gm"))
    elif isinstance(adventure, Dungeon):
        for level in adventure.levels:
            scene, picture = Scene(adventure, level, atlas.style, scale), f"foundry-{level}.png"
            if format_ == "uvtt":
                yield f"level-{level}.dd2vtt", scene.universal()
            else:
                yield from ((picture, scene.picture), (f"foundry-{level}.json", scene.foundry(picture)))


def parse_adventure(text: str, file: str) -> Adventure:
    adventure = from_json(text, file)
    if isinstance(adventure, Dungeon):
        try:
            verify(adventure)
        except PlanError as error:
            raise BadInput(
                f"{error} Undo the edit: titles and text can be changed, but not the plan.", Place(file)
            ) from None
    return adventure


def read_adventure(path: Path) -> Adventure:
    path = path / SAVED if path.is_dir() else path
    return parse_adventure(read_text(path), str(path))


def guard(adventure: Adventure, folder: Path) -> None:
    """Refuse a folder that holds a different adventure. The same one in another look or release is no loss."""
    try:
        if not (folder / SAVED).is_file():
            return
        there = read_adventure(folder / SAVED)
        made = replace(there.made, release=adventure.made.release)
        if to_json(replace(there, look=adventure.look, made=made)) == to_json(adventure):
            return
    except BadInput:
        pass
    except OSError:  # a folder that cannot be entered: writing will say so
        return
    raise BadInput(
        f"{folder} holds a different {SAVED}. Choose another folder with --out, or overwrite it with --force."
    )


def write_pack(atlas: Atlas, folder: Path, formats: Iterable[str], force: bool) -> list[Path]:
    if not force:
        guard(atlas.adventure, folder)
    return write_files(folder, pack_files(atlas, formats))


def write_rerolled(
    adventure: Adventure, former: Path, folder: Path, formats: Iterable[str], force: bool
) -> tuple[list[Path], Path | None]:
    """The files written, and the backup, if the former file was among those replaced."""
    formats = [*dict.fromkeys([*formats, "json"])]
    if folder.resolve() != former.parent.resolve():
        return write_pack(atlas_of(adventure), folder, formats, force), None
    if not force:
        guard(read_adventure(former), folder)
    files = pack_files(atlas_of(adventure), formats)
    files[former.name] = files.pop(SAVED)  # whatever the file is called, it is the one that is rerolled
    backups = (folder / f"{former.stem}.backup-{number}.json" for number in count(adventure.made.rerolls))
    backup = next(path for path in backups if not path.exists())
    return write_files(folder, {backup.name: former.read_bytes(), **files})[1:], backup
