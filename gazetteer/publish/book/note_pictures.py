"""A note's pictures, with no more pixels than their size on the page calls for."""

import io
import math

from PIL import Image

from gazetteer import cache

PIXELS_PER_INCH = 300
MM_PER_INCH = 25.4
_MOST_FLAT_COLOURS = 4096
"""A picture with more is taken for a photograph or painting, which is far smaller as JPEG."""


def pixel_size(data: bytes) -> tuple[int, int]:
    return Image.open(io.BytesIO(data)).size


def for_print(name: str, data: bytes, width: float) -> tuple[str, bytes]:
    """The name and bytes of a picture that is to be printed `width` millimetres wide."""
    pixels = min(math.ceil(width / MM_PER_INCH * PIXELS_PER_INCH), pixel_size(data)[0])
    scaled = cache.cached(cache.key("printed image", name, str(pixels)), lambda: _scaled(data, pixels))
    suffix = "png" if scaled.startswith(b"\x89PNG") else "jpg"
    return f"{name.partition('.')[0]}-{pixels}.{suffix}", scaled


def _scaled(data: bytes, pixels: int) -> bytes:
    image = Image.open(io.BytesIO(data))
    opaque = image.mode == "RGB" or image.getchannel("A").getextrema()[0] == 255
    photo = opaque and (image.format == "JPEG" or image.getcolors(_MOST_FLAT_COLOURS) is None)
    image.thumbnail((pixels, image.height), Image.Resampling.LANCZOS)
    (image.convert("RGB") if opaque else image).save(output := io.BytesIO(), "JPEG" if photo else "PNG", quality=88)
    return output.getvalue()
