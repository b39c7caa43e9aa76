"""Writes one adventure's files into a folder, so that all that lies there agrees and nothing of the GM's is lost."""

import warnings
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from pegcrawl.app.folder import Folder, Ledger, Report, Update, digest_of, open_folder
from pegcrawl.app.formats import files_of, format_of, suits, those_that_suit
from pegcrawl.app.recipe import identity, is_made_alike
from pegcrawl.app.saved import SAVED, read_adventure, saved_form
from pegcrawl.engine.errors import BadInput, PegcrawlWarning
from pegcrawl.engine.handouts.atlas import Atlas
from pegcrawl.engine.world.adventure import Adventure

# In a folder with no ledger, one of these shows that a release which kept none wrote there.
_SIGNS_OF_A_PACK = (SAVED, "gm.pdf", "map-gm-1.png", "map-gm-1.svg", "level-1.dd2vtt", "foundry-1.json")


class Origin(NamedTuple):
    """The file that an adventure was read from, and the adventure as it stood there."""

    file: Path
    adventure: Adventure


def pack_files_in(folder: Folder) -> list[str]:
    """Those that are ours, or were before the user changed them, or may be."""
    names = [name for name in folder.names() if format_of(name)]
    if folder.ledger:
        return [name for name in names if name in folder.ledger.files or name == SAVED]
    return names if any(name in _SIGNS_OF_A_PACK for name in names) else []


def formats_in(folder: Folder, atlas: Atlas[Any]) -> list[str]:
    """Those that the folder holds, as far as this adventure has them."""
    names, listing = pack_files_in(folder), atlas.workshop.listings[atlas.adventure.kind]
    if "gm.md" in names and "map-player-1.png" not in names:  # the GM's maps are only there for it to link
        names = [name for name in names if format_of(name) != "png"]
    return [each for each in dict.fromkeys(map(format_of, names)) if each and suits(each, listing)]


