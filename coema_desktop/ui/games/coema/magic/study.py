"""The dialog in which a mage opens realms, learns spells and is initiated."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from coema_desktop.i18n import _
from coema_desktop.play.coema.magic import study
from coema_desktop.rules.coema.magic import realms
from coema_desktop.rules.coema.spells import REALMS, Realm
from coema_desktop.ui.dialogs.sheet_dialog import SheetDialog
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.widgets import (
    STRETCH,
    Button,
    Chip,
    Combo,
    Option,
    button,
    card,
    label,
    row,
    set_tooltip,
)
from coema_desktop.words.coema.names import realm_name, spell_name, spell_text
from coema_desktop.words.speaker import Speaker


class _Step:
    """A card for something that is gained once: why it can be now, or why not."""

    def __init__(self, name: str, verb: str, gain: Callable[[], object]) -> None:
        self._button = button(verb, gain, "link")
        self._button.setAccessibleName(f"{verb}: {name}")
        self._held = Chip(_("Gained"), "good")
        self._why = label("", "small", "muted", wrap=True)
        top = row(label(name, "strong"), STRETCH, self._held, self._button)
        top.addStrut(self._button.sizeHint().height())
        self.card = card(top, self._why, STRETCH, spacing=0, margins=(12, 6))

    def show(self, held: bool, refusal: str, text: str) -> None:
        self._held.setVisible(held)
        self._button.setVisible(not held)
        _allow(self._button, refusal)
        self._why.setText(text if held else refusal or text)


def _allow(control: Button, refusal: str) -> None:
    control.setEnabled(not refusal)
    set_tooltip(control, refusal)


class StudyDialog(SheetDialog):
    def __init__(self, host: Host, parent: QWidget, id: int) -> None:
        super().__init__(host, parent, _("Realms and spells"), id, 680)
        desk, grid = host.desk, QGridLayout()
        self._rank = label("", "muted", wrap=True)
        self._realms: dict[Realm, _Step] = {}
        grid.setSpacing(8)
        for place, realm in enumerate(REALMS):
            gain = partial(self.change, partial(study.open_realm, desk, id, realm))
            verb = _("Grant") if realm == "shadow" else _("Open")
            self._realms[realm] = _Step(realm_name(realm), verb, gain)
            grid.addWidget(self._realms[realm].card, *divmod(place, 3))
            grid.setColumnStretch(place % 3, 1)
        initiate = partial(self.change, partial(study.initiate, desk, id))
        self._initiation = _Step(_("Initiation in summoning"), _("Grant"), initiate)
        self._spell, self._text = Combo(_("Spell to learn")), label("", "small", "muted", wrap=True)
        self._learn = button(_("Learn"), self._learn_spell, icon="plus")
        self._spell.chosen.connect(self._show_spell)
        self.body.addWidget(self._rank)
        self.body.addLayout(grid)
        self.body.addWidget(self._initiation.card)
        self.body.addWidget(label(_("Spell to learn"), "caption"))
        self.body.addLayout(row((self._spell, 1), self._learn))
        self.body.addWidget(self._text)
        self._spell.setFocus()  # or a stray key would grant the realm of Shadow
        self.redraw()

    def redraw(self) -> None:
        sheet, rank = self.sheet, self.sheet.rank("spellcasting").total
        told = (
            _("Spellcasting is {rank}, from a start of {start}. Every {step} more open a neighbouring realm.")
            if rank
            else _("Magic needs a first rank of spellcasting, which the master grants under Advancement.")
        )
        self._rank.setText(told.format(rank=rank, start=realms.starting_rank(sheet), step=realms.STEP))
        for realm, step in self._realms.items():
            step.show(
                realm in sheet.realms,
                Speaker().refusal(realms.realm_refusal(sheet, realm)),
                self._about(realm),
            )
        summons = _("With a mentor’s teaching, elementals can be summoned in an encounter.")
        self._initiation.show(sheet.initiated, Speaker().refusal(realms.initiation_refusal(sheet)), summons)
        options = [
            Option(
                spell,
                spell_name(spell.name),
                f"{realm_name(spell.realm)} {spell.difficulty}",
                Speaker().refusal(realms.learning_refusal(sheet, spell)),
            )
            for spell in study.unlearned_spells(self.host.desk, sheet)
        ]
        self._spell.set_options(options, options[0].value if options else None)
        self._show_spell()

    def _about(self, realm: Realm) -> str:
        sheet = self.sheet
        if realm in sheet.realms:
            spells = (name for name in sheet.spells if sheet.known_spells[name].realm == realm)
            return ", ".join(map(spell_name, spells)) or _("No spell of it is known yet")
        if realm in realms.RIVALS:
            return _("It shuts out {realm} for good").format(realm=realm_name(realms.RIVALS[realm]))
        if not realms.elements_of(sheet):
            return _("A mentor teaches it, with its first two spells")
        return _("Within reach since spellcasting {rank}").format(rank=realms.rank_for_next_element(sheet))

    def _show_spell(self) -> None:
        spell = self._spell.value()
        refusal = (
            Speaker().refusal(realms.learning_refusal(self.sheet, spell))
            if spell
            else _("Every spell is known")
        )
        _allow(self._learn, refusal)
        more = _("Nothing is left to learn in the open realms. New spells are made in the house rules.")
        self._text.setText(more if refusal else spell_text(spell))

    def _learn_spell(self) -> None:
        self.change(partial(study.learn_spell, self.host.desk, self.id, self._spell.value()))
