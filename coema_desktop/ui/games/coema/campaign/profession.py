"""A year spent learning a new profession."""

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.play.coema.campaign import growth
from coema_desktop.play.coema.campaign.interlude import company_of
from coema_desktop.play.coema.house.rules import house_rules
from coema_desktop.rules.coema.character import Profession
from coema_desktop.rules.coema.creation import GIFTS
from coema_desktop.ui.kit.dialogs import CampaignDialog
from coema_desktop.ui.kit.host import Host, offer_step
from coema_desktop.ui.widgets import Combo, Option, TextField, captioned, column, label
from coema_desktop.words.coema.names import skill_name


class ProfessionDialog(CampaignDialog):
    def __init__(self, host: Host, parent: QWidget, id: int) -> None:
        sheet, house = company_of(host.desk, [id])[str(id)].sheet, house_rules(host.desk)
        super().__init__(host, parent, f"{_('Change profession')} · {sheet.name}", _("Learn it"))
        self._id, self._owner = id, parent
        held = {job.name.casefold() for job in (*sheet.former_professions, sheet.profession)}
        self._example = Combo(_("Start from"))
        self._example.setPlaceholderText(_("Choose a profession, or write your own below"))
        self._example.set_options(
            Option(j, j.name) for j in house.professions if j.name.casefold() not in held
        )
        self._example.chosen.connect(self._copy)
        self._name = TextField(_("New profession"))
        skills = {*sheet.known_skills, *(s.name for s in house.skills), *(w.skill for w in house.weapons)}
        options = [
            Option(name, skill_name(name), f"{(rank := sheet.rank(name).total)} → {rank + 1}")
            for name in sorted(skills, key=skill_name)
        ]
        self._gifts = [Combo(_("Skill {number}").format(number=n + 1)) for n in range(GIFTS)]
        for gift in self._gifts:
            gift.setPlaceholderText(_("Choose a skill"))
            gift.set_options(options)
        rule = _(
            "A year of learning gives +1 in three different skills. The old profession keeps its points."
        )
        self.body.addWidget(label(rule, "muted", wrap=True))
        self.body.addLayout(captioned(_("Start from"), self._example))
        self.body.addLayout(captioned(_("New profession"), self._name))
        self.body.addLayout(column(label(_("Skills that gain +1"), "caption"), *self._gifts, spacing=4))

    def _copy(self, profession: Profession) -> None:
        self._name.setText(profession.name)
        for gift, skill in zip(self._gifts, profession.gifts, strict=False):
            gift.set_value(skill)

    def accept(self) -> None:
        name, gifts = self._name.text(), tuple(filter(None, (gift.value() for gift in self._gifts)))
        with self.trying():
            growth.change_profession(self.host.desk, self._id, name, gifts)
            super().accept()
            offer_step(self._owner, _("New profession: {name}").format(name=name), self.host.desk)
