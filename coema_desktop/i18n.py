"""The language of the window, the log, the PDFs and the commands."""

import contextlib
import gettext
import io
import locale
import os
import sys
from collections.abc import Iterator
from functools import cache

from coema_desktop.locator import resource

LANGUAGES = {"it": "Italiano", "en": "English"}

_language = "en"


def language() -> str:
    return _language


def set_language(code: str) -> None:
    global _language
    _language = code


@contextlib.contextmanager
def speaking(code: str) -> Iterator[None]:
    before = _language
    set_language(code)
    try:
        yield
    finally:
        set_language(before)


def system_language() -> str:
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    found = next(filter(None, names), None) or _desktop_locale()
    return "it" if found.lower().startswith("it") else "en"


def _desktop_locale() -> str:
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":
        import subprocess

        # An application opened from the Finder gets no LANG.
        ask = ["defaults", "read", "-g", "AppleLanguages"]
        listed = subprocess.run(ask, capture_output=True, text=True, check=False).stdout
        return listed.lstrip('( \n"')  # such as ("it-IT", "en-GB"), the preferred one first
    return locale.getlocale()[0] or ""


def _(message: str) -> str:
    return _catalogue(_language).gettext(message) if message else ""


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue(_language).ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _catalogue(_language).pgettext(context, message)


def N_(message: str) -> str:
    """Marks a message in a table, which `_` translates when it is shown."""
    return message


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    if code == "en":
        return gettext.NullTranslations()
    return gettext.GNUTranslations(io.BytesIO(compiled_catalogue(code)))


def compiled_catalogue(code: str) -> bytes:
    """A wheel ships only the compiled file; a checkout rebuilds it whenever a source is newer."""
    compiled = resource("translations", f"{code}.mo")
    sources = sorted(resource("translations", code).glob("*.po"))
    if compiled.exists() and all(po.stat().st_mtime < compiled.stat().st_mtime for po in sources):
        return compiled.read_bytes()

    from babel.messages import Catalog, mofile, pofile

    merged = Catalog(fuzzy=False)  # with no locale it has two plural forms, as both languages need
    for source in sources:
        for message in pofile.read_po(io.BytesIO(source.read_bytes())):
            if message.id and any(message.string or ()):
                merged[message.id] = message
    buffer = io.BytesIO()
    mofile.write_mo(buffer, merged)
    with contextlib.suppress(OSError):  # a read-only checkout just compiles again next time
        draft = compiled.with_suffix(f".{os.getpid()}.mo")
        draft.write_bytes(buffer.getvalue())
        draft.replace(compiled)
    return buffer.getvalue()
