"""Who the character is, and the ready-made ones to start from."""

from functools import partial

from PySide6.QtWidgets import QVBoxLayout

from coema_desktop.i18n import _
from coema_desktop.play.coema.creation import choices
from coema_desktop.play.coema.creation.archetypes import ARCHETYPES
from coema_desktop.play.coema.creation.workbench import Workbench
from coema_desktop.rules.coema.creation import Race
from coema_desktop.ui.games.coema.wizard.page import Page, live_field, step_name
from coema_desktop.ui.games.coema.wizard.portrait import PortraitButton
from coema_desktop.ui.games.coema.wizard.tiles import Tile, grid
from coema_desktop.ui.kit.editing.cropping import add_cropper, picture_of
from coema_desktop.ui.kit.editing.form import PopoverForm
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.widgets import (
    STRETCH,
    Combo,
    Option,
    TextField,
    button,
    captioned,
    card,
    column,
    label,
    row,
)
from coema_desktop.words.coema.catalogue.summaries import race_limits
from coema_desktop.words.numbers import number


class ProfilePage(Page):
    rules = ("coema.characteristics",)

    def __init__(self, host: Host, bench: Workbench) -> None:
        super().__init__(host, bench)
        self._fields: dict[str, TextField] = {}
        self._name = live_field(_("Name"), lambda text: self.edit("name", name=text))
        self._race = Combo(_("Race"))
        self._race.chosen.connect(partial(self.edit_within, "profile", "race"))
        self._limits = label("", "faint", wrap=True)
        self._portrait = PortraitButton()
        self._portrait.chosen.connect(lambda portrait: self.edit(portrait=portrait, portrait_crop=None))
        self._no_portrait = button(_("Remove"), lambda: self.edit(portrait="", portrait_crop=None), "link")
        self._no_portrait.setAccessibleName(_("Remove the portrait"))
        self._crop = button(_("Crop"), self._move_crop, "link")
        self._tiles = {
            id: Tile(
                each.icon,
                _(each.name),
                _(each.motto),
                partial(self.act, choices.use_archetype, id, host.dice),
            )
            for id, each in ARCHETYPES.items()
        }
        self._skip = button(
            _("Go to the summary"),
            lambda: self.wants_step.emit("summary"),
            icon="arrow-right",
            icon_after=True,
        )
        chance = button(_("Random character"), lambda: self.act(choices.use_random, host.dice), icon="dice")

        form = column(
            row((captioned(_("Name"), self._name), 1), (self._field("player", _("Player")), 1), spacing=12),
            row(
                (captioned(_("Race"), self._race), 1),
                (
                    row(
                        self._field("height", _("Height (cm)")),
                        self._field("weight", _("Weight (kg)")),
                        spacing=12,
                    ),
                    1,
                ),
                spacing=12,
            ),
            row((self._limits, 1), button(_("House rules…"), self._open_house_rules, "link")),
            row(
                (self._field("looks", _("Looks"), _("Tall, with a scar on the chin")), 1),
                (self._field("temperament", _("Temperament"), _("Patient, slow to forgive")), 1),
                spacing=12,
            ),
        )
        picture = column(
            self._portrait,
            row(STRETCH, self._crop, self._no_portrait, STRETCH, spacing=0),
            STRETCH,
            spacing=4,
        )
        self.lay_out(
            step_name("profile"),
            _("Say who the character is. Only the name is needed."),
            card(row((form, 1), picture, spacing=16)),
            column(
                label(_("In a hurry? Start from a ready-made character"), "section"),
                grid(*self._tiles.values(), columns=3),
                row(chance, STRETCH, self._skip),
            ),
            row(
                label(_("Already have one on paper?"), "muted"),
                button(_("Type in an existing character"), lambda: host.go("typing"), "link"),
                STRETCH,
                spacing=4,
            ),
        )

    def _field(self, key: str, caption: str, placeholder: str = "") -> QVBoxLayout:
        def typed(text: str) -> None:
            self.edit_within("profile", key, text or (None if key in ("height", "weight") else ""))

        self._fields[key] = live_field(caption, typed, placeholder)
        return captioned(caption, self._fields[key])

    def _move_crop(self) -> None:
        bench = self.bench
        form = PopoverForm(
            self._portrait,
            _("Portrait"),
            lambda: bench.sheet,
            lambda change: self.edit("crop", portrait_crop=change(bench.sheet).portrait_crop),
        )
        add_cropper(form, picture_of(bench.sheet.portrait))
        form.open()

    def _open_house_rules(self) -> None:
        from coema_desktop.ui.games.coema.house.dialog import open_house_rules

        open_house_rules(self.host, self)

    def redraw(self) -> None:
        sheet, race = self.bench.sheet, self.bench.race
        self._name.set_text(sheet.name)
        for key, field in self._fields.items():
            value = getattr(sheet.profile, key)
            field.set_text(number(value) if isinstance(value, int | float) else value or "")
        races = {each.name: each for each in (Race(""), *self.bench.house.races, race)}
        self._race.set_options(
            (Option(name, name or _("Not stated"), tip=race_limits(each)) for name, each in races.items()),
            race.name,
        )
        limits = race_limits(race)
        self._limits.setText(
            _("Limits of this race: {limits}").format(limits=limits)
            if limits
            else _("No limits on the characteristics")
        )
        self._portrait.set_portrait(sheet.portrait, sheet.portrait_crop)
        for each in (self._crop, self._no_portrait):
            each.setVisible(bool(sheet.portrait))
        for id, tile in self._tiles.items():
            tile.setChecked(id == self.bench.draft.archetype)
        self._skip.setVisible(not self.bench.faults())
