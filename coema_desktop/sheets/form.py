"""The fields of a fillable sheet.

Reportlab's own fields show only Latin-1, so these are drawn in the page's fonts. Each has a key, which
says what it stands for to the code that reads it back: see `formats.filled`.
"""

import contextlib
import uuid
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

from reportlab.pdfbase.pdfdoc import (
    BasicFonts,
    PDFArray,
    PDFDictionary,
    PDFName,
    PDFObjectReference,
    PDFString,
    xObjectName,
)
from reportlab.pdfgen.canvas import Canvas

from coema_desktop.formats.filled import PrintedField, PrintedForm, PrintedSheet

Rectangle = tuple[float, float, float, float]  # left, bottom, width, height

_PRINTED = 4  # an annotation's flag
_TYPED = "/Helv 0 Tf 0 g"  # what is typed later takes the size that fits


class FillableFields:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas: Any = canvas  # annotations and object references have no public interface
        self._fields: list[PDFObjectReference] = []
        self._names: Counter[str] = Counter()
        self._sheets: list[tuple[PrintedSheet, list[PrintedField]]] = []

    def begin_sheet(self, system: str, attached: int | None) -> None:
        self._sheets.append((PrintedSheet(system, attached), []))

    def meanings(self) -> PrintedForm | None:
        sheets = tuple(replace(sheet, fields=tuple(fields)) for sheet, fields in self._sheets)
        return PrintedForm(str(uuid.uuid4()), sheets) if sheets else None

    def text_field(
        self,
        label: str,
        place: Rectangle,
        value: str,
        justification: int,
        draw: Callable[[], None],
        key: str = "",
    ) -> None:
        """`draw`, from the origin, gives the field's look until it is edited."""
        look = self._mark("clear")
        if value:
            with self._drawing(name := f"field{len(self._fields)}", place[2], place[3]):
                draw()
            look = _reference(name)
        self._add(
            PrintedField("", label, key, text=value),
            place,
            FT=PDFName("Tx"),
            V=PDFString(value),
            DV=PDFString(value),
            DA=PDFString(_TYPED),
            Q=justification,
            AP=PDFDictionary({"N": look}),
        )

    def check_box(self, label: str, place: Rectangle, ticked: bool, round: bool, key: str = "") -> None:
        state = PDFName("Yes" if ticked else "Off")
        looks = {"Yes": self._mark("dot" if round else "cross"), "Off": self._mark("clear")}
        self._add(
            PrintedField("", label, key, ticked=ticked),
            place,
            FT=PDFName("Btn"),
            V=state,
            DV=state,
            AS=state,
            AP=PDFDictionary({"N": PDFDictionary(looks)}),
        )

    def finish(self) -> None:
        font = {"Type": "Font", "Subtype": "Type1", "BaseFont": "Helvetica", "Encoding": "WinAnsiEncoding"}
        fonts = PDFDictionary({"Helv": PDFDictionary({key: PDFName(name) for key, name in font.items()})})
        form = {
            "Fields": PDFArray(self._fields),
            "DA": PDFString(_TYPED),
            "DR": PDFDictionary({"Font": fonts}),
        }
        self._canvas.setCatalogEntry("AcroForm", PDFDictionary(form))

    @cached_property
    def _resources(self) -> object:
        """Shared by every field's drawing."""
        return self._canvas._doc.Reference(PDFDictionary({"Font": PDFObjectReference(BasicFonts)}))

    def _mark(self, kind: str) -> PDFObjectReference:
        if not self._canvas.hasForm(kind):
            with self._drawing(kind, 10, 10):
                if kind == "dot":
                    self._canvas.circle(5, 5, 3.2, stroke=0, fill=1)
                elif kind == "cross":
                    self._canvas.lines([(2, 2, 8, 8), (2, 8, 8, 2)])
        return _reference(kind)

    @contextlib.contextmanager
    def _drawing(self, name: str, width: float, height: float) -> Iterator[None]:
        self._canvas.beginForm(name, 0, 0, width, height)
        yield
        self._canvas.endForm(Resources=self._resources)

    def _add(self, printed: PrintedField, place: Rectangle, **entries: object) -> None:
        x, y, width, height = place
        label = printed.label
        name = " ".join(label.replace(".", "")[:60].split())  # a dot would make it the child of another field
        self._names[name] += 1
        name = f"{name} {self._names[name]}".strip()
        if self._sheets:
            self._sheets[-1][1].append(replace(printed, name=name, label=label[:200]))
        document = self._canvas._doc
        widget = PDFDictionary(
            {
                "Type": PDFName("Annot"),
                "Subtype": PDFName("Widget"),
                "T": PDFString(name),
                "TU": PDFString(label[:200]),
                "Rect": f"[{x:.1f} {y:.1f} {x + width:.1f} {y + height:.1f}]",
                "F": _PRINTED,
                "P": document.thisPageRef(),
                **entries,
            }
        )
        self._canvas._addAnnotation(widget)
        self._fields.append(document.Reference(widget))


def _reference(drawing: str) -> PDFObjectReference:
    return PDFObjectReference(xObjectName(drawing))
