"""Writing files whole or not at all, under names that every system accepts."""

import hashlib
import os
import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from pegcrawl.errors import PegcrawlError


def folder_name(kind: str, seed: str) -> str:
    """KIND-SEED. A seed that had to be changed gains a digest, so that two seeds never share a folder.

    Capitals count as a change, since Windows and macOS ignore case. The kind in front defuses names such as CON.
    """
    plain = unicodedata.normalize("NFKD", seed).encode("ascii", "ignore").decode().lower()
    safe = re.sub(r"[^a-z0-9_-]+", "-", plain).strip("-")[:40]
    if safe != seed:
        safe = f"{safe}-{hashlib.sha256(seed.encode(errors='replace')).hexdigest()[:6]}".lstrip("-")
    return f"{kind}-{safe}"


def write_files(folder: Path, files: Mapping[str, bytes]) -> list[Path]:
    """Write all files beside their places first, then move them in, in order: a full disk replaces nothing."""
    drafts = {name: folder / f".{name}.part" for name in files}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            drafts[name].write_bytes(content)
        for name, draft in drafts.items():
            draft.replace(folder / name)
    except OSError as error:
        raise PegcrawlError(
            f"Cannot write to {folder}: {error.strerror or error}. Check that it is a folder that you may write to, "
            "that the disk has room and that no file in it is open elsewhere, or choose another with --out."
        ) from error
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
    return [folder / name for name in files]


def write_file(path: str | os.PathLike[str], content: bytes) -> Path:
    target = Path(path)
    return write_files(target.parent, {target.name: content})[0]
