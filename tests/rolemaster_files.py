"""Invented Rolemaster tables, as the rows of a spreadsheet."""

import csv
import io

WEAPON = [
    ["Spada", *map(str, range(20, 0, -1))],
    ["100-150", *["9AS"] * 19, "30ES"],
    ["80-99", *["4"] * 19, "12BS"],
    ["61-79", *["0"] * 20],
    ["1-60", *["-"] * 20],
]
CRITICAL = [
    ["Taglio", *"ABCDE"],
    ["1-70", *["Un graffio. +1H"] * 5],
    ["71-100", "+2H", "Più giù, sulla coscia. +6H, 3 stunned, 1 no parry, (-40)", *["+9H, 2 bleeding"] * 3],
]


def as_csv(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()
