import base64
import io
from dataclasses import replace

import pytest
from PIL import Image

from coema_desktop.errors import UserError
from coema_desktop.formats.documents import checked
from coema_desktop.formats.portrait import portrait_from
from coema_desktop.play.coema.house import editing
from coema_desktop.rules.coema.character import Profile
from tests.table import diper


@pytest.mark.parametrize(
    ("typed", "kept"),
    [("1.35", 135), ("1,35", 135), (2, 200), (3.2, 320), (8, 8), ("135", 135), ("tall", "tall")],
)
def test_a_height_in_metres_becomes_centimetres(typed, kept):
    assert checked(diper(profile=Profile(height=typed))).profile.height == kept


def test_the_clear_grey_of_a_deep_picture_is_white():
    file = io.BytesIO()
    Image.new("I;16", (16, 16), 0).save(file, "PNG", transparency=0)
    portrait = Image.open(io.BytesIO(base64.b64decode(portrait_from(file.getvalue()))))
    assert portrait.getpixel((0, 0)) == (255, 255, 255)


def test_a_house_skill_cannot_pass_for_a_weapons(desk):
    name = editing.create(desk, "skills")
    with pytest.raises(UserError, match=r"Blades \(Sword\)"):
        editing.edit(desk, "skills", name, lambda skill: replace(skill, name="Sword"))
