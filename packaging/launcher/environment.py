"""Keeps a checkout's `.venv` in step with `pyproject.toml` and the pinned versions."""

import contextlib
import importlib.util
import json
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from launcher import SetupError, say


class Environment:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.folder = root / ".venv"
        self.python = self.folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
        self._constraints = root / "packaging" / "constraints.txt"
        self._pyproject = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))
        self._stamp = self.folder / "coema-installed.json"
        self._unfinished = self.folder / "coema-installing"
        self._lock = self.folder / "coema.lock"

    def prepare(self, *, tools: bool) -> None:
        """Installs whatever is missing; with `tools`, those for testing and checking too."""
        if self._is_ready(tools):
            return
        try:
            self.folder.mkdir(exist_ok=True)
            with _locked(self._lock):
                if not self._is_ready(tools):  # another launcher may have just done the work
                    self._set_up(tools)
        except OSError as error:
            raise SetupError(f"Cannot set up {self.folder}: {error}") from error

    def _is_ready(self, tools: bool) -> bool:
        stamp = self._read_stamp()
        return (
            stamp.get("root") == str(self.root)
            and stamp.get("needs") == self._needs()
            and (stamp.get("tools", False) or not tools)
            and not self._unfinished.exists()
            and self._has_python()
        )

    def _read_stamp(self) -> dict[str, Any]:
        try:
            return dict(json.loads(self._stamp.read_bytes()))
        except (OSError, ValueError, TypeError):
            return {}

    def _needs(self) -> dict[str, Any]:
        """All that an installation depends on. The settings of ruff or pytest are not part of it."""
        return {
            "python": str(self.python.resolve()),
            "project": self._pyproject["project"],
            "pins": self._constraints.read_text(encoding="utf-8").splitlines(),
        }

    def _has_python(self) -> bool:
        """On Windows `python.exe` outlives the Python it came from, which `pyvenv.cfg` names."""
        try:
            lines = (self.folder / "pyvenv.cfg").read_text(encoding="utf-8").splitlines()
        except (OSError, ValueError):
            return False
        homes = (line.partition("=")[2].strip() for line in lines if line.startswith("home"))
        return self.python.exists() and any(Path(home).is_dir() for home in homes)

    def _set_up(self, tools: bool) -> None:
        say(f"Setting up CoeMa Desktop in {self.folder}. The first time, this needs the internet.")
        stamp = self._read_stamp()
        had_tools = stamp.get("tools", False)
        # A move breaks the tools' scripts. The application needs none, and is mended even offline.
        moved_tools = had_tools and stamp.get("root") != str(self.root)
        # An interrupted pip can leave half a package that looks whole.
        afresh = self._unfinished.exists() or moved_tools or not self._is_usable()
        self._unfinished.touch()
        if afresh:
            self._create()
        tools = tools or had_tools
        installed = self._install(tools)
        self._unfinished.unlink()
        if not installed:
            raise SetupError(
                "The installation failed, for the reason that pip gives above.\n"
                "Check the internet connection and the free disk space, then run the same command again."
            )
        self._spell_path_in_ascii()
        # pip compiles what it copies, but not a checkout, and some systems forbid Python to cache as it runs.
        self._run("-m", "compileall", "-q", str(self.root / "coema_desktop"), quiet=True)
        stamp = {"root": str(self.root), "needs": self._needs(), "tools": tools}
        self._stamp.write_text(json.dumps(stamp), encoding="utf-8")

    def _spell_path_in_ascii(self) -> None:
        """The installer writes the checkout's path in UTF-8, which Windows' Python reads in its code page."""
        for pointer in self.folder.glob("[Ll]ib/**/site-packages/*coema_desktop.pth"):
            pointer.write_text(f"import sys; sys.path.append({str(self.root)!a})\n", encoding="ascii")

    def _is_usable(self) -> bool:
        return (
            self._has_python()
            and self._run("-c", "import sys; sys.exit(sys.version_info < (3, 11))", quiet=True)
            and (self._run("-m", "pip", "--version", quiet=True) or self._run("-m", "ensurepip", quiet=True))
        )

    def _create(self) -> None:
        if not all(importlib.util.find_spec(module) for module in ("venv", "ensurepip")):
            raise SetupError(
                "This Python lacks its venv module. On Debian and Ubuntu, install it with:\n\n"
                f"    sudo apt-get install python3.{sys.version_info.minor}-venv\n\n"
                "Then run the same command again."
            )
        import venv

        for entry in set(self.folder.iterdir()) - {self._lock, self._unfinished}:
            if entry.is_dir() and not entry.is_symlink():
                shutil.rmtree(entry)
            else:
                entry.unlink()
        try:
            venv.create(self.folder, with_pip=True, symlinks=sys.platform != "win32")
        except (subprocess.CalledProcessError, ValueError) as error:
            raise SetupError(f"Python could not make a virtual environment: {error}") from error

    def _install(self, tools: bool) -> bool:
        project = self._pyproject["project"]
        # With the build tools in the environment, installing the project itself needs no network.
        wanted = [*self._pyproject["build-system"]["requires"], "editables", *project["dependencies"]]
        if tools:
            wanted += [name for extra in project["optional-dependencies"].values() for name in extra]
        if not self._pip("--only-binary=:all:", "--constraint", str(self._constraints), *wanted):
            say("The pinned versions could not be installed. Trying any that suit this computer.")
            if not self._pip("--prefer-binary", *wanted):
                return False
        return self._pip("--no-deps", "--no-build-isolation", "--editable", str(self.root))

    def _pip(self, *arguments: str) -> bool:
        options = ["--disable-pip-version-check", "--retries=2"]
        # Someone at a terminal should see the downloads advance; a log is better without them.
        options += [] if sys.stderr.isatty() else ["--quiet"]
        return self._run("-m", "pip", "install", *options, *arguments)

    def _run(self, *arguments: str, quiet: bool = False) -> bool:
        output = subprocess.DEVNULL if quiet else 2
        command = [str(self.python), "-I", *arguments]
        try:
            status = subprocess.call(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
        except OSError:
            return False
        if status < 0:  # killed by a signal, so it had no chance to tidy up
            raise KeyboardInterrupt
        return status == 0


@contextlib.contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Waits for any other launcher. The system frees the lock even if its holder is killed."""
    with path.open("ab") as file:
        if sys.platform == "win32":
            import errno
            import msvcrt

            while True:
                try:
                    msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
                    break
                except OSError as error:
                    if error.errno != errno.EDEADLOCK:  # which only says that ten seconds have passed
                        raise
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield
