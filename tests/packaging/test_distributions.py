import re
import subprocess
import sys
import tarfile
import tomllib
import zipfile

import pytest

from launcher.start import ROOT


def build(source, target, folder):
    command = [sys.executable, "-I", "-m", "hatchling", "build", "-t", target, "-d", str(folder)]
    subprocess.run(command, cwd=source, check=True)
    (built,) = folder.iterdir()
    return built


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """An unpacked wheel, built from the sdist so that both are shown to be complete."""
    folder = tmp_path_factory.mktemp("distributions")
    with tarfile.open(build(ROOT, "sdist", folder / "sdist")) as sdist:
        sdist.extraction_filter = getattr(tarfile, "data_filter", None)
        sdist.extractall(folder / "source")
    (source,) = (folder / "source").iterdir()
    with zipfile.ZipFile(build(source, "wheel", folder / "wheel")) as wheel:
        wheel.extractall(folder / "site")
    return folder / "site"


def test_a_wheel_carries_the_resources_with_compiled_translations(installed):
    plain = {name for name in files_in(ROOT / "resources") if not name.endswith((".po", ".mo", ".DS_Store"))}
    assert files_in(installed / "coema_desktop" / "resources") == plain | {"translations/it.mo"}
    assert [path.name for path in installed.iterdir() if path.suffix != ".dist-info"] == ["coema_desktop"]


def test_a_wheel_speaks_italian_by_itself(installed):
    script = "from coema_desktop import i18n; i18n.set_language('it'); print(i18n._('Head'))"
    # -S leaves out Babel and the checkout.
    command = [sys.executable, "-S", "-B", "-c", script]
    assert subprocess.check_output(command, cwd=installed, text=True) == "Testa\n"


def test_an_editable_install_only_points_at_the_checkout(tmp_path):
    with zipfile.ZipFile(build(ROOT, "wheel:editable", tmp_path / "wheel")) as wheel:
        (pointer,) = (name for name in wheel.namelist() if ".dist-info/" not in name)
        assert ROOT.samefile(wheel.read(pointer).decode().strip())


def test_every_dependency_is_pinned():
    def name(requirement):
        return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    groups = [project["dependencies"], *project["optional-dependencies"].values()]
    lines = (ROOT / "packaging" / "constraints.txt").read_text(encoding="utf-8").splitlines()
    pins = [line for line in lines if not line.startswith("#")]
    assert all(re.fullmatch(r"[\w.-]+==[\w.]+", pin) for pin in pins)
    assert not {name(each) for group in groups for each in group} - set(map(name, pins))
