import json

import pytest

from coema_desktop.cli.main import main
from tests.table import CASES

FILES = sorted(path for path in (CASES / "odds").glob("*.json") if ".expected" not in path.name)


def test_the_cases_give_their_fractions(capsys):
    assert main(["odds", *map(str, FILES), "--json"]) == 0
    printed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert printed == [json.loads(path.with_suffix(".expected.json").read_text()) for path in FILES]
    assert printed


def test_people_get_percentages_in_their_language(capsys):
    assert main(["odds", str(CASES / "odds" / "sleep.json"), "--lang", "it"]) == 0
    assert "fallimento 5,5% 11/200" in " ".join(capsys.readouterr().out.split())


def with_actions(tmp_path, *actions):
    document = json.loads((CASES / "odds" / "thrust-head.json").read_text(encoding="utf-8"))
    path = tmp_path / "fight.json"
    path.write_text(json.dumps(document | {"actions": actions}))
    return str(path)


def test_earlier_actions_set_the_scene(tmp_path, capsys):
    wound = {"do": "wound", "on": "diper", "part": "head", "points": 2}
    check = {"do": "check", "by": "diper", "skill": "blades:sword", "difficulty": 11}
    assert main(["odds", with_actions(tmp_path, wound, check), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["outcome"]["success"] == "1/2"


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        ((), "no action"),
        (({"do": "round"},), "a round has no odds"),
        (({"do": "punch", "by": "diper", "on": "guard1", "dice": [1, 2]},), "still to be rolled"),
        (({"do": "melee", "by": "diper", "on": "guard1", "weapon": "axe"},), "does not carry"),
    ],
)
def test_a_bad_file_is_refused_and_the_rest_still_run(tmp_path, capsys, actions, cause):
    assert main(["odds", with_actions(tmp_path, *actions), str(FILES[0]), "--json"]) == 2
    bad, good = map(json.loads, capsys.readouterr().out.splitlines())
    assert cause in bad["error"]
    assert "fight.json" in bad["error"]
    assert "outcome" in good
