import contextlib

import pytest

from coema_desktop.play import pictures
from coema_desktop.play.encounter import Encounter
from coema_desktop.rules.field import Area, Map
from coema_desktop.rules.placing import SetMap
from coema_desktop.ui.dialogs.exchange.exporting import export_record
from coema_desktop.ui.dialogs.exchange.importing import ask_and_import
from coema_desktop.ui.dialogs.printing.dialog import PrintDialog
from tests.pictures import noise
from tests.sheets.reading import Printed
from tests.storage.libraries import furnish
from tests.ui.dialogs.steps import name_file
from tests.ui.driving import click, press, settle


@pytest.fixture
def mapped(desk):
    with contextlib.closing(Encounter(desk, furnish(desk)[3])) as encounter:
        encounter.perform(SetMap(map=Map(pictures.add(desk, noise()).id, Area(0, 0, 30, 20))))
        return encounter


def test_an_encounter_with_a_map_goes_out_as_a_zip_which_brings_the_map_back(window, desk, mapped, tmp_path):
    export_record(window, window, mapped.id)
    assert name_file(tmp_path / "out") == "Il corridoio.zip"
    desk.delete(mapped.id)
    (file,) = desk.library.pictures.iterdir()
    file.unlink()
    ask_and_import(window, window)
    name_file(tmp_path / "out.zip")
    assert pictures.load(desk, Encounter(desk, window.current.record).fight.map.picture) == noise()


def test_the_field_prints_with_its_map(window, mapped):
    window.go("fight", mapped.id)
    settle()
    press(window, "Ctrl+P")
    (printing,) = window.findChildren(PrintDialog)
    click(printing, "The field")
    printed = Printed(printing.preview.pages.data)
    assert (len(printed.pages), len(printed.images)) == (1, 1)
    printing.reject()
