"""A map or a handout, from an image or a Universal VTT file, at a size that the window can draw."""

import base64
import contextlib
import io
import json
import math
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from coema_desktop.formats import limits
from coema_desktop.formats.files import read_bytes
from coema_desktop.formats.place import Place
from coema_desktop.i18n import _

if TYPE_CHECKING:
    from PIL import Image

IMAGE_SUFFIXES = (".avif", ".bmp", ".gif", ".jpeg", ".jpg", ".png", ".tif", ".tiff", ".webp")
VTT_SUFFIXES = (".dd2vtt", ".df2vtt", ".uvtt")
METRES_A_SQUARE = 1.5  # a Universal VTT file has no unit
# What is accepted, and what is kept. Qt decodes at most 256 MB, which is 67 megapixels.
MOST_FILE_BYTES, MOST_MEGAPIXELS, LONGEST_SIDE = 250 * limits.MEGABYTE, 300, 65_500
KEPT_BYTES, KEPT_PIXELS, KEPT_SIDE = 25 * limits.MEGABYTE, 25_000_000, 16_000
_KEPT_FORMATS = ("JPEG", "PNG", "WEBP")
# Pillow's other readers include some that start programs, such as Ghostscript.
_FORMATS = (*_KEPT_FORMATS, "GIF", "BMP", "TIFF", "AVIF")
_ORIENTATION = 0x0112


class PictureFile(NamedTuple):
    data: bytes  # JPEG, PNG or WebP
    width: int
    height: int
    scaled_down: bool = False
    squares: float | None = None  # across its width, where the file says so


def read_picture(path: Path) -> PictureFile:
    place, data = Place(str(path)), read_bytes(path, MOST_FILE_BYTES)
    if path.suffix.lower() in VTT_SUFFIXES or data[:64].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{"):
        return _universal_vtt(data, place)
    return fitted(data, place)


def fitted(data: bytes, place: Place) -> PictureFile:
    """An upright JPEG, PNG or WebP within the kept size stays byte for byte as it is."""
    from PIL import Image, ImageOps

    with _opened(data, place) as image:
        width, height = image.size
        share = min(1, math.sqrt(KEPT_PIXELS / (width * height)), KEPT_SIDE / max(width, height))
        size = (max(1, int(width * share)), max(1, int(height * share)))
        image.draft(None, size)  # a JPEG is decoded already smaller
        image.load()
        upright = image.getexif().get(_ORIENTATION, 1) == 1
        if upright and _is_keepable(image, (width, height), data):
            return PictureFile(data, width, height)
        small = in_colour(image)
        if small.size != size:
            small = small.resize(size, Image.Resampling.HAMMING, reducing_gap=1.0)
        if not upright:
            small.getexif()[_ORIENTATION] = image.getexif()[_ORIENTATION]
            ImageOps.exif_transpose(small, in_place=True)
        return PictureFile(_encoded(small, len(data)), *small.size, scaled_down=share < 1)


def check_kept(data: bytes, place: Place) -> None:
    """A picture from somebody's export is never larger than one that this program would have kept."""
    with _opened(data, place) as image:
        if not _is_keepable(image, image.size, data):
            raise place.error(_("this picture is larger than an export can hold"))


def _is_keepable(image: "Image.Image", size: tuple[int, int], data: bytes) -> bool:
    small = size[0] * size[1] <= KEPT_PIXELS and max(size) <= KEPT_SIDE and len(data) <= KEPT_BYTES
    return small and image.format in _KEPT_FORMATS and image.mode in ("1", "L", "LA", "P", "RGB", "RGBA")


@contextlib.contextmanager
def _opened(data: bytes, place: Place) -> Iterator["Image.Image"]:
    from PIL import Image, UnidentifiedImageError

    Image.init()
    Image.MAX_IMAGE_PIXELS = MOST_MEGAPIXELS * 1_000_000
    message = _("larger than the limit of {megapixels} megapixels, or of {side} pixels a side")
    too_large = place.error(message.format(megapixels=MOST_MEGAPIXELS, side=LONGEST_SIDE))
    try:
        # Pillow warns of odd metadata and of large pictures; the first is harmless, the second checked here.
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=[name for name in _FORMATS if name in Image.OPEN])
            if image.width * image.height > Image.MAX_IMAGE_PIXELS or max(image.size) > LONGEST_SIDE:
                raise too_large
            yield image
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise place.error(_("this is no picture: use a PNG, JPEG, WebP or Universal VTT file")) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise place.error(_("this picture is damaged, or was cut short")) from None
    except MemoryError:
        raise place.error(_("there is not enough memory for a picture this large")) from None


def in_colour(image: "Image.Image") -> "Image.Image":
    """As L, RGB or RGBA."""
    if image.mode.startswith("I"):  # Pillow would clip 16-bit greys to white, and lose the transparent one
        deep = image.convert("I")
        greys = deep.point(lambda grey: grey * (1 / 256)).convert("L")
        if (clear := image.info.get("transparency")) is None:
            return greys
        greys.putalpha(deep.point([0 if grey == clear else 255 for grey in range(2**16)], "L"))
        return greys.convert("RGBA")
    mode = "RGBA" if image.has_transparency_data else "L" if image.mode in ("1", "L") else "RGB"
    return image if image.mode == mode else image.convert(mode)


def _encoded(image: "Image.Image", source_bytes: int) -> bytes:
    """The first that takes no more room than its source did, or else the smallest."""
    ways = [("WEBP", 85), ("WEBP", 50), ("PNG", 0)]
    if image.mode != "RGBA" or image.getchannel("A").getextrema() == (255, 255):
        image = image.convert("RGB") if image.mode == "RGBA" else image
        ways[0] = ("JPEG", 88)  # much the quickest to write and to read
    tried = []
    for format, quality in ways:
        buffer = io.BytesIO()
        image.save(buffer, format, quality=quality, method=0, exif=b"")
        tried.append(buffer.getvalue())
        if len(tried[-1]) <= min(source_bytes, KEPT_BYTES):
            break
    return min(tried, key=len)


def _universal_vtt(data: bytes, place: Place) -> PictureFile:
    text = data.decode(json.detect_encoding(data), "replace")
    limits.check_text(text, place)
    try:
        document = json.loads(text, strict=False)
        image = base64.b64decode(document["image"].rpartition(",")[2] + "==")
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise place.error(_("this is no Universal VTT file with a picture, or it was cut short")) from None
    squares = None
    # The size in squares decides, since `pixels_per_grid` is wrong once the picture has been resized.
    with contextlib.suppress(ValueError, LookupError, TypeError, OverflowError):
        across = float(document["resolution"]["map_size"]["x"])
        squares = across if 0 < across <= LONGEST_SIDE else None
    del text, document
    return fitted(image, place)._replace(squares=squares)
