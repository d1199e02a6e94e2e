import contextlib
import shutil

import pytest

from coema_desktop.play.desk import Desk
from tests.stored.release import RELEASE


@pytest.fixture
def opened(tmp_path):
    """Opens a copy of one of the first release's libraries."""
    with contextlib.ExitStack() as stack:

        def open_copy(name):
            copy = shutil.copyfile(RELEASE / f"{name}.sqlite", tmp_path / f"{name}.sqlite")
            return stack.enter_context(contextlib.closing(Desk(copy)))

        yield open_copy
