"""PyInstaller runs this, in an environment where the application's wheel is installed."""

import re
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_data_files, get_package_paths

sys.path.append(str(Path(CONF["specpath"]).parent))

from bundle import contents, icons, licences
from bundle.layout import APP, LICENCES, OLDEST_MACOS, RECIPE, TITLE, VERSION, WORK


def our_modules():
    """All of them, since screens, commands and rule sets are imported by name."""
    site, package = map(Path, get_package_paths("coema_desktop"))
    names = (".".join(file.relative_to(site).with_suffix("").parts) for file in package.rglob("*.py"))
    return sorted(name.removesuffix(".__init__") for name in names)


def system_libraries(binaries):
    """Maps their names to their files. The other systems' own libraries are never collected."""
    return {
        name: Path(source)
        for name, source, kind in binaries
        if sys.platform == "linux"
        and kind == "BINARY"
        and not Path(source).is_relative_to(sys.prefix)
        and not name.startswith("libpython")
    }


def left_to_the_system(binaries):
    pythons = (
        source
        for name, source, kind in binaries
        if name.startswith("libpython") or (kind == "EXTENSION" and not name.startswith("PySide6"))
    )
    needed = {Path(library).name for source in pythons for library, _path in get_imports(source)}
    return {name for name in system_libraries(binaries) if not contents.is_borrowed(name, needed)}


def windows_version(program):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", VERSION)[:3]), 0)
    strings = dict.fromkeys(("ProductName", "FileDescription"), TITLE)
    strings |= dict.fromkeys(("ProductVersion", "FileVersion"), VERSION)
    strings["OriginalFilename"] = f"{program}.exe"
    # Both numbers say English, in Unicode.
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in strings.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language])


def program(name, console):
    details = {}
    if sys.platform == "win32":
        details = {"icon": str(icons.write_ico(WORK / "coema.ico")), "version": windows_version(name)}
    return EXE(code, scripts, exclude_binaries=True, name=name, console=console, **details)


found = Analysis(
    [str(RECIPE / "entry.py")],
    pathex=[str(RECIPE.parent)],
    hiddenimports=our_modules(),
    excludes=list(contents.UNUSED_MODULES),
    datas=[
        *collect_data_files("coema_desktop"),
        *collect_data_files("font_source_sans_pro", excludes=["**/*.otf"]),
        *collect_data_files("font_source_serif_pro", excludes=["**/*.otf"]),
    ],
)
unwanted = left_to_the_system(found.binaries) if sys.platform == "linux" else set()
binaries = [entry for entry in found.binaries if contents.is_wanted(entry[0]) and entry[0] not in unwanted]
datas = [entry for entry in found.datas if contents.is_wanted(entry[0])]

sources = (Path(source) for _name, source, _kind in (*found.pure, *binaries, *datas))
(WORK / LICENCES).write_text(licences.gather(sources, system_libraries(binaries).values()), encoding="utf-8")
if sys.platform == "darwin":  # the application is dragged away from the copy beside it
    datas.append((LICENCES, str(WORK / LICENCES), "DATA"))

# This hook loads Qt into every command and forecast worker. On Linux, PySide finds its files without it.
scripts = [entry for entry in found.scripts if sys.platform != "linux" or entry[0] != "pyi_rth_pyside6"]
code = PYZ(found.pure)
programs = [program("coema", console=sys.platform != "darwin")]
if sys.platform == "win32":
    programs.append(program(TITLE, console=False))
folder = COLLECT(*programs, binaries, datas, name="coema")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=APP,
        icon=str(icons.write_icns(WORK / "coema.icns")),
        bundle_identifier="coema-desktop",
        version=VERSION,
        info_plist={
            "CFBundleVersion": VERSION,
            "CFBundleLocalizations": ["en", "it"],  # or the system's own dialogs stay in English
            "LSMinimumSystemVersion": OLDEST_MACOS,
            # So that the Dock accepts these files, without our becoming their usual program.
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Character, encounter or adventure",
                    "CFBundleTypeRole": "Viewer",
                    "LSHandlerRank": "Alternate",
                    "LSItemContentTypes": [
                        "public.json",
                        "com.adobe.pdf",
                        "public.zip-archive",
                        "public.data",
                    ],
                }
            ],
            "LSApplicationCategoryType": "public.app-category.role-playing-games",
        },
    )
