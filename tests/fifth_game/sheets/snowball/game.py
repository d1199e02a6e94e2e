from coema_desktop.sheets import blocks
from coema_desktop.sheets.flow import paginate
from coema_desktop.sheets.layouts import Layout
from coema_desktop.sheets.text import BODY


def state(sheet):
    return f"Soaked {sheet.wet} times"


def card(booklet, sheet, width):
    return blocks.paragraph(width, BODY(f"{sheet.name}, aim {sheet.aim}. {state(sheet)}"))


def add_sheet(booklet, sheet):
    width = booklet.area.width
    section = blocks.section(width, "Snowballs", card(booklet, sheet, width))
    booklet.add(sheet.name, paginate([section], booklet.area, (), columns=1))


GAME = Layout(add_sheet, card, state)
