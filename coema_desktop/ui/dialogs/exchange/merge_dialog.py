"""Says what a file brings to a character, and asks about the conflicts."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QAbstractItemView, QLayout, QWidget

from coema_desktop.i18n import _, ngettext
from coema_desktop.play.exchange import merge_report
from coema_desktop.play.exchange.importing import Choice
from coema_desktop.play.exchange.merging import Merge, answer_key
from coema_desktop.rules.merging.three_way import Answer, Change
from coema_desktop.ui.kit.dialog_parts import EntryList, PassingDialog, moment
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    STRETCH,
    Banner,
    ChoiceGroup,
    ElidedLabel,
    Option,
    button,
    column,
    holder,
    label,
    row,
    scrolling,
    tooltip,
)
from coema_desktop.words.naming import dotted
from coema_desktop.words.numbers import number

_MOST_ASKED = 50  # at one time
_MOST_LISTED = 200
_MOST_DOUBTS = 3
_SHORT = 16  # letters of a value that fits beside the other


class MergeDialog(PassingDialog):
    """Cancel gives up the whole import. Skip is offered when there is more to it than this."""

    def __init__(self, parent: QWidget, merge: Merge, decide: Callable[[Choice], None], alone: bool) -> None:
        news = bool(merge.incoming or merge.conflicts)
        title = _("Changes to “{name}”") if news else _("Nothing new for “{name}”")
        super().__init__(
            parent,
            title.format(name=merge.ours.name),
            _("Merge") if news else "",
            text=_source(merge),
            width=760,
        )
        self._merge, self._choice = merge, Choice("merge", note_edits=True)
        self._questions: dict[str, ChoiceGroup] = {}
        self._prefer: Answer | None = None
        for banner in _remarks(merge, news):
            self.body.addWidget(banner)
        if merge.unanswered:
            self._add_questions()
        self._add_incoming()
        others = [
            (
                _("Replace my sheet"),
                Choice("update", merge.ours.secret_fields),
                _("Takes the file’s sheet whole. Only your secrets stay."),
            ),
            (_("Keep both sheets"), Choice("both"), _("Adds the file as another character.")),
        ]
        for text, choice, tip in others if alone else [*others, (_("Skip"), Choice("skip"), "")]:
            self.extras.addWidget(button(text, partial(self._close_with, choice), "link", tip=tip))
        self.accepted.connect(
            lambda: decide(self._choice._replace(answers=self._answers(), prefer=self._prefer))
        )
        self._follow_answers()

    def _add_questions(self) -> None:
        conflicts = self._merge.unanswered
        heading = ngettext(
            "{count} conflict: choose what stays", "{count} conflicts: choose what stays", len(conflicts)
        )
        top = row(label(heading.format(count=len(conflicts)), "section"), STRETCH)
        if len(conflicts) > 1:
            top.addWidget(button(_("All mine"), partial(self._answer_all, "library"), "link"))
            top.addWidget(button(_("All the file’s"), partial(self._answer_all, "file"), "link"))
        questions = column(*map(self._question, conflicts[:_MOST_ASKED]), STRETCH, spacing=8)
        area = scrolling(questions)
        area.setFixedHeight(min(questions.sizeHint().height() + 2, px(160 if self._merge.incoming else 260)))
        self.body.addLayout(top)
        self.body.addWidget(area)

    def _question(self, conflict: Change) -> QLayout:
        _field, what, ours, theirs = merge_report.worded(self._merge, conflict)
        options = [
            Option(answer, text.format(value=" ".join(value[:200].split())), tip=value[:1500])
            for answer, text, value in (
                ("library", _("Mine: {value}"), ours),
                ("file", _("The file’s: {value}"), theirs),
            )
        ]
        before = []
        if conflict.both is not None:
            added = _("Added up: {value}").format(value=number(conflict.both))
            options.append(Option("both", added, tip=_("Both changes count.")))
            before.append(label(_("It was {value}").format(value=number(conflict.was or 0)), "muted"))
        group = ChoiceGroup(what, options, columns=3 if max(len(ours), len(theirs)) <= _SHORT else 1)
        group.chosen.connect(self._follow_answers)
        self._questions[answer_key(conflict)] = group
        name = holder(column(ElidedLabel(what, "strong"), *before, spacing=0))
        name.setFixedWidth(px(210))
        return row(name, (group, 1))

    def _add_incoming(self) -> None:
        if not (news := merge_report.news(self._merge)):
            return
        rows = [merge_report.worded(self._merge, each) for each in news[:_MOST_LISTED]]
        table = EntryList(_("Coming in"), (_("Coming in"), _("Now"), _("After the merge")), (2,))
        table.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        table.fill(
            (None, (what[:40], old if len(old) < 30 else f"{old[:28]}…", new))
            for _field, what, old, new in rows
        )
        most = 160 if self._merge.unanswered else 280
        table.setMinimumHeight(px(min(most, 44 + 29 * len(rows))))
        self.body.addWidget(table, 1)
        if count := len(news) - len(rows):
            more = ngettext("And {count} more change.", "And {count} more changes.", count)
            self.body.addWidget(label(more.format(count=number(count)), "muted"))

    def _answers(self) -> dict[str, Answer]:
        return {key: group.value() for key, group in self._questions.items() if group.value()}

    def _answer_all(self, answer: Answer) -> None:
        self._prefer = answer
        for group in self._questions.values():
            group.set_value(answer)
        self._follow_answers()

    def _follow_answers(self) -> None:
        self.accept_button.setEnabled(len(self._answers()) == len(self._questions))

    def _close_with(self, choice: Choice) -> None:
        self._choice = choice
        self.accept()


def _source(merge: Merge) -> str:
    origin, when = merge.arrival.origin, merge_report.written_at(merge)
    source = _("Sent out by {name}") if merge.arrival.edited else _("From {name}")
    by = source.format(name=origin.by) if origin and origin.by else ""
    edited = _("filled in or edited afterwards") if merge.arrival.edited else ""
    return dotted(by, moment(when) if when else "", Path(merge.file).name, edited)


def _remarks(merge: Merge, news: bool) -> list[Banner]:
    if not news:
        return [Banner(text=_("Your copy has all of this file’s changes already, and others since."))]
    notes, doubts = [], merge_report.doubts(merge)
    if not merge.related:
        notes.append(_("This file does not say what was changed in it, so every difference is asked about."))
    if merge.fight:
        notes.append(
            _("This character is fighting in “{fight}”. The changes show there at once.").format(
                fight=merge.fight
            )
        )
    banners = [Banner(text=" ".join(notes))] if notes else []
    if doubts:
        text = ("\n" if len(doubts) <= _MOST_DOUBTS else " · ").join(doubts)
        banners.append(
            Banner(_("In the file"), text[:400] + ("…" if text[400:] else ""), "chance", "warning")
        )
        banners[-1].setToolTip(tooltip("\n".join(doubts)))
    return banners
