import io
import json
from dataclasses import replace

import pytest
from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject, TextStringObject

from coema_desktop.errors import UserError
from coema_desktop.formats import pdf
from coema_desktop.formats.documents import write_character
from coema_desktop.formats.pdf import read_pdf
from coema_desktop.sheets.documents import blank_sheet, character_sheets
from coema_desktop.sheets.options import PrintOptions
from tests.sheets.characters import DIPER, HOARDER, WOUNDED, a_portrait

FILLABLE = PrintOptions(fillable=True)


def saved_again(data, change):
    writer = PdfWriter(clone_from=io.BytesIO(data))
    change(writer)
    buffer = io.BytesIO()
    writer.write(buffer)
    return buffer.getvalue()


def setting(label, value):
    def change(writer):
        widgets = (each.get_object() for each in writer.pages[0].annotations)
        next(widget for widget in widgets if widget["/TU"] == label)[NameObject("/V")] = value

    return change


def test_a_party_comes_back_whole_and_in_order():
    party = [HOARDER, replace(DIPER, portrait=a_portrait()), WOUNDED]
    expected = [json.loads(json.dumps(write_character(sheet, for_player=True))) for sheet in party]
    assert read_pdf(character_sheets(party, PrintOptions(fresh=True))) == (expected, [])


@pytest.mark.parametrize("language", ["it", "en"])
def test_luck_appears_nowhere(language):
    data = character_sheets([replace(WOUNDED, luck=98765)], PrintOptions(language=language))
    reader = PdfReader(io.BytesIO(data))
    everything = f"{read_pdf(data)} {reader.metadata} {reader.pages[0].extract_text()}".lower()
    assert "sir diper" in everything
    assert [secret for secret in ("luck", "fortuna", "98765") if secret in everything] == []


def test_a_fillable_sheet_that_was_only_saved_again_gives_no_warning():
    assert read_pdf(saved_again(character_sheets([WOUNDED], FILLABLE), lambda writer: None))[1] == []


@pytest.mark.parametrize(
    ("label", "value"),
    [
        ("Name", TextStringObject("Ugo")),
        ("Gold coins", TextStringObject("")),
        ("Head", NameObject("/Yes")),
        ("Left leg", NameObject("/Off")),
    ],
)
def test_changed_fields_are_reported_and_not_read(label, value):
    (document,), (warning,) = read_pdf(
        saved_again(character_sheets([WOUNDED], FILLABLE), setting(label, value))
    )
    assert (document["name"], document["gold"]) == ("SiR Diper", 6)
    assert "were not read" in warning


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda writer: None, "carries no character"),
        (lambda writer: writer.add_attachment("invoice.json", b"{}"), "carries no character"),
        (
            lambda writer: writer.add_attachment("character-1.coema.json", b"[1"),
            "attached to this PDF is damaged",
        ),
        (lambda writer: writer.encrypt("secret"), "password"),
    ],
)
def test_any_other_pdf_gets_a_clear_message(change, message):
    with pytest.raises(UserError, match=message):
        read_pdf(saved_again(blank_sheet(), change))


@pytest.mark.parametrize("length", [0, 8, 3000])
def test_a_cut_file_is_called_damaged_and_nothing_else_is_said(length, capsys):
    with pytest.raises(UserError, match="damaged"):
        read_pdf(character_sheets([DIPER])[:length])
    assert capsys.readouterr().err == ""


def test_too_much_attached_data_is_refused(monkeypatch):
    monkeypatch.setattr(pdf, "MOST_BYTES", 100)
    with pytest.raises(UserError, match="larger than"):
        read_pdf(character_sheets([DIPER]))
