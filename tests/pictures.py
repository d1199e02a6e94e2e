"""Pictures and maps, drawn for the tests."""

import base64
import io
import json
import random

from PIL import Image


def noise(size=(60, 40), format="PNG", seed=1, **options):
    return encoded(
        Image.frombytes("RGB", size, random.Random(seed).randbytes(size[0] * size[1] * 3)), format, **options
    )


def encoded(image, format="PNG", **options):
    buffer = io.BytesIO()
    image.save(buffer, format, **options)
    return buffer.getvalue()


def universal_vtt(image, squares=(6, 4)):
    size = dict(zip("xy", squares, strict=True))
    resolution = {"map_origin": {"x": 2, "y": 12}, "map_size": size, "pixels_per_grid": 256}
    return json.dumps({"format": 0.3, "resolution": resolution, "image": base64.b64encode(image).decode()})
