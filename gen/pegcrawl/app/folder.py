"""A folder that we write into, in which the user's work is sacred. Its ledger says what we wrote, with digests."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from pegcrawl.engine.errors import PegcrawlError
from pegcrawl.engine.files import Change, changing, writing

LOCK = ".pegcrawl.lock"
LONGEST_WAIT = 600  # seconds; binding a large booklet takes minutes


class Ledger(msgspec.Struct, kw_only=True):
    format: int = 1
    subject: str = ""  # which adventure the files show, however it is edited
    content: str = ""  # and exactly what they show
    source: str = ""  # the file here that adventure.json was copied or changed from, if any
    files: dict[str, str] = {}
    parts: list[str] = []  # the folders within, each of which has a ledger of its own


@dataclass
class Report:
    """What happened to the folder, for the user to be told."""

    written: list[Path] = field(default_factory=list)  # those that were asked for
    refreshed: list[Path] = field(default_factory=list)
    removed: list[Path] = field(default_factory=list)
    backups: dict[Path, Path] = field(default_factory=dict)

    def add(self, other: "Report") -> None:
        self.written += other.written
        self.refreshed += other.refreshed
        self.removed += other.removed
        self.backups |= other.backups

    def on_backups(self) -> list[str]:
        return [f"The former {path.name} is kept as {backup}" for path, backup in self.backups.items()]


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


class Folder:
    """Get one from `open_folder`, which holds its lock."""

    def __init__(self, path: Path, ledger_name: str) -> None:
        self.path, self._ledger_name = path, ledger_name
        self.ledger: Ledger | None = None  # with none, we cannot tell what is ours
        with suppress(OSError, msgspec.DecodeError, UnicodeError):
            self.ledger = msgspec.json.decode((path / ledger_name).read_bytes(), type=Ledger)

    def names(self) -> list[str]:
        with writing(self.path):
            return sorted(path.name for path in self.path.iterdir() if path.is_file())

    def read(self, name: str) -> bytes | None:
        with writing(self.path / name):
            return (self.path / name).read_bytes() if (self.path / name).is_file() else None

    def is_unchanged(self, name: str) -> bool:
        """Whether it is just as we wrote it."""
        content = self.read(name)
        return bool(self.ledger and content is not None and self.ledger.files.get(name) == digest_of(content))

    @contextmanager
    def updating(self, ledger: Ledger, whole: "Update | None" = None) -> Iterator["Update"]:
        """All that is done within takes effect together, or not at all; for a part, together with the whole."""
        if self.ledger:
            present = self.names()
            ledger.files = {name: digest for name, digest in self.ledger.files.items() if name in present}
        with nullcontext(whole.change) if whole else changing(self.path, "new") as change:
            yield (update := Update(self, change, ledger))
            ledger.files = dict(sorted(ledger.files.items()))
            change.write(update.within + self._ledger_name, msgspec.json.format(msgspec.json.encode(ledger)) + b"\n")


class Update:
    """Whatever is replaced or removed is first kept as a backup, unless it is ours, unchanged and not `precious`."""

    def __init__(self, folder: Folder, change: Change, ledger: Ledger) -> None:
        self.folder, self.change, self.ledger = folder, change, ledger
        self.within = "" if folder.path == change.folder else f"{folder.path.name}/"
        self.report = Report()

    def write(self, name: str, content: bytes, precious: bool = False, first_backup: int = 1) -> None:
        if self.folder.read(name) != content:
            self._keep(name, precious, first_backup)
        self.change.write(self.within + name, content)
        self.ledger.files[name] = digest_of(content)

    def remove(self, name: str, precious: bool = False) -> None:
        self._keep(name, precious, 1)
        self.change.remove(self.within + name)
        self.ledger.files.pop(name, None)
        self.report.removed.append(self.folder.path / name)

    def _keep(self, name: str, precious: bool, first: int) -> None:
        former, path = self.folder.read(name), self.folder.path / name
        if former is not None and (precious or not self.folder.is_unchanged(name)):
            backups = (path.with_name(f"{path.stem}.backup-{number}{path.suffix}") for number in count(first))
            self.report.backups[path] = next(backup for backup in backups if not backup.exists())
            self.change.write(self.within + self.report.backups[path].name, former)


@contextmanager
def open_folder(path: Path, ledger_name: str = ".pegcrawl.json") -> Iterator[Folder]:
    """Waits for any other command that is at work in it. If nothing is written, no trace is left."""
    with writing(path):
        made = [each for each in (path, *path.parents) if not each.exists()]
        path.mkdir(parents=True, exist_ok=True)
        lock = FileLock(path / LOCK)
        try:
            lock.acquire(timeout=LONGEST_WAIT, poll_interval=0.02)
        except Timeout:
            cause = f"Another pegcrawl is still writing to {path}. Let it finish, and run this command again."
            raise PegcrawlError(cause) from None
    try:
        yield Folder(path, ledger_name)
    finally:
        # While it is still held: filelock has whoever waits on a removed file try again. On Windows it removes its own.
        with suppress(OSError):
            (path / LOCK).unlink()
        lock.release()
        for each in made:
            with suppress(OSError):
                each.rmdir()
