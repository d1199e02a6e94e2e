"""Reads a PDF back, as its reader would see it."""

import io
import re
from collections import defaultdict
from itertools import combinations

import pdfplumber

from coema_desktop.sheets.booklet import MARGIN
from coema_desktop.sheets.text import SMALLEST


class Printed:
    def __init__(self, data):
        with pdfplumber.open(io.BytesIO(data)) as pdf:
            self.metadata = pdf.metadata
            self.size = (round(pdf.pages[0].width), round(pdf.pages[0].height))
            self.letters = [page.chars for page in pdf.pages]
            self.shapes = [page.curves for page in pdf.pages]
            self.images = [image for page in pdf.pages for image in page.images]
        self.pages = [_in_order_of_drawing(letters) for letters in self.letters]
        self.text = " ".join(self.pages)

    def faults(self):
        """Text that is outside the margins, too small to read, or over other text."""
        width, height = self.size
        edge = MARGIN - 1
        for number, page in enumerate(self.letters, 1):
            cells = defaultdict(list)
            for letter in (letter for letter in page if letter["text"].strip()):
                x0, top, x1, bottom = (letter[key] for key in ("x0", "top", "x1", "bottom"))
                if x0 < edge or top < edge or x1 > width - edge or bottom > height - edge:
                    yield number, "outside", letter["text"], x0, top
                if letter["size"] < SMALLEST - 0.01:
                    yield number, "small", letter["text"], x0, top
                for x in range(int(x0 // 16), int(x1 // 16) + 1):
                    for y in range(int(top // 16), int(bottom // 16) + 1):
                        cells[x, y].append(letter)
            for neighbours in cells.values():
                for one, other in combinations(neighbours, 2):
                    across = min(one["x1"], other["x1"]) - max(one["x0"], other["x0"])
                    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
                    if across > 0.2 and down > 0.2:
                        yield number, "overlap", one["text"] + other["text"], one["x0"], one["top"]


def sound(data):
    printed = Printed(data)
    assert list(printed.faults())[:5] == []
    return printed


def _in_order_of_drawing(letters):
    pieces, last = [], None
    for letter in letters:
        if last and (abs(letter["x0"] - last["x1"]) > 1 or letter["matrix"][5] != last["matrix"][5]):
            pieces.append(" ")
        pieces.append(letter["text"])
        last = letter
    return re.sub(r"\s+", " ", "".join(pieces))
