"""A player who types into a fillable PDF, with either of two PDF libraries."""

import ctypes
import io

import pypdfium2
from pypdf import PdfReader, PdfWriter
from pypdfium2 import raw


def with_pypdf(data, typed):
    """`typed` goes by a field's name. A `bool` is for a check box."""
    writer = PdfWriter(clone_from=io.BytesIO(data))
    assert typed.keys() <= writer.get_fields().keys()
    values = {name: {True: "/Yes", False: "/Off"}.get(value, value) for name, value in typed.items()}
    writer.update_page_form_field_values(None, values)
    writer.write(saved := io.BytesIO())
    return saved.getvalue()


def with_pdfium(data, typed):
    """By clicks and keys, as in Chrome's viewer, and saved as an addition to the file."""
    document, left = pypdfium2.PdfDocument(data), dict(typed)
    document.init_forms()
    form = document.formenv
    for page, written in zip(document, PdfReader(io.BytesIO(data)).pages, strict=True):
        for widget in (each.get_object() for each in written.annotations):
            if (value := left.pop(widget["/T"], None)) is None:
                continue
            x0, y0, x1, y1 = widget["/Rect"]
            for event in (raw.FORM_OnMouseMove, raw.FORM_OnLButtonDown, raw.FORM_OnLButtonUp):
                event(form, page, 0, (x0 + x1) / 2, (y0 + y1) / 2)
            if isinstance(value, str):
                text = ctypes.create_string_buffer(f"{value}\0".encode("utf-16-le"))
                raw.FORM_SelectAllText(form, page)
                raw.FORM_ReplaceSelection(form, page, ctypes.cast(text, ctypes.POINTER(ctypes.c_ushort)))
            raw.FORM_ForceToKillFocus(form)
    assert not left
    document.save(saved := io.BytesIO(), flags=raw.FPDF_INCREMENTAL)
    document.close()
    return saved.getvalue()


def holding(data, label, value):
    """The name of the first field with this label whose text starts so, or that is empty."""
    for name, field in PdfReader(io.BytesIO(data)).get_fields().items():
        text = str(field.get("/V", ""))
        if field["/TU"] == label and (text.startswith(value) if value else not text):
            return name
    raise AssertionError(f"no field {label!r} holds {value!r}")
