"""`coema --self-test [REPORT]`, in a bundle: tries from within what freezing or pruning could have broken."""

import base64
import importlib
import io
import pkgutil
import sys
import tempfile
import traceback
from contextlib import closing
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QFontDatabase, QIcon, QImage
from PySide6.QtWidgets import QApplication
from sqlalchemy import create_engine

import coema_desktop
from coema_desktop.formats.portrait import portrait_from
from coema_desktop.locator import resource
from coema_desktop.play import samples
from coema_desktop.play.desk import Desk
from coema_desktop.sheets.documents import table_aid
from coema_desktop.sheets.options import PrintOptions
from coema_desktop.storage import migrations
from coema_desktop.ui.application import show_frame
from coema_desktop.ui.dialogs.printing.pages import Pages
from coema_desktop.ui.shell.places import screen_names
from coema_desktop.ui.theme.fonts import ROLES


def main() -> int:
    """The report may go to a file, because a program with no console has nowhere to print."""
    lines, faults = [], []
    sys.excepthook = lambda _type, error, _trace: faults.append(error)  # those raised within Qt's calls
    application = QApplication([])
    for check in (_modules, _migrations, _screens, _look, _pictures):
        try:
            lines.append(check())
        except Exception as error:
            faults.append(error)
    lines += ["".join(traceback.format_exception(fault)) for fault in faults]
    report = "\n".join((f"Qt platform: {application.platformName()}", *lines, ""))
    if sys.argv[2:]:
        Path(sys.argv[2]).write_text(report, encoding="utf-8")
    else:
        print(report, end="")
    return 1 if faults else 0


def _modules() -> str:
    names = [module.name for module in pkgutil.walk_packages(coema_desktop.__path__, "coema_desktop.")]
    for name in names:
        importlib.import_module(name)
    return f"{len(names)} modules imported"


def _migrations() -> str:
    with create_engine("sqlite://").begin() as connection:
        migrations.upgrade(connection, migrations.schema_version())
    return "Alembic loaded"


def _screens() -> str:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        library = Path(folder, "library.sqlite")
        window = show_frame(library, "it")
        with closing(Desk(library)) as desk:
            window.attach(desk)
            fight = samples.add_fight(desk)
            for screen in screen_names():
                window.go(screen, fight if screen == "fight" else None)
                QApplication.processEvents()
                window.grab()
            window.close()
    return f"{len(list(screen_names()))} screens drawn"


def _look() -> str:
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Annulla", "Qt has no Italian"
    assert not QIcon(str(resource("icons", "app", "coema.svg"))).pixmap(32).isNull(), "Qt reads no SVG"
    assert all(QFontDatabase.hasFamily(role.family) for role in ROLES.values()), "a typeface is missing"
    return "Qt's Italian, the icon and the typefaces loaded"


def _pictures() -> str:
    for kind in ("JPEG", "PNG", "WEBP"):
        picture = io.BytesIO()
        Image.new("RGB", (30, 40)).save(picture, kind)
        portrait = base64.b64decode(portrait_from(picture.getvalue()))
        assert QImage.fromData(portrait).height() == 40, "Qt reads no JPEG"
    with closing(Pages(table_aid(PrintOptions("a4")))) as pages:
        assert not pages.image(0, 200).isNull(), "no preview of a PDF"
    return "portraits read and a PDF previewed"
