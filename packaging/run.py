"""Runs CoeMa Desktop from a checkout, setting up `.venv` first whenever that is needed.

python packaging/run.py [ARGS]          runs `coema ARGS`
python packaging/run.py --test [ARGS]   runs `pytest ARGS`, with no display needed
"""

# Any Python must be able to read this file, so that an old one gets as far as the message.
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "CoeMa Desktop needs Python 3.11 or newer, and this is Python " + sys.version.split()[0] + ".\n"
        "Install a newer one from https://www.python.org/downloads/ and run this command with it."
    )

if __name__ == "__main__":
    from launcher.start import main

    sys.exit(main(sys.argv[1:]))
