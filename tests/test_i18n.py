import ast
import gettext
import io
import locale
import string
import subprocess
import sys
from collections import defaultdict

import pytest

import translations
from coema_desktop import i18n

SOURCES = translations.areas()
AREAS = sorted(SOURCES.keys() | {path.stem for path in translations.ITALIAN.glob("*.po")})
LANGUAGE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def fields(text):
    return {part[1:] for part in string.Formatter().parse(text) if part[1] is not None}


def keeps_fields(english, italian):
    """A singular may spell out its number ("un round"), or use the plural's fields."""
    *singular, main = map(fields, forms(italian))
    allowed = set().union(*map(fields, forms(english)))
    return main == fields(forms(english)[-1]) and all(each <= allowed for each in singular)


def built_messages(source):
    """The lines where a message is put together before it is looked up, so that it never matches."""
    for call in ast.walk(ast.parse(source)):
        if not isinstance(call, ast.Call):
            continue
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
        if name in translations.KEYWORDS:
            for message in call.args[: 2 if name in ("ngettext", "pgettext") else 1]:
                formatted = isinstance(message, ast.Call) and getattr(message.func, "attr", "") == "format"
                if formatted or isinstance(message, ast.JoinedStr | ast.BinOp):
                    yield call.lineno


@pytest.mark.parametrize("area", AREAS)
def test_the_catalogue_has_exactly_the_messages_of_the_source(area):
    used = {translations.key(message) for message in translations.used_in(SOURCES.get(area, []))}
    listed = {translations.key(message) for message in translations.read(area)}
    advice = f"run: python packaging/translations.py {area}"
    assert not used - translations.translations(area).keys(), f"untranslated; {advice}"
    assert not listed - used, f"no longer used; {advice}"


@pytest.mark.parametrize("area", AREAS)
def test_translations_keep_their_fields(area):
    translated = filter(translations.is_translated, translations.read(area))
    assert [message.id for message in translated if not keeps_fields(message.id, message.string)] == []


def test_a_message_has_one_translation_in_all_areas():
    found = defaultdict(dict)
    for area in AREAS:
        for key, italian in translations.translations(area).items():
            found[key][area] = tuple(forms(italian))
    assert {key: by_area for key, by_area in found.items() if len(set(by_area.values())) > 1} == {}


def test_messages_are_formatted_only_after_translation():
    paths = (path for sources in SOURCES.values() for path in sources)
    assert [f"{path}:{line}" for path in paths for line in built_messages(path.read_bytes())] == []


@pytest.mark.parametrize("source", ['_(f"{n} hits")', 'i18n._("{n}".format(n=1))', 'pgettext("a", "b" + c)'])
def test_a_built_message_is_noticed(source):
    assert list(built_messages(source)) == [1]


@pytest.mark.parametrize("italian", ["{nome} colpisce", "Colpisce", "{name} colpisce {part}"])
def test_a_changed_field_is_noticed(italian):
    assert not keeps_fields("{name} strikes", italian)


def test_the_compiled_catalogue_holds_every_area():
    compiled = gettext.GNUTranslations(io.BytesIO(i18n.compiled_catalogue("it")))
    messages = [
        each for area in AREAS for each in translations.read(area) if translations.is_translated(each)
    ]
    assert messages
    for message in messages:
        if message.pluralizable:
            assert [compiled.ngettext(*message.id, count) for count in (1, 2)] == list(message.string)
        elif message.context:
            assert compiled.pgettext(message.context, message.id) == message.string
        else:
            assert compiled.gettext(message.id) == message.string


def test_speaking_changes_the_language_for_a_while():
    with i18n.speaking("it"):
        assert i18n._("Head") == "Testa"
        assert i18n._("") == ""
    assert i18n._("Head") == "Head"


@pytest.fixture
def no_language_set(monkeypatch):
    for name in LANGUAGE_VARIABLES:
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"LANG": "it_IT.UTF-8"}, "it"),
        ({"LANG": "it_CH"}, "it"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({"LANG": "C"}, "en"),
        ({"LANGUAGE": "it:en", "LANG": "en_GB.UTF-8"}, "it"),
        ({"LANGUAGE": "", "LANG": "it_IT.UTF-8"}, "it"),
        ({"LC_ALL": "en_US.UTF-8", "LANG": "it_IT.UTF-8"}, "en"),
        ({"LC_MESSAGES": "it_IT.UTF-8", "LANG": "en_US.UTF-8"}, "it"),
    ],
)
def test_the_environment_chooses_the_language(no_language_set, monkeypatch, variables, expected):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert i18n.system_language() == expected


@pytest.mark.parametrize("platform", ["linux", "darwin"])
@pytest.mark.parametrize(("desktop", "expected"), [("it_IT", "it"), ("fr_FR", "en"), ("", "en")])
def test_the_desktop_chooses_otherwise(no_language_set, monkeypatch, platform, desktop, expected):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        if platform == "darwin":
            patch.setattr(subprocess, "run", lambda ask, **_: subprocess.CompletedProcess(ask, 0, desktop))
        else:
            patch.setattr(locale, "getlocale", lambda: (desktop or None, None))
        found = i18n.system_language()
    assert found == expected
