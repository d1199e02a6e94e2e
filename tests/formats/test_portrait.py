import base64
import io

import pytest
from PIL import Image

from coema_desktop.errors import UserError
from coema_desktop.formats import portrait
from coema_desktop.formats.portrait import LONGEST_SIDE, portrait_from


def saved(picture, kind, **options):
    buffer = io.BytesIO()
    picture.save(buffer, kind, **options)
    return buffer.getvalue()


def taken_in(data):
    return Image.open(io.BytesIO(base64.b64decode(portrait_from(data))))


def test_a_large_photograph_taken_sideways_comes_out_small_and_upright():
    photograph = Image.new("RGB", (5472, 3648), "white")
    photograph.paste("black", (0, 0, 1000, 3648))
    exif = Image.Exif()
    exif[0x0112] = 6  # the left edge is the top
    result = taken_in(saved(photograph, "JPEG", exif=exif))
    assert (result.format, result.size) == ("JPEG", (400, LONGEST_SIDE))
    assert max(result.getpixel((200, 20))) < 20 < min(result.getpixel((20, 300)))
    assert not result.getexif()


@pytest.mark.parametrize(
    ("mode", "kind"), [("P", "GIF"), ("1", "BMP"), ("CMYK", "JPEG"), ("LA", "PNG"), ("RGB", "WEBP")]
)
def test_ordinary_formats_are_read_and_never_enlarged(mode, kind):
    assert taken_in(saved(Image.new(mode, (30, 40)), kind)).size == (30, 40)


def test_transparency_becomes_white():
    assert taken_in(saved(Image.new("RGBA", (8, 8), (0, 0, 0, 0)), "PNG")).getpixel((4, 4)) == (255, 255, 255)


def test_sixteen_bit_grey_stays_grey():
    assert 120 < taken_in(saved(Image.new("I;16", (8, 8), 32768), "PNG")).getpixel((4, 4))[0] < 136


@pytest.mark.parametrize("data", [b"", b"words", saved(Image.effect_noise((99, 99), 50), "PNG")[:900]])
def test_anything_else_is_refused(data):
    with pytest.raises(UserError, match="not a picture"):
        portrait_from(data)


def test_a_vast_picture_is_refused(monkeypatch):
    monkeypatch.setattr(portrait, "MOST_MEGAPIXELS", 1)
    with pytest.raises(UserError, match="too large"):
        portrait_from(saved(Image.new("1", (2000, 2000)), "PNG"))
