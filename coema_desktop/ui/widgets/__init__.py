"""The parts that screens are built from.

Setters are silent: `chosen`, `changed` and `committed` come only from the user, so a screen may redraw
itself from a change notice without causing another.
"""

from coema_desktop.ui.widgets.buttons import Button, button, icon_button, rail_button
from coema_desktop.ui.widgets.choices import ChoiceGroup, Option, Segmented, Tabs, options_of
from coema_desktop.ui.widgets.combo import Combo
from coema_desktop.ui.widgets.dialog import Dialog
from coema_desktop.ui.widgets.fields import Check, SearchField, TextArea, TextField
from coema_desktop.ui.widgets.flow import FlowLayout
from coema_desktop.ui.widgets.gauges import Meter, Pips
from coema_desktop.ui.widgets.layout import (
    STRETCH,
    Panel,
    captioned,
    card,
    clear,
    column,
    divider,
    holder,
    panel,
    row,
    scrolling,
    with_caption,
)
from coema_desktop.ui.widgets.messages import Banner, EmptyState, Toast, toast
from coema_desktop.ui.widgets.numbers import DecimalField, Spin, Stepper
from coema_desktop.ui.widgets.text import (
    Chip,
    ElidedLabel,
    EmphasisLabel,
    IconLabel,
    Label,
    escaped,
    label,
    literal,
    restyle,
    set_tooltip,
    tooltip,
)

__all__ = [
    "STRETCH",
    "Banner",
    "Button",
    "Check",
    "Chip",
    "ChoiceGroup",
    "Combo",
    "DecimalField",
    "Dialog",
    "ElidedLabel",
    "EmphasisLabel",
    "EmptyState",
    "FlowLayout",
    "IconLabel",
    "Label",
    "Meter",
    "Option",
    "Panel",
    "Pips",
    "SearchField",
    "Segmented",
    "Spin",
    "Stepper",
    "Tabs",
    "TextArea",
    "TextField",
    "Toast",
    "button",
    "captioned",
    "card",
    "clear",
    "column",
    "divider",
    "escaped",
    "holder",
    "icon_button",
    "label",
    "literal",
    "options_of",
    "panel",
    "rail_button",
    "restyle",
    "row",
    "scrolling",
    "set_tooltip",
    "toast",
    "tooltip",
    "with_caption",
]
