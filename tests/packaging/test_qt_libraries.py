import os
import shutil
import sys
from types import SimpleNamespace

import pytest

from launcher import SetupError, qt_libraries

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Qt's wheels are complete elsewhere")

APT = "apt-get install -y --no-install-recommends libegl1"


@pytest.fixture
def machine(monkeypatch):
    machine = SimpleNamespace(manager="apt-get", user=1000, free_sudo=False, online=True, ran=[])
    machine.missing = {"libEGL.so.1", "libxcb-cursor.so.0"}

    def run(command):
        machine.ran.append(" ".join(command))
        if machine.online:
            machine.missing.clear()

    monkeypatch.setattr(shutil, "which", lambda name: name == machine.manager)
    monkeypatch.setattr(os, "geteuid", lambda: machine.user)
    monkeypatch.setattr(qt_libraries, "_has_free_sudo", lambda: machine.free_sudo)
    monkeypatch.setattr(qt_libraries, "_loads", lambda file: file not in machine.missing)
    monkeypatch.setattr(qt_libraries, "_run", run)
    return machine


@pytest.mark.parametrize(
    ("manager", "advice"),
    [
        ("apt-get", f"sudo apt-get update; sudo {APT} libxcb-cursor0"),
        ("dnf", "sudo dnf install -y 'libEGL.so.1()(64bit)' 'libxcb-cursor.so.0()(64bit)'"),
        ("zypper", "sudo zypper install -y 'libEGL.so.1()(64bit)' 'libxcb-cursor.so.0()(64bit)'"),
        ("pacman", "sudo pacman -S --needed --noconfirm libglvnd xcb-util-cursor"),
        (None, "libEGL.so.1, libxcb-cursor.so.0"),
    ],
)
def test_a_user_who_may_not_install_gets_the_command(machine, manager, advice):
    machine.manager = manager
    with pytest.raises(SetupError) as refusal:
        qt_libraries.require("xcb")
    assert advice in str(refusal.value)
    assert not machine.ran


@pytest.mark.parametrize(("user", "prefix"), [(0, ""), (1000, "sudo -n ")])
def test_a_user_who_may_install_gets_the_libraries(machine, user, prefix):
    machine.user, machine.free_sudo = user, True
    qt_libraries.require("offscreen")
    assert machine.ran == [f"{prefix}apt-get update", prefix + APT]


def test_a_failed_install_ends_with_the_command(machine):
    machine.user, machine.online = 0, False
    with pytest.raises(SetupError, match=f"apt-get update; {APT}"):
        qt_libraries.require("offscreen")


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({}, "offscreen"),
        ({"DISPLAY": ":0"}, "xcb"),
        ({"DISPLAY": ":0", "WAYLAND_DISPLAY": "wayland-0"}, "wayland"),
        ({"WAYLAND_DISPLAY": "wayland-0", "QT_QPA_PLATFORM": "xcb;wayland"}, "xcb"),
    ],
)
def test_the_platform_follows_the_desktop(monkeypatch, variables, expected):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert qt_libraries.desktop_platform() == expected
