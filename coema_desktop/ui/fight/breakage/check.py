"""The master picks an event and its victims, and sees what it asks before any die is rolled."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from coema_desktop.i18n import _
from coema_desktop.play.choices import in_order
from coema_desktop.rules.body import PARTS
from coema_desktop.rules.breakage.check import BreakageCheck, factor_of
from coema_desktop.rules.breakage.inventory import borne_by
from coema_desktop.rules.breakage.triggers import WITH_PICKS, assess
from coema_desktop.ui.fight.adapter import GameAdapter
from coema_desktop.ui.fight.breakage.event_form import MOST_DAMAGE, EventForm
from coema_desktop.ui.fight.marks import side_icon
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    STRETCH,
    Banner,
    Check,
    Combo,
    Dialog,
    Option,
    Stepper,
    button,
    clear,
    column,
    divider,
    holder,
    label,
    row,
    scrolling,
    with_caption,
)
from coema_desktop.words.body import part_name
from coema_desktop.words.breakage.names import thing_name
from coema_desktop.words.breakage.risk import reasons, verdict
from coema_desktop.words.naming import dotted
from coema_desktop.words.numbers import number
from coema_desktop.words.speaker import Speaker

_USUAL_FALL = 6
_LONGEST_NAME = 24
MOST_THINGS = 1000  # each may have to save, and every save is a line of the log


class CheckDialog(Dialog):
    def __init__(
        self,
        adapter: GameAdapter,
        start: BreakageCheck | None,
        victim: str,
    ) -> None:
        super().__init__(adapter.controller.widget, _("Breakage saves"), _("Roll the saves"), width=920)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        start = start or BreakageCheck(event="fall", metres=_USUAL_FALL, on=(victim,))
        self._encounter, self._adapter = adapter.controller.encounter, adapter
        self._form, self._forecast = EventForm(start), Banner()
        self._form.setFixedWidth(px(440))
        self._victims: dict[str, Check] = {}
        self._spared: dict[str, Check] = {}
        self._things: dict[str, Check] = {}
        self._ticked = set(start.items)
        self._too_many = False
        self._list, self._spared_heading = column(spacing=4), label("", "caption")
        everybody = button(_("Everybody"), self._choose_everybody, "link")
        everybody.setAutoDefault(False)
        self._points = Stepper(_("Damage to each victim"), 0, MOST_DAMAGE)
        self._part = Combo(_("Part"), [Option(each, part_name(each)) for each in PARTS])
        self._part.set_value("torso")
        where = [with_caption(self._part)] if adapter.wounds_parts else []
        self._harm = holder(row(with_caption(self._points), *where, STRETCH, spacing=20))
        right = column(
            row(label(_("Victims"), "caption"), everybody, STRETCH, self._spared_heading),
            (scrolling(column(self._victim_grid(start.on), STRETCH)), 1),
            self._harm,
            divider(),
            label(_("Things named by a critical or an effect"), "caption"),
            (scrolling(column(self._list, STRETCH)), 1),
        )
        self.body.addLayout(row(self._form, divider(vertical=True), (right, 1), spacing=16), 1)
        self.body.addWidget(self._forecast)
        self._form.changed.connect(self._refresh)
        self.accepted.connect(self._roll)
        self._list_things()

    def _victim_grid(self, chosen: tuple[str, ...]) -> QGridLayout:
        grid = QGridLayout()
        grid.setColumnStretch(0, 1)
        # Those already chosen come first, in view however many there are.
        for line, c in enumerate(sorted(in_order(self._encounter.fight), key=lambda c: c.id not in chosen)):
            victim = self._victims[c.id] = _check(c.name, c.id in chosen)
            victim.setIcon(side_icon(c.side))
            spared = self._spared[c.id] = Check("")
            spared.setAccessibleName(_("{name} risks nothing").format(name=c.name))
            victim.changed.connect(self._list_things)
            spared.changed.connect(self._refresh)
            grid.addWidget(victim, line, 0)
            grid.addWidget(spared, line, 1)
        return grid

    def _choose_everybody(self) -> None:
        for check in self._victims.values():
            check.setChecked(True)
        self._list_things()

    def _chosen(self) -> tuple[str, ...]:
        fight = self._encounter.fight
        return tuple(
            id for id, check in self._victims.items() if check.isChecked() and id in fight.combatants
        )

    def _named(self) -> tuple[str, ...]:
        return tuple(id for id, check in self._things.items() if check.isChecked())

    def _list_things(self) -> None:
        fight = self._encounter.fight
        self._ticked = self._ticked - self._things.keys() | set(self._named())
        victims = (fight[id] for id in self._chosen())
        borne = [(t.id, c.sheet) for c in victims for t in borne_by(c, fight.options.breakage_tables)]
        self._too_many = len(borne) > MOST_THINGS
        names = {} if self._too_many else {id: thing_name(id, sheet) for id, sheet in borne}
        clear(self._list)
        self._things = {id: _check(name, id in self._ticked) for id, name in names.items()}
        grid, previous = QGridLayout(), list(self._spared.values())[-1]
        self._list.addLayout(grid)
        for place, check in enumerate(self._things.values()):
            grid.addWidget(check, *divmod(place, 2))
            self.setTabOrder(previous, check)
            previous = check
        if not borne:
            advice = _("Nothing to break. Add things under Belongings, in a combatant’s menu.")
            self._list.addWidget(label(advice if self._chosen() else "", "small", "muted", wrap=True))
        self._refresh()

    def _action(self) -> BreakageCheck:
        chosen, may_spare = self._chosen(), self._form.cause in WITH_PICKS
        spared = tuple(id for id in chosen if may_spare and self._spared[id].isChecked())
        return BreakageCheck(on=chosen, spared=spared, items=self._named(), **self._form.keys())

    def _refresh(self) -> None:
        fight = self._encounter.fight
        action = self._action()
        factor = factor_of(fight, action.event)
        self._harm.setVisible(action.event == "fall" and bool(self._adapter.wounding("", 1, "torso")))
        risk, may_spare = assess(action, factor), action.event in WITH_PICKS
        heading = _("Lost no hit points") if action.event == "fall" else _("Made a save")
        self._spared_heading.setText(heading if may_spare else "")
        for id, check in self._spared.items():
            check.setVisible(may_spare)
            check.setEnabled(id in action.on)
        refusal = Speaker(fight).refusal(action.refusal(fight))
        if self._too_many:
            refusal = _(
                "The victims carry over {most} things. Choose fewer, or break things by hand under "
                "Belongings."
            ).format(most=number(MOST_THINGS))
        told = dotted(*reasons(action, risk, factor)) or _("No modifier applies")
        self._forecast.say(verdict(risk), refusal or told, "chance" if risk.saves else "party", "dice")
        # A number may be half typed when Enter is pressed, so the threshold does not disable the button.
        self.accept_button.setEnabled(not refusal)

    def _roll(self) -> None:
        """The wounds of a fall and its saves are one undo step."""
        check, points = self._action(), self._points.value()
        hurt = [id for id in check.on if id not in check.spared] if points and check.event == "fall" else []
        wounds = (self._adapter.wounding(id, points, self._part.value()) for id in hurt)
        self._adapter.controller.do_all([*filter(None, wounds), check])


def _check(name: str, on: bool) -> Check:
    check = Check(name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…", on)
    check.setAccessibleName(name)
    return check
