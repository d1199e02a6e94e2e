import shutil
import subprocess
import sys

import pytest

from coema_desktop.cli.main import main
from coema_desktop.formats.reading import read_file
from tests.sheets.characters import CASES
from tests.sheets.reading import Printed

DIPER, ILARIA, VETERAN = (CASES / "characters" / f"{name}.json" for name in ("diper", "ilaria", "veteran"))
FIGHT = CASES / "replay" / "coema-book-keep.json"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.pdf"


def sheet(out, *arguments):
    return main(["sheet", *map(str, arguments), "-o", str(out)])


def test_files_go_into_one_pdf_that_brings_them_back(out, capsys):
    assert sheet(out, DIPER, ILARIA, VETERAN, "--paper", "Letter", "--lang", "it") == 0
    assert capsys.readouterr().err == ""
    printed = Printed(out.read_bytes())
    assert (len(printed.pages), printed.size) == (3, (612, 792))
    assert "Punti ferita" in printed.text
    assert read_file(out).items == [read_file(path).items[0] for path in (DIPER, ILARIA, VETERAN)]


@pytest.mark.parametrize(
    ("arguments", "present", "absent"),
    [
        (["--blank"], "4 × COS in all", "32 in all"),
        ([VETERAN], "aim −1 · hurt", "Breaks"),
        ([VETERAN, "--fresh"], "32 in all", "· hurt"),
        ([DIPER, "--fillable"], "32 in all", "Corda"),
        (["--aid"], "Wound table", "Equipment"),
        ([FIGHT, "--cards"], "heavy box", "SiR Diper"),
        ([DIPER, "--cards"], "SiR Diper", "Equipment"),
        ([FIGHT, "--report"], "ENCOUNTER REPORT", "Equipment"),
    ],
)
def test_each_kind_of_page(out, arguments, present, absent):
    assert sheet(out, *arguments) == 0
    text = Printed(out.read_bytes()).text
    assert present in text
    assert absent not in text


def test_an_illegal_character_is_printed_with_a_warning(out, capsys):
    assert sheet(out, CASES / "characters" / "illegal" / "38-points.json") == 0
    assert "38" in capsys.readouterr().err.rpartition(": ")[2]
    assert "Breaks the creation rules" in Printed(out.read_bytes()).text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "nothing to print"),
        ([DIPER, "missing.json"], "missing.json"),
        ([FIGHT], "this is an encounter"),
        ([DIPER, "--report"], "this is a character"),
        (["--report"], "one encounter file"),
        ([DIPER, "--aid"], "takes no file"),
        ([DIPER, "--paper", "a3"], "a3"),
    ],
)
def test_bad_input_leaves_an_earlier_pdf_alone(out, capsys, arguments, message):
    out.write_bytes(b"earlier")
    assert sheet(out, *arguments) == 2
    assert message in capsys.readouterr().err
    assert out.read_bytes() == b"earlier"


def test_a_character_file_is_never_overwritten(tmp_path, capsys):
    own = shutil.copy(DIPER, tmp_path / "diper.json")
    assert sheet(own, own) == 2
    assert "overwrite" in capsys.readouterr().err
    assert own.read_bytes() == DIPER.read_bytes()


def test_it_loads_neither_qt_nor_the_library(out):
    script = (
        "import sys; from coema_desktop.cli.main import main; status = main(sys.argv[1:]);"
        "print(status, {'PySide6', 'sqlmodel'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", script, "sheet", DIPER, "-o", out]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout == "0 set()\n"
