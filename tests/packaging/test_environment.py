"""The launcher's decisions about `.venv`, with a real environment and a stand-in for pip."""

import importlib.util
import shutil
import venv
from types import SimpleNamespace

import pytest

from launcher import SetupError
from launcher.environment import Environment
from launcher.start import ROOT

CREATE = venv.create


@pytest.fixture
def checkout(tmp_path):
    root = tmp_path / "città vecchia"
    (root / "packaging").mkdir(parents=True)
    for name in ("pyproject.toml", "packaging/constraints.txt"):
        shutil.copy(ROOT / name, root / name)
    return root


@pytest.fixture(autouse=True)
def pip(monkeypatch):
    pip = SimpleNamespace(calls=[], answer=lambda arguments: True)
    run = Environment._run

    def run_all_but_pip(self, *arguments, **options):
        if arguments[:2] != ("-m", "pip"):
            return run(self, *arguments, **options)
        if arguments[2] != "install":
            return True
        pip.calls.append(arguments)
        return pip.answer(arguments)

    monkeypatch.setattr(Environment, "_run", run_all_but_pip)
    monkeypatch.setattr(venv, "create", lambda folder, symlinks, **_: CREATE(folder, symlinks=symlinks))
    return pip


@pytest.fixture
def launch(pip):
    def launch(root, tools=False):
        """Says what became of the environment."""
        witness = root / ".venv" / "witness"
        if witness.parent.exists():
            witness.touch()
        pip.calls.clear()
        Environment(root).prepare(tools=tools)
        return "made" if not witness.exists() else "updated" if pip.calls else "untouched"

    return launch


def test_the_checkout_is_found_whatever_the_code_page(checkout, pip):
    def install(arguments):
        (site,) = (checkout / ".venv").glob("[Ll]ib/**/site-packages")
        return (site / "_coema_desktop.pth").write_text(str(checkout), encoding="utf-8")

    pip.answer = install
    environment = Environment(checkout)
    environment.prepare(tools=False)
    assert next(environment.folder.rglob("*.pth")).read_bytes().isascii()
    assert environment._run("-c", f"import sys; sys.exit({str(checkout)!a} not in sys.path)")


def edit(path, old, new):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def test_only_the_first_launch_installs(checkout, launch, pip, capsys):
    assert launch(checkout) == "made"
    assert "--constraint" in pip.calls[0]
    assert pip.calls[-1][-2:] == ("--editable", str(checkout))
    assert capsys.readouterr().out == ""
    assert launch(checkout) == "untouched"


def test_the_tools_are_installed_only_for_the_tests(checkout, launch, pip):
    launch(checkout)
    assert "pytest" not in pip.calls[0]
    assert launch(checkout, tools=True) == "updated"
    assert {"pytest", "ruff"} <= set(pip.calls[0])
    assert launch(checkout) == launch(checkout, tools=True) == "untouched"


@pytest.mark.parametrize(
    ("file", "old", "new", "expected"),
    [
        ("pyproject.toml", "reportlab>=", "reportlab>", "updated"),
        ("packaging/constraints.txt", "reportlab==", "reportlab==1", "updated"),
        ("pyproject.toml", "line-length = ", "line-length = 1", "untouched"),
    ],
)
def test_only_changed_dependencies_are_installed(checkout, launch, file, old, new, expected):
    launch(checkout)
    edit(checkout / file, old, new)
    assert launch(checkout) == expected


def test_an_environment_made_by_hand_is_kept(checkout, launch):
    CREATE(checkout / ".venv")
    assert launch(checkout) == "updated"


@pytest.mark.parametrize(("tools", "expected"), [(False, "updated"), (True, "made")])
def test_a_moved_checkout_is_installed_at_its_new_place(checkout, launch, pip, tools, expected):
    launch(checkout, tools)
    moved = checkout.rename(checkout.with_name("moved"))
    assert launch(moved) == expected
    assert pip.calls[-1][-1] == str(moved)


def test_an_interrupted_install_starts_afresh(checkout, launch, pip):
    def interrupt(arguments):
        raise KeyboardInterrupt

    launch(checkout)
    pip.answer = interrupt
    with pytest.raises(KeyboardInterrupt):
        launch(checkout, tools=True)
    pip.answer = lambda arguments: True
    assert launch(checkout) == "made"


def test_an_environment_whose_python_is_gone_is_made_again(checkout, launch):
    launch(checkout)
    edit(checkout / ".venv" / "pyvenv.cfg", "home = ", "home = gone")
    assert launch(checkout) == "made"


def test_other_versions_serve_where_the_pinned_ones_cannot(checkout, launch, pip, capsys):
    pip.answer = lambda arguments: "--constraint" not in arguments
    launch(checkout)
    assert "pinned versions could not be installed" in capsys.readouterr().err
    assert launch(checkout) == "untouched"


def test_a_failed_install_is_reported_and_tried_again(checkout, launch, pip):
    pip.answer = lambda arguments: False
    with pytest.raises(SetupError, match="internet connection"):
        launch(checkout)
    pip.answer = lambda arguments: True
    assert launch(checkout) == "updated"


def test_failing_to_add_the_tools_leaves_the_application_ready(checkout, launch, pip):
    launch(checkout)
    pip.answer = lambda arguments: False
    with pytest.raises(SetupError):
        launch(checkout, tools=True)
    assert launch(checkout) == "untouched"


def test_a_python_without_venv_names_the_package(checkout, launch, monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    with pytest.raises(SetupError, match=r"apt-get install python3\.\d+-venv"):
        launch(checkout)


def test_a_folder_that_cannot_be_made_is_named(checkout):
    (checkout / ".venv").touch()
    with pytest.raises(SetupError, match=r"Cannot set up .*\.venv"):
        Environment(checkout).prepare(tools=False)
