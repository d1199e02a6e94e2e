"""Exports from before a rule was corrected."""

import pytest

from coema_desktop.errors import UserError
from coema_desktop.formats.place import NOWHERE
from coema_desktop.formats.reading import read_documents
from coema_desktop.play.replay import replay

DUELLISTS = [
    {"id": id, "name": id.title(), "hp": 20, "characteristics": {"aim": 3}} for id in ("ada", "bea", "cato")
]
RECORD = {"result": {"outcome": "success"}, "change": {"combatants": {"bea": {"hidden": True}}}}
FORBIDDEN = {"do": "stand", "by": "ada"}
OTHER_DICE = {"do": "check", "by": "ada", "characteristic": "aim", "dice": [10, 10]}


def replayed(*actions):
    document = {"format": "coema.encounter", "version": 1, "system": "d20", "combatants": DUELLISTS}
    return replay(read_documents([document | {"actions": list(actions)}], NOWHERE).encounter(), NOWHERE)


@pytest.mark.parametrize("action", [FORBIDDEN, OTHER_DICE])
def test_a_recorded_change_is_applied_with_a_warning(action):
    done = replayed(action | RECORD, {"do": "round"})
    assert (done.fight["bea"].hidden, done.fight.round, len(done.log)) == (True, 1, 2)
    assert ["recorded change" in warning for warning in done.warnings] == [True]
    with pytest.raises(UserError):
        replayed(action)


def test_a_stored_condition_ends_when_it_would_have():
    stored = {"combatants": {"ada": {"conditions": [{"name": "Dazzled", "until": [2, 0]}]}}}
    opening = [{"do": "arrange", "on": ["ada", "bea"], "stance": "surprised"}, {"do": "round"}]
    condition = {"do": "condition", "on": "ada", "name": "Dazzled", "rounds": 1}
    assert replayed(*opening, condition, {"do": "next"}).fight["ada"].conditions
    old = condition | RECORD | {"change": stored}
    assert not replayed(*opening, old, {"do": "next"}).fight["ada"].conditions
