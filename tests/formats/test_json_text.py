import pytest

from coema_desktop.errors import UserError
from coema_desktop.formats.json_text import decode_text
from tests.table import CASES

FILES = [path.read_text(encoding="utf-8") for path in sorted(CASES.glob("characters/**/*.json"))]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16-le"])
@pytest.mark.parametrize("name", ["Niccolò", "Ñandú", "Élodie", "l’orco"])
def test_one_accent_among_english_keys_is_read_as_it_was_typed(name, encoding):
    texts = [text.replace('"name": "', f'"name": "{name}', 1) for text in FILES]
    assert [decode_text(text.encode(encoding)) for text in texts] == texts


@pytest.mark.parametrize("cell", ["重擊，骨折。+3H，眩暈１輪", "½×−→;Ω≈ç√;🙂", "+5H – π – ∫ – 2∑"])
def test_untidy_utf_8_is_still_utf_8(cell):
    text = f"Tiro;A\n1-5;{cell}"
    assert decode_text(text.encode()) == text


def test_what_is_text_in_no_encoding_is_refused():
    with pytest.raises(UserError, match="save it as UTF-8"):
        decode_text(b"\x81\x8d\xff")
