"""The smoke test runs only on a bundle, so a change of wording could outdate it unseen."""

import shutil
import sysconfig
from pathlib import Path

import pytest

from smoke_test import COMMANDS, Trial

INSTALLED = shutil.which("coema", path=sysconfig.get_path("scripts"))


@pytest.mark.skipif(not INSTALLED, reason="it needs the installed command")
def test_its_checks_of_the_commands_hold(tmp_path):
    coema = Path(INSTALLED)
    assert Trial(coema.parent, tmp_path, (coema, coema)).passes(*COMMANDS)
