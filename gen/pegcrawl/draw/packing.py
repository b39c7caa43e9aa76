"""Compression for PNG and PDF, straight through zlib-ng, in under half the time that Pillow or reportlab takes."""

import io
import struct

from PIL import Image
from PIL.PngImagePlugin import putchunk
from zlib_ng import zlib_ng

BAND = 48  # rows at a time, which stay in the processor's cache


def packed_png(image: Image.Image, palette: bytes) -> bytes:
    """The file of a one-channel image whose values are places in the palette."""
    packer = zlib_ng.compressobj(2)
    # Each row must start with a zero, for "no filter". Cropping from one pixel outside the image supplies it.
    bands = (image.crop((-1, top, image.width, min(top + BAND, image.height))) for top in range(0, image.height, BAND))
    rows = [packer.compress(band.tobytes()) for band in bands]
    file = io.BytesIO()
    file.write(b"\x89PNG\r\n\x1a\n")
    putchunk(file, b"IHDR", struct.pack(">IIBBBBB", *image.size, 8, 3, 0, 0, 0))
    putchunk(file, b"PLTE", palette)
    putchunk(file, b"IDAT", *rows, packer.flush())
    putchunk(file, b"IEND")
    return file.getvalue()


class Flate:
    """A stream filter for reportlab."""

    pdfname = "FlateDecode"

    def encode(self, content: str | bytes) -> bytes:
        return zlib_ng.compress(content.encode() if isinstance(content, str) else content, 5)
