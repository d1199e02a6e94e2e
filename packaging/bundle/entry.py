"""Where a bundle starts."""

import os
import sys


def restore_library_path() -> None:
    """A PDF viewer or a file manager that we open must load its own libraries, not the bundle's."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so a forecast's workers set it up again


if __name__ == "__main__":
    if sys.platform == "linux":
        restore_library_path()
    if sys.argv[1:2] == ["--self-test"]:
        from bundle import self_test

        sys.exit(self_test.main())

    from coema_desktop.cli.main import main

    sys.exit(main())
