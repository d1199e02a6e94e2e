"""Tries a built bundle as a user gets it: unpacked outside the checkout, with no Python on the PATH."""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from bundle import layout
from launcher import qt_libraries

CASES = layout.ROOT / "tests" / "cases"
ENCRYPTED = CASES / "faults" / "sheet-aes-no-password.pdf"
COMMANDS = ("languages", "library", "fight", "forecast", "pdf")
PATIENCE = 180  # seconds


class Failure(Exception):
    pass


def expect(condition: object, otherwise: str) -> None:
    if not condition:
        raise Failure(otherwise)


class Trial:
    def __init__(self, folder: Path, scratch: Path, programs: tuple[Path, Path] | None = None) -> None:
        self.folder, self.scratch = folder, scratch
        self.console, self.windowed = programs or layout.programs(folder)
        ours = ("PYTHON", "QT_", "LD_", "DYLD_", "VIRTUAL_ENV")
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        self.environment |= {"PATH": str(scratch), "LANGUAGE": "en"}
        self.environment["COEMA_LIBRARY"] = str(scratch / "library.sqlite")
        if sys.platform == "linux":
            self.environment["QT_QPA_PLATFORM"] = qt_libraries.desktop_platform()

    def run(self, *arguments: str | Path, windowed: bool = False) -> str:
        done = subprocess.run(
            [self.windowed if windowed else self.console, *arguments],
            cwd=self.scratch,
            env=self.environment,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=PATIENCE,
            check=False,
        )
        expect(done.returncode == 0, f"exit status {done.returncode}\n{done.stdout}{done.stderr}")
        return done.stdout

    def passes(self, *checks: str) -> bool:
        passed = True
        for check in checks:
            try:
                getattr(self, check)()
                print(f"ok      {check}", flush=True)
            except (Failure, OSError, subprocess.TimeoutExpired) as error:
                print(f"FAILED  {check}: {error}", flush=True)
                passed = False
        return passed

    def languages(self) -> None:
        expect(layout.VERSION in self.run("--version"), "another version")
        expect("Personaggi" in self.run("--lang", "it", "--help"), "no Italian")

    def library(self) -> None:
        self.run("import", CASES / "characters" / "diper.json")
        expect("Diper" in self.run("list"), "the character was not kept")

    def fight(self) -> None:
        expect("Diper" in self.run("replay", CASES / "replay" / "coema-book-keep.json"), "no log")

    def forecast(self) -> None:
        command = ("forecast", str(CASES / "forecast" / "four-a-side.json"), "--runs", "400", "--json")
        alone, shared = (json.loads(self.run(*command, "--workers", count)) for count in "12")
        expect(alone["runs"] == 400 and alone == shared, "one worker and two disagree")
        self.run(*command, windowed=True)

    def pdf(self) -> None:
        self.run("sheet", CASES / "characters" / "diper.json", "--fillable", "-o", "sheet.pdf")
        expect(b"SourceSansPro" in (self.scratch / "sheet.pdf").read_bytes(), "no typeface in the PDF")
        expect("Diper" in self.run("check", "sheet.pdf", ENCRYPTED), "a PDF was not read back")

    def window(self) -> None:
        report = self.scratch / "report.txt"
        try:
            self.run("--self-test", report, windowed=True)
        finally:
            print(report.read_text(encoding="utf-8") if report.exists() else "", end="")

    def contents(self) -> None:
        networking = re.compile(r"Qt6?Network|libssl|^_ssl")
        found = [path.name for path in self.folder.rglob("*") if networking.search(path.name)]
        expect(not found, f"networking was bundled: {found}")
        licences = (self.folder / layout.LICENCES).read_text(encoding="utf-8").upper()
        for name in ("GNU LESSER GENERAL PUBLIC LICENSE", "SIL OPEN FONT LICENSE", "PYTHON SOFTWARE"):
            expect(name in licences, f"{name} is missing from the licences")


def unpack(archive: Path, scratch: Path) -> Path:
    target = scratch / "Giochi di società"  # a space and an accent, as users' folders have
    target.mkdir()
    if archive.suffix == ".zip" and sys.platform == "darwin":
        subprocess.run(["ditto", "-x", "-k", archive, target], check=True)
    elif archive.suffix == ".zip":
        shutil.unpack_archive(archive, target)
    else:
        subprocess.run(["tar", "-xf", archive, "-C", target], check=True)
    (folder,) = target.iterdir()
    return folder


def main() -> int:
    built = layout.DIST / (layout.name() + (".tar.gz" if sys.platform == "linux" else ".zip"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", nargs="?", type=Path, default=built, help="by default, the one in dist/")
    archive = parser.parse_args().archive
    if not archive.is_file():
        parser.error(f"{archive} is not a file. packaging/build_bundle.py builds it.")
    with tempfile.TemporaryDirectory() as scratch:
        trial = Trial(unpack(archive, Path(scratch)), Path(scratch))
        return int(not trial.passes("contents", *COMMANDS, "window"))


if __name__ == "__main__":
    raise SystemExit(main())
