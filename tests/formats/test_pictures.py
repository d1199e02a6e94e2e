import io
import struct
import zlib

import pytest
from PIL import Image

from coema_desktop.errors import UserError
from coema_desktop.formats import pictures
from coema_desktop.formats.pictures import read_picture
from tests.pictures import encoded, noise, universal_vtt
from tests.storage.libraries import saved


@pytest.mark.parametrize("format", ["PNG", "JPEG", "WEBP"])
def test_an_ordinary_picture_is_kept_as_it_is_whatever_its_name(tmp_path, format):
    data = noise(format=format)
    assert read_picture(saved(tmp_path, data, "map.png")) == (data, 60, 40, False, None)


@pytest.mark.parametrize("format", ["PNG", "JPEG", "BMP", "TIFF", "GIF"])
def test_a_large_one_is_scaled_down_and_keeps_its_shape(tmp_path, monkeypatch, format):
    monkeypatch.setattr(pictures, "KEPT_PIXELS", 600)
    picture = read_picture(saved(tmp_path, noise(format=format), "map"))
    assert (Image.open(io.BytesIO(picture.data)).size, picture[1:4]) == ((30, 20), (30, 20, True))


def test_scaling_keeps_transparency(tmp_path, monkeypatch):
    monkeypatch.setattr(pictures, "KEPT_SIDE", 30)
    picture = read_picture(saved(tmp_path, encoded(Image.new("RGBA", (60, 40))), "map.png"))
    assert Image.open(io.BytesIO(picture.data)).convert("RGBA").getpixel((5, 5))[3] == 0


@pytest.mark.parametrize("format", ["JPEG", "PNG", "TIFF"])
def test_a_photograph_is_turned_upright(tmp_path, format):
    exif = Image.Exif()
    exif[0x0112] = 6
    picture = read_picture(saved(tmp_path, noise(format=format, exif=exif), "photo"))
    stored = Image.open(io.BytesIO(picture.data))
    assert (stored.size, picture[1:3], dict(stored.getexif())) == ((40, 60), (40, 60), {})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_universal_vtt_file_gives_its_picture_and_its_squares(tmp_path, encoding):
    data = noise(format="WEBP")
    picture = read_picture(saved(tmp_path, universal_vtt(data).encode(encoding), "hall.dd2vtt"))
    assert (picture.data, picture.squares) == (data, 6)


@pytest.mark.parametrize("across", [0, -3, "wide", None, float("nan")])
def test_with_no_usable_size_the_scale_is_left_to_the_master(tmp_path, across):
    path = saved(tmp_path, universal_vtt(noise(), (across, 4)).encode(), "hall.uvtt")
    assert read_picture(path).squares is None


def claiming(width, height):
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return noise()[:12] + header + struct.pack(">I", zlib.crc32(header)) + noise()[33:]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no picture"),
        (b"Dear diary", "no picture"),
        (noise()[:2000], "cut short"),
        (claiming(20_000, 20_000), "300 megapixels"),
        (claiming(60_000, 60_000), "300 megapixels"),
        (claiming(70_000, 2), "65500 pixels"),
        (b'{"format": 0.3}', "no Universal VTT"),
        (universal_vtt(noise()).encode()[:500], "cut short"),
        (universal_vtt(b"text").encode(), "no picture"),
    ],
    ids=range(9),
)
def test_what_cannot_be_a_map_is_refused_by_name(tmp_path, data, cause):
    with pytest.raises(UserError, match=rf"map\.png: .*{cause}"):
        read_picture(saved(tmp_path, data, "map.png"))


def test_a_file_beyond_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(pictures, "MOST_FILE_BYTES", 2**20)
    with pytest.raises(UserError, match="limit of 1 MB"):
        read_picture(saved(tmp_path, noise() + bytes(2**20), "map.png"))


def test_the_transparent_grey_of_a_16_bit_picture_stays_transparent():
    deep = Image.new("I;16", (2, 1))
    deep.putpixel((1, 0), 0x8000)
    read = pictures.in_colour(Image.open(io.BytesIO(encoded(deep, transparency=0))))
    assert (read.getpixel((0, 0))[3], read.getpixel((1, 0))) == (0, (128, 128, 128, 255))
