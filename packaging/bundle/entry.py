"""Where a bundle starts."""

import os
import sys


def restore_environment() -> None:
    """A PDF viewer or a file manager that we open must load its own libraries, not the bundle's."""
    for name in ("QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):  # our Qt finds its plugins without them
        os.environ.pop(name, None)
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so a forecast's workers set it up again


if __name__ == "__main__":
    restore_environment()
    if sys.argv[1:2] == ["--self-test"]:
        from bundle import self_test

        sys.exit(self_test.main())

    from coema_desktop.cli.main import main

    sys.exit(main())
