"""The characters that travel inside a printed sheet, as attached JSON files."""

import io
import json
import logging
import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from coema_desktop.errors import UserError
from coema_desktop.words.printing import messages

if TYPE_CHECKING:
    from pypdf import PdfReader
    from reportlab.pdfgen.canvas import Canvas

_NAME = "character-{number:04}.coema.json"
_OURS = re.compile(r"character-\d+\.coema\.json")
_FORM = "fields.coema.json"
MOST_BYTES = 20_000_000  # of attached data, once unpacked


class Printout(NamedTuple):
    documents: list[dict[str, Any]]  # in the order of their sheets
    form: dict[str, Any] | None  # what the fields mean, which the first release's PDFs do not say
    values: dict[str, list[str]]  # by a field's name, from each place where the PDF keeps one
    changed: bool  # whether any field differs from its default


def attach(canvas: "Canvas", documents: Sequence[dict[str, Any]], form: dict[str, Any] | None = None) -> None:
    """Done while the PDF is written: reopening it with pypdf would take longer than drawing it."""
    from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream, PDFString, PDFZCompress

    entries: list[object] = []
    named = {_NAME.format(number=number): document for number, document in enumerate(documents, 1)}
    for title, document in (named | {_FORM: form} if form else named).items():
        name = PDFString(title)
        indent = None if title == _FORM else 1  # nobody reads the form's, and indenting is slow
        content = json.dumps(document, ensure_ascii=False, indent=indent).encode("utf-8", "replace")
        stream = PDFStream(PDFDictionary({"Type": PDFName("EmbeddedFile")}), content, [PDFZCompress])
        file = {"Type": PDFName("Filespec"), "F": name, "UF": name, "EF": PDFDictionary({"F": stream})}
        entries += [name, PDFDictionary(file)]
    files = PDFDictionary({"Names": PDFArray(entries)})
    canvas.setCatalogEntry("Names", PDFDictionary({"EmbeddedFiles": files}))


def read_pdf(data: bytes) -> tuple[list[dict[str, Any]], list[str]]:
    """The attached documents as they were printed, in the order of their sheets, and any warnings."""
    printout = read_printout(data)
    if not printout.documents:
        raise UserError(messages.pdf_without_character())
    return printout.documents, [messages.pdf_fields_changed()] if printout.changed else []


def read_printout(data: bytes) -> Printout:
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it reports on stderr whatever it mends
    try:
        reader = PdfReader(io.BytesIO(data))
        if reader.is_encrypted and not reader.decrypt(""):
            raise UserError(messages.pdf_locked())
        contents = list(_attachments(reader))
        fields = list(_fields(reader)) if contents else []
        values, changed = _values(fields), any(map(_is_changed, fields))
    except UserError:
        raise
    except Exception as error:  # a damaged file makes pypdf raise almost anything
        raise UserError(messages.pdf_damaged()) from error
    documents = [_document(content) for name, content in contents if name != _FORM]
    form = next((_document(content) for name, content in contents if name == _FORM), None)
    return Printout(documents, form, values, changed)


def _attachments(reader: "PdfReader") -> Iterator[tuple[str, bytes]]:
    size = 0
    for file in reader.attachment_list:
        if _OURS.fullmatch(file.name) or file.name == _FORM:
            content = file.content
            size += len(content)
            if size > MOST_BYTES:
                raise UserError(messages.pdf_too_large(MOST_BYTES // 1_000_000))
            yield file.name, content


def _document(content: bytes) -> dict[str, Any]:
    try:
        document = json.loads(content)
    except (ValueError, RecursionError):
        document = None
    if not isinstance(document, dict):
        raise UserError(messages.pdf_data_damaged())
    return document


def _fields(reader: "PdfReader") -> Iterator[Any]:
    """Those of the form and those on the pages, which some programs write as separate objects."""
    yield from (reader.get_fields() or {}).values()
    for page in reader.pages:
        for annotation in page.annotations or ():
            if isinstance(widget := annotation.get_object(), dict) and "/T" in widget:
                yield widget


def _values(fields: Sequence[Any]) -> dict[str, list[str]]:
    values: dict[str, list[str]] = {}
    for field in fields:
        # A check box also has the state in which it is shown.
        keys = ("/V", "/AS") if "/AS" in field and _text(field, "/FT") == "/Btn" else ("/V",)
        values.setdefault(_text(field, "/T"), []).extend(_text(field, key) for key in keys)
    return values


def _text(field: Any, key: str) -> str:
    value = field[key] if key in field else ""  # noqa: SIM401 (only indexing follows a reference)
    return str(value) if isinstance(value, str | int | float) else ""


def _is_changed(field: Any) -> bool:
    """A field's default is the value that it was printed with."""
    now, before = (_text(field, key).strip().removeprefix("/Off") for key in ("/V", "/DV"))
    return now != before
