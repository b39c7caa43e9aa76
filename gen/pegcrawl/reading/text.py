"""Bytes to clean text, however the file was saved."""

import codecs
import re
import unicodedata
from pathlib import Path

from pegcrawl.errors import BadInput, Place

MOST_BYTES = 5 * 1024 * 1024

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_FENCE = re.compile(r"^```\w*[ \t]*$", re.M)
_LINE_END = re.compile("\r+\n|[\r\x85\u2028\u2029]")


def read_text(path: Path) -> str:
    place = Place(str(path))
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise BadInput("There is no such file. Check its name and folder.", place) from None
    except OSError as error:
        cause = "This is a folder" if path.is_dir() else f"Cannot read it: {error.strerror}"
        raise BadInput(f"{cause}. Name a text file that you may read.", place) from None
    return decode(data, str(path))


def decode(data: bytes, file: str) -> str:
    if len(data) > MOST_BYTES:
        raise BadInput("The file is over the limit of 5 MB. Split it into smaller ones.", Place(file))
    if data.startswith((b"PK\x03\x04", b"{\\rtf", b"%PDF", b"\xd0\xcf\x11\xe0")):
        raise BadInput("This is an office document, not plain text. Save it again as text or CSV.", Place(file))
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError as error:
        place = Place(file, data.count(b"\n", 0, error.start) + 1)
        raise BadInput("The file mixes text encodings or is damaged. Save it again as UTF-8.", place) from None
    text = _LINE_END.sub("\n", text).replace("\ufeff", "").replace("\u200b", "").rstrip("\x1a\x00")
    if control := _CONTROL.search(text):
        place = Place(file, text.count("\n", 0, control.start()) + 1)
        raise BadInput("The file holds a control character. Remove it, or save the file again as UTF-8 text.", place)
    # Pasting from a web page or a chat brings no-break spaces, and the fences round a block of code.
    return unicodedata.normalize("NFC", _FENCE.sub("", text.replace("\xa0", " ")))


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:400]
    if start.count(0) > len(start) // 4:
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        # Read as Windows-1252, the UTF-8 parts of a mixed file would turn to nonsense unnoticed.
        return "utf-8" if re.search(rb"\xc3[\x80-\xbf]|\xe2\x80[\x80-\xbf]|^\xef\xbb\xbf", data) else "cp1252"
    return "utf-8"
