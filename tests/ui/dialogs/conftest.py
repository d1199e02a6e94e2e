import pytest

from tests.ui.dialogs.steps import dialogs


@pytest.fixture(autouse=True)
def no_dialogs_left(qapp):
    """These tests look at every open dialog, so none may stay from another test."""
    for left in dialogs():
        left.hide()
