import os
import subprocess
import sys
from pathlib import Path

import pytest

from coema_desktop.play import characters
from tests.table import diper

ROOT = Path(__file__).parents[2]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="the workers are forked")
def test_a_killed_process_leaves_exactly_its_completed_operations():
    command = [sys.executable, "-m", "tests.benchmarks.kills", "8", "7"]
    ran = subprocess.run(command, capture_output=True, text=True, cwd=ROOT, check=False)
    assert (ran.returncode, ran.stderr) == (0, "")
    assert ran.stdout.startswith("8 kills")


def test_two_processes_on_one_library_lose_nothing(desk):
    hero = characters.create(desk, diper(gold=0))
    script = """
import sys
from dataclasses import replace
from pathlib import Path
from coema_desktop.play import characters
from coema_desktop.play.desk import Desk

desk = Desk(Path(sys.argv[1]))
print(flush=True)
input()
for _ in range(25):
    characters.edit(desk, int(sys.argv[2]), lambda sheet: replace(sheet, gold=sheet.gold + 1))
"""
    command = [sys.executable, "-c", script, desk.library.path, str(hero)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": ROOT}
    with subprocess.Popen(command, **pipes) as one, subprocess.Popen(command, **pipes) as other:
        for process in (one, other):
            process.stdout.readline()
        for process in (one, other):
            process.stdin.write(b"\n")
            process.stdin.flush()
    assert (one.returncode, other.returncode) == (0, 0)
    assert characters.load(desk, hero).gold == 50
