"""A sheet's portrait, ready to be drawn."""

import base64
import io
from typing import NamedTuple

from PIL import Image

from coema_desktop.errors import UserError
from coema_desktop.formats.portrait import small_jpeg
from coema_desktop.rules.sheet import Sheet
from coema_desktop.sheets.booklet import Booklet
from coema_desktop.sheets.pen import Box, Pen


class Portrait(NamedTuple):
    jpeg: bytes
    aspect: float  # width over height

    def draw(self, pen: Pen, box: Box) -> None:
        """Whole, in the top right corner of the box."""
        width = min(box.width, box.height * self.aspect)
        place = Box(box.right - width, box.y, width, width / self.aspect)
        pen.picture(place, self.jpeg)
        pen.frame(place, radius=0.5)


def portrait_of(sheet: Sheet, booklet: Booklet) -> Portrait | None:
    """A file edited by hand may hold a picture of any size, or none at all."""
    if not sheet.portrait:
        return None
    try:
        jpeg = small_jpeg(base64.b64decode(sheet.portrait))
    except (UserError, ValueError):
        booklet.damaged_portraits.append(sheet.name)
        return None
    width, height = Image.open(io.BytesIO(jpeg)).size
    return Portrait(jpeg, width / height)
