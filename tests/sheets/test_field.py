import io
import zipfile
from dataclasses import replace

import pdfplumber
import pytest

from coema_desktop.formats import json_text
from coema_desktop.formats.encounters import EncounterFile, write_encounter
from coema_desktop.picture_ids import id_of
from coema_desktop.rules.coema.system import COEMA
from coema_desktop.rules.field import Area, Map
from coema_desktop.sheets import documents
from tests.cli.running import coema
from tests.pictures import noise
from tests.sheets.reading import Printed, sound
from tests.storage.libraries import saved
from tests.table import guard

MAP = noise((300, 200))


def placed(*places, map=None):
    fight = COEMA.new_fight()
    for number, at in enumerate(places):
        figure = COEMA.combatant.of(guard(name=f"Arciere {chr(65 + number % 26)}"), f"a{number}")
        fight.combatants[figure.id] = replace(figure, at=at, cover=3 if number == 1 else 0)
    fight.map = map
    return fight


def first_page(data):
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        return len(pdf.pages), pdf.pages[0].extract_words(), pdf.pages[0].images, pdf.pages[0].bbox


def test_figures_stand_to_scale_and_the_key_names_them():
    data = documents.field_plan("Agguato", placed((0, 0), (15, 0), (45, 0)))
    words = first_page(data)[1]
    one, two, three = (next(word["x0"] for word in words if word["text"] == digit) for digit in "123")
    assert (three - one) / (two - one) == pytest.approx(3, 0.01)
    assert "Arciere B · cover 3" in Printed(data).text


def test_the_report_has_the_page_only_with_a_field():
    texts = (Printed(documents.encounter_report("A", placed(at), [])).text for at in (None, (0, 0)))
    assert ["THE FIELD" in text for text in texts] == [False, True]


@pytest.mark.parametrize(
    "fight",
    [
        placed(*[(1, 1)] * 200),
        placed((-1e6, 0), (1e6, 1e6)),
        placed(map=Map(hidden=(Area(0, 0, 1e6, 0),))),
        placed((0, 0), map=Map(frame=Area(0, 0, 0, 0), hidden=(Area(-1e6, -1e6, 1e6, 1e6),))),
    ],
)
def test_any_field_stays_on_one_page(fight):
    pages, words, _images, (_left, _top, width, height) = first_page(documents.field_plan("A", fight))
    assert pages == 1
    assert all(word["x0"] > 0 and word["x1"] < width and word["bottom"] < height for word in words)


def test_the_command_prints_the_map_of_a_zip_and_warns_without_it(tmp_path):
    fight = placed((5, 5), map=Map(id_of(MAP), Area(0, 0, 30, 20)))
    document, out = write_encounter(EncounterFile("Agguato", fight), []), tmp_path / "out.pdf"
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("encounter.json", json_text.dump(document))
        archive.writestr(f"pictures/{id_of(MAP)}", MAP)
    assert coema("sheet", tmp_path / "a.zip", "--report", "-o", out)[::2] == (0, "")
    with pdfplumber.open(out) as pdf:
        (image,) = pdf.pages[-1].images
    assert image["width"] / image["height"] == pytest.approx(1.5)
    assert "printed without it" in coema("sheet", saved(tmp_path, document), "--report", "-o", out).err


def test_a_crowded_page_is_legible():
    printed = sound(documents.field_plan("A", placed(*[(n % 6, n // 6) for n in range(70)], (90, 90))))
    assert "and 12 more" in printed.text
