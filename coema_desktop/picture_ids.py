"""A picture is named by its content, in the library and in files alike."""

import hashlib
import json
import re
from typing import Any

_ID = r"[0-9a-f]{64}\.(?:jpg|png|webp)"


def id_of(data: bytes) -> str:
    suffix = "png" if data.startswith(b"\x89PNG") else "webp" if data.startswith(b"RIFF") else "jpg"
    return f"{hashlib.sha256(data).hexdigest()}.{suffix}"


def is_id(text: str) -> bool:
    return re.fullmatch(_ID, text) is not None


def ids_within(document: Any) -> set[str]:
    return ids_in(json.dumps(document))


def ids_in(json_text: str) -> set[str]:
    """The strings of a JSON document that are pictures' ids."""
    return set(re.findall(f'"({_ID})"', json_text))
