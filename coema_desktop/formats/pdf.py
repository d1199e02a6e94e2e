"""The characters that travel inside a printed sheet, as attached JSON files."""

import io
import json
import logging
import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from coema_desktop.errors import UserError
from coema_desktop.words.printing import messages

if TYPE_CHECKING:
    from pypdf import PdfReader
    from reportlab.pdfgen.canvas import Canvas

_NAME = "character-{number:04}.coema.json"
_OURS = re.compile(r"character-\d+\.coema\.json")
MOST_BYTES = 20_000_000  # of attached data, once unpacked


def attach(canvas: "Canvas", documents: Sequence[dict[str, Any]]) -> None:
    """Done while the PDF is written: reopening it with pypdf would take longer than drawing it."""
    from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream, PDFString, PDFZCompress

    entries: list[object] = []
    for number, document in enumerate(documents, 1):
        name = PDFString(_NAME.format(number=number))
        content = json.dumps(document, ensure_ascii=False, indent=1).encode("utf-8", "replace")
        stream = PDFStream(PDFDictionary({"Type": PDFName("EmbeddedFile")}), content, [PDFZCompress])
        file = {"Type": PDFName("Filespec"), "F": name, "UF": name, "EF": PDFDictionary({"F": stream})}
        entries += [name, PDFDictionary(file)]
    files = PDFDictionary({"Names": PDFArray(entries)})
    canvas.setCatalogEntry("Names", PDFDictionary({"EmbeddedFiles": files}))


def read_pdf(data: bytes) -> tuple[list[dict[str, Any]], list[str]]:
    """The attached documents in the order of their sheets, and any warnings."""
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it reports on stderr whatever it mends
    try:
        reader = PdfReader(io.BytesIO(data))
        if reader.is_encrypted and not reader.decrypt(""):
            raise UserError(messages.pdf_locked())
        contents = list(_attachments(reader))
        changed = bool(contents) and _fields_changed(reader)
    except UserError:
        raise
    except Exception as error:  # a damaged file makes pypdf raise almost anything
        raise UserError(messages.pdf_damaged()) from error
    if not contents:
        raise UserError(messages.pdf_without_character())
    return [_document(content) for content in contents], [messages.pdf_fields_changed()] if changed else []


def _attachments(reader: "PdfReader") -> Iterator[bytes]:
    size = 0
    for file in reader.attachment_list:
        if _OURS.fullmatch(file.name):
            content = file.content
            size += len(content)
            if size > MOST_BYTES:
                raise UserError(messages.pdf_too_large(MOST_BYTES // 1_000_000))
            yield content


def _document(content: bytes) -> dict[str, Any]:
    try:
        document = json.loads(content)
    except (ValueError, RecursionError):
        document = None
    if not isinstance(document, dict):
        raise UserError(messages.pdf_data_damaged())
    return document


def _fields_changed(reader: "PdfReader") -> bool:
    """A field's default is the value that it was printed with."""

    def value(field: Any, key: str) -> str:
        return str(field.get(key) or "").strip().removeprefix("/Off")

    return any(value(field, "/V") != value(field, "/DV") for field in (reader.get_fields() or {}).values())
