"""Compression for PNG and PDF, straight through zlib-ng, in under half the time that Pillow or reportlab takes."""

import io
import struct
from collections.abc import Iterable

from PIL import Image
from PIL.PngImagePlugin import putchunk
from zlib_ng import zlib_ng

ROWS = 48  # at a time, which stay in the processor's cache


def packed_png(size: tuple[int, int], bands: Iterable[Image.Image], palette: bytes) -> bytes:
    """The file of a picture that comes in bands from the top down, with places in the palette for its pixels."""
    packer, rows = zlib_ng.compressobj(2), []
    for band in bands:
        for top in range(0, band.height, ROWS):
            # Each row must start with a zero, for "no filter". Cropping from one pixel outside supplies it.
            rows.append(packer.compress(band.crop((-1, top, band.width, min(top + ROWS, band.height))).tobytes()))
        band.close()
    file = io.BytesIO()
    file.write(b"\x89PNG\r\n\x1a\n")
    putchunk(file, b"IHDR", struct.pack(">IIBBBBB", *size, 8, 3, 0, 0, 0))
    putchunk(file, b"PLTE", palette)
    putchunk(file, b"IDAT", *rows, packer.flush())
    putchunk(file, b"IEND")
    return file.getvalue()


class Flate:
    """A stream filter for reportlab."""

    pdfname = "FlateDecode"

    def encode(self, content: str | bytes) -> bytes:
        return zlib_ng.compress(content.encode() if isinstance(content, str) else content, 5)
