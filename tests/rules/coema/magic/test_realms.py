import pytest

from coema_desktop.rules.coema.character import Profession
from coema_desktop.rules.coema.magic import realms
from coema_desktop.rules.coema.spells import REALMS, RING, SPELLS, Spell
from coema_desktop.rules.refusal import Forbidden
from tests.table import diper, ilaria


@pytest.mark.parametrize(
    ("held", "gained", "within_reach"),
    [
        (("air",), 4, {"shadow"}),
        (("air",), 5, {"fire", "water", "shadow"}),
        (("fire",), 5, {"air", "earth", "shadow"}),
        (("air", "shadow"), 5, {"fire", "water"}),
        (("air", "fire"), 9, {"shadow"}),
        (("air", "fire"), 10, {"water", "earth", "shadow"}),
        (RING, 15, {"light", "shadow"}),
        ((*RING, "light"), 30, set()),
        ((*RING, "shadow"), 30, set()),
    ],
)
def test_which_realms_can_be_opened(held, gained, within_reach):
    sheet = ilaria(realms=held, advances={"spellcasting": gained})
    assert {realm for realm in REALMS if not realms.realm_refusal(sheet, realm)} == within_reach


def test_only_the_first_realm_teaches_its_spells():
    with pytest.raises(Forbidden, match="takes spellcasting"):
        realms.with_realm(diper(), "water")
    novice = realms.with_realm(diper(advances={"spellcasting": 6}), "water")
    assert novice.spells == ("healing", "freeze")
    assert realms.with_realm(novice, "earth").spells == novice.spells


def test_a_later_profession_counts_as_growth():
    first, later = ilaria().profession, Profession("Witch", ("spellcasting", "potions", "hiding"))
    sheet = ilaria(former_professions=(first,), profession=later, advances={"spellcasting": 4})
    assert realms.starting_rank(sheet) == 9
    assert realms.initiated(sheet).initiated
    with pytest.raises(Forbidden, match="takes spellcasting"):
        realms.initiated(ilaria(advances={"spellcasting": 4}))


def test_a_spell_needs_its_realm_and_a_home_made_one_travels_with_the_sheet():
    with pytest.raises(Forbidden, match="not open"):
        realms.with_spell(ilaria(), SPELLS["fireball"])
    with pytest.raises(Forbidden, match="already"):
        realms.with_spell(ilaria(), SPELLS["fog"])
    gust = Spell("Gust", "air", 14)
    sheet = realms.with_spell(ilaria(), gust)
    assert (sheet.spells[-1], sheet.custom_spells) == ("Gust", (gust,))
