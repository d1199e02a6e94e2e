"""Turns any ordinary picture into the small JPEG that a sheet keeps."""

import base64
import io
import warnings

from coema_desktop.errors import UserError
from coema_desktop.formats.pictures import in_colour
from coema_desktop.words.printing import messages

LONGEST_SIDE = 600  # pixels: some 400 to the inch on a printed sheet
MOST_MEGAPIXELS = 120
# Pillow's other readers include some that start programs, such as Ghostscript.
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "ICO")


def portrait_from(data: bytes) -> str:
    """Scaled down, upright, on white, and without the camera's metadata; in base 64."""
    return base64.b64encode(small_jpeg(data)).decode("ascii")


def small_jpeg(data: bytes, longest: int = LONGEST_SIDE) -> bytes:
    from PIL import Image, ImageOps

    too_large = UserError(messages.picture_too_large(MOST_MEGAPIXELS))
    Image.init()
    try:
        # Pillow warns of odd metadata and of large pictures; the first is harmless, the second checked here.
        with warnings.catch_warnings(action="ignore"):
            picture: Image.Image = Image.open(
                io.BytesIO(data), formats=[name for name in _FORMATS if name in Image.OPEN]
            )
            if picture.width * picture.height > MOST_MEGAPIXELS * 1_000_000:
                raise too_large
            picture.draft(None, (longest, longest))  # a JPEG is decoded already small
            ImageOps.exif_transpose(picture, in_place=True)
            picture = in_colour(picture)
            picture.thumbnail((longest, longest), Image.Resampling.LANCZOS)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise UserError(messages.not_a_picture()) from None
    paper = Image.new("RGB", picture.size, "white")
    paper.paste(picture, mask=picture if picture.mode == "RGBA" else None)
    buffer = io.BytesIO()
    paper.save(buffer, "JPEG", quality=82, optimize=True)
    return buffer.getvalue()
