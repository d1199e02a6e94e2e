"""The dialog that corrects or cancels an action of the log, and shows first what will change."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from coema_desktop.i18n import _
from coema_desktop.play.correction import Correction, Outlook, Replayed
from coema_desktop.play.players_view import looks_of
from coema_desktop.rules.action import Action
from coema_desktop.rules.cup import Ask, Die
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.master import Afflict
from coema_desktop.rules.referee import Played
from coema_desktop.ui.fight.action_form import ActionForm
from coema_desktop.ui.fight.adapter import GameAdapter
from coema_desktop.ui.fight.die_row import FIELD_WIDTH, DieRow, die_name
from coema_desktop.ui.kit.dialogs import CampaignDialog
from coema_desktop.ui.theme import Tone, px
from coema_desktop.ui.widgets import (
    STRETCH,
    Combo,
    Option,
    clear,
    column,
    holder,
    label,
    panel,
    row,
    scrolling,
    with_caption,
)
from coema_desktop.words.corrections import gist, verdict
from coema_desktop.words.naming import dotted

MOST_TOLD = 40


class CorrectionDialog(CampaignDialog):
    def __init__(self, adapter: GameAdapter, played: Played, cancels: bool = False) -> None:
        controller = adapter.controller
        self._draft = draft = Correction(controller.encounter, played)
        self._adapter, self._fight = adapter, controller.fight
        title = _("Cancel: {what}") if cancels else _("Correct: {what}")
        accept = _("Cancel the action") if cancels else _("Correct")
        what = gist(played, self._fight)[:80]
        super().__init__(
            controller.host, controller.widget, title.format(what=what), accept, 520 if cancels else 920
        )
        self.reject_button.set_text(_("Leave it as it is"))
        self._form = None if cancels else ActionForm(draft.before, played.action)
        self._rows: dict[tuple[int, Ask], DieRow] = {}
        self._own_dice, self._new_dice = column(spacing=4), column(spacing=4)
        self._own_heading = holder(self._dice_heading())
        self._new_heading = label(_("New dice for later actions"), "caption")
        self._consequence = Combo(_("Consequence of the fumble"))
        self._consequence_frame = holder(with_caption(self._consequence))
        self._consequence.chosen.connect(self._choose_consequence)
        if any(draft.following == action for _text, action in self._consequences(played)):
            draft.take_following_as_consequence()
        self._was_consequence = draft.consequence
        self._told = column(spacing=8)
        told = column(self._told, self._new_heading, self._new_dice, STRETCH, margins=12)
        outlook = column(
            label(_("What will change"), "caption"), (panel(column(scrolling(told)), "inset"), 1)
        )
        sides = row(spacing=16)
        if self._form:
            self._form.changed.connect(self._foresee)
            own = (self._form, self._own_heading, self._own_dice, self._consequence_frame, STRETCH)
            sides.addWidget(scrolling(column(*own, margins=(0, 0, 8, 0))), 4)
        sides.addLayout(outlook, 3)
        self.body.addLayout(sides, 1)
        self.take_room(self.minimumWidth(), 480 if cancels else 600)
        self._foresee()

    def accept(self) -> None:
        with self.trying():
            self._draft.apply("; ".join(self._was()))
            super().accept()

    def _dice_heading(self) -> QLayout:
        names = [_("Face"), _("Reroll"), _("Luck")] if self._lucky else [_("Face")]
        captions = [label(name, "caption") for name in names]
        for caption in captions:
            caption.setFixedWidth(px(FIELD_WIDTH))
        return row(label(_("Dice"), "caption"), STRETCH, *captions, spacing=4)

    def _was(self) -> list[str]:
        draft, was = self._draft, self._form.was() if self._form else []
        for ask, die, *_paid in draft.played.throws:
            now = draft.faces[0].get(ask, die)
            if now.roll != die.roll:
                was.append(f"d{ask.sides} {die.roll}")
            if (now.reroll, now.luck) != (die.reroll, die.luck):
                was.append(_("luck {points}").format(points=bool(die.reroll) + die.luck))
        if draft.consequence != self._was_consequence:
            was.append(_("another consequence"))
        return was

    def _foresee(self) -> None:
        self._draft.action = self._form.action() if self._form else None
        outlook = self._draft.foresee()
        edited = not self._form or bool(self._was())
        if outlook.steps:
            self._show_dice(outlook)
            self._show_consequences(outlook.steps[0].new)
        clear(self._told)
        for line in self._lines(outlook, edited):
            self._told.addWidget(line)
        self.accept_button.setEnabled(
            edited and outlook.complete and all(r.die() for r in self._shown_rows())
        )

    def _shown_rows(self) -> list[DieRow]:
        return [each for each in self._rows.values() if not each.isHidden()]

    def _show_dice(self, outlook: Outlook) -> None:
        wanted: dict[tuple[int, Ask], Die | None] = {}
        for step in outlook.steps:
            own = {} if step.number else {throw.ask: throw.die for throw in step.new.throws}
            new = {ask: self._draft.faces[step.number].get(ask) for ask in step.new_dice}
            wanted |= {(step.number, ask): die for ask, die in (own | new).items()}
        for (number, ask), die in wanted.items():
            if (number, ask) not in self._rows:
                made = self._rows[number, ask] = DieRow(
                    self._fight, ask, die, with_luck=not number and self._lucky
                )
                made.changed.connect(partial(self._take_die, number, ask))
                (self._new_dice if number else self._own_dice).addWidget(made)
        for key, each in self._rows.items():
            each.setVisible(key in wanted)
        self._own_heading.setHidden(all(number for number, _ask in wanted) or not self._form)
        self._new_heading.setVisible(any(number for number, _ask in wanted))

    @property
    def _lucky(self) -> bool:
        return self._fight.system.allows_luck("check")

    def _take_die(self, number: int, ask: Ask) -> None:
        if die := self._rows[number, ask].die():
            self._draft.faces[number][ask] = die
        self._foresee()

    def _consequences(self, played: Played) -> list[tuple[str, Action]]:
        who = next((id for id in played.fumblers if id in self._draft.before.combatants), "")
        return self._adapter.consequences(self._draft.before[who]) if who else []

    def _show_consequences(self, played: Played) -> None:
        offered = self._consequences(played)
        if self._form:
            self._consequence_frame.setVisible(bool(offered))
        options = [Option(None, _("None")), *(Option(action, text) for text, action in offered)]
        if isinstance(old := self._was_consequence, Afflict) and all(each.value != old for each in options):
            options.append(Option(old, old.name))
        self._consequence.set_options(options)
        self._consequence.set_value(self._draft.consequence)

    def _choose_consequence(self) -> None:
        self._draft.consequence = self._consequence.value()
        self._foresee()

    def _lines(self, outlook: Outlook, edited: bool) -> Iterator[QWidget]:
        if not edited:
            yield label(
                _("Change a choice or a die. What followed is played again with the dice that it had."),
                "muted",
                wrap=True,
            )
            return
        if outlook.refusal:
            yield label(outlook.refusal, "body", "hurt", wrap=True)
            return
        touched = [step for step in outlook.steps if step.fate != "same" or step.new_dice]
        if outlook.complete:
            yield from (_entry(*each) for each in _fates(self._fight, outlook.steps[-1].after))
        yield from (self._tell(step) for step in touched[:MOST_TOLD])
        if len(touched) > MOST_TOLD:
            yield label(
                _("Further actions that change: {count}").format(count=len(touched) - MOST_TOLD), "muted"
            )
        if outlook.complete and not any(step.number for step in touched):
            yield label(_("No later action changes."), "muted")

    def _tell(self, step: Replayed) -> QWidget:
        fight, old = self._fight, step.old
        what = gist(old or step.new, fight)
        if step.fate == "dropped":
            text = _("Becomes impossible, and is dropped: {reason}") if step.reason else _("It is cancelled")
            return _entry(what, text.format(reason=step.reason), "hurt")
        if step.fate == "waiting":
            die = die_name(step.after, step.new_dice[-1])
            return _entry(
                what, _("Needs a new die. Roll it, and type its face: {die}").format(die=die), "accent"
            )
        lines = [_("Before: {what}").format(what=verdict(old, fight))] if old else []
        lines.append(_("Now: {what}").format(what=verdict(step.new, step.after)))
        lines += [_("Needs a new die: {die}").format(die=die_name(step.after, ask)) for ask in step.new_dice]
        return _entry(what, "\n".join(lines))


def _entry(title: str, text: str, tone: Tone = "muted") -> QWidget:
    return holder(column(label(title, "strong", wrap=True), label(text, "small", tone, wrap=True), spacing=0))


def _fates(now: AnyFight, then: AnyFight) -> Iterator[tuple[str, str, Tone]]:
    """Who ends up otherwise."""

    def standing(fight: AnyFight, id: str) -> str:
        looks = looks_of(fight[id]) if id in fight.combatants else None
        return dotted(looks.state, looks.numbers) if looks else _("Not in the fight")

    for id, combatant in (then.combatants | now.combatants).items():
        if (before := standing(now, id)) != (after := standing(then, id)):
            yield combatant.name, f"{before}  →  {after}", "accent"
