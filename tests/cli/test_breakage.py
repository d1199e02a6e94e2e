import subprocess
import sys

import pytest

from tests.cli.running import coema


@pytest.mark.parametrize(
    ("arguments", "saves", "modifier"),
    [
        ("fall --metres 7", True, -2),
        ("FALL --metres 3,5", True, -1),
        ("fall --metres 30 --soft-ground 2", True, -3),
        ("fall --metres 9 --damage 0", False, 0),
        ("impact --damage 14", False, 0),
        ("impact --damage 21", True, -2),
        ("elemental --damage 26 --inner-plane", True, -3),
        ("area --damage 39", True, 0),
        ("critical --attacker huge --modifier -2", True, -3),
        ("immersion", True, 0),
        ("effect", True, 0),
    ],
)
def test_json(arguments, saves, modifier):
    assert coema("breakage", *arguments.split(), "--json").json() == {"saves": saves, "modifier": modifier}


def test_words_in_both_languages():
    assert coema("breakage", "fall", "--metres", 7).out.splitlines() == [
        "Saves against fall, at −2",
        "Height −2",
        "Picks: d3 + 2",
        "Each thing in the hand: 38% to be at risk",
    ]
    told = coema("breakage", "area", "--damage", 29, "--lang", "it").out
    assert told == "Non servono tiri salvezza\nDanno massimo 29, soglia 30\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("fall", "--metres"),
        ("area --metres 3", "--damage"),
        ("fall --metres -1", "--metres"),
        ("fall --metres nan", "--metres"),
        ("impact --damage inf", "--damage"),
        ("impact --damage molto", "molto"),
        ("impact --damage 2000000", "--damage"),
        ("earthquake", "earthquake"),
    ],
)
def test_bad_usage_is_named(arguments, cause):
    ran = coema("breakage", *arguments.split())
    assert (ran.status, ran.out, len(ran.err.splitlines())) == (2, "", 1)
    assert cause in ran.err


def test_it_loads_neither_qt_nor_sql():
    script = (
        "import sys; from coema_desktop.cli.main import main; main(['breakage', 'immersion', '--json']);"
        "print(sorted({'PySide6', 'sqlmodel', 'sqlalchemy', 'sqlite3'} & set(sys.modules)))"
    )
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert ran.stdout.splitlines() == ['{"saves": true, "modifier": 0}', "[]"]
