"""Brings the Italian catalogue in step with the source: `python packaging/translations.py [AREA ...]`.

Each folder of the package is an area with its own `.po` file. A message that another area has
translated is filled in from there. Whatever is still untranslated is listed, with exit status 1.
`--fill FILE` first takes translations from a JSON object of English to Italian, where the key of a
message with a context is `context|English` and the value of a plural is a pair.
"""

import argparse
import ast
import io
import json
from collections import defaultdict
from pathlib import Path
from typing import Any

from babel.messages import Catalog, Message, pofile

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "coema_desktop"
ITALIAN = ROOT / "resources" / "translations" / "it"
# The functions that take messages, and what their first arguments are.
KEYWORDS = {
    "_": ("text",),
    "N_": ("text",),
    "Forbidden": ("text",),
    "ngettext": ("text", "plural"),
    "pgettext": ("context", "text"),
}


def areas() -> dict[str, list[Path]]:
    found = defaultdict(list)
    for path in sorted(PACKAGE.rglob("*.py")):
        found[".".join(path.relative_to(PACKAGE).parent.parts) or "core"].append(path)
    return found


def key(message: Message) -> str:
    text = message.id if isinstance(message.id, str) else message.id[0]
    return f"{message.context}|{text}" if message.context else text


def is_translated(message: Message) -> bool:
    return bool(message.string) and all(message.string or ())


def read(area: str) -> list[Message]:
    path = ITALIAN / f"{area}.po"
    catalogue = pofile.read_po(io.BytesIO(path.read_bytes())) if path.exists() else Catalog()
    return [message for message in catalogue if message.id]


def used_in(sources: list[Path]) -> list[Message]:
    """From the syntax tree: Babel's own reader sees into an f-string only from Python 3.12 on."""
    catalogue = Catalog()
    for node in (node for source in sources for node in ast.walk(ast.parse(source.read_bytes()))):
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name), arguments) if name in KEYWORDS:
                given = zip(KEYWORDS[name], arguments, strict=False)
                parts = {role: str(each.value) for role, each in given if isinstance(each, ast.Constant)}
                if len(parts) == len(KEYWORDS[name]):
                    text = (parts["text"], parts["plural"]) if "plural" in parts else parts["text"]
                    catalogue.add(text, context=parts.get("context"))
    return [message for message in catalogue if message.id]


def translations(area: str) -> dict[str, Any]:
    return {key(message): message.string for message in read(area) if is_translated(message)}


def write(area: str, messages: list[Message]) -> None:
    path = ITALIAN / f"{area}.po"
    if not messages:
        path.unlink(missing_ok=True)
        return
    catalogue = Catalog()
    for message in messages:
        message.flags.clear()
        catalogue[message.id] = message
    body = io.BytesIO()
    pofile.write_po(body, catalogue, width=0, omit_header=True, sort_output=True)
    header = b'msgid ""\nmsgstr "Language: it\\nContent-Type: text/plain; charset=UTF-8\\n"\n'
    header += b'"Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n\n'
    path.write_bytes(header + body.getvalue().rstrip() + b"\n")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("areas", nargs="*", metavar="AREA", help="such as words.coema or ui.wizard")
    parser.add_argument("--fill", type=Path, metavar="FILE")
    arguments = parser.parse_args()
    given = json.loads(arguments.fill.read_text(encoding="utf-8")) if arguments.fill else {}
    known = {k: v for path in ITALIAN.glob("*.po") for k, v in translations(path.stem).items()}
    sources = areas()
    missing = 0
    for area in arguments.areas or sources:
        messages, best = used_in(sources[area]), known | translations(area) | given
        for message in messages:
            message.string = best.get(key(message), ("", "") if message.pluralizable else "")
            if not is_translated(message):
                missing += 1
                print(f"{area}: {key(message)!r}{' (plural)' if message.pluralizable else ''}")
        write(area, messages)
    return 1 if missing else 0


if __name__ == "__main__":
    raise SystemExit(main())
