import os
import shutil
import subprocess
import sys

import pytest

from bundle.layout import ICON, RECIPE

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only the Linux bundle has the script")


@pytest.fixture
def home(tmp_path):
    (tmp_path / "my $home").mkdir()
    return tmp_path / "my $home"


@pytest.fixture
def download(tmp_path):
    folder = shutil.copytree(RECIPE / "linux", tmp_path / "download")
    shutil.copy(ICON, folder)
    (folder / "coema").write_text("#!/bin/sh\necho bundled\n")
    (folder / "coema").chmod(0o755)
    return folder


def install(folder, home, *arguments):
    environment = {"PATH": os.environ["PATH"], "HOME": str(home)}
    command = ["sh", folder / "install.sh", *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


def files_in(folder):
    return [path for path in folder.rglob("*") if not path.is_dir()]


def test_the_installed_copy_outlives_the_download(download, home):
    assert install(download, home).returncode == 0
    shutil.rmtree(download)
    assert install(home / ".local/lib/coema-desktop", home).returncode == 0  # even over itself
    assert subprocess.check_output([home / ".local/bin/coema"], text=True) == "bundled\n"
    entry = (home / ".local/share/applications/coema-desktop.desktop").read_text(encoding="utf-8")
    assert [line for line in entry.splitlines() if line.startswith("Exec=")] == [
        rf'Exec="{home.parent}/my \\$home/.local/lib/coema-desktop/coema" %f'
    ]


def test_removing_leaves_the_library_and_another_coema(download, home):
    others = [home / ".local/bin/coema", home / ".local/share/CoeMa/library.sqlite"]
    for path in others:
        path.parent.mkdir(parents=True)
        path.write_text("mine")
    assert install(download, home).returncode == 0
    assert install(download, home, "--remove").returncode == 0
    assert {path: path.read_text() for path in files_in(home)} == dict.fromkeys(others, "mine")


def test_the_script_alone_installs_nothing(download, home):
    (download / "coema").unlink()
    done = install(download, home)
    assert (done.returncode, files_in(home)) == (1, [])
    assert "Unpack the whole archive" in done.stderr
