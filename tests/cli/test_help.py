import argparse
import importlib

import pytest

from coema_desktop.cli.main import COMMANDS, main


@pytest.mark.parametrize("name", COMMANDS)
def test_every_argument_is_explained(name):
    parser = argparse.ArgumentParser()
    importlib.import_module(f"coema_desktop.cli.{COMMANDS[name][0]}").add_arguments(parser)
    assert [action.dest for action in parser._actions if not action.help] == []


def test_a_commands_own_options_come_before_the_common_ones(capsys):
    with pytest.raises(SystemExit):
        main(["import", "--help", "--lang", "en"])
    own, common = capsys.readouterr().out.split("\noptions:")[1].split("for every command:")
    assert "--merge" in own
    assert "--library" in common
