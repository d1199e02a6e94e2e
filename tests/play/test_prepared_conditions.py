import pytest

from coema_desktop.formats.reading import read_file
from coema_desktop.play import samples
from coema_desktop.play.encounter import Encounter
from coema_desktop.play.exchange import transfer
from coema_desktop.rules.d20.turns import SetMark
from coema_desktop.rules.kairon.turns import Ail
from coema_desktop.rules.registry import SYSTEMS


@pytest.mark.parametrize(
    ("system", "action"),
    [("d20", SetMark(on="brute", mark="prone")), ("kairon", Ail(on="troll", kind="blinded", turns=2))],
)
def test_a_condition_given_before_the_fight_is_in_its_file(desk, tmp_path, system, action):
    encounter = Encounter(desk, samples.add_fight(desk, SYSTEMS[system]))
    encounter.perform(action)
    transfer.export_to(desk, encounter.id, tmp_path / "fight.json")
    contents = read_file(tmp_path / "fight.json")
    assert (contents.encounter().start[action.on], contents.warnings) == (encounter.fight[action.on], [])
