"""A fillable PDF that was typed into is an edited copy of the characters attached to it."""

import uuid
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from coema_desktop.errors import UserError
from coema_desktop.formats.documents import checked
from coema_desktop.formats.lineage import with_origin
from coema_desktop.i18n import _
from coema_desktop.rules.registry import SYSTEMS, system_of
from coema_desktop.rules.sheet import Sheet
from coema_desktop.words.filled import Answer, Answers, Group, one_line
from coema_desktop.words.game import words_of


@dataclass(frozen=True)
class PrintedField:
    name: str
    label: str
    key: str = ""  # what it stands for; without one, it is worked out from the others
    text: str = ""
    ticked: bool | None = None  # None for a text field


@dataclass(frozen=True)
class PrintedSheet:
    system: str
    attached: int | None = None  # its place among the attached characters; a blank sheet has none
    fields: tuple[PrintedField, ...] = ()


@dataclass(frozen=True)
class PrintedForm:
    """What each field of a PDF means. It is attached, since some programs strip what they do not know."""

    id: str = ""  # new with each PDF
    sheets: tuple[PrintedSheet, ...] = ()


def with_answers(
    sheets: Sequence[Sheet], form: PrintedForm, values: Mapping[str, Sequence[str]]
) -> tuple[list[Sheet], list[str]]:
    """The characters as typed, one more for each filled-in blank, and what was not understood."""
    result, warnings = list(sheets), list[str]()
    for printed in form.sheets:
        groups: dict[str, list[Answer]] = defaultdict(list)
        for each in printed.fields:
            groups[each.key].append(_answer(each, values.get(each.name, ())))
        blank = printed.attached is None
        answers = Answers({key: Group(group) for key, group in groups.items()}, blank)
        if printed.attached is not None and 0 <= printed.attached < len(sheets):
            sheet, faults = _edited(sheets[printed.attached], answers)
            result[printed.attached] = with_origin(sheet, sheets[printed.attached], form.id)
            if any(each.name not in values for each in printed.fields):
                faults.append(_("Some fields are gone, as after “flattening”, and were not read"))
            warnings += (f"{result[printed.attached].name}: {fault}" for fault in faults)
            continue
        written = blank and printed.system in SYSTEMS and any(answers[key].changed for key in groups)
        if written and (start := words_of(printed.system).blank_sheet()):
            sheet, faults = _edited(start, answers)
            # Many players may fill in one blank, and each may send it again with more in it.
            uid = str(uuid.uuid5(uuid.NAMESPACE_OID, f"{form.id}\n{sheet.name.casefold()}"))
            result.append(
                with_origin(replace(sheet, uid=uid if answers["name"].text else ""), start, form.id)
            )
            warnings += (f"{sheet.name}: {fault}" for fault in faults)
    return result, warnings


def _answer(printed: PrintedField, values: Sequence[str]) -> Answer:
    """A program may update only one of the places where a PDF keeps a value, so the changed one counts."""
    before: str | bool = one_line(printed.text) if printed.ticked is None else printed.ticked
    now: list[str | bool] = [
        one_line(value) if printed.ticked is None else value.lstrip("/").casefold() not in ("", "off")
        for value in values
    ]
    return Answer(printed.label, before, next((each for each in now if each != before), before))


def _edited(sheet: Sheet, answers: Answers) -> tuple[Sheet, list[str]]:
    """Each change stands or falls alone."""
    faults = []
    for change in words_of(system_of(sheet).id).filled_in(sheet, answers):
        try:
            sheet = checked(change.apply(sheet))
        except UserError as error:
            faults.append(_fault([each for group in change.groups for each in group], str(error)))
    for answer in () if answers.blank else answers[""]:
        if answer.typed != answer.printed:
            faults.append(_fault([answer], _("It is worked out from the rest of the sheet")))
    return sheet, faults


def _fault(answers: Sequence[Answer], reason: str) -> str:
    changed = [each for each in answers if each.typed != each.printed] or answers
    labels = ", ".join(dict.fromkeys(each.label for each in changed))
    typed = " ".join(each.typed for each in changed if isinstance(each.typed, str)).strip()[:200]
    message = _("{field}, “{typed}”: not read. {reason}") if typed else _("{field}: not read. {reason}")
    return message.format(field=labels, typed=typed, reason=reason)