class Pack:
    def __init__(self, atlas: Atlas[Any], folder: Folder, origin: Origin | None = None) -> None:
        self.atlas, self.adventure, self.workshop = atlas, atlas.adventure, atlas.workshop
        self.folder, self.origin = folder, origin
        self.saved = saved_form(self.adventure, self.workshop)
        self.own_name = ""  # of the file that it was read from, if that lies in this folder
        if origin:
            is_here = origin.file.parent.resolve() == folder.path.resolve()
            self.own_name = origin.file.name if is_here else ""
            if is_here and (folder.path / SAVED).is_file() and origin.file.samefile(folder.path / SAVED):
                self.own_name = SAVED  # in whatever case it was typed

    def write(self, formats: Sequence[str], force: bool, whole: Update | None = None) -> Report:
        if not force and not self._may_replace_saved():
            raise BadInput(
                f"{self.folder.path} holds a different {SAVED}. "
                "Choose another folder with --out, or overwrite it with --force."
            )
        former = self.folder.ledger or Ledger()
        ledger = Ledger(subject=identity(self.adventure, self.workshop), content=digest_of(self.saved))
        ledger.parts = list(self.atlas.parts)
        asked = self._files(formats)
        files, stale = dict(asked), []
        if ledger.content != former.content:
            files = self._files([each for each in formats_in(self.folder, self.atlas) if each not in formats]) | asked
            stale = [name for name in pack_files_in(self.folder) if name not in files and name != SAVED]
        if self.own_name and self._has_changed():
            files[self.own_name] = asked[self.own_name] = self.saved
        ledger.source = self.own_name if SAVED in files and not self._has_only_a_new_look() else former.source
        # With no saved adventure beside them, another adventure's printed files are all that there is of it.
        are_its_last = not force and ledger.subject != former.subject and self.folder.read(SAVED) is None
        with ExitStack() as locks, self.folder.updating(ledger, whole) as update:
            of_the_parts = self._write_parts(formats, force, former, update, locks)
            for name in stale:
                update.remove(name, are_its_last)
            for name in sorted(files, key=lambda name: name in (SAVED, self.own_name)):
                if name in (SAVED, self.own_name):
                    update.write(name, files[name], precious=True, first_backup=max(1, self.adventure.made.rerolls))
                else:
                    update.write(name, files[name], are_its_last)
        update.report.written = [self.folder.path / name for name in asked]
        update.report.refreshed = [self.folder.path / name for name in files if name not in asked]
        update.report.add(of_the_parts)
        return update.report

    def _write_parts(
        self, formats: Sequence[str], force: bool, former: Ledger, update: Update, locks: ExitStack
    ) -> Report:
        """And clears the folders of parts that it no longer has."""
        report = Report()
        for name, atlas in self.atlas.parts.items():
            self.workshop.tell(f"Printing {name}: {atlas.adventure.title}")
            folder, origin = locks.enter_context(open_folder(self.folder.path / name)), None
            wanted = those_that_suit(formats, atlas)
            if self.own_name and (folder.path / SAVED).is_file():  # it was read with the whole
                origin = Origin(folder.path / SAVED, read_adventure(folder.path / SAVED, self.workshop))
            elif self.own_name:
                wanted.append("json")
            report.add(Pack(atlas, folder, origin).write(wanted, force, update))
            atlas.forget_maps()
        for path in (self.folder.path / name for name in former.parts if name not in self.atlas.parts):
            if path.is_dir() and path.resolve().parent == self.folder.path.resolve():
                folder = locks.enter_context(open_folder(path))
                with folder.updating(Ledger(), update) as clearing:
                    for name in pack_files_in(folder):
                        clearing.remove(name, precious=name == SAVED)
                report.add(clearing.report)
        return report

    def _files(self, formats: Sequence[str]) -> dict[str, bytes]:
        """The file that it was read from is left as the GM typed it, unless the adventure has changed."""
        files = files_of(self.atlas, [each for each in formats if each != "json"])
        if "json" in formats and self.own_name != SAVED:
            files[SAVED] = self.saved
        return files

    def _has_changed(self) -> bool:
        if self.origin and self.atlas.parts:  # it may have taken in a change to one of them as it was read
            return self.folder.read(self.own_name) != self.saved
        return self.origin is not None and self.origin.adventure != self.adventure

    def _has_only_a_new_look(self) -> bool:
        if not self.origin or self.own_name != SAVED:
            return False
        return bool(replace(self.origin.adventure, look=self.adventure.look) == self.adventure)

    def _may_replace_saved(self) -> bool:
        folder, ledger = self.folder, self.folder.ledger or Ledger()
        content = folder.read(SAVED)
        if content is None or content == self.saved or self.own_name == SAVED:
            return True
        if self.own_name and self.own_name == ledger.source and folder.is_unchanged(SAVED):
            return True  # it is only our copy of the same file, as that was then
        try:
            with warnings.catch_warnings(action="ignore", category=PegcrawlWarning):
                there = read_adventure(folder.path / SAVED, self.workshop)
        except BadInput:
            return False
        if self._is_the_same(there, self.adventure):
            return True
        if self.origin:
            return bool(self.own_name) and self._is_the_same(there, self.origin.adventure)
        return self._is_from_an_earlier_release(there, ledger)

    def _is_the_same(self, there: Adventure, here: Adventure) -> bool:
        """The same one in another look or release is no loss."""
        there = replace(there, look=here.look, made=replace(there.made, release=here.made.release))
        return saved_form(there, self.workshop) == saved_form(here, self.workshop)

    def _is_from_an_earlier_release(self, there: Adventure, ledger: Ledger) -> bool:
        """The command that made it must still work, though it now gives other words."""
        is_known_to_be_edited = SAVED in ledger.files and (bool(ledger.source) or not self.folder.is_unchanged(SAVED))
        if there.made.is_of_this_release or there.made.rerolls or is_known_to_be_edited:
            return False
        return is_made_alike(there, self.adventure, self.workshop)
