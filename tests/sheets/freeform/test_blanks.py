"""Each game's own blank sheet and table aid."""

import pytest

from coema_desktop.cli.main import main
from coema_desktop.formats.reading import read_file
from coema_desktop.rules.registry import SYSTEMS
from coema_desktop.sheets.documents import blank_sheet, table_aid
from coema_desktop.sheets.options import PrintOptions
from coema_desktop.words.freeform.forms import form_of, new_sheet
from tests.freeform import OTHER_SYSTEMS
from tests.sheets.filling import with_pypdf
from tests.sheets.reading import Printed, sound

OWN = {
    "d20": ("Inventory at home", "Manoeuvres"),
    "kairon": ("Acumen", "backlash"),
    "rolemaster": ("Armour type", "Criticals"),
}
every_system = pytest.mark.parametrize("system", OTHER_SYSTEMS)


@every_system
def test_the_command_prints_them_on_a_page_each(system, tmp_path):
    out = tmp_path / "out.pdf"
    for flag, words in zip(("--blank", "--aid"), OWN[system], strict=True):
        assert main(["sheet", flag, "--system", system, "-o", str(out)]) == 0
        (page,) = Printed(out.read_bytes()).pages
        assert words in page
        assert "VOL" not in page


@every_system
def test_they_fit_the_shorter_paper_in_italian(system):
    options = PrintOptions("letter", "it", back=True)
    assert len(sound(blank_sheet(options, system)).pages) == 2
    assert len(sound(table_aid(options, system)).pages) == 1


@every_system
def test_a_filled_in_blank_becomes_a_character(system, tmp_path):
    form = form_of(new_sheet(system, ""))
    first = form.listings[0]
    typed = {f"{box.field.label} 1": "4" for box in form.scores[1:]}
    typed |= {"Name 1": "Ada", "Hit points 1": "33", f"{first.fields[0].label} 1": "Falce"}
    data = blank_sheet(PrintOptions(fillable=True), system)
    (path := tmp_path / "ada.pdf").write_bytes(with_pypdf(data, typed))
    contents = read_file(path)
    (sheet,) = contents.sheets()
    assert (type(sheet), sheet.name, sheet.hp) == (SYSTEMS[system].sheet, "Ada", 33)
    assert [box.value for box in form_of(sheet).scores[1:]] == [4] * (len(form.scores) - 1)
    assert [row["name"] for row in first.get(sheet)] == ["Falce"]
    (warning,) = contents.warnings
    assert f"{form.scores[0].field.label}: not read. It is empty" in warning


def test_a_blank_has_room_for_a_weapons_details(tmp_path):
    data = blank_sheet(PrintOptions(fillable=True), "kairon")
    typed = {"Name 1": "Ada", "Weapon 2": "Arco", "Range, m 2": "30", "Light weapon 2": "x", "Level 2": "2"}
    (path := tmp_path / "ada.pdf").write_bytes(with_pypdf(data, typed))
    (bow,) = read_file(path).sheets()[0].weapons
    assert (bow.name, bow.range, bow.light, bow.heavy, bow.level) == ("Arco", 30, True, False, 2)
