"""What the world thinks of a character, or of a whole party."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.play.coema.campaign import growth
from coema_desktop.play.coema.campaign.interlude import company_of
from coema_desktop.rules.coema.character import Character, Reputation
from coema_desktop.ui.kit.dialogs import CampaignDialog
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.kit.pager import Pager
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    STRETCH,
    Check,
    ElidedLabel,
    FlowLayout,
    Stepper,
    TextField,
    button,
    captioned,
    clear,
    column,
    divider,
    icon_button,
    label,
    row,
    scrolling,
)
from coema_desktop.words.naming import dotted
from coema_desktop.words.numbers import signed


class ReputationDialog(CampaignDialog):
    """Each change is saved at once, and can be taken back from here."""

    def __init__(self, host: Host, parent: QWidget, ids: Sequence[int]) -> None:
        self._sheets = _load(host, ids)
        whose = self._sheets[ids[0]].name if len(ids) == 1 else _("The party")
        super().__init__(host, parent, f"{_('Reputation')} · {whose}", width=640)
        self._steps = 0
        self._undo = button(_("Take back"), partial(self._change, host.desk.undo, -1), "quiet", icon="undo")
        self.extras.addWidget(self._undo)
        self._among = TextField(_("Among whom"), _("A person or a people"))
        self._score = Stepper(_("Score"), -10, 10, signed=True)
        self._score.set_value(0)
        self._reason = TextField(_("Reason"))
        note = button(_("Note it"), self._note)
        self._ticks = {id: Check(sheet.name[:30], True) for id, sheet in self._sheets.items() if len(ids) > 1}
        self._entries = column(spacing=6)
        area = scrolling(pages := column(self._entries, STRETCH))
        self._pager = Pager(pages, self._redraw, 50)
        area.setMinimumHeight(240)
        among, reason = captioned(_("Among whom"), self._among), captioned(_("Reason"), self._reason)
        score = captioned(_("Score"), self._score)
        self.body.addLayout(row((among, 2), score, (reason, 3), column(STRETCH, note)))
        if self._ticks:
            self.body.addLayout(FlowLayout(*self._ticks.values()))
        self.body.addWidget(area, 1)
        note.setDefault(True)
        self._redraw()

    def _redraw(self) -> None:
        self._undo.setEnabled(self._steps > 0)
        clear(self._entries)
        every = (entry for sheet in self._sheets.values() for entry in sheet.reputation)
        entries = list({(entry.among, entry.score, entry.reason): entry for entry in every}.values())
        for entry in (entries[place] for place in self._pager.places(len(entries))):
            self._add_row(entry, [id for id, sheet in self._sheets.items() if entry in sheet.reputation])
        if not entries:
            hint = _("No reputation yet. Note one above, from −10 to +10.")
            self._entries.addWidget(label(hint, "muted", wrap=True))

    def _add_row(self, entry: Reputation, ids: list[int]) -> None:
        score = label(signed(entry.score), "number", "hurt" if entry.score < 0 else "good", align="center")
        score.setFixedWidth(px(48))
        names = ", ".join(self._sheets[id].name for id in ids) if len(ids) < len(self._sheets) else ""
        about = ElidedLabel(dotted(names, entry.reason), "muted")
        edit = icon_button(
            "edit", _("Edit “{name}”").format(name=entry.among), partial(self._edit, entry, ids)
        )
        forget = partial(self._change, partial(growth.forget_shared_reputation, self.host.desk, ids, entry))
        remove = icon_button("trash", _("Delete “{name}”").format(name=entry.among), forget)
        words = column(ElidedLabel(entry.among, "strong"), about, spacing=0)
        self._entries.addWidget(divider())
        self._entries.addLayout(row(score, (words, 1), edit, remove))

    def _edit(self, entry: Reputation, ids: Sequence[int]) -> None:
        self._among.setText(entry.among)
        self._reason.setText(entry.reason)
        self._score.set_value(entry.score)
        for id, tick in self._ticks.items():
            tick.setChecked(id in ids)
        self._score.setFocus()

    def _note(self) -> None:
        def share() -> None:
            ids = [id for id in self._sheets if id not in self._ticks or self._ticks[id].isChecked()]
            if not ids:
                raise UserError(_("Tick whoever earns this reputation"))
            growth.share_reputation(
                self.host.desk, ids, self._among.text(), self._score.value(), self._reason.text()
            )

        if self._change(share):
            self._edit(Reputation(""), list(self._sheets))
            self._among.setFocus()

    def _change(self, step: Callable[[], object], counts: int = 1) -> bool:
        """Whether any sheet is different for it."""
        before = self._sheets
        with self.trying():
            step()
            self._sheets = _load(self.host, list(before))
        if changed := self._sheets != before:
            self._steps += counts
            self._redraw()
        return changed


def _load(host: Host, ids: Sequence[int]) -> dict[int, Character]:
    return {int(id): figure.sheet for id, figure in company_of(host.desk, ids).combatants.items()}
