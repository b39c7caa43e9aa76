"""Bytes to clean text, however the file was saved."""

import re
import unicodedata
from pathlib import Path

from pegcrawl.engine.errors import BadInput, Place
from pegcrawl.engine.resources import TABLES, TEMPLATES

MOST_BYTES = 5 * 1024 * 1024

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_FENCE = re.compile(r"^```\w*[ \t]*$", re.M)
_GARBLED = re.compile("Ã[\xa0-\xbf]|â€")  # UTF-8, in a file whose other parts are Windows-1252
_DAMAGED = "The file mixes text encodings or is damaged. Save it again as UTF-8."
_LINE_END = re.compile("\r+\n|[\r\x85\u2028\u2029]")


def read_text(path: Path) -> str:
    if path.is_relative_to(TABLES) or path.is_relative_to(TEMPLATES):
        return path.read_text(encoding="utf-8")
    return decode(read_bytes(path), str(path))


def read_bytes(path: Path) -> bytes:
    place = Place(str(path))
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise BadInput("There is no such file. Check its name and folder.", place) from None
    except OSError as error:
        cause = "This is a folder" if path.is_dir() else f"Cannot read it: {error.strerror}"
        raise BadInput(f"{cause}. Name a text file that you may read.", place) from None
    _check_size(data, str(path))
    return data


def _check_size(data: bytes, file: str) -> None:
    if len(data) > MOST_BYTES:
        raise BadInput("The file is over the limit of 5 MB. Split it into smaller ones.", Place(file))


def decode(data: bytes, file: str) -> str:
    _check_size(data, file)
    if data.startswith(b"%PDF"):
        raise BadInput("This is a PDF. Copy the text out of it into a .txt file.", Place(file))
    if data.startswith((b"PK\x03\x04", b"{\\rtf", b"\xd0\xcf\x11\xe0")):
        raise BadInput("This is an office document, not plain text. Save it again as text or CSV.", Place(file))
    text = _as_text(data, file)
    text = _LINE_END.sub("\n", text).replace("\ufeff", "").replace("\u200b", "").rstrip("\x1a\x00")
    if control := _CONTROL.search(text):
        place = Place(file, text.count("\n", 0, control.start()) + 1)
        raise BadInput("The file holds a control character. Remove it, or save the file again as UTF-8 text.", place)
    # Pasting from a web page or a chat brings no-break spaces, and the fences round a block of code.
    return unicodedata.normalize("NFC", _FENCE.sub("", text.replace("\xa0", " ")))


def _as_text(data: bytes, file: str) -> str:
    import chardet

    # Repeated, since a few bytes are too little to go by, and the last of them could be half a character.
    sample = data * (2 + 200 // (len(data) + 1))
    encoding = chardet.detect(sample, include_encodings=ENCODINGS, max_bytes=len(sample) + 1)["encoding"]
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        raise BadInput(_DAMAGED, Place(file, data.count(b"\n", 0, error.start) + 1)) from None
    if encoding and "1252" in encoding and (garbled := _GARBLED.search(text)):
        raise BadInput(_DAMAGED, Place(file, text.count("\n", 0, garbled.start()) + 1))
    return text
