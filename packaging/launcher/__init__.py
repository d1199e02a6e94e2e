"""What `run.py` does. It uses only the standard library, since nothing is installed yet."""

import sys


class SetupError(Exception):
    """Set-up cannot go on. The message says what the user should do."""


def say(message: str) -> None:
    # Standard output belongs to the command, which may be printing JSON.
    print(message, file=sys.stderr, flush=True)
