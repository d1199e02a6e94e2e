import re
from importlib import metadata
from pathlib import Path

import font_source_sans_pro
import platformdirs
import pytest
from PIL import Image

from bundle import contents, icons, licences
from bundle.layout import ROOT
from launcher import SetupError


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("PySide6/Qt/lib/libQt6Widgets.so.6", True),
        ("PySide6/Qt/lib/QtSvg.framework/Versions/A/QtSvg", True),
        ("PySide6/QtCore.pyd", True),
        ("PySide6/plugins/platforms/qwindows.dll", True),
        ("PySide6/plugins/styles/qmodernwindowsstyle.dll", True),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("PySide6/translations/qtbase_it.qm", True),
        ("PySide6/MSVCP140.dll", True),
        ("coema_desktop/ui/theme/style.qss", True),
        ("PySide6/Qt/lib/libQt6Network.so.6", False),
        ("libQt6Network.so.6", False),
        ("PySide6/Qt6Network.dll", False),
        ("PySide6/Qt/lib/QtNetwork.framework/Resources", False),
        ("QtNetwork", False),
        ("PySide6/Qt/plugins/platforms/libqvnc.so", False),
        ("PySide6/plugins/tls/qschannelbackend.dll", False),
        ("PySide6/Qt/translations/qtbase_de.qm", False),
        ("PySide6/opengl32sw.dll", False),
    ],
)
def test_only_the_used_parts_of_qt_are_kept(name, wanted):
    assert contents.is_wanted(name) == wanted


def test_every_qt_module_that_the_application_imports_is_kept():
    sources = (path.read_text(encoding="utf-8") for path in (ROOT / "coema_desktop").rglob("*.py"))
    imported = {name for source in sources for name in re.findall(r"PySide6(?:\.| import )Qt(\w+)", source)}
    assert {"Core"} < imported <= contents.QT_LIBRARIES


def test_the_desktop_keeps_its_own_libraries():
    found = ["libsqlite3.so.0", "libxcb-cursor.so.0", "libstdc++.so.6", "libfontconfig.so.1"]
    pythons = {"libsqlite3.so.0", "libstdc++.so.6"}
    assert [name for name in found if contents.is_borrowed(name, pythons)] == found[:2]


def test_the_icons_are_the_drawing_at_every_size(qapp, tmp_path):
    with Image.open(icons.write_ico(tmp_path / "coema.ico")) as icon:
        assert {(16, 16), (32, 32), (256, 256)} <= icon.info["sizes"]
        assert icon.getpixel((24, 128)) == (0x86, 0x2A, 0x2E, 255)
    with Image.open(icons.write_icns(tmp_path / "coema.icns")) as icon:
        assert icon.size == (1024, 1024)
        assert [icon.convert("RGBA").getpixel((x, 512))[3] for x in (90, 110)] == [0, 255]


def test_licences_follow_the_files_that_were_bundled():
    sources = [Path(platformdirs.__file__), Path(font_source_sans_pro.__file__)]
    fonts, folders = map(licences.part_of, licences.distributions_of(sources))
    assert "SIL OPEN FONT LICENSE" in fonts.texts[0]
    assert folders.title == f"platformdirs {platformdirs.__version__}"
    assert "Permission is hereby granted" in folders.texts[0]


def test_a_library_with_no_licence_stops_the_build(tmp_path):
    (tmp_path / "METADATA").write_text("Name: nameless\nVersion: 1\n")
    (tmp_path / "RECORD").write_text("")
    with pytest.raises(SetupError, match="nameless has no licence file"):
        licences.part_of(metadata.Distribution.at(tmp_path))
