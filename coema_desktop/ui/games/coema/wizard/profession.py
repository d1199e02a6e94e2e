"""Any name, and a point in three different skills."""

from dataclasses import replace
from functools import partial

from coema_desktop.i18n import _
from coema_desktop.play.coema.creation.workbench import Workbench
from coema_desktop.rules.coema.character import Profession
from coema_desktop.rules.coema.creation import GIFTS
from coema_desktop.ui.games.coema.wizard.page import Page, live_field, step_name
from coema_desktop.ui.games.coema.wizard.tiles import Tile, grid
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.widgets import Combo, Option, captioned, card, clear, column, label, row
from coema_desktop.words.coema.names import short_skill_name, skill_name


class ProfessionPage(Page):
    rules = ("coema.professions",)

    def __init__(self, host: Host, bench: Workbench) -> None:
        super().__init__(host, bench)
        self._name = live_field(
            _("Name of the profession"),
            partial(self.edit_within, "profession", "name"),
            _("Any name you like"),
        )
        self._gifts = [Combo(_("Skill {number}").format(number=n + 1)) for n in range(GIFTS)]
        for place, combo in enumerate(self._gifts):
            combo.setPlaceholderText(_("Choose a skill"))
            combo.chosen.connect(partial(self._give, place))
        self._examples: list[tuple[Profession, Tile]] = []
        self._shelf = column()
        self.lay_out(
            step_name("profession"),
            _("A profession gives +1 in three different skills, on top of the points that you spend."),
            card(
                captioned(self._name.accessibleName(), self._name),
                row(*((captioned(each.accessibleName(), each), 1) for each in self._gifts), spacing=12),
                spacing=8,
                margins=(16, 12),
            ),
            column(label(_("Or take one of these"), "section"), self._shelf),
        )

    def _give(self, place: int, skill: str) -> None:
        profession = self.bench.sheet.profession
        gifts = (*profession.gifts[:place], skill, *profession.gifts[place + 1 :])
        self.edit(profession=replace(profession, gifts=gifts))

    def redraw(self) -> None:
        profession, known = self.bench.sheet.profession, self.bench.offered.known_skills
        self._name.set_text(profession.name)
        skills = sorted(known, key=lambda skill: skill_name(skill).casefold())
        for place, combo in enumerate(self._gifts):
            mine = "".join(profession.gifts[place : place + 1])
            taken = dict.fromkeys(set(profession.gifts) - {mine}, _("Already chosen"))
            combo.set_options((Option(s, skill_name(s), refusal=taken.get(s, "")) for s in skills), mine)
            combo.setEnabled(place <= len(profession.gifts))
        examples = [each for each in self.bench.house.professions if known.keys() >= set(each.gifts)]
        if examples != [example for example, _tile in self._examples]:
            clear(self._shelf)
            self._examples = [(example, self._tile(example)) for example in examples]
            self._shelf.addLayout(grid(*(tile for _example, tile in self._examples), columns=2, spacing=6))
        for example, tile in self._examples:
            tile.setChecked(example == profession)

    def _tile(self, example: Profession) -> Tile:
        gifts = ", ".join(map(short_skill_name, example.gifts))
        return Tile("", example.name, gifts, lambda: self.edit(profession=example))
