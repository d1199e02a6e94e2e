"""One member of a party, at a glance."""

from PySide6.QtWidgets import QBoxLayout, QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.coema.character import MOST_MARKS, Character
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.ui.games.coema.campaign.body import SmallBody
from coema_desktop.ui.games.coema.sheet.body import body_view
from coema_desktop.ui.kit.party import MemberCard
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    STRETCH,
    Chip,
    ElidedLabel,
    Label,
    Meter,
    Pips,
    column,
    divider,
    label,
    row,
    set_tooltip,
)
from coema_desktop.words.coema.campaign.state import marks_text, status_text
from coema_desktop.words.coema.names import short_skill_name
from coema_desktop.words.naming import dotted
from coema_desktop.words.numbers import number
from coema_desktop.words.speaker import Speaker

_SKILLS_TALL, _SKILLS_WIDE = 5, 4
MASK = "••"


class _SkillLine(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._name, self._value = ElidedLabel("", "small"), label("", "small_strong")
        self._marks = Pips(_("Marks"), "accent", "dots")
        row((self._name, 1), self._value, self._marks, spacing=6, on=self)

    def show_skill(self, figure: Figure, skill: str) -> None:
        value = figure.skill(skill)
        lowered = value.total < figure.sheet.rank(skill).total
        self._name.setText(short_skill_name(skill))
        self._value.setText(f"↓ {value.total}" if lowered else str(value.total))
        self._value.set_tone("hurt" if lowered else None)
        self._marks.set_value(figure.sheet.marks.get(skill, 0), MOST_MARKS)
        set_tooltip(self, Speaker().breakdown(value), short_skill_name(skill))


class FigureCard(MemberCard):
    """Tall while the party fits in one row; otherwise the body goes beside the numbers."""

    def __init__(self) -> None:
        super().__init__()
        self._known = 0
        self._status = Chip()
        self._body = SmallBody()
        self._points, self._will = Meter(_("Hit points")), Pips("VOL", look="wide")
        self._points_text, self._will_text = (label("", "small_strong", align="right") for _each in range(2))
        self._skills = [_SkillLine() for _each in range(_SKILLS_TALL)]
        self._facts: dict[str, Label] = {}
        facts = row(spacing=4)
        names = {"gold": _("Gold"), "marks": _("Marks"), "reserve": _("Reserve"), "luck": _("Luck")}
        for key, name in names.items():
            value = self._facts[key] = label(
                "", "strong", "chance" if key == "luck" else None, align="center"
            )
            facts.addLayout(column(value, label(name, "faint", align="center"), spacing=0), 1)
        gauges = []
        for name, gauge, text in (
            (_("HP"), self._points, self._points_text),
            ("VOL", self._will, self._will_text),
        ):
            caption = label(name, "caption")
            caption.setFixedWidth(px(30))
            text.setMinimumWidth(px(36))
            gauges.append(row(caption, (gauge, 1), text, spacing=4))
        self._numbers = column(*gauges, 4, *self._skills, STRETCH, spacing=4)
        self._middle = column(self._body, self._numbers)
        about = row((self.about, 1), self._status)
        about.addStrut(px(22))  # or a chip would push one body out of line with the others
        head = column(row((self.name, 1), self.more), about, spacing=0)
        column(head, (self._middle, 1), divider(), facts, spacing=6, margins=(14, 8, 14, 10), on=self)
        self.set_tall(True)

    def set_tall(self, tall: bool) -> None:
        self._tall = tall
        directions = QBoxLayout.Direction
        self._middle.setDirection(directions.TopToBottom if tall else directions.LeftToRight)
        self._middle.setStretch(0, 4)
        self._middle.setStretch(1, 0 if tall else 5)
        for place, line in enumerate(self._skills):
            line.setVisible(place < min(self._known, _SKILLS_TALL if tall else _SKILLS_WIDE))

    def show_member(self, figure: Figure, fighting: bool, secrets_shown: bool) -> None:
        sheet = figure.sheet
        self.show_name(sheet.name)
        self.about.setText(dotted(*sheet.keywords[1:]))
        status = status_text(figure)
        self._status.setText(status or _("In a fight"))
        self._status.set_tone("hurt" if figure.status == "dead" else "magic" if status else "party")
        self._status.setVisible(bool(status or fighting))
        self._body.set_body(body_view(figure))
        whole = sum(sheet.hit_points.values())
        left, will = whole - sum(figure.wounds.values()), figure.undrained("VOL")
        self._points.set_value(left, whole, "wound" if figure.is_hurt(*figure.wounds) else "pip")
        self._points_text.setText(f"{left}/{whole}")
        self._will.set_value(will, sheet.characteristics["VOL"])
        self._will_text.setText(f"{will}/{sheet.characteristics['VOL']}")
        skills = _key_skills(sheet, _SKILLS_TALL)
        for line, skill in zip(self._skills, skills, strict=False):
            line.show_skill(figure, skill)
        self._known = len(skills)
        self.set_tall(self._tall)
        values = {"gold": sheet.gold, "marks": sum(sheet.marks.values()), "reserve": sheet.reserve}
        for key, value in values.items():
            self._facts[key].setText(number(value))
        set_tooltip(self._facts["marks"], marks_text(sheet))
        self._facts["luck"].setText(str(figure.luck) if secrets_shown else MASK)


def _key_skills(sheet: Character, most: int) -> list[str]:
    """The best, but resistances last: everybody has them, and they say little about anyone."""
    learned = [name for name in sheet.all_listed_skills() if sheet.rank(name).total > 0]
    return sorted(learned, key=lambda name: (name.startswith("resist_"), -sheet.rank(name).total))[:most]
