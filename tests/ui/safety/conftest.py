import pytest

from tests.ui.safety.dialogs import dialogs


@pytest.fixture(autouse=True)
def no_dialogs_left(qapp):
    """These tests look at every open dialog, so none may stay from another test."""
    for left in dialogs():
        left.hide()
