"""What `coema sheet` has to say."""

from pathlib import Path

from coema_desktop.i18n import N_, _
from coema_desktop.words.naming import Names

flag_help = Names(
    blank=N_("a blank sheet, after those of any files"),
    cards=N_("foe cards, of characters or of an encounter’s foes"),
    aid=N_("the table aid"),
    report=N_("the report of one encounter"),
    fresh=N_("without today’s wounds"),
    pencil=N_("with wounds, marks and gold in grey, to be written over"),
    back=N_("with a back page: gear, a diary and the combat sequences"),
    system=N_("the rule set of the blank sheet or the table aid"),
    fillable=N_("with fields to fill in on screen"),
)


def nothing_to_print() -> str:
    return _("nothing to print: name a file, or use --blank or --aid")


def aid_takes_no_file() -> str:
    return _("--aid takes no file")


def report_takes_one_file() -> str:
    return _("--report takes one encounter file")


def would_overwrite(file: Path) -> str:
    return _("{file}: the PDF would overwrite it: choose another name after -o").format(file=file)
