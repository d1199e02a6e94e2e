"""Who the character is: the line under the name, and its two editors."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.coema.character import Character, Profession
from coema_desktop.rules.coema.creation import GIFTS
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.ui.games.coema.sheet.editing import Editing
from coema_desktop.ui.games.coema.sheet.lines import Line, LineButton
from coema_desktop.ui.games.coema.sheet.skill_forms import skill_options
from coema_desktop.ui.kit.editing.entries import Entry, at, inside
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import Option, label, options_of, row
from coema_desktop.words.coema.names import measure, shape_name, skill_name
from coema_desktop.words.coema.sheet.numbers import lines
from coema_desktop.words.numbers import parse_number


class ProfileLine(QWidget):
    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self._profession = LineButton(Line("", partial(_edit_profession, editing)))
        self._profile = LineButton(Line("", partial(_edit_profile, editing)))
        for each in (self._profession, self._profile):
            each.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        row(self._profession, label("·", "faint"), self._profile, spacing=0, on=self)

    def show_figure(self, figure: Figure) -> None:
        sheet, profile = figure.sheet, figure.sheet.profile
        player = profile.player and _("played by {player}").format(player=profile.player)
        sizes = measure(profile.height, "cm"), measure(profile.weight, "kg")
        facts = [fact for fact in (profile.race, *sizes, profile.temperament, profile.looks, player) if fact]
        job, gifts = sheet.profession.name, lines(*(f"{skill_name(gift)} +1" for gift in sheet.gifts))
        for button, name, text, tip in (
            (self._profession, _("Profession"), job or _("No profession"), gifts),
            (
                self._profile,
                _("Profile"),
                " · ".join(facts) or _("Add race, looks and temperament"),
                lines(*facts),
            ),
        ):
            button.show_line(replace(button.line, text=text, name=name, tip=tip, faint=True))
            button.updateGeometry()
        # Only the profile gives way when the line is short of room.
        self._profession.setFixedWidth(min(self._profession.sizeHint().width(), px(300)))


def _size(field: str, unit: str) -> Entry:
    """A number, with or without its unit, or else any words."""
    stored = at("profile", field)

    def put(sheet: Character, text: str) -> Character:
        bare = text.strip().removesuffix(unit).strip()
        plain_number = bare.replace(",", ".").replace(".", "", 1).isdecimal()
        changed: Character = stored.put(sheet, parse_number(bare) if plain_number else text.strip() or None)
        return changed

    return Entry(lambda sheet: measure(stored.get(sheet), unit), put)


def _edit_profile(editing: Editing, anchor: QWidget) -> None:
    form = editing.form(anchor, _("Profile"))
    form.text(_("Race"), at("profile", "race"), ", ".join(race.name for race in editing.house.races))
    form.text(_("Height"), _size("height", "cm"), "cm")
    form.text(_("Weight"), _size("weight", "kg"), "kg")
    form.text(_("Looks"), at("profile", "looks"))
    form.text(_("Temperament"), at("profile", "temperament"))
    form.text(_("Player"), at("profile", "player"))
    kinds = [Option("pc", _("Player character")), Option("npc", _("Non-player character"))]
    form.choice(_("Kind"), at("kind"), kinds)
    form.choice(_("Body"), at("shape")._replace(get=lambda sheet: sheet.outline), options_of(shape_name))
    form.checks({_("A beast: it fights with fangs and claws"): at("beast")})
    form.open()


def _gift(place: int) -> Entry:
    def put(job: Profession, skill: str) -> Profession:
        return replace(job, gifts=tuple(filter(None, (*job.gifts[:place], skill, *job.gifts[place + 1 :]))))

    return Entry(lambda job: job.gifts[place] if place < len(job.gifts) else "", put)


def _edit_profession(editing: Editing, anchor: QWidget) -> None:
    sheet = editing.sheet
    # An undo may take a former profession away while this is open.
    form = editing.form(
        anchor,
        _("Profession"),
        needs=lambda now: len(now.former_professions) == len(sheet.former_professions),
    )
    skills = [Option("", "–"), *skill_options(editing)]
    former = [(_("Formerly"), at("former_professions", n)) for n in range(len(sheet.former_professions))]
    for caption, job in ((_("Name"), at("profession")), *former):
        form.text(caption, inside(job, at("name")))
        for place in range(max(GIFTS, len(job.get(sheet).gifts))):
            form.choice(_("Skill {number}").format(number=place + 1), inside(job, _gift(place)), skills)
    form.note(lambda _sheet: _("The profession gives +1 in each of these skills."))
    form.open()
