"""`python -m tests.stored.pin` adds what is new to pin.txt. It never removes or alters a line."""

import sys
from pathlib import Path

from coema_desktop import i18n
from tests.stored import codes, shapes

PIN = Path(__file__).with_name("pin.txt")
GONE = """Libraries and files hold these, and the code no longer has them:
{lines}
Put them back. Only a line that no release has stored may be deleted from tests/stored/pin.txt, by hand."""
NEW = """These are stored, and not yet pinned:
{lines}
Add them with: python -m tests.stored.pin"""


def present():
    with i18n.speaking("en"):
        return {*shapes.facts(), *codes.facts()}


def pinned(path=PIN):
    return set(path.read_text(encoding="utf-8").splitlines())


def listed(message, lines):
    return message.format(lines="\n".join(f"  {line}" for line in sorted(lines)))


def append(facts, path=PIN):
    old = pinned(path)
    if old - facts:  # or a renamed key would be pinned under both names
        sys.exit(listed(GONE, old - facts))
    path.write_text("".join(f"{line}\n" for line in sorted(old | facts)), encoding="utf-8", newline="\n")
    return len(facts - old)


if __name__ == "__main__":
    print(f"{append(present())} lines added")
